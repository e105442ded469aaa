"""Below the boards: the selected board's result, and its score where the ladder asks for one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.base.numbers import signed
from elo_desk.base.records import Kind
from elo_desk.club.night import boards
from elo_desk.club.night.state import Match
from elo_desk.club.reports.describing import side_labels, side_text
from elo_desk.ui.events.board_table import BoardTable, key_of
from elo_desk.ui.events.evening import Evening
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.widgets import OneLine, column, holder, label, named, restyle, row, with_role
from elo_desk.ui.results.result_picker import (
    ResultPicker,
    read_score,
    result_of_key,
    result_of_score,
)


def takes_result(match: Match) -> bool:
    return bool(match.board and match.game.b)


class ResultBar(QWidget):
    def __init__(
        self, evening: Evening, table: BoardTable, selected: Callable[[], Match | None]
    ) -> None:
        super().__init__()
        self._evening, self._table, self._selected = evening, table, selected
        self._board: int | None = None  # which the score is being typed for
        self.score = named(TextField(placeholder="11-7"), tr("Score"))
        self.score.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 10))
        self.score.returnPressed.connect(self._score_entered)
        escape = QShortcut(QKeySequence("Esc"), self.score, self._leave_score)
        escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._score_box = holder(column(label(tr("Score"), "muted"), self.score, spacing=0))
        self.picker = ResultPicker()
        self.picker.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the table takes the keys
        self.picker.picked.connect(lambda: self.record(self.picker.result))
        self.hint = OneLine(role="muted")
        table.result_typed.connect(self.record)
        table.score_begun.connect(self._begin_score)
        self.setLayout(column(row(self._score_box, (self.picker, 1)), self.hint))

    def show_board(self) -> None:
        ratings, match = self._evening.night.ratings, self._match()
        board = key_of(match) if match else None
        if board != self._board:
            self._board = board
            self.score.clear()
        sides, stakes, result = side_labels(ratings.ladder), {}, None
        if match:
            game, ahead = match.game, self._table.ahead(match)
            first = side_text(ratings.name, game.a, game.partner_a)
            sides = (first, side_text(ratings.name, game.b, game.partner_b))
            if ahead:
                stakes = {r: f"{signed(s[0])} / {signed(s[1])}" for r, s in ahead.stakes.items()}
            if match.is_finished and game.kind is not Kind.FORFEIT:
                result = game.result
        self.setEnabled(match is not None)
        self._score_box.setVisible(ratings.ladder.scores)
        self.picker.set_result(result)
        self.picker.for_teams = bool(match and match.game.partner_a)
        self.picker.describe(sides, stakes, ratings.rules["draws"])
        restyle(self.score, "invalid", False)
        with_role(self.hint, "muted").setText(self._keys() if match else "")

    def record(self, result: float | None, forfeit: bool = False) -> bool:
        """The selection stays, so that a key pressed twice cannot score a second board."""
        evening, match = self._evening, self._match()
        if match is None:
            return False
        try:
            score = None if forfeit else self._typed_score()
            day = evening.day()
            step = evening.operation(boards.set_result, key_of(match), result, day, forfeit, score)
            evening.desk.perform(step)
        except Refusal as refusal:
            self._refuse(refusal)
            return False
        except Cancelled:
            self.show_board()
            return False
        self._leave_score()
        return True

    def _match(self) -> Match | None:
        match = self._selected()
        return match if match and takes_result(match) else None

    def _keys(self) -> str:
        if self._evening.night.ratings.ladder.scores:
            return tr("Type the score, or 1 or 2 for the winner, and press Enter.")
        onward = tr("Enter goes to the next board in play.")
        return f"{self.picker.key_hint()} {onward}"

    def _begin_score(self, digit: str) -> None:
        if self._match():
            self.score.setFocus()
            self.score.setText(digit)

    def _typed_key(self) -> float | None:
        """The result, if the field holds a result's key and no score."""
        return result_of_key(self.score.text().strip())

    def _typed_score(self) -> tuple[float, float] | None:
        return read_score(self.score.text()) if self._typed_key() is None else None

    def _score_entered(self) -> None:
        try:
            score = self._typed_score()
        except Refusal as refusal:
            self._refuse(refusal)
            return
        result = result_of_score(score) if score else self._typed_key()
        if result is None:
            self._leave_score()
        elif self.record(result):
            self._table.select_next_in_play()

    def _leave_score(self) -> None:
        self.score.clear()
        self.show_board()
        self._table.setFocus()

    def _refuse(self, refusal: Refusal) -> None:
        self.show_board()
        restyle(self.score, "invalid", refusal.field == "score")
        with_role(self.hint, "error").setText(str(refusal))
