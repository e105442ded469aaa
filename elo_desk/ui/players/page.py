from collections.abc import Callable

from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership, Player
from elo_desk.club.edits import players
from elo_desk.club.edits.anonymizing import anonymize
from elo_desk.club.reports.describing import MEMBERSHIP_LABELS, players_text
from elo_desk.club.reports.standings import tally
from elo_desk.ui import theme
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.dialogs import confirm, present
from elo_desk.ui.kit.panel import Panel
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import STRETCH, button, column, label, literal, row, search_field
from elo_desk.ui.lazy import lazy
from elo_desk.ui.players.dialog import edit_player
from elo_desk.ui.players.merge import MergeDialog


class PlayersPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._games: list[int] = []
        self.search = search_field(tr("Search"), self._filter)
        self.count = label(role="muted")
        self.table = Table(tr("Players"), self._columns(), lambda player: player.id, several=True)
        self.table.selection_changed.connect(self._follow_selection)
        self.add = button(tr("Add a player…"), lambda: edit_player(desk), role="primary")
        self.edit = button(tr("Edit…"), lambda: edit_player(desk, self.table.selected()[0]))
        self.table.opened.connect(self.edit.click)
        self.retire = button(tr("Retire"), self._retire)
        self.merge = button(tr("Merge…"), self._merge)
        self.anonymize = button(tr("Anonymize…"), self._anonymize)
        self.delete = button(tr("Delete"), self._delete)
        commands = (self.edit, self.retire, self.merge, self.anonymize, self.delete, self.add)
        self.setLayout(
            column(row((self.search, 1), self.count, STRETCH, *commands), (self.table, 1))
        )
        self.setFocusProxy(self.search)

    def refresh(self) -> None:
        ratings = self.desk.ratings
        size = max(ratings.roster.players, default=0) + 1
        self._games = tally(ratings.games, size).sum(axis=1).tolist()
        for number, each in enumerate(self.table.columns[1:-1], 1):  # between name and note
            self.table.setColumnHidden(number, not any(map(each.text, ratings.roster.people)))
        self._filter()

    def _columns(self) -> list[Column[Player]]:
        def text(title: str, value: Callable[[Player], str], width: int) -> Column[Player]:
            return Column(title, value, width, sort=lambda player: value(player) or None)

        def start(player: Player) -> float | None:
            own = self.desk.ratings.starts.get(player.id)
            return own.rating if own else None

        def rating(player: Player) -> float | None:
            is_listed = self._games[player.id] or start(player) is not None
            return self.desk.ratings.standing(player.id).rating if is_listed else None

        def status(player: Player) -> str:
            return (
                ""
                if player.membership is Membership.MEMBER
                else tr(MEMBERSHIP_LABELS[player.membership])
            )

        def faded(player: Player) -> str | None:
            return None if self.desk.ratings.roster.can_play(player.id) else theme.colours().muted

        return [
            Column(
                tr("Name"),
                lambda p: self.desk.ratings.name(p.id),
                38,
                sort=lambda p: self.desk.ratings.roster.order[p.id],
                colour=faded,
            ),
            text(tr("Reading"), lambda p: p.reading, 16),
            Column(
                tr("Number"),
                lambda p: p.number,
                10,
                sort=lambda p: (p.number and (len(p.number), p.number)) or None,
            ),
            text(tr("Group"), lambda p: p.group, 14),
            Column(tr("Rating"), lambda p: rating_text(rating(p)), 7, "r", rating),
            Column(
                tr("Games"), lambda p: f"{self._games[p.id]:,}", 7, "r", lambda p: self._games[p.id]
            ),
            Column(
                tr("Starting rating"),
                lambda p: "" if start(p) is None else rating_text(start(p)),
                7,
                "r",
                start,
            ),
            text(tr("Status"), status, 13),
            text(tr("Note"), lambda p: p.note, 0),
        ]

    def _filter(self) -> None:
        roster = self.desk.ratings.roster
        shown = roster.people
        if self.search.text().strip():
            found = roster.search(self.search.text())
            shown = [player for player in shown if player.id in found]
        self.table.empty_text = (
            tr("Nobody matches.")
            if roster.people
            else tr(
                "No players yet. Add them here, or just type their names with their first result."
            )
        )
        self.table.set_rows(shown)
        self.count.setText(players_text(len(shown)))
        self._follow_selection()

    def _follow_selection(self) -> None:
        chosen = [p for p in self.table.selected() if p.membership is not Membership.ANONYMIZED]
        count = len(chosen) if len(chosen) == len(self.table.selected_numbers()) else 0
        for command, possible in (
            (self.add, True),
            (self.edit, count == 1),
            (self.retire, count > 0),
            (self.merge, count in (1, 2)),
            (self.anonymize, count == 1),
            (self.delete, count == 1 and not self._games[chosen[0].id]),
        ):
            command.setEnabled(possible and not self.desk.read_only)
        self.retire.setText(literal(tr("Bring back") if self._all_retired() else tr("Retire")))
        self.retire.setAccessibleName(self.retire.text())

    def _all_retired(self) -> bool:
        return {player.membership for player in self.table.selected()} == {Membership.RETIRED}

    def _retire(self) -> None:
        chosen, retired = self.table.selected(), not self._all_retired()
        self.desk.act(lambda club: players.set_retired(club, chosen, retired))

    def _merge(self) -> None:
        chosen = sorted(self.table.selected_keys(), key=lambda player: -self._games[player])
        present(MergeDialog(self.desk, chosen))

    def _delete(self) -> None:
        (player,) = self.table.selected()
        self.desk.act(lambda club: players.delete(club, player))

    def _anonymize(self) -> None:
        (player,) = self.table.selected()

        def erase() -> None:
            if self.desk.act(lambda club: anonymize(club, player.id)):
                lazy("backups.flow:offer_to_replace_backups")(self.desk)

        question = tr(
            "Erase the name and details of {name} from the club, its notes and its change log? "
            "The games stay, and no rating changes.\n\nThis cannot be undone, and it clears Undo.",
            name=self.desk.ratings.name(player.id),
        )
        confirm(self, question, tr("Anonymize"), erase)
