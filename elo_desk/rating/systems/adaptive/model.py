"""What a strength is made of, and what is kept of each player.

    strength = the player's own unknown + their loads · the common unknowns
    lead     = mean strength of one side − mean strength of the other + handicap + edge

Between games the own unknown's variance grows by drift² a year. With each game the loads grow:

    PRACTICE    by 1 / (games so far + 5), so that it comes to about ln games
    ATTENDANCE  by 1 / (days so far + ½), on a new day
    COMPANY     by −(own side's estimated lead) / (games so far + 1)
    FADING      by −(estimate − the club's centre) × (1 − exp(−idle years))
"""

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.rating.seats import Ints, Seating

YEAR = 365.25

# The unknowns that are common to everyone. The first four are learned rates of change.
PRACTICE, ATTENDANCE, COMPANY, FADING, EDGE, LEVEL, COHORT, COMMON = range(8)

HEAD_START = 5  # games that a beginner is taken to have behind them

PLAYER = np.dtype(
    [
        ("rating", "f8"),  # as listed; NaN for a newcomer without one
        ("estimate", "f8"),  # of their strength after their last game
        ("deviation", "f8"),
        ("came_with", "f8"),  # their own rating or the usual start, plus any adjustments
        ("loads", "f8", COMMON),
        ("games", "i4"),
        ("experience", "i4"),
        ("days", "i4"),  # on which they played
        ("last_day", "i4"),
        ("last_game", "i4"),  # how many the club had played by then
        ("slot", "i4"),  # 0 while they have none
        ("brought_rating", "?"),
    ],
    align=True,
)

# What a game does to a player whatever its result, and so can be worked out for many at once.
STEP = np.dtype(
    [
        ("idle", "f8"),  # years since their last game
        ("company", "f8"),  # added to that load for each point of lead, like the next
        ("fading", "f8"),
        ("loads", "f8", COMMON),  # added as they are
        ("day", "i4"),
        ("experience", "i4"),  # after the game, like the next
        ("days", "i4"),
    ],
    align=True,
)


def steps_of(seating: Seating, days: Ints, players: Rows) -> Rows:
    """Return a `STEP` for each seat. `days` are by seat, and `players` by id from before."""
    last_days = seating.previous(days, players["last_day"][seating.distinct])
    is_new_day = days > last_days
    earlier_days = players["days"][seating.players] + seating.earlier(is_new_day)
    experience = players["experience"][seating.players] + seating.earlier_games
    steps, has_played = np.zeros(len(days), STEP), earlier_days > 0
    steps["idle"] = idle = np.where(has_played, days - last_days, 0) / YEAR
    steps["company"], steps["fading"] = -1 / (experience + 1), np.expm1(-idle)
    steps["loads"][:, PRACTICE] = np.where(has_played, 1 / (experience + HEAD_START), 0)
    steps["loads"][:, ATTENDANCE] = np.where(idle > 0, 1 / (earlier_days + 0.5), 0)
    steps["day"], steps["days"] = days, np.where(is_new_day, earlier_days + 1, earlier_days)
    steps["experience"] = experience + 1
    return steps
