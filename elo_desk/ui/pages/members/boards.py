"""The pages that are read from across the room."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScroller, QWidget

from elo_desk.base.document import Bracket, Document
from elo_desk.base.language import tr, trc
from elo_desk.club.publishing import lists
from elo_desk.club.publishing.members_view import MembersView
from elo_desk.club.reports.columns import chosen
from elo_desk.club.reports.ranks import promotion_text
from elo_desk.club.reports.standings import Row
from elo_desk.club.reports.standings_columns import paper_columns
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.parts.bracket_painter import in_parts
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.layout_view import LayoutView
from elo_desk.ui.parts.report_columns import window_column

_OF_STANDINGS = "rank movement name dan_kyu title rating deviation published change games status"
_OF_MOVERS = "movement name rating change"
_BRACKET_ROWS = 8  # to a screenful


def enlarge(page: QWidget, factor: float) -> None:
    """Enlarge all of a page's type, and let its lists scroll under a finger."""
    # Under a style sheet no widget inherits its parent's font, so each is given its own.
    for widget, font in [(each, each.font()) for each in (page, *page.findChildren(QWidget))]:
        font.setPointSizeF(font.pointSizeF() * factor)
        widget.setFont(font)
        if isinstance(widget, Table):
            widget.verticalHeader().setDefaultSectionSize(widget.fontMetrics().height() * 8 // 5)
            widget.setVerticalScrollMode(Table.ScrollMode.ScrollPerPixel)
        if isinstance(widget, Table | DocumentView | LayoutView):
            QScroller.grabGesture(widget.viewport())


def turn_page(page: "PairingsBoard | EventBoard | StandingsBoard") -> bool:
    """Scroll on by a screenful, and return whether there was more to show."""
    bar, top = page.bar, page.next_top() if isinstance(page, EventBoard) else None
    more = bar.value() < bar.maximum()
    bar.setValue(top or bar.value() + bar.pageStep() * 9 // 10)
    return more


class PairingsBoard(DocumentView):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.bar = self.verticalScrollBar()
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)

    def show_view(self, view: MembersView) -> None:
        place = self.bar.value()
        self.show_document(view.pairings())
        self.bar.setValue(place)


class EventBoard(LayoutView):
    def __init__(self, name: str) -> None:
        super().__init__(name, from_afar=True)

    def show_view(self, view: MembersView) -> None:
        blocks: Document = []
        for block in view.event_tables():
            blocks += in_parts(block, _BRACKET_ROWS) if isinstance(block, Bracket) else [block]
        self.show_document(blocks)


class StandingsBoard(Table[Row]):
    def __init__(self, name: str, movers_only: bool) -> None:
        empty = tr("No rating moved.") if movers_only else tr("No games yet.")
        super().__init__(name, key=lambda row: row.player.id, empty=empty)
        self._movers_only, self.bar = movers_only, self.verticalScrollBar()

    def show_view(self, view: MembersView) -> None:
        place = self.bar.value()
        rows = lists.movers(view.rows) if self._movers_only else view.rows
        keys = _OF_MOVERS if self._movers_only else _OF_STANDINGS
        columns = chosen(paper_columns(view.ratings, rows), keys)
        shown = [window_column(column) for column in columns]
        if not self._movers_only and view.ratings.ladder.promotions:
            near = {row.player.id: promotion_text(view.ratings, row.player.id) for row in rows}
            if any(near.values()):
                shown = [replace(each, gives_way=each.gives_way and 1) for each in shown]
                shown.append(
                    Column(
                        trc("how near someone is to it", "Promotion"),
                        lambda row: near[row.player.id],
                    )
                )
        self.set_columns(shown)
        self.set_rows(rows)
        self.bar.setValue(place)
