"""Glicko-2 by rating period, as in the paper, or game by game with ageing, as Lichess has it."""

import copy
from collections.abc import Sequence
from math import inf
from typing import Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.rating.periods import Frozen, month_of, period_of
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Standing, Values
from elo_desk.rating.seats import Floats, Seating, floats
from elo_desk.rating.systems.glicko2 import wording
from elo_desk.rating.systems.glicko2.formula import (
    SCALE,
    Step,
    deviation_of,
    forecasts,
    rate,
    variance_of,
)

# Rating, φ², σ², and the day (0 for never) and period number of the last game.
State = tuple[float, float, float, int, int]
# A player's period so far: its key, the state it began with, its two sums, and whether
# step 6 is due.
OpenPeriod = tuple[int, State, float, float, bool]

_COLUMNS = ("day", "a", "b", "partner_a", "partner_b", "event", "score")

# Volatility can feed on itself until ratings overflow. The limit for single games is Lichess's.
_HIGHEST_VOLATILITY_BY_GAME = 0.1
_HIGHEST_VOLATILITY_BY_PERIOD = 1.0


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

    def play(self, games: Games) -> Moves:
        seating = Seating(games)
        starting = floats([self._states[player][0] for player in seating.distinct.tolist()])
        sides, seats, bases = self._play(games)
        leads, variances = floats(sides).reshape(-1, 2).T
        after, variance, g = floats(seats).reshape(-1, 3).T
        return Moves(
            expected=seating.own_side(forecasts(leads, variances)),
            k=SCALE * variance * g,
            before=seating.previous(after, starting),
            after=after,
            provisional=variance >= self._provisional_from,
            deviation=SCALE * np.sqrt(variance),
            frozen=np.nan if self._by_game else floats(bases),
        )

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

    def explain(self, game: Games, names: Names) -> Document:
        players = Seating(game).players.tolist()
        day, event, score = game[["day", "event", "score"]].item()
        edge = float(self._edges(game)[0])
        twin = self.copy()
        bases, steps = twin._play_one(players, day, event, score, edge)
        kept = [twin._states[player] for player in players]
        seats = [
            wording.Seat(
                name=names(player),
                before=self._states[player][0],
                basis=bases[seat][0],
                deviation=deviation_of(bases[seat][1]),
                score=1 - score if seat % 2 else score,
                step=steps[seat],
                after=kept[seat][0],
                new_deviation=deviation_of(kept[seat][1]),
            )
            for seat, player in enumerate(players)
        ]
        lead, own, other = _sides(bases)
        forecast = float(forecasts(floats([lead + edge]), floats([own + other]))[0])
        handicap = float(game["handicap"][0])
        return wording.explain(self._values, seats, forecast, edge - handicap, handicap)

    def _edges(self, games: Games) -> Floats:
        edges: Floats = games["handicap"] + self._values["side_edge"] * games["sides_known"]
        return edges

    def _play(self, games: Games) -> tuple[list[float], list[float], list[float]]:
        """Each game's lead and doubt; each seat's new rating, φ² and g; and its frozen rating."""
        states, aged, keep, tau2 = self._states, self._aged, self._keep, self._tau_squared
        by_game = self._by_game
        sides: list[float] = []
        seats: list[float] = []
        frozen: list[float] = []
        columns = [games[name].tolist() for name in _COLUMNS]
        for day, a, b, partner_a, partner_b, event, score, edge in zip(
            *columns, self._edges(games).tolist(), strict=True
        ):
            if by_game and not partner_a:  # the usual game: no sides to average, no sums to carry
                rating_a, phi2_a, sigma2_a, _, _ = aged(states[a], day, 0)
                rating_b, phi2_b, sigma2_b, _, _ = aged(states[b], day, 0)
                lead = rating_a - rating_b + edge
                sides += lead, phi2_a + phi2_b
                step = rate(rating_a, phi2_a, sigma2_a, lead, phi2_b, score, tau2)
                seats += keep(a, step, day)
                step = rate(rating_b, phi2_b, sigma2_b, -lead, phi2_a, 1.0 - score, tau2)
                seats += keep(b, step, day)
                continue
            players = [a, b, partner_a, partner_b] if partner_a else [a, b]
            bases, steps = self._play_one(players, day, event, score, edge)
            lead, phi2_a, phi2_b = _sides(bases)
            sides += lead + edge, phi2_a + phi2_b
            for player, basis, step in zip(players, bases, steps, strict=True):
                seats += states[player][0], states[player][1], step[3]
                frozen.append(basis[0])
        return sides, seats, frozen

    def _play_one(
        self, players: Sequence[int], day: int, event: int, score: float, edge: float
    ) -> tuple[list[State], list[Step]]:
        """Any game. Returns the states that it is rated from, and what it made of them."""
        key = 0 if self._by_game else self._begin(day, event)
        bases = [self._basis(player, day, key) for player in players]
        lead, own, other = _sides(bases)
        lead += edge
        steps = []
        for player, basis in zip(players, bases, strict=True):
            _, first, information, surplus, grows = (
                self._period_of(player, day, key) if key else (0, basis, 0.0, 0.0, False)
            )
            step = rate(
                *first[:3], lead, other, score, self._tau_squared, information, surplus, grows
            )
            if key:
                self._frozen.supersede(player, self._states[player])
                self._open[player] = (key, first, step[5], step[6], grows)
            self._keep(player, step, day)
            steps.append(step)
            lead, own, other, score = -lead, other, own, 1.0 - score
        return bases, steps

    def _begin(self, day: int, event: int) -> int:
        key = period_of(self._period, day, event)
        if key not in self._numbers:
            self._periods_begun += key - self._month if self._month else 1
            self._month = key if self._period == "month" else 0
            self._numbers[key] = self._periods_begun
            self._frozen.begin(key)
        return key

    def _basis(self, player: int, day: int, key: int) -> State:
        state = self._frozen.value(player, key, self._states[player])
        return self._aged(state, day, self._numbers.get(key, 0) - 1)

    def _period_of(self, player: int, day: int, key: int) -> OpenPeriod:
        """Where events overlap, a player's sums start afresh whenever they change events."""
        so_far = self._open.get(player)
        if so_far and so_far[0] == key:
            return so_far
        state = self._states[player]
        grows = state[4] < self._periods_begun or not state[3]
        return key, self._aged(state, day, self._periods_begun - 1), 0.0, 0.0, grows

    def _aged(self, state: State, day: int, periods_over: int) -> State:
        """With the deviation grown by idle time, but not past that of a newcomer."""
        rating, variance, volatility, last_day, last_period = state
        idle = (day - last_day) / self._period_days if self._by_game else periods_over - last_period
        if idle <= 0 or not last_day or variance >= self._widest:
            return state
        variance += idle * volatility
        return rating, variance if variance < self._widest else self._widest, volatility, day, 0

    def _keep(self, player: int, step: Step, day: int) -> tuple[float, float, float]:
        """Apply the limits and store. Someone who started under the floor is not lifted."""
        rating, variance, volatility, g, _, _, _ = step
        if rating < self._floor:
            rating = max(rating, min(self._floor, self._states[player][0]))
        if variance < self._narrowest:
            variance = self._narrowest
        if volatility > self._wildest:
            volatility = self._wildest
        self._states[player] = rating, variance, volatility, day, self._periods_begun
        return rating, variance, g


def _sides(bases: Sequence[State]) -> tuple[float, float, float]:
    """Side a's lead and each side's φ². A pair counts as one player with their mean values."""
    if len(bases) == 2:
        return bases[0][0] - bases[1][0], bases[0][1], bases[1][1]
    a, b, partner_a, partner_b = bases
    lead = (a[0] + partner_a[0] - b[0] - partner_b[0]) / 2
    return lead, (a[1] + partner_a[1]) / 2, (b[1] + partner_b[1]) / 2
