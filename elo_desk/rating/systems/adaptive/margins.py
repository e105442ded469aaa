"""How much the width of a win tells, beyond who won.

The further ahead the winner really is, the wider the margin tends to be:

    width = mean width + slope × (winner's lead − mean of winners' leads) + noise

The line is fitted to the club's own games, so any unit will do, and margins that are mere luck
come to count for nothing. The width is the root of the margin, which evens out the noise.
"""

import math
from typing import NamedTuple

import numpy as np

from elo_desk.rating.seats import Floats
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
