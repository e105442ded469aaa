"""Where a sheet's table starts, and whether it has a header."""

from collections import Counter
from functools import cache
from itertools import zip_longest
from statistics import median_high

from elo_desk.base.names import name_key
from elo_desk.base.parsing.dates import is_date
from elo_desk.base.parsing.text import fold, is_most, most
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets.days import date_heading
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.proposals.sample import SAMPLED_ROWS
from elo_desk.formats.sheets.results import WORDS
from elo_desk.formats.sheets.teams import two_sides_of

Table = tuple[Row, int]  # its header, which may be empty, and its first row


def possible_tables(sheet: Sheet) -> list[Table]:
    """Return the table; or two, the headless one first, if a line may be a game or a header."""
    rows = sheet.rows[:SAMPLED_ROWS]
    body = _Body(rows)
    wide = [at for at, row in enumerate(rows) if is_most(_filled(row), body.usual_width)] or [0]
    start = _first_game(rows, wide, body)
    if headers := [at for at in reversed(range(start)) if body.is_known_header(rows[at])]:
        return [_under_header(rows, max(headers, key=lambda at: _filled(rows[at])))]
    if not (above := [at for at in wide if at < start]):
        while start and (body.recurs(rows[start - 1]) > 1 or date_heading(rows[start - 1])):
            start -= 1
        return [((), start)]
    at = above[-1] if start < len(rows) and any(body.of_figures) else above[0]
    return (
        [_under_header(rows, at)]
        if body.is_sure_header(rows[at])
        else [((), at), _under_header(rows, at)]
    )


def _first_game(rows: list[Row], wide: list[int], body: "_Body") -> int:
    """Return the index of the first of the `wide` rows that looks like a game."""
    games = (at for at in wide if body.is_data(rows[at]) and not body.is_known_header(rows[at]))
    start = next(games, len(rows))
    # Lines of figures above a fuller header, such as the date of an export, are no games.
    for at in range(start + 1, len(rows)):
        if _filled(rows[at]) > _filled(rows[start]):
            return at + 1 if body.is_known_header(rows[at]) else start
    return start


def _under_header(rows: list[Row], at: int) -> Table:
    """Return the table under row `at`. A line above may span columns, as "Red" does two."""
    header, upper = rows[at], rows[at - 1] if at else ()
    repeats = len(set(filter(None, header))) < _filled(header)
    if not repeats or _filled(upper) < 2 or any(map(is_date, upper)):
        return header, at + 1
    spanning, joined = "", []
    for above, own in zip_longest(upper, header, fillvalue=""):
        spanning = above or (spanning if header.count(own) > 1 else "")
        joined.append(f"{spanning} {own}".strip())
    return tuple(joined), at + 1


class _Body:
    """What a sheet's rows are mostly like."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows, self._is_figure, self._key = rows, cache(_is_figure), cache(name_key)
        self.usual_width = median_high([count for count in map(_filled, rows) if count > 1] or [1])
        columns = (list(filter(str.strip, cells)) for cells in zip_longest(*rows, fillvalue=""))
        self.of_figures = [
            bool(own) and not most(not self._is_figure(c) for c in own) for own in columns
        ]
        distinct = {frozenset(map(self._key, row)) for row in rows}
        self._uses = Counter(key for keys in distinct for key in keys)

    def recurs(self, row: Row) -> int:
        """Count the row's words that come again in other rows, as names do."""
        return sum(self._uses[self._key(cell)] > 1 for cell in self._texts(row))

    def is_data(self, row: Row) -> bool:
        fits, recurs = self._has_figures(row), self.recurs(row)
        return (
            any(is_date(c) or two_sides_of(c)[1] for c in row)
            or recurs > (1 if fits else 0)
            or most([*fits, *[True] * recurs])
        )

    def is_known_header(self, row: Row) -> bool:
        """Tell whether the row is a header in known words. P1 and Black may be players, too."""
        headers = {cell: words_of(cell) for cell in self._texts(row)}
        known = {c: t for c, t in headers.items() if len(t.unknown) <= (1 if t.nouns else 0)}
        if not any(words.nouns or words.outcome or cell[2:] for cell, words in known.items()):
            return False
        fits = self._has_figures(row)
        if len(known) < 2 or any(map(is_date, row)):
            return False
        if most(fits) and not any(words.says("player") for words in known.values()):
            return False
        return most(self._uses[self._key(c)] == 1 for c in known) or (bool(fits) and not any(fits))

    def is_sure_header(self, row: Row) -> bool:
        """Tell whether a row of unknown words is surely a header, and not a game of guests."""
        below = Counter(cell for other in self._rows if other != row for cell in self._texts(other))
        capitals = {cell[0].isupper() for cell in below}
        differs = all({not cell[0].isupper()} == capitals for cell in self._texts(row))
        return bool(self._has_figures(row)) or differs

    def _texts(self, row: Row) -> list[str]:
        return [cell for cell in row if cell.strip() and not self._is_figure(cell)]

    def _has_figures(self, row: Row) -> list[bool]:
        """Tell, for each filled cell in a column of figures, whether it holds a figure."""
        cells = zip(row, self.of_figures, strict=False)
        return [self._is_figure(cell) for cell, of_figures in cells if of_figures and cell.strip()]


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_figure(cell: str) -> bool:
    """Tell whether it is a number, a date or a result."""
    text = fold(cell)
    is_mark = text in WORDS and (len(text) == 1 or not words_of(text).marks)
    return most(c.isdigit() for c in text if c.isalnum()) or is_mark or is_date(cell)
