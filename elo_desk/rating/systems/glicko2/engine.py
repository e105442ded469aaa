"""Glicko-2 by rating period, as in the paper, or game by game with ageing, as Lichess has it."""

import copy
from functools import cache
from math import inf
from typing import NamedTuple, Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.rating.periods import Frozen, month_of, period_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Rated, Standing, Values, edges
from elo_desk.rating.seats import Floats, Seating, floats
from elo_desk.rating.systems.glicko2 import wording
from elo_desk.rating.systems.glicko2.formula import (
    SCALE,
    deviation_of,
    evidence,
    forecasts,
    mean_evidence,
    new_volatility,
    updated,
    variance_of,
)
from elo_desk.rating.wording import encounters

# Rating, φ², σ², and the day (0 for never) and period number of the last game.
State = tuple[float, float, float, int, int]
# A player's period so far: its key, the state it began with, its two sums, and whether
# step 6 is due.
OpenPeriod = tuple[int, State, float, float, bool]
# The state that a seat is rated from, its g and E, the period's surplus, and the new rating and φ²
# before any limit.
Step = tuple[State, float, float, float, tuple[float, float]]

# Volatility can feed on itself until ratings overflow. The limit for single games is Lichess's.
_HIGHEST_VOLATILITY_BY_GAME = 0.1
_HIGHEST_VOLATILITY_BY_PERIOD = 1.0


class _Figures(NamedTuple):
    leads: Floats  # by pair, like the sum of both sides' φ²
    doubts: Floats
    after: Floats  # by seat, like the rest
    variances: Floats
    weights: Floats  # g
    bases: Floats | float = np.nan


