"""How well rules predicted: all of them side by side, and one against what happened."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg

from elo_desk.base.language import tr
from elo_desk.base.numbers import percent
from elo_desk.club.lab.comparison import COIN_TOSS, Band, Trial
from elo_desk.ui.parts.charts.plot import Plot


class ForesightChart(Plot):
    """A bar for each set of rules, with a whisker for luck and a line at the present rules."""

    def __init__(self) -> None:
        super().__init__(tr("Foresight"))
        self.showGrid(x=True, y=False)
        self.invertY(True)

    def show_trials(self, trials: Sequence[Trial], chosen: Trial, present: Trial) -> None:
        self.restyle()
        self.clear()
        colours, places = self.colours, np.arange(len(trials))
        lengths = np.array([100 * trial.foresight for trial in trials])
        margins = np.array([100 * trial.gain.margin / COIN_TOSS for trial in trials])
        brushes = [colours.accent if trial is chosen else colours.border for trial in trials]
        no_pen = pg.mkPen(None)
        self.addItem(
            pg.BarGraphItem(x0=0, x1=lengths, y=places, height=0.66, brushes=brushes, pen=no_pen)
        )
        self.addItem(pg.ErrorBarItem(x=lengths, y=places, width=2 * margins, pen=colours.text))
        self.addItem(
            pg.InfiniteLine(100 * present.foresight, pen=pg.mkPen(colours.muted, dash=[4, 4]))
        )
        self.getAxis("left").setTicks([list(enumerate(trial.rival.label for trial in trials))])
        # Labels are left out where they would touch, unless the axis is told not to mind.
        self.getAxis("left").setStyle(textFillLimits=[(0, 2.0)])
        # Left to itself, the axis drops long labels until it has been painted once.
        widths = (self.fontMetrics().horizontalAdvance(trial.rival.label) for trial in trials)
        self.getAxis("left").setWidth(max(widths) + 12)
        self.setMinimumHeight((len(trials) + 3) * self.fontMetrics().height())
        self.setLabel("bottom", tr("Foresight (%) ± luck"))
        self.setRange(
            xRange=(min(0, (lengths - margins).min()), max(1, (lengths + margins).max())),
            yRange=(-0.5, len(trials) - 0.5),
            padding=0.02,
        )


class CalibrationChart(Plot):
    """Forecasts against results. True ones lie on the diagonal; a larger dot is more games."""

    def __init__(self) -> None:
        super().__init__(tr("Forecasts against results"))
        self.showGrid(x=True, y=True)
        self.setMinimumHeight(9 * self.fontMetrics().height())
        for side in ("left", "bottom"):
            self.getAxis(side).setTicks([[(n / 10, percent(n / 10)) for n in range(11)]])

    def show_bands(self, bands: Sequence[Band]) -> None:
        self.restyle()
        self.clear()
        self.setLabel("bottom", tr("The favourite's chance"))
        self.setLabel("left", tr("What they scored"))
        self.line([0.5, 1], [0.5, 1], self.colours.border, dashed=True)
        said, scored, games = np.array(bands).reshape(-1, 3).T
        sizes = 6 + 12 * np.sqrt(games / games.max(initial=1))
        self.addItem(
            pg.ScatterPlotItem(said, scored, size=sizes, brush=self.colours.accent, pen=None)
        )
        self.setRange(xRange=(0.5, 1), yRange=(scored.min(initial=0.5), 1), padding=0.07)
