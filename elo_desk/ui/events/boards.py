"""The Boards tab: pairing, results, and changes to a board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, trn
from elo_desk.base.records import Board
from elo_desk.club.night import boards, rounds
from elo_desk.club.night.state import Match, Night, Pairing
from elo_desk.ui.events.board_dialogs import HandDialog, HandicapDialog, SwapDialog
from elo_desk.ui.events.board_table import BoardTable, key_of
from elo_desk.ui.events.evening import Evening, Step
from elo_desk.ui.events.result_bar import ResultBar, takes_result
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.widgets import (
    OneLine,
    button,
    column,
    literal,
    menu_button,
    row,
    with_role,
)
from elo_desk.ui.results.corrections import edit_games

Test = Callable[[Match], object]


class Boards(QWidget):
    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self._evening = evening
        self.table = BoardTable(evening)
        self.table.opened.connect(self._open)
        self.table.selection_changed.connect(self._follow_selection)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.pair = button("", partial(self._pair, rounds.pair_next))
        self.pair_waiting = button("", partial(self._pair, rounds.pair_waiting))
        self.status = OneLine(role="muted")
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self.pair.click)
        self.result = ResultBar(evening, self.table, self._selected)
        self._tests: dict[QAction, Test] = {}
        self._add_board_commands()
        self.board_menu = menu_button(tr("Board"), [])
        self.board_menu.menu().addActions(self.table.actions())
        round_menu = menu_button(
            tr("Round"),
            [
                (tr("Pair by hand…"), lambda: present(HandDialog(evening))),
                (tr("Take back round"), lambda: evening.act(rounds.undo_round)),
            ],
        )
        round_menu.setEnabled(not evening.desk.read_only)
        tools = row(self.pair, self.pair_waiting, (self.status, 1), self.board_menu, round_menu)
        layout = column(tools, (self.table, 1), self.result)
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    def show_night(self) -> None:
        night, writable = self._evening.night, not self._evening.desk.read_only
        self.table.show_night()
        if not self.table.selected():
            self.table.select_next_in_play()
        in_play = len(night.playing)
        fill = tr("Fill up round {number}", number=night.last_round)
        for control, text in (
            (self.pair, _pair_text(night)),
            (self.pair_waiting, fill),
        ):
            control.setText(literal(text))
            control.setAccessibleName(text)
            control.setEnabled(writable)
        with_role(self.pair, "" if in_play else "primary")
        self.pair_waiting.setVisible(_can_fill_round(night))
        status = trn("{n} board is playing.", "{n} boards are playing.", in_play)
        self.status.setText(status if in_play else "")
        self._follow_selection()

    def _add_board_commands(self) -> None:
        evening = self._evening

        def add(text: str, keys: str, test: Test, run: Callable[[Match], object]) -> None:
            action = QAction(text, self.table)
            action.setShortcuts([QKeySequence(key) for key in keys.split()])
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            action.setAutoRepeat(False)
            action.triggered.connect(lambda: [run(match) for match in self.table.selected()])
            self.table.addAction(action)
            self._tests[action] = test

        def on_board(step: Step) -> Callable[[Match], object]:
            return lambda match: evening.act(step, key_of(match))

        def forfeit(result: float | None) -> Callable[[Match], object]:
            return lambda match: self.result.record(result, forfeit=True)

        def unfinished(match: Match) -> object:
            return match.board and not match.is_finished

        def has_handicaps(match: Match) -> object:
            return match.is_open and evening.night.ratings.handicaps

        add(tr("Swap players…"), "S", unfinished, lambda m: present(SwapDialog(evening, m)))
        add(tr("Change sides"), "X", lambda m: m.is_open, on_board(boards.change_sides))
        add(tr("Handicap…"), "H", has_handicaps, lambda m: present(HandicapDialog(evening, m)))
        add(tr("Left side wins by forfeit"), "+", takes_result, forfeit(1.0))
        add(tr("Right side wins by forfeit"), "-", takes_result, forfeit(0.0))
        add(tr("Both forfeit"), "", takes_result, forfeit(None))
        add(tr("Edit game"), "E", lambda m: m.game.id, lambda m: self._open())
        add(
            tr("Clear result"),
            "Del Backspace",
            lambda match: match.board and match.is_finished,
            on_board(boards.clear_result),
        )
        add(tr("Remove board"), "", unfinished, on_board(boards.remove))

    def _selected(self) -> Match | None:
        return None if self._evening.desk.read_only else next(iter(self.table.selected()), None)

    def _follow_selection(self) -> None:
        match = self._selected()
        for action, test in self._tests.items():
            action.setEnabled(bool(match and test(match)))
        self.board_menu.setEnabled(match is not None)
        self.result.show_board()

    def _pair(self, step: Step) -> None:
        if outcome := self._evening.act(step, dated=True):
            self.table.select(*[board.id for board in outcome.added(Board)][:1])
            self.table.setFocus()

    def _open(self) -> None:
        match = self._selected()
        if match and match.game.id:
            edit_games(self._evening.desk, [match.game.id])
        elif match:
            present(SwapDialog(self._evening, match))


def _pair_text(night: Night) -> str:
    if night.format.pairing is Pairing.ROUND_ROBIN:
        return tr("Add missing games") if night.last_round else tr("Pair all rounds")
    if night.format.pairing is Pairing.CLOSE and night.playing:
        return tr("Pair the free players ({count})", count=len(night.free))
    return tr("Pair round {number}", number=night.last_round + 1)


def _can_fill_round(night: Night) -> bool:
    """In a Swiss one is enough, who then gets the bye."""
    latest = [match for match in night.matches if match.round == night.last_round]
    if night.format.pairing is Pairing.ROUND_ROBIN or not any(m.is_open for m in latest):
        return False
    if night.format.pairing is Pairing.SWISS:
        return bool(night.waiting - {match.game.a for match in latest if match.game.b is None})
    return len(night.waiting) >= (4 if night.format.doubles else 2)
