"""The steps of Mark Glickman's "Example of the Glicko-2 system".

Ratings stay in points. Deviation and volatility are kept as the paper's φ² and σ², since
its formulas only ever use the squares. A `Figure` is one player's number, or an array of many.
"""

import math
from types import ModuleType
from typing import Any

import numpy as np

from elo_desk.rating.seats import Floats

Figure = Any
Evidence = tuple[Figure, Figure, Figure, Figure]

SCALE = 173.7178  # rating points to one unit of the paper's μ and φ

_TWO_SCALES = 2 * SCALE
_DAMPING = 3 / math.pi**2
_LEAST_INFORMATION = 1e-13  # or the volatility would have no bound after an impossible upset
# Newton's method squares the error, so a step this small ends within the paper's 0.000001.
_SETTLED = 1e-3


def variance_of(deviation: float) -> float:
    return (deviation / SCALE) ** 2


def deviation_of(variance: float) -> float:
    return math.sqrt(variance) * SCALE


def evidence(
    lead: Figure, opponent_variance: Figure, score: Figure, maths: ModuleType = math
) -> Evidence:
    """Return g, E, the information g²E(1 − E) and the surplus g(s − E): steps 3 and 4."""
    g = 1.0 / maths.sqrt(1.0 + _DAMPING * opponent_variance)
    expected = 0.5 + 0.5 * maths.tanh(g * lead / _TWO_SCALES)  # logistic, but never overflows
    information = g * g * (expected * (1.0 - expected) + _LEAST_INFORMATION)
    return g, expected, information, g * (score - expected)


def mean_evidence(met: list[Evidence]) -> Evidence:
    """Average the evidence of several opponents in one game. E is weighted by g."""
    weight, _, information, surplus = map(sum, zip(*met, strict=True))
    expected = sum(g * expected for g, expected, _, _ in met) / weight
    return weight / len(met), expected, information / len(met), surplus / len(met)


def forecasts(leads: Floats, variances: Floats) -> Floats:
    """Return the chance of the side that leads, allowing for the doubt in both ratings."""
    chances: Floats = evidence(leads, variances, 0.0, np)[1]
    return chances


def updated(
    rating: float, variance: float, information: float, surplus: float
) -> tuple[float, float]:
    """Take steps 7 and 8: φ′² = 1 / (1 / φ² + information), and μ′ = μ + φ′² × surplus."""
    variance = 1.0 / (1.0 / variance + information)
    return rating + SCALE * variance * surplus, variance


def _pull(
    variance: float, trial: float, information: float, surplus: float, tau_squared: float
) -> tuple[float, float]:
    """Return the pull, and how fast pull − moved falls as x grows.

    The paper's f(x) is (pull − moved) / τ², where `trial` = eˣ and moved = x − ln σ².
    """
    v = 1.0 / information
    delta, total = v * surplus, variance + v + trial
    share = trial / total
    reach = 0.5 * tau_squared * share
    pull = reach * (delta * delta / total - 1.0)
    return pull, 1.0 - pull + share * (pull + pull + reach)


def new_volatility(
    variance: float, volatility: float, information: float, surplus: float, tau_squared: float
) -> float:
    """Take step 5, by Newton's method. One round nearly always does; a bracket catches the rest."""
    pull, slope = _pull(variance, volatility, information, surplus, tau_squared)
    if abs(pull) < _SETTLED * slope:
        return volatility * math.exp(pull / slope)
    trial, moved, low, high = volatility, 0.0, -tau_squared, math.inf
    while abs(step := (pull - moved) / slope if slope > 0.0 else math.inf) >= _SETTLED:
        low, high = (moved, high) if pull > moved else (low, moved)
        ceiling = min(high, moved + 1.0)
        moved = moved + step if low < moved + step < ceiling else (low + ceiling) / 2
        trial = volatility * math.exp(moved)
        pull, slope = _pull(variance, trial, information, surplus, tau_squared)
    return trial * math.exp(step)
