"""Ratings that only stand in for a strength that nobody knows yet."""

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.game_rows import Rows
from elo_desk.base.records import Membership
from elo_desk.club.core.ratings import Ratings


def from_placeholders(ratings: Ratings, moves: Rows) -> NDArray[np.bool_]:
    """Mark the history rows of guests who began at the ladder's default and are still new.

    Members are left alone: in many clubs they all begin there.
    """
    if ratings.rules.start is None:
        return np.zeros(len(moves), bool)
    given = {player for player, own in ratings.terms.newcomers.items() if own.rating is not None}
    guests = {p.id for p in ratings.roster.people if p.membership is Membership.GUEST}
    is_new = moves["provisional"] | (moves["before"] == ratings.rules.start)
    return np.asarray(is_new & np.isin(moves["player"], list(guests - given)))


def lacks_rating(ratings: Ratings, player: int) -> bool:
    """Return whether the player has neither a starting rating nor a rated game on the ladder."""
    own = ratings.terms.newcomers.get(player)
    return (own is None or own.rating is None) and not len(ratings.history_of(player))
