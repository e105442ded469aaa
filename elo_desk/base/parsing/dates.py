"""Dates as people write them. The order of day and month is settled for a whole column."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr
from elo_desk.base.limits import EARLIEST_DAY
from elo_desk.base.parsing.text import Unreadable, fold, quoted, vocabulary

ORDERS = ("dmy", "mdy", "ymd")
LEAP_YEAR = 2000  # stands in for a missing one

_MONTHS = vocabulary(
    {
        1: "jan january januar janvier janv enero ene",
        2: "feb february februar février févr febrero",
        3: "mar march märz mär mrz mars marzo",
        4: "apr april avril avr abril abr",
        5: "may mai mayo",
        6: "jun june juni juin junio",
        7: "jul july juli juillet juil julio",
        8: "aug august août agosto ago",
        9: "sep sept september septembre septiembre",
        10: "oct october okt oktober octobre octubre",
        11: "nov november novembre noviembre",
        12: "dec december dez dezember décembre déc diciembre dic",
    }
)
# Their names of months are looked up only when a date has a word that is not above.
MONTH_LANGUAGES = "de fr es pt it nl sv da nb fi pl cs sk hu ro tr ru uk el id ca"
_ERAS = vocabulary({2018: "令和 r", 1988: "平成 h", 1925: "昭和 s"})  # the year before the first
_ERA = re.compile(r"^(令和|平成|昭和|[rhs]) ?(\d\d?|元)")
_TIME = re.compile(
    r"(?:^|,? (?:(?:at|à|um|às|kl\.?|-) )?|(?<=\d)[t_,]|(?<=[日)]))"
    r"(午前|午後|오전|오후|上午|下午)? ?"
    r"(\d\d?)[:h時](\d\d)分?(?::?(\d\d)(?:[.,:]\d+)?)? ?(?:([ap])\.? ?m\b\.?)?"
    r"(?: ?(?:z|utc|gmt|uhr|hs?|[a-z]{1,3}[sd]?t)\b| ?[+-]\d[\d:]*| ?\([^)]*\))*(?P<year> \d{4})?$"
)
_STAMP = re.compile(
    r"(\d{4}[-.]?\d\d[-.]?\d\d|\d\d?[./]\d\d?[./]\d{4}),?[-_t ]?"
    r"(\d\d)[-._]?(\d\d)(?:[-._]?(\d\d))?z?"
)
# The commonest form, which is read quickly.
_ISO = re.compile(r"(?:19|20)\d\d-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.Z]*)?")
_UNIX = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
_TWO_DIGITS = re.compile(r"\d\D*\d")
_FILLER = re.compile(
    r"\(\w{1,9}\)|[月火水木金土日]曜日?|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(?:of|de|del|r|г)\b(?!\d)"
    r"|(?<=\d)(?:st|nd|rd|th|er|ro|\.?o)\b|[年月日년월일]"  # folding turns 1º into 1o
    r"|^[^\W\d]{2,12}(?:-feira)?\.?,? (?=\d+(?:er)?\W+\w+\W+\d)"
)
_PART = re.compile(r"\d+|\?+|[^\W\d]+")
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)")
_SERIAL = re.compile(r"([1-6]\d{4})(?:[.,](\d{1,15}))?")
_SERIAL_ZERO = date(1899, 12, 30)
_DAYS_AHEAD = 60
_LONGEST = 100


class Moment(NamedTuple):
    day: date
    seconds: int = 0  # only to order a day's games
    partial: bool = False  # the month or the day was unknown


def could_be_date(cell: str) -> bool:
    """Tell a date, even a faulty one, from a subtitle such as "Round 12"."""
    parts = _PART.findall(fold(cell))
    numbered = len(parts) == 2 and parts[0].isalpha() and len(parts[1]) <= 3
    names_a_month = not _MONTHS.keys().isdisjoint(parts)
    return names_a_month or (sum(map(str.isdigit, cell)) > 1 and not numbered)


def is_date(cell: str) -> bool:
    """Tell whether the cell can only be a date, unlike 45720, 4/3 or 6-3 6-4."""
    folded = fold(cell[:80])
    text = folded.strip("'")
    if not (_TWO_DIGITS.search(text) or (any(map(str.isdigit, text)) and _has_month(text))):
        return False
    text = _split_time(text)[0]
    if (parts := _PART.findall(text))[2:]:
        separators = set(re.findall(r"(?<=\d)[-/.:,]", text))
        words = filter(str.isalpha, parts)
        has_form = any(map(month_number, words)) or (len(separators) == 1 and ":" not in text)
    else:
        has_form = _has_month(text)
    has_time_or_quote = text != folded
    return (has_form or "月" in text or "월" in text or has_time_or_quote) and reads_as_date(cell)


def reads_as_date(cell: str) -> bool:
    """Tell whether the cell is a date in some order, perhaps without its year."""
    return any(day_or_none(cell, order, date.today(), LEAP_YEAR) for order in ORDERS)


def lacks_year(cell: str, today: date) -> bool:
    return reads_as_date(cell) and not any(day_or_none(cell, o, today, None) for o in ORDERS)


def month_number(word: str) -> int | None:
    word = fold(word).removesuffix(".")
    return _MONTHS.get(word) or (_other_months().get(word) if len(word) > 2 else None)


def read_time(cell: str) -> int:
    """Return the seconds since midnight, or 0 for anything but a time."""
    return _split_time(fold(cell))[1]


def read_moment(cell: str, order: str, today: date, year: int | None = None) -> Moment:
    """Read a sheet's date or timestamp. `year` is for dates that have none."""
    if _ISO.fullmatch(cell):
        with suppress(ValueError):
            at = datetime.fromisoformat(cell)
            return Moment(at.date(), _seconds(at))
    text, seconds = _split_time(fold(cell).strip("'"))
    if unix := _UNIX.fullmatch(text):
        local = datetime.fromtimestamp(int(unix[1]))
        return Moment(local.date(), _seconds(local))
    if serial := _SERIAL.fullmatch(text):
        day = _SERIAL_ZERO + timedelta(int(serial[1]))
        return Moment(day, round(float(f"0.{serial[2] or 0}") * 86_400))
    try:
        day = _day(text, order, today, year)
    except (ValueError, OverflowError) as error:
        message = tr("“{text}” is not a date, or lacks its year.", text=quoted(cell))
        raise Unreadable(message) from error
    if day < EARLIEST_DAY:
        raise Unreadable(tr("“{text}” is too long ago. Check the year.", text=quoted(cell)))
    return Moment(day, seconds, "?" in text)


