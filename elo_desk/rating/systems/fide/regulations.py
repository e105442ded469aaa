"""The arithmetic of FIDE's rating regulations (B.02, as amended on 1 October 2025).

Scores and changes are whole hundredths, so that no sum depends on floating point.
"""

from bisect import bisect_left

from elo_desk.base.numbers import whole
from elo_desk.rating.performance import lead_shown_by

WIDEST_GAP = 400
GAMES_FOR_FIRST_RATING = 5
POOL_MONTHS = 26
LONGEST_EVENT_DAYS = 30
UNCAPPED_GAMES = 700 // 40  # so many in a month leave even the highest K whole

# Table 8.1.2: the widest gap at which the higher-rated player expects 0.50, 0.51, ... 0.99.
_GAPS = (
    3, 10, 17, 25, 32, 39, 46, 53, 61, 68, 76, 83, 91, 98, 106, 113, 121,
    129, 137, 145, 153, 162, 170, 179, 188, 197, 206, 215, 225, 235, 245, 256, 267, 278,
    290, 302, 315, 328, 344, 357, 374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)  # fmt: skip


def expected_hundredths(lead: int) -> int:
    """Return the expected score of a player who is `lead` points ahead (8.1.2)."""
    return 50 + bisect_left(_GAPS, lead) if lead >= 0 else 50 - bisect_left(_GAPS, -lead)


def counted_lead(rating: int, opponent: int, uncapped_from: int | None) -> int:
    """Return the lead under the 400-point rule, judged on the player's own rating (8.3.1)."""
    lead = rating - opponent
    if -WIDEST_GAP <= lead <= WIDEST_GAP or (uncapped_from is not None and rating >= uncapped_from):
        return lead
    return WIDEST_GAP if lead > 0 else -WIDEST_GAP


def k_factor(peak: int, games: int, age: int | None) -> int:
    """Return K (8.3.3). `peak` is the highest published rating, and `age` goes by years alone."""
    if peak >= 2400:
        return 10
    return 40 if games < 30 or (age is not None and age <= 18 and peak < 2300) else 20


def capped_k(k: int, games_in_period: int) -> int:
    """Lower K so that K times the games of one period does not pass 700 (8.3.3)."""
    return k if k * games_in_period <= 700 else 700 // games_in_period


def rounded_change(hundredths: int) -> int:
    """Round to whole points, with halves away from zero (8.3.4)."""
    return (hundredths + 50) // 100 if hundredths >= 0 else -((50 - hundredths) // 100)


def first_rating(games: int, opponents_sum: int, hundredths: int) -> int:
    """Return the performance with two added draws against 1800, and at most 2200 (8.2)."""
    average = (opponents_sum + 2 * 1800) / (games + 2)
    return min(2200, whole(average) + lead_shown_by(hundredths / 100 + 1, games + 2))
