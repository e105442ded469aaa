"""The pages that are read from across the room."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QScroller, QWidget

from elo_desk.base.document import Document
from elo_desk.base.language import tr
from elo_desk.club.publishing import lists
from elo_desk.club.publishing.members_view import MembersView
from elo_desk.club.reports.standings import Row
from elo_desk.ui import theme
from elo_desk.ui.kit.document_view import DocumentView
from elo_desk.ui.kit.table import Column, Table

# In digits, by the key of a column of the standings. The others are left out for room.
_WIDTHS = {"rank": 4, "movement": 5, "name": 0, "title": 8, "rating": 5, "deviation": 4}
_WIDTHS |= {"list": 5, "change": 6, "games": 5, "status": 13}
_OF_MOVERS = ("movement", "name", "rating", "change")


def enlarge(page: QWidget, factor: float) -> None:
    """Larger type throughout, and lists that scroll under a finger."""
    # Under a style sheet no widget inherits its parent's font, so each is given its own.
    for widget, font in [(each, each.font()) for each in (page, *page.findChildren(QWidget))]:
        font.setPointSizeF(font.pointSizeF() * factor)
        widget.setFont(font)
        if isinstance(widget, Table):
            widget.verticalHeader().setDefaultSectionSize(widget.fontMetrics().height() * 8 // 5)
            widget.setVerticalScrollMode(Table.ScrollMode.ScrollPerPixel)
        if isinstance(widget, Table | DocumentView):
            QScroller.grabGesture(widget.viewport())


def turn_page(area: QAbstractScrollArea) -> bool:
    """Whether there was more to show."""
    bar = area.verticalScrollBar()
    more = bar.value() < bar.maximum()
    bar.setValue(bar.value() + bar.pageStep() * 9 // 10)
    return more


class DocumentBoard(DocumentView):
    def __init__(self, name: str, write: Callable[[MembersView], Document]) -> None:
        super().__init__(name)
        self._write = write
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)

    def show_view(self, view: MembersView) -> None:
        place = self.verticalScrollBar().value()
        self.show_document(self._write(view))
        self.verticalScrollBar().setValue(place)


class StandingsBoard(Table[Row]):
    def __init__(self, name: str, movers_only: bool) -> None:
        empty = tr("No rating moved.") if movers_only else tr("No games yet.")
        super().__init__(name, key=lambda row: row.player.id, empty=empty)
        self._movers_only = movers_only

    def show_view(self, view: MembersView) -> None:
        colours: dict[str, Callable[[Row], str]] = {
            "movement": lambda row: theme.change_colour(row.movement),
            "change": lambda row: theme.change_colour(row.change),
            "status": lambda row: theme.colours().muted,
        }
        place = self.verticalScrollBar().value()
        rows = lists.movers(view.rows) if self._movers_only else view.rows
        self.set_columns(
            [
                Column(label, text, _WIDTHS[key], align, colour=colours.get(key))
                for key, label, text, align in lists.columns(view.ratings, rows)
                if key in (_OF_MOVERS if self._movers_only else _WIDTHS)
            ]
        )
        self.set_rows(rows)
        self.verticalScrollBar().setValue(place)
