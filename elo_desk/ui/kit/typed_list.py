"""A short table to type into, with buttons that add and delete rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import button, label


@dataclass
class TypedRow:
    cells: list[str]
    id: int = 0


class TypedList(QWidget):
    def __init__(self, name: str, about: str, *columns: tuple[str, int, str]) -> None:
        """Make an empty list. Each column is given as its heading, width and alignment."""
        super().__init__()
        editable = [_column(number, *each) for number, each in enumerate(columns)]
        self.table = Table(name, editable, several=True, empty=tr("None"))
        self.table.setEditTriggers(self.table.editTriggers() | Table.EditTrigger.AnyKeyPressed)
        add = button(tr("Add"), self._add, "add")
        remove = button(tr("Delete"), self._remove, "delete")
        self.tools = row(add, remove, STRETCH)
        self.setLayout(column(label(about, "muted", wrap=True), (self.table, 1), self.tools))

    def set_rows(self, rows: Iterable[TypedRow]) -> None:
        self.table.set_rows(list(rows))

    def rows(self) -> Sequence[TypedRow]:
        """Return the rows that are not empty."""
        return [typed for typed in self.table.rows if "".join(typed.cells).strip()]

    def _add(self) -> None:
        self.set_rows([*self.table.rows, typed := TypedRow([""] * len(self.table.columns))])
        self.table.select(id(typed))
        self.table.edit(self.table.currentIndex())

    def _remove(self) -> None:
        gone = self.table.selected_keys()
        self.set_rows(typed for typed in self.table.rows if id(typed) not in gone)


def _column(number: int, title: str, width: int, align: str) -> Column[TypedRow]:
    def edit(typed: TypedRow, text: str) -> None:
        typed.cells[number] = text

    return Column(title, lambda typed: typed.cells[number], width, align, edit=edit)
