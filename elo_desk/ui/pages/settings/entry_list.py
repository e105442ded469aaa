"""A short table to type into: handicaps, rules of promotion, or titles."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import STRETCH, button, column, label, row


@dataclass
class Entry:
    cells: list[str]
    id: int = 0


class EntryList(QWidget):
    def __init__(self, name: str, about: str, *columns: tuple[str, int, str]) -> None:
        """Each column is its title, width and alignment."""
        super().__init__()
        typed = [_column(number, *each) for number, each in enumerate(columns)]
        self.table = Table(name, typed, several=True, empty=tr("None"))
        self.table.setEditTriggers(self.table.editTriggers() | Table.EditTrigger.AnyKeyPressed)
        add, remove = (
            button(tr("Add"), self._add, "add"),
            button(tr("Delete"), self._remove, "delete"),
        )
        self.tools = row(add, remove, STRETCH)
        self.setLayout(column(label(about, "muted", wrap=True), (self.table, 1), self.tools))

    def set_entries(self, entries: Iterable[Entry]) -> None:
        self.table.set_rows(list(entries))

    def entries(self) -> Sequence[Entry]:
        """Those that are not empty."""
        return [entry for entry in self.table.rows if "".join(entry.cells).strip()]

    def _add(self) -> None:
        self.set_entries([*self.table.rows, entry := Entry([""] * len(self.table.columns))])
        self.table.select(id(entry))
        self.table.edit(self.table.currentIndex())

    def _remove(self) -> None:
        gone = self.table.selected_keys()
        self.set_entries(entry for entry in self.table.rows if id(entry) not in gone)


def _column(number: int, title: str, width: int, align: str) -> Column[Entry]:
    def edit(entry: Entry, text: str) -> None:
        entry.cells[number] = text

    return Column(title, lambda entry: entry.cells[number], width, align, edit=edit)
