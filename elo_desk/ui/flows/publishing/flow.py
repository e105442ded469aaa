"""What the menus and buttons call."""

from datetime import date

from PySide6.QtWidgets import QApplication

from elo_desk.base.document import Document
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.club.publishing import lists
from elo_desk.club.publishing.player_sheet import player_document
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.player_filter import Filter
from elo_desk.ui.flows.printing.preview import print_document
from elo_desk.ui.flows.publishing.dialog import PublishDialog, known_folder, write_site
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.parts.desk import Desk


def publish_site(desk: Desk) -> None:
    """Without a question, once there is a site that is still in its folder."""
    folder = known_folder(desk)
    if folder and (folder / "index.html").is_file():
        try:
            write_site(desk, folder)
        except Refusal as refusal:
            present(PublishDialog(desk)).show_refusal(refusal)
        except Cancelled:
            pass
    else:
        publish_site_to(desk)


def publish_site_to(desk: Desk) -> None:
    present(PublishDialog(desk))


def print_standings(desk: Desk, as_of: date | None = None, only: Filter | None = None) -> None:
    ratings = desk.ratings

    def sheet() -> tuple[str, Document]:
        public = Public(ratings)
        return public.title, lists.standings_document(public, as_of, only)

    if made := desk.attempt(sheet):
        print_document(desk, *made)


def print_player(desk: Desk, player_id: int) -> None:
    from elo_desk.ui.parts.charts.rating_chart import RatingChart

    if not (public := desk.telling(lambda: Public(desk.ratings, made_for=player_id))):
        return
    if document := desk.attempt(lambda: player_document(public, player_id)):
        chart = RatingChart()
        chart.show_players(public.ratings, [player_id])
        picture = chart.image(680, 240, theme.LIGHT) if chart.curves else None
        chart.deleteLater()
        print_document(desk, public.ratings.name(player_id), document, picture)


def copy_as_text(desk: Desk, as_of: date | None = None, only: Filter | None = None) -> None:
    ratings = desk.ratings
    if text := desk.attempt(lambda: lists.chat_text(Public(ratings), as_of, only)):
        QApplication.clipboard().setText(text)
        desk.notify(tr("Copied. Paste it into a chat or an email."))
