"""What is assumed of a club before its first game. Amounts are rating points unless stated."""

import math
from typing import NamedTuple

from elo_desk.rating.expectation import USUAL_SCALE

POINTS = USUAL_SCALE / math.log(10)  # to a unit of log odds


class Priors(NamedTuple):
    # Spread (how widely newcomers differ) and drift (how far strength wanders in a year) are
    # found by trying values around these, each a step from the next.
    spread: float = 160
    spread_step: float = 1.6
    drift: float = 65
    drift_step: float = 1.8

    # Standard deviations as shares of the spread.
    level: float = 1.0  # of the level at which newcomers arrive
    level_drift: float = 0.4  # of that level in a year
    cohort: float = 0.4  # of what those who join on one day have in common
    own_rating: float = 0.6  # of a starting rating that comes with no deviation
    practice: float = 0.2  # of the gain each time games played grow e-fold
    attendance: float = 0.2  # the same, for days played

    # Standard deviations as shares of a rating gap.
    company: float = 0.3  # how far a beginner resembles their opponent
    fading: float = 0.5  # how much of a lead over the club fades with time, times drift / spread

    side_edge: float = 50
    side_edge_drift: float = 4  # in a year

    # How much wider a win is, in standard deviations, when the winner leads by `POINTS` more.
    margin: float = 0.25
    margin_doubt: float = 0.15

    doubt: float = 0.3  # how far uncertainty pulls a forecast towards even
    capacity: int = 256  # players whose covariances are kept
