"""What the games so far say about everyone's strength, and the listed ratings that follow it."""

import copy
import math
from typing import NamedTuple, Self

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.rating.protocol import Newcomer
from elo_desk.rating.seats import Floats, Ints
from elo_desk.rating.systems.adaptive.batches import BATCH_SEATS, Batch, Effect
from elo_desk.rating.systems.adaptive.candidates import Candidates
from elo_desk.rating.systems.adaptive.filters import Filters, resized
from elo_desk.rating.systems.adaptive.judging import Judge, pooled
from elo_desk.rating.systems.adaptive.model import (
    ATTENDANCE,
    COHORT,
    COMMON,
    COMPANY,
    EDGE,
    FADING,
    HEAD_START,
    LEVEL,
    PLAYER,
    PRACTICE,
    YEAR,
)
from elo_desk.rating.systems.adaptive.priors import Priors

_RATED_EXPERIENCE = 10  # more games, for someone who brings a rating
_RATED_SAY = 10  # times the say of others in where the scale lies
_STEADYING = 0.25  # of the scale's offset, in a year
_SETTLING_GAMES = 200
_GONE_YEARS = 3
_LESSONS = 48  # absorbed at a time
_LEAST_K, _MOST_K = 0.25, 4.0  # as multiples of the usual K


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
        self._candidates, self._merits = Candidates.first(priors)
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
        weights, means = self._weights(), self._filters.means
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

    def play(self, games: Batch) -> tuple[Effect[Floats], Floats]:
        """Also returns the forecast for each pair."""
        filters, weights, geometry = self._filters, self._weights(), games.geometry
        rows = self._players.take(games.players)
        if not rows["slot"].all():
            self._give_slots(games, rows, weights)
        self._let_time_pass(games, rows)

        view = filters.view(rows["slot"], rows["loads"], geometry.shares, EDGE, games.learned_edges)
        pair_means = geometry.of_pairs(view.lead_means + games.fixed_edges)
        if geometry.has_many_sides:
            pair_variances = np.vecdot(geometry.differences @ view.among, geometry.differences)
        else:
            pair_variances = view.among.diagonal(0, 1, 2)
        evidence = self._judge.weigh(games, pair_means, pair_variances, weights)
        surprises, noise = pooled(geometry, pair_variances, evidence)
        filters.learn(view.covariances, view.among + noise, surprises)
        forecasts = weights @ evidence.chances
        merits = self._merits + self._judge.merits(games, evidence.chances, forecasts)
        self._merits = merits - merits.max()
        self._games += games.size

        # Each player's own game alone, or a later game of the batch would rewrite this one.
        own = np.where(geometry.own_leads, view.with_strengths, 0)
        if geometry.has_many_sides:
            gains = np.linalg.solve(np.where(geometry.same_game, view.among, 0) + noise, own)
        else:
            gains = own * evidence.curves[:, :, None]
        estimate, variance = weights @ view.means, weights @ view.variances
        rows["estimate"] = estimate + weights @ (surprises[:, None] @ gains)[:, 0]
        rows["deviation"] = np.sqrt(variance - weights @ (own * gains).sum(axis=1))

        expected, scores = geometry.own_side(forecasts), geometry.own_side(games.scores)
        before = np.where(np.isnan(rows["rating"]), estimate, rows["rating"])
        usual_k = weights @ (view.variances * (evidence.gains @ geometry.among))
        usual_k *= geometry.seat_shares
        k = _effective_k(rows["estimate"] - before, scores - expected, usual_k)
        # A win by a smaller share of the points than expected is still a win, and costs nothing.
        k[((scores - 0.5) * (scores - expected) < 0) & geometry.of_two_sides] = 0
        rows["rating"] = after = before + k * (scores - expected)
        rows["last_day"], rows["last_game"] = games.days, self._games
        rows["games"] += 1
        rows["experience"] += 1
        self._players.put(games.players, rows)
        outcome = usual_k, k, after, rows["deviation"], rows["games"]
        return Effect(expected, before, estimate, np.sqrt(variance), *outcome), forecasts

    def _weights(self) -> Floats:
        weights: Floats = np.exp(self._merits)
        return weights / float(weights.sum())

    def _let_time_pass(self, games: Batch, rows: Rows) -> None:
        """Strength drifts, and changes by what practice, company and time have done for others."""
        geometry, loads, experience = games.geometry, rows["loads"], rows["experience"]
        leads = geometry.of_pairs(geometry.shares @ rows["estimate"] + games.handicaps)
        loads[:, COMPANY] -= leads @ geometry.towards / (experience + 1)
        has_played, is_new_day = rows["days"] > 0, games.days > rows["last_day"]
        loads[:, PRACTICE] += np.where(has_played, 1 / (experience + HEAD_START), 0)
        if not is_new_day.any() and games.days[0] == self._day:
            return
        idle = np.where(has_played, games.days - rows["last_day"], 0) / YEAR
        self._filters.widen(rows["slot"], self._candidates.drifts[:, None] ** 2 * idle)
        loads[:, ATTENDANCE] += np.where(idle > 0, 1 / (rows["days"] + 0.5), 0)
        loads[:, FADING] += (rows["estimate"] - self._centre) * np.expm1(-idle)
        rows["days"] += is_new_day
        day = int(games.days[0])
        if self._day and day > self._day:
            years = (day - self._day) / YEAR
            self._filters.widen(EDGE, np.array(self._priors.side_edge_drift**2 * years))
        self._day = day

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
            self._welcome(rows[seat], int(games.days[seat]), weights)

    def _welcome(self, row: np.void, day: int, weights: Floats) -> None:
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

    def tidy(self) -> None:
        """To be called after each batch."""
        crowded = np.count_nonzero(self._holders) > self._capacity
        if not crowded and self._filters.unabsorbed <= min(_LESSONS, self._games // 4):
            return
        if reviewed := self._candidates.reviewed(self._merits, self._games, self._people):
            self._candidates, parents, self._merits = reviewed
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
        """Games fix only differences, so ease the regulars' mean towards what they came with."""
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
        self._centre = float(self._weights() @ centres)
        if (days := self._day - self._steadied_day) >= 7:
            share = -math.expm1(-_STEADYING * min(days / YEAR, 1))
            amount = (say @ rows["came_with"] - self._centre) * share
            self._filters.means += amount * floating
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


def _effective_k(wanted: Floats, surprise: Floats, usual_k: Floats) -> Floats:
    """The K that brings a listed rating nearest to the new estimate, within what members accept."""
    k = usual_k + (wanted - usual_k * surprise) * surprise / (surprise**2 + 1e-3)
    return np.minimum(np.maximum(k, _LEAST_K * usual_k), _MOST_K * usual_k)
