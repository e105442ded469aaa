"""The Boards tab: pairing, results, and changes to a board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import list_text, tr, trn
from elo_desk.base.records import Fixture
from elo_desk.club.events import entries, fixtures, rounds, setup
from elo_desk.club.events.state import EventState
from elo_desk.competition.contest import Match
from elo_desk.competition.protocol import NoLegalRound
from elo_desk.ui.events.board_dialogs import HandicapDialog, StandInDialog, SwapDialog
from elo_desk.ui.events.board_table import BoardTable, board_word, key_of
from elo_desk.ui.events.groups_dialog import GroupsDialog
from elo_desk.ui.events.hand_pairing import HandDialog
from elo_desk.ui.events.open_event import OpenEvent, Step
from elo_desk.ui.events.result_bar import ResultBar, takes_result
from elo_desk.ui.events.round_dialogs import DatesDialog
from elo_desk.ui.kit.dialogs import confirm, present, tell
from elo_desk.ui.kit.widgets import (
    OneLine,
    Picker,
    button,
    column,
    literal,
    menu_button,
    row,
    with_role,
)
from elo_desk.ui.results.corrections import edit_games

Test = Callable[[Match], object]

_SHORT_LIST = 14  # boards, which need no filter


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
        self.status = OneLine(role="muted")
        self.shown = Picker(tr("Show"), changed=self.show_state)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self.pair.click)
        self.result = ResultBar(event, self.table, self._selected)
        self._tests: dict[QAction, Test] = {}
        self._add_board_commands()
        self.board_menu = menu_button(tr("Board"), [])
        self.board_menu.menu().addActions(self.table.actions())
        self._round_menu = menu_button(
            tr("Round"),
            [
                (tr("Pair by hand…"), lambda: present(HandDialog(event))),
                (tr("Dates of rounds…"), lambda: present(DatesDialog(event))),
                ("", self._arrange),
                (tr("Take back round"), lambda: event.act(rounds.undo_round)),
            ],
        )
        by_hand, self._dates, self._arranging, _ = self._round_menu.menu().actions()
        by_hand.setShortcut(QKeySequence("Ctrl+Shift+H"))
        self._changers = (self.pair, self.pair_waiting, self.arrange, self.next_cycle)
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
        system, arrangement = state.system, f"{tr(state.system.arrangement)}…"
        self._offer_filters()
        self.table.show_matches(self._filter(self.shown.value()))
        if not self.table.selected():
            self.table.select_next_in_play()
        for control, text in (
            (self.pair, state.pair_label),
            (self.pair_waiting, tr("Fill up round {number}", number=state.last_round)),
            (self.arrange, arrangement),
            (self.board_menu, board_word(self._event)),
        ):
            control.setText(literal(text))
            control.setAccessibleName(text)
        with_role(self.pair, "" if state.playing or state.is_over else "primary")
        with_role(self.next_cycle, "primary" if state.is_over else "")
        self.pair.setVisible(bool(state.pair_label))
        self.pair_waiting.setVisible(state.can_fill_round)
        self.arrange.setVisible(bool(system.arrangement and not state.fixtures))
        self.next_cycle.setVisible(bool(system.has_cycles and state.fixtures))
        self._arranging.setText(arrangement)
        self._arranging.setVisible(bool(system.arrangement))
        self._dates.setVisible(bool(system.scheduled and state.fixtures))
        is_stale = any(match.stale for match in state.matches)
        with_role(self.status, "warning" if is_stale else "muted").setText(_status(state))
        self._follow_selection()

    def show_match(self, fixture: int) -> None:
        if not self.table.numbers_of([fixture]):
            self.shown.set_value(None)
            self.show_state()
        self.table.select(fixture)
        self.table.setFocus()

    def _offer_filters(self) -> None:
        state = self._event.state
        groups = [(state.system.group_title(name), name) for name in state.groups]
        self.shown.set_choices(
            [
                (tr("All games"), None),
                (tr("In play and next"), True),
                (tr("Still to play"), False),
                *(groups if len(groups) > 1 else []),
            ]
        )
        is_long = len(state.matches) > _SHORT_LIST and (state.last_round > 1 or len(groups) > 1)
        self.shown.setVisible(is_long or self.shown.value() is not None)

    def _filter(self, chosen: str | bool | None) -> Callable[[Match], bool]:
        """The selected board stays, so that a result can be corrected at once."""
        state, kept = self._event.state, {*self.table.selected_keys()}
        if chosen is None:
            return lambda match: True
        if isinstance(chosen, str):
            return lambda match: not {*match.players}.isdisjoint(state.groups[chosen])
        wanted = (*state.playing, *state.queue) if chosen else state.matches
        kept |= {key_of(match) for match in wanted if match.is_open or match.is_pending}
        return lambda match: key_of(match) in kept

    def _add_board_commands(self) -> None:
        event = self._event

        def add(text: str, keys: str, test: Test, run: Callable[[Match], object]) -> None:
            action = QAction(text, self.table)
            action.setShortcuts([QKeySequence(key) for key in keys.split()])
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setAutoRepeat(False)
            action.triggered.connect(lambda: [run(match) for match in self.table.selected()])
            self.table.addAction(action)
            self._tests[action] = test

        def on_board(step: Step, *arguments: object, **named: Any) -> Callable[[Match], object]:
            return lambda match: event.act(step, key_of(match), *arguments, **named)

        def forfeit(result: float | None) -> Callable[[Match], object]:
            return on_board(fixtures.set_result, result, dated=True, forfeit=True)

        def of_two(match: Match) -> object:
            return takes_result(match) and len(match.sides) == 2

        def unfinished(match: Match) -> object:
            return match.fixture and not match.is_finished and not match.is_pending

        def has_handicaps(match: Match) -> object:
            return match.is_open and of_two(match) and event.state.ratings.handicaps

        add(tr("Swap players…"), "S", unfinished, lambda m: present(SwapDialog(event, m)))
        add(tr("Change sides"), "X", lambda m: m.is_open, on_board(fixtures.change_sides))
        add(tr("Handicap…"), "H", has_handicaps, lambda m: present(HandicapDialog(event, m)))
        add(tr("Postpone, or resume"), "P", lambda m: m.is_open, self._postpone)
        add(tr("Call now"), "C", lambda m: m in event.state.queue, on_board(fixtures.call))
        add(tr("Left side wins by forfeit"), "+", of_two, forfeit(1.0))
        add(tr("Right side wins by forfeit"), "-", of_two, forfeit(0.0))
        add(tr("Both forfeit"), "", of_two, forfeit(None))
        add(tr("Edit game"), "E", lambda m: m.game.id, lambda m: self._open())
        add(
            tr("Clear result"),
            "Del Backspace",
            lambda match: match.fixture and match.is_finished,
            on_board(fixtures.clear_result),
        )
        add(tr("Remove board"), "", unfinished, on_board(fixtures.remove))

    def _selected(self) -> Match | None:
        return None if self._event.desk.read_only else next(iter(self.table.selected()), None)

    def _follow_selection(self) -> None:
        match = self._selected()
        for action, test in self._tests.items():
            action.setEnabled(bool(match and test(match)))
        self.board_menu.setEnabled(match is not None)
        self.result.show_match()

    def _pair(self, step: Step, **named: Any) -> None:
        try:
            outcome = self._event.perform(step, dated=True, **named)
        except NoLegalRound as nearest:
            confirm(self, str(nearest), tr("Pair it so"), partial(self._pair, step, nearest=True))
        except Refusal as refusal:
            tell(self._event.desk.front, str(refusal))
        except Cancelled:
            pass
        else:
            added = {fixture.id for fixture in outcome.added(Fixture)}
            playing = map(key_of, self._event.state.playing)
            self.table.select(*[key for key in playing if key in added][:1])
            self.table.setFocus()

    def _postpone(self, match: Match) -> None:
        if self._event.state.system.takes_stand_ins and not match.is_postponed:
            present(StandInDialog(self._event, match))
        else:
            self._event.act(fixtures.postpone, key_of(match), not match.is_postponed)

    def _arrange(self) -> None:
        event, state = self._event, self._event.state
        system = state.system
        if (groups := event.desk.attempt(lambda: system.draw_groups(state))) is not None:
            keep = partial(event.perform, entries.arrange)
            may_add = system.grouped and not system.fixed_groups
            present(
                GroupsDialog(event.desk, tr(system.arrangement), groups or {"": []}, keep, may_add)
            )

    def _next_cycle(self) -> None:
        event, state = self._event, self._event.state
        groups = state.system.next_groups(state)
        order = {name: number for number, name in enumerate(groups)}
        notes = {
            player: "▲" if order[name] < was else "▼"
            for name, players in groups.items()
            for player in players
            if (was := order.get(state.entrants[player].group, order[name])) != order[name]
        }
        keep = partial(event.perform, setup.next_cycle, dated=True)
        present(GroupsDialog(event.desk, tr("Next cycle"), groups, keep, notes=notes))

    def _open(self) -> None:
        match = self._selected()
        if match and match.game.id:
            edit_games(self._event.desk, [match.game.id])
        elif match and not match.is_pending:
            present(SwapDialog(self._event, match))


def _status(state: EventState) -> str:
    if stale := [" – ".join(state.side_names(match)) for match in state.matches if match.stale]:
        return tr("Played after a result that has been corrected: {games}", games=list_text(stale))
    if state.is_over:
        winners = [p for p, placing in state.placings.items() if placing.place == 1]
        names = list_text(map(state.name, winners))
        return (
            tr("Won by {name}.", name=names) if len(winners) == 1 else tr("All games are played.")
        )
    parts = []
    if count := len(state.playing):
        parts.append(trn("{n} game is in play.", "{n} games are in play.", count))
    if state.queue:
        parts.append(tr("Next: {game}", game=" – ".join(state.side_names(state.queue[0]))))
    return " ".join(parts)
