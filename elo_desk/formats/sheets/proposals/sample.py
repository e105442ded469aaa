"""The top of a table, column by column: what each holds, and what its header says."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from itertools import chain, pairwise

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing import dates
from elo_desk.base.parsing.scores import as_score
from elo_desk.base.parsing.text import Unreadable, fold, is_most, most, quoted
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets import results
from elo_desk.formats.sheets.cells import YES_NO, is_blank, with_whole_sets
from elo_desk.formats.sheets.header_vocabulary import LOWEST_MAY_WIN
from elo_desk.formats.sheets.labels import words_of_column
from elo_desk.formats.sheets.many_sides import read_place
from elo_desk.formats.sheets.points import Points
from elo_desk.formats.sheets.roles import IGNORED, Layout
from elo_desk.formats.sheets.teams import PLAIN

SAMPLED_ROWS = 100  # it bounds the time that choosing takes
_CLOCK = re.compile(r"([01]?\d|2[0-3])[:h]([0-5]\d)(:\d\d(\.\d+)?)? ?([ap]\.?m\.?)?")
_DAY_AND_MONTH = re.compile(r"[0-3]?\d(/[0-3]?\d|\.[01]?\d\.)")
_POINTS = Points()


class Holds(Enum):
    NOTHING = auto()
    DATES = auto()
    TIMES = auto()
    NUMBERS = auto()
    RESULTS = auto()  # such as 1-0, 11-7 or W
    TEXT = auto()


class Column:
    """One column of the sample. `cells` are the sample's, and `rows` the whole table's."""

    def __init__(self, at: int, header: str, cells: list[str], rows: Sequence[Row] = ()) -> None:
        self.at, self.header, self.words = at, header, words_of_column(header)
        self.nouns, self.marks = self.words.nouns, self.words.marks
        self.outcome = self.words.outcome
        self.says, self.cells, self._rows = self.words.says, cells, rows
        self.label = quoted(header) or tr("Column {number}", number=at + 1)
        self.counts = Counter({text: n for text, n in Counter(cells).items() if not is_blank(text)})
        self.filled = self.counts.total()
        self.numbers = list(map({text: _number(text) for text in self.counts}.get, cells))
        self.values = {number for number in self.numbers if number is not None}
        self.is_unique = len(self.counts) == self.filled
        self.is_yes_or_no = bool(self.counts) and all(fold(text) in YES_NO for text in self.counts)
        self.holds = self._holds()
        self.is_text, self.is_numbers = self.holds is Holds.TEXT, self.holds is Holds.NUMBERS
        self.is_results = self.holds is Holds.RESULTS

    def mostly(self, fits: Callable[[str], object]) -> bool:
        """Tell whether more than half of the filled cells fit."""
        lead = 0
        for text, count in self.counts.most_common():
            lead += count if fits(text) else -count
            if is_most(abs(lead), self.filled):
                break
        return lead > 0

    def _holds(self) -> Holds:
        if not self.filled:
            return Holds.NOTHING
        # Under a score's header, slips must become bad rows and not hide the column.
        is_scored = self.marks and self.nouns & {"score", "points", "set"}
        numeric = self.mostly(lambda text: _number(text) is not None or results.is_unplayed(text))
        if (numeric or is_scored) and self.values and not self.mostly(as_score):
            return Holds.NUMBERS
        yearless = all(map(_DAY_AND_MONTH.fullmatch, self.counts)) and set(self.counts) != {"1/2"}
        if yearless or self.mostly(dates.is_date):
            return Holds.DATES
        if self._holds_times():
            return Holds.TIMES
        initials = results.initials_in(self.counts)
        is_result = self.mostly(lambda text: fold(text) in initials or _is_result(text))
        return Holds.RESULTS if is_result else Holds.TEXT

    def _holds_times(self) -> bool:
        clocks = [found for text in self.counts if (found := _CLOCK.fullmatch(fold(text)))]
        is_no_score = (c[3] or c[5] or re.match(r"0|[345]", c[2]) for c in clocks)
        return len(clocks) == len(self.counts) and ("time" in self.nouns or any(is_no_score))

    @cached_property
    def keys(self) -> list[frozenset[str]]:
        """The keys of the names that each row's cell may hold."""
        read = {text: frozenset(map(name_key, PLAIN(text))) for text in self.counts}
        return [read.get(cell, frozenset()) for cell in self.cells]

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset().union(*self.keys)

    @cached_property
    def every_text(self) -> set[str]:
        """The texts of the whole table and not only of the sample, since a mark may be rare."""
        found = {row[self.at] for row in self._rows if self.at < len(row)}
        return set(map(str.strip, found - {self.header or None}))

    @property
    def counts_up(self) -> bool:
        """Whether it runs one way, as a row's number or a running total does."""
        known = [number for number in self.numbers if number is not None]
        return len(self.values) > 2 and sorted(known) in (known, known[::-1])

    @cached_property
    def holds_figures(self) -> bool:
        """Whether it holds scores or places, or nothing yet."""
        has_slips = self.is_text and not self.mostly(lambda text: _number(text) is None)
        return self.holds in (Holds.NUMBERS, Holds.NOTHING) or has_slips or self.mostly(_is_place)

    @property
    def comes_in_runs(self) -> bool:
        """Whether most cells are like a neighbour, or blank, as a game's number is in its rows."""
        alike = [False, *(a == b or not b for a, b in pairwise(self.cells)), False]
        return most(above or below for above, below in pairwise(alike))

    def echoes(self, others: Iterable["Column"]) -> bool:
        """Tell whether it mostly repeats a name from its own row, as a winner's column does."""
        rows = zip(self.keys, *(other.keys for other in others), strict=True)
        return most(own <= frozenset().union(*rest) for own, *rest in rows if own)


