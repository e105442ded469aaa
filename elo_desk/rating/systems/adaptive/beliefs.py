"""What the games so far say about everyone's strength."""

import copy
import math
from typing import NamedTuple, Self

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.rating.protocol import Games, Newcomer
from elo_desk.rating.seats import Floats, Ints, Seating
from elo_desk.rating.systems.adaptive.batches import BATCH_SEATS, Batch
from elo_desk.rating.systems.adaptive.candidates import Candidates
from elo_desk.rating.systems.adaptive.evidence import Judge, pooled
from elo_desk.rating.systems.adaptive.filters import Filters, resized
from elo_desk.rating.systems.adaptive.listed_ratings import Effect, Seen, listed
from elo_desk.rating.systems.adaptive.model import (
    ATTENDANCE,
    COHORT,
    COMMON,
    COMPANY,
    EDGE,
    FADING,
    LEVEL,
    PLAYER,
    PRACTICE,
    YEAR,
    steps_of,
)
from elo_desk.rating.systems.adaptive.priors import Priors

_RATED_EXPERIENCE = 10  # more games, for someone who brings a rating
_RATED_SAY = 10  # times the say of others in where the scale lies
_STEADYING = 0.25  # of the scale's offset, in a year
_SETTLING_GAMES = 200
_GONE_YEARS = 3
_LESSONS = 48  # absorbed at a time


class Latest(NamedTuple):
    rating: float
    deviation: float
    games: int
    last_day: int


class Traits(NamedTuple):
    """What has been learned about the club, in rating points."""

    spread: float
    drift: float
    level: float
    side_edge: float
    margin_worth: float  # what a margin tells, as a share of what a result does


