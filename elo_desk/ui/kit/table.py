"""A table over plain rows. It sorts in the model, and keeps the selection by key."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from elo_desk.base.numbers import signed
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.flexible_layouts import may_overflow
from elo_desk.ui.kit.table_model import ALIGNMENTS, PADDING, CellPainter, Model
from elo_desk.ui.kit.table_model import Column as Column
from elo_desk.ui.kit.widgets import letter_width

T = TypeVar("T")


def muted(row: object) -> str:
    """Return the colour for a column of lesser matter, whatever the row."""
    return theme.colours().muted


def change_column(title: str, amount: Callable[[T], float | None], width: int) -> Column[T]:
    """Return a column of rating changes, each with its sign and in the colour of a gain or loss."""

    def text(row: T) -> str:
        return "" if (change := amount(row)) is None else signed(change)

    return Column(title, text, width, "r", colour=lambda row: theme.change_colour(amount(row)))


class Table(QTableView, Generic[T]):
    selection_changed = Signal()  # by the user or `select`, not by `set_rows`
    opened = Signal()  # Enter, or a double click on a cell that cannot be edited

    def __init__(
        self,
        name: str,
        columns: Sequence[Column[T]] = (),
        key: Callable[[T], Hashable] = id,
        several: bool = False,
        empty: str = "",
    ) -> None:
        """Make an empty table. `empty` is shown while there are no rows, and says what to do."""
        super().__init__()
        self.setAccessibleName(name)
        self.empty_text, self._key = empty, key
        self.name_digits = 17  # the room that a column of width 0 should have
        self._given: Sequence[T] = ()
        self._sorted_by: tuple[int, bool] | None = None  # column, descending
        self._model = Model(self)
        self.setModel(self._model)
        self._painter = CellPainter(self)
        self.setItemDelegate(self._painter)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        modes = self.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if several else modes.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(self._digits(2))
        header.sectionClicked.connect(self.sort_by)
        # Left connected, a click on the header would select every row.
        header.sectionPressed.disconnect()
        header.sectionEntered.disconnect()
        self.selectionModel().selectionChanged.connect(self.selection_changed)
        self.doubleClicked.connect(self._double_clicked)
        self.set_columns(columns)

    @property
    def rows(self) -> Sequence[T]:
        """The rows in the order in which they are shown."""
        return self._model.rows

    @property
    def columns(self) -> Sequence[Column[T]]:
        return self._model.columns

    def set_columns(self, columns: Sequence[Column[T]]) -> None:
        """Replace the columns. Other headings empty the table, so call `set_rows` next."""
        old, self._model.columns = self.columns, columns
        if [column.title for column in columns] != [column.title for column in old]:
            self._given, self._sorted_by = (), None
            self._model.reset(columns, ())
            self.horizontalHeader().setSortIndicatorShown(False)
        if [(c.title, c.width) for c in columns] != [(c.title, c.width) for c in old]:
            header, mode = self.horizontalHeader(), QHeaderView.ResizeMode
            for number, column in enumerate(columns):
                header.showSection(number)
                header.setSectionResizeMode(
                    number, mode.Interactive if column.width else mode.Stretch
                )
                if column.width:
                    header.resizeSection(number, self._width(column))
            self.updateGeometry()
        self._make_room()

    def set_rows(self, rows: Sequence[T]) -> None:
        chosen, current = self.selected_keys(), self.currentIndex().column()
        self._given = rows
        if self._sorted_by:
            number, descending = self._sorted_by
            key: Any = self.columns[number].sort
            known = sorted((r for r in rows if key(r) is not None), key=key, reverse=descending)
            rows = [*known, *(row for row in rows if key(row) is None)]
        with QSignalBlocker(self):
            self._model.reset(self.columns, rows)
            self.executeDelayedItemsLayout()  # left for later, it would paint everything twice
            self._select(self.numbers_of(chosen) if chosen else [], current)

    def sort_by(self, number: int) -> None:
        """Sort by a column. Figures start with the largest, and a third click ends the sorting."""
        column, header = self.columns[number], self.horizontalHeader()
        if column.sort:
            descending_first = column.align == "r"
            if not self._sorted_by or self._sorted_by[0] != number:
                self._sorted_by = number, descending_first
            elif self._sorted_by[1] == descending_first:
                self._sorted_by = number, not descending_first
            else:
                self._sorted_by = None
            self.set_rows(self._given)
        header.setSortIndicatorShown(bool(self._sorted_by))
        if self._sorted_by:
            sorted_column, descending = self._sorted_by
            order = Qt.SortOrder.DescendingOrder if descending else Qt.SortOrder.AscendingOrder
            header.setSortIndicator(sorted_column, order)

    def selected_numbers(self) -> list[int]:
        spans: Any = self.selectionModel().selection()
        return sorted({n for span in spans for n in range(span.top(), span.bottom() + 1)})

    def selected(self) -> list[T]:
        return [self.rows[number] for number in self.selected_numbers()]

    def selected_keys(self) -> list[Any]:
        return [self._key(row) for row in self.selected()]

    def numbers_of(self, keys: Iterable[Any]) -> list[int]:
        wanted = set(keys)
        return [number for number, row in enumerate(self.rows) if self._key(row) in wanted]

    def select(self, *keys: Any) -> None:
        numbers = self.numbers_of(keys)
        self._select(numbers, 0)
        if numbers:
            self.scrollTo(self._model.index(numbers[0], 0))

    def select_number(self, number: int) -> None:
        """Select the row at that place, or else the last."""
        self._select([min(number, len(self.rows) - 1)] if len(self.rows) else [], 0)

    def texts(self, number: int) -> list[str]:
        """Return one row's cells as they are shown."""
        return [column.text(self.rows[number]) for column in self.columns]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_editing = self.state() == self.State.EditingState
        if event.key() in ENTER_KEYS and not is_editing and self.selectionModel().hasSelection():
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._make_room()

    def minimumSizeHint(self) -> QSize:
        """Ask for a readable size if text is enlarged, so that the page scrolls or stacks."""
        least = super().minimumSizeHint()
        if not may_overflow(self):
            return least
        kept = (column for column in self.columns if not column.gives_way)
        width = sum(self._width(c) if c.width else self._digits(9) for c in kept)
        rows = 6 * self.verticalHeader().defaultSectionSize()
        return least.expandedTo(QSize(min(width + self._digits(2), self._digits(62)), rows))

    def keyboardSearch(self, search: str) -> None:
        """Do nothing. Qt's own search would ask for the text of every row."""

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painter.use_font(self.font())
        super().paintEvent(event)
        if not len(self.rows) and self.empty_text:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = ALIGNMENTS["c"] | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(
                    self.viewport().rect().adjusted(24, 0, -24, 0), flags, self.empty_text
                )

    def _width(self, column: Column[T]) -> int:
        title = self.fontMetrics().horizontalAdvance(column.title) + 16
        return max(self._digits(column.width) + 2 * PADDING, title)

    def _make_room(self) -> None:
        """Hide the columns that give way, in turn, until names have room."""
        names = self._digits(self.name_digits) * sum(not column.width for column in self.columns)
        # Measured as if the scroll bar were there, or its coming and going would flip columns.
        room = self.width() - 20 - sum(self._width(c) for c in self.columns if c.width)
        for turn in sorted({column.gives_way for column in self.columns} - {0}):
            is_tight = room < names
            for number, column in enumerate(self.columns):
                if column.gives_way == turn:
                    self.setColumnHidden(number, is_tight)
                    room += self._width(column) if is_tight else 0

    def _select(self, numbers: list[int], column: int) -> None:
        selection, last = QItemSelection(), len(self.columns) - 1
        taken = set(numbers)
        tops = (n for n in numbers if n - 1 not in taken)
        for top, bottom in zip(tops, (n for n in numbers if n + 1 not in taken), strict=True):
            selection.select(self._model.index(top, 0), self._model.index(bottom, last))
        flags = QItemSelectionModel.SelectionFlag
        if numbers:
            self.setAutoScroll(False)
            self.selectionModel().setCurrentIndex(
                self._model.index(numbers[0], max(column, 0)), flags.NoUpdate
            )
            self.setAutoScroll(True)
        self.selectionModel().select(selection, flags.ClearAndSelect)

    def _double_clicked(self, index: QModelIndex) -> None:
        if not self.columns[index.column()].edit:
            self.opened.emit()

    def _digits(self, count: int) -> int:
        return letter_width(self) * count
