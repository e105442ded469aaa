"""Games are taken a batch at a time, which lets numpy work on many at once."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.lineups import side_counts
from elo_desk.rating.protocol import Games, edges
from elo_desk.rating.seats import Floats, Formation, Ints, Pairs, Seating

BATCH_SEATS = 64  # the most players in a batch of several games


class Geometry:
    """How the seats, leads and pairs of a batch go together.

    A game of N sides has N − 1 leads: those of its first side over each other one. Any pair's
    lead is the difference of two of them. With two sides, game, lead and pair are one thing.
    """

    def __init__(self, formations: tuple[Formation, ...]) -> None:
        seats = [
            (game, side) for game, formation in enumerate(formations) for side in formation.sides
        ]
        pairs = [
            (game, *pair) for game, formation in enumerate(formations) for pair in formation.pairs
        ]
        (self.game, side), (pair_game, one, other) = np.array(seats).T, np.array(pairs).T
        is_lead = one == 0
        lead_game, lead_side = pair_game[is_lead], other[is_lead]
        # By pair and seat: 1 for those on its one side, −1 for those on its other.
        signs = (side == one[:, None]).astype(float) - (side == other[:, None])
        signs[self.game != pair_game[:, None]] = 0
        seat_shares = np.array([1 / len(formations[game].teams[side]) for game, side in seats])
        self.weights = np.array([formations[game].weight for game, _, _ in pairs])
        self._shares: Floats = (signs[is_lead] * seat_shares).T  # leads = strengths @ this
        self._are_duels = len(seats) == 2 * len(formations)
        self.towards: Floats = signs * self.weights[:, None]  # by pair @ this = a seat's own mean
        self.among: Floats = np.abs(self.towards) * seat_shares  # and its share of that
        self.has_many_sides = len(pairs) > len(formations)
        same_game = pair_game[:, None] == lead_game
        differences = (lead_side == other[:, None]).astype(float) - (lead_side == one[:, None])
        self.differences: Floats = np.where(same_game, differences, 0)  # pairs = this @ leads
        self.same_game = same_game[is_lead].astype(float)  # by lead and lead
        self.own_leads = (lead_game[:, None] == self.game).astype(float)  # by lead and seat
        self.seats = np.arange(len(seats))

    def leads_of(self, strengths: Floats) -> Floats:
        if self._are_duels:
            return strengths[..., ::2] - strengths[..., 1::2]
        return strengths @ self._shares

    def of_pairs(self, leads: Floats) -> Floats:
        return leads @ self.differences.T if self.has_many_sides else leads


_geometry_of = lru_cache(128)(Geometry)


class Batch(NamedTuple):
    """Games that share no player, so that all can be forecast from what came before them."""

    size: int  # in games
    geometry: Geometry
    players: Ints  # by seat, like the next
    steps: Rows  # of `STEP`
    scores: Floats  # by pair, like the next two
    margins: Floats | None  # NaN where there is none to learn from
    margin_kinds: Ints
    handicaps: Floats  # by lead, like the rest
    fixed_edges: Floats  # with the handicap
    learned_edges: Floats | None  # 1 where the learned edge applies


OF_SCORES, OF_SETS, OF_MANY_SIDES = MARGIN_KINDS = range(3)


def batches_of(
    games: Games, seating: Seating, steps: Rows, side_edge: float | None, learn_margins: bool
) -> list[Batch]:
    """Cut the games into the longest possible batches. A `side_edge` of None is learned."""
    pairs, formations, starts = seating.pairs, seating.formations, batch_starts(seating)
    lead_game = np.repeat(np.arange(len(games)), side_counts(games) - 1)
    margins = margins_of(pairs, learn_margins)
    with_margins = np.cumsum(np.append(0, np.isfinite(margins))).tolist()
    kinds = np.where(games["margin_in_sets"][pairs.game], OF_SETS, OF_SCORES)
    kinds[pairs.weight < 1] = OF_MANY_SIDES
    scores, handicaps = pairs.score.copy(), games["handicap"][lead_game]
    fixed = edges(games, side_edge or 0)[lead_game]
    learned = games["sides_known"][lead_game].astype(float)
    bounds = (np.searchsorted(of, starts).tolist() for of in (seating.game, pairs.game, lead_game))
    return [
        Batch(
            end - first,
            _geometry_of(tuple(formations[first:end])),
            seating.players[i:j],
            steps[i:j],
            scores[p:q],
            margins[p:q] if with_margins[q] > with_margins[p] else None,
            kinds[p:q],
            handicaps[m:n],
            fixed[m:n],
            learned[m:n] if side_edge is None else None,
        )
        for (first, i, p, m), (end, j, q, n) in pairwise(zip(starts, *bounds, strict=True))
    ]


def margins_of(pairs: Pairs, learned: bool) -> Floats:
    return np.where((pairs.score != 0.5) & learned, pairs.margin, np.nan)


def batch_starts(seating: Seating) -> list[int]:
    """Return each batch's first game, and lastly the number of games."""
    last_games = seating.previous(seating.game.astype(float), np.array(-1.0))
    follows = np.maximum.reduceat(last_games, seating.first_seats).tolist()
    first_seats = [*seating.first_seats.tolist(), len(seating.players)]
    starts = [start := 0]
    for game in range(1, len(follows)):
        if follows[game] >= start or first_seats[game + 1] - first_seats[start] > BATCH_SEATS:
            starts.append(start := game)
    return [*starts, len(follows)]
