"""Club night: an event in three tabs, with where it stands and its one next step."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QTabBar

from elo_desk.base.language import tr
from elo_desk.base.sports import sport_of
from elo_desk.club.events import setup
from elo_desk.club.events.lookup import latest_first
from elo_desk.club.events.next_step import (
    Phase,
    Step,
    event_to_open,
    is_evening_done,
    next_step,
    phase_of,
)
from elo_desk.club.events.status import checking_in_text, status_text
from elo_desk.competition.protocol import Command
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.flexible_layouts import fitting_the_window
from elo_desk.ui.kit.layouts import STRETCH, column, flexible, holder, row
from elo_desk.ui.kit.tasks import Task
from elo_desk.ui.kit.widgets import (
    Callback,
    OneLine,
    Picker,
    button,
    empty_state,
    label,
    letter_width,
    menu_button,
    relabel,
    with_role,
)
from elo_desk.ui.pages.events.boards import Boards
from elo_desk.ui.pages.events.check_in import CheckIn
from elo_desk.ui.pages.events.decision_banner import DecisionBanner
from elo_desk.ui.pages.events.event_dialogs import EventDialog
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.pages.events.output_menu import Outputs
from elo_desk.ui.pages.events.round_commands import RoundCommands
from elo_desk.ui.pages.events.table_tab import TableTab
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.panel import Panel


class EventsPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.open_event = event = OpenEvent(desk)
        self._loading: dict[type, object] = {}  # what pairing will need, in the background
        self.events = Picker(tr("Event"), changed=lambda: self.show_event(self.events.value()))
        self.events.setMaximumWidth(letter_width(self) * (20 if theme.is_enlarged() else 32))
        self._rounds = RoundCommands(event, self, self._show_new_games)
        self.check_in = CheckIn(event, self._rounds.arrange.trigger)
        self.boards, self.table = Boards(event), TableTab(event)
        self._views = (self.check_in, self.boards, self.table)  # in the order of `Phase`
        self.table.board_wanted.connect(self._show_board)
        self.tabs = QTabBar()
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self._stack = QStackedWidget()
        for view in self._views:
            self.tabs.addTab("")
            self._stack.addWidget(view)
        self.tabs.currentChanged.connect(lambda: self.show_phase(self.phase))
        event.date.editingFinished.connect(self._show_view)
        self.status = flexible(OneLine(role="muted"))
        self.next = button("", self._take_next_step)
        self._steps = self._make_steps()
        self._step: QAction | None = None
        self._decision = DecisionBanner(event)
        self._lay_out()
        for keys, run in (
            ("Ctrl+Return", self.next.click),
            ("Ctrl+Enter", self.next.click),
            ("Ctrl+Tab", partial(self._turn, 1)),
            ("Ctrl+Shift+Tab", partial(self._turn, -1)),
        ):
            QShortcut(QKeySequence(keys), self, run)

    @property
    def phase(self) -> Phase:
        return Phase(self.tabs.currentIndex())

    def refresh(self) -> None:
        ratings = self.desk.ratings
        listed = [(event.name, event.id) for event in latest_first(ratings, ratings.events)]
        chosen = self.open_event.id
        if chosen not in {event for _, event in listed}:
            current = event_to_open(ratings)
            chosen = current.id if current else None
        self.events.set_choices(listed if chosen else [(tr("Choose an event"), None), *listed])
        self.events.setVisible(bool(listed))
        self.show_event(chosen)

    def show_event(self, event: int | None) -> None:
        is_other = event != self.open_event.id
        self.open_event.follow(event)
        self.events.set_value(event)
        self._body.setCurrentIndex(0 if event is None else 1)
        for control in (self.tabs, self._outputs.button, self._more):
            control.setVisible(event is not None)
        self._decision.show_state()
        if event is None:
            return
        state = self.open_event.state
        if (kind := type(state.competition)) not in self._loading:
            self._loading[kind] = Task(state.competition.load)
        if is_other:
            self._date.hide()
        self.tabs.blockSignals(True)
        self._name_tabs()
        if is_other or not state.can_be_run:
            self.tabs.setCurrentIndex(phase_of(state, self.open_event.day_to_show()).value)
        self.tabs.blockSignals(False)
        self._show_view()

    def show_phase(self, phase: Phase) -> None:
        if phase is self.phase:
            self._show_view()
            self._views[phase.value].setFocus()
        else:
            self.tabs.setCurrentIndex(phase.value)  # which leads back here

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Hand the focus to where the work is. With a proxy, Tab would skip all before that."""
        (self._start if self.open_event.id is None else self._views[self.phase.value]).setFocus()

    def _action(self, text: str, run: Callback) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: run())
        return action

    def _make_steps(self) -> dict[Step, QAction]:
        step = self._action
        rounds = self._rounds
        return {
            Step.PAIR: rounds.pair,
            Step.FILL_UP: rounds.fill_up,
            Step.CHALLENGE: rounds.challenge,
            Step.NEXT_CYCLE: rounds.next_cycle,
            Step.ENTER_RESULTS: step(tr("Enter results"), partial(self.show_phase, Phase.RESULTS)),
            Step.SEE_TABLE: step(tr("See the table"), partial(self.show_phase, Phase.TABLE)),
            Step.NEW_EVENING: step(tr("Start a club night…"), self._new),
        }

    def _lay_out(self) -> None:
        event = self.open_event
        new = button(tr("New event…"), self._new, "add")
        self._start = start = button(tr("Start a club night…"), self._new, role="primary")
        start.setAutoDefault(True)
        self._outputs = Outputs(event, self.table)
        self._more = menu_button(tr("More"), [], "more")
        self._lines = [self._more.menu().addSeparator() for _ in range(2)]
        self._dating = self._action(tr("Date of games…"), self._ask_for_date)
        edit = self._action(tr("Edit event…"), self._edit)
        delete = self._action(tr("Delete event"), self._delete)
        self._for_event = [self._dating, edit, delete, self._outputs.export_menu.menuAction()]
        for control in (new, start, self._dating, edit, delete):
            control.setEnabled(not self.desk.read_only)
        caption = label(tr("Date of games"), "muted")
        self._date = holder(row(caption, event.date))
        if theme.is_enlarged():  # so that the tools keep to one line
            caption.hide()
            for control in (new, self._outputs.button, self._more):
                control.setToolTip(control.accessibleName())
                control.setText("")
        hint = tr("Tick who is here and get close games, or run a tournament, a league or a cup.")
        tools = (view.tools for view in self._views)
        stands = row(*tools, (self.status, 1), self._date, self.next)
        stands.addStrut(new.sizeHint().height())
        self._body = QStackedWidget()
        self._body.addWidget(empty_state(tr("Who plays whom?"), hint, start))
        self._body.addWidget(holder(column(stands, (self._stack, 1))))
        top = row(self.events, self.tabs, STRETCH, self._outputs.button, self._more, new)
        self.setLayout(column(top, self._decision, (self._body, 1)))
        fitting_the_window(self)

    def _name_tabs(self) -> None:
        state = self.open_event.state
        games = tr("Boards") if sport_of(state.ladder).at_boards else tr("Pairings")
        if Command.CHALLENGE in state.competition.commands:
            games = tr("Challenges")
        people = tr("Who takes part") if state.pacing.is_open_ended else tr("Check-in")
        for phase, title in zip(Phase, (people, games, self.table.title()), strict=True):
            self.tabs.setTabText(phase.value, title)
            self.tabs.setTabVisible(phase.value, state.can_be_run or phase is Phase.TABLE)

    def _show_view(self) -> None:
        """Refresh the tab on show, and say where the evening stands."""
        if self.open_event.id is None:
            return
        state, day = self.open_event.state, self.open_event.day_to_show()
        shown = self._views[self.phase.value]
        for view in self._views:
            view.tools.setVisible(view is shown)
        self._stack.setCurrentWidget(shown)
        shown.show_state()
        self._rounds.show_state()
        is_check_in = self.phase is Phase.CHECK_IN
        text = state.can_be_run and (
            checking_in_text(state, day) if is_check_in else status_text(state)
        )
        self.status.setText(text or "")
        step = None if self.desk.read_only else next_step(state, self.phase, day)
        if step is Step.ENTER_RESULTS and shown is self.table and self.table.view.fixtures():
            step = None  # a bracket takes them itself
        self._step = self._steps[step] if step else None
        self.next.setVisible(bool(step))
        if self._step:
            relabel(self.next, self._step.text())
            is_busy = bool(state.playable) and not is_check_in and step is not Step.CHALLENGE
            can_wait = is_busy or (self.phase is Phase.TABLE and is_evening_done(state, day))
            with_role(self.next, "" if can_wait else "primary")
        self._fill_menu()

    def _fill_menu(self) -> None:
        """Offer what can be done on the tab on show, then to the rounds, then to the event."""
        menu, state = self._more.menu(), self.open_event.state
        for action in menu.actions():
            menu.removeAction(action)  # `clear` would make Python's side of each unusable
        own = [] if self.desk.read_only else self._views[self.phase.value].commands()
        rounds = [action for action in self._rounds.actions if action is not self._step]
        menu.addActions([*own, self._lines[0], *rounds, self._lines[1], *self._for_event])
        self._dating.setVisible(state.can_be_run)

    def _take_next_step(self) -> None:
        if self._step and self.next.isVisible():
            self._step.trigger()

    def _turn(self, by: int) -> None:
        if self.open_event.id and self.open_event.state.can_be_run:
            self.show_phase(Phase((self.phase.value + by) % len(Phase)))

    def _ask_for_date(self) -> None:
        self._date.show()
        self.open_event.date.setFocus()

    def _show_new_games(self, fixtures: list[int]) -> None:
        self.tabs.setCurrentIndex(Phase.RESULTS.value)
        self.boards.setFocus()
        self.boards.show_current(fixtures)

    def _show_board(self, fixture: int) -> None:
        self.show_phase(Phase.RESULTS)
        self.boards.show_match(fixture)

    def _new(self) -> None:
        present(EventDialog(self.desk, None, self._follow))

    def _edit(self) -> None:
        present(EventDialog(self.desk, self.open_event.state, self._follow))

    def _delete(self) -> None:
        name = self.open_event.state.event.name
        self.open_event.act(setup.delete, text=tr("“{event}” is deleted.", event=name))

    def _follow(self, event: int) -> None:
        """Show the event, which may have gone to the ladder for doubles."""
        self.desk.show_ladder(self.desk.ratings.contents.events[event].ladder)
        self.show_event(event)
        self._views[self.phase.value].setFocus()
