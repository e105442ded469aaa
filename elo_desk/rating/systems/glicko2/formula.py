"""The steps of Mark Glickman's "Example of the Glicko-2 system".

Ratings stay in points. Deviation and volatility are kept as the paper's φ² and σ², since
its formulas only ever use the squares.
"""

from math import exp, inf, pi, sqrt

import numpy as np

from elo_desk.rating.seats import Floats

SCALE = 173.7178  # rating points to one unit of the paper's μ and φ

_DAMPING = 3 / pi**2
_WIDEST_LEAD = 30.0  # in units of μ; keeps an expectation from reaching exactly 0 or 1
# Newton's method squares the error, so a step this small ends within the paper's 0.000001.
_SETTLED = 1e-3

# New rating, φ² and σ²; the game's g and E; the period's sums of g²E(1 − E) and of g(s − E).
Step = tuple[float, float, float, float, float, float, float]


def variance_of(deviation: float) -> float:
    return (deviation / SCALE) ** 2


def deviation_of(variance: float) -> float:
    return sqrt(variance) * SCALE


def forecasts(leads: Floats, variances: Floats) -> Floats:
    """The chance of the side that leads, allowing for the doubt in both ratings."""
    return 0.5 + 0.5 * np.tanh(leads / (2 * SCALE) / np.sqrt(1 + _DAMPING * variances))


def rate(
    rating: float,
    variance: float,
    volatility: float,
    lead: float,
    opponent_variance: float,
    score: float,
    tau_squared: float,
    information: float = 0.0,
    surplus: float = 0.0,
    grows: bool = False,
) -> Step:
    """Steps 3 to 8, with one more game added to the sums of a period. `grows` takes step 6."""
    g = 1.0 / sqrt(1.0 + _DAMPING * opponent_variance)
    power = g * lead / SCALE
    if power > _WIDEST_LEAD or power < -_WIDEST_LEAD:
        power = _WIDEST_LEAD if power > 0 else -_WIDEST_LEAD
    expected = 1.0 / (1.0 + exp(-power))
    information += g * g * expected * (1.0 - expected)
    surplus += g * (score - expected)
    v = 1.0 / information
    delta = v * surplus

    # Step 5 solves the paper's f(x) = 0 for `moved` = x − ln σ². Newton's method needs one
    # round for nearly every game; the bracket catches the wild cases.
    delta_squared, spread = delta * delta, variance + v
    trial, moved, low, high = volatility, 0.0, -tau_squared, inf
    while True:
        total = spread + trial
        share = trial / total
        pull = 0.5 * tau_squared * share * (delta_squared / total - 1.0)
        slope = 1.0 - pull + share * (2.0 * pull + 0.5 * tau_squared * share)
        step = (pull - moved) / slope if slope > 0.0 else inf
        if -_SETTLED < step < _SETTLED:
            break
        low, high = (moved, high) if pull > moved else (low, moved)
        ceiling = min(high, moved + 1.0)
        moved = moved + step if low < moved + step < ceiling else (low + ceiling) / 2
        trial = volatility * exp(moved)
    volatility = trial * exp(step)

    variance = 1.0 / (1.0 / (variance + volatility if grows else variance) + information)
    rating += SCALE * variance * surplus
    return rating, variance, volatility, g, expected, information, surplus
