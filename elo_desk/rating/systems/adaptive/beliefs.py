"""What the games so far say about everyone's strength, and the listed ratings that follow it."""

import copy
import math
from typing import NamedTuple, Self

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.rating.expectation import USUAL_SCALE
from elo_desk.rating.protocol import Newcomer
from elo_desk.rating.seats import Floats, Ints
from elo_desk.rating.systems.adaptive.candidates import Candidates
from elo_desk.rating.systems.adaptive.filters import Filters, resized
from elo_desk.rating.systems.adaptive.priors import Priors
from elo_desk.rating.systems.adaptive.rounds import ROUND_SEATS, Round, Verdict

POINTS = USUAL_SCALE / math.log(10)  # to a unit of log odds
YEAR = 365.25

# The unknowns that are common to everyone. The first four are learned rates of change.
PRACTICE, ATTENDANCE, COMPANY, FADING, EDGE, LEVEL, COHORT, COMMON = range(8)

_HEAD_START = 5  # games that a beginner is taken to have behind them
_RATED_EXPERIENCE = 10  # more games, for someone who brings a rating
_RATED_SAY = 10  # times the say of others in where the scale lies
_STEADYING = 0.25  # of the scale's offset, in a year
_SETTLING_GAMES = 200
_GONE_YEARS = 3
_LESSONS = 48  # absorbed at a time
_LEAST_K, _MOST_K = 0.25, 4.0  # as multiples of the usual K

_PLAYER = np.dtype(
    [
        ("rating", "f8"),  # as listed; NaN for a newcomer without one
        ("estimate", "f8"),  # of their strength after their last game
        ("deviation", "f8"),
        ("came_with", "f8"),  # their own rating or the usual start, plus any adjustments
        ("loads", "f8", COMMON),
        ("games", "i4"),
        ("experience", "i4"),
        ("days", "i4"),  # on which they played
        ("last_day", "i4"),
        ("last_game", "i4"),  # how many the club had played by then
        ("slot", "i4"),  # 0 while they have none
        ("brought_rating", "?"),
    ],
    align=True,
)


