"""The boards of an event. Those in play stand out, and take a result with one key."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil, isnan

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import percent, signed
from elo_desk.base.parsing.scores import result_of_key
from elo_desk.base.records import Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.events.documents import board_word, group_of, points_of
from elo_desk.club.reports.descriptions import finish_text, side_headings
from elo_desk.club.reports.forecast import Forecast, forecast
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.competition.stage_view import Match
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import letter_width
from elo_desk.ui.pages.events.open_event import OpenEvent

_MOST_LINES = 8


def key_of(match: Match) -> int:
    return match.fixture.id if match.fixture else -match.game.id


def digits_for(table: QWidget, texts: Iterable[str]) -> int:
    """The width of a column that holds them."""
    return ceil(max(map(table.fontMetrics().horizontalAdvance, {"", *texts})) / letter_width(table))


class BoardTable(Table[Match]):
    result_typed = Signal(float)
    entered = Signal()
    score_begun = Signal(str)  # with its first key

    def __init__(self, event: OpenEvent) -> None:
        empty = tr("Check people in on the left, then pair the first round.")
        super().__init__(tr("Boards"), key=key_of, empty=empty)
        self._event = event
        self._row_height = self.verticalHeader().defaultSectionSize()
        self._in_dojo = False
        self._playing: set[int] = set()
        self._queue: dict[int, int] = {}
        self._forecasts: dict[int, Forecast] = {}

    def show_matches(self, matches: list[Match]) -> None:
        state = self._event.state
        self._playing, self._forecasts = set(map(key_of, state.playable)), {}
        self._queue = {key_of(match): place for place, match in enumerate(state.queue)}
        many = state.ladder.shape is Shape.MANY or any(len(m.sides) > 2 for m in matches)
        has_handicaps = any(match.game.handicap for match in matches)
        self._in_dojo = sport_of(state.ladder).ranks
        largest = max((len(side) for match in matches for side in match.sides), default=1)
        lines = max(largest, 1 + (many or (has_handicaps and not self._in_dojo)))
        longest = digits_for(self, map(state.name, state.entered)) * 8 // 7 + 2  # bold, and padded
        self.name_digits = min(max(longest, 12), 21) if largest == 1 else 22
        self.setWordWrap(lines > 1)
        extra = self.fontMetrics().lineSpacing() * (min(lines, _MOST_LINES) - 1)
        self.verticalHeader().setDefaultSectionSize(self._row_height + extra)
        middle = self._many_columns() if many else self._two_columns()
        place, chosen = self.verticalScrollBar().value(), self.selected_keys()
        numbers = self.selected_numbers()
        self.set_columns([*self._first_columns(matches), *middle])
        self.set_rows(matches)
        self.verticalScrollBar().setValue(place)
        if self.selected_numbers() != numbers:  # it has moved, or other columns have cleared it
            self.select(*chosen)

    def ahead(self, match: Match) -> Forecast | None:
        """Only for the rows that are painted, as a schedule can have thousands."""
        # Two spellings may have been paired, and merged since.
        is_odd = len(match.sides) > 2 or len({*match.players}) < len(match.players)
        if is_odd or not match.is_open:
            return None
        if key_of(match) not in self._forecasts:
            game = match.game._replace(day=self._event.day_to_show())
            self._forecasts[key_of(match)] = forecast(self._event.state.ratings, game)
        return self._forecasts[key_of(match)]

    def select_next_in_play(self) -> None:
        after = next(iter(self.selected_numbers()), -1) + 1
        keys = [key_of(match) for match in (*self.rows[after:], *self.rows[:after])]
        if following := next((key for key in keys if key in self._playing), None):
            self.select(following)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        commands = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        typed = "" if event.modifiers() & commands else event.text()
        many = any(len(match.sides) > 2 for match in self.selected())
        is_figure = typed.isdecimal() or (many and typed in ("+", "-"))
        if is_figure and (many or self._event.state.ladder.scores):
            self.score_begun.emit(typed)
        elif (result := result_of_key(typed)) is not None:
            if not (many or event.isAutoRepeat()):
                self.result_typed.emit(result)
        elif event.key() in ENTER_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def _first_columns(self, matches: list[Match]) -> list[Column[Match]]:
        state = self._event.state

        def round_text(match: Match) -> str:
            return state.round_title(match) if match.key else str(match.round or "")

        def day(match: Match) -> str:
            planned = match.fixture and match.fixture.day
            return date_text(match.game.day) if planned or match.game.id else ""

        def number(match: Match) -> str:
            return str(state.table_number(match) or "")

        def sized(title: str, text: Callable[[Match], str]) -> list[Column[Match]]:
            """No column, if it would be empty."""
            digits = min(digits_for(self, map(text, matches)), 22)
            last = 5 * theme.is_enlarged()  # to give way, for names in large text
            return [Column(title, text, digits, colour=_muted, gives_way=last)] if digits else []

        board = Column(board_word(state), number, 4, "c", None, self._colour, self._is_playing)
        return [
            *sized(tr("Round"), round_text),
            *(sized(tr("Date"), day) if any(fixture.day for fixture in state.fixtures) else []),
            *sized(tr("Group"), partial(group_of, state)),
            *([] if state.is_self_arranged and not state.playing else [board]),
        ]

    def _many_columns(self) -> list[Column[Match]]:
        def players(match: Match) -> str:
            if match.is_finished:
                return finish_text(self._event.state.name, match.game)
            return "  ·  ".join(self._event.state.side_names(match))

        def state(match: Match) -> str:
            return "" if match.is_finished else self._result(match)

        return [
            Column(tr("Players"), players, colour=self._colour, bold=self._is_playing),
            Column("", state, 11, "c", None, self._result_colour, lambda _: True),
        ]

    def _two_columns(self) -> list[Column[Match]]:
        result = Column(
            tr("Result"), self._result, 11, "c", None, self._result_colour, lambda _: True
        )
        state = self._event.state

        def handicap(match: Match) -> str:
            return "" if match.is_pending else handicap_text(state.ratings, match.game)

        terms = [Column(tr("Handicap"), handicap, 13, colour=self._colour)] if self._in_dojo else []
        return [*self._side_columns(0), result, *self._side_columns(1), *terms]

    def _side_columns(self, side: int) -> list[Column[Match]]:
        state = self._event.state
        ratings, draws = state.ratings, state.ratings.rules["draws"]
        results = (1.0, 0.5, 0.0) if draws else (1.0, 0.0)

        def name(match: Match) -> str:
            """A line for each member of a team; a single player's handicap has one too."""
            if self._in_dojo:  # where it has a column
                match = match._replace(game=match.game._replace(handicap=None))
            text, team = state.side_names(match)[side], (*match.sides, ())[side]
            if 1 < len(team) <= _MOST_LINES:
                return text.replace(" & ", " &\n")
            has_handicap = match.game.handicap and match.game.handicap_to_b == side
            return "\n(".join(text.rsplit(" (", 1)) if has_handicap else text

        def player(match: Match) -> int | None:
            """Whose points and place are shown, as they go into the game."""
            is_single = self._is_playing(match) and len(match.sides[side]) == 1
            return match.sides[side][0] if is_single else None

        def points(match: Match) -> str:
            return points_of(state, own) if (own := player(match)) else ""

        def place(match: Match) -> str:
            own = state.placings.get(player(match) or 0)
            return str(own.place) if own else ""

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

        def change_colour(match: Match) -> str:
            return theme.change_colour(change(match))

        title = side_headings(state.ladder)[side]
        names = Column(title, name, colour=self._colour, bold=self._is_playing)
        if not any(match.is_open for match in state.matches):
            return [names, Column(tr("Change"), stakes, 5, "r", colour=change_colour, gives_way=1)]
        # Before their first results, all have no points and share first place.
        seated = (p for match in state.playable if not match.key for p in match.players)
        has_table = not state.system.rolling and any(
            match.game.id for p in seated for match in state.by_player[p]
        )
        digits = 6 if state.system.takes_absences else 3
        standings = [
            Column(tr("Pts"), points, digits, "r", colour=_muted, gives_way=4),
            Column(tr("Place"), place, 2, "r", colour=_muted, gives_way=3),
        ]
        return [
            names,
            *(standings if has_table else []),
            Column(tr("Chance"), chance, 4, "r", colour=_muted, gives_way=2),
            Column(
                tr("Win / draw / loss") if draws else tr("Win / loss"),
                stakes,
                14 if draws else 9,
                "r",
                colour=change_colour,
                gives_way=1,  # the result buttons have the stakes too
            ),
        ]

    def _is_playing(self, match: Match) -> bool:
        return key_of(match) in self._playing

    def _colour(self, match: Match) -> str | None:
        return None if self._is_playing(match) else _muted(match)

    def _result(self, match: Match) -> str:
        state = self._event.state
        if match.is_finished:
            return state.state_text(match) + " ⚠" * match.stale
        if self._queue.get(key_of(match)) and key_of(match) not in state.warnings:
            return tr("Queue: {place}", place=self._queue[key_of(match)] + 1)
        text = state.warnings.get(key_of(match)) or state.state_text(match)
        return "" if text == date_text(match.game.day) else text  # which has a column

    def _result_colour(self, match: Match) -> str | None:
        if key_of(match) in self._event.state.warnings:
            return theme.colours().warning
        if self._is_playing(match):
            return theme.colours().accent
        return None if match.game.id else _muted(match)


def _muted(match: Match) -> str:
    return theme.colours().muted
