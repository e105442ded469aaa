"""Below the boards or a bracket: the selected game's result, and the keys that give it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.parsing.scores import result_of_key
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.events import fixtures
from elo_desk.club.events.texts import match_text, outcome_text
from elo_desk.competition.match import Match
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.widgets import with_role
from elo_desk.ui.pages.events.board_table import BoardTable
from elo_desk.ui.pages.events.open_event import OpenEvent, key_of
from elo_desk.ui.parts.game_form.result_input import ResultInput
from elo_desk.ui.parts.layout_view import LayoutView

GameList = BoardTable | LayoutView
Save = Callable[[Match], object]

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


def takes_result(match: Match) -> bool:
    return bool(match.fixture and (match.is_open or match.is_finished))


class ResultBar(ResultInput):
    """Takes a result for the selected game, and selects the next. Replacing one takes Enter."""

    def __init__(self, event: OpenEvent, games: GameList) -> None:
        super().__init__()
        self._event, self._games = event, games
        self._typed_for: int | None = None
        self._on_enter: Save | None = None  # a result that has been queried
        self._has_just_moved = False
        self._sought: str | None = None  # the digits typed so far of a board's number
        self._keyed: int | None = None  # the game that the last key gave a result
        self._skips_a_key = False  # the end of a result that is typed in full, such as 1-0
        self._finished: set[int] = set()
        escape = QShortcut(QKeySequence("Esc"), self.score, self._leave_score)
        escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.picker.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the list takes the keys
        self.picked.connect(self._clicked)
        self.entered.connect(self._enter)
        self.score.textEdited.connect(self._drop_query)
        games.selection_changed.connect(self.show_match)
        for watched in (games, *self.picker.buttons.values()):
            watched.installEventFilter(self)

    @property
    def is_typing(self) -> bool:
        return bool(self.score.text()) and self.score.hasFocus()

    def follow_state(self) -> None:
        """Select a game whose result has just been undone, or else the first that wants one."""
        if self._games.fixtures():
            before, self._finished = self._finished, set(map(key_of, self._event.state.finished))
            reopened = [key for key in self._wanting() if key in before]
            if (reopened and not self.is_typing) or self._games.chosen_fixture() is None:
                self.move_on(reopened)
        self.show_match()

    def selected(self) -> Match | None:
        key = None if self._event.desk.read_only else self._games.chosen_fixture()
        return self._event.match(key) if key else None

    def show_match(self) -> None:
        state, match = self._event.state, self._match()
        self._drop_query()
        if (key := match and key_of(match)) != self._typed_for:
            self._typed_for, self._has_just_moved = key, False
            self.load(None)
        self.setEnabled(match is not None)
        game = match.game._replace(event=state.event.id) if match else None
        self.rules = state.competition.result_rules(state.settings)
        self.show_game(state.ratings, game, match and self._event.ahead(match))
        is_shown = match and match.is_finished and not match.is_forfeit and not self.score.text()
        if not self.rules.counts_rallies:
            self.picker.set_result(match.game.result if match and is_shown else None)
        resting = state.resting_on(key_of(match)) if match and match.is_finished else []
        if later := [each for each in resting if not each.is_pending]:
            games = list_text(match_text(state, each) for each in later[:3])
            self.hint.setText(tr("A correction would reach: {games}", games=games))

    def move_on(self, first: Sequence[int] = ()) -> None:
        """Select a game that wants a result: one of `first`, or else the next one down."""
        wanting = self._wanting()
        wanted = set(wanting)
        if following := next((key for key in (*first, *wanting) if key in wanted), None):
            self._games.choose(following)

    def give(self, result: float | None, forfeit: bool = False) -> None:
        """Give the selected game a result without a score. None is a double forfeit."""
        match = self._match()
        if match and match.is_finished and not (forfeit or match.is_forfeit):
            if match.game.result == result:
                self._move_on_after(self._wanting())
                return
            self.picker.set_result(result)
        self._offer(partial(self._save_result, result, forfeit))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick and watched is not self._games:
            return True  # its second click would be for the next game
        if not isinstance(event, QKeyEvent) or event.modifiers() & _COMMAND_KEYS:
            return False
        is_ours = self._sought is not None or (self._keyed and event.text() == "-")
        if event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(bool(is_ours) or self._begins_score(event.text()))  # not a command
            return event.isAccepted()
        is_press = event.type() == QEvent.Type.KeyPress and event.key() != Qt.Key.Key_Shift
        return is_press and (self._seek(event) or self._take_key(event))

    def _take_key(self, event: QKeyEvent) -> bool:
        typed, keyed, skips = event.text(), self._keyed, self._skips_a_key
        self._keyed, self._skips_a_key = None, False
        if event.key() in ENTER_KEYS:
            self._enter()
        elif event.key() == Qt.Key.Key_Escape:
            self._leave_score()
        elif keyed and typed in ("-", ".", ",", "/"):
            self._result_goes_on(keyed, typed)
        elif self._begins_score(typed):
            self._drop_query()
            self.begin(typed)
        elif (result := result_of_key(typed)) is None:
            return typed == " "
        elif skips:
            if not self._is_on_finished():
                self.show_match()  # it was 1-0, and no forfeit
        elif not (event.isAutoRepeat() or self.picker.isHidden()):
            chosen = self._games.chosen_fixture()
            self.give(result)
            self._keyed = chosen
        return True

    def _is_on_finished(self) -> bool:
        return bool((match := self._match()) and match.is_finished)

    def _result_goes_on(self, keyed: int, typed: str) -> None:
        """Deal with a sign right after a result's key, as in 1-0, 0.5 or 1/2."""
        if typed != "-":
            self._games.choose(keyed)
            if self._games.chosen_fixture() == keyed:
                self.give(0.5)
        elif not self._is_on_finished():
            self._on_enter = partial(self._save_result, 0.0, True)
            self.hint.setText(tr("Press Enter if the second side wins by forfeit."))
        self._skips_a_key = True

    def _begins_score(self, typed: str) -> bool:
        if not (match := self._match()):
            return False
        ladder, has_many = self._event.state.ladder, len(match.sides) > 2
        if typed.isdecimal():
            return has_many or ladder.scores or self.rules.counts_rallies
        in_sets = ladder.scores and ladder.set_points and not self.rules.counts_rallies
        return typed in ("+", "-", "▲", "△") if has_many else bool(in_sets) and typed == "-"

    def _seek(self, event: QKeyEvent) -> bool:
        """Take the keys of a board's number after #. It ends once it can be no longer one."""
        typed, sought = event.text(), self._sought or ""
        if typed != "#" and self._sought is None:
            return False
        state, shown = self._event.state, set(self._games.fixtures())
        listed = (m for m in (*state.matches, *state.playing) if key_of(m) in shown)
        boards = {str(state.table_number(match)): key_of(match) for match in listed}
        is_text = bool(typed) and typed.isprintable()
        if typed == "#" or typed.isdecimal():
            sought = "" if typed == "#" else f"{sought}{int(typed)}"
        elif sought in boards or not is_text:
            self._sought = None
            self.show_match()
            return event.key() in ENTER_KEYS
        longer = [number for number in boards if number.startswith(sought) and number != sought]
        if sought in boards:
            self._games.choose(boards[sought])
        self._sought = None if sought in boards and not longer else sought
        self._has_just_moved, self._keyed = True, None
        if longer:
            self.hint.setText(tr("Go to number {number}…", number=sought))
        elif sought not in boards:
            text = tr("There is no number {number} here. Press Esc.", number=sought)
            with_role(self.hint, "error").setText(text)
        return True

    def _match(self) -> Match | None:
        match = self.selected()
        return match if match and takes_result(match) else None

    def _wanting(self) -> list[int]:
        """Return the games on show that want a result, from the one after the selected."""
        state, shown = self._event.state, self._games.fixtures()
        wanted = set(map(key_of, state.playing if state.queue_tables else state.unfinished))
        chosen = self._games.chosen_fixture()
        after = shown.index(chosen) + 1 if chosen in shown else 0
        return [key for key in (*shown[after:], *shown[:after]) if key in wanted]

    def _clicked(self) -> None:
        by_button = partial(self._save_result, self.picker.result, False)
        self._save(self._save_score if self.score.text().strip() else by_button)

    def _enter(self) -> None:
        typed = self.score.text().strip()
        if self._on_enter:
            self._save(self._on_enter)
        elif typed == "-":
            self._offer(partial(self._save_result, 0.0, True))
        elif typed:
            self._offer(self._save_score)
        elif self.score.hasFocus():
            self._leave_score()
        elif self._has_just_moved:  # an Enter out of habit must not skip a board
            self._has_just_moved = False
        else:
            self.move_on()

    def _offer(self, save: Save) -> None:
        if (match := self._match()) and match.is_finished:
            self._on_enter = save
            result = outcome_text(self._event.state, match)
            text = tr("It has the result {result}. Press Enter to replace that.", result=result)
            with_role(self.hint, "error").setText(text)
        else:
            self._save(save)

    def _save(self, save: Save) -> None:
        if not (match := self._match()):
            return
        following, self._on_enter = self._wanting(), None
        try:
            save(match)
        except Doubt as doubt:
            self._on_enter = save
            self.show_refusal(doubt)
        except (Refusal, Cancelled) as stop:
            self.sure.clear()
            self.show_match()
            self.show_refusal(stop if isinstance(stop, Refusal) else None)
        else:
            self._leave_score()
            self._move_on_after(following)

    def _move_on_after(self, following: Sequence[int]) -> None:
        self.move_on(following)
        self._has_just_moved = True

    def _save_result(self, result: float | None, forfeit: bool, match: Match) -> None:
        named: dict[str, Any] = {"dated": True, "forfeit": forfeit, "sure": self.sure}
        self._event.perform(fixtures.set_result, key_of(match), result, **named)

    def _save_score(self, match: Match) -> None:
        game = self.filled(match.game)._replace(day=self._event.day())
        self._event.perform(fixtures.record, key_of(match), game, sure=self.sure)

    def _drop_query(self) -> None:
        self._on_enter = None

    def _leave_score(self) -> None:
        self.load(None)
        self.show_match()
        self._games.setFocus()
