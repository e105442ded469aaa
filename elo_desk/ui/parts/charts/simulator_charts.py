"""The simulator's two charts: the logistic curve, and where the tries have led."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, signed
from elo_desk.club.lab.simulator import Duel
from elo_desk.rating.expectation import expected_score
from elo_desk.ui.kit import theme
from elo_desk.ui.parts.charts.plot import Plot

_MOST_TICKS = 10


class CurveChart(Plot):
    """Both players on the curve of expected score by rating gap."""

    def __init__(self) -> None:
        super().__init__(tr("Expected score by rating gap"))
        shares = [(share, percent(share)) for share in (0, 0.25, 0.5, 0.75, 1)]
        self.getAxis("left").setTicks([shares])
        self.setYRange(0, 1, padding=0.06)

    def show_duel(self, duel: Duel) -> None:
        self.restyle()
        self.clear()
        gap = duel.a - duel.b
        reach = duel.scale * max(2, np.ceil(abs(gap) / duel.scale))
        leads = np.linspace(-reach, reach, 121)
        self.line(leads, [expected_score(lead, duel.scale) for lead in leads], self.colours.muted)
        points = ((-gap, 1 - duel.expected), (gap, duel.expected))
        for (lead, chance), colour in zip(points, self.colours.series[1::-1], strict=True):
            self.line([-reach, lead, lead], [chance, chance, 0], colour, dashed=True)
            self.addItem(pg.ScatterPlotItem([lead], [chance], size=13, pen=None, brush=colour))
        ticks = [(lead, signed(lead, 0) if lead else "0") for lead in leads[::30].tolist()]
        self.getAxis("bottom").setTicks([ticks])
        self.setXRange(-reach, reach, padding=0.05)


class TriesChart(Plot):
    def __init__(self) -> None:
        super().__init__(tr("Ratings after each try"))

    def show_tries(self, duels: Sequence[Duel], names: Sequence[str]) -> None:
        self.restyle()
        self.clear()
        tries, last = list(range(len(duels))), max(len(duels) - 1, 5)
        sides = [duel.a for duel in duels], [duel.b for duel in duels]
        on_top = 1 if duels[-1].b > duels[-1].a else 0
        for side, (ratings, colour) in enumerate(zip(sides, self.colours.series, strict=False)):
            self.line(tries, ratings, colour)
            self.addItem(pg.ScatterPlotItem(tries, ratings, size=7, pen=None, brush=colour))
            anchor = (1 if tries[-1] > last / 2 else 0, 1 if side == on_top else 0)
            name = pg.TextItem(names[side], colour, anchor=anchor)
            name.setFont(self.font())
            name.setPos(tries[-1], ratings[-1])
            self.addItem(name)
        low, high = np.min(sides), np.max(sides)
        margin = max((high - low) * (0.8 if theme.is_enlarged() else 0.25), 20)  # for the names
        self.setRange(xRange=(0, last), yRange=(low - margin, high + margin), padding=0.03)
        ticks = [(each, str(each)) for each in range(0, last + 1, 1 + last // _MOST_TICKS)]
        self.getAxis("bottom").setTicks([ticks])
