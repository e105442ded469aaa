"""The commands that open the print preview."""

from contextlib import suppress
from datetime import date

from PySide6.QtGui import QImage

from elo_desk.base.document import Document
from elo_desk.base.errors import Cancelled
from elo_desk.club.reports.player_filter import Filter
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.parts.desk import Desk


def print_document(
    desk: Desk, title: str, document: Document, picture: QImage | None = None
) -> None:
    """Open the preview. The picture goes under the title, as wide as the page."""
    from elo_desk.ui.flows.printing.preview import PrintDialog

    with suppress(Cancelled):
        present(PrintDialog(desk, title, document, picture))


def print_standings(desk: Desk, as_of: date | None = None, only: Filter | None = None) -> None:
    from elo_desk.club.publishing import lists
    from elo_desk.club.publishing.public import Public

    ratings = desk.ratings

    def write() -> tuple[str, Document]:
        public = Public(ratings)
        return public.title, lists.standings_document(public, as_of, only)

    if made := desk.attempt(write):
        print_document(desk, *made)


def print_player(desk: Desk, player_id: int) -> None:
    from elo_desk.club.publishing.player_summary import player_document
    from elo_desk.club.publishing.public import Public
    from elo_desk.ui.parts.charts.rating_chart import RatingChart

    if not (public := desk.telling(lambda: Public(desk.ratings, made_for=player_id))):
        return
    if document := desk.attempt(lambda: player_document(public, player_id)):
        chart = RatingChart()
        chart.show_players(public.ratings, [player_id])
        picture = chart.image(680, 240, theme.LIGHT) if chart.curves else None
        chart.deleteLater()
        print_document(desk, public.ratings.name(player_id), document, picture)
