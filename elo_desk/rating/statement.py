"""A player's games laid out line by line, so that the change can be checked on paper."""

import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_desk.base.document import Document, Table
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import points_text, rating_text, signed


class StatementLine(NamedTuple):
    """One rated game, seen from the player's side. NaN stands for "none"."""

    day: date
    event: str
    opponent: str
    rating: float  # the two ratings are those that the forecast used
    opponent_rating: float
    score: float
    expected: float
    k: float
    change: float
    asked_for: bool = True  # a statement also gets the rest of each month that it touches


def plain_statement(lines: Sequence[StatementLine]) -> Document:
    return [table_of([line for line in lines if line.asked_for], decimals=1)]


def table_of(lines: Sequence[StatementLine], decimals: int) -> Table:
    """Lay the games out with a total, which counts only those with a forecast if any has one."""
    header = [
        tr("Date"),
        tr("Opponent"),
        tr("Rating"),
        tr("Scored"),
        tr("Expected"),
        tr("Difference"),
        "K",
        tr("Change"),
    ]
    rows = [
        [
            date_text(line.day),
            line.opponent,
            rating_text(line.opponent_rating),
            *_figures([line], rating_text(line.k), decimals),
        ]
        for line in lines
    ]
    counted = [line for line in lines if not math.isnan(line.expected)] or lines
    rows.append([tr("Total"), "", "", *_figures(counted, "", decimals)])
    return Table(header, rows, "llrrrrrr", total=True)


def _figures(lines: Sequence[StatementLine], k: str, decimals: int) -> list[str]:
    score = sum(line.score for line in lines)
    expected = sum(line.expected for line in lines)
    return [
        points_text(round(score, 2)),
        rating_text(expected, 2),
        signed(score - expected, 2),
        k,
        signed(sum(line.change for line in lines), decimals),
    ]
