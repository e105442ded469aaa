"""The tab with the event's table, grid or bracket, now or as it stood earlier."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QMenu, QWidget

from elo_desk.base.document import Document, Linked, Paragraph
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.base.sports import draw_word, sport_of
from elo_desk.club.events import documents, fixtures
from elo_desk.club.events.earlier_state import StateAfterRound
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import side_text
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.competition import bracket
from elo_desk.competition.columns import TIE_BREAK_FIGURES
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.discs import disc_icon
from elo_desk.ui.kit.layouts import column, holder, row, split
from elo_desk.ui.kit.widgets import Picker, literal
from elo_desk.ui.pages.events.board_commands import BoardCommands
from elo_desk.ui.pages.events.event_dialogs import TieBreakDialog
from elo_desk.ui.pages.events.kept_ratings_dialog import KeptRatingsDialog
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.pages.events.result_bar import ResultBar
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.filter_picker import FilterPicker
from elo_desk.ui.parts.layout_view import LayoutView


class _When(NamedTuple):
    """What the tab shows. With none of these, it is the table of today."""

    round: int = 0
    cycle: int = 0
    bracket: bool = False  # which follows groups


class TableTab(QWidget):
    board_wanted = Signal(int)  # by fixture

    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event = event
        self._explained: int | None = None
        self.view = LayoutView(tr("Cross-table"))
        self.view.chosen.connect(self._chosen)
        self.explanation = DocumentView(tr("Explanation"))
        self.result = ResultBar(event, self.view)
        self._commands = BoardCommands(event, self.view, self.result)
        self.when = Picker(tr("Show"), changed=self.show_state)
        self._shown_for: object = None
        self.filter = FilterPicker(self.show_state)
        self.tools = holder(row(self.when, self.filter))
        self._order = QAction(tr("Tie-breaks…"), self)
        self._order.triggered.connect(lambda: present(TieBreakDialog(event)))
        self._official = QAction(tr("Official ratings in this event…"), self)
        self._official.triggered.connect(
            lambda: present(KeptRatingsDialog(event, self.chosen_state()))
        )
        self.setLayout(column((split((self.view, 66), (self.explanation, 34)), 1), self.result))
        self.setFocusProxy(self.view)

    def commands(self) -> list[QAction]:
        return [self._order, self._official, self._commands.menu.menuAction()]

    def chosen_state(self) -> EventState:
        """Return the event as of the round or cycle on show."""
        state, when = self._event.state, self.when.value() or _When()
        if when.cycle:
            return EventState(state.ratings, state.event.id, when.cycle)
        return StateAfterRound(state, when.round) if when.round else state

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
        among = state.among(self.only())
        shown = [each for each in state.placings if among is None or each in among]
        player = self._explained if self._explained in shown else next(iter(shown), None)
        return state.competition.explain(state, player) if player else []

    def show_state(self) -> None:
        state = self._event.state
        self._offer_times()
        self.filter.follow(state.ratings, self._event.day_to_show())
        if self._is_cup() or self.when.value().bracket:  # a bracket shows everyone
            self.filter.hide()
        try:
            blocks = self._event.desk.wait(self.writer(with_decisions=False))  # the banner has them
        except (Refusal, Cancelled) as stop:
            blocks = [Paragraph(str(stop), muted=True)]
        empty = Paragraph(tr("The table appears once a round is paired."), muted=True)
        self.view.show_document(
            (blocks if state.is_too_large else self._part_on_show(blocks)) or [empty]
        )
        self.result.setVisible(bool(self.view.fixtures()))
        self._commands.menu.menuAction().setVisible(bool(self.view.fixtures()))
        self.result.follow_state()
        self._commands.follow()
        figures = state.ranking.figures if self.view.tables else ()
        has_order = any(figure in TIE_BREAK_FIGURES.values() for figure in figures)
        self._order.setVisible(has_order or state.settings.get("tiebreaks") == ())
        self._official.setVisible(state.has_begun and state.ratings.contents.has_official_ratings)
        self._explain()

    def _offer_times(self) -> None:
        state = self._event.state
        is_small = not state.is_too_large
        has_both = is_small and bool(state.ties) and not self._is_cup()
        if has_both:
            choices = [(tr("Groups"), _When()), (tr("Bracket"), _When(bracket=True))]
        else:
            choices = [(tr("Now"), _When())]
        played = {m.round for m in state.finished if not m.key} if is_small else set()
        if 0 not in played and not state.pacing.is_open_ended:
            numbers = sorted(played, reverse=True)[1:]
            choices += [(tr("After round {number}", number=n), _When(round=n)) for n in numbers]
        for stage in state.stages[-2::-1]:
            choices.append((tr("Cycle {number}", number=stage.number), _When(cycle=stage.number)))
        self.when.set_choices(choices)
        self.when.setVisible(len(choices) > 1)
        in_groups = has_both and any(match.is_open and not match.key for match in state.matches)
        if self._shown_for != (state.event.id, has_both and not in_groups):
            self._shown_for = (state.event.id, has_both and not in_groups)
            self.when.set_value(_When(bracket=has_both and not in_groups))

    def _part_on_show(self, blocks: Document) -> Document:
        """Keep the groups or the bracket, where the event has both, so that each has the page."""
        if self._is_cup() or not (drawn := bracket.document(self._event.state)):
            return blocks
        if self.when.value().bracket:
            return drawn
        if drawn[0] not in blocks:  # as in a table that is narrowed, or of an earlier round
            return blocks
        start = blocks.index(drawn[0])
        return blocks[: start - 1] + blocks[start + len(drawn) :]  # less its heading too

    def _explain(self) -> None:
        has_room = self.view.tables and not theme.is_enlarged()
        blocks = self.explanation_document() if has_room else []
        self.explanation.show_document(blocks)
        if blocks:  # a table can scroll sideways, but sums cannot
            most = self.window().width() // 2
            self.explanation.setMinimumWidth(min(self.explanation.least_width(), most))
        self.explanation.setVisible(bool(blocks))

    def _chosen(self, cell: Linked) -> None:
        if cell.fixture and not (self._event.desk.read_only or self.when.value().round):
            self._offer_results(cell.fixture, cell.player)
        self._explained = cell.player
        self._explain()
        if theme.is_enlarged() and not cell.fixture and (blocks := self.explanation_document()):
            dialog = Dialog(self, tr("Explanation"))
            dialog.lay_out((DocumentView(tr("Explanation"), blocks), 1))
            dialog.resize(self.window().size())
            present(dialog)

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
            marks, (wins[side], draw_word(state.ladder), wins[1 - side]), (1, 0.5, 0), strict=True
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
