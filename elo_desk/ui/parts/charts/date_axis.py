"""An axis of day numbers. pyqtgraph's own applies the time zone and ignores the locale."""

import math
from collections.abc import Sequence
from datetime import date

import pyqtgraph as pg
from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QFontMetrics

from elo_desk.base.language import number_text
from elo_desk.ui.kit.translation import date_order

Ticks = Sequence[float]

_DAY_STEPS = (1, 2, 7, 14)
_MONTH_STEPS = (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200)
_DAYS_A_MONTH = 30.5


class DateAxis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("bottom")
        self.counts_games = False

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, Ticks]]:
        label_width = QFontMetrics(self.style["tickFont"]).horizontalAdvance("0" * 12)
        least = (high - low) / max(size / label_width, 1)
        first, last = max(math.ceil(low), 1), min(math.floor(high), date.max.toordinal())
        if self.counts_games:
            step = next(s * 10**n for n in range(9) for s in (1, 2, 5) if s * 10**n >= least)
            return [(step, list(range(max(math.ceil(low / step), 0) * step, last + 1, step)))]
        first = max(first - 1, 1)
        if least <= _DAY_STEPS[-1]:
            step = next(step for step in _DAY_STEPS if step >= least)
            # A day's games are spread over it, so its name stands at noon.
            noons = (day + 0.5 for day in range(first, last + 1) if day % step == 0)
            return [(step, [noon for noon in noons if low <= noon <= high])]
        if first > last:
            return []
        step = next((s for s in _MONTH_STEPS if s * _DAYS_A_MONTH >= least), _MONTH_STEPS[-1])
        months = range(
            date.fromordinal(first).year * 12 // step * step,
            date.fromordinal(last).year * 12 + 12,
            step,
        )
        days = (date(month // 12, month % 12 + 1, 1).toordinal() for month in months if month >= 12)
        return [(step * _DAYS_A_MONTH, [day for day in days if low <= day <= last])]

    def tickStrings(self, values: Ticks, scale: float, spacing: float) -> list[str]:
        if self.counts_games:
            return [number_text(value, ",") for value in values]
        by_day, by_month = {
            "y": ("M/d", "yyyy/M"),
            "M": ("MMM d", "MMM yyyy"),
            "d": ("d MMM", "MMM yyyy"),
        }[date_order()[0]]
        pattern = "yyyy" if spacing > 360 else by_month if spacing > 28 else by_day
        days = (date.fromordinal(int(value)) for value in values)
        return [QLocale().toString(QDate(day.year, day.month, day.day), pattern) for day in days]