class Listing(NamedTuple):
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
        self._filters = Filters(start * (np.arange(COMMON) == LEVEL), deviations**2)
        self._players: Rows = np.zeros(0, _PLAYER)  # by id
        self._holders: Ints = np.zeros(COMMON, int)  # by slot, a player or 0
        self._parked = np.zeros((2, len(spreads), 0))  # means and variances of those with no slot
        self._start = self._centre = start
        self._games = self._people = self._day = self._cohort_day = self._steadied_day = 0
        self._capacity = priors.capacity
        # Draws and shares of the points scatter less than wins and losses, and so say more.
        self._scatter_allowed = self._scatter_seen = 5.0

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._filters, twin._parked = self._filters.copy(), self._parked.copy()
        twin._players, twin._holders = self._players.copy(), self._holders.copy()
        return twin

    def enter(self, player: int, newcomer: Newcomer) -> None:
        if player >= len(self._players):
            self._players = resized(self._players, (player + player // 8 + 1,))
        row, rated = self._players[player], newcomer.rating is not None
        row["rating"], row["deviation"] = newcomer.rating, newcomer.deviation
        row["games"], row["brought_rating"] = newcomer.previous_games, rated
        row["experience"] = newcomer.previous_games + _RATED_EXPERIENCE * rated

    def traits(self) -> Traits:
        weights, means = self._weights(), self._filters.means
        columns = self._candidates.spreads, self._candidates.drifts, means[:, LEVEL], means[:, EDGE]
        return Traits(*(float(weights @ column) for column in columns))

    @property
    def drift(self) -> float:
        return float(self._weights() @ self._candidates.drifts)

    def listing(self, player: int) -> Listing:
        row = self._players[player]
        return Listing(*(row[name].item() for name in Listing._fields))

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

    def play(self, games: Round) -> Verdict[Floats]:
        filters, weights = self._filters, self._weights()
        rows = self._players.take(games.players)
        if not rows["slot"].all():
            self._give_slots(games, rows, weights)
        seats = np.arange(len(rows))
        shares = np.zeros((len(games.scores), len(rows)))
        shares[games.game, seats] = games.share
        self._let_time_pass(games, rows, shares @ rows["estimate"] + games.handicaps)

        slots, loads = rows["slot"], rows["loads"]
        strengths = np.zeros((len(rows), filters.size))
        strengths[:, :COMMON], strengths[seats, slots] = loads, 1
        leads = shares @ strengths
        leads[:, EDGE] = games.learned_edges
        covariances = filters.covariances(leads, slots)
        among = covariances @ leads.T
        means, variances = filters.strengths(slots, loads)
        lead_means = filters.means @ leads.T + (games.handicaps + games.fixed_edges)
        chances, gains, curves = self._judge(lead_means, among.diagonal(0, 1, 2))
        slopes = gains * (games.scores - chances)

        forecasts = weights @ chances
        with_own_game = np.vecdot(covariances[:, games.game], strengths)
        estimate, variance = weights @ means, weights @ variances
        rows["estimate"] = estimate + weights @ (with_own_game * slopes[:, games.game])
        rows["deviation"] = np.sqrt(variance - weights @ (with_own_game**2 * curves[:, games.game]))
        filters.learn(covariances, among, slopes, curves)
        self._keep_score(games.scores, chances, forecasts)

        side_b = games.share < 0
        expected, scores = (np.abs(side_b - of_a[games.game]) for of_a in (forecasts, games.scores))
        before = np.where(np.isnan(rows["rating"]), estimate, rows["rating"])
        usual_k = np.abs(games.share) * (weights @ (variances * gains[:, games.game]))
        k = _effective_k(rows["estimate"] - before, scores, expected, usual_k)
        rows["rating"] = after = before + k * (scores - expected)
        rows["last_day"], rows["last_game"] = games.days, self._games
        rows["games"] += 1
        rows["experience"] += 1
        self._players.put(games.players, rows)
        outcome = usual_k, k, after, rows["deviation"], rows["games"]
        return Verdict(expected, before, estimate, np.sqrt(variance), *outcome)

    def _weights(self) -> Floats:
        weights: Floats = np.exp(self._merits)
        return weights / float(weights.sum())

    @property
    def _scatter(self) -> float:
        return max(self._scatter_seen / self._scatter_allowed, 0.1)

    def _judge(self, leads: Floats, variances: Floats) -> tuple[Floats, ...]:
        """Each filter's forecasts, the slope to a point of surprise, and the curve."""
        flatness = np.sqrt(POINTS**2 + self._priors.doubt * variances)
        chances = 1 / (1 + np.exp(-np.minimum(np.maximum(leads / flatness, -12), 12)))
        curves = chances * (1 - chances) / flatness**2
        noise = self._scatter + (1 - self._scatter) * variances * curves
        return chances, 1 / (flatness * noise), curves / noise

    def _keep_score(self, scores: Floats, chances: Floats, forecasts: Floats) -> None:
        likelihood = np.log(chances) @ scores + np.log(1 - chances) @ (1 - scores)
        merits = self._merits + likelihood / self._scatter
        self._merits = merits - merits.max()
        allowed = float(forecasts @ (1 - forecasts))
        self._scatter_allowed += allowed
        self._scatter_seen += allowed - float(scores @ (1 - scores))
        self._games += len(scores)

    def _let_time_pass(self, games: Round, rows: Rows, leads: Floats) -> None:
        """Strength drifts, and changes by what practice, company and time have done for others."""
        idle = (games.days - rows["last_day"]) * (rows["days"] > 0) / YEAR
        self._filters.widen(rows["slot"], self._candidates.drifts[:, None] ** 2 * idle)
        loads, experience = rows["loads"], rows["experience"]
        loads[:, PRACTICE] += (rows["days"] > 0) / (experience + _HEAD_START)
        loads[:, ATTENDANCE] += (idle > 0) / (rows["days"] + 0.5)
        loads[:, COMPANY] -= np.sign(games.share) * leads[games.game] / (experience + 1)
        loads[:, FADING] += (rows["estimate"] - self._centre) * np.expm1(-idle)
        rows["days"] += games.days > rows["last_day"]
        day = int(games.days[0])
        if self._day and day > self._day:
            years = (day - self._day) / YEAR
            self._filters.widen(EDGE, np.array(self._priors.side_edge_drift**2 * years))
        self._day = day

    def _give_slots(self, games: Round, rows: Rows, weights: Floats) -> None:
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
        """To be called after each round."""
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
            throng = regulars > self._priors.capacity + ROUND_SEATS
            self._capacity = ROUND_SEATS if throng else self._priors.capacity
            staying = min(self._capacity - ROUND_SEATS, len(rows) - 1)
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
        self._filters.absorb(centre, floating * (not young and self._capacity > ROUND_SEATS))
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


def _effective_k(wanted: Floats, scores: Floats, expected: Floats, usual_k: Floats) -> Floats:
    """The K that brings a listed rating nearest to the new estimate, within what members accept."""
    surprise = scores - expected
    k = usual_k + (wanted - usual_k * surprise) * surprise / (surprise**2 + 1e-3)
    k = np.minimum(np.maximum(k, _LEAST_K * usual_k), _MOST_K * usual_k)
    # A win by a smaller share of the points than expected is still a win, and costs nothing.
    return np.where((scores - 0.5) * surprise < 0, 0, k)
