"""A competition's layout on the screen: its tables, grids and brackets, one below the other."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from operator import is_, itemgetter

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QScrollBar, QWidget

from elo_desk.base import document
from elo_desk.base.document import Block, Bracket, Document, Heading, Linked, Paragraph
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.layouts import STRETCH, column, holder
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import PADDING
from elo_desk.ui.kit.widgets import label, with_role
from elo_desk.ui.parts.bracket_view import BracketView

_LONGEST_CELL = 40  # characters
_SMALLEST_SCALE, _LARGEST_SCALE = 0.8, 1.3
_DIRECTIONS = {
    int(Qt.Key.Key_Left): (-1, 0),
    int(Qt.Key.Key_Right): (1, 0),
    int(Qt.Key.Key_Up): (0, -1),
    int(Qt.Key.Key_Down): (0, 1),
}


class LayoutView(QScrollArea):
    chosen = Signal(object)  # the `Linked` cell that was clicked
    selection_changed = Signal()  # of a game in a bracket

    def __init__(self, name: str, from_afar: bool = False) -> None:
        """Make the view. On a screen that is read `from_afar`, brackets shrink to fit."""
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self._from_afar = from_afar
        self._kinds: list[type] = []
        self._blocks: Document = []
        self._selected: int | None = None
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
            self.setWidget(holder(layout := column(*items, STRETCH, spacing=6)))
            for part in self._brackets():
                layout.setAlignment(part, Qt.AlignmentFlag.AlignHCenter)
        self._blocks = blocks
        self.setFocusProxy(self.tables[0] if self.tables else None)  # type: ignore[arg-type]
        self._fit()

    def fixtures(self) -> list[int]:
        """Return the games of its brackets, round by round and from the top."""
        return list(self._boxes())

    def chosen_fixture(self) -> int | None:
        return self._selected if self._selected in self._boxes() else None

    def choose(self, fixture: int) -> None:
        self._selected = fixture
        self._show_selection()
        self.selection_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let an arrow select the nearest game that lies that way."""
        boxes, (right, down) = self._boxes(), _DIRECTIONS.get(event.key(), (0, 0))
        if not (boxes and (right or down)):
            super().keyPressEvent(event)
            return
        if (here := boxes.get(self._selected or 0)) is None:
            self.choose(next(iter(boxes)))
            return
        distances = {}
        for fixture, box in boxes.items():
            way = box.center() - here.center()
            along, aside = way.x() * right + way.y() * down, abs(way.x() * down + way.y() * right)
            if along > 1:
                distances[fixture] = (aside, along) if down else (along, aside)  # by column first
        if distances:
            self.choose(min(distances, key=distances.__getitem__))

    def _brackets(self) -> list[BracketView]:
        return [part for part in self.parts if isinstance(part, BracketView)]

    def _boxes(self) -> dict[int, QRectF]:
        parts = self._brackets()
        return {n: box.translated(part.pos()) for part in parts for n, box in part.boxes().items()}

    def _show_selection(self) -> None:
        for part in self._brackets():
            part.selected = self._selected
            part.update()
        if box := self._boxes().get(self._selected or 0):
            centre = box.center().toPoint()
            self.ensureVisible(centre.x(), centre.y(), int(box.width() * 0.6), int(box.height()))

    def _box_clicked(self, fixture: int) -> None:
        if not self._from_afar:
            self.setFocus()
            self.choose(fixture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._from_afar or Bracket in self._kinds:
            self._fit()

    def _has_one_table(self) -> bool:
        is_cramped = theme.is_enlarged() and not self._from_afar  # by the notes below the table
        return len(self.tables) == 1 and Bracket not in self._kinds and not is_cramped

    def _part(self, block: Block) -> QWidget:
        if isinstance(block, Heading | Paragraph):
            return label(wrap=True)
        if isinstance(block, Bracket):
            bracket = BracketView()
            bracket.clicked.connect(self._box_clicked)
            return bracket
        table = _TableView(self.accessibleName())
        table.chosen.connect(self.chosen)
        return table

    def _fit(self) -> None:
        font = self.font()
        room = self.size() - QSize(
            24, (6 + self.fontMetrics().height() * 5 // 4) * self._text_count()
        )
        self._fill(font, room)
        if self._from_afar and self.tables:
            across = room.width() / max(table.horizontalHeader().length() for table in self.tables)
            down = room.height() / sum(table.maximumHeight() for table in self.tables)
            scale = max(min(across * 0.95, max(down, 1), _LARGEST_SCALE), _SMALLEST_SCALE)
            self._fill(theme.scaled(font, scale), room)
        if self._brackets():
            self.widget().adjustSize()  # so that the boxes have their places
            self._show_selection()

    def _text_count(self) -> int:
        return sum(isinstance(part, QLabel) for part in self.parts) + 2 * self._from_afar

    def _fill(self, font: QFont, room: QSize) -> None:
        share = QSize(room.width(), room.height() // max(len(self._brackets()), 1) - 8)
        for part, block in zip(self.parts, self._blocks, strict=True):
            if isinstance(part, QLabel) and isinstance(block, Heading | Paragraph):
                is_heading = isinstance(block, Heading)
                part.setFont(theme.scaled(self.font(), 1.1 if is_heading else 1, is_heading))
                with_role(part, "muted" if getattr(block, "muted", False) else "")
                part.setText(block.text)
            elif isinstance(part, _TableView) and isinstance(block, document.Table):
                part.setFont(font)
                part.show_table(block, whole=not self._has_one_table())
            elif isinstance(part, BracketView) and isinstance(block, Bracket):
                part.show_bracket(block, room if self._from_afar else share, self._from_afar)


class _TableView(Table[Sequence[str]]):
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
        height = metrics.height() * (7 if theme.is_enlarged() else 10 if table.grid else 8) // 5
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
        # A whole table leaves all scrolling to the page.
        self.setMinimumHeight(self.maximumHeight() if whole else 0)
        self.setMinimumWidth(header.length() + 2 * self.frameWidth() if whole else 1)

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
