"""A round robin's grid: a row and a column a player, and each game in two mirrored cells."""

import re
from datetime import date

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import is_blank
from elo_desk.formats.sheets.columns import Columns, is_total
from elo_desk.formats.sheets.details import read_details
from elo_desk.formats.sheets.entries import GameEntry, Problem, Skip
from elo_desk.formats.sheets.game_reader import GameReader, checked
from elo_desk.formats.sheets.people import People, Person
from elo_desk.formats.sheets.results import DOUBLE_FORFEIT, GameResult, ResultReader

_WITH_COLOUR = re.compile(r"[wb][wdl01=]")
_SEVERAL = re.compile(r"[○〇◯●△×□■ ]{2,}|(?:(?:1/2|0[.,]5|[01=wdl])(?:[,;]? |$)){2,}")
_ONE_OF_SEVERAL = re.compile(r"1/2|0[.,]5|[^\s,;]")


def read_cell(cell: str, results: ResultReader) -> list[GameResult]:
    """Return a cell's results. A double round robin has two, as "1 ½" or "○●"."""
    text = fold(cell.replace("½", " 1/2 "))
    text = text[1:] if _WITH_COLOUR.fullmatch(text) else text
    if is_blank(cell):
        return []
    texts = _ONE_OF_SEVERAL.findall(text) if _SEVERAL.fullmatch(text) else [text]
    return [result for each in texts if (result := results.result(each))]


class GridReader(GameReader):
    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        self._rows: list[tuple[int, date, Person, Row]] = []
        self._results = ResultReader(cells=columns.distinct("against"))

    def read_row(self, position: int, index: int, row: Row) -> Skip | None:
        person = self.people.person(self.columns.cell("player")(row))
        if not person or is_total(person.name):
            return Skip.TEXT
        self._rows.append((index, self.days.day(position, index, row), person, row))
        return None

    def read_rows(self) -> None:
        super().read_rows()
        self._drop_remarks()
        cells = [self._in_order_of_rows(row) for *_, row in self._rows]
        if self.reading.problems or not cells:
            return
        if len(cells[0]) < len(cells) or "".join(map("".join, (c[len(cells) :] for c in cells))):
            cause = tr("The grid needs a column for each player, and a row for each column.")
            self.reading.problems.append(Problem(self._rows[0][0], cause))
            return
        for one, (index, day, person, row) in enumerate(self._rows):
            for other, (_, _, opponent, _) in enumerate(self._rows[one + 1 :], one + 1):
                try:
                    details = read_details(self.columns.cells(row), False)
                    self.reading.entries += [
                        checked(GameEntry(index, day, ((person,), (opponent,)), each, details, ""))
                        for each in self._games(cells[one][other], cells[other][one])
                    ]
                except Unreadable as fault:
                    cause = tr("Against {name}: {cause}", name=opponent.name, cause=fault)
                    self.reading.problems.append(Problem(index, cause))

    def _drop_remarks(self) -> None:
        """Drop the rows below the square, unless some have results."""
        size = self.layout.roles.count("against")
        if not any(
            "".join(self.columns.cells(row).all("against")) for *_, row in self._rows[size:]
        ):
            del self._rows[size:]

    def _in_order_of_rows(self, row: Row) -> list[str]:
        cells = self.columns.cells(row).all("against")
        named = dict(zip(map(name_key, self.layout.headers_over("against")), cells, strict=False))
        keys = [person.key for _, _, person, _ in self._rows]
        return [named[key] for key in keys] if named.keys() == set(keys) else cells

    def _games(self, cell: str, mirror: str) -> list[GameResult]:
        if {fold(cell), fold(mirror)} == {"+", "-"}:
            cell, mirror = f"{cell}/{mirror}", ""
        own = read_cell(cell, self._results)
        mirrored = [each.flipped() for each in read_cell(mirror, self._results)]
        if fold(cell) == fold(mirror) == "■":
            return [DOUBLE_FORFEIT]
        if own and mirrored and sorted(own) != sorted(mirrored):
            message = tr(
                "“{text}” and the mirrored cell's “{mirror}” disagree.",
                text=quoted(cell),
                mirror=quoted(mirror),
            )
            raise Unreadable(message)
        return own or mirrored
