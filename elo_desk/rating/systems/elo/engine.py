import copy
import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import repeat
from typing import Any, Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.base.game_rows import SEATS
from elo_desk.base.numbers import whole
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.periods import Frozen, period_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Standing, Values
from elo_desk.rating.seats import Floats, Ints, Seating, floats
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
            room = player + 64 - len(self._rating) + player // 8
            self._rating += [math.nan] * room
            self._played = np.pad(self._played, (0, room))
        own = newcomer.rating
        self._rating[player] = self._values["start"] if own is None else own
        self._played[player] = newcomer.previous_games

    def play(self, games: Games) -> Moves:
        """Goes through the seats in opposite pairs: a and b, then in doubles their partners."""
        values, rating, seating = self._values, self._rating, Seating(games)
        starting = floats(list(map(rating.__getitem__, seating.distinct.tolist())))
        played = self._played[seating.players] + seating.earlier_games
        ks, bases = self._k_by_games(played), np.full(len(played), np.nan)
        of_pair, scale, period = seating.game[::2], values["scale"], 0
        # The usual game is rated from the two present ratings, with Ks that are known by now.
        is_usual = not (self._ever_frozen or seating.has_doubles or values["k_top"])
        terms = repeat(None) if is_usual else self._terms(games, seating, played, ks, bases)
        settle_below = self._floor if not self._ever_frozen and self._round is float else math.inf
        figures: list[float] = []
        for a, b, k_a, k_b, score, edge, unusual in zip(
            seating.players[::2].tolist(),
            seating.players[1::2].tolist(),
            _each(ks[::2]),
            _each(ks[1::2]),
            games["score"][of_pair].tolist(),
            _each(self._edges(games)[of_pair]),
            terms,
            strict=False,
        ):
            rating_a, rating_b = rating[a], rating[b]
            if unusual is None:
                lead = rating_a - rating_b
            else:
                lead, k_a, k_b, period = unusual
            expected = expected_score(lead + edge, scale)
            surprise = score - expected
            rating_a += k_a * surprise
            rating_b -= k_b * surprise
            if rating_a < settle_below or rating_b < settle_below:
                rating_a = self._settle(a, rating_a, period)
                rating_b = self._settle(b, rating_b, period)
            rating[a] = rating_a
            rating[b] = rating_b
            figures.append(expected)
            figures.append(rating_a)
            figures.append(rating_b)
        self._played[seating.distinct] += seating.counts
        by_pair = floats(figures).reshape(-1, 3)
        after = by_pair[:, 1:].ravel()
        return Moves(
            expected=np.stack([by_pair[:, 0], 1 - by_pair[:, 0]], axis=1).ravel(),
            k=ks,
            before=seating.previous(after, starting),
            after=after,
            provisional=played + 1 < values["provisional_games"],
            frozen=math.nan if values["period"] == "game" else bases,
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

    def _k_by_games(self, played: Ints) -> Floats:
        ks, from_games = np.array(self._values["k"], float).T
        by_seat: Floats = ks[np.searchsorted(from_games, played, "right") - 1]
        return by_seat

    def _terms(
        self, games: Games, seating: Seating, played: Ints, ks: Floats, bases: Floats
    ) -> Iterator[tuple[float, float, float, int]]:
        """For each pair, when its turn has come: side a's lead, the two Ks, and the period.

        Fills in each seat's K, and the rating that it is rated from.
        """
        top_k, top = self._values["k_top"] or (0, math.inf)
        k_after = cache(lambda games: float(self._k_by_games(np.array(games))))
        seats = iter(enumerate(played.tolist()))
        for players, period in zip(
            seating.by_game(seating.players), self._periods(games), strict=True
        ):
            if period:
                self._frozen.begin(period)
            lead, weight, own_ks = 0.0, 2 / len(players), []
            for player, (seat, earlier) in zip(players, seats, strict=False):
                basis = self._rating[player]
                if self._ever_frozen:
                    self._frozen.supersede(player, (basis, earlier))
                    basis, earlier = self._basis(player, earlier, period)
                own_ks.append(top_k if basis >= top else k_after(earlier))
                ks[seat], bases[seat] = own_ks[-1], basis
                lead += weight * basis
                weight = -weight
            for pair in range(0, len(players), 2):
                yield lead, own_ks[pair], own_ks[pair + 1], period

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


def _each(values: Floats) -> Iterable[float]:
    """Usually all are the same, and then no list need be made."""
    return repeat(float(values[0])) if (values == values[0]).all() else values.tolist()
