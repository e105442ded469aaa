"""Who is here."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership, Team
from elo_desk.base.records.events import Presence
from elo_desk.club.events import entries, teams
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.searches import teams_called
from elo_desk.competition.match_texts import table_word
from elo_desk.competition.pacing import missed_rounds
from elo_desk.competition.protocol import Command
from elo_desk.competition.teams import Entrants, competitor_of, is_team
from elo_desk.formats.sheets.teams import PLAIN
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Callback, button, heading, menu_button, relabel
from elo_desk.ui.pages.events.board_table import digits_for
from elo_desk.ui.pages.events.open_event import OpenEvent, Step
from elo_desk.ui.pages.events.player_dialogs import (
    ABSENCES,
    AbsenceDialog,
    ApartDialog,
    GuestDialog,
    LatePointsDialog,
    NextOpponentDialog,
)
from elo_desk.ui.pages.events.team_dialogs import TeamDialog
from elo_desk.ui.parts.player_field import PlayerField
from elo_desk.ui.parts.report_columns import name_order

Offered = Callable[[EventState], bool]


class _Ticks(QStyledItemDelegate):
    def __init__(self, table: Table[int], ticked: Callable[[], set[int]]) -> None:
        super().__init__(table)
        self._table, self._ticked = table, ticked

    def initStyleOption(self, option: Any, index: Any) -> None:
        super().initStyleOption(option, index)
        here = self._table.rows[index.row()] in self._ticked()
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        option.checkState = Qt.CheckState.Checked if here else Qt.CheckState.Unchecked


class CheckIn(QWidget):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event, desk = event, event.desk
        self.count = heading()
        self.ticked: set[int] = set()
        self.only_here = QCheckBox(tr("Hide the others"))
        self.only_here.toggled.connect(lambda: self.show_state())
        self.field = PlayerField(
            desk, tr("Check in"), Membership.MEMBER, lambda: self.ticked, teams=self._teams_meant
        )
        self.field.team_taken.connect(self._team_typed)
        self.field.setPlaceholderText(tr("Type a name to check in"))
        self.field.accepted.connect(self._typed)
        self.table = Table[int](tr("Who is here"), key=int, empty=tr("Type a name above."))
        self.table.name_digits = 14
        self.table.setItemDelegateForColumn(0, _Ticks(self.table, lambda: self.ticked))
        self.table.clicked.connect(self._clicked)
        self.table.opened.connect(self._opened)
        space = QShortcut(QKeySequence("Space"), self.table, self._toggle)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.last_time = button(tr("As last time"), self._as_last_time)
        self._guest = guest = button(tr("Guest…"), self._add_guest, "add")
        self._add_teams = button("", lambda: present(TeamDialog(event)), "add")
        more = menu_button(tr("More"), [])
        self._commands: dict[QAction, Offered] = {}
        self._add_commands(more.menu())
        self.table.selection_changed.connect(self._follow_selection)
        self.table.addActions(more.menu().actions())
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        top, tools = (
            row(self.count, STRETCH, self.only_here),
            row(self.last_time, guest, self._add_teams, more),
        )
        if theme.is_enlarged():  # the list needs the room
            more.menu().addAction(guest.text(), self._add_guest)
            more.menu().addAction(self.only_here.text(), self.only_here.toggle).setCheckable(True)
            self.only_here.hide()
        self.setLayout(column(top, self.field, (self.table, 1), tools))
        self.setEnabled(not desk.read_only)

    def show_state(self) -> None:
        state, doing = self._event.state, self._doing()
        self.ticked = {*state.here, *state.without_team}
        is_open_ended = state.pacing.is_open_ended  # so that a tick is not for one evening
        count = tr("Taking part: {count}") if is_open_ended else tr("Here: {count}")
        self.count.setText(count.format(count=len(state.here)))
        self.last_time.setVisible(not is_open_ended)
        is_pairs = state.settings.get("entrants") == Entrants.PAIRS
        relabel(self._add_teams, tr("Pairs…") if is_pairs else tr("Teams…"))
        self._add_teams.setVisible(state.in_teams)
        self._guest.setVisible(not (state.in_teams or theme.is_enlarged()))
        self.table.set_columns(
            [
                Column("", lambda _: "", 2),
                Column(tr("Name"), state.name, colour=self._colour),
                Column(
                    tr("Rating"),
                    lambda each: rating_text(self._rating(each)),
                    4,
                    "r",
                    self._rating,
                    gives_way=1,
                ),
                Column(
                    tr("Place") if is_open_ended else table_word(state),
                    lambda each: doing.get(each, ""),
                    digits_for(self, doing.values()) or 1,
                    "r",
                    gives_way=2 if theme.is_enlarged() else 0,
                ),
            ]
        )
        place = self.table.verticalScrollBar().value()
        self.table.set_rows(self._rows())
        self.table.verticalScrollBar().setValue(place)
        self._follow_selection()

    def _rows(self) -> list[int]:
        """Return the event's teams, and then the players who are in none."""
        state, roster = self._event.state, self._event.state.ratings.roster
        alone = roster.order.keys() - state.teams.players(state.teams.records)
        players = sorted(filter(roster.can_play, alone), key=name_order(roster).__getitem__)
        everyone = [*state.in_name_order(state.teams.records), *players]
        return [c for c in everyone if c in self.ticked or not self.only_here.isChecked()]

    def _doing(self) -> dict[int, str]:
        """Return each competitor's table, or why they have none."""
        state, day = self._event.state, self._event.day_to_show()
        doing = dict.fromkeys(state.free, tr("free")) if state.playing else {}
        if state.pacing.is_open_ended:
            doing = {each: str(placing.place) for each, placing in state.placings.items()}
        for each in (*state.ratings.roster.order, *state.teams.records):
            if reason := ABSENCES.get(state.pacing.presence(state, each, day) or Presence.PRESENT):
                doing[each] = tr(reason)
        doing |= dict.fromkeys(state.withdrawn, tr("Withdrawn"))
        doing |= dict.fromkeys(state.resting(state.last_round + 1), tr("bye"))
        for match in state.playing:
            if match not in state.abandoned:
                doing |= dict.fromkeys(match.competitors, str(state.table_number(match)))
        return doing

    def _add_commands(self, menu: QMenu) -> None:
        event, desk = self._event, self._event.desk

        def add(text: str, run: Callback, offered: Offered = lambda state: True) -> QAction:
            self._commands[action := menu.addAction(text, run)] = offered
            return action

        def where(command: Command) -> Offered:
            return lambda state: command in state.competition.commands

        def ask(dialog: Callable[[OpenEvent, Any], Dialog]) -> Callback:
            return lambda: present(dialog(event, self._selected()))

        def on_selected(step: Step) -> Callback:
            return lambda: event.act(step, self._selected())

        self._edit = add(tr("Change name or players…"), self._edit_team, lambda s: s.in_teams)
        self._remove = add(tr("Remove"), on_selected(teams.remove), lambda s: s.in_teams)
        self._next = add(
            tr("Who should I play next?"), ask(NextOpponentDialog), where(Command.SUGGEST_OPPONENT)
        )
        self._bye = add(
            tr("Half-point bye next round"), self._request_bye, where(Command.REQUEST_BYE)
        )
        self._bye.setCheckable(True)
        self._late = add(
            tr("Points for a latecomer…"), ask(LatePointsDialog), where(Command.LATE_POINTS)
        )
        self._withdraw = add(tr("Withdraw"), on_selected(entries.withdraw), where(Command.WITHDRAW))
        add(tr("Absence…"), lambda: present(AbsenceDialog(event, self._selected_player())))
        add(tr("Keep apart…"), lambda: present(ApartDialog(desk, self._selected_player())))
        menu.addSeparator()
        add(tr("Everyone is here"), self._tick_everyone)
        add(tr("Everyone has left"), lambda: event.act(entries.check_in, self.ticked, False))

    def _rating(self, competitor: int) -> float | None:
        return self._event.state.own_rating(competitor, self._event.day_to_show())

    def _colour(self, competitor: int) -> str | None:
        return None if competitor in self.ticked else theme.colours().muted

    def _selected(self) -> int | None:
        return next(iter(self.table.selected()), None)

    def _selected_player(self) -> int | None:
        own = self._selected()
        return own and self._event.state.teams.members(own)[0]

    def _follow_selection(self) -> None:
        state, own = self._event.state, self._selected()
        for action, offered in self._commands.items():
            action.setVisible(offered(state))
        can_compete = bool(own and is_team(own) == state.in_teams)
        for action in (self._edit, self._remove, self._next, self._bye):
            action.setEnabled(can_compete)
        self._bye.setChecked(own in state.resting(state.last_round + 1))
        self._late.setEnabled(bool(own and can_compete and missed_rounds(state, own)))
        self._withdraw.setEnabled(own in state.entered)

    def _typed(self) -> None:
        player, desk = self.field.player, self._event.desk
        self.field.set_player(None)
        if player and not desk.ratings.roster.can_play(player):
            message = tr(
                "{name} has retired. Bring them back on the Players page first.",
                name=desk.ratings.name(player),
            )
            desk.notify(warning=message)
        elif player:
            own = self._event.state.teams.of_player(player)
            self._set(own, True)
            self.table.select(own)

    def _teams_meant(self, typed: str) -> list[Team]:
        """Find teams by name, and take "Ann & Bob" for one that has yet to be made."""
        state = self._event.state
        if not state.in_teams:
            return []
        new = [Team(0, state.event.id, (), typed)] if len(PLAIN(typed)) > 1 else []
        found = teams_called(state.ratings, typed, state.event.id)
        return [*found, *new]

    def _team_typed(self, team: Team) -> None:
        if not team.id:
            present(TeamDialog(self._event)).fill_in(PLAIN(team.name))
        elif team.event == self._event.id:
            self._set(competitor_of(team), True)
        else:
            members = tuple(map(self._event.state.ratings.roster.survivor, team.members))
            self._event.act(teams.save, team._replace(id=0, members=members), dated=True)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._toggle()

    def _opened(self) -> None:
        """Toggle on Enter or a double click, unless that was on the box, which has toggled."""
        if self.table.currentIndex().column() or not QApplication.mouseButtons():
            self._toggle()

    def _toggle(self) -> None:
        if own := self._selected():
            self._set(own, own not in self.ticked)

    def _set(self, competitor: int, present: bool) -> None:
        name = self._event.state.plain_name(competitor)
        text = tr("{name} is here.", name=name) if present else tr("{name} has left.", name=name)
        self._event.act(entries.check_in, [competitor], present, dated=True, text=text)

    def _add_guest(self) -> None:
        """Ask for a guest, taking over a name that has been typed."""
        present(GuestDialog(self._event, self.field.text()))
        self.field.set_player(None)

    def _edit_team(self) -> None:
        present(TeamDialog(self._event, self._event.state.teams.records[self._selected() or 0]))

    def _as_last_time(self) -> None:
        self.field.setFocus()
        state = self._event.state
        if state.in_teams and not state.pacing.regulars(state):
            self._event.act(teams.copy_from_last_time, dated=True)
        elif came := entries.last_time(state):
            self._event.act(entries.check_in, came, dated=True)
        else:
            self._event.desk.notify(warning=tr("There is no earlier list yet."))

    def _tick_everyone(self) -> None:
        state = self._event.state
        members = [p.id for p in state.ratings.roster.people if p.membership is Membership.MEMBER]
        self._event.act(entries.check_in, list(state.teams.records) or members, dated=True)

    def _request_bye(self) -> None:
        state, own = self._event.state, self._selected()
        self._event.act(entries.request_bye, own, own not in state.resting(state.last_round + 1))
