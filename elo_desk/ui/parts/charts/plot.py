"""The look that all charts share."""

import warnings

import PySide6.QtWidgets  # noqa: F401  # pyqtgraph takes whichever Qt binding is already loaded

# isort: split
import pyqtgraph as pg

from elo_desk.ui.kit import theme

# On leaving, pyqtgraph disconnects signals that PySide6 has already let go of.
warnings.filterwarnings("ignore", ".*Failed to disconnect", RuntimeWarning, "pyqtgraph")


class Plot(pg.PlotWidget):  # type: ignore[misc]
    """A chart in the theme's colours that the mouse cannot move. Call `restyle` before a redraw."""

    def __init__(self, name: str, **axes: pg.AxisItem) -> None:
        super().__init__(axisItems=axes, enableMenu=False)
        self.setAccessibleName(name)
        self.magnified = 1  # lines are measured in the pixels of the screen or image
        self.setAntialiasing(True)
        self.setMouseEnabled(x=False, y=False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.35)
        self.getPlotItem().setContentsMargins(4, 10, 10, 4)
        self.restyle()

    def restyle(self, colours: theme.Colours | None = None) -> None:
        self.colours = colours or theme.colours()
        self.setBackground(self.colours.surface)
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setPen(self.colours.border)
            axis.setTextPen(self.colours.muted)
            axis.setStyle(
                tickFont=self.font(), maxTickLevel=0, tickLength=0 if side == "left" else 4
            )

    def line(self, x: object, y: object, colour: str, dashed: bool = False) -> pg.PlotCurveItem:
        pen = pg.mkPen(colour, width=2 * self.magnified, dash=[2, 2] if dashed else None)
        curve = pg.PlotCurveItem(x, y, pen=pen, antialias=True, connect="finite")
        if not dashed:
            # Qt strokes a long, wide, smoothed path many times slower than its separate segments.
            pen.setCapStyle(pg.QtCore.Qt.PenCapStyle.RoundCap)
            curve.setPen(pen)
            curve.setSegmentedLineMode("on")
        self.addItem(curve)
        return curve
