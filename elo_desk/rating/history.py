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
        ("expected", "f8"),  # NaN stands for "none" from here on
        ("before", "f8"),
        ("after", "f8"),
        # No rating is worked out from these, so seven digits will do.
        ("score", "f4"),  # as rated, so it may be a share of the points
        ("k", "f4"),
        ("deviation", "f4"),
        ("frozen", "f4"),
    ],
    align=True,
)