class Beliefs:
    def __init__(self, priors: Priors, start: float) -> None:
        self._priors = priors
        self._candidates, merits = Candidates.first(priors)
        self._weigh(merits)
        spreads = self._candidates.spreads
        deviations = np.zeros((len(spreads), COMMON))
        deviations[:, [COMPANY, EDGE]] = priors.company, priors.side_edge
        deviations[:, FADING] = priors.fading * np.minimum(self._candidates.drifts / spreads, 0.6)
        deviations[:, [PRACTICE, ATTENDANCE, LEVEL]] = np.outer(
            spreads, [priors.practice, priors.attendance, priors.level]
        )
        self._filters = Filters(np.where(np.arange(COMMON) == LEVEL, start, 0.0), deviations**2)
        self._players: Rows = np.zeros(0, PLAYER)  # by id
        self._holders: Ints = np.zeros(COMMON, int)  # by slot, a player or 0
        self._parked = np.zeros((2, len(spreads), 0))  # means and variances of those with no slot
        self._start = self._centre = start
        self._games = self._people = self._day = self._cohort_day = self._steadied_day = 0
        self._capacity = priors.capacity
        self._judge = Judge(priors)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._filters, twin._parked = self._filters.copy(), self._parked.copy()
        twin._players, twin._holders = self._players.copy(), self._holders.copy()
        twin._judge = copy.copy(self._judge)
        return twin

    def enter(self, player: int, newcomer: Newcomer) -> None:
        if player >= len(self._players):
            self._players = resized(self._players, (player + player // 8 + 1,))
        row, rated = self._players[player], newcomer.rating is not None
        row["rating"], row["deviation"] = newcomer.rating, newcomer.deviation
        row["games"], row["brought_rating"] = newcomer.previous_games, rated
        row["experience"] = newcomer.previous_games + (_RATED_EXPERIENCE if rated else 0)

    def traits(self) -> Traits:
        weights, means = self._weights, self._filters.means
        columns = self._candidates.spreads, self._candidates.drifts, means[:, LEVEL], means[:, EDGE]
        spread, drift, level, edge = (float(weights @ column) for column in columns)
        return Traits(spread, drift, level, edge, self._judge.margin_worth)

    def latest(self, player: int) -> Latest:
        rating, _, deviation, _, _, games, _, _, last_day, *_ = self._players.item(player)
        return Latest(rating, deviation, games, last_day)

    def shift(self, player: int, amount: float) -> None:
        row = self._players[player]
        if np.isnan(row["rating"]):
            row["rating"] = self.traits().level
        for name in "rating", "estimate", "came_with":
            row[name] += amount
        if row["slot"]:
            self._filters.means[:, row["slot"]] += amount
        elif row["days"]:
            self._parked[0, :, player] += amount

    def start_at(self, start: float) -> None:
        self._filters.means[:, LEVEL] += start - self._start
        self._start = start

    def steps(self, games: Games, seating: Seating) -> Rows:
        return steps_of(seating, games["day"][seating.game], self._players)

    def play(
        self, seating: Seating, batches: list[Batch], tried: Batch | None = None
    ) -> tuple[Effect[Floats], Floats]:
        """Return what the batches did, and each pair's forecast. A `tried` one changes nothing."""
        players, parts = self._players, []
        for batch in batches:
            parts.append(self._learn(batch))
            self._tidy()
        if tried:
            parts.append(self.copy()._learn(tried))
        seen = Seen(*map(np.concatenate, zip(*parts, strict=True)))
        effect = listed(seating, seen, players["rating"], players["games"])
        taken = seating.players[: -len(tried.players) if tried else None]
        kept = {"rating": effect.after, "deviation": effect.new_deviation, "games": effect.games}
        for name, column in kept.items():  # where a player appears twice, the last value stays
            players[name][taken] = column[: len(taken)]
        return effect, seen.forecasts

    def _learn(self, games: Batch) -> Seen:
        filters, weights, geometry = self._filters, self._weights, games.geometry
        rows = self._players.take(games.players)
        if np.count_nonzero(rows["slot"]) < len(rows):
            self._give_slots(games, rows, weights)
        slots = rows["slot"].astype(np.intp)
        loads = self._let_time_pass(games, rows, slots)

        view = filters.view(slots, loads, geometry.leads_of, EDGE, games.learned_edges)
        pair_means = geometry.of_pairs(view.lead_means + games.fixed_edges)
        if geometry.has_many_sides:
            pair_variances = np.vecdot(geometry.differences @ view.among, geometry.differences)
        else:
            pair_variances = view.among.diagonal(0, 1, 2).copy()
        evidence = self._judge.weigh(games, pair_means, pair_variances, weights)
        surprises, noise = pooled(geometry, pair_variances, evidence)
        filters.learn(view.covariances, view.among + noise, surprises)
        forecasts = weights.dot(evidence.chances)
        self._weigh(self._merits + self._judge.merits(games, evidence.chances, forecasts))
        self._games += games.size

        # Each player's own game alone, or a later game of the batch would rewrite this one.
        if geometry.has_many_sides:
            own = geometry.own_leads * view.with_strengths
            gains = np.linalg.solve(geometry.same_game * view.among + noise, own)
            moves, lost = (surprises[:, None] @ gains)[:, 0], (own * gains).sum(axis=1)
        else:
            own = view.with_strengths[:, geometry.game, geometry.seats]
            moves = own * evidence.slopes.take(geometry.game, 1)
            lost = own * own * evidence.curves.take(geometry.game, 1)
        usual_ks = view.variances * evidence.gains.dot(geometry.among)
        by_filter = view.means, view.variances, usual_ks, view.means + moves, lost
        seen = Seen(forecasts, *map(weights.dot, by_filter))
        rows["estimate"], rows["last_game"] = seen.new_estimate, self._games
        self._players.put(games.players, rows)
        return seen

    def _weigh(self, merits: Floats) -> None:
        self._merits = merits - np.logaddexp.reduce(merits)
        self._weights: Floats = np.exp(self._merits)

    def _let_time_pass(self, games: Batch, rows: Rows, slots: Ints) -> Floats:
        """Let strengths drift, and move them as practice, company and time have moved others."""
        geometry, steps, estimates = games.geometry, games.steps, rows["estimate"]
        loads: Floats = rows["loads"] + steps["loads"]
        leads = geometry.of_pairs(geometry.leads_of(estimates) + games.handicaps)
        loads[:, COMPANY] += leads.dot(geometry.towards) * steps["company"]
        if np.count_nonzero(idle := steps["idle"]):
            self._filters.widen(slots, self._candidates.yearly_variances * idle)
            loads[:, FADING] += (estimates - self._centre) * steps["fading"]
        rows["loads"], rows["experience"] = loads, steps["experience"]
        rows["days"], rows["last_day"] = steps["days"], steps["day"]
        if (day := steps["day"].item(0)) > self._day > 0:
            self._filters.widen(EDGE, self._priors.side_edge_drift**2 * (day - self._day) / YEAR)
        self._day = day
        return loads

    def _give_slots(self, games: Batch, rows: Rows, weights: Floats) -> None:
        filters, seats = self._filters, np.flatnonzero(rows["slot"] == 0)
        if (short := len(seats) - np.count_nonzero(self._holders[COMMON:] == 0)) > 0:
            self._resize(filters.size + math.ceil(short / 8) * 8)
        slots = COMMON + np.flatnonzero(self._holders[COMMON:] == 0)[: len(seats)]
        rows["slot"][seats], self._holders[slots] = slots, games.players[seats]
        back = rows["days"][seats] > 0
        means, variances = self._parked[:, :, games.players[seats[back]]]
        filters.means[:, slots[back]] = means
        filters.widen(slots[back], variances)
        for seat in seats[~back].tolist():
            self._welcome(rows[seat], games.steps["day"].item(seat), weights)

    def _welcome(self, row: np.void, day: int, weights: Floats) -> None:
        """Give a newcomer's slot its first mean and variance."""
        filters, priors, slot = self._filters, self._priors, int(row["slot"])
        self._people += 1
        deviations = spreads = self._candidates.spreads
        if np.isnan(row["rating"]):
            if day > self._cohort_day:
                years = (day - self._cohort_day) / YEAR if self._cohort_day else 0
                filters.widen(LEVEL, (priors.level_drift * spreads) ** 2 * years)
                filters.clear(COHORT)
                filters.widen(COHORT, (priors.cohort * spreads) ** 2)
                self._cohort_day = day
            filters.set_to_sum(slot, LEVEL, COHORT)
            row["estimate"], row["came_with"] = weights @ filters.means[:, slot], self._start
        else:
            filters.means[:, slot] = row["estimate"] = row["came_with"] = row["rating"]
            deviations = priors.own_rating * spreads
        filters.widen(slot, np.where(row["deviation"] > 0, row["deviation"], deviations) ** 2)

    def _tidy(self) -> None:
        """Now and then review the candidates, steady the scale and free the slots of the idle."""
        crowded = np.count_nonzero(self._holders) > self._capacity
        if not crowded and self._filters.unabsorbed <= min(_LESSONS, self._games // 4):
            return
        if reviewed := self._candidates.reviewed(self._merits, self._games, self._people):
            self._candidates, parents, merits = reviewed
            self._weigh(merits)
            self._filters.select(parents)
            self._parked = self._parked[:, parents]
        slots = np.flatnonzero(self._holders)
        rows = self._players.take(self._holders[slots])
        idle = (rows["last_day"].max() - rows["last_day"]) / YEAR
        self._steady_scale(slots, rows, np.minimum(rows["experience"], 20) * np.exp(-idle))
        leave = idle > _GONE_YEARS
        if crowded:
            # With far more regulars than slots, covariances are lost before they are of use.
            regulars = np.count_nonzero(self._players["last_game"] > max(self._games - 1000, 0))
            throng = regulars > self._priors.capacity + BATCH_SEATS
            self._capacity = BATCH_SEATS if throng else self._priors.capacity
            staying = min(self._capacity - BATCH_SEATS, len(rows) - 1)
            leave |= rows["last_game"] <= np.sort(rows["last_game"])[-staying - 1]
        if leave.any():
            self._park(slots[leave], rows["loads"][leave])

    def _steady_scale(self, slots: Ints, rows: Rows, say: Floats) -> None:
        """Ease the regulars' mean towards what they came with, as games fix only differences."""
        say = say * np.where(rows["brought_rating"], _RATED_SAY, 1)
        say /= say.sum()
        centre = np.zeros(self._filters.size)
        centre[:COMMON], centre[slots] = say @ rows["loads"], say
        floating = (self._holders > 0).astype(float)
        floating[LEVEL] = 1
        # The centre is not ours to fix while ratings from outside the slots still speak for it:
        # those that a young club's players bring, or those of a throng that passes through.
        young = self._games < _SETTLING_GAMES and rows["brought_rating"].any()
        is_ours = not young and self._capacity > BATCH_SEATS
        self._filters.absorb(centre, floating if is_ours else np.zeros_like(floating))
        centres = self._filters.means @ centre
        self._centre = float(self._weights @ centres)
        if (days := self._day - self._steadied_day) >= 7:
            share = -math.expm1(-_STEADYING * min(days / YEAR, 1))
            amount = (say @ rows["came_with"] - self._centre) * share
            self._filters.means[:] += amount * floating
            self._parked[0] += amount
            self._players["estimate"] += amount
            self._centre, self._steadied_day = self._centre + amount, self._day

    def _park(self, slots: Ints, loads: Floats) -> None:
        """Forget how these players' strengths go together with the others', to bound the work."""
        players = self._holders[slots]
        if players.max() >= self._parked.shape[2]:
            self._parked = resized(self._parked, (*self._parked.shape[:2], len(self._players)))
        self._parked[:, :, players] = self._filters.strengths(slots, loads)
        self._players["slot"][players] = self._players["loads"][players] = self._holders[slots] = 0
        if self._holders.any():
            self._filters.clear(slots)
        else:
            self._resize(COMMON)

    def _resize(self, size: int) -> None:
        self._filters.resize(size)
        self._holders = resized(self._holders, (size,))
