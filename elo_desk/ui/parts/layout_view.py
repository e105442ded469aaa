"""A competition's layout on the screen: its tables, grids and brackets, one below the other."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from operator import is_, itemgetter

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QScrollBar, QWidget

from elo_desk.base import document
from elo_desk.base.document import Block, Bracket, Document, Heading, Linked, Paragraph
from elo_desk.base.language import tr
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.layouts import STRETCH, column, holder
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import PADDING
from elo_desk.ui.kit.widgets import label, with_role
from elo_desk.ui.parts.bracket_painter import Drawing

_LONGEST_CELL = 40  # characters
_SMALLEST_SCALE, _LARGEST_SCALE = 0.8, 1.3


class LayoutView(QScrollArea):
    chosen = Signal(object)  # the `Linked` cell that was clicked

    def __init__(self, name: str, from_afar: bool = False) -> None:
        """Make the view. On a screen that is read `from_afar`, brackets shrink to fit."""
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self._from_afar = from_afar
        self._kinds: list[type] = []
        self._blocks: Document = []
        self.parts: list[QWidget] = []

    @property
    def tables(self) -> list["_TableView"]:
        return [part for part in self.parts if isinstance(part, _TableView)]

    @property
    def bar(self) -> QScrollBar:
        """The scroll bar in use. A lone table scrolls by itself, so that its header stays."""
        return (self.tables[0] if self._has_one_table() else self).verticalScrollBar()

    def next_top(self) -> int | None:
        """Return the top of the first table or bracket that is cut off below, or of its heading."""
        top = self.verticalScrollBar().value()
        for before, part in pairwise(self.parts):
            if part.geometry().bottom() > top + self.viewport().height():
                start = (before if isinstance(before, QLabel) else part).y()
                return start if start > top else None
        return None

    def show_document(self, blocks: Document) -> None:
        if (kinds := [type(block) for block in blocks]) != self._kinds:
            self._kinds, self.parts = kinds, [self._part(block) for block in blocks]
            items = [(part, 1000 if isinstance(part, _TableView) else 0) for part in self.parts]
            if old := self.takeWidget():
                old.deleteLater()  # not at once: a click in it may have led here
            self.setWidget(holder(column(*items, STRETCH, spacing=6)))
        self._blocks = blocks
        if self.tables:
            self.setFocusProxy(self.tables[0])
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._from_afar or Bracket in self._kinds:
            self._fit()

    def _has_one_table(self) -> bool:
        return len(self.tables) == 1 and Bracket not in self._kinds

    def _part(self, block: Block) -> QWidget:
        if isinstance(block, Heading | Paragraph):
            return label(wrap=True)
        part = _BracketView() if isinstance(block, Bracket) else _TableView(self.accessibleName())
        part.chosen.connect(self.chosen)
        return part

    def _fit(self) -> None:
        font = self.font()
        room = self.size() - QSize(24, 3 * self.fontMetrics().height())
        self._fill(font, room)
        if self._from_afar and self.tables:
            across = room.width() / max(table.horizontalHeader().length() for table in self.tables)
            down = room.height() / sum(table.maximumHeight() for table in self.tables)
            scale = max(min(across * 0.95, max(down, 1), _LARGEST_SCALE), _SMALLEST_SCALE)
            self._fill(theme.scaled(font, scale), room)

    def _fill(self, font: QFont, room: QSize) -> None:
        for part, block in zip(self.parts, self._blocks, strict=True):
            if isinstance(part, QLabel) and isinstance(block, Heading | Paragraph):
                is_heading = isinstance(block, Heading)
                part.setFont(theme.scaled(self.font(), 1.1 if is_heading else 1, is_heading))
                with_role(part, "muted" if getattr(block, "muted", False) else "")
                part.setText(block.text)
            elif isinstance(part, _TableView) and isinstance(block, document.Table):
                part.setFont(font)
                part.show_table(block, whole=not self._has_one_table())
            elif isinstance(part, _BracketView) and isinstance(block, Bracket):
                part.drawing = Drawing(block, self.font())
        brackets = [part for part in self.parts if isinstance(part, _BracketView)]
        for part in brackets:
            part.set_scale(min(each.fitting(room, self._from_afar) for each in brackets))


class _TableView(Table[Sequence[str]]):
    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(name, key=_player_of)
        self.setMinimumWidth(1)  # it scrolls sideways by itself
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.clicked.connect(self._choose)
        self.opened.connect(lambda: self._choose(self.currentIndex()))

    def show_table(self, table: document.Table, whole: bool) -> None:
        count = max(map(len, (table.header, *table.rows)))
        titles = list(table.header) or [""] * count
        total = table.rows[-1] if table.total else None
        bold = dict.fromkeys(table.key_columns, lambda cells: True)
        headings = enumerate(zip(titles, table.align.ljust(count, "l"), strict=False))
        self.set_columns(
            [
                Column(title, itemgetter(n), 2, align, bold=bold.get(n, partial(is_, total)))
                for n, (title, align) in headings
            ]
        )
        place = self.verticalScrollBar().value()
        self.set_rows(table.rows)
        self.setShowGrid(bool(table.grid))
        metrics, header = self.fontMetrics(), self.horizontalHeader()
        height = metrics.height() * (10 if table.grid else 8) // 5
        is_scaled = self.font() != QApplication.font()
        header.setStyleSheet(f"font-size: {self.font().pointSizeF() * 0.9}pt" if is_scaled else "")
        header.setVisible(bool(table.header))
        self.verticalHeader().setDefaultSectionSize(height)
        for number, cells in enumerate(zip(titles, *table.rows, strict=True)):
            widest = max(metrics.horizontalAdvance(cell[:_LONGEST_CELL]) for cell in {*cells})
            width = round(widest * (1.15 if total or number in bold else 1)) + 2 * PADDING + 8
            self.setColumnWidth(number, max(width, height * 3 // 2 if number in table.grid else 0))
        self.verticalScrollBar().setValue(place)
        frame = (header.sizeHint().height() if table.header else 0) + 2 * self.frameWidth()
        self.setMaximumHeight(height * len(table.rows) + frame + 12)  # a scroll bar may come
        self.setMinimumHeight(self.maximumHeight() if whole else 0)

    def _choose(self, index: QModelIndex) -> None:
        """Emit the cell's link, or the row's player if the cell has none."""
        cells = self.rows[index.row()]
        names = [cell for cell in cells if isinstance(cell, Linked) and not cell.fixture]
        for cell in (cells[index.column()], *names):
            if isinstance(cell, Linked):
                self.chosen.emit(cell)
                return


def _player_of(cells: Sequence[str]) -> object:
    return next((cell.player for cell in cells if isinstance(cell, Linked)), tuple(cells))


class _BracketView(QWidget):
    chosen = Signal(object)
    drawing: Drawing

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Bracket"))
        self.scale = 1.0

    def fitting(self, room: QSize, wholly: bool) -> float:
        size = self.drawing.size
        across, down = room.width() / size.width(), room.height() / size.height()
        if wholly:
            return min(across, down, _LARGEST_SCALE)
        return max(min(across, max(down, 1), _LARGEST_SCALE), _SMALLEST_SCALE)

    def set_scale(self, scale: float) -> None:
        self.scale, size = scale, self.drawing.size
        self.setFixedSize(round(size.width() * self.scale), round(size.height() * self.scale))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.scale, self.scale)
            self.drawing.paint(painter, theme.colours())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        tie = self.drawing.tie_at(point.x() / self.scale, point.y() / self.scale)
        if tie and tie.fixture and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(Linked("", fixture=tie.fixture))
