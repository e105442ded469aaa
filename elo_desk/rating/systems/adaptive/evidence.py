"""Forecasts for a batch, and what its results say about the leads.

Every array has a row for each filter. For a lead of mean m and variance V:

    flatness = √(POINTS² + doubt × V)       chance = 1 / (1 + exp(−m / flatness))

A result moves the mean by V × slope, and takes V² × curve off the variance, where

    slope = (score − chance) / flatness     curve = chance × (1 − chance) / flatness²

Both grow where results scatter less than wins and losses do, as draws and shares of points do.
"""

from typing import NamedTuple

import numpy as np

from elo_desk.rating.seats import Floats
from elo_desk.rating.systems.adaptive.batches import MARGIN_KINDS, Batch, Geometry
from elo_desk.rating.systems.adaptive.margins import Fit
from elo_desk.rating.systems.adaptive.priors import POINTS, Priors


class Evidence(NamedTuple):
    """What the results say, for each pair of sides."""

    chances: Floats
    gains: Floats  # the slope to a point of surprise in the result
    slopes: Floats
    curves: Floats


class Judge:
    """What has been learned about how results come about. A shallow copy is independent."""

    def __init__(self, priors: Priors) -> None:
        self._priors = priors
        self._scatter_allowed = self._scatter_seen = 5.0
        self._fits = tuple(Fit() for _ in MARGIN_KINDS)

    @property
    def _scatter(self) -> float:
        return max(self._scatter_seen / self._scatter_allowed, 0.1)

    @property
    def margin_worth(self) -> float:
        """What the commonest kind of margin tells, as a share of an even game's result."""
        fit = max(self._fits)
        slope = fit.slope(self._priors)
        return (2 * POINTS * slope) ** 2 / fit.noise(slope) if slope else 0.0

    def weigh(self, games: Batch, means: Floats, variances: Floats, weights: Floats) -> Evidence:
        """Judge the results, given the pairs' leads and the filters' `weights`."""
        squared = POINTS**2 + self._priors.doubt * variances
        gains = np.reciprocal(np.sqrt(squared))
        odds = np.exp(np.minimum(np.maximum(means * gains, -12.0), 12.0))
        against = np.reciprocal(odds + 1.0)
        chances = odds * against
        curves = chances * against / squared
        if (scatter := self._scatter) != 1:
            noise = scatter + (1 - scatter) * variances * curves
            gains, curves = gains / noise, curves / noise
        evidence = Evidence(chances, gains, gains * (games.scores - chances), curves)
        if games.margins is not None:
            self._add_margins(games, games.margins, means, variances, weights, evidence)
        return evidence

    def _add_margins(
        self,
        games: Batch,
        margins: Floats,
        means: Floats,
        variances: Floats,
        weights: Floats,
        evidence: Evidence,
    ) -> None:
        """Add each margin as a second observation of the lead, after the result."""
        fits, known = list(self._fits), np.isfinite(margins)
        signs = 2 * games.scores - 1
        winners_leads = signs * (means + variances * evidence.slopes)
        left = 1 - variances * evidence.curves  # of the variance
        for kind in sorted(set(games.margin_kinds[known].tolist())):
            fit, own = fits[kind], known & (games.margin_kinds == kind)
            widths = fit.widths(np.where(own, margins, 0))
            if slope := fit.slope(self._priors):
                gains = left * slope / (fit.noise(slope) + slope**2 * left * variances)
                gains = np.where(own, gains, 0)
                evidence.slopes[...] += gains * signs * fit.surprises(widths, winners_leads, slope)
                evidence.curves[...] += gains * left * slope
            leads = weights @ winners_leads
            fits[kind] = fit.plus(leads[own], widths[own], games.geometry.weights[own])
        self._fits = tuple(fits)

    def merits(self, games: Batch, chances: Floats, forecasts: Floats) -> Floats:
        """Return each filter's log-likelihood of the results, and note how they scattered."""
        won, scatter = games.geometry.weights * games.scores, self._scatter
        lost = games.geometry.weights - won
        likelihood: Floats = np.log(chances).dot(won) + np.log(1.0 - chances).dot(lost)
        allowed = float((games.geometry.weights * forecasts).dot(1.0 - forecasts))
        self._scatter_allowed += allowed
        self._scatter_seen += allowed - float(games.scores.dot(lost))
        return likelihood if scatter == 1 else likelihood / scatter


def pooled(geometry: Geometry, variances: Floats, evidence: Evidence) -> tuple[Floats, Floats]:
    """Pool the evidence into one noisy sight of each lead: its error and the noise's covariance.

    A pair's evidence is that of a sight slope / curve off, with the variance 1 / curve − V.
    """
    surprises = evidence.slopes / evidence.curves
    noises = np.reciprocal(evidence.curves) - variances
    if not geometry.has_many_sides:
        return surprises, geometry.same_game * noises[:, None]
    # Weighted least squares, from all the pairs to the fewer leads.
    weighted = geometry.differences.T * (geometry.weights / noises)[:, None]
    noise = np.linalg.inv(weighted @ geometry.differences)
    return (noise @ (weighted @ surprises[:, :, None]))[:, :, 0], noise
