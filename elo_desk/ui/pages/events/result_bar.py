"""Below the boards: the selected board's result, with its score, sets or places."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.events import fixtures
from elo_desk.club.events.texts import match_text
from elo_desk.competition.match import Match
from elo_desk.ui.pages.events.board_table import BoardTable, key_of
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.game_form.result_input import ResultInput


def takes_result(match: Match) -> bool:
    return bool(match.fixture and (match.is_open or match.is_finished))


class ResultBar(ResultInput):
    def __init__(
        self, event: OpenEvent, table: BoardTable, selected: Callable[[], Match | None]
    ) -> None:
        super().__init__()
        self._event, self._table, self._selected = event, table, selected
        self._typed_for: int | None = None
        escape = QShortcut(QKeySequence("Esc"), self.score, self._leave_score)
        escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.picker.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the table takes the keys
        self.picked.connect(self._record)
        self.entered.connect(self._score_entered)
        table.entered.connect(self._move_on)
        table.result_typed.connect(self._key_pressed)
        table.score_begun.connect(lambda key: self.begin(key) if self._match() else None)

    def show_match(self) -> None:
        state, match = self._event.state, self._match()
        if (key := match and key_of(match)) != self._typed_for:
            self._typed_for = key
            self.load(None)
        self.setEnabled(match is not None)
        game = match.game._replace(event=state.event.id) if match else None
        self.rules = state.competition.result_rules(state.settings)
        self.show_game(state.ratings, game, match and self._table.ahead(match))
        is_played = match and match.is_finished and not match.is_forfeit
        is_shown = is_played and not self.score.text()
        if not (self.sure or self.rules.counts_rallies):
            self.picker.set_result(match.game.result if match and is_shown else None)
        resting = state.resting_on(key_of(match)) if match and match.is_finished else []
        if later := [each for each in resting if not each.is_pending]:
            games = list_text(match_text(state, each) for each in later[:3])
            self.hint.setText(tr("A correction would reach: {games}", games=games))
        elif match and self.score.isHidden():
            self.hint.setText(f"{self.hint.text()} {tr('Enter goes to the next game in play.')}")

    def _match(self) -> Match | None:
        match = self._selected()
        return match if match and takes_result(match) else None

    def _key_pressed(self, result: float) -> None:
        if not self.rules.counts_rallies:
            self.picker.set_result(result)
            self._record()

    def _record(self) -> bool:
        """Record the result. The selection stays, so a second key press scores no other board."""
        if not (match := self._match()):
            return False
        event, fixture = self._event, key_of(match)
        try:
            if self.score.text().strip():
                game = self.filled(match.game)._replace(day=event.day())
                event.perform(fixtures.record, fixture, game, sure=self.sure)
            else:
                event.perform(
                    fixtures.set_result, fixture, self.picker.result, dated=True, sure=self.sure
                )
        except Doubt as doubt:
            self.show_refusal(doubt)
            return False
        except (Refusal, Cancelled) as stop:
            self.sure.clear()
            self.show_match()
            self.show_refusal(stop if isinstance(stop, Refusal) else None)
            return False
        self._leave_score()
        return True

    def _move_on(self) -> None:
        """Go to the next game in play, after insisting on a result that has been queried."""
        if not self.sure or self._record():
            self._table.select_next_in_play()

    def _score_entered(self) -> None:
        if not self.score.text().strip():
            self._leave_score()
        elif self._record():
            self._table.select_next_in_play()

    def _leave_score(self) -> None:
        self.load(None)
        self.show_match()
        self._table.setFocus()
