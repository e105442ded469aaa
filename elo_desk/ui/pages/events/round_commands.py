"""What can be done to an event's rounds: pairing, arranging, dating and taking back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.base.records import Fixture
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events import entries, rounds, setup
from elo_desk.club.events.status import open_games_text, parted_by_seed_text
from elo_desk.competition.protocol import Command, NoLegalRound
from elo_desk.ui.kit.dialogs import confirm, present
from elo_desk.ui.kit.widgets import Callback
from elo_desk.ui.pages.events.challenge_dialog import ChallengeDialog
from elo_desk.ui.pages.events.groups_dialog import GroupsDialog
from elo_desk.ui.pages.events.hand_pairing import HandDialog
from elo_desk.ui.pages.events.open_event import Edit, OpenEvent
from elo_desk.ui.pages.events.round_dialogs import DatesDialog
from elo_desk.ui.pages.events.team_dialogs import TeamPairingDialog


class RoundCommands:
    def __init__(
        self, event: OpenEvent, page: QWidget, paired: Callable[[list[int]], None]
    ) -> None:
        """Make the commands. Each pairing calls `paired` with the new fixtures."""
        self._event, self._page, self._paired = event, page, paired
        self.actions: list[QAction] = []
        self.pair = self._add("", partial(self._pair, rounds.pair_next))
        self.fill_up = self._add("", partial(self._pair, rounds.pair_waiting))
        self.challenge = self._add(tr("New challenge…"), self._challenge)
        self._by_hand = self._add(tr("Pair by hand…"), self._pair_by_hand)
        self._by_hand.setShortcut(QKeySequence("Ctrl+Shift+H"))
        page.addAction(self._by_hand)
        self.arrange = self._add("", self._arrange)
        self._dates = self._add(tr("Dates of rounds…"), lambda: present(DatesDialog(event)))
        self.next_cycle = self._add(tr("Next cycle…"), self._next_cycle)
        self._take_back = self._add("", lambda: event.act(rounds.undo_round))

    def show_state(self) -> None:
        state = self._event.state
        competition, pacing, is_run = state.competition, state.pacing, state.can_be_run
        by_challenge, is_paired = Command.CHALLENGE in competition.commands, bool(state.fixtures)
        self.pair.setText(pacing.next_step(state) if is_run else "")
        self.fill_up.setText(tr("Fill up round {number}", number=is_run and state.last_round))
        is_drawn = pacing.is_drawn(state)
        self._take_back.setText(
            tr("Take back all open games") if is_drawn else tr("Take back round")
        )
        if competition.arrangement:
            self.arrange.setText(f"{tr(competition.arrangement.label)}…")
        for action, is_offered in (
            (self.pair, self.pair.text()),
            (self.fill_up, is_run and pacing.can_fill_round(state)),
            (self.challenge, by_challenge),
            (self._by_hand, not by_challenge),
            (self.arrange, competition.arrangement),
            (self._dates, is_drawn),
            (self.next_cycle, is_paired and Command.NEXT_CYCLE in competition.commands),
            (self._take_back, is_paired and not by_challenge),
        ):
            action.setVisible(is_run and bool(is_offered) and not self._event.desk.read_only)

    def _add(self, text: str, run: Callback) -> QAction:
        self.actions.append(action := QAction(text, self._page))
        action.triggered.connect(lambda: self._event.id and run())
        return action

    def _pair(self, edit: Edit, **named: Any) -> None:
        def pair() -> Outcome | None:
            try:
                return self._event.perform(edit, dated=True, **named)
            except NoLegalRound as nearest:
                again = partial(self._pair, edit, nearest=True)
                confirm(self._page, str(nearest), tr("Pair it so"), again)
                return None

        if outcome := self._event.desk.telling(pair):
            self._paired([fixture.id for fixture in outcome.added(Fixture)])

    def _challenge(self) -> None:
        present(ChallengeDialog(self._event)).accepted.connect(lambda: self._paired([]))

    def _pair_by_hand(self) -> None:
        self._paired([])  # so that the boards fill behind the dialog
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
            confirm(self._page, text, tr("Go on without them"), partial(self._propose_boxes, True))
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
