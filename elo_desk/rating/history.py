"""What a replay returns: a row for each player of each rated game, and for each other move."""

import numpy as np

GAME, ADJUSTMENT, DECAY, SEASON = range(4)  # causes

HISTORY_ROW = np.dtype(
    [
        ("position", "i4"),  # among the games; for decay and seasons, that of the next game
        ("day", "i4"),
        ("player", "i4"),
        ("seat", "i1"),  # index into SEATS
        ("cause", "i1"),
        ("provisional", "?"),  # afterwards
        ("score", "f8"),  # as rated, so it may be a share of the points
        ("expected", "f8"),  # NaN stands for "none" in all these
        ("k", "f8"),
        ("before", "f8"),
        ("after", "f8"),
        ("deviation", "f8"),
        ("frozen", "f8"),
    ],
    align=True,
)
