"""The Boards tab: pairing, results, and changes to a board."""

from enum import Enum
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events import entries, rounds, setup
from elo_desk.club.events.status import open_games_text, parted_by_seed_text, status_text
from elo_desk.competition.match import Match
from elo_desk.competition.match_texts import table_word
from elo_desk.competition.protocol import Command, NoLegalRound
from elo_desk.ui.kit.dialogs import confirm, present
from elo_desk.ui.kit.layouts import column, flexible, row
from elo_desk.ui.kit.widgets import OneLine, Picker, button, literal, menu_button, with_role
from elo_desk.ui.pages.events.board_commands import BoardCommands
from elo_desk.ui.pages.events.board_table import BoardTable, key_of
from elo_desk.ui.pages.events.challenge_dialog import ChallengeDialog
from elo_desk.ui.pages.events.groups_dialog import GroupsDialog
from elo_desk.ui.pages.events.hand_pairing import HandDialog
from elo_desk.ui.pages.events.open_event import OpenEvent, Step
from elo_desk.ui.pages.events.result_bar import ResultBar
from elo_desk.ui.pages.events.round_dialogs import DatesDialog
from elo_desk.ui.pages.events.team_dialogs import TeamPairingDialog

_SHORT_LIST = 14  # boards, which need no filter


class _View(Enum):
    ALL = tr_later("All games")
    NOW = tr_later("In play and next")
    TO_PLAY = tr_later("Still to play")