class Glicko2Engine:
    def __init__(self, values: Values) -> None:
        self._states: dict[int, State] = {}
        self._periods_begun = 0
        self._period = ""
        self.use(values)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._states, twin._open = self._states.copy(), self._open.copy()
        twin._frozen, twin._numbers = self._frozen.copy(), self._numbers.copy()
        return twin

    def use(self, values: Values) -> None:
        self._values = values
        if values["period"] != self._period:
            self._period = values["period"]
            self._frozen = Frozen[State]()
            self._open: dict[int, OpenPeriod] = {}
            self._numbers: dict[int, int] = {}  # of the periods, by key
            self._month = 0
        self._by_game = self._period == "game"
        self._tau_squared: float = values["tau"] ** 2
        self._period_days: float = values["period_days"]
        self._floor: float = -inf if values["floor"] is None else values["floor"]
        self._widest = variance_of(values["deviation"])
        self._narrowest = variance_of(values["lowest_deviation"]) if self._by_game else 0.0
        highest = _HIGHEST_VOLATILITY_BY_GAME if self._by_game else _HIGHEST_VOLATILITY_BY_PERIOD
        self._wildest = highest**2
        self._provisional_from = variance_of(values["provisional_deviation"])

    def enter(self, player: int, newcomer: Newcomer) -> None:
        rating = self._values["start"] if newcomer.rating is None else newcomer.rating
        variance = variance_of(newcomer.deviation or self._values["deviation"])
        self._states[player] = (float(rating), variance, self._values["volatility"] ** 2, 0, 0)

    def play(self, games: Games) -> Rated:
        seating = Seating(games)
        starting = floats([self._states[player][0] for player in seating.distinct.tolist()])
        if self._by_game and seating.one_against_one:
            figures = self._play_duels(games)
        else:
            figures = self._play_any(games, seating)
        chances = forecasts(figures.leads, figures.doubts)
        moves = Moves(
            expected=seating.own_side(chances),
            k=SCALE * figures.variances * figures.weights,
            before=seating.previous(figures.after, starting),
            after=figures.after,
            provisional=figures.variances >= self._provisional_from,
            deviation=SCALE * np.sqrt(figures.variances),
            frozen=np.nan if self._by_game else figures.bases,
        )
        return Rated(moves, chances)

    def shift(self, player: int, amount: float, day: int) -> None:
        state = self._states[player]
        self._frozen.supersede(player, state)
        rating = max(state[0] + amount, min(self._floor, state[0]))
        self._states[player] = (rating, *state[1:])
        if player in self._open:
            key, first, information, surplus, grows = self._open[player]
            first = (first[0] + rating - state[0], *first[1:])
            self._open[player] = (key, first, information, surplus, grows)

    def standing(self, player: int, day: int) -> Standing:
        periods = self._periods_begun + (month_of(day) - self._month if self._month else 0)
        rating, variance, *_ = self._aged(self._states[player], day, periods)
        return Standing(rating, variance >= self._provisional_from, deviation_of(variance))

    def explain(self, games: Games, names: Names) -> list[Document]:
        twin = self.copy()
        return [twin._play_and_explain(game, names) for game in games.reshape(-1, 1)]

    def _play_and_explain(self, game: Games, names: Names) -> Document:
        seating, earlier = Seating(game), self._states.copy()
        steps: list[Step] = []
        figures = self._play_any(game, seating, steps)
        scores, seats = seating.own_side(seating.pairs.score).tolist(), []
        for player, step, score in zip(seating.players.tolist(), steps, scores, strict=True):
            (basis, old_variance, *_), weight, expected, surplus, (total, variance) = step
            after, kept_variance, volatility, *_ = self._states[player]
            usual = names(player), earlier[player][0], after, score, expected
            variances = old_variance, variance, kept_variance
            seat = wording.GlickoSeat(*usual, basis, variances, volatility, weight, surplus, total)
            seats.append(seat)
        chances = forecasts(figures.leads, figures.doubts)
        ((whole_game, _),) = encounters(game, chances, self._values["side_edge"], seats)
        return wording.explain(self._values, whole_game, seats)

    def _play_duels(self, games: Games) -> _Figures:
        """Rate single games of one against one, with no sides to average or sums to carry."""
        states, aged, rate = self._states, self._aged, self._rate
        figures: list[float] = []
        columns = (games[name].tolist() for name in ("day", "a", "b", "score"))
        for day, a, b, score, edge in zip(
            *columns, edges(games, self._values["side_edge"]).tolist(), strict=True
        ):
            one, other = states[a], states[b]
            one = one if one[3] == day else aged(one, day, 0)
            other = other if other[3] == day else aged(other, day, 0)
            lead = one[0] - other[0] + edge
            g_a, _, information, surplus = evidence(lead, other[1], score)
            rate(a, one, information, surplus, day)
            g_b, _, information, surplus = evidence(-lead, one[1], 1.0 - score)
            rate(b, other, information, surplus, day)
            new_a, new_b = states[a], states[b]
            figures += lead, one[1] + other[1], new_a[0], new_b[0], new_a[1], new_b[1], g_a, g_b
        table = floats(figures).reshape(-1, 4, 2)
        return _Figures(*table[:, 0].T, *(table[:, column].ravel() for column in (1, 2, 3)))

    def _play_any(
        self, games: Games, seating: Seating, steps: list[Step] | None = None
    ) -> _Figures:
        """Rate games of any shape and period. Add each seat's step to `steps`, if given."""
        states, opened, rate = self._states, self._open, self._rate
        aged, basis_of, supersede = self._aged, cache(self._basis), self._frozen.supersede
        pairs: list[float] = []
        seats: list[float] = []
        columns = games["day"], games["event"], edges(games, self._values["side_edge"])
        for (players, formation, scores), day, event, edge in zip(
            seating.each(), *(column.tolist() for column in columns), strict=True
        ):
            key = 0 if self._by_game else self._begin(day, event)
            bases, ratings, variances, met = [], [], [], []
            for player in players:
                basis = basis_of(player, key) if key else aged(states[player], day, 0)
                bases.append(basis)
                ratings.append(basis[0])
                variances.append(basis[1])
            ratings, variances = formation.means(ratings), formation.means(variances)
            for pair, (one, other) in enumerate(formation.pairs):
                lead, score = ratings[one] - ratings[other] + edge, scores[pair]
                pairs += lead, variances[one] + variances[other]
                met.append(evidence(lead, variances[other], score))
                met.append(evidence(-lead, variances[one], 1.0 - score))
            if len(met) > 2:
                met = [mean_evidence([met[end] for end in ends]) for ends in formation.ends]
            for seat, side in enumerate(formation.sides):
                player, first, grows = players[seat], bases[seat], False
                weight, expected, information, surplus = met[side]
                if key:
                    so_far = opened.get(player)
                    if not so_far or so_far[0] != key:
                        so_far = self._new_period(player, day, key)
                    _, first, earlier_information, earlier_surplus, grows = so_far
                    information += earlier_information
                    surplus += earlier_surplus
                    supersede(player, states[player])
                    opened[player] = key, first, information, surplus, grows
                unlimited = rate(player, first, information, surplus, day, grows)
                state = states[player]
                seats += state[0], state[1], weight, bases[seat][0]
                if steps is not None:
                    steps.append((bases[seat], weight, expected, surplus, unlimited))
        return _Figures(*floats(pairs).reshape(-1, 2).T, *floats(seats).reshape(-1, 4).T)

    def _begin(self, day: int, event: int) -> int:
        key = period_of(self._period, day, event)
        if key not in self._numbers:
            self._periods_begun += key - self._month if self._month else 1
            self._month = key if self._period == "month" else 0
            self._numbers[key] = self._periods_begun
            self._frozen.begin(key)
        return key

    def _basis(self, player: int, key: int) -> State:
        """Return the state from which all of a player's games in a period are rated."""
        state = self._frozen.value(player, key, self._states[player])
        return self._aged(state, state[3], self._numbers[key] - 1)

    def _new_period(self, player: int, day: int, key: int) -> OpenPeriod:
        """Start a player's sums afresh, as also whenever they go between overlapping events."""
        state = self._states[player]
        grows = state[4] < self._periods_begun or not state[3]
        return key, self._aged(state, day, self._periods_begun - 1), 0.0, 0.0, grows

    def _aged(self, state: State, day: int, periods_over: int) -> State:
        """Return the state with its deviation grown by idle time, up to that of a newcomer."""
        rating, variance, volatility, last_day, last_period = state
        idle = (day - last_day) / self._period_days if self._by_game else periods_over - last_period
        widest = self._widest
        if idle <= 0 or not last_day or variance >= widest:
            return state
        variance += idle * volatility
        return rating, variance if variance < widest else widest, volatility, day, 0

    def _rate(
        self,
        player: int,
        first: State,
        information: float,
        surplus: float,
        day: int,
        grows: bool = False,
    ) -> tuple[float, float]:
        """Take steps 5 to 8 from the state `first`; step 6 only if the deviation `grows`.

        Store the result within the limits, and return the rating and φ² without them.
        """
        rating, variance, volatility, _, _ = first
        volatility = new_volatility(variance, volatility, information, surplus, self._tau_squared)
        if grows:
            variance += volatility
        rating, variance = result = updated(rating, variance, information, surplus)
        if rating < self._floor:  # someone who started under the floor is not lifted
            rating = max(rating, min(self._floor, self._states[player][0]))
        if variance < self._narrowest:
            variance = self._narrowest
        if volatility > self._wildest:
            volatility = self._wildest
        self._states[player] = rating, variance, volatility, day, self._periods_begun
        return result