def read_day(text: str, order: str = "", field: str = "day") -> date:
    """Read a typed date. With no year, take the latest that is not far ahead.

    With no `order`, a date that can be read in two ways is refused.
    """
    today, folded = date.today(), _split_time(fold(text))[0].replace("?", "")
    order = order or settle_order([text], today, today.year)
    for year in (today.year, today.year - 1):
        with suppress(ValueError, OverflowError):
            day = _day(folded, order, today, year)
            if (day - today).days <= _DAYS_AHEAD or year < today.year:
                return day
    message = tr("There is no such date. Type one like {date}.", date=date_text(today))
    raise Unreadable(message, field)


def settle_order(cells: Iterable[str], today: date, year: int | None = None) -> str:
    """Return the order of day, month and year that fits all cells. Refuse if two disagree."""
    readings = {
        cell: days
        for cell in cells
        if not (cell[:4].isdigit() or fold(cell)[:4].isdigit())
        and len(set(days := [day_or_none(cell, order, today, year) for order in ORDERS])) > 1
    }
    columns = dict(zip(ORDERS, zip(*readings.values(), strict=True), strict=False))
    fewest = min((days.count(None) for days in columns.values()), default=0)
    fitting = {order: days for order, days in columns.items() if days.count(None) == fewest}
    # 04/03/25 and 18/03/25 are a fortnight apart, not fourteen years.
    if "ymd" in fitting and _span(fitting["ymd"]) > 365 + min(map(_span, fitting.values())):
        del fitting["ymd"]
    for cell, *days in zip(readings, *fitting.values(), strict=True):
        if len(set(days)) > 1:
            message = tr(
                "The order of day, month and year is unclear in dates such as “{text}”.",
                text=quoted(cell),
            )
            raise Refusal(message, "date_order")
    return next(iter(fitting), ORDERS[0])


def day_or_none(cell: str, order: str, today: date, year: int | None) -> date | None:
    try:
        return read_moment(cell, order, today, year).day
    except Unreadable:
        return None


def _seconds(at: datetime) -> int:
    return at.hour * 3600 + at.minute * 60 + at.second


def _span(days: Iterable[date | None]) -> int:
    known = [day for day in days if day]
    return (max(known) - min(known)).days


def _split_time(text: str) -> tuple[str, int]:
    if len(text) > _LONGEST or not (time := _TIME.search(text)):
        stamp = None if _UNIX.fullmatch(text) else _STAMP.fullmatch(text)
        if not stamp:
            return text, 0
        return stamp[1], int(stamp[2]) * 3600 + int(stamp[3]) * 60 + int(stamp[4] or 0)
    half, hour, minutes, seconds = time[1] or time[5], int(time[2]), int(time[3]), int(time[4] or 0)
    if half:
        hour = hour % 12 + (12 if half in ("p", "午後", "오후", "下午") else 0)
    return text[: time.start()] + (time["year"] or ""), hour * 3600 + minutes * 60 + seconds


def _has_month(text: str) -> bool:
    return "月" in text or not _MONTHS.keys().isdisjoint(_PART.findall(text))


@cache
def _other_months() -> dict[str, int]:
    from babel.dates import get_month_names

    return {
        fold(name).removesuffix(".").removeprefix("de "): number
        for language in reversed(MONTH_LANGUAGES.split())
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, "format", language).items()
    }


def _day(text: str, order: str, today: date, missing_year: int | None) -> date:
    parts = _parts(text, order)
    year = _full_year(parts["y"], today) if "y" in parts else missing_year
    if year is None:
        raise ValueError(text)
    return date(year, *(1 if parts[part][0] == "?" else int(parts[part]) for part in "md"))


def _parts(text: str, order: str) -> dict[str, str]:
    """Return the date's parts under the keys y, m and d."""
    if compact := _COMPACT.fullmatch(text):
        return dict(zip("ymd", compact.groups(), strict=True))
    text = _ERA.sub(lambda era: str(_ERAS[era[1]] + int(era[2].replace("元", "1"))), text)
    first, second, *rest = _PART.findall(_FILLER.sub(" ", text))
    if first.isalpha():
        order, first = "mdy", str(month_number(first))
    elif second.isalpha():
        order, second = "dmy", str(month_number(second))
    if len(first) == 4 or re.search("[年년]" if rest else "[年년月월]", text):
        order = "ymd"
    letters = order if rest else order.replace("y", "")
    return dict(zip(letters, (first, second, *rest), strict=True))


def _full_year(text: str, today: date) -> int:
    year = int(text)
    if len(text) == 2:
        # A slip of a few years stays in the future, where it is caught.
        return year + (2000 if 2000 + year <= today.year + 10 else 1900)
    if len(text) != 4:
        raise ValueError(text)
    return year
