"""The page on which members find their name, curve and games, and compare with a friend."""

from PySide6.QtWidgets import QWidget

from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.language import date_text, labelled, tr
from elo_desk.base.numbers import rating_text
from elo_desk.club.publishing.members_view import MembersView
from elo_desk.club.publishing.player_summary import facts
from elo_desk.club.reports.card import Played, card, played_text
from elo_desk.club.reports.descriptions import balance_heading, balance_text
from elo_desk.club.reports.explanations import explain
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.rating import history
from elo_desk.ui.kit import table, theme, widgets
from elo_desk.ui.kit.layouts import column, flexible, holder, row
from elo_desk.ui.kit.table import Column, change_column
from elo_desk.ui.kit.widgets import OneLine, empty_state
from elo_desk.ui.parts.charts.rating_chart import RatingChart
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.lab.controls import MemberPicker


class Finder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._player = 0
        self.search = widgets.search_field(tr("Find your name"), self._list_names)
        self.search.returnPressed.connect(self._take_first)
        self.names = table.Table[int](tr("Players"), key=int)
        self.names.selection_changed.connect(self._take_selected)
        self.name = flexible(OneLine(heading_size=1.4))
        self.whereabouts = widgets.heading(size=1.5, wrap=True)
        self.friend = MemberPicker(tr("Compare with…"), self._show_player)
        self.chart = RatingChart()
        self._chart_card = widgets.card(column(self.chart, margin=6))
        self.games = table.Table[Played](tr("Recent games"), key=lambda game: game.position)
        self.games.empty_text = tr("No games yet.")
        self.games.selection_changed.connect(self._show_details)
        self.details = DocumentView(tr("Details"))
        for each in (self.names, self.games):
            each.horizontalHeader().hide()
        self._record = holder(
            column(
                row((self.name, 2), (self.friend, 1)),
                self.whereabouts,
                (self._chart_card, 1),
                (row((self.games, 1), (self.details, 1)), 1),
            )
        )
        hint = tr("Tap your name to see your curve, and a game to see why it moved you.")
        self._nobody = empty_state(tr("Find your name"), hint)
        names = column(self.search, (self.names, 1))
        self.setLayout(row((names, 1), (self._nobody, 3), (self._record, 3), spacing=12))
        self.setFocusProxy(self.search)

    def show_view(self, view: MembersView) -> None:
        self._view = view
        self.friend.show_members(view.ratings, tr("Compare with…"))
        self.names.set_columns(
            [
                Column(tr("Name"), ranked_names(view.ratings)),
                Column(tr("Rating"), self._rating_text, 5, "r"),
            ]
        )
        self.games.set_columns(
            [
                Column(tr("Date"), lambda game: date_text(game.day), 12),
                Column(tr("Result"), lambda game: played_text(game, self._view.ratings.name)),
                change_column(tr("Change"), lambda game: game.change, 6),
            ]
        )
        self._list_names()
        self._show_player()

    def choose(self, player: int) -> None:
        """Show a player, or with 0 nobody, which readies the page for the next member."""
        self.search.clear()
        self.friend.set_value(None)
        self.names.select(player)
        self._take_selected()

    def _list_names(self) -> None:
        self.names.set_rows(self._view.find(self.search.text()))

    def _take_first(self) -> None:
        self.names.select(*self.names.rows[:1])

    def _take_selected(self) -> None:
        self._player = next(iter(self.names.selected_keys()), 0)
        self.games.set_rows([])
        self._show_player()

    def _rating_text(self, player: int) -> str:
        own = self._view.row_of.get(player)
        return rating_text(own.rating) if own else ""

    def _show_player(self) -> None:
        view = self._view
        is_known = self._player in view.ratings.roster.order
        self._nobody.setVisible(not is_known)
        self._record.setVisible(is_known)
        if not is_known:
            return
        players = list(dict.fromkeys(filter(None, (self._player, self.friend.value()))))
        self._shown = [view.row_of[player] for player in players if player in view.row_of]
        self.name.setText(ranked_names(view.ratings)(self._player))
        self._show_whereabouts(self._player)
        self.chart.show_players(self._view.ratings, players)
        games = card(self._view.ratings, self._player).moves[::-1]
        self._chart_card.setVisible(bool(games or players[1:]))
        if players[1:]:
            games = [game for game in games if players[1] in game.opponents]
        self.games.set_rows(games)
        self._show_details()

    def _show_whereabouts(self, player: int) -> None:
        found = self._view.whereabouts(player)
        several = len(self._view.events) > 1
        lines = [f"{each.text}  ({each.event.name})" if several else each.text for each in found]
        self.whereabouts.setText("\n".join(lines))
        self.whereabouts.setVisible(bool(lines))
        self.whereabouts.setStyleSheet(f"color: {theme.colours().accent}")

    def _show_details(self) -> None:
        chosen = [game for game in self.games.selected() if game.cause <= history.ADJUSTMENT]
        self.details.show_document(
            explain(self._view.ratings, chosen[0].position) if chosen else self._facts()
        )

    def _facts(self) -> Document:
        view = self._view
        found = [
            facts(view.public, each, card(view.ratings, each.player.id)) for each in self._shown
        ]
        if self._player not in view.row_of:
            return view.explanations(self._player)
        if len(found) == 1:
            return [Table([], found[0], "lrl"), *view.explanations(self._player)]
        theirs = {name: figure for name, figure, _ in found[1]}
        rows = [[name, figure, theirs.get(name, "–")] for name, figure, _ in found[0]]
        results = [game.result_against(self._shown[1].player.id) for game in self.games.rows]
        has_draws = view.ratings.has_draws
        record = balance_text(results.count(1), results.count(0.5), results.count(0), has_draws)
        return [
            Paragraph(labelled(f"{tr('Head-to-head')} ({balance_heading(has_draws)})", record)),
            Table(["", *(each.name for each in self._shown)], rows, "lrr"),
        ]
