from dataclasses import replace

from elo_desk.base.language import tr, trc
from elo_desk.base.records import Membership, Player
from elo_desk.base.sports import sport_of
from elo_desk.club.edits import players
from elo_desk.club.reports.descriptions import players_text
from elo_desk.club.reports.player_columns import player_columns, players_document
from elo_desk.ui.flows.exporting.flow import export_table
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.table import Table
from elo_desk.ui.kit.widgets import Picker, button, label, relabel, search_field
from elo_desk.ui.pages.players.anonymize_dialog import ask_to_anonymize
from elo_desk.ui.pages.players.dialog import MergeDialog, edit_player
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.filter_picker import FilterPicker
from elo_desk.ui.parts.panel import Panel
from elo_desk.ui.parts.report_columns import BY_FAMILY_NAME, name_order, window_column


class PlayersPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._order: dict[int, int] = {}
        self.search = search_field(tr("Search"), self._filter)
        self.filter = FilterPicker(self._filter)
        orders = [(tr("By given name"), ""), (tr("By family name"), "yes")]
        self.order = Picker(trc("of a list", "Order"), orders, self._order_chosen)
        self.order.set_value(preference(BY_FAMILY_NAME))
        self.count = label(role="muted")
        self.table = Table[Player](tr("Players"), key=lambda player: player.id, several=True)
        self.table.name_digits = 20
        self.table.selection_changed.connect(self._follow_selection)
        self.add = button(tr("Add a player…"), lambda: edit_player(desk), role="primary")
        self.edit = button(tr("Edit…"), lambda: edit_player(desk, self.table.selected()[0]))
        self.table.opened.connect(self.edit.click)
        self.retire = button(trc("a member", "Retire"), self._retire)
        self.merge = button(tr("Merge…"), self._merge)
        self.anonymize = button(tr("Anonymize…"), self._anonymize)
        self.delete = button(tr("Delete"), self._delete)
        commands = (self.edit, self.retire, self.merge, self.anonymize, self.delete, self.add)
        tools = row((self.search, 3), self.filter, STRETCH, *commands)
        self.official = button(tr("Update official ratings…"), self._update_official, role="flat")
        reports = (
            self.official,
            button(tr("Attendance…"), self._show_attendance, role="flat"),
            button(tr("Print…"), self._print, "print", "flat"),
            button(tr("Export…"), self._export, "export", "flat"),
        )
        below = row(self.order, self.count, STRETCH, *reports)
        self.setLayout(column(tools, (self.table, 1), below, spacing=6))
        self.setFocusProxy(self.search)

    def refresh(self) -> None:
        ratings = self.desk.ratings
        columns = player_columns(ratings)
        self._games = next(each.value for each in columns if each.key == "games")
        self.filter.follow(ratings, ratings.as_of)
        has_ids = any(p.federation_id or p.national_id for p in ratings.roster.people)
        self.official.setVisible(has_ids and sport_of(ratings.ladder).federation)
        order = self._order = name_order(ratings.roster)

        def faded(player: Player) -> str | None:
            return None if ratings.roster.can_play(player.id) else theme.colours().muted

        name, *others = map(window_column, columns)
        chosen = self.table.selected_keys()  # a column that comes or goes clears the selection
        self.table.set_columns([replace(name, sort=lambda p: order[p.id], colour=faded), *others])
        self._filter()
        if chosen and not self.table.selected_numbers():
            self.table.select(*chosen)

    def _order_chosen(self) -> None:
        remember(BY_FAMILY_NAME, self.order.value())
        self.desk.changed.emit()

    def _filter(self) -> None:
        roster, day = self.desk.ratings.roster, self.desk.ratings.as_of
        only = self.filter.only.players(self.desk.ratings, day)
        shown = [roster.players[player] for player in self._order if only is None or player in only]
        if self.search.text().strip():
            found = roster.search(self.search.text())
            shown = [player for player in shown if player.id in found]
        first_steps = tr(
            "No players yet. Add them here, or just type their names with their first result."
        )
        self.table.empty_text = tr("Nobody matches.") if roster.people else first_steps
        self.table.set_rows(shown)
        self.count.setText(players_text(len(shown)))
        self._follow_selection()

    def _follow_selection(self) -> None:
        chosen = [p for p in self.table.selected() if not p.is_anonymized]
        count = len(chosen) if len(chosen) == len(self.table.selected_numbers()) else 0
        for command, possible in (
            (self.add, True),
            (self.official, True),
            (self.edit, count == 1),
            (self.retire, count > 0),
            (self.merge, count in (1, 2)),
            (self.anonymize, count == 1),
            (self.delete, count == 1 and not self._games(chosen[0])),
        ):
            command.setEnabled(possible and not self.desk.read_only)
        relabel(self.retire, tr("Bring back") if self._all_retired() else trc("a member", "Retire"))

    def _show_attendance(self) -> None:
        from elo_desk.ui.pages.players.attendance import AttendanceDialog

        present(AttendanceDialog(self.desk, self.filter.only))

    def _update_official(self) -> None:
        from elo_desk.ui.flows.importing.official_ratings import choose_list

        choose_list(self.desk)

    def _print(self) -> None:

        ratings = self.desk.ratings
        document = players_document(ratings, self.table.rows)
        print_document(self.desk, tr("Players"), document, about=[self.filter.only.title])

    def _export(self) -> None:

        export_table(self.desk, "players", None, self.filter.only)

    def _all_retired(self) -> bool:
        return {player.membership for player in self.table.selected()} == {Membership.RETIRED}

    def _retire(self) -> None:
        chosen, retired = self.table.selected(), not self._all_retired()
        self.desk.act(lambda club: players.set_retired(club, chosen, retired))

    def _merge(self) -> None:
        chosen = sorted(self.table.selected(), key=self._games, reverse=True)
        present(MergeDialog(self.desk, [player.id for player in chosen]))

    def _delete(self) -> None:
        (player,) = self.table.selected()
        self.desk.act(lambda club: players.delete(club, player))

    def _anonymize(self) -> None:

        ask_to_anonymize(self.desk, self.table.selected()[0].id)
