from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from elo_desk.base.language import date_text, tr
from elo_desk.club.reports.player_filter import EVERYONE
from elo_desk.club.reports.standings import Row, comparison_text, standings
from elo_desk.ui.flows.exporting.flow import copy_as_text, export_table
from elo_desk.ui.flows.printing.flow import print_standings
from elo_desk.ui.flows.publishing.flow import publish_site
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, split
from elo_desk.ui.kit.lazy_tabs import LazyTabs
from elo_desk.ui.kit.widgets import OneLine, button, empty_state, label, search_field
from elo_desk.ui.pages.standings.chart_panel import ChartPanel
from elo_desk.ui.pages.standings.player_card import PlayerCard
from elo_desk.ui.pages.standings.seasons_panel import SeasonsPanel
from elo_desk.ui.pages.standings.table import StandingsTable
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.filter_picker import FilterPicker
from elo_desk.ui.parts.panel import Panel


class StandingsPage(LazyTabs):
    def __init__(self, desk: Desk) -> None:
        self.list = StandingsList(desk)
        seasons = partial(SeasonsPanel, desk)
        super().__init__((tr("Standings"), lambda: self.list), (tr("Seasons"), seasons))
        self.setFocusProxy(None)  # type: ignore[arg-type,unused-ignore]
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Pass the focus to the table. A focus proxy would make Tab skip all before it."""
        (self.list.table if self.list.isVisible() else self.tabBar()).setFocus()

    def show_player(self, player: int) -> None:
        self.show_tab(0)
        self.list.show_player(player)


class StandingsList(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rows: list[Row] = []
        self._as_of: date | None = None
        self.search = search_field(tr("Search"), self._filter)
        self.group = FilterPicker(self.refresh)
        self.as_of = DateField(None)
        self.as_of.setAccessibleName(tr("As of"))
        self.as_of.editingFinished.connect(self._date_chosen)
        self.date_error = label(role="error")
        self.table = StandingsTable()
        self.table.empty_text = tr("Nobody matches.")
        self.table.selection_changed.connect(self._follow_selection)
        self.chart, self.card = ChartPanel(desk), PlayerCard(desk)
        tools = row(
            (self.search, 1),
            self.group,
            label(tr("As of"), "muted"),
            self.as_of,
            self.date_error,
            STRETCH,
            button(tr("Copy as text"), self._copy, "copy"),
            button(tr("Print…"), self._print, "print"),
            button(tr("Publish"), partial(publish_site, desk), "publish"),
            button(tr("Export…"), self._export, "export"),
        )
        self.comparison = OneLine(role="muted")
        self._list = holder(column((self.table, 1), self.comparison, spacing=3))
        self.chart.grown.connect(self._grow_chart)
        self._stack = QStackedWidget()
        self._stack.addWidget(
            holder(column(tools, (split((self._list, 57), (self._details(), 43)), 1)))
        )
        start = button(
            tr("Enter results"), lambda: desk.page_wanted.emit("results"), role="primary"
        )
        self._stack.addWidget(
            empty_state(
                tr("No standings yet"), tr("Players appear here after their first game."), start
            )
        )
        self.setLayout(column(self._stack))

    def refresh(self) -> None:
        ratings = self.desk.ratings
        self.group.follow(ratings, self._as_of or ratings.as_of)
        self.as_of.setPlaceholderText(date_text(ratings.as_of))
        as_of, group = self._as_of, self.group.only
        self.comparison.setText(comparison_text(ratings, as_of))
        self._rows = self.desk.attempt(lambda: standings(ratings, as_of, group)) or []
        self._stack.setCurrentIndex(0 if self._rows or as_of or group else 1)
        self._filter()

    def show_player(self, player: int) -> None:
        self.search.clear()
        if self.group.only:
            self.group.choose(EVERYONE)
        self.table.select(player)

    def _details(self) -> QWidget:
        if not theme.is_enlarged():
            return split((self.chart, 60), (self.card, 40), vertical=True)
        tabs = QTabWidget()  # there is no room for one above the other
        tabs.addTab(self.chart, tr("Chart"))
        tabs.addTab(self.card, tr("Player"))
        return tabs

    def _copy(self) -> None:

        copy_as_text(self.desk, self._as_of, self.group.only)

    def _print(self) -> None:

        print_standings(self.desk, self._as_of, self.group.only)

    def _export(self) -> None:

        export_table(self.desk, "standings", self._as_of, self.group.only)

    def _grow_chart(self, whole_page: bool) -> None:
        self._list.setVisible(not whole_page)
        if not theme.is_enlarged():
            self.card.setVisible(not whole_page)

    def _date_chosen(self) -> None:
        day = self.as_of.day_if_valid()
        unreadable = day is None and bool(self.as_of.text().strip())
        self.date_error.setText(tr("There is no such date.") if unreadable else "")
        if day != self._as_of and not unreadable:
            self._as_of = day
            self.refresh()

    def _filter(self) -> None:
        ratings, rows = self.desk.ratings, self._rows
        if self.search.text().strip():
            found = ratings.roster.search(self.search.text())
            rows = [each for each in rows if each.player.id in found]
        self.table.show_rows(ratings, self._as_of, rows)
        if rows and not self.table.selected_numbers():
            self.table.select(self.table.rows[0].player.id)
        else:
            self._follow_selection()

    def _follow_selection(self) -> None:
        players = self.table.selected_keys()
        self.chart.show_players(players, self._as_of)
        self.card.show_players(players, self._as_of)
