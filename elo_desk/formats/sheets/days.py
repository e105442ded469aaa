"""When each row's game was played."""

import re
from datetime import date
from functools import cache
from itertools import compress, count, pairwise
from operator import is_not, itemgetter

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.parsing import dates
from elo_desk.base.parsing.dates import Moment
from elo_desk.base.parsing.text import Unreadable, fold, is_most, most, quoted
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import is_blank
from elo_desk.formats.sheets.columns import Cells, Columns

_PARTS = ("year", "month", "day")
_DITTOS = ('"', "''", "”", "〃", "同上", "同", "ditto")
_HALF_A_YEAR = 6
SIX_DIGITS = re.compile(r"(\d\d)(\d\d)(\d\d)")


class Days:
    """Reads each row's date. Where the user must say more, the refusal names the choice."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._choices = choices = columns.choices
        self._year = choices.year or (choices.day and choices.day.year)
        own = _date_cells(columns)
        self._cells = _filled_down(own, columns)
        self._from_above = set(compress(count(), map(is_not, own, self._cells)))
        known = [cell for cell in dict.fromkeys(own) if not _is_unknown(cell)]
        if not known and not choices.day and columns.rows:
            raise Refusal(tr("The games have no dates."), "day")
        sample = known[:: len(known) // 50 + 1]
        yearless = [cell for cell in sample if dates.lacks_year(cell, choices.today)]
        self.yearless, self.undated = is_most(len(yearless), len(sample)), False
        if self.yearless and not self._year:
            message = tr("Dates such as “{text}” lack their year.", text=quoted(yearless[0]))
            raise Refusal(message, "year")
        any_year = dates.LEAP_YEAR if self.yearless else None
        self._order = choices.date_order or dates.settle_order(known, choices.today, any_year)
        self._years = self._count_years() if self.yearless else []
        self._time = columns.once(["time"], lambda cells: dates.read_time(cells["time"]))
        self._has_times, self._moment = "time" in columns, cache(self._read)
        self.seconds: dict[int, int] = {}  # the time of day, of the rows that give one
        self._taken_from_above = self._partial = 0

    def day(self, position: int, index: int, row: Row) -> date:
        """Return the row's day. `position` counts the table's rows, and `index` the sheet's."""
        cell = self._cells[position]
        day, seconds, partial = (
            self._moment(cell, self._years[position]) if self._years else self._moment(cell)
        )
        if seconds or (self._has_times and (seconds := self._time(row))):
            self.seconds[index] = seconds
        if partial:
            self._partial += 1
        if position in self._from_above:
            self._taken_from_above += 1
        return day

    def of_all(self, part: slice) -> list[date]:
        """Return the days of many rows. A bad date raises before the notes count any row."""
        cells, columns = self._cells[part], self._columns
        moments = list(map(self._moment, cells, *filter(None, [self._years[part]])))
        if self._from_above or self._has_times or any(any(own[1:]) for own in set(moments)):
            positions = range(part.start, part.start + len(cells))
            return list(map(self.day, positions, columns.indexes[part], columns.rows[part]))
        return list(map(itemgetter(0), moments))

    def notes(self) -> list[str]:
        above = trn(
            "{n} row has no date and takes the one above it.",
            "{n} rows have no date and take the one above them.",
            self._taken_from_above,
        )
        partial = trn(
            "{n} date has an unknown month or day, which is taken as the first.",
            "{n} dates have an unknown month or day, which is taken as the first.",
            self._partial,
        )
        return list(compress((above, partial), (self._taken_from_above, self._partial)))

    def _read(self, cell: str, year: int | None = None) -> Moment:
        choices = self._choices
        if not _is_unknown(cell):
            moment = dates.read_moment(cell, self._order, choices.today, year or choices.year)
        elif choices.day:
            self.undated, moment = True, Moment(choices.day)
        else:
            self.undated = True
            raise Unreadable(tr("The date is missing."))
        if moment.day > choices.today and not self._columns.is_export:
            text = moment.day if year else quoted(cell) or moment.day
            raise Unreadable(tr("The date {text} is in the future.", text=text))
        return moment

    def _count_years(self) -> list[int]:
        """Return each row's year, for dates without one that may run on into January."""

        today, backwards = self._choices.today, self._choices.newest_first
        read = cache(lambda cell: dates.day_or_none(cell, self._order, today, dates.LEAP_YEAR))
        days = list(map(read, self._cells))
        steps = [(b - a).days % 366 < 183 for a, b in pairwise(filter(None, days)) if a != b]
        if backwards is None:
            backwards = len(steps) > 1 and most(not forwards for forwards in steps)
        step = -1 if backwards else 1
        year, last, years = self._year or 0, 0, []
        for day in days[::step]:
            if day:
                months_back = last - day.month if last else 0
                if months_back >= _HALF_A_YEAR:
                    year += 1
                elif months_back <= -10 and year != self._year:  # a late slip from December
                    year -= 1
                last = day.month
            years.append(year)
        return years[::step]


def _date_cells(columns: Columns) -> list[str]:
    def joined(cells: Cells) -> str:
        year, month, day = (cells[part].strip() for part in _PARTS)
        return day and f"{year and year + '年'}{dates.month_number(month) or month}月{day}日"

    if "date" in columns:
        cells = list(map(columns.cell("date"), columns.rows))
        return list(map(parted, cells)) if any(map(SIX_DIGITS.fullmatch, cells[:99])) else cells
    if "month" in columns and "day" in columns:
        return list(map(columns.once(_PARTS, joined), columns.rows))
    return list(map(date_heading, columns.rows))


def parted(cell: str) -> str:
    """Turn 250930 into 25-09-30, whose order is then settled like any other's."""
    return "-".join(found.groups()) if (found := SIX_DIGITS.fullmatch(cell)) else cell


def date_heading(row: Row) -> str:
    """Return the date if it stands alone on the line, above its games, or else ""."""
    filled = [cell for cell in row if cell]
    return filled[0] if len(filled) == 1 and dates.is_date(filled[0]) else ""


def _filled_down(cells: list[str], columns: Columns) -> list[str]:
    """Replace blanks and dittos with the date above, passing over lines such as "Round 2"."""
    dittos = {cell for cell in set(cells) if _is_ditto(cell)}
    if not dittos:
        return cells
    filled, above = [], ""
    for cell, row in zip(cells, columns.rows, strict=True):
        if cell not in dittos and (dates.could_be_date(cell) or sum(map(bool, row)) > 2):
            above = cell
        filled.append(above or cell if cell in dittos else cell)
    return filled


def _is_ditto(cell: str) -> bool:
    return not cell[:1].isdigit() and (not cell.strip() or fold(cell) in _DITTOS)


def _is_unknown(cell: str) -> bool:
    """Tell whether the cell gives no date. PGN writes question marks for that."""
    return not cell[:1].isdigit() and (_is_ditto(cell) or cell[:4] == "????" or is_blank(cell))
