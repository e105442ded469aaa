"""The boards of an event. Those in play stand out, and take a result with one key."""

from functools import partial
from math import isnan

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, signed
from elo_desk.club.night.sheets import outcome_text, sides_text
from elo_desk.club.night.state import Match, Pairing, kept_apart
from elo_desk.club.reports.describing import side_labels
from elo_desk.club.reports.forecast import Forecast, forecast
from elo_desk.ui import theme
from elo_desk.ui.events.evening import Evening
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import PADDING
from elo_desk.ui.results.result_picker import result_of_key

_FIRST_NAME_COLUMN = 2


def key_of(match: Match) -> int:
    return match.board.id if match.board else -match.game.id


class BoardTable(Table[Match]):
    result_typed = Signal(float)
    score_begun = Signal(str)  # with its first digit

    def __init__(self, evening: Evening) -> None:
        empty = tr("Check people in on the left, then pair the first round.")
        super().__init__(tr("Boards"), key=key_of, empty=empty)
        self._evening, self.name_digits = evening, 15
        self._row_height = self.verticalHeader().defaultSectionSize()
        self._playing: set[int] = set()
        self._warnings: dict[int, str] = {}
        self._forecasts: dict[int, Forecast] = {}

    def show_night(self) -> None:
        night = self._evening.night
        apart = kept_apart(night.ratings)
        self._playing, self._forecasts = set(map(key_of, night.playing)), {}
        self._warnings = dict.fromkeys(night.rematches, tr("Rematch"))
        for match in night.matches:
            if match.is_open and apart.intersection(match.facing):
                self._warnings[key_of(match)] = tr("Kept apart")
        self._warnings |= dict.fromkeys(map(key_of, night.abandoned), tr("One has left"))
        for match in night.matches:
            if match.is_open and _meets_themselves(match):
                self._warnings[key_of(match)] = tr("Same player")
        # A schedule reads from its start; otherwise the newest round matters most.
        direction = 1 if night.format.pairing is Pairing.ROUND_ROBIN else -1
        two_lines = any(match.game.partner_a or match.game.handicap for match in night.matches)
        self.setWordWrap(two_lines)
        extra = self.fontMetrics().lineSpacing() * two_lines
        self.verticalHeader().setDefaultSectionSize(self._row_height + extra)
        self.set_columns(self._columns())
        self.set_rows(sorted(night.matches, key=lambda match: direction * match.round))

    def ahead(self, match: Match) -> Forecast | None:
        """Only for the rows that are painted, as a schedule can have thousands."""
        game = match.game._replace(day=self._evening.day_to_show())
        if not match.is_open or _meets_themselves(match):
            return None
        if key_of(match) not in self._forecasts:
            self._forecasts[key_of(match)] = forecast(self._evening.night.ratings, game)
        return self._forecasts[key_of(match)]

    def select_next_in_play(self) -> None:
        after = next(iter(self.selected_numbers()), -1) + 1
        keys = [key_of(match) for match in (*self.rows[after:], *self.rows[:after])]
        if following := next((key for key in keys if key in self._playing), None):
            self.select(following)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        typed = "" if event.modifiers() & commands else event.text()
        if typed.isdecimal() and self._evening.night.ratings.ladder.scores:
            self.score_begun.emit(typed)
        elif (result := result_of_key(typed)) is not None:
            if not event.isAutoRepeat():
                self.result_typed.emit(result)
        elif event.key() in ENTER_KEYS:
            self.select_next_in_play()
        else:
            super().keyPressEvent(event)

    def _columns(self) -> list[Column[Match]]:
        def number(match: Match) -> str:
            return str(match.board.number or "") if match.board else ""

        looks = {"colour": self._colour, "bold": self._is_playing}
        return [
            Column(tr("Round"), lambda match: str(match.round or ""), 4, "r", colour=_muted),
            Column(tr("Board"), number, 4, "c", **looks),  # type: ignore[arg-type]
            *self._side_columns(0),
            Column(tr("Result"), self._result, 11, "c", None, self._result_colour, lambda _: True),
            *self._side_columns(1),
        ]

    def _side_columns(self, side: int) -> list[Column[Match]]:
        ratings = self._evening.night.ratings
        draws = ratings.rules["draws"]
        results = (1.0, 0.5, 0.0) if draws else (1.0, 0.0)

        def name(match: Match) -> str:
            game = match.game
            is_crowded = game.partner_a and game.handicap and game.handicap_to_b == side
            return sides_text(ratings, game, partial(self._fitted, 0.65 if is_crowded else 0.9))[
                side
            ]

        def chance(match: Match) -> str:
            ahead = self.ahead(match)
            return percent(ahead.chances[side]) if ahead else ""

        def change(match: Match) -> float | None:
            if match.position is None or not len(moves := ratings.replay.moves(match.position)):
                return None
            return float(moves["after"][side] - moves["before"][side])

        def stakes(match: Match) -> str:
            if ahead := self.ahead(match):
                own = [ahead.stakes[abs(side - result)][side] for result in results]
                return "–" if isnan(own[0]) else " / ".join(signed(each, 0) for each in own)
            return "" if (moved := change(match)) is None else signed(moved)

        title = side_labels(ratings.ladder)[side]
        return [
            Column(title, name, colour=self._colour, bold=self._is_playing),
            Column(tr("Chance"), chance, 4, "r", colour=_muted, gives_way=2),
            Column(
                tr("Win / draw / loss") if draws else tr("Win / loss"),
                stakes,
                14 if draws else 9,
                "r",
                colour=lambda match: theme.change_colour(change(match)),
                gives_way=1,  # the result buttons have the stakes too
            ),
        ]

    def _fitted(self, share: float, player: int) -> str:
        """A name that takes that share of a line at most, so that a team fits in two."""
        name, metrics = self._evening.night.ratings.name(player), self.fontMetrics()
        if not self.wordWrap():
            return name
        room = self.columnWidth(_FIRST_NAME_COLUMN) - 2 * PADDING - metrics.horizontalAdvance(" & ")
        return metrics.elidedText(name, Qt.TextElideMode.ElideRight, round(room * share))

    def _is_playing(self, match: Match) -> bool:
        return key_of(match) in self._playing

    def _colour(self, match: Match) -> str | None:
        return None if self._is_playing(match) else _muted(match)

    def _result(self, match: Match) -> str:
        state = tr("Playing") if self._is_playing(match) else ""
        return outcome_text(match) or self._warnings.get(key_of(match), state)

    def _result_colour(self, match: Match) -> str | None:
        if key_of(match) in self._warnings:
            return theme.colours().warning
        if self._is_playing(match):
            return theme.colours().accent
        return None if match.game.id else _muted(match)


def _meets_themselves(match: Match) -> bool:
    """Two spellings were paired, and have been merged since."""
    return len({*match.game.players}) < len(match.game.players)


def _muted(match: Match) -> str:
    return theme.colours().muted
