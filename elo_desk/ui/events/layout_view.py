"""A competition's layout on the screen: its tables, grids and brackets, one below the other."""

from collections.abc import Sequence
from operator import itemgetter

from PySide6.QtCore import QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QScrollBar, QWidget

from elo_desk.base import document
from elo_desk.base.document import Block, Bracket, Document, Heading, Linked, Paragraph
from elo_desk.base.language import tr
from elo_desk.ui import theme
from elo_desk.ui.bracket import Drawing
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import PADDING
from elo_desk.ui.kit.widgets import STRETCH, column, holder, label, with_role

_LONGEST_CELL = 40  # characters
_SMALLEST_SCALE, _LARGEST_SCALE = 0.75, 1.6


class LayoutView(QScrollArea):
    chosen = Signal(object)  # the `Linked` cell that was clicked

    def __init__(self, name: str, from_afar: bool = False) -> None:
        """`from_afar` is for a screen that nobody scrolls, so a bracket shrinks to fit it."""
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self._from_afar = from_afar
        self._kinds: list[type] = []
        self.parts: list[QWidget] = []

    @property
    def tables(self) -> list["_Sheet"]:
        return [part for part in self.parts if isinstance(part, _Sheet)]

    @property
    def bar(self) -> QScrollBar:
        """A table that is alone scrolls by itself, so that its header stays."""
        return (self.tables[0] if self._has_one_table() else self).verticalScrollBar()

    def show_document(self, blocks: Document) -> None:
        if (kinds := [type(block) for block in blocks]) != self._kinds:
            self._kinds, self.parts = kinds, [self._part(block) for block in blocks]
            items = [(part, 1000 * isinstance(part, _Sheet)) for part in self.parts]
            if old := self.takeWidget():
                old.deleteLater()  # not at once: a click in it may have led here
            self.setWidget(holder(column(*items, STRETCH, spacing=6)))
        for part, block in zip(self.parts, blocks, strict=True):
            part.setFont(theme.scaled(self.font(), *_type_of(block)))
            if isinstance(part, QLabel) and isinstance(block, Heading | Paragraph):
                with_role(part, "muted" if getattr(block, "muted", False) else "")
                part.setText(block.text)
            elif isinstance(part, _Sheet) and isinstance(block, document.Table):
                part.show_table(block, whole=not self._has_one_table())
            elif isinstance(part, _BracketView) and isinstance(block, Bracket):
                part.drawing = Drawing(block, part.font())
        if self.tables:
            self.setFocusProxy(self.tables[0])
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _has_one_table(self) -> bool:
        return len(self.tables) == 1 and Bracket not in self._kinds

    def _part(self, block: Block) -> QWidget:
        if isinstance(block, Heading | Paragraph):
            return label(wrap=True)
        part = _BracketView() if isinstance(block, Bracket) else _Sheet(self.accessibleName())
        part.chosen.connect(self.chosen)
        return part

    def _fit(self) -> None:
        room = self.size() - QSize(20, 3 * self.fontMetrics().height())
        for part in self.parts:
            if isinstance(part, _BracketView):
                part.fit(room, wholly=self._from_afar)


def _type_of(block: Block) -> tuple[float, bool]:
    return (1.1, True) if isinstance(block, Heading) else (1.0, False)


class _Sheet(Table[Sequence[str]]):
    chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(name, key=_player_of)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.clicked.connect(self._choose)
        self.opened.connect(lambda: self._choose(self.currentIndex()))

    def show_table(self, table: document.Table, whole: bool) -> None:
        count = max(map(len, (table.header, *table.rows)))
        titles = list(table.header) or [""] * count
        bold = dict.fromkeys(table.key_columns, lambda cells: True)
        self.set_columns(
            [
                Column(title, itemgetter(n), 2, align, bold=bold.get(n))
                for n, (title, align) in enumerate(
                    zip(titles, table.align.ljust(count, "l"), strict=False)
                )
            ]
        )
        place = self.verticalScrollBar().value()
        self.set_rows(table.rows)
        self.setShowGrid(bool(table.grid))
        metrics, header = self.fontMetrics(), self.horizontalHeader()
        height = metrics.height() * (9 if table.grid else 8) // 5
        header.setStyleSheet(
            f"font-size: {self.font().pointSizeF() * 0.9}pt" * (self.font() != QApplication.font())
        )
        header.setVisible(bool(table.header))
        self.verticalHeader().setDefaultSectionSize(height)
        for number, cells in enumerate(zip(titles, *table.rows, strict=True)):
            widest = max(metrics.horizontalAdvance(cell[:_LONGEST_CELL]) for cell in {*cells})
            width = round(widest * (1.15 if number in bold else 1)) + 2 * PADDING + 8
            self.setColumnWidth(number, max(width, height * 3 // 2 if number in table.grid else 0))
        self.verticalScrollBar().setValue(place)
        frame = header.sizeHint().height() * bool(table.header) + 2 * self.frameWidth()
        self.setMaximumHeight(height * len(table.rows) + frame + 12)  # a scroll bar may come
        self.setMinimumHeight(self.maximumHeight() if whole else 0)

    def _choose(self, index: QModelIndex) -> None:
        """Any cell but a result stands for the row's player."""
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

    def fit(self, room: QSize, wholly: bool) -> None:
        size = self.drawing.size
        across, down = room.width() / size.width(), room.height() / size.height()
        if wholly:
            self.scale = min(across, down, _LARGEST_SCALE)
        else:
            self.scale = max(min(across, max(down, 1), _LARGEST_SCALE), _SMALLEST_SCALE)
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
