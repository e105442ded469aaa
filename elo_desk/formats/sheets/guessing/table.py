"""Where a sheet's table starts, and whether it has a header."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from statistics import median_high
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.dates import is_date
from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets.days import date_heading
from elo_desk.formats.sheets.guessing.guess import Asker
from elo_desk.formats.sheets.results import WORDS
from elo_desk.formats.sheets.titles import title_of

SEARCHED_ROWS = 50
_SAMPLED_CELLS = 2000


class Table(NamedTuple):
    header: Row  # empty if there is none
    first_row: int


def find_table(sheet: Sheet, asker: Asker, has_header: bool | None) -> Table:
    rows = sheet.rows[: max(_SAMPLED_CELLS // len(sheet.rows[-1]), SEARCHED_ROWS + 10)]
    body, top = _Body(rows), range(min(len(rows), SEARCHED_ROWS))
    titled = [at for at in top if body.is_titled(rows[at])]
    wide = [at for at in top if _filled(rows[at]) >= body.least_filled] or [0]
    games = [at for at in wide if at not in titled and body.is_data(rows[at])]
    start = games[0] if games else len(rows)
    if above := [at for at in titled if at < start]:
        near = above[::-1] if above[-1] - above[0] < 3 else above[:1]
        return _headed(rows, max(near, key=lambda at: _filled(rows[at])))
    # A line or two of figures above a fuller header, such as the date of an export, are no games.
    if titled and titled[0] - start < 3 and _filled(rows[titled[0]]) > _filled(rows[start]):
        return _headed(rows, titled[0])
    if not (above := [at for at in wide if at < start]):
        while start and (body.recurs(rows[start - 1]) > 1 or date_heading(rows[start - 1])):
            start -= 1
        return Table((), start)
    at = above[-1] if games and any(body.figures) else above[0]
    if has_header is None and not body.is_surely_header(rows[at]):
        answers = [(tr("Yes"), False), (tr("No, a header"), True)]
        has_header = asker.ask(tr("Is this line a game?"), at, answers, about_header=True)
    return Table((), at) if has_header is False else _headed(rows, at)


def _headed(rows: list[Row], at: int) -> Table:
    """A line above may head several columns, as "Red" does "Player" and "Goals"."""
    header, upper = rows[at], rows[at - 1] if at else ()
    repeats = len(set(filter(None, header))) < _filled(header)
    if repeats and _filled(upper) > 1 and not any(map(is_date, upper)):
        spanning, joined = "", []
        for above, own in zip_longest(upper, header, fillvalue=""):
            spanning = above or (spanning if header.count(own) > 1 else "")
            joined.append(f"{spanning} {own}".strip())
        header = tuple(joined)
    return Table(header, at + 1)


class _Body:
    """What a sheet's rows are mostly like."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows, self._is_figure, self._key = rows, cache(_is_figure), cache(name_key)
        usual = median_high([count for count in map(_filled, rows) if count > 1] or [1])
        self.least_filled = max(min(usual, 2), round(0.6 * usual))
        columns = (list(filter(str.strip, cells)) for cells in zip_longest(*rows, fillvalue=""))
        self.figures = [2 * sum(map(self._is_figure, own)) >= len(own) > 0 for own in columns]
        distinct = {tuple(map(self._key, row)) for row in rows}
        self._uses = Counter(key for keys in distinct for key in set(keys))

    def recurs(self, row: Row) -> int:
        """How many of its words come again in other rows, as names do."""
        return sum(self._uses[self._key(cell)] > 1 for cell in self._words(row))

    def is_data(self, row: Row) -> bool:
        fits, recurs = self._has_figures(row), self.recurs(row)
        if not fits:
            return recurs > 0 or any(map(is_date, row))
        return recurs > 1 or any(map(is_date, row)) or 2 * sum(fits) + recurs > len(fits)

    def is_titled(self, row: Row) -> bool:
        """Whether it is a header in known words. P1 and Black may be players, too."""
        titles = {cell: title_of(cell) for cell in self._words(row)}
        known = {c: t for c, t in titles.items() if len(t.unknown) <= bool(t.nouns)}
        telling = any(title.nouns or len(cell) > 3 for cell, title in known.items())
        if len(known) < max(_filled(row) / 3, 2) or not telling or any(map(is_date, row)):
            return False
        fits = self._has_figures(row)
        if fits and all(fits) and not any(title.says("player") for title in known.values()):
            return False
        return sum(self._uses[self._key(c)] == 1 for c in known) > 1 or (
            bool(fits) and not any(fits)
        )

    def is_surely_header(self, row: Row) -> bool:
        """Two names that never come again could be a game between guests."""
        if self._has_figures(row):
            return True
        below = Counter(cell for other in self._rows if other != row for cell in self._words(other))
        capitals = {cell[0].isupper() for cell in below}
        if len(capitals) == 1 and all({cell[0].isupper()} != capitals for cell in self._words(row)):
            return True
        return below.total() > 10 and min(below.values()) > 1

    def _words(self, row: Row) -> list[str]:
        return [cell for cell in row if cell.strip() and not self._is_figure(cell)]

    def _has_figures(self, row: Row) -> list[bool]:
        """For each of its cells in a column of figures."""
        cells = zip(row, self.figures, strict=False)
        return [self._is_figure(cell) for cell, of_figures in cells if of_figures and cell.strip()]


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_figure(cell: str) -> bool:
    """A number, a date or a result."""
    text = fold(cell)
    digits = sum(map(str.isdigit, text))
    is_mark = text in WORDS and (len(text) == 1 or not title_of(text).marks)
    return digits > sum(map(str.isalpha, text)) or digits > 4 or is_mark or is_date(cell)
