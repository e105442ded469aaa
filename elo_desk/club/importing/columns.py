"""A sheet's table, reached by role. Sheets repeat themselves, so each text is read once."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeVar

from elo_desk.base import progress
from elo_desk.base.language import tr
from elo_desk.club.importing.cells import BadCell, word
from elo_desk.club.importing.choices import Choices
from elo_desk.club.importing.headers import IGNORED
from elo_desk.club.importing.layout import Layout
from elo_desk.formats.sheet import Sheet

T = TypeVar("T")
Row = list[str]

_TOTALS = {"total", "totals", "sum", "average", "mean", "count", "合計", "計", "平均"}


class Cells(dict[str, str]):
    """By role. A role that no column has reads as an empty cell."""

    def __missing__(self, role: str) -> str:
        return ""


class Columns:
    def __init__(self, sheet: Sheet, layout: Layout, choices: Choices) -> None:
        self._at = {role: column for column, role in enumerate(layout.roles) if role != IGNORED}
        self._first, self._width = layout.first_row, len(layout.roles)
        self._header = layout.header
        self._faults = {i: why for i, why in sheet.faults.items() if i not in choices.edits}
        rows = sheet.rows.copy()
        for index, row in choices.edits.items():
            rows[index] = row
        width = max(self._at.values()) + 1
        self._rows = [
            row if len(row) >= width else row + [""] * (width - len(row))
            for row in rows[self._first :]
        ]

    def __contains__(self, role: str) -> bool:
        return role in self._at

    def __iter__(self) -> Iterator[tuple[int, Row]]:
        """Each row with its index in the sheet. A header repeated further down is left out."""
        for index, row in enumerate(self._rows, self._first):
            if not index % progress.PART:
                progress.report(index, self._first + len(self._rows))
            if row != self._header:
                yield index, row

    def check(self, index: int, row: Row) -> None:
        if index in self._faults:
            raise BadCell(self._faults[index])
        # An unquoted comma, as in 0,5 or a name, pushes the later cells into the wrong columns.
        if len(row) > self._width and "".join(row[self._width :]).strip():
            raise BadCell(tr("The row has more cells than the table has columns."))

    def cell(self, role: str) -> Callable[[Row], str]:
        return itemgetter(self._at[role]) if role in self._at else lambda row: ""

    def cells(self, row: Row) -> Cells:
        return Cells({role: row[column] for role, column in self._at.items()})

    def distinct(self, role: str) -> list[str]:
        if role not in self._at:
            return []
        titles = self._header[self._at[role] : self._at[role] + 1]
        return [
            text for text in dict.fromkeys(map(self.cell(role), self._rows)) if [text] != titles
        ]

    def once(self, roles: Sequence[str], read: Callable[[Cells], T]) -> Callable[[Row], T]:
        """A function of a row that calls `read` only for new texts in these roles."""
        present = [role for role in roles if role in self._at]
        if not present:
            constant = read(Cells())
            return lambda row: constant
        pick = itemgetter(*(self._at[role] for role in present))

        @cache
        def read_texts(texts: str | tuple[str, ...]) -> T:
            return read(
                Cells(zip(present, [texts] if isinstance(texts, str) else texts, strict=True))
            )

        return lambda row: read_texts(pick(row))


def is_total(cell: str) -> bool:
    return word(cell) in _TOTALS
