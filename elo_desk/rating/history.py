"""What a replay returns: a row for each player of each rated game, and for each other move."""

from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.rating.seats import Floats, Ints

GAME, ADJUSTMENT, DECAY, SEASON = range(4)  # causes
MAX_SEATS = 100  # players in one game

# A game's rows lie together, in order of seat.
HISTORY_ROW = np.dtype(
    [
        ("position", "i4"),  # among the games; for decay and seasons, that of the next game
        ("day", "i4"),
        ("player", "i4"),
        ("seat", "i1"),  # index into `Game.players`
        ("side", "i1"),
        ("cause", "i1"),
        ("provisional", "?"),  # afterwards
        ("expected", "f8"),  # NaN stands for "none" from here on
        ("before", "f8"),
        ("after", "f8"),
        # No rating is worked out from these, so seven digits will do.
        ("score", "f4"),  # as rated: a share of the points, or the mean against many sides
        ("k", "f4"),
        ("deviation", "f4"),
        ("frozen", "f4"),
    ],
    align=True,
)


class Company(NamedTuple):
    """A figure, such as the rating, averaged over a player's teammates and opponents."""

    teammates: Floats  # their mean; 0 where there are none
    teammate_count: Ints
    opposition: Floats  # the mean of the other sides' means


def rated_from(rows: Rows, publishes: bool) -> np.typing.NDArray[np.float64]:
    """Return the rating that each row's game was rated from: NaN for someone on no list yet."""
    frozen = rows["frozen"].astype(float)
    return frozen if publishes else np.where(np.isnan(frozen), rows["before"], frozen)


def sides_of(rows: Rows, indexes: Ints, figures: np.typing.NDArray[np.floating]) -> Company:
    """Average `figures` over the others in the game, for the history's `rows` at `indexes`."""
    first = indexes - rows["seat"][indexes]
    counts, going_on = np.zeros(len(indexes), int), np.arange(len(indexes))
    while len(going_on):
        counts[going_on] += 1
        following = np.minimum(first[going_on] + counts[going_on], len(rows) - 1)
        going_on = going_on[rows["seat"][following] == counts[going_on]]
    asked = np.repeat(np.arange(len(indexes)), counts)
    starts = (counts.cumsum() - counts)[asked]
    seats = first[asked] + np.arange(len(asked)) - starts
    side = rows["side"][seats]
    against = side != rows["side"][indexes][asked]
    beside = ~against & (seats != indexes[asked])
    share = 1 / np.bincount(starts + side)[starts + side]

    def total(among: np.typing.NDArray[np.bool_], values: np.typing.ArrayLike) -> Floats:
        return np.bincount(asked, np.where(among, values, 0), len(indexes)).astype(float)

    teammates = total(beside, 1).astype(int)
    return Company(
        total(beside, figures[seats]) / np.maximum(teammates, 1),
        teammates,
        total(against, share * figures[seats]) / total(against, share),
    )
