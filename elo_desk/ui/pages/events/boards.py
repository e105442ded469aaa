"""The tab of the boards: the current round alone, or whichever games the organizer asks for."""

from enum import Enum

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, tr_later
from elo_desk.club.events.texts import round_heading
from elo_desk.competition.match import Match
from elo_desk.ui.kit.layouts import column, holder, row
from elo_desk.ui.kit.widgets import Picker
from elo_desk.ui.pages.events.board_commands import BoardCommands
from elo_desk.ui.pages.events.board_table import BoardTable
from elo_desk.ui.pages.events.open_event import OpenEvent, key_of
from elo_desk.ui.pages.events.result_bar import ResultBar


class _View(Enum):
    NOW = tr_later("Current games")
    TO_PLAY = tr_later("Still to play")
    ALL = tr_later("All games")


class Boards(QWidget):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event = event
        self.table = BoardTable(event)
        self.result = ResultBar(event, self.table)
        self._commands = BoardCommands(event, self.table, self.result)
        self.table.opened.connect(self._commands.open)
        # Its values are a `_View`, the number of a round, or the name of a group.
        self.shown = Picker(tr("Show"), changed=self._view_chosen)
        self.tools = holder(row(self.shown))
        self._shown_for: object = None
        self.setLayout(column((self.table, 1), self.result))
        self.setFocusProxy(self.table)

    def commands(self) -> list[QAction]:
        return [self._commands.menu.menuAction()]

    def show_state(self) -> None:
        self._offer_views()
        view, matches = self.shown.value(), self._matches()
        typed_for = self.result.selected() if self.result.is_typing else None
        if typed_for and typed_for not in matches:
            matches = [typed_for, *matches]  # its result has come from elsewhere
        is_mixed = (
            len({(match.round, match.key[:1]) for match in matches}) > 1
        )  # or of two brackets
        is_open_view = not (isinstance(view, int) or view is _View.NOW) or self._has_queue()
        self.table.show_matches(matches, with_rounds=is_mixed or is_open_view)
        self.result.follow_state()
        self._commands.follow()

    def show_current(self, fixtures: list[int]) -> None:
        """Go back to the current games, and to the first of these that is in play."""
        self.shown.set_value(_View.NOW)
        self.show_state()
        self.result.move_on([key for key in self.table.fixtures() if key in fixtures])

    def show_match(self, fixture: int) -> None:
        if fixture not in self.table.fixtures():
            self.shown.set_value(self._event.state.match(fixture).round)
            self.show_state()
        self.table.select(fixture)

    def _view_chosen(self) -> None:
        self.show_state()
        if not self.shown.hasFocus() or self.shown.underMouse():  # the arrow keys go on choosing
            self.table.setFocus()

    def _has_queue(self) -> bool:
        return bool(self._event.state.queue_tables and self._event.state.playing)

    def _offer_views(self) -> None:
        state = self._event.state
        current = [] if self._has_queue() else state.pacing.current(state)
        headings = {n: round_heading(state, own[0]) for n, own in self._rounds().items()}
        numbers = {match.round for match in current}
        now = headings.pop(min(numbers), "") if len(numbers) == 1 else ""
        groups = [(state.competition.group_heading(name), name) for name in state.groups]
        self.shown.set_choices(
            [
                (
                    tr("In play and next") if self._has_queue() else now or tr(_View.NOW.value),
                    _View.NOW,
                ),
                *((title, number) for number, title in headings.items()),
                *((tr(view.value), view) for view in (_View.TO_PLAY, _View.ALL)),
                *(groups if len(groups) > 1 else []),
            ]
        )
        if self._shown_for != (state.event.id, state.stage_number):
            self._shown_for = (state.event.id, state.stage_number)
            self.shown.set_value(_View.NOW)
        self.shown.setVisible(bool(state.matches) and not state.pacing.is_open_ended)

    def _rounds(self) -> dict[int, list[Match]]:
        """Return the games by round, in reading order."""
        state = self._event.state
        found: dict[int, list[Match]] = {}
        for match in [] if state.pacing.is_open_ended else self._listed(state.matches):
            found.setdefault(match.round, []).append(match)
        return found

    def _listed(self, matches: list[Match]) -> list[Match]:
        listed = [match for match in matches if not (match.key and match.is_bye)]  # as a bracket
        return self._event.state.pacing.in_reading_order(listed)

    def _matches(self) -> list[Match]:
        state, view = self._event.state, self.shown.value()
        if view is _View.NOW and self._has_queue():
            return [*sorted(state.playing, key=state.table_number), *state.queue]
        if view is _View.NOW:
            return self._listed(state.pacing.current(state))
        matches = self._listed(state.matches)
        if view is _View.TO_PLAY:  # the selected game stays, so that it can be corrected at once
            kept = self.table.selected_keys()
            return [m for m in matches if m.is_open or m.is_pending or key_of(m) in kept]
        if isinstance(view, int):
            return [match for match in matches if match.round == view]
        if isinstance(view, str):
            return [m for m in matches if not {*m.competitors}.isdisjoint(state.groups[view])]
        return matches
