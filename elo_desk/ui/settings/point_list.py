"""An editable list of names with a number each: handicaps, or titles."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.parsing.numbers import read_number
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import STRETCH, column, heading, icon_button, row


@dataclass
class Entry:
    name: str = ""
    points: str = ""
    id: int = 0


class PointList(QWidget):
    def __init__(self, title: str, points_title: str, entries: list[Entry]) -> None:
        super().__init__()
        columns = [
            Column[Entry](tr("Name"), lambda entry: entry.name, edit=partial(_type, "name")),
            Column[Entry](
                points_title, lambda entry: entry.points, 10, "r", edit=partial(_type, "points")
            ),
        ]
        self.table = Table(title, columns, several=True, empty=tr("None"))
        self.table.setEditTriggers(self.table.editTriggers() | Table.EditTrigger.AnyKeyPressed)
        add, remove = (
            icon_button("add", tr("Add"), self._add),
            icon_button("delete", tr("Delete"), self._remove),
        )
        self.tools = row(heading(title, 1), STRETCH, add, remove, spacing=2)
        self.setLayout(column(self.tools, self.table, spacing=2))
        self.set_entries(entries)

    def set_entries(self, entries: list[Entry]) -> None:
        self.table.set_rows(entries)

    def read(self) -> list[tuple[int, str, float]]:
        """Id, name and number of each line that is not empty."""
        found = []
        for entry in self.table.rows:
            if (points := read_number(entry.points)) is not None:
                found.append((entry.id, entry.name, points))
            elif entry.name.strip():
                raise Refusal(tr("“{name}” needs a number.", name=entry.name))
        return found

    def _add(self) -> None:
        self.set_entries([*self.table.rows, entry := Entry()])
        self.table.select(id(entry))
        self.table.edit(self.table.currentIndex())

    def _remove(self) -> None:
        gone = self.table.selected_keys()
        self.set_entries([entry for entry in self.table.rows if id(entry) not in gone])


def _type(field: str, entry: Entry, text: str) -> None:
    setattr(entry, field, text)
