"""Who misses an event's round because they play in another of the club's events."""

from bisect import bisect_left, bisect_right
from datetime import date

import numpy as np

from elo_desk.base.game_rows import RATED, UNRATED
from elo_desk.base.lineups import seats_of
from elo_desk.club.core.contents import Contents


def playing_elsewhere(contents: Contents, event_id: int, day: date) -> set[int]:
    """Return who played a game of another event on that day, on any ladder."""
    whole = contents.original or contents  # a site scores as its club does
    found, ordinal = set[int](), day.toordinal()
    for ladder in whole.ladders:
        games = whole.games(ladder)
        games = games[bisect_left(games["day"], ordinal) : bisect_right(games["day"], ordinal)]
        wanted = np.isin(games["kind"], (RATED, UNRATED)) & ~np.isin(games["event"], (0, event_id))
        found.update(seats_of(games[wanted])["player"].tolist())
    return found
