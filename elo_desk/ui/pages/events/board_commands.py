"""What can be done to the selected board, by menu or by key."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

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
from elo_desk.ui.pages.events.board_table import BoardTable, key_of
from elo_desk.ui.pages.events.open_event import OpenEvent, Step
from elo_desk.ui.pages.events.result_bar import takes_result
from elo_desk.ui.parts.game_form.corrections import edit_games

Test = Callable[[Match], object]


class BoardCommands:
    def __init__(self, event: OpenEvent, table: BoardTable) -> None:
        self._event = event
        self._tests: dict[QAction, Test] = {}

        def add(text: str, keys: str, test: Test, run: Callable[[Match], object]) -> None:
            action = QAction(text, table)
            action.setShortcuts([QKeySequence(key) for key in keys.split()])
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setAutoRepeat(False)
            action.triggered.connect(lambda: [run(match) for match in table.selected()])
            table.addAction(action)
            self._tests[action] = test

        def on_board(step: Step, *arguments: object, **named: Any) -> Callable[[Match], object]:
            return lambda match: event.act(step, key_of(match), *arguments, **named)

        def forfeit(result: float | None) -> Callable[[Match], object]:
            return on_board(fixtures.set_result, result, dated=True, forfeit=True)

        def of_two(match: Match) -> object:
            return takes_result(match) and len(match.sides) == 2

        def unfinished(match: Match) -> object:
            return match.fixture and not match.is_finished and not match.is_pending

        def is_uncounted(match: Match) -> object:
            return match.game.id in event.state.competition.uncounted(event.state)

        def can_swap(match: Match) -> object:
            return unfinished(match) and not event.state.pacing.is_open_ended

        def has_handicaps(match: Match) -> object:
            return match.is_open and of_two(match) and event.state.ratings.handicaps

        add(tr("Swap players…"), "S", can_swap, lambda m: present(SwapDialog(event, m)))
        add(tr("Change sides"), "X", lambda m: m.is_open, on_board(fixtures.change_sides))
        add(tr("Handicap…"), "H", has_handicaps, lambda m: present(HandicapDialog(event, m)))
        add(tr("Postpone, or resume"), "P", lambda m: m.is_open, self._postpone)
        add(tr("Date of this game…"), "", unfinished, lambda m: present(DayDialog(event, m)))
        add(tr("Call now"), "C", lambda m: m in event.state.queue, on_board(fixtures.call))
        add(tr("Left side wins by forfeit"), "+", of_two, forfeit(1.0))
        add(tr("Right side wins by forfeit"), "-", of_two, forfeit(0.0))
        add(tr("Both forfeit"), "", of_two, forfeit(None))
        add(tr("Let the game count"), "", is_uncounted, lambda m: event.act(allow, m.game.id))
        self._allowing = table.actions()[-1]
        add(tr("Edit game"), "E", lambda m: m.game.id, self.open)
        add(
            tr("Clear result"),
            "Del Backspace",
            lambda match: match.fixture and match.is_finished,
            on_board(fixtures.clear_result),
        )
        add(tr("Remove pairing"), "", unfinished, on_board(fixtures.remove))

    def follow(self, match: Match | None) -> None:
        self._allowing.setVisible(Command.CHALLENGE in self._event.state.competition.commands)
        for action, test in self._tests.items():
            action.setEnabled(bool(match and test(match)))

    def open(self, match: Match) -> None:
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
