"""A table over plain rows. It sorts in the model, and keeps the selection by key."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from elo_desk.ui import theme
from elo_desk.ui.kit.widgets import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

# Looking up a Qt enum takes 500 times as long as a module constant, and `data` is called a lot.
_DISPLAY, _EDIT, _TOOLTIP, _FONT, _ALIGN, _COLOUR = (
    int(getattr(Qt.ItemDataRole, f"{name}Role"))
    for name in ("Display", "Edit", "ToolTip", "Font", "TextAlignment", "Foreground")
)
_ALIGNMENTS = {
    letter: int(flag | Qt.AlignmentFlag.AlignVCenter)
    for letter, flag in zip(
        "lcr",
        (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight),
        strict=True,
    )
}
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_NO_PARENT = QModelIndex()


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], str]
    width: int = 0  # in digits; 0 shares the room that is left
    align: str = "l"  # l, c or r
    sort: Callable[[T], Any] | None = None  # rows that give None come last
    colour: Callable[[T], str | None] | None = None
    bold: Callable[[T], bool] | None = None
    edit: Callable[[T, str], object] | None = None  # called with what was typed in the cell


class _Model(QAbstractTableModel):
    def __init__(self, table: "Table[Any]") -> None:
        super().__init__(table)
        self.columns: Sequence[Column[Any]] = ()
        self.rows: Sequence[Any] = ()
        self.cells: dict[int, list[dict[int, Any]]] = {}  # of the rows that have been painted
        self._bold = theme.scaled(table.font(), 1, bold=True)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role in (_DISPLAY, _ALIGN) and orientation is Qt.Orientation.Horizontal:
            column = self.columns[section]
            return column.title if role == _DISPLAY else _ALIGNMENTS[column.align]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if self.columns[index.column()].edit else _READ_ONLY

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        cells = self.cells.get(index.row()) or self._fill(index.row())
        if role == _TOOLTIP:
            text = cells[index.column()][_DISPLAY]
            return tooltip(text) if len(text) > 14 else None
        return cells[index.column()].get(role)

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        edit = self.columns[index.column()].edit
        if edit and value != self.data(index):
            edit(self.rows[index.row()], value)
        return True

    def _fill(self, number: int) -> list[dict[int, Any]]:
        if len(self.cells) > 2000:
            self.cells.clear()
        row = self.rows[number]
        cells = self.cells[number] = []
        for column in self.columns:
            text, colour = column.text(row), column.colour and column.colour(row)
            cell = {_DISPLAY: text, _EDIT: text, _ALIGN: _ALIGNMENTS[column.align]}
            cell[_COLOUR] = QColor(colour) if colour else None
            cell[_FONT] = self._bold if column.bold and column.bold(row) else None
            cells.append(cell)
        return cells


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
        """`empty` is shown while there are no rows, and says what to do next."""
        super().__init__()
        self.setAccessibleName(name)
        self.empty_text, self._key = empty, key
        self._given: Sequence[T] = ()
        self._sorted_by: tuple[int, bool] | None = None  # column, descending
        self._model = _Model(self)
        self.setModel(self._model)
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
        self.selectionModel().selectionChanged.connect(self._selection_changed)
        self.doubleClicked.connect(self._double_clicked)
        self.set_columns(columns)

    @property
    def rows(self) -> Sequence[T]:
        """As shown."""
        return self._model.rows

    @property
    def columns(self) -> Sequence[Column[T]]:
        return self._model.columns

    def set_columns(self, columns: Sequence[Column[T]]) -> None:
        """Follow it with `set_rows`."""
        if [column.title for column in columns] == [column.title for column in self.columns]:
            self._model.columns = columns
            return
        self._given, self._sorted_by = (), None
        self._model.beginResetModel()
        self._model.columns, self._model.rows, self._model.cells = columns, (), {}
        self._model.endResetModel()
        header = self.horizontalHeader()
        header.setSortIndicatorShown(False)
        for number, column in enumerate(columns):
            mode = QHeaderView.ResizeMode
            header.setSectionResizeMode(number, mode.Interactive if column.width else mode.Stretch)
            if column.width:
                title = self.fontMetrics().horizontalAdvance(column.title) + 12
                header.resizeSection(number, max(self._digits(column.width) + 8, title))

    def set_rows(self, rows: Sequence[T]) -> None:
        chosen, current = self.selected_keys(), self.currentIndex().column()
        self._given = rows
        if self._sorted_by:
            number, descending = self._sorted_by
            key: Any = self.columns[number].sort
            known = sorted((r for r in rows if key(r) is not None), key=key, reverse=descending)
            rows = [*known, *(row for row in rows if key(row) is None)]
        with QSignalBlocker(self):
            self._model.beginResetModel()
            self._model.rows, self._model.cells = rows, {}
            self._model.endResetModel()
            self._select(self.numbers_of(chosen) if chosen else [], current)

    def sort_by(self, number: int) -> None:
        """Figures start with the largest. A third click brings back the first order."""
        column = self.columns[number]
        first = (number, column.align == "r")
        if column.sort:
            cycle = {first: (number, not first[1]), (number, not first[1]): None}
            self._sorted_by = cycle.get(self._sorted_by or (-1, False), first)
            self.set_rows(self._given)
        header = self.horizontalHeader()
        header.setSortIndicatorShown(bool(self._sorted_by))
        if self._sorted_by:
            header.setSortIndicator(self._sorted_by[0], Qt.SortOrder(int(self._sorted_by[1])))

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

    def texts(self, number: int) -> list[str]:
        """One row as it is shown."""
        return [column.text(self.rows[number]) for column in self.columns]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if (
            is_enter
            and self.state() != self.State.EditingState
            and self.selectionModel().hasSelection()
        ):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would ask for the text of every row; pages have a search field."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self.rows) and self.empty_text:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = _ALIGNMENTS["c"] | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(
                    self.viewport().rect().adjusted(24, 0, -24, 0), flags, self.empty_text
                )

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

    def _selection_changed(self) -> None:
        self.selection_changed.emit()

    def _double_clicked(self, index: QModelIndex) -> None:
        if not self.columns[index.column()].edit:
            self.opened.emit()

    def _digits(self, count: int) -> int:
        return self.fontMetrics().horizontalAdvance("0") * count
