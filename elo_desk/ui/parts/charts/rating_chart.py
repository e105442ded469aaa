"""Players' ratings over time."""

from collections.abc import Sequence
from datetime import date
from html import escape
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QResizeEvent

from elo_desk.base.game_rows import Rows
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import rating_text, signed
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.card import curve_points, move_text, peak_point
from elo_desk.club.reports.descriptions import Names
from elo_desk.rating import history
from elo_desk.rating.seats import Floats, Ints
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.widgets import letter_width
from elo_desk.ui.parts.charts.date_axis import DateAxis
from elo_desk.ui.parts.charts.plot import Plot

MOST_PLAYERS = len(theme.LIGHT.series)
_REACH_PIXELS = 24
_MOST_DOTS = 60
_MOST_POINTS_DRAWN = 1500


class Curve(NamedTuple):
    """A player's line. Point 0 is the rating before the first row, and n that after row n - 1."""

    player: int
    rows: Rows
    x: Floats
    y: Floats


class RatingChart(Plot):
    game_clicked = Signal(int)

    def __init__(self) -> None:
        self._axis = DateAxis()
        self.curves: list[Curve] = []
        self._labels: list[tuple[Curve, pg.TextItem]] = []
        super().__init__(tr("Rating chart"), bottom=self._axis)
        self.setMouseEnabled(x=True, y=False)
        self.getViewBox().disableAutoRange()
        self.getViewBox().sigXRangeChanged.connect(self._fit_height)
        self._span: int | None = None
        self._pressed_at = QPointF()
        self._marker = pg.ScatterPlotItem(size=10)
        self.tip = pg.TextItem()
        self.tip.setZValue(10)

    def show_players(
        self,
        ratings: Ratings,
        players: Sequence[int],
        as_of: date | None = None,
        names: Names | None = None,
        colours: theme.Colours | None = None,
    ) -> None:
        self._ratings, self._players, self._as_of = ratings, players[:MOST_PLAYERS], as_of
        self._names = names or ratings.name
        self.restyle(colours)
        # Axes that find their own size paint the chart again for it.
        self.getAxis("left").setWidth(letter_width(self) * 5 + 8)
        self._axis.setHeight(self.fontMetrics().height() + 10)
        self.getPlotItem().layout.activate()  # an image cannot wait for the event that would
        self.clear()
        self.curves, self._labels = [], []
        for player, colour in zip(self._players, self.colours.series, strict=False):
            rows = ratings.history_of(player, as_of)
            if not np.isnan(rows["after"]).all():
                self.curves.append(self._curve(player, rows))
                self._draw(self.curves[-1], colour)
        for item in (self._marker, self.tip):
            self.addItem(item)
            item.hide()
        self.tip.setFont(self.font())
        self.show_last(self._span)

    def count_games(self, by_game: bool) -> None:
        """Put the number of the game along the bottom, or else the date."""
        self._axis.counts_games = by_game
        self._axis.picture = None
        self.show_players(self._ratings, self._players, self._as_of, self._names)

    def show_last(self, days: int | None) -> None:
        """Zoom to the last days of what is drawn, or with None to all of it."""
        self._span = days
        for side in ("left", "bottom"):
            self.showAxis(side, bool(self.curves))
        if not self.curves:
            return
        end = max(int(curve.rows["day"][-1]) for curve in self.curves)
        starts = (np.searchsorted(c.rows["day"], end - (days or end)) for c in self.curves)
        low = min(
            c.x[start] for c, start in zip(self.curves, starts, strict=True) if start < len(c.rows)
        )
        if days and not self._axis.counts_games:
            low = max(low, end - days)
        high = max(curve.x[-1] for curve in self.curves)
        widest = max((text.boundingRect().width() for _, text in self._labels), default=0) + 8
        room = (high - low + 0.1) * widest / max(self.width() - 60 - widest, widest)
        first = min(curve.x[0] for curve in self.curves)
        self.setLimits(xMin=first - 1, xMax=high + max(high - first, room), minXRange=1)
        self.setXRange(low, high + room, padding=0.01)
        self._fit_height()

    def image(self, width: int, height: int, colours: theme.Colours | None = None) -> QImage:
        """Return the chart drawn afresh at twice the resolution, for a file or paper."""
        twin = RatingChart()
        twin.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        twin.magnified = 2
        twin.resize(width, height)
        twin.show()
        twin._axis.counts_games, twin._span = self._axis.counts_games, self._span
        twin.show_players(self._ratings, self._players, self._as_of, self._names, colours)
        image = QImage(width * 2, height * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        twin.viewport().render(image)
        twin.hide()
        twin.deleteLater()
        return image

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._hover(None if event.buttons() else self._nearest(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_click = (event.position() - self._pressed_at).manhattanLength() < 4
        if is_click and (found := self._nearest(event.position())):
            curve, point = found
            row = curve.rows[point - 1]
            if row["cause"] <= history.ADJUSTMENT:
                self.game_clicked.emit(int(self._ratings.games["id"][row["position"]]))

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hover(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.curves:
            self.show_last(self._span)

    def _curve(self, player: int, rows: Rows) -> Curve:
        if self._axis.counts_games:
            x = np.cumsum(np.r_[0, rows["cause"] == history.GAME]).astype(float)
        else:
            # A day's games are spread over that day, so that they do not make one upright line.
            days = rows["day"].astype(float)
            first, end = np.searchsorted(days, days), np.searchsorted(days, days, "right")
            x = np.r_[days[0], days + 0.9 * (np.arange(len(days)) - first + 1) / (end - first)]
        return Curve(player, rows, x, curve_points(rows))

    def _draw(self, curve: Curve, colour: str) -> None:
        _, rows, x, y = curve
        points, along = _path(x, level=not self._axis.counts_games)
        kept = _outline(y[points])
        drawn, along = points[kept], along[kept]
        deviation = np.r_[rows["deviation"][0], rows["deviation"]][drawn]
        if not np.isnan(deviation).all() and len(self._players) <= 3:
            self._band(along, y[drawn], deviation, colour)
        dashed = np.r_[rows["provisional"][[0, 0]], rows["provisional"][:-1]][drawn]
        for is_dashed in (True, False):
            # A stretch takes in the point that it starts from.
            inside = np.r_[False, dashed[1:] == is_dashed]
            if inside.any():
                stretch = np.where(inside | np.roll(inside, -1), y[drawn], np.nan)
                self.line(along, stretch, colour, is_dashed)
        if len(rows) <= _MOST_DOTS:
            self.addItem(pg.ScatterPlotItem(x[1:], y[1:], size=5, pen=None, brush=colour))
        self._mark_and_name(curve, colour)

    def _mark_and_name(self, curve: Curve, colour: str) -> None:
        """Ring the curve's peak, and write the player's name beside the curve."""
        _, rows, x, y = curve
        peak = peak_point(rows) or 0
        ring = pg.mkPen(colour, width=2)
        self.addItem(
            pg.ScatterPlotItem([x[peak]], [y[peak]], size=9, pen=ring, brush=self.colours.surface)
        )
        name = self.fontMetrics().elidedText(
            self._names(curve.player), Qt.TextElideMode.ElideRight, letter_width(self) * 22
        )
        if len(self._players) == 1:  # a name at the curve's end would take a quarter of the width
            along_it = (x[peak] - x[0]) / max(x[-1] - x[0], 1e-9)
            words = f"{name}  ·  {tr('Peak {rating}', rating=rating_text(y[peak]))}"
            text = pg.TextItem(words, self.colours.muted, anchor=(along_it, 1.15))
            text.setPos(x[peak], y[peak])
        else:
            text = pg.TextItem(f" {name}", colour, anchor=(0, 0.5))
            self._labels.append((curve, text))
        text.setFont(self.font())
        self.addItem(text)

    def _band(self, x: Floats, y: Floats, deviation: Floats, colour: str) -> None:
        known = ~np.isnan(y + deviation)
        edges = (pg.PlotCurveItem(x[known], (y + sign * deviation)[known]) for sign in (1, -1))
        fill = QColor(colour)
        fill.setAlpha(36)
        self.addItem(pg.FillBetweenItem(*edges, brush=fill))

    def _fit_height(self) -> None:
        """Fit the rating axis to the part on view, and keep the names from overlapping."""
        low, high = self.viewRange()[0]
        parts = [
            c.y[max(np.searchsorted(c.x, low) - 1, 0) : np.searchsorted(c.x, high) + 1]
            for c in self.curves
        ]
        seen = np.concatenate([[np.nan], *parts])
        if np.isnan(seen).all():
            return
        bottom, top = np.nanmin(seen), np.nanmax(seen)
        for_peak = 1.8 * self.fontMetrics().height() / max(self.height() - 90, 60)
        margin = max((top - bottom) * max(0.1, for_peak), 10)
        self.setYRange(bottom - margin, top + margin, padding=0)
        line_height = (
            (top - bottom + 2 * margin) * self.fontMetrics().height() / max(self.height() - 40, 1)
        )
        ceiling = np.inf
        ends = [(c.x[-1], c.y[~np.isnan(c.y)][-1], text) for c, text in self._labels]
        for x, y, text in sorted(ends, key=lambda end: -end[1]):
            ceiling = min(y, ceiling - line_height)  # names that would overlap move down
            text.setPos(x, ceiling)

    def _nearest(self, position: QPointF) -> tuple[Curve, int] | None:
        """Return the curve and the number of its point that is within reach of the mouse."""
        if not self.curves:
            return None
        point = self.getViewBox().mapSceneToView(self.mapToScene(position.toPoint()))
        width, height = self.getViewBox().viewPixelSize()
        best, found = float(_REACH_PIXELS), None
        for curve in self.curves:
            distances = np.hypot(
                (curve.x[1:] - point.x()) / width, (curve.y[1:] - point.y()) / height
            )
            nearest = int(np.nanargmin(distances))
            if distances[nearest] < best:
                best, found = distances[nearest], (curve, nearest + 1)
        return found

    def _hover(self, found: tuple[Curve, int] | None) -> None:
        self._marker.setVisible(bool(found))
        self.tip.setVisible(bool(found))
        if not found:
            return
        (player, rows, x, y), point = found
        row = rows[point - 1 : point]
        lines = (
            f"{self._names(player)}  ·  {date_text(date.fromordinal(row['day'][0]))}",
            move_text(self._ratings, row, self._names),
            f"{signed(y[point] - y[point - 1])} → {rating_text(y[point])}",
        )
        self.tip.setHtml(
            f"<div style='color:{self.colours.text}'>{'<br>'.join(map(escape, lines))}</div>"
        )
        self.tip.fill = pg.mkBrush(self.colours.surface)
        self.tip.border = pg.mkPen(self.colours.border)
        (left, right), (bottom, top) = self.viewRange()
        # The tip opens towards the middle of the chart.
        across = 1.05 if x[point] > (left + right) / 2 else -0.05
        self.tip.setAnchor((across, -0.1 if y[point] > (bottom + top) / 2 else 1.1))
        self.tip.setPos(x[point], y[point])
        self._marker.setData([x[point]], [y[point]], pen=None, brush=self.colours.text)


def _path(x: Floats, level: bool) -> tuple[Ints, Floats]:
    """Return the line's points and their x. If `level`, it runs flat until the next game's day."""
    held = np.flatnonzero(np.floor(x[1:]) > x[:-1]) if level else np.empty(0, np.intp)
    points = np.insert(np.arange(len(x)), held + 1, held)
    return points, np.insert(x, held + 1, np.floor(x[held + 1]))


def _outline(y: Floats) -> Ints:
    """Return the points to draw: all, or of a long curve the highs and lows of short stretches."""
    stretch = 2 * len(y) // _MOST_POINTS_DRAWN
    if stretch <= 2:
        return np.arange(len(y))
    starts = np.arange(0, len(y) - stretch + 1, stretch)
    stretches = np.nan_to_num(y[: len(starts) * stretch]).reshape(-1, stretch)
    return np.unique(
        np.r_[0, starts + stretches.argmin(1), starts + stretches.argmax(1), len(y) - 1]
    )
