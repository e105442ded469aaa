"""Counting each player's rated games."""

from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.game_rows import RATED, Rows
from elo_desk.base.lineups import seats_of, side_counts
from elo_desk.base.records import Shape
from elo_desk.club.core.ratings import Ratings


class Tally(NamedTuple):
    """One player's results. Of many sides, first place alone is a win, and a shared one a draw."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    points: float = 0.0  # a game gives the share of the other sides beaten, a tie counting half
    places: int = 0  # added up

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def mean_place(self) -> float | None:
        return self.places / self.games if self.games else None


def goes_by_place(ratings: Ratings) -> bool:
    """Tell whether a ladder's lists show the mean place rather than wins, draws and losses."""
    games = ratings.games
    has_many = games["lineup"].any() and (side_counts(games) > 2).any()
    return bool(ratings.ladder.shape is Shape.MANY or has_many)


def tally(ratings: Ratings, games: Rows) -> list[Tally]:
    """Count everyone's rated games among these, in a list that is indexed by player id."""
    size = max(ratings.roster.players, default=0) + 1
    rated, larger = games["kind"] == RATED, games["lineup"] > 0
    halves, plain = (games["result"] * 2).astype(np.int32), rated & ~larger
    counts = np.zeros(3 * size, np.intp)
    for cells in (3 * games["a"] + 2 - halves, 3 * games["b"] + halves):
        counts += np.bincount(cells if plain.all() else cells[plain], minlength=3 * size)
    wins, draws, losses = counts.reshape(size, 3).T
    columns = [wins, draws, losses, wins + draws / 2, wins + draws + 2 * losses]
    if larger.any():
        more = _of_larger(games.compress(rated & larger), size)
        columns = [own + added.astype(own.dtype) for own, added in zip(columns, more, strict=True)]
    return list(map(Tally, *(column.tolist() for column in columns)))


def _of_larger(games: Rows, size: int) -> list[np.typing.NDArray[Any]]:
    seats, sides = seats_of(games), side_counts(games)
    game = seats["game"]
    # A game's first seats are its sides, one each. Sorted, they tell how many were ahead or level.
    keys = game.astype(np.int64) << 16 | seats["place"]
    ends = np.sort(keys[np.arange(len(seats)) - np.searchsorted(game, game) < sides[game]])
    first = np.searchsorted(ends, keys)
    place = first - (np.cumsum(sides) - sides)[game] + 1
    tied = np.searchsorted(ends, keys, "right") - first - 1
    points = (sides[game] - place - tied / 2) / (sides[game] - 1)
    figures = ((place == 1) & (tied == 0), (place == 1) & (tied > 0), place > 1, points, place)
    return [np.bincount(seats["player"], each, size) for each in figures]
