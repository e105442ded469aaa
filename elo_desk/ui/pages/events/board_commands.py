"""What can be done to the selected game, by menu or by key."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from elo_desk.base.language import tr
from elo_desk.club.events import fixtures
from elo_desk.club.events.challenges import allow
from elo_desk.competition.match import Match
from elo_desk.competition.protocol import Command
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.pages.events.board_dialogs import (
    DayDialog,
    HandicapDialog,
    StandInDialog,
    SwapDialog,
)
from elo_desk.ui.pages.events.open_event import Edit, OpenEvent, key_of
from elo_desk.ui.pages.events.result_bar import GameList, ResultBar, takes_result
from elo_desk.ui.parts.game_form.corrections import edit_games

Test = Callable[[Match], object]


class BoardCommands:
    def __init__(self, event: OpenEvent, games: GameList, result: ResultBar) -> None:
        self._event, self._result = event, result
        self._tests: dict[QAction, Test] = {}
        self.menu = QMenu(tr("The selected game"), games)
        games.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        games.selection_changed.connect(self.follow)

        def add(text: str, keys: str, test: Test, run: Callable[[Match], object]) -> QAction:
            action = QAction(text, games)
            action.setShortcuts([QKeySequence(key) for key in keys.split()])
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setAutoRepeat(False)
            action.triggered.connect(lambda: (match := result.selected()) and run(match))
            games.addAction(action)
            self.menu.addAction(action)
            self._tests[action] = test
            return action

        def on_board(edit: Edit) -> Callable[[Match], object]:
            return lambda match: event.act(edit, key_of(match))

        def forfeit(given: float | None) -> Callable[[Match], object]:
            return lambda match: result.give(given, forfeit=True)

        def of_two(match: Match) -> object:
            return takes_result(match) and len(match.sides) == 2

        def unfinished(match: Match) -> object:
            return match.fixture and not match.is_finished and not match.is_pending

        def is_uncounted(match: Match) -> object:
            return match.game.id in event.state.competition.uncounted(event.state)

        def can_swap(match: Match) -> object:
            return unfinished(match) and not event.state.pacing.is_open_ended

        add(tr("Swap players…"), "S", can_swap, lambda m: present(SwapDialog(event, m)))
        add(tr("Change sides"), "X", lambda m: m.is_open, on_board(fixtures.change_sides))
        self._handicap = add(
            tr("Handicap…"),
            "H",
            lambda match: match.is_open and of_two(match),
            lambda match: present(HandicapDialog(event, match)),
        )
        add(tr("Postpone, or resume"), "P", lambda m: m.is_open, self._postpone)
        add(tr("Date of this game…"), "", unfinished, lambda m: present(DayDialog(event, m)))
        self._call = add(
            tr("Call now"), "C", lambda m: m in event.state.queue, on_board(fixtures.call)
        )
        add(tr("The first side wins by forfeit"), "+", of_two, forfeit(1.0))
        add(tr("The second side wins by forfeit"), "-", of_two, forfeit(0.0))
        add(tr("Both forfeit"), "", of_two, forfeit(None))
        self._allow = add(
            tr("Let the game count"), "", is_uncounted, lambda m: event.act(allow, m.game.id)
        )
        add(tr("Edit game"), "E", lambda m: m.game.id, lambda m: self.open())
        add(
            tr("Clear result"),
            "Del Backspace",
            lambda match: match.fixture and match.is_finished,
            on_board(fixtures.clear_result),
        )
        add(tr("Remove pairing"), "", unfinished, on_board(fixtures.remove))

    def follow(self) -> None:
        state, match = self._event.state, self._result.selected()
        self._allow.setVisible(Command.CHALLENGE in state.competition.commands)
        self._handicap.setVisible(bool(state.ratings.handicaps))
        self._call.setVisible(bool(state.queue_tables))
        self.menu.setEnabled(match is not None)
        for action, test in self._tests.items():
            action.setEnabled(bool(match and test(match)))

    def open(self) -> None:
        if not (match := self._result.selected()):
            return
        if match.game.id:
            edit_games(self._event.desk, [match.game.id])
        elif self._event.state.pacing.is_open_ended:
            present(DayDialog(self._event, match))
        elif not match.is_pending:
            present(SwapDialog(self._event, match))

    def _postpone(self, match: Match) -> None:
        if Command.STAND_IN in self._event.state.competition.commands and not match.is_postponed:
            present(StandInDialog(self._event, match))
        else:
            self._event.act(fixtures.postpone, key_of(match), not match.is_postponed)
