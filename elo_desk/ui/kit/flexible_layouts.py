"""Making room for enlarged text: rows wrap, panes stack, and what still does not fit scrolls."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QSplitter,
    QStackedLayout,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from elo_desk.ui.kit import theme

_UNDER_TABS = 8  # as in the style sheet
_FITS = "fits_the_window"
_Placed = list[tuple[QLayoutItem, QRect]]


class _Widths(NamedTuple):
    least: int  # with a line for each item
    unwrapped: int
    wraps_below: int  # 0 for panes, which stay side by side


class WrappingRow(QHBoxLayout):
    """A row of controls that goes on to further lines where it is too narrow."""

    _measured: _Widths | None = None

    def widths(self) -> _Widths:
        """Return the widths that decide the wrapping. They are kept, as Qt asks many times."""
        if self._measured is None:
            items, margins = _shown(self), self.contentsMargins()
            frame = margins.left() + margins.right()
            unwrapped = frame + sum(map(_needed_width, items)) + self.spacing() * (len(items) - 1)
            least = frame + max((item.minimumSize().width() for item in items), default=0)
            # Short of room, Qt's own layout would squeeze an inner row.
            roomy = self.sizeHint().width() if any(map(_inner_row, items)) else 0
            are_panes = bool(self.expandingDirections() & Qt.Orientation.Vertical)
            self._measured = _Widths(
                least, unwrapped, 0 if are_panes or not items else max(unwrapped, roomy)
            )
        return self._measured

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def minimumSize(self) -> QSize:
        size = super().minimumSize()
        if self._may_wrap():
            size.setWidth(self.widths().least)
        return size

    def hasHeightForWidth(self) -> bool:
        return self._may_wrap() or super().hasHeightForWidth()

    def heightForWidth(self, width: int) -> int:
        if placed := self._wrapped(QRect(0, 0, width, 0)):
            return max(area.bottom() for _, area in placed) + 1 + self.contentsMargins().bottom()
        own = super().hasHeightForWidth()
        return super().heightForWidth(width) if own else self.sizeHint().height()

    def minimumHeightForWidth(self, width: int) -> int:
        if self._may_wrap():
            return self.heightForWidth(width)
        return super().minimumHeightForWidth(width)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, area in self._wrapped(rect):
            item.setGeometry(area)

    def _may_wrap(self) -> bool:
        return self.widths().wraps_below > 0

    def _wrapped(self, rect: QRect) -> _Placed:
        """Return each item's place on its line, or nothing if the row need not wrap."""
        if not self._may_wrap() or rect.width() >= self.widths().wraps_below:
            return []
        rect, gap = rect.marginsRemoved(self.contentsMargins()), self.spacing()
        lines: list[list[tuple[QLayoutItem, int]]] = []
        for item in _shown(self):
            width = min(_needed_width(item), rect.width())
            if not lines or sum(w + gap for _, w in lines[-1]) + width > rect.width():
                lines.append([])
            lines[-1].append((item, width))
        placed, top = [], rect.top()
        for line in lines:
            spare = rect.width() + gap - sum(width + gap for _, width in line)
            growing = [item for item, width in line if _grows(item, width)]
            line = [
                (item, w + (spare // len(growing) if item in growing else 0)) for item, w in line
            ]
            left, height = rect.left(), max(_height(*each) for each in line)
            for item, width in line:
                placed.append((item, QRect(left, top, width, height)))
                left += width + gap
            top += height + min(gap, 6)
        return placed


def _inner_row(item: QLayoutItem) -> WrappingRow | None:
    inner = widget.layout() if (widget := item.widget()) else item.layout()
    return inner if isinstance(inner, WrappingRow) else None


def _needed_width(item: QLayoutItem) -> int:
    """Return the width below which the item is cramped."""
    if inner := _inner_row(item):
        return inner.widths().unwrapped
    legible = min((item.widget() or item).sizeHint().width(), 4 * theme.line_height())
    return max(item.minimumSize().width(), legible)


def _grows(item: QLayoutItem, width: int) -> bool:
    expands = bool(item.expandingDirections() & Qt.Orientation.Horizontal)
    return expands or width < item.sizeHint().width() or not item.sizeHint().width()


def _height(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()


class StackingSplitter(QSplitter):
    """Panes side by side, or one above the other where each would be too narrow to read."""

    def minimumSizeHint(self) -> QSize:
        sizes = [_least_size(pane, pane.width()) for pane in self._shown_panes()]
        heights = [size.height() for size in sizes] or [0]
        if self.orientation() is Qt.Orientation.Vertical:
            legible = 10 * theme.line_height()
            heights = [sum(max(height, legible) + self.handleWidth() for height in heights)]
        return QSize(max((size.width() for size in sizes), default=0), max(heights))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            least = (pane.minimumSizeHint().width() for pane in self._shown_panes())
            legible = self.fontMetrics().horizontalAdvance("0" * 24)
            fits = sum(max(width, legible) + self.handleWidth() for width in least) <= self.width()
            wanted = Qt.Orientation.Horizontal if fits else Qt.Orientation.Vertical
            if wanted is not self.orientation():
                self.setOrientation(wanted)
                self.updateGeometry()
        return super().event(event)

    def _shown_panes(self) -> list[QWidget]:
        return [pane for pane in map(self.widget, range(self.count())) if not pane.isHidden()]


class Overflow(QScrollArea):
    """An area that scrolls only below its content's least size, not below its preferred one."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setWidget(content)
        if isinstance(content, QStackedWidget):
            content.currentChanged.connect(self._fit)
        theme.application().focusChanged.connect(self._follow_focus)

    def sizeHint(self) -> QSize:
        return self.widget().sizeHint()

    def lacking(self) -> int:
        """Return how much taller the area must be not to scroll."""
        return _least_size(self.widget(), self.width()).height() - self.height()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        content, room = self.widget(), self.maximumViewportSize()
        shown = content.currentWidget() if isinstance(content, QStackedWidget) else content
        if shown:
            bar = self.verticalScrollBar().sizeHint().width()
            if _least_size(shown, room.width()).height() > room.height():
                room -= QSize(bar, 0)
            least = _least_size(shown, room.width())
            if least.width() > room.width():
                room -= QSize(0, bar)
            content.resize(least.expandedTo(room))

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and self.isAncestorOf(new) and new.height() < self.height() // 2:
            self.ensureWidgetVisible(new, 0, 0)


def _least_size(widget: QWidget, width: int) -> QSize:
    width = max(width, least := widget.minimumSizeHint().width())
    return QSize(least, _least_height(widget, width))


def _least_height(part: QWidget | QLayout, width: int) -> int:
    """Return the least height at that width, counting only the page on show of a stack.

    Once any text wraps, Qt's own answer is what the tallest page prefers.
    """
    if isinstance(part, QTabWidget):
        return _least_height(part.currentWidget(), width) + part.tabBar().height() + _UNDER_TABS
    if isinstance(part, QStackedWidget | QStackedLayout):
        return _least_height(part.currentWidget(), width) if part.count() else 0
    if isinstance(part, QWidget):
        if layout := part.layout():
            frame = part.size() - part.contentsRect().size()
            inside = _least_height(layout, width - frame.width())
            return max(inside + frame.height(), part.minimumHeight())
        return max(
            part.minimumSizeHint().height(), part.minimumHeight(), part.heightForWidth(width)
        )
    if not part.hasHeightForWidth():
        return part.minimumSize().height()
    if not isinstance(part, QVBoxLayout):
        return part.minimumHeightForWidth(width)
    margins, items = part.contentsMargins(), _shown(part)
    inside = width - margins.left() - margins.right()
    heights = (
        _least_height(item.widget() or item.layout(), inside)
        if item.hasHeightForWidth()
        else item.minimumSize().height()
        for item in items
    )
    return sum(heights) + part.spacing() * (len(items) - 1) + margins.top() + margins.bottom()


def _shown(layout: QLayout) -> list[QLayoutItem]:
    items = (layout.itemAt(number) for number in range(layout.count()))
    return [item for item in items if item and not item.isEmpty()]


def may_overflow(widget: QWidget) -> bool:
    """Return whether the widget is on a page that scrolls."""
    parent = widget.parentWidget() if theme.is_enlarged() else None
    if parent is None or parent.property(_FITS):
        return False
    return isinstance(parent, Overflow) or may_overflow(parent)


def fitting_the_window(page: QWidget) -> None:
    """Let the page's lists shrink and scroll by themselves, so that the page need not."""
    page.setProperty(_FITS, True)


def overflowing(content: QWidget) -> QWidget:
    """Put the content in an `Overflow` if text is enlarged. At the usual size it all fits."""
    return Overflow(content) if theme.is_enlarged() else content
