"""The standings as a table, with each player's form drawn small."""

import heapq
import math
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionViewItem

from elo_desk.base.language import tr, trc
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.standings import Row
from elo_desk.club.reports.standings_columns import WINDOW, standings_columns
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import CellPainter, Index
from elo_desk.ui.parts.report_columns import name_order, window_column

_FORM_GAMES = 10


class StandingsTable(Table[Row]):
    def __init__(self) -> None:
        super().__init__(tr("Standings"), key=lambda row: row.player.id, several=True)
        self._sparklines = _Sparklines(self)
        self._form_column = 0

    def show_rows(self, ratings: Ratings, as_of: date | None, rows: list[Row]) -> None:
        self._ratings, self._as_of = ratings, as_of
        self._forms: dict[int, list[float]] = {}
        columns = self._columns(rows)
        self.set_columns(columns)
        self.setItemDelegateForColumn(self._form_column, None)  # type: ignore[arg-type,unused-ignore]
        self._form_column = len(columns) - 2
        self.setItemDelegateForColumn(self._form_column, self._sparklines)
        self.set_rows(rows)

    def form(self, row: Row) -> list[float]:
        """Return the ratings through the player's last few games."""
        if row.player.id not in self._forms:
            recent = self._ratings.history_of(row.player.id, self._as_of)[-_FORM_GAMES:]
            values = [*recent["before"][:1].tolist(), *recent["after"].tolist()]
            self._forms[row.player.id] = [value for value in values if not math.isnan(value)]
        return self._forms[row.player.id]

    def _trend(self, row: Row) -> float | None:
        form = self.form(row)
        return form[-1] - form[0] if form else None

    def _columns(self, rows: list[Row]) -> list[Column[Row]]:
        def name(row: Row) -> str:
            return "  ·  ".join(filter(None, (row.name, row.held_rank, row.band)))

        order = name_order(self._ratings.roster)
        own = {c.key: window_column(c) for c in standings_columns(self._ratings, WINDOW)}
        own["name"] = replace(own["name"], text=name, sort=lambda row: order[row.player.id])
        for key in own.keys() & {"rank", "movement", "record", "status"}:  # the rest is the chart's
            longest = heapq.nlargest(3, set(map(own[key].text, rows)), len)
            widest = max(map(self.fontMetrics().horizontalAdvance, longest), default=0)
            own[key] = replace(own[key], width=min(widest // self._digits(1) + 1, 15))
        status = own.pop("status")
        form = Column[Row](
            trc("recent results", "Form"),
            lambda _: "",
            8,
            "c",
            lambda r: (t := self._trend(r)) and -t,
            gives_way=1,
        )
        return [*own.values(), form, status]


class _Sparklines(CellPainter):
    def __init__(self, table: StandingsTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        form = self._table.form(self._table.rows[index.row()])
        if len(form) < 2:
            return
        area = self._table.visualRect(index).adjusted(12, 6, -8, -6)
        low, span = min(form), max(max(form) - min(form), 1)
        step = area.width() / _FORM_GAMES
        points = [
            QPointF(
                area.right() - step * back, area.bottom() - area.height() * (value - low) / span
            )
            for back, value in enumerate(reversed(form))
        ]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.change_colour(form[-1] - form[0])), 1.4))
        painter.drawPolyline(points)
        painter.restore()
