"""Games laid out by seat and by pair of sides. `Moves` come in these orders.

A game of N sides counts as a game between every two of them, each with the weight 1 / (N − 1).
So whatever its size, it weighs as one game for each player. A side counts as its players' mean.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from elo_desk.base import lineups
from elo_desk.base.game_rows import Rows

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]


def floats(values: list[float]) -> Floats:
    """Make an array, three times as fast as `np.array`, which first inspects every item."""
    return np.frombuffer(struct.pack(f"{len(values)}d", *values))


def stable_order(ids: Ints) -> Ints:
    """Return the indexes that sort by id, keeping the order of those with the same."""
    small = ids.max(initial=0) < 2**16  # numpy sorts 16-bit keys in linear time
    return np.argsort(ids.astype(np.uint16) if small else ids, kind="stable")


class Pairs(NamedTuple):
    """Every two sides of every game, each side by the seat of its first player."""

    game: Ints
    one: Ints
    other: Ints
    score: Floats  # of `one`
    margin: Floats  # how far apart their scores were; NaN if that is not known
    weight: Floats


class Formation:
    """Who plays with whom, and against whom, in all games of one shape."""

    def __init__(self, sides: tuple[int, ...]) -> None:
        self.sides = sides  # by seat
        count = max(sides) + 1
        self.teams = [[seat for seat, s in enumerate(sides) if s == side] for side in range(count)]
        self.pairs = [(one, other) for other in range(count) for one in range(other)]
        ends = [side for pair in self.pairs for side in pair]
        # By side, where it stands among the pairs' two ends laid in a row.
        self.ends = [[end for end, s in enumerate(ends) if s == side] for side in range(count)]
        self._seats = [(seat, side, sides.count(side)) for seat, side in enumerate(sides)]
        self.weight = 1 / (count - 1)

    def means(self, by_seat: list[float]) -> list[float]:
        """Return each side's mean."""
        if len(self.teams) == len(by_seat):
            return by_seat
        means = [0.0] * len(self.teams)
        for seat, side, size in self._seats:
            means[side] += by_seat[seat] / size
        return means


formation_of = cache(Formation)


class Seating:
    """The seats and pairs of sides of some games, as an engine takes them."""

    def __init__(self, games: Rows) -> None:
        self._games = games
        self.one_against_one = not games["lineup"].any()
        self.players: Ints
        self.game: Ints  # index into `games`
        self.side: Ints
        self.seat: Ints  # within the game
        if self.one_against_one:
            self.players = np.stack([games["a"], games["b"]], axis=1).ravel()
            each = np.arange(len(self.players))
            self.first_seats, self.game = each[::2], each >> 1
            self.side = self.seat = each & 1
        else:
            self._seats = seats = lineups.seated(games)
            self.players, self.game, self.side = seats["player"], seats["game"], seats["side"]
            self.first_seats = np.searchsorted(self.game, np.arange(len(games)))
            self.seat = np.arange(len(seats)) - self.first_seats[self.game]

    @cached_property
    def pairs(self) -> Pairs:
        """Every two sides, in order of game and then as in `Formation.pairs`."""
        games, first = self._games, self.first_seats
        if self.one_against_one or (sides := lineups.side_counts(games)).max() == 2:
            whole = np.ones(len(games))
            return Pairs(self.game[first], first, first + 1, games["score"], games["margin"], whole)
        counts = sides * (sides - 1) // 2
        game = np.repeat(np.arange(len(games)), counts)
        within = np.arange(len(game)) - (counts.cumsum() - counts)[game]
        other, one = (first[game] + side[within] for side in np.tril_indices(sides.max(), -1))
        places, scores, of_two = self._seats["place"], self._seats["score"], sides[game] == 2
        return Pairs(
            game,
            one,
            other,
            np.where(of_two, games["score"][game], (np.sign(places[other] - places[one]) + 1) / 2),
            np.where(of_two, games["margin"][game], np.abs(scores[one] - scores[other])),
            1 / (sides[game] - 1),
        )

    def own_side(self, by_pair: Floats) -> Floats:
        """Turn scores or forecasts by pair into each seat's mean against the other sides."""
        if self.one_against_one:
            return np.stack([by_pair, 1 - by_pair], axis=1).ravel()
        _, one, other, _, _, weight = self.pairs
        ahead = np.bincount(one, weight * by_pair, len(self.players))
        behind = np.bincount(other, weight * (1 - by_pair), len(self.players))
        means: Floats = np.add(ahead, behind, dtype=float)
        return means.take(self.first_seats[self.game] + self.side)

    def by_game(self, per_seat: NDArray[Any]) -> list[list[Any]]:
        return _cut(per_seat.tolist(), self.first_seats.tolist())

    @property
    def formations(self) -> list[Formation]:
        if self.one_against_one:
            return [formation_of((0, 1))] * len(self._games)
        return list(map(formation_of, map(tuple, self.by_game(self.side))))

    def each(self) -> Iterator[tuple[list[int], Formation, list[float]]]:
        """Yield each game's players, how they sit, and the score of each pair."""
        first_pairs = np.searchsorted(self.pairs.game, np.arange(len(self._games))).tolist()
        scores = _cut(self.pairs.score.tolist(), first_pairs)
        return zip(self.by_game(self.players), self.formations, scores, strict=True)

    @cached_property
    def _by_player(self) -> tuple[Ints, Ints]:
        """The seats in order of player, and where each player's run begins."""
        order = stable_order(self.players)
        return order, np.flatnonzero(np.diff(self.players[order], prepend=-1))

    @property
    def distinct(self) -> Ints:
        order, runs = self._by_player
        return self.players[order[runs]]

    @cached_property
    def counts(self) -> Ints:
        """The number of games of each of the `distinct` players."""
        return np.diff(self._by_player[1], append=len(self.players))

    @property
    def earlier_games(self) -> Ints:
        """For each seat, how many of these games its player has had before."""
        order, runs = self._by_player
        earlier = np.empty(len(order), np.int64)
        earlier[order] = np.arange(len(order)) - np.repeat(runs, self.counts)
        return earlier

    def earlier(self, per_seat: NDArray[Any]) -> Ints:
        """Return, for each seat, the sum over the same player's earlier seats."""
        order, runs = self._by_player
        sums, running = np.empty(len(order), np.int64), per_seat[order].cumsum() - per_seat[order]
        sums[order] = running - np.repeat(running[runs], self.counts)
        return sums

    def previous(self, per_seat: NDArray[Any], initial: NDArray[Any]) -> Floats:
        """Return the value at each player's seat before; at first `initial`, by `distinct`."""
        order, runs = self._by_player
        shifted = np.empty(len(order))
        shifted[order[1:]] = per_seat[order[:-1]]
        shifted[order[runs]] = initial
        return shifted


def _cut(values: list[Any], starts: Sequence[int]) -> list[list[Any]]:
    return [values[start:end] for start, end in pairwise([*starts, len(values)])]
