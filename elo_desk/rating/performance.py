"""The rating at which a set of results would have been par, by FIDE's title rules 1.4.7–9."""

from collections.abc import Sequence
from typing import Any

from elo_desk.base.numbers import whole

# Table 8.1.1 of FIDE's rating regulations, for scores of 50 % to 100 %. It is symmetric.
_LEADS = (
    0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117,
    125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
    284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800,
)  # fmt: skip


def lead_shown_by(points: float, games: int) -> int:
    """Return how many rating points above the opposition a score is worth: FIDE's dp."""
    hundredths = whole(100 * points / games)
    return _LEADS[hundredths - 50] if hundredths >= 50 else -_LEADS[50 - hundredths]


def level_rating(opposition: Any, handicap: Any, teammates: Any, teammate_count: Any) -> Any:
    """Return the own rating that would have made a game even, for numbers or arrays.

    `opposition` and `teammates` are means, and `handicap` the points in one's own side's favour.
    """
    side = opposition - handicap
    return side + teammate_count * (side - teammates)


def performance(opponent_ratings: Sequence[float], points: float) -> int | None:
    """Return the performance rating, or None without games. Give only rated opponents."""
    games = len(opponent_ratings)
    if not games:
        return None
    return whole(sum(opponent_ratings) / games) + lead_shown_by(points, games)
