"""The tab of who is here."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from elo_desk.base.language import tr
from elo_desk.base.records import Membership, Team
from elo_desk.club.events import entries, teams
from elo_desk.club.events.absences import check_in_notes, is_away
from elo_desk.club.events.state import EventState
from elo_desk.club.events.status import ticked_earlier
from elo_desk.club.reports.searches import teams_called
from elo_desk.competition.pacing import missed_rounds
from elo_desk.competition.protocol import Command
from elo_desk.competition.teams import Entrants, competitor_of, is_team
from elo_desk.formats.sheets.teams import JOINED, PLAIN
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row
from elo_desk.ui.kit.tick_list import TickList
from elo_desk.ui.kit.widgets import Callback, button, letter_width, literal, relabel
from elo_desk.ui.pages.events.absence_dialogs import AbsenceDialog, ByeDialog
from elo_desk.ui.pages.events.open_event import Edit, OpenEvent
from elo_desk.ui.pages.events.player_dialogs import (
    ApartDialog,
    GuestDialog,
    LatePointsDialog,
    NextOpponentDialog,
)
from elo_desk.ui.pages.events.team_dialogs import TeamDialog, member_meant
from elo_desk.ui.parts.player_field import PlayerField
from elo_desk.ui.parts.report_columns import name_order

Offered = Callable[[EventState], bool]


class CheckIn(QWidget):
    def __init__(self, event: OpenEvent, arrange: Callback) -> None:
        super().__init__()
        self._event, desk = event, event.desk
        self.ticked: set[int] = set()
        self.field = PlayerField(
            desk, tr("Check in"), Membership.MEMBER, lambda: self.ticked, teams=self._teams_meant
        )
        self.field.team_taken.connect(self._team_typed)
        self.field.setPlaceholderText(tr("Type a name"))
        self.field.accepted.connect(self._typed)
        self.field.setFixedWidth(letter_width(self) * (17 if theme.is_enlarged() else 30))
        self.tools = holder(row(self.field))
        self.list = TickList[int](tr("Who is here"), tr("Type a name above."), across=True)
        self.list.toggled.connect(self._set)
        self._many = button("", self._tick_many)
        self._many_at_once: Callback = self._as_last_time
        self._add = button("", self._add_guest_or_team, "add")
        self._arrange = button("", arrange)
        self._offered: dict[QAction, Offered] = {}
        self._menu = QMenu(self)
        self._add_commands()
        self.list.itemSelectionChanged.connect(self._follow_selection)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setLayout(column((self.list, 1), row(self._many, self._add, self._arrange, STRETCH)))
        self.setFocusProxy(self.field)
        for part in (self, self.tools):
            part.setEnabled(not desk.read_only)

    def commands(self) -> list[QAction]:
        return [*self._for_several, self._menu.menuAction()]

    def show_state(self) -> None:
        state, day = self._event.state, self._event.day_to_show()
        self.ticked = {*state.here, *state.without_team} - state.pacing.away(state, day)
        notes = check_in_notes(state, day)
        rows = [each for each in self._rows() if each in self.ticked or not self._hide.isChecked()]
        lines = {c: "  ·  ".join(filter(None, [state.name(c), notes.get(c)])) for c in rows}
        self.list.show_lines(lines, self.ticked)
        has_old_ticks = bool(state.pacing.day_of_old_ticks(state, day))
        self._many_at_once = self._untick_old if has_old_ticks else self._as_last_time
        relabel(self._many, tr("Untick all") if has_old_ticks else tr("As last time"))
        is_closed = state.pacing.is_open_ended or state.pacing.is_drawn(state)
        self._many.setVisible(not is_closed)
        is_pairs = state.settings.get("entrants") == Entrants.PAIRS
        adding = tr("Pairs…") if is_pairs else tr("Teams…") if state.in_teams else tr("Guest…")
        relabel(self._add, adding)
        arrangement = state.competition.arrangement
        relabel(self._arrange, f"{tr(arrangement.label)}…" if arrangement else "")
        self._arrange.setVisible(
            bool(arrangement) and (state.pacing.is_open_ended or not state.fixtures)
        )
        self._follow_selection()

    def _rows(self) -> list[int]:
        """Return the event's teams, and then the players who are in none."""
        state, roster = self._event.state, self._event.state.ratings.roster
        alone = roster.order.keys() - state.teams.players(state.teams.records)
        players = sorted(filter(roster.can_play, alone), key=name_order(roster).__getitem__)
        return [*state.in_name_order(state.teams.records), *players]

    def _add_commands(self) -> None:
        event, desk = self._event, self._event.desk

        def add(text: str, run: Callback, offered: Offered = lambda state: True) -> QAction:
            self._offered[action := self.list.addAction(text)] = offered
            action.triggered.connect(lambda: run())
            return action

        def where(command: Command) -> Offered:
            return lambda state: command in state.competition.commands

        def ask(dialog: Callable[[OpenEvent, Any], Dialog]) -> Callback:
            return lambda: present(dialog(event, self._selected()))

        def on_selected(edit: Edit) -> Callback:
            return lambda: event.act(edit, self._selected())

        self._edit = add(tr("Change name or players…"), self._edit_team, lambda s: s.in_teams)
        self._remove = add(tr("Remove"), on_selected(teams.remove), lambda s: s.in_teams)
        self._next = add(
            tr("Who should I play next?"), ask(NextOpponentDialog), where(Command.SUGGEST_OPPONENT)
        )
        self._late = add(
            tr("Points for a latecomer…"), ask(LatePointsDialog), where(Command.LATE_POINTS)
        )
        self._withdraw = add(tr("Withdraw"), on_selected(entries.withdraw), where(Command.WITHDRAW))
        add(tr("Keep apart…"), lambda: present(ApartDialog(desk, self._selected_player())))
        self._menu.addActions(self.list.actions())
        away = add(tr("Absences…"), lambda: present(AbsenceDialog(event, self.list.selected())))
        away.setShortcut(QKeySequence("Ctrl+Shift+A"))
        byes = add(
            tr("Byes…"),
            lambda: present(ByeDialog(event, self.list.selected())),
            where(Command.REQUEST_BYE),
        )
        come = add(tr("Everyone is here"), self._tick_everyone)
        go = add(tr("Everyone has left"), lambda: event.act(entries.check_in, self.ticked, False))
        self._hide = add(tr("Hide the others"), self.show_state)
        self._hide.setCheckable(True)
        self._for_several = [away, byes, come, go, self._hide]

    def _selected(self) -> int | None:
        return next(iter(self.list.selected()), None)

    def _selected_player(self) -> int | None:
        own = self._selected()
        return own and self._event.state.teams.members(own)[0]

    def _follow_selection(self) -> None:
        state, chosen = self._event.state, self.list.selected()
        own = chosen[0] if len(chosen) == 1 else None
        for action, offered in self._offered.items():
            action.setVisible(offered(state))
        self._menu.setTitle(literal(state.plain_name(own)) if own else tr("The selected player"))
        can_compete = bool(own and is_team(own) == state.in_teams)
        for action in (self._edit, self._remove, self._next):
            action.setEnabled(can_compete)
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
            self._set([own], True)
            self.list.select(own)

    def _teams_meant(self, typed: str) -> list[Team]:
        """Find teams by name, and take "Ann & Bob" for one that has yet to be made."""
        state = self._event.state
        if not state.in_teams:
            return []
        names = JOINED(typed)  # also by "y" or "en", which may be part of one name
        names = names if all(map(state.ratings.roster.named, names)) else PLAIN(typed)
        new = [Team(0, state.event.id, (), " & ".join(names))] if len(names) > 1 else []
        found = teams_called(state.ratings, typed, state.event.id)
        return [*found, *new]

    def _team_typed(self, team: Team) -> None:
        if not team.id:
            names = PLAIN(team.name)
            known = tuple(
                filter(
                    None,
                    (member_meant(self._event.desk.ratings, n, may_be_new=True) for n in names),
                )
            )
            if len(known) == len(names):
                self._event.act(teams.save, team._replace(name="", members=known), dated=True)
            else:
                present(TeamDialog(self._event)).fill_in(names)
        elif team.event == self._event.id:
            self._set([competitor_of(team)], True)
        else:
            members = tuple(map(self._event.state.ratings.roster.survivor, team.members))
            self._event.act(teams.save, team._replace(id=0, members=members), dated=True)

    def _set(self, competitors: list[int], present: bool) -> None:
        is_one = present and len(competitors) == 1  # who may have had last week's tick
        text = is_one and tr("{name} is here.", name=self._event.state.plain_name(*competitors))
        outcome = self._event.act(
            entries.check_in, competitors, present, dated=True, text=text or ""
        )
        if not (outcome and outcome.steps):
            self.show_state()  # or the box would show what was not saved

    def _add_guest_or_team(self) -> None:
        """Ask for a guest, taking over a name that has been typed, or for pairs or teams."""
        event = self._event
        present(
            TeamDialog(event) if event.state.in_teams else GuestDialog(event, self.field.text())
        )
        self.field.set_player(None)

    def _edit_team(self) -> None:
        present(TeamDialog(self._event, self._event.state.teams.records[self._selected() or 0]))

    def _tick_many(self) -> None:
        self.field.setFocus()
        self._many_at_once()

    def _untick_old(self) -> None:
        event = self._event
        event.act(entries.check_in, ticked_earlier(event.state, event.day_to_show()), False)

    def _as_last_time(self) -> None:
        state = self._event.state
        if state.in_teams and not state.pacing.regulars(state):
            self._event.act(teams.copy_from_last_time, dated=True)
        elif came := entries.last_time(state):
            day = self._event.day_to_show()
            expected = [each for each in came if not is_away(state, each, day)]
            self._event.act(entries.check_in, expected, dated=True)
        else:
            self._event.desk.notify(warning=tr("There is no earlier list yet."))

    def _tick_everyone(self) -> None:
        state, day = self._event.state, self._event.day_to_show()
        members = [p.id for p in state.ratings.roster.people if p.membership is Membership.MEMBER]
        expected = [c for c in list(state.teams.records) or members if not is_away(state, c, day)]
        self._event.act(entries.check_in, expected, dated=True)
