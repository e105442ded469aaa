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