class Sample:
    def __init__(self, sheet: Sheet, header: Row, first_row: int, set_points: int = 0) -> None:
        self._set_points = set_points
        self.sheet, self.header, self.first_row = sheet, header, first_row
        rows = sheet.rows[first_row:]
        top = [at for at, row in enumerate(rows[:SAMPLED_ROWS]) if row != header]
        headers = header or ("",) * max((len(rows[at]) for at in top), default=0)
        # A column that is empty at the top, such as a shoot-out's, adds its first filled row.
        blank = (n for n in range(len(headers)) if not any(_cell(rows[at], n) for at in top))
        later = (next((at for at, row in enumerate(rows) if _cell(row, n)), 0) for n in blank)
        self.indexes = [first_row + at for at in sorted({*top, *filter(None, later)})]
        self.rows = [sheet.rows[index] for index in self.indexes]
        self.columns = [
            Column(
                at, text, [with_whole_sets(_cell(row, at), set_points) for row in self.rows], rows
            )
            for at, text in enumerate(headers)
        ]

    @cached_property
    def lowest_may_win(self) -> bool:
        """Whether the file's name, a title or a cell speaks of golf, hearts or the like."""
        played = (
            column.counts
            for column in self.columns
            if column.is_text and not column.nouns & {"player", "team"}
        )
        above = chain(*self.sheet.rows[: self.first_row], *played)
        texts = (self.sheet.source, self.sheet.name, *above)
        return any(re.search(LOWEST_MAY_WIN, fold(text).replace("_", " ")) for text in texts)

    def layout(self, roles: dict[int, str]) -> Layout:
        width = max([len(self.columns), *(at + 1 for at in roles)])
        every = tuple(roles.get(at, IGNORED) for at in range(width))
        return Layout(False, every, self.header, self.first_row, set_points=self._set_points)

    def as_sheet(self) -> Sheet:
        return Sheet(rows=[*self.sheet.rows[: self.first_row], *self.rows])

    def first_with(self, column: Column, fits: Callable[[str], object]) -> int:
        """Return the sheet's index of the first row whose cell in that column fits."""
        texts = set(filter(fits, column.every_text))
        rows = enumerate(self.sheet.rows[self.first_row :], self.first_row)
        return next(index for index, row in rows if _cell(row, column.at) in texts)


def names_in(columns: Iterable[Column]) -> frozenset[str]:
    return frozenset().union(*(column.names for column in columns))


def _cell(row: Row, at: int) -> str:
    return row[at].strip() if at < len(row) else ""


def _is_place(text: str) -> bool:
    with suppress(Unreadable):
        return read_place(text) is not None
    return False


def _number(text: str) -> float | None:
    with suppress(Unreadable):
        return _POINTS.read(text.removesuffix("*"))
    return None


def _is_result(text: str) -> bool:
    folded = results.without_giving_up(text)
    plain = folded.replace(" ", "")
    is_mark = plain in results.WORDS or plain in ("0", "1", "0.5", "1/2", "*", "1x-0f", "0f-1x")
    return bool(is_mark or results.is_forfeit(text) or as_score(folded))
