"""Forecasts for a batch, and what its results say about the leads.

Every array has a row for each filter. For a lead of mean m and variance V:

    flatness = √(POINTS² + doubt × V)       chance = 1 / (1 + exp(−m / flatness))

A result moves the mean by V × slope, and takes V² × curve off the variance, where

    slope = (score − chance) / flatness     curve = chance × (1 − chance) / flatness²

Both grow where results scatter less than wins and losses do, as draws and shares of points do.

A margin tells more. The further ahead the winner really is, the wider the margin tends to be:

    width = mean width + slope × (winner's lead − mean of winners' leads) + noise

The line is fitted to the club's own games, so any unit will do, and margins that are mere luck
come to count for nothing. The width is the root of the margin, which evens out the noise.
"""

import math
from typing import NamedTuple

import numpy as np

from elo_desk.rating.seats import Floats
from elo_desk.rating.systems.adaptive.batches import MARGIN_KINDS, Batch, Geometry
from elo_desk.rating.systems.adaptive.priors import POINTS, Priors

_FEWEST = 10  # margins, before their usual width is taken as known
_WIDEST = 2.5  # standard deviations; a slip of the finger counts no more than a rout
_MEMORY = 3000  # margins, so that a change in how the club scores is followed


class Fit(NamedTuple):
    """The line of widths on winners' leads. The last three are sums over deviations from means."""

    weight: float = 0.0
    lead: float = 0.0
    width: float = 0.0
    leads_squared: float = 0.0
    products: float = 0.0
    widths_squared: float = 0.0

    @property
    def spread(self) -> float:
        """The widths' standard deviation, or 0 while there is nothing to learn from them."""
        return math.sqrt(self.widths_squared / self.weight) if self.weight >= _FEWEST else 0.0

    def slope(self, priors: Priors) -> float:
        """Return the standard deviations of width that one rating point of lead is worth."""
        if self.spread <= 1e-9 * abs(self.width):
            return 0.0
        trust = (POINTS / priors.margin_doubt) ** 2
        seen = self.products / self.spread + trust * priors.margin / POINTS
        return max(seen / (self.leads_squared + trust), 0.0)

    def widths(self, margins: Floats) -> Floats:
        widths: Floats = np.sqrt(margins)
        if reach := _WIDEST * self.spread:
            reach = max(reach, 0.2 * abs(self.width))  # so that equal margins do not last for ever
            return np.minimum(np.maximum(widths, self.width - reach), self.width + reach)
        return widths

    def surprises(self, widths: Floats, leads: Floats, slope: float) -> Floats:
        """Return how far the widths lie from the line, in standard deviations."""
        return (widths - self.width) / self.spread - slope * (leads - self.lead)

    def noise(self, slope: float) -> float:
        """Return the share of the widths' variance that the line leaves unexplained."""
        return max(1 - slope**2 * self.leads_squared / self.weight, 0.2)

    def plus(self, leads: Floats, widths: Floats, weights: Floats) -> "Fit":
        fit = self
        for lead, width, weight in zip(
            leads.tolist(), widths.tolist(), weights.tolist(), strict=True
        ):
            kept = 1 - weight / _MEMORY
            total = kept * fit.weight + weight
            x, y, share = lead - fit.lead, width - fit.width, weight / total
            new = weight * (1 - share)
            fit = Fit(
                total,
                fit.lead + share * x,
                fit.width + share * y,
                kept * fit.leads_squared + new * x * x,
                kept * fit.products + new * x * y,
                kept * fit.widths_squared + new * y * y,
            )
        return fit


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
