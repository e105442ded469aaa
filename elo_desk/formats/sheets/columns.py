"""A sheet's table, reached by role. Sheets repeat themselves, so each text is read once."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import Generic, TypeVar

from elo_desk.base import progress
from elo_desk.base.language import tr
from elo_desk.base.parsing.text import Unreadable
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets.cells import is_uuid, with_whole_sets, word
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.roles import IGNORED, Layout
from elo_desk.formats.sheets.teams import two_sides_of

T = TypeVar("T")

_TOTALS = {"total", "totals", "sum", "average", "mean", "count", "合計", "計", "平均"}


class Cells:
    """Some of a row's cells. A role that no column has reads as an empty cell."""

    def __init__(self, roles: Sequence[str], texts: Sequence[str]) -> None:
        self._texts: dict[str, list[str]] = {}
        for role, text in zip(roles, texts, strict=False):
            self._texts.setdefault(role, []).append(text)

    def __getitem__(self, role: str) -> str:
        return self._texts[role][0] if role in self._texts else ""

    def all(self, role: str) -> list[str]:
        return self._texts.get(role, [])


class Columns:
    def __init__(self, sheet: Sheet, layout: Layout, choices: Choices) -> None:
        self.layout, self.choices = layout, choices
        self._roles = list(layout.roles)
        self._at: defaultdict[str, list[int]] = defaultdict(list)
        for column, role in enumerate(layout.roles):
            if role != IGNORED:
                self._at[role].append(column)
        rows, first, header = sheet.rows.copy(), layout.first_row, tuple(layout.header)
        for index, row in choices.edits.items():
            rows[index] = tuple(row)
        self.indexes: Sequence[int] = range(first, len(rows))
        self.rows = rows[first:]
        if header in self.rows:  # repeated further down
            self.indexes = [index for index in self.indexes if rows[index] != header]
            self.rows = [rows[index] for index in self.indexes]
        self.faults = {i: why for i, why in sheet.faults.items() if i not in choices.edits}
        if set(map(len, self.rows)) - {len(layout.roles)}:
            self._even_out(len(layout.roles), max(map(max, self._at.values())) + 1)
        for role in filter(self.__contains__, ("sides", "winner_loser")):
            self._part_sides(role, *layout.side_roles)
        if layout.set_points and not self.is_export:
            self._write_out_sets(layout.set_points)

    def _write_out_sets(self, set_points: int) -> None:
        roles = ("result", "result_b", "sets", "against", "score")
        whole = {cell: with_whole_sets(cell, set_points) for cell in self.distinct(*roles)}
        if any(cell != text for cell, text in whole.items()):
            own = {at for role in roles for at in self._at.get(role, ())}
            self.rows = [
                tuple(whole[cell] if at in own else cell for at, cell in enumerate(row))
                for row in self.rows
            ]

    def _part_sides(self, role: str, a: str, b: str) -> None:
        """Part cells such as "Ann - Bob" into two more columns, with the roles `a` and `b`."""
        width, cell, sides = len(self._roles), self.cell(role), cache(two_sides_of)
        self.rows = [(row + ("",) * width)[:width] + sides(cell(row)) for row in self.rows]
        self._roles += [a, b]
        self._at[a], self._at[b] = [width], [width + 1]

    def _even_out(self, width: int, used: int) -> None:
        for at, row in enumerate(self.rows):
            if len(row) < used:
                self.rows[at] = row + ("",) * (used - len(row))
            elif "".join(row[width:]).strip():
                # An unquoted comma, as in 0,5 or a name, pushes cells into the wrong columns.
                cause = tr("The row has more cells than the table has columns.")
                self.faults.setdefault(self.indexes[at], cause)

    def __contains__(self, role: str) -> bool:
        return bool(self._at.get(role))

    def __iter__(self) -> Iterator[tuple[int, Row]]:
        """Yield each row with its index in the sheet."""
        for part in progress.in_parts(len(self.rows)):
            yield from zip(self.indexes[part], self.rows[part], strict=True)

    @property
    def is_export(self) -> bool:
        """Whether the app itself wrote the sheet."""
        return any(is_uuid(self.cell("id")(row)) for row in self.rows[:1])

    def check(self, index: int) -> None:
        if index in self.faults:
            raise Unreadable(self.faults[index])

    def cell(self, role: str) -> Callable[[Row], str]:
        return itemgetter(self._at[role][0]) if role in self else lambda row: ""

    def cells(self, row: Row) -> Cells:
        return Cells(self._roles, row)

    def distinct(self, *roles: str) -> list[str]:
        found: dict[str, None] = {}
        for role in roles:
            for column in self._at.get(role, ()):
                found |= dict.fromkeys(map(itemgetter(column), self.rows))
        return list(found)

    def once(self, roles: Sequence[str], read: Callable[[Cells], T]) -> "Once[T]":
        columns = sorted({column for role in roles for column in self._at.get(role, ())})
        return Once(columns, [self._roles[column] for column in columns], read)


class Once(Generic[T]):
    """A function of a row that reads some of its cells, and only if their texts are new."""

    def __init__(self, columns: list[int], roles: list[str], read: Callable[[Cells], T]) -> None:
        self._pick = itemgetter(*columns) if columns else itemgetter(slice(0))
        self._read = cache(lambda own: read(Cells(roles, [own] if isinstance(own, str) else own)))

    def __call__(self, row: Row) -> T:
        return self._read(self._pick(row))

    def of_all(self, rows: Sequence[Row]) -> list[T]:
        return list(map(self._read, map(self._pick, rows)))


def is_total(cell: str) -> bool:
    return word(cell) in _TOTALS
