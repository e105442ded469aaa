"""Games laid out by seat: a, b and, in doubles, the two partners. `Moves` come in this order."""

import struct
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.game_rows import SEATS, Rows

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]


def floats(values: list[float]) -> Floats:
    """Three times as fast as `np.array`, which first inspects every item."""
    return np.frombuffer(struct.pack(f"{len(values)}d", *values))


def stable_order(ids: Ints) -> Ints:
    """The indexes that sort by id, keeping the order of those with the same."""
    small = ids.max(initial=0) < 2**16  # numpy sorts 16-bit keys in linear time
    return np.argsort(ids.astype(np.uint16) if small else ids, kind="stable")


class Seating:
    def __init__(self, games: Rows) -> None:
        self.has_doubles = bool(games["partner_a"].any())
        self._width = 4 if self.has_doubles else 2
        table = np.stack([games[seat] for seat in SEATS[: self._width]], axis=1).ravel()
        taken = np.flatnonzero(table) if self.has_doubles else np.arange(len(table))
        self.players: Ints = table[taken]
        self.game: Ints = taken >> (self._width // 2)  # index into `games`
        self.seat: Ints = taken & (self._width - 1)

    def own_side(self, of_side_a: Floats) -> Floats:
        """A score or a forecast, turned round for the seats of side b."""
        own = of_side_a[self.game]
        own[1::2] = 1 - own[1::2]
        return own

    def by_game(self, per_seat: NDArray[Any]) -> list[list[Any]]:
        values, starts = per_seat.tolist(), np.flatnonzero(self.seat == 0).tolist()
        return [values[i:j] for i, j in zip(starts, [*starts[1:], len(values)], strict=True)]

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
        """Games of each of the `distinct` players."""
        return np.diff(self._by_player[1], append=len(self.players))

    @property
    def earlier_games(self) -> Ints:
        """For each seat, how many of these games its player has had before."""
        order, runs = self._by_player
        earlier = np.empty(len(order), np.int64)
        earlier[order] = np.arange(len(order)) - np.repeat(runs, self.counts)
        return earlier

    def previous(self, per_seat: Floats, initial: Floats) -> Floats:
        """The value at the player's previous seat; at their first, `initial` by `distinct`."""
        order, runs = self._by_player
        shifted = np.empty(len(order))
        shifted[order[1:]] = per_seat[order[:-1]]
        shifted[order[runs]] = initial
        return shifted
