import copy
import math
from collections.abc import Callable, Iterable
from itertools import repeat
from typing import Any, Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.base.game_rows import SEATS
from elo_desk.base.numbers import whole
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.periods import Frozen, period_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Standing, Values
from elo_desk.rating.seats import Seating, floats
from elo_desk.rating.systems.elo import wording

_ROUNDINGS: dict[str, Callable[[float], float]] = {
    "none": float,
    "nearest": whole,
    "truncate": math.trunc,
}


class EloEngine:
    def __init__(self, values: Values) -> None:
        self._rating: list[float] = []
        self._played = np.zeros(0, np.int64)
        self._frozen = Frozen[tuple[float, int]]()
        self._ever_frozen = False
        # A period's total is rounded once, so what rounding or the floor took is carried along.
        self._carried: dict[int, tuple[int, float]] = {}
        self.use(values)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._rating, twin._played = self._rating.copy(), self._played.copy()
        twin._frozen, twin._carried = self._frozen.copy(), self._carried.copy()
        return twin

    def use(self, values: Values) -> None:
        self._values = values
        self._floor = -math.inf if values["floor"] is None else values["floor"]
        self._round = _ROUNDINGS[values["rounding"]]
        self._ever_frozen |= values["period"] != "game"

    def enter(self, player: int, newcomer: Newcomer) -> None:
        if player >= len(self._rating):
            room = player + 1 - len(self._rating) + player // 8
            self._rating += [math.nan] * room
            self._played = np.pad(self._played, (0, room))
        own = newcomer.rating
        self._rating[player] = self._values["start"] if own is None else own
        self._played[player] = newcomer.previous_games

    def play(self, games: Games) -> Moves:
        values, rating, seating = self._values, self._rating, Seating(games)
        starting = floats([rating[player] for player in seating.distinct.tolist()])
        played = self._played[seating.players] + seating.earlier_games
        k, scale = values["k"][0][0], values["scale"]
        # The usual game needs nothing but two ratings and the one K.
        usual = not (self._ever_frozen or seating.has_doubles or values["k_top"] or values["k"][1:])
        settle_below = self._floor if usual and self._round is float else math.inf
        details: Iterable[Any] = repeat(None)
        if not usual:
            by_game = map(seating.by_game, (seating.players, played))
            details = zip(*by_game, self._periods(games), strict=True)
        forecasts: list[float] = []
        ks: list[float] = []
        bases: list[float] = []
        after: list[float] = []
        period = 0
        for a, b, score, edge, detail in zip(
            games["a"].tolist(),
            games["b"].tolist(),
            games["score"].tolist(),
            self._edges(games).tolist(),
            details,
            strict=False,
        ):
            if detail is None:
                seats: Iterable[int] = (a, b)
                lead = rating[a] - rating[b]
            else:
                seats, counts, period = detail
                lead = self._prepare(seats, counts, period, ks, bases)
            expected = expected_score(lead + edge, scale)
            forecasts.append(expected)
            surprise = score - expected
            for player in seats:
                new = rating[player] + (k if usual else ks[len(after)]) * surprise
                if new < settle_below:
                    new = self._settle(player, new, period)
                rating[player] = new
                after.append(new)
                surprise = -surprise
        self._played[seating.distinct] += seating.counts
        afters = floats(after)
        return Moves(
            expected=seating.own_side(floats(forecasts)),
            k=k if usual else floats(ks),
            before=seating.previous(afters, starting),
            after=afters,
            provisional=played + 1 < values["provisional_games"],
            frozen=math.nan if values["period"] == "game" else floats(bases),
        )

    def shift(self, player: int, amount: float, day: int) -> None:
        self._frozen.supersede(player, (self._rating[player], int(self._played[player])))
        self._rating[player] = self._settle(player, self._rating[player] + amount, 0)

    def standing(self, player: int, day: int) -> Standing:
        provisional = self._played[player] < self._values["provisional_games"]
        return Standing(self._rating[player], bool(provisional))

    def explain(self, game: Games, names: Names) -> Document:
        moves = Moves(*np.broadcast_arrays(*self.copy().play(game)))
        (period,) = self._periods(game)
        seats = []
        for seat, player in enumerate(int(game[s][0]) for s in SEATS if game[s][0]):
            basis, played = self._basis(player, int(self._played[player]), period)
            expected, k, before, after = (float(np.asarray(column)[seat]) for column in moves[:4])
            score = float(1 - game["score"][0] if seat % 2 else game["score"][0])
            carried = self._carry(player, period)
            seats.append(
                wording.Seat(
                    names(player), basis, played, score, expected, k, before, carried, after
                )
            )
        side_edge = self._values["side_edge"] * bool(game["sides_known"][0])
        return wording.explain(self._values, seats, side_edge, float(game["handicap"][0]))

    def _edges(self, games: Games) -> Any:
        return games["handicap"] + self._values["side_edge"] * games["sides_known"]

    def _periods(self, games: Games) -> list[int]:
        """0 where nothing is frozen."""
        period = self._values["period"]
        if period == "game":
            return [0] * len(games)
        return list(map(period_of, repeat(period), games["day"].tolist(), games["event"].tolist()))

    def _prepare(
        self,
        seats: Iterable[int],
        counts: list[int],
        period: int,
        ks: list[float],
        bases: list[float],
    ) -> float:
        """Note each seat's K and the rating that it is rated from, and return side a's lead."""
        if period:
            self._frozen.begin(period)
        lead, sign = 0.0, 2 / len(counts)
        top, steps = self._values["k_top"], self._values["k"]
        for player, played in zip(seats, counts, strict=True):
            basis = self._rating[player]
            if self._ever_frozen:
                self._frozen.supersede(player, (basis, played))
                basis, played = self._basis(player, played, period)
            if top and basis >= top[1]:
                ks.append(top[0])
            else:
                for step_k, from_games in steps:
                    if played >= from_games:
                        k = step_k
                ks.append(k)
            bases.append(basis)
            lead += sign * basis
            sign = -sign
        return lead

    def _basis(self, player: int, played: int, period: int) -> tuple[float, int]:
        return self._frozen.value(player, period, (self._rating[player], played))

    def _carry(self, player: int, period: int) -> float:
        carried_in, amount = self._carried.get(player, (0, 0.0))
        return amount if period and carried_in == period else 0.0

    def _settle(self, player: int, total: float, period: int) -> float:
        """Round, and hold at the floor. Someone who started under the floor is not lifted."""
        if period:
            total += self._carry(player, period)
        settled = float(max(self._round(total), min(self._floor, self._rating[player])))
        if period:
            self._carried[player] = (period, total - settled)
        return settled
