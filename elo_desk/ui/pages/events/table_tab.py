"""The tab with the event's table, grid or bracket. A click on a game takes its result."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QMenu, QWidget

from elo_desk.base.document import Document, Linked, Paragraph
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.base.sports import sport_of
from elo_desk.club.events import documents, fixtures
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import side_text
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.competition.columns import TIE_BREAK_FIGURES
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.discs import disc_icon
from elo_desk.ui.kit.layouts import STRETCH, column, row, split
from elo_desk.ui.kit.widgets import Picker, button, literal
from elo_desk.ui.pages.events.event_dialogs import TieBreakDialog
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.filter_picker import FilterPicker
from elo_desk.ui.parts.layout_view import LayoutView


class TableTab(QWidget):
    board_wanted = Signal(int)  # by fixture

    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event, desk = event, event.desk
        self._explained: int | None = None
        self.view = LayoutView(tr("Cross-table"))
        self.view.chosen.connect(self._chosen)
        self.explanation = DocumentView(tr("Explanation"))
        self.cycles = Picker(tr("Cycle"), changed=self.show_state)
        self.filter = FilterPicker(self.show_state)
        self._order = button(tr("Tie-breaks…"), lambda: present(TieBreakDialog(event)))
        self._order.setEnabled(not desk.read_only)
        tools = row(self.cycles, self.filter, STRETCH, self._order)
        layout = column(tools, (split((self.view, 66), (self.explanation, 34)), 1))
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)
        self.setFocusProxy(self.view)

    def chosen_state(self) -> EventState:
        """Return the state of the cycle on show."""
        state, number = self._event.state, self.cycles.value()
        is_earlier = number in (stage.number for stage in state.stages[:-1])
        return EventState(state.ratings, state.event.id, number) if is_earlier else state

    def only(self) -> set[int] | None:
        if self._is_cup():
            return None
        return self.chosen_state().admitted(self.filter.only)

    def title(self) -> str:
        return tr("Bracket") if self._is_cup() else tr(self._event.state.competition.table_title)

    def _is_cup(self) -> bool:
        own = self._event.state.fixtures
        return bool(own) and all(fixture.key for fixture in own)

    def remark(self) -> str:
        return "" if self._is_cup() else self.filter.only.title

    def writer(self, with_decisions: bool = True) -> Callable[[], Document]:
        """Return a function that lays out what is on show. It may run on another thread."""
        state, only = self.chosen_state(), self.only()
        return lambda: documents.table_document(state, only, with_decisions)

    def explanation_document(self) -> Document:
        """Explain the chosen row's points, where the competition has more to say than its table."""
        state = self.chosen_state()
        if state.is_too_large or not state.placings:
            return []
        player = self._explained if self._explained in state.placings else None
        return state.competition.explain(state, player or next(iter(state.placings)))

    def show_state(self) -> None:
        state = self._event.state
        cycles = [(tr("Cycle {number}", number=s.number), s.number) for s in state.stages[:-1]]
        self.cycles.set_choices([(tr("This cycle"), None), *cycles[::-1]])
        self.cycles.setVisible(bool(cycles))
        self.filter.follow(state.ratings, self._event.day_to_show())
        if self._is_cup():  # a bracket shows everyone
            self.filter.hide()
        try:
            blocks = self._event.desk.wait(self.writer(with_decisions=False))  # the banner has them
        except (Refusal, Cancelled) as stop:
            blocks = [Paragraph(str(stop), muted=True)]
        empty = Paragraph(tr("The table appears once a round is paired."), muted=True)
        self.view.show_document(blocks or [empty])
        figures = state.ranking.figures if self.view.tables else ()
        has_order = any(figure in TIE_BREAK_FIGURES.values() for figure in figures)
        self._order.setVisible(has_order or state.settings.get("tiebreaks") == ())
        self._explain()

    def _explain(self) -> None:
        blocks = self.explanation_document() if self.view.tables else []
        self.explanation.show_document(blocks)
        if blocks:  # a table can scroll sideways, but sums cannot
            most = self.window().width() // 2
            self.explanation.setMinimumWidth(min(self.explanation.least_width(), most))
        self.explanation.setVisible(bool(blocks))

    def _chosen(self, cell: Linked) -> None:
        if cell.fixture and not self._event.desk.read_only:
            self._offer_results(cell.fixture, cell.player)
        self._explained = cell.player
        self._explain()

    def _offer_results(self, fixture: int, player: int | None) -> None:
        """Pop up the possible results, as the clicked row would have them, in the sport's marks."""
        event, state = self._event, self.chosen_state()
        match = state.match(fixture)
        if match.is_pending or len(match.sides) != 2:
            return
        side = match.side_of(player) if player and player in match.competitors else 0
        wins = [tr("{name} wins", name=side_text(state.name, *team)) for team in match.sides]
        marks = sport_of(state.ladder).marks or ("1", "½", "0")
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if handicap := handicap_text(state.ratings, match.game):
            menu.addAction(literal(handicap)).setEnabled(False)
        for mark, text, own in zip(
            marks, (wins[side], tr("Draw"), wins[1 - side]), (1, 0.5, 0), strict=True
        ):
            if own != 0.5 or state.ratings.rules["draws"]:
                record = partial(
                    event.act, fixtures.set_result, fixture, abs(side - own), dated=True
                )
                if player and sport_of(state.ladder).marks:
                    action = menu.addAction(disc_icon(mark), literal(text), record)
                    action.setIconVisibleInMenu(True)
                else:
                    menu.addAction(literal(f"{mark}   {text}" if player else text), record)
        if match.is_finished:
            menu.addAction(tr("Clear result"), partial(event.act, fixtures.clear_result, fixture))
        if state.stage == event.state.stage:  # the boards are those of the latest cycle
            menu.addSeparator()
            more = tr("Type the score…") if state.ladder.scores else tr("Show the board")
            menu.addAction(more, partial(self.board_wanted.emit, fixture))
        menu.popup(QCursor.pos())
