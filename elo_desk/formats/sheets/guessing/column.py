"""What one column holds."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property

from elo_desk.base.names import name_key
from elo_desk.base.parsing import dates
from elo_desk.base.parsing.scores import as_score
from elo_desk.base.parsing.text import Unreadable, fold
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import YES_NO, is_blank
from elo_desk.formats.sheets.many_sides import read_place
from elo_desk.formats.sheets.points import Points
from elo_desk.formats.sheets.results import (
    WORDS,
    initials_in,
    is_forfeit,
    is_unplayed,
    without_giving_up,
)
from elo_desk.formats.sheets.teams import PLAIN
from elo_desk.formats.sheets.titles import title_of

_COMMONEST = 60
_CLOCK = re.compile(r"([01]?\d|2[0-3])[:h]([0-5]\d)(:\d\d(\.\d+)?)? ?([ap]\.?m\.?)?")
_DAY_AND_MONTH = re.compile(r"[0-3]?\d(/[0-3]?\d|\.[01]?\d\.)")
_POINTS = Points()
FIGURES = {"place", "score", "points", "result", "total", "player", "game"}  # nouns of headers


class Holds(Enum):
    NOTHING = auto()
    DATES = auto()
    TIMES = auto()
    NUMBERS = auto()
    RESULTS = auto()  # such as 1-0, 11-7 or W
    TEXT = auto()


class Column:
    def __init__(self, at: int, header: str, cells: list[str], rows: Sequence[Row]) -> None:
        """`cells` are a sample of `rows`."""
        self.at, self.header, self.title = at, header, title_of(header)
        self.cells, self._rows = cells, rows
        self.counts = Counter(self.cells)
        for blank in list(filter(is_blank, self.counts)):
            del self.counts[blank]
        self.filled = self.counts.total()

    def share(self, fits: Callable[[str], object]) -> float:
        """Of the filled cells."""
        common = self.counts.most_common(_COMMONEST)
        return sum(n for text, n in common if fits(text)) / max(sum(n for _, n in common), 1)

    @cached_property
    def holds(self) -> Holds:
        if not self.filled:
            return Holds.NOTHING
        # A slip in a column of scores must become a bad row, and not hide the column.
        is_titled = self.title.marks and self.title.nouns & {"score", "points", "set"}
        numbers = self.share(lambda text: _number(text) is not None)
        if numbers and numbers + self.share(is_unplayed) > (0.4 if is_titled else 0.8):
            return Holds.NUMBERS
        yearless = self.share(_DAY_AND_MONTH.fullmatch) == 1 and set(self.counts) != {"1/2"}
        if yearless or self.share(dates.is_date) > 0.6:
            return Holds.DATES
        clocks = [_CLOCK.fullmatch(fold(text)) for text in self.counts]
        if all(clocks) and ("time" in self.title.nouns or any(map(_is_no_score, clocks))):
            return Holds.TIMES
        initials = initials_in(self.counts)
        results = self.share(lambda text: fold(text) in initials or _is_result(text))
        return Holds.RESULTS if results > (0.4 if self.title.says("score") else 0.7) else Holds.TEXT

    @cached_property
    def numbers(self) -> list[float | None]:
        read = {text: _number(text) for text in self.counts}
        return list(map(read.get, self.cells))

    @cached_property
    def values(self) -> set[float]:
        return {number for number in self.numbers if number is not None}

    @cached_property
    def median(self) -> float:
        known = sorted(abs(number) for number in self.numbers if number is not None)
        return known[len(known) // 2] if known else 0

    @cached_property
    def keys(self) -> list[frozenset[str]]:
        """For each row, the names that it may hold."""
        read = {text: frozenset(map(name_key, PLAIN(text))) for text in self.counts}
        return [read.get(cell, frozenset()) for cell in self.cells]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset().union(*self.keys)

    @cached_property
    def everything(self) -> set[str]:
        """Not only the sample's cells, for a mark may be rare."""
        return {row[self.at].strip() for row in self._rows if self.at < len(row)}

    @cached_property
    def is_yes_or_no(self) -> bool:
        texts = [fold(text) for text in self.counts]
        return bool(texts) and all(text in YES_NO for text in texts)

    @cached_property
    def counts_up(self) -> bool:
        """As a row's number, a round or a running total does."""
        known = [number for number in self.numbers if number is not None]
        return len(set(known)) > 2 and sorted(known) in (known, known[::-1])

    @cached_property
    def holds_figures(self) -> bool:
        """Scores or places, or nothing yet."""
        return self.holds in (Holds.NUMBERS, Holds.NOTHING) or self.share(_is_place) >= 0.5

    @property
    def is_signed(self) -> bool:
        return min(self.values, default=0) < 0 < max(self.values)

    @property
    def is_unique(self) -> bool:
        return len(self.counts) == self.filled


def are_rankings(games: Sequence[Sequence[float]]) -> bool:
    """Whether nearly all run 1, 2, 3, but for ties."""
    fitting = (all(1 <= p <= n for n, p in enumerate(sorted(game), 1)) for game in games)
    return sum(fitting) > 0.9 * len(games)


def _is_place(text: str) -> bool:
    with suppress(Unreadable):
        return read_place(text) is not None
    return False


def _number(text: str) -> float | None:
    with suppress(Unreadable):
        return _POINTS.read(text.removesuffix("*"))
    return None


def _is_no_score(clock: re.Match[str] | None) -> bool:
    return bool(clock and (clock[3] or clock[5] or clock[2] in ("00", "05") or clock[2] >= "30"))


def _is_result(text: str) -> bool:
    folded = without_giving_up(text)
    plain = folded.replace(" ", "")
    is_mark = plain in WORDS or plain in ("0", "1", "0.5", "1/2", "*", "1x-0f", "0f-1x")
    return bool(is_mark or is_forfeit(text) or as_score(folded))
