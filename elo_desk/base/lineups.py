"""Who sat where in games of any shape, as arrays.

A row of the games' array has room for two players. For any more, and for the places of more than
two sides, it holds the number of a line-up. As with interned strings, equal line-ups have one
number for as long as the process runs, so rows can still be compared as bytes.
"""

from collections.abc import Iterable
from datetime import date
from itertools import zip_longest
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.growing_array import Growing, Rows
from elo_desk.base.records import Game

SEAT = np.dtype(
    [("game", "i4"), ("player", "i4"), ("side", "i2"), ("place", "i2"), ("score", "f8")], align=True
)
_SPAN = np.dtype([("first", "i8"), ("count", "i4"), ("sides", "i4")])

Lineup = tuple[tuple[tuple[int, ...], ...], tuple[tuple[int, float | None], ...]]
ONE_AGAINST_ONE: Lineup = ((), ())  # a game's `more_players` and `finish`; its number is 0


class _Known:
    def __init__(self) -> None:
        self.numbers: dict[Lineup, int] = {}
        self.lineups: list[Lineup] = []
        self.seats, self.spans = Growing.empty(SEAT), Growing.empty(_SPAN)
        self._lock = Lock()
        self.number([ONE_AGAINST_ONE])

    def number(self, lineups: Iterable[Lineup]) -> list[int]:
        wanted = list(lineups)
        with self._lock:
            new = [each for each in dict.fromkeys(wanted) if each not in self.numbers]
            seats: list[tuple[object, ...]] = []
            spans, start = [], len(self.seats.array)
            for each in new:
                own = _seats(each)
                spans.append((start + len(seats), len(own), len(each[1]) or 2))
                seats += own
            self.seats = self.seats.plus(np.array(seats, SEAT))
            self.spans = self.spans.plus(np.array(spans, _SPAN))
            self.numbers.update((each, n) for n, each in enumerate(new, len(self.lineups)))
            self.lineups += new
        return list(map(self.numbers.__getitem__, wanted))


def _seats(lineup: Lineup) -> list[tuple[object, ...]]:
    teams = Game(0, 0, date.min, -1, -1, 0, more_players=lineup[0]).teams
    finish = lineup[1] or ((0, None), (0, None))
    return [
        (0, player, side, *finish[side])
        for players in zip_longest(*teams)
        for side, player in enumerate(players)
        if player
    ]


_known = _Known()
numbered = _known.number


def lineup(number: int) -> Lineup:
    return _known.lineups[number]


def side_counts(games: Rows) -> NDArray[np.int32]:
    """Return the number of sides in each game. A bye or an adjustment counts as two."""
    counts: NDArray[np.int32] = _known.spans.array["sides"].take(games["lineup"])
    return counts


def seated(games: Rows) -> Rows:
    """Return the seats like `seats_of`, but with no place or score in games of two sides."""
    spans = _known.spans.array[games["lineup"]]
    starts = np.cumsum(spans["count"]) - spans["count"]
    index = np.repeat(spans["first"] - starts, spans["count"])
    seats: Rows = _known.seats.array.take(index + np.arange(len(index)))
    seats["game"] = np.repeat(np.arange(len(games)), spans["count"])
    seats["player"][starts], seats["player"][starts + 1] = games["a"], games["b"]
    return seats


def seats_of(games: Rows) -> Rows:
    """Return a `SEAT` for each player of each game, in the order of `Game.players`."""
    seats = seated(games)
    two = np.flatnonzero(side_counts(games)[seats["game"]] == 2)
    game, is_b = seats["game"][two], seats["side"][two] == 1
    seats["place"][two] = np.where(games["result"][game] == np.where(is_b, 1, 0), 2, 1)
    seats["score"][two] = np.where(is_b, games["score_b"][game], games["score_a"][game])
    return seats if games["b"].all() else seats.compress(seats["player"] > 0)
