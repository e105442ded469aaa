"""Elo's formula, for sides of any number and size:

E = 1 / (1 + 10^(−lead / scale))
change = K × the sum over the other sides of (S − E) / (sides − 1)
"""

import copy
import math
from collections.abc import Callable, Iterable
from functools import cache
from itertools import repeat
from typing import Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.base.numbers import whole
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.periods import Frozen, period_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Rated, Standing, Values, edges
from elo_desk.rating.seats import Floats, Ints, Seating, floats
from elo_desk.rating.systems.elo import wording
from elo_desk.rating.wording import encounters

_ROUNDINGS: dict[str, Callable[[float], float]] = {
    "none": float,
    "nearest": whole,
    "truncate": math.trunc,
}

_Step = tuple[float, int, float]  # a seat's basis, its games by then, and what it carried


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
        self._ever_frozen |= values["period"] != "game"
        exact = not self._ever_frozen and values["rounding"] == "none"
        self._settle_below = self._floor if exact else math.inf  # no other total needs `_settle`

    def enter(self, player: int, newcomer: Newcomer) -> None:
        if player >= len(self._rating):
            room = player + 64 - len(self._rating) + player // 8
            self._rating += [math.nan] * room
            self._played = np.pad(self._played, (0, room))
        own = newcomer.rating
        self._rating[player] = self._values["start"] if own is None else own
        self._played[player] = newcomer.previous_games

    def play(self, games: Games, steps: list[_Step] | None = None) -> Rated:
        """Rate the games, and add each seat's workings to `steps` if they are asked for."""
        values, seating = self._values, Seating(games)
        starting = floats(list(map(self._rating.__getitem__, seating.distinct.tolist())))
        played = self._played[seating.players] + seating.earlier_games
        ks, bases = self._k_by_games(played), np.array(np.nan)
        if steps is None and seating.one_against_one and not (self._ever_frozen or values["k_top"]):
            chances, after = self._play_duels(games, ks)
        else:
            chances, after, ks, bases = self._play_any(games, seating, played, ks, steps)
        self._played[seating.distinct] += seating.counts
        moves = Moves(
            expected=seating.own_side(chances),
            k=ks,
            before=seating.previous(after, starting),
            after=after,
            provisional=played + 1 < values["provisional_games"],
            frozen=math.nan if values["period"] == "game" else bases,
        )
        return Rated(moves, chances)

    def _play_duels(self, games: Games, ks: Floats) -> tuple[Floats, Floats]:
        """Rate plain games of one against one, five times as fast as `_play_any`."""
        rating, scale, settle_below = self._rating, self._values["scale"], self._settle_below
        chances: list[float] = []
        after: list[float] = []
        for a, b, k_a, k_b, score, edge in zip(
            games["a"].tolist(),
            games["b"].tolist(),
            _each(ks[::2]),
            _each(ks[1::2]),
            games["score"].tolist(),
            _each(edges(games, self._values["side_edge"])),
            strict=False,
        ):
            rating_a, rating_b = rating[a], rating[b]
            expected = expected_score(rating_a - rating_b + edge, scale)
            surprise = score - expected
            rating_a += k_a * surprise
            rating_b -= k_b * surprise
            if rating_a < settle_below or rating_b < settle_below:
                rating_a, rating_b = self._settle(a, rating_a, 0), self._settle(b, rating_b, 0)
            rating[a] = rating_a
            rating[b] = rating_b
            chances.append(expected)
            after.append(rating_a)
            after.append(rating_b)
        return floats(chances), floats(after)

    def _play_any(
        self,
        games: Games,
        seating: Seating,
        played: Ints,
        usual_ks: Floats,
        steps: list[_Step] | None,
    ) -> tuple[Floats, Floats, Floats, Floats]:
        """Return each pair's forecast, and each seat's new rating, K and basis."""
        rating, scale, settle_below = self._rating, self._values["scale"], self._settle_below
        top_k, top = self._values["k_top"] or (0, math.inf)
        earlier, ks = played.tolist(), usual_ks.tolist()
        k_after = cache(lambda games: float(self._k_by_games(np.array(games))))
        chances: list[float] = []
        after: list[float] = []
        bases: list[float] = []
        for (players, formation, scores), edge, period in zip(
            seating.each(),
            edges(games, self._values["side_edge"]).tolist(),
            self._periods(games),
            strict=True,
        ):
            first = len(bases)
            if period:
                self._frozen.begin(period)
            for seat, player in enumerate(players, first):
                now = basis, games_then = rating[player], earlier[seat]
                if self._ever_frozen:
                    self._frozen.supersede(player, now)
                    basis, games_then = self._frozen.value(player, period, now)
                    ks[seat] = k_after(games_then)
                if basis >= top:
                    ks[seat] = top_k
                bases.append(basis)
                if steps is not None:
                    steps.append((basis, games_then, self._carry(player, period)))
            means = formation.means(bases[first:])
            surprises = [0.0] * len(means)
            for pair, (one, other) in enumerate(formation.pairs):
                expected = expected_score(means[one] - means[other] + edge, scale)
                surprises[one] += scores[pair] - expected
                surprises[other] -= scores[pair] - expected
                chances.append(expected)
            for seat, side in enumerate(formation.sides):
                player = players[seat]
                total = rating[player] + ks[first + seat] * surprises[side] * formation.weight
                if total < settle_below:
                    total = self._settle(player, total, period)
                rating[player] = total
                after.append(total)
        return floats(chances), floats(after), floats(ks), floats(bases)

    def shift(self, player: int, amount: float, day: int) -> None:
        self._frozen.supersede(player, (self._rating[player], int(self._played[player])))
        self._rating[player] = self._settle(player, self._rating[player] + amount, 0)

    def standing(self, player: int, day: int) -> Standing:
        provisional = self._played[player] < self._values["provisional_games"]
        return Standing(self._rating[player], bool(provisional))

    def explain(self, games: Games, names: Names) -> list[Document]:
        seating, values = Seating(games), self._values
        steps: list[_Step] = []
        moves, chances = self.copy().play(games, steps)
        scores = seating.own_side(seating.pairs.score)
        table = np.transpose([moves.before, moves.after, scores, moves.expected, moves.k]).tolist()
        seats = (
            wording.EloSeat(
                names(player), before, after, score, expected, basis, played, k, carried
            )
            for player, (before, after, score, expected, k), (basis, played, carried) in zip(
                seating.players.tolist(), table, steps, strict=True
            )
        )
        each = encounters(games, chances, values["side_edge"], seats)
        return [wording.explain(values, game, own) for game, own in each]

    def _periods(self, games: Games) -> list[int]:
        """Return the key of each game's period, or 0 where nothing is frozen."""
        period = self._values["period"]
        if period == "game":
            return [0] * len(games)
        return list(map(period_of, repeat(period), games["day"].tolist(), games["event"].tolist()))

    def _k_by_games(self, played: Ints) -> Floats:
        ks, from_games = np.array(self._values["k"], float).T
        by_seat: Floats = ks[np.searchsorted(from_games, played, "right") - 1]
        return by_seat

    def _carry(self, player: int, period: int) -> float:
        carried_in, amount = self._carried.get(player, (0, 0.0))
        return amount if period and carried_in == period else 0.0

    def _settle(self, player: int, total: float, period: int) -> float:
        """Round, and hold at the floor. Someone who started under the floor is not lifted."""
        if period:
            total += self._carry(player, period)
        rounded = _ROUNDINGS[self._values["rounding"]](total)
        settled = float(max(rounded, min(self._floor, self._rating[player])))
        if period:
            self._carried[player] = (period, total - settled)
        return settled


def _each(values: Floats) -> Iterable[float]:
    """Iterate over the values, without making a list if all are the same, as is usual."""
    return repeat(float(values[0])) if (values == values[0]).all() else values.tolist()
