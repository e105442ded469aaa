"""Many games of one against one at a time, for a club that plays enough of them side by side."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from elo_desk.rating.protocol import Games
from elo_desk.rating.seats import Floats, Ints, Seating, stable_order
from elo_desk.rating.systems.glicko2.formula import evidence, new_volatilities, updated

_FEWEST_GAMES = 14  # in a wave, on average; narrower ones are faster game by game


class Limits(NamedTuple):
    floor: float
    narrowest: float  # φ², like the next
    widest: float
    wildest: float  # σ²


def waves_of(games: Games, seating: Seating) -> Ints | None:
    """For each game, the first wave after both players' earlier games. None if it would not pay."""
    most = len(games) // _FEWEST_GAMES
    if seating.counts.max() > most:
        return None
    latest, waves = [0] * (int(seating.distinct[-1]) + 1), []
    for a, b in zip(games["a"].tolist(), games["b"].tolist(), strict=True):
        after_a, after_b = latest[a], latest[b]
        latest[a] = latest[b] = wave = (after_a if after_a > after_b else after_b) + 1
        waves.append(wave)
    return np.array(waves) if max(latest) <= most else None


def play_waves(
    waves: Ints, states: Floats, by_seat: Floats, players: Ints, limits: Limits, tau_squared: float
) -> Floats:
    """`states` has the rows rating, φ² and σ², a column for each of the `players`, and is changed.

    `by_seat` has the rows idle periods, edge and score. Returns these rows, by seat: the lead,
    the aged φ², the new rating, the new φ², and g.
    """
    order = stable_order(np.repeat(waves, 2))
    players, (idle, edges, scores) = players[order], by_seat[:, order]
    ratings, variances, volatilities = states
    opposite = np.arange(len(order)) ^ 1
    parts = []
    for start, end in pairwise((2 * np.bincount(waves).cumsum()).tolist()):
        own, other = players[start:end], opposite[: end - start]
        before, variance, volatility = ratings[own], variances[own], volatilities[own]
        widest = np.maximum(variance, limits.widest)
        aged = np.minimum(variance + idle[start:end] * volatility, widest)
        lead = before - before[other] + edges[start:end]
        g, _, information, surplus = evidence(lead, aged[other], scores[start:end], np)
        volatility = new_volatilities(aged, volatility, information, surplus, tau_squared)
        rating, variance = updated(before, aged, information, surplus)
        ratings[own] = rating = np.maximum(rating, np.minimum(before, limits.floor))
        variances[own] = variance = np.maximum(variance, limits.narrowest)
        volatilities[own] = np.minimum(volatility, limits.wildest)
        parts.append((lead, aged, rating, variance, g))
    figures = np.empty((5, len(order)))
    figures[:, order] = [np.concatenate(row) for row in zip(*parts, strict=True)]
    return figures
