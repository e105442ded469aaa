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
_SAMPLED_ROWS = 300


class Table(NamedTuple):
    header: Row  # empty if there is none
    first_row: int


def find_table(sheet: Sheet, asker: Asker, has_header: bool | None) -> Table:
    rows = sheet.rows[:_SAMPLED_ROWS]
    body = _Body(rows)
    wide = [at for at, row in enumerate(rows[:SEARCHED_ROWS]) if _filled(row) >= body.least_filled]
    wide = wide or [0]
    data = next((at for at in wide if body.is_data(rows[at]) and not body.is_titled(at)), None)
    titled = [at for at in range(min(len(rows), SEARCHED_ROWS)) if body.is_titled(at)]
    # A few figures above the table, such as the date of an export, do not start it.
    if titled and (data is None or sum(data <= at < titled[0] for at in wide) < 3):
        above = [at for at in titled if data is None or at < data] or titled[:1]
        if data is not None and (
            data > titled[0] or _filled(rows[titled[0]]) > _filled(rows[data])
        ):
            return _headed(rows, above[-1] if above[-1] - above[0] < 3 else above[0])
        if data is None:
            return _headed(rows, above[0])
    above = [at for at in wide if data is None or at < data]
    if not above:
        first = wide[0]
        return Table((), first - bool(first and date_heading(rows[first - 1])))
    at = above[-1] if data is not None and body.has_figures else above[0]
    if has_header is None and not body.is_surely_header(rows[at]):
        text = tr("Is this line a game?")
        has_header = asker.ask(text, at, [(tr("Yes"), False), (tr("No, a header"), True)], True)
    return Table((), at) if has_header is False else _headed(rows, at)


def _headed(rows: list[Row], at: int) -> Table:
    """A line above may head several columns, as "Team A" does "Player" and "Score"."""
    header = rows[at]
    upper = rows[at - 1] if at else ()
    if (
        _filled(upper) > 1
        and len(set(filter(None, header))) < _filled(header)
        and not any(map(is_date, upper))
    ):
        spanning, joined = "", []
        for above, own in zip_longest(upper, header, fillvalue=""):
            spanning = above or (spanning if header.count(own) > 1 else "")
            joined.append(f"{spanning} {own}".strip())
        header = tuple(joined)
    return Table(header, at + 1)


class _Body:
    def __init__(self, rows: list[Row]) -> None:
        self._rows, self._is_figure = rows, cache(_is_figure)
        usual = median_high([count for count in map(_filled, rows) if count > 1] or [1])
        self.least_filled = max(min(usual, 2), round(0.6 * usual))
        self._figures = [
            2 * sum(map(self._is_figure, filled)) >= len(filled) > 0
            for column in zip_longest(*rows, fillvalue="")
            for filled in [[cell for cell in column if cell.strip()]]
        ]
        self.has_figures = any(self._figures)
        self._uses = Counter(key for row in set(rows) for key in set(map(cache(name_key), row)))

    def is_data(self, row: Row) -> bool:
        """Whether it has figures where the other rows do, or else names that come again."""
        own = [
            self._is_figure(c)
            for c, is_ in zip(row, self._figures, strict=False)
            if is_ and c.strip()
        ]
        recurs = any(
            self._uses[name_key(c)] > 1 for c in row if c.strip() and not self._is_figure(c)
        )
        if own:
            return any(map(is_date, row)) or 2 * sum(own) + recurs > len(own)
        return recurs

    def is_titled(self, at: int) -> bool:
        """Whether it is a header in known words. P1 and Black may be players, too."""
        row = self._rows[at]
        titles = {
            cell: title_of(cell) for cell in row if cell.strip() and not self._is_figure(cell)
        }
        known = [
            cell
            for cell, title in titles.items()
            if (title.nouns and len(title.unknown) < 2) or not title.unknown
        ]
        once = [cell for cell in known if self._uses[name_key(cell)] == 1]
        nouns = any(titles[cell].nouns or len(cell) > 3 for cell in known)
        if any(map(is_date, row)) or not nouns or len(known) < 2:
            return False
        own = [
            self._is_figure(c)
            for c, is_ in zip(row, self._figures, strict=False)
            if is_ and c.strip()
        ]
        if own and all(own) and not any(titles[cell].says("player") for cell in known):
            return False
        return 3 * len(known) >= _filled(row) and (len(once) > 1 or (bool(own) and not any(own)))

    def is_surely_header(self, row: Row) -> bool:
        """Two names that never come again could be a game between guests."""
        if any(is_ and cell.strip() for cell, is_ in zip(row, self._figures, strict=False)):
            return True
        others = [cell for other in self._rows if other != row for cell in other if cell.strip()]
        capitals = {cell[0].isupper() for cell in others}
        differs = len(capitals) == 1 and all({c[0].isupper()} != capitals for c in row if c.strip())
        return differs or (
            len(others) > 10
            and all(self._uses[name_key(c)] > 1 or others.count(c) > 1 for c in others)
        )


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_figure(cell: str) -> bool:
    """A number, a date or a result."""
    text = fold(cell)
    digits = sum(map(str.isdigit, text))
    is_mark = text in WORDS and (len(text) == 1 or not title_of(text).marks)
    return digits > sum(map(str.isalpha, text)) or digits > 4 or is_mark or is_date(cell)
