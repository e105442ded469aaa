"""The columns, model and cell painter behind `Table`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

from elo_desk.ui.kit import theme
from elo_desk.ui.kit.discs import draw_text
from elo_desk.ui.kit.fitted_text import fitted
from elo_desk.ui.kit.widgets import tooltip

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

# Looking up a Qt enum takes 500 times as long as a module constant, and `data` is called a lot.
_DISPLAY, _EDIT, _TOOLTIP, _ALIGN = (
    int(getattr(Qt.ItemDataRole, f"{name}Role"))
    for name in ("Display", "Edit", "ToolTip", "TextAlignment")
)
ALIGNMENTS = {
    "l": int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter),
    "c": int(Qt.AlignmentFlag.AlignCenter),
    "r": int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter),
}
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_NO_PARENT = QModelIndex()
PADDING = 6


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
    gives_way: int = 0  # hidden where names would be cut short: 1 first, then 2, and so on


class Cell(NamedTuple):
    text: str
    align: int
    colour: str | None
    bold: bool


class Model(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column[Any]] = ()
        self.rows: Sequence[Any] = ()
        self._cells: dict[int, list[Cell]] = {}  # of the rows that have been painted

    def reset(self, columns: Sequence[Column[Any]], rows: Sequence[Any]) -> None:
        self.beginResetModel()
        self.columns, self.rows, self._cells = columns, rows, {}
        self.endResetModel()

    def cell(self, index: Index) -> Cell:
        number = index.row()
        if number not in self._cells:
            if len(self._cells) > 2000:
                self._cells.clear()
            row = self.rows[number]
            self._cells[number] = [
                Cell(
                    c.text(row),
                    ALIGNMENTS[c.align],
                    c.colour(row) if c.colour else None,
                    bool(c.bold and c.bold(row)),
                )
                for c in self.columns
            ]
        return self._cells[number][index.column()]

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role in (_DISPLAY, _ALIGN) and orientation is Qt.Orientation.Horizontal:
            column = self.columns[section]
            return column.title if role == _DISPLAY else ALIGNMENTS[column.align]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if self.columns[index.column()].edit else _READ_ONLY

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role in (_DISPLAY, _EDIT):
            return self.cell(index).text
        if role == _TOOLTIP and len(self.cell(index).text) > 14:
            return tooltip(self.cell(index).text)
        return None

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        edit = self.columns[index.column()].edit
        if edit and value != self.data(index):
            edit(self.rows[index.row()], value)
            self._cells.pop(index.row(), None)
        return True


class CellPainter(QStyledItemDelegate):
    """Paints cells directly. Qt's own painter calls into Python seven times a cell."""

    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self._model: Any = table.model()
        self._is_selected = table.selectionModel().isSelected  # quicker than the option's flags
        self._font: QFont | None = None
        self.use_font(table.font())

    def use_font(self, font: QFont) -> None:
        if font != self._font:
            self._font = font
            self._plain, self._bold = _with_fitter(font), _with_fitter(theme.scaled(font, 1, True))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        text, align, colour, bold = self._model.cell(index)
        area = option.rect
        if self._is_selected(index):
            painter.fillRect(area, theme.qcolour(theme.colours().selected))
        if text:
            font, fit = self._bold if bold else self._plain
            area = area.adjusted(PADDING, 0, -PADDING, 0)
            painter.setFont(font)
            painter.setPen(theme.qcolour(colour or theme.colours().text))
            draw_text(painter, area, align, fit(text, area.width(), area.height()))


def _with_fitter(font: QFont) -> tuple[QFont, Callable[[str, int, int], str]]:
    """Return the font, and a function that fits a text to a width and height in it.

    It keeps its answers, since measuring a text costs as much as drawing it.
    """
    return font, lru_cache(2000)(partial(fitted, QFontMetrics(font)))
