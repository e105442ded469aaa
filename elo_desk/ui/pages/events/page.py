from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QStackedWidget, QTabWidget

from elo_desk.base.language import date_text, tr
from elo_desk.base.sports import sport_of
from elo_desk.club.events import entries, setup, status
from elo_desk.club.events.lookup import current_event, latest_first
from elo_desk.competition.protocol import Command
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.layouts import column, holder, row, split
from elo_desk.ui.kit.tasks import Task
from elo_desk.ui.kit.widgets import Banner, OneLine, Picker, button, empty_state, icon_button, label
from elo_desk.ui.pages.events.boards import Boards
from elo_desk.ui.pages.events.check_in import CheckIn
from elo_desk.ui.pages.events.decision_banner import DecisionBanner
from elo_desk.ui.pages.events.event_dialogs import EventDialog
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.pages.events.output_menu import Outputs
from elo_desk.ui.pages.events.table_tab import TableTab
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.panel import Panel


class EventsPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.open_event = event = OpenEvent(desk)
        self.events = Picker(tr("Event"), changed=lambda: self.show_event(self.events.value()))
        self._loading: dict[type, object] = {}  # what pairing will need, in the background
        self.about = OneLine(role="muted")
        self.check_in, self.boards, self.table = CheckIn(event), Boards(event), TableTab(event)
        self.table.board_wanted.connect(self._show_board)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.boards, tr("Boards"))
        self.tabs.addTab(self.table, tr("Cross-table"))
        self.tabs.currentChanged.connect(self._show_tab)
        event.date.textChanged.connect(self._show_if_past)
        event.date.editingFinished.connect(self._show_tab)
        new = button(tr("New event…"), self._new, "add")
        self._start = start = button(tr("Start a club night…"), self._new, role="primary")
        start.setAutoDefault(True)
        edit = icon_button("edit", tr("Edit event"), self._edit)
        delete = icon_button("delete", tr("Delete event"), lambda: event.act(setup.delete))
        for control in (new, start, edit, delete):
            control.setEnabled(not desk.read_only)
        hint = tr("Tick who is here and get close games, or run a tournament, a league or a cup.")
        self._body = QStackedWidget()
        self._body.addWidget(empty_state(tr("Who plays whom?"), hint, start))
        self._body.addWidget(split((self.check_in, 27), (self.tabs, 73)))
        self._over = Banner(action=tr("Start a club night…"), clicked=self._new)
        self._old_ticks = Banner(action=tr("Untick all"), clicked=self._untick)
        self._decision = DecisionBanner(event)
        caption = label(tr("Date of games"), "muted")
        self._date = holder(row(caption, event.date))
        self._outputs = Outputs(event, self.table)
        self._tools = holder(
            row(row(edit, delete, spacing=0), (self.about, 1), self._date, *self._outputs.buttons)
        )
        if theme.is_enlarged():  # one line of tools leaves more for the boards
            for words in (caption, self.about):
                words.hide()
        top = row(self.events, (self._tools, 1), new)
        top.addStretch()  # counts only while the tools are hidden
        banners = (self._over, self._old_ticks, self._decision)
        self.setLayout(column(top, *banners, (self._body, 1)))

    def refresh(self) -> None:
        ratings = self.desk.ratings
        listed = [(event.name, event.id) for event in latest_first(ratings, ratings.events)]
        chosen = self.open_event.id
        if chosen not in {event for _, event in listed}:
            current = current_event(ratings)
            chosen = current.id if current else None
        self.events.set_choices(listed if chosen else [(tr("Choose an event"), None), *listed])
        self.events.setVisible(bool(listed))
        self.show_event(chosen)

    def show_event(self, event: int | None) -> None:
        self.open_event.follow(event)
        self.events.set_value(event)
        self._body.setCurrentIndex(0 if event is None else 1)
        self._tools.setVisible(event is not None)
        self._show_if_past()
        self._decision.show_state()
        if event is None:
            return
        state = self.open_event.state
        if (kind := type(state.competition)) not in self._loading:
            self._loading[kind] = Task(state.competition.load)
        self.about.setText(tr(state.competition.label) if state.has_competition else "")
        self.tabs.setTabVisible(0, state.has_competition)
        games = tr("Boards") if sport_of(state.ladder).at_boards else tr("Pairings")
        by_challenge = Command.CHALLENGE in state.competition.commands
        self.tabs.setTabText(0, tr("Challenges") if by_challenge else games)
        self.tabs.setTabText(1, self.table.title())
        self._date.setVisible(state.has_competition)
        self._show_tab()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Hand the focus to where the work is. With a proxy, Tab would skip all before that."""
        if self.open_event.id is None:
            self._start.setFocus()
        elif self.tabs.currentWidget() is self.table:
            self.table.setFocus()
        elif self.open_event.state.playable:
            self.boards.table.setFocus()
        else:
            self.check_in.field.setFocus()

    def _show_if_past(self) -> None:
        event, over, ticked = self.open_event, None, None
        if event.id and not self.desk.read_only:
            over = status.day_gone_by(event.state)
            ticked = event.state.pacing.day_of_old_ticks(event.state, event.day_to_show())
        self._over.say(tr("This evening was on {date}.", date=date_text(over)) if over else "")
        old = tr("The ticks are those of {date}.", date=date_text(ticked)) if ticked else ""
        self._old_ticks.say(old)

    def _untick(self) -> None:
        event = self.open_event
        event.act(entries.check_in, status.ticked_earlier(event.state, event.day_to_show()), False)
        self.check_in.field.setFocus()

    def _show_tab(self) -> None:
        """Refresh the tab on show. The table takes the whole width, without the list of ticks."""
        if self.open_event.id is not None:
            on_boards = self.tabs.currentWidget() is self.boards
            self.check_in.setVisible(on_boards)
            for part in (self.check_in, self.boards) if on_boards else (self.table,):
                part.show_state()

    def _show_board(self, fixture: int) -> None:
        self.tabs.setCurrentWidget(self.boards)
        self.boards.show_match(fixture)

    def _new(self) -> None:
        present(EventDialog(self.desk, None, self._started))

    def _started(self, event: int) -> None:
        self._follow(event)
        self.tabs.setCurrentWidget(self.boards)
        self.check_in.field.setFocus()

    def _edit(self) -> None:
        present(EventDialog(self.desk, self.open_event.state, self._follow))

    def _follow(self, event: int) -> None:
        """Show the event, which may have gone to the ladder for doubles."""
        self.desk.show_ladder(self.desk.ratings.contents.events[event].ladder)
        self.show_event(event)