class Boards(QWidget):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event = event
        self.table = BoardTable(event)
        self.table.opened.connect(self._open)
        self.table.selection_changed.connect(self._follow_selection)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.pair = button("", partial(self._pair, rounds.pair_next))
        self.pair_waiting = button("", partial(self._pair, rounds.pair_waiting))
        self.arrange = button("", self._arrange)
        self.next_cycle = button(tr("Next cycle…"), self._next_cycle)
        self.challenge = button(tr("New challenge…"), lambda: present(ChallengeDialog(event)))
        with_role(self.challenge, "primary")
        self.status = flexible(OneLine(role="muted"))
        self.shown = Picker(tr("Show"), changed=self.show_state)
        self._filtered: object = None  # for what the choice in `shown` was made
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self._take_next_step)
        self.result = ResultBar(event, self.table, self._selected)
        self._commands = BoardCommands(event, self.table)
        self.board_menu = menu_button(tr("Board"), [])
        self.board_menu.menu().addActions(self.table.actions())
        self._round_menu = menu_button(
            tr("Round"),
            [
                (tr("Pair by hand…"), self._pair_by_hand),
                (tr("Dates of rounds…"), lambda: present(DatesDialog(event))),
                ("", self._arrange),
                (tr("Take back round"), lambda: event.act(rounds.undo_round)),
            ],
        )
        by_hand, self._dates, self._arranging, _ = self._round_menu.menu().actions()
        by_hand.setShortcut(QKeySequence("Ctrl+Shift+H"))
        self._changers = (
            self.pair,
            self.challenge,
            self.pair_waiting,
            self.arrange,
            self.next_cycle,
        )
        for control in (*self._changers, self._round_menu):
            control.setEnabled(not event.desk.read_only)
        tools = row(
            *self._changers, (self.status, 1), self.shown, self.board_menu, self._round_menu
        )
        layout = column(tools, (self.table, 1), self.result)
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    def show_state(self) -> None:
        state = self._event.state
        competition, pacing = state.competition, state.pacing
        arrangement = f"{tr(competition.arrangement.label)}…" if competition.arrangement else ""
        next_step = pacing.next_step(state) if state.has_competition else ""
        self._offer_filters()
        self.table.show_matches(self._matches())
        if not self.table.selected():
            self.table.select_next_in_play()
        for control, text in (
            (self.pair, next_step),
            (self.pair_waiting, tr("Fill up round {number}", number=state.last_round)),
            (self.arrange, arrangement),
            (self.board_menu, tr("Game") if pacing.is_open_ended else table_word(state)),
        ):
            control.setText(literal(text))
            control.setAccessibleName(text)
        with_role(self.pair, "" if state.playable or state.is_over else "primary")
        with_role(self.next_cycle, "primary" if state.is_over else "")
        self.pair.setVisible(bool(next_step))
        self.pair_waiting.setVisible(pacing.can_fill_round(state))
        by_challenge = Command.CHALLENGE in competition.commands
        self.challenge.setVisible(by_challenge)
        self._round_menu.setVisible(not by_challenge)
        self.arrange.setVisible(bool(arrangement) and (by_challenge or not state.fixtures))
        self.next_cycle.setVisible(
            Command.NEXT_CYCLE in competition.commands and bool(state.fixtures)
        )
        self._arranging.setText(arrangement)
        self._arranging.setVisible(bool(arrangement))
        self._dates.setVisible(pacing.is_drawn(state))
        self.status.setText(status_text(state))
        self._follow_selection()

    def show_match(self, fixture: int) -> None:
        if not self.table.numbers_of([fixture]):
            self.shown.set_value(_View.ALL)
            self.show_state()
        self.table.select(fixture)
        self.table.setFocus()

    def _offer_filters(self) -> None:
        state = self._event.state
        groups = [(state.competition.group_heading(name), name) for name in state.groups]
        choices = [(tr(view.value), view) for view in _View]
        self.shown.set_choices([*choices, *(groups if len(groups) > 1 else [])])
        has_queue = bool(state.queue_tables and state.playing)
        if self._filtered != (state.event.id, has_queue):
            self._filtered = (state.event.id, has_queue)
            self.shown.set_value(_View.NOW if has_queue else _View.ALL)
        is_long = len(state.matches) > _SHORT_LIST and (state.last_round > 1 or len(groups) > 1)
        self.shown.setVisible(is_long or has_queue or self.shown.value() is not _View.ALL)

    def _matches(self) -> list[Match]:
        """Return the matches to show. The selected one stays, so it can be corrected at once."""
        state, chosen, kept = self._event.state, self.shown.value(), self.table.selected_keys()
        if chosen is _View.NOW:
            now = [*sorted(state.playing, key=state.table_number), *state.queue]
            return [*(m for m in state.matches if key_of(m) in kept and m not in now), *now]
        listed = [m for m in state.matches if not (m.key and m.is_bye)]  # as in the bracket
        matches = state.pacing.in_reading_order(listed)
        if chosen is _View.TO_PLAY:
            return [m for m in matches if m.is_open or m.is_pending or key_of(m) in kept]
        if chosen is _View.ALL:
            return matches
        return [m for m in matches if not {*m.competitors}.isdisjoint(state.groups[chosen])]

    def _selected(self) -> Match | None:
        return None if self._event.desk.read_only else next(iter(self.table.selected()), None)

    def _follow_selection(self) -> None:
        match = self._selected()
        self._commands.follow(match)
        self.board_menu.setEnabled(match is not None)
        self.result.show_match()

    def _take_next_step(self) -> None:
        (self.challenge if self.challenge.isVisible() else self.pair).click()

    def _pair(self, step: Step, **named: Any) -> None:
        def pair() -> Outcome | None:
            try:
                return self._event.perform(step, dated=True, **named)
            except NoLegalRound as nearest:
                again = partial(self._pair, step, nearest=True)
                confirm(self, str(nearest), tr("Pair it so"), again)
                return None

        if outcome := self._event.desk.telling(pair):
            added = {fixture.id for fixture in outcome.added(Fixture)}
            playing = map(key_of, self._event.state.playable)
            self.table.select(*[key for key in playing if key in added][:1])
            self.table.setFocus()

    def _pair_by_hand(self) -> None:
        event = self._event
        present(TeamPairingDialog(event) if event.state.in_teams else HandDialog(event))

    def _arrange(self) -> None:
        event, state = self._event, self._event.state
        groups = event.desk.attempt(lambda: state.competition.draw_groups(state))
        if groups is not None and (arrangement := state.competition.arrangement):
            keep, may_add = partial(event.perform, entries.arrange), arrangement.lists is None
            present(GroupsDialog(event, tr(arrangement.label), groups or {"": []}, keep, may_add))

    def _next_cycle(self) -> None:
        if text := open_games_text(self._event.state):
            confirm(self, text, tr("Go on without them"), partial(self._propose_boxes, True))
        else:
            self._propose_boxes(False)

    def _propose_boxes(self, leave_open: bool) -> None:
        event, state = self._event, self._event.state
        groups = state.competition.next_groups(state)
        order = {name: number for number, name in enumerate(groups)}
        notes = {
            competitor: "▲" if order[name] < was else "▼"
            for name, competitors in groups.items()
            for competitor in competitors
            if (was := order.get(state.entrants[competitor].group, order[name])) != order[name]
        }
        keep = partial(event.perform, setup.next_cycle, dated=True, leave_open=leave_open)
        remark = parted_by_seed_text(state)
        present(GroupsDialog(event, tr("Next cycle"), groups, keep, notes=notes, remark=remark))

    def _open(self) -> None:
        if match := self._selected():
            self._commands.open(match)
