"""The standings as a table, with each player's form drawn small."""

import math
from datetime import date

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyleOptionViewItem

from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text, signed, whole
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.publishing.lists import movement_text
from elo_desk.club.reports.describing import balance_text, balance_title
from elo_desk.club.reports.standings import Row
from elo_desk.ui import theme
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import CellPainter, Index

_FORM_GAMES = 10


class StandingsTable(Table[Row]):
    def __init__(self) -> None:
        super().__init__(tr("Standings"), key=lambda row: row.player.id, several=True)
        self._sparklines = _Sparklines(self)
        self._form_column = 0

    def show_rows(self, ratings: Ratings, as_of: date | None, rows: list[Row]) -> None:
        self._ratings, self._as_of = ratings, as_of
        self._forms: dict[int, list[float]] = {}
        statuses = {row.status_text for row in rows if row.status}
        widest = max(map(self.fontMetrics().horizontalAdvance, statuses), default=0)
        columns = self._columns(min(widest // self._digits(1) + 1, 15))
        self.set_columns(columns)
        self.setItemDelegateForColumn(self._form_column, None)  # type: ignore[arg-type,unused-ignore]
        self._form_column = len(columns) - 2
        self.setItemDelegateForColumn(self._form_column, self._sparklines)
        self.set_rows(rows)

    def form(self, row: Row) -> list[float]:
        """The ratings through the player's last few games."""
        if row.player.id not in self._forms:
            recent = self._ratings.history_of(row.player.id, self._as_of)[-_FORM_GAMES:]
            values = [*recent["before"][:1].tolist(), *recent["after"].tolist()]
            self._forms[row.player.id] = [value for value in values if not math.isnan(value)]
        return self._forms[row.player.id]

    def _trend(self, row: Row) -> float | None:
        form = self.form(row)
        return form[-1] - form[0] if form else None

    def _columns(self, status_width: int) -> list[Column[Row]]:
        system, order = self._ratings.rules.system, self._ratings.roster.order

        has_draws = self._ratings.has_draws

        def balance(row: Row) -> str:
            return balance_text(row.wins, row.draws, row.losses, has_draws)

        def muted(row: Row) -> str:
            return theme.colours().muted

        def change(row: Row) -> str:
            return signed(row.change, 0) if row.change and whole(abs(row.change)) else ""

        def name(row: Row) -> str:
            return f"{row.name}  ·  {row.title}" if row.title else row.name

        published = Column[Row](
            tr("Published"), lambda r: rating_text(r.published), 5, "r", lambda r: r.published
        )
        deviation = Column[Row](
            "±", lambda r: rating_text(r.deviation), 4, "r", lambda r: r.deviation, muted
        )
        return [
            Column("#", lambda r: str(r.rank or ""), 4, "r", lambda r: r.rank and -r.rank),
            Column(
                "",
                movement_text,
                5,
                "c",
                lambda r: r.movement and -r.movement,
                lambda r: theme.change_colour(r.movement),
            ),
            Column(tr("Name"), name, sort=lambda r: order[r.player.id]),
            Column(
                tr("Live") if system.publishes else tr("Rating"),
                lambda r: rating_text(r.rating),
                5,
                "r",
                lambda r: r.rating,
                bold=lambda r: True,
            ),
            *[published] * system.publishes,
            *[deviation] * system.has_deviation,
            Column(
                tr("Change"),
                change,
                5,
                "r",
                lambda r: r.change,
                lambda r: theme.change_colour(r.change),
            ),
            Column(tr("Games"), lambda r: f"{r.games:,}", 5, "r", lambda r: r.games, gives_way=3),
            Column(
                balance_title(has_draws),
                balance,
                11 if has_draws else 8,
                "r",
                lambda r: r.wins,
                muted,
                gives_way=2,
            ),
            Column(
                tr("Form"),
                lambda r: "",
                8,
                "c",
                lambda r: (t := self._trend(r)) and -t,
                gives_way=1,
            ),
            Column(
                tr("Status"),
                lambda r: r.status_text,
                status_width,
                "l",
                lambda r: r.status_text or None,
                muted,
                gives_way=4,
            ),
        ]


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
