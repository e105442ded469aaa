"""Numbers as people write them, with a decimal point or comma and marks between thousands."""

import math
import re

from elo_desk.base.language import number_text, tr
from elo_desk.base.parsing.text import Unreadable, fold, quoted

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3}){0,3})((?!\2)[.,]\d+)?")


def as_number(folded: str) -> float | None:
    """Return the number, with a point or a comma as its decimal mark, or else None."""
    text = folded.replace(",", ".").removeprefix("'")
    return float(text) if len(text) < 40 and _NUMBER.fullmatch(text) else None


def read_number(
    text: str, low: float = -math.inf, high: float = math.inf, field: str = "", exact: bool = False
) -> float | None:
    """Read a number, or None for no text. 1,600 and 1.600 are 1600 if in range, else 1.6.

    With `exact`, for figures that a program wrote, 1.6 is tried first.
    """
    if not (folded := fold(text).replace("▲", "-")):  # the minus sign of Japanese score sheets
        return None
    readings = [as_number(folded)]
    if parts := _GROUPED.fullmatch(folded):
        thousands = as_number(parts[1].replace(parts[2], "") + (parts[3] or ""))
        readings.insert(1 if exact else 0, thousands)
    for number in readings:
        if number is not None and low <= number <= high:
            return number
    if math.isinf(high - low):
        raise Unreadable(tr("“{text}” is not a number.", text=quoted(text)), field)
    message = tr(
        "“{text}” is not a number from {low} to {high}.",
        text=quoted(text),
        low=number_text(low, ".12g"),
        high=number_text(high, ".12g"),
    )
    raise Unreadable(message, field)
