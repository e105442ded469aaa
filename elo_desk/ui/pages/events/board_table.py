"""The boards of an event. Those in play stand out, and the columns stay as results come in."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import percent
from elo_desk.base.records import Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.events.challenges import overdue
from elo_desk.club.events.texts import (
    group_of,
    points_of,
    round_heading,
    side_names,
    side_titles,
    state_text,
    warnings,
)
from elo_desk.club.reports.descriptions import finish_text
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.competition.match import Match
from elo_desk.competition.match_texts import table_word
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.table import Column, Table, change_column
from elo_desk.ui.kit.widgets import letter_width
from elo_desk.ui.pages.events.open_event import OpenEvent, key_of

_MOST_LINES = 8


def digits_for(table: QWidget, texts: Iterable[str]) -> int:
    """Return the width, in digits, of a column that holds the texts."""
    return ceil(max(map(table.fontMetrics().horizontalAdvance, {"", *texts})) / letter_width(table))


class BoardTable(Table[Match]):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__(tr("Pairings"), key=key_of)
        self._event = event
        self._row_height = self.verticalHeader().defaultSectionSize()
        self._in_dojo = False
        self._playing: set[int] = set()
        self._queue: dict[int, int] = {}
        self._warnings: dict[int, str] = {}

    def show_matches(self, matches: list[Match], with_rounds: bool) -> None:
        state = self._event.state
        self.empty_text = tr("Check people in, then pair the first round.")
        if state.matches:
            self.empty_text = tr("There are no such games.")
        if state.pacing.is_open_ended:
            self.empty_text = tr("Tick who takes part, then make the first challenge.")
        self._playing = set(map(key_of, state.playable))
        self._queue = {key_of(match): place for place, match in enumerate(state.queue)}
        self._warnings = warnings(state)
        many = state.ladder.shape is Shape.MANY or any(len(m.sides) > 2 for m in matches)
        has_handicaps = any(match.game.handicap for match in matches)
        self._in_dojo = sport_of(state.ladder).ranks
        largest = max((len(side) for match in matches for side in match.sides), default=1)
        if state.in_teams and not all(team.name for team in state.records.teams):
            largest = 2  # a line for each of a pair
        lines = max(largest, 2 if many or (has_handicaps and not self._in_dojo) else 1)
        longest = digits_for(self, map(state.name, state.entered)) * 8 // 7 + 2  # bold, and padded
        self.name_digits = min(max(longest, 12), 21) if largest == 1 else 22
        self.setWordWrap(lines > 1)
        extra = self.fontMetrics().lineSpacing() * (min(lines, _MOST_LINES) - 1)
        self.verticalHeader().setDefaultSectionSize(self._row_height + extra)
        middle = self._many_columns() if many else self._two_columns()
        place, chosen = self.verticalScrollBar().value(), self.selected_keys()
        numbers = self.selected_numbers()
        first = self._first_columns(matches, with_rounds)
        self.set_columns([*first, *middle, *self._remarks(matches)])
        self.set_rows(matches)
        self.verticalScrollBar().setValue(place)
        if self.selected_numbers() != numbers:  # it has moved, or other columns have cleared it
            self.select(*chosen)

    def fixtures(self) -> list[int]:
        return [key_of(match) for match in self.rows]

    def chosen_fixture(self) -> int | None:
        return next(iter(self.selected_keys()), None)

    def choose(self, fixture: int) -> None:
        self.select(fixture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keep the selected board in view, as keys go to it."""
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def _first_columns(self, matches: list[Match], with_rounds: bool) -> list[Column[Match]]:
        state = self._event.state

        def round_text(match: Match) -> str:
            return round_heading(state, match) if match.key else str(match.round or "")

        def day(match: Match) -> str:
            planned = match.fixture and match.fixture.day
            return date_text(match.game.day) if planned or match.game.id else ""

        def number(match: Match) -> str:
            return str(state.table_number(match) or "")

        def sized(heading: str, text: Callable[[Match], str]) -> list[Column[Match]]:
            """Return the column, or none if it would be empty."""
            digits = min(digits_for(self, map(text, matches)), 22)
            last = 5 if theme.is_enlarged() else 0  # to give way, for names in large text
            return [Column(heading, text, digits, colour=_muted, gives_way=last)] if digits else []

        board = Column(table_word(state), number, 4, "c", None, self._colour, self._is_playing)
        if state.pacing.is_open_ended:
            return [Column(tr("Date"), day, 11, colour=_muted)]
        has_tables = state.queue_tables or not matches or any(map(number, state.matches))
        return [
            *(sized(tr("Round"), round_text) if with_rounds else []),
            *(sized(tr("Date"), day) if any(fixture.day for fixture in state.fixtures) else []),
            *sized(state.competition.group_word, partial(group_of, state)),
            *([board] if has_tables else []),
        ]

    def _remarks(self, matches: list[Match]) -> list[Column[Match]]:
        state = self._event.state
        remark = partial(state.competition.remark, state)
        flagged = {*overdue(state), *(-game for game in state.competition.uncounted(state))}

        def colour(match: Match) -> str:
            return theme.colours().warning if key_of(match) in flagged else _muted(match)

        digits = digits_for(self, map(remark, matches))
        return [Column("", remark, digits, colour=colour)] if digits else []

    def _many_columns(self) -> list[Column[Match]]:
        def players(match: Match) -> str:
            if match.is_finished:
                return finish_text(self._event.state.names_in(match), match.game)
            return "  ·  ".join(side_names(self._event.state, match))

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
        heading = side_titles(state)[side]
        names = Column(
            heading, partial(self._name, side), colour=self._colour, bold=self._is_playing
        )

        def chance(match: Match) -> str:
            ahead = self._event.ahead(match, with_stakes=False)
            return percent(ahead.chances[side]) if ahead else ""

        return [
            names,
            *self._standing_columns(side),
            Column(tr("Chance"), chance, 4, "r", colour=_muted, gives_way=1),
            replace(change_column(tr("Change"), partial(self._change, side), 5), gives_way=2),
        ]

    def _standing_columns(self, side: int) -> list[Column[Match]]:
        """Return the points and place with which a side goes into its game."""
        state = self._event.state
        if not (state.pacing.goes_by_points(state) and state.competition.side_size(state) == 1):
            return []

        def competitor(match: Match) -> int:
            is_one = self._is_playing(match) and len(match.sides[side]) == 1
            return match.sides[side][0] if is_one else 0

        def points(match: Match) -> str:
            return points_of(state, own) if (own := competitor(match)) else ""

        def place(match: Match) -> str:
            own = state.placings.get(competitor(match))
            return str(own.place) if own else ""

        digits = max(4, digits_for(self, (points_of(state, each) for each in state.placings)))
        return [
            Column(tr("Pts"), points, digits, "r", colour=_muted, gives_way=4),
            Column(tr("Place"), place, 2, "r", colour=_muted, gives_way=3),
        ]

    def _name(self, side: int, match: Match) -> str:
        """Name a side, with a line for each of its players or for a single player's handicap."""
        state = self._event.state
        if self._in_dojo:  # where the handicap has a column
            match = match._replace(game=match.game._replace(handicap=None))
        text, party = side_names(state, match)[side], (*match.sides, ())[side]
        is_pair = self.wordWrap() and state.in_teams and text.count(" & ") == 1
        if is_pair or 1 < len(party) <= _MOST_LINES:
            return text.replace(" & ", " &\n")
        has_handicap = match.game.handicap and match.game.handicap_to_b == (side == 1)
        return "\n(".join(text.rsplit(" (", 1)) if has_handicap else text

    def _change(self, side: int, match: Match) -> float | None:
        replay = self._event.state.ratings.replay
        if match.position is None or not len(moves := replay.moves(match.position)):
            return None
        return float(moves["after"][side] - moves["before"][side])

    def _is_playing(self, match: Match) -> bool:
        return key_of(match) in self._playing

    def _colour(self, match: Match) -> str | None:
        return None if self._is_playing(match) else _muted(match)

    def _result(self, match: Match) -> str:
        state = self._event.state
        if match.is_finished:
            return state_text(state, match) + (" ⚠" if match.stale else "")
        if self._queue.get(key_of(match)) and key_of(match) not in self._warnings:
            return tr("Queue: {place}", place=self._queue[key_of(match)] + 1)
        text = self._warnings.get(key_of(match)) or state_text(state, match)
        return "" if text == date_text(match.game.day) else text  # which has a column

    def _result_colour(self, match: Match) -> str | None:
        if key_of(match) in self._warnings:
            return theme.colours().warning
        if self._is_playing(match):
            return theme.colours().accent
        return None if match.game.id else _muted(match)


def _muted(match: Match) -> str:
    return theme.colours().muted
