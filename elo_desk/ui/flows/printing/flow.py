"""The commands that open the print preview."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QImage

from elo_desk.base.document import Document
from elo_desk.base.errors import Cancelled
from elo_desk.base.language import date_text, tr
from elo_desk.base.records import Season
from elo_desk.club.reports.descriptions import title_of
from elo_desk.club.reports.player_filter import EVERYONE, Filter
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.parts.desk import Desk

if TYPE_CHECKING:
    from elo_desk.club.publishing.public import Public


def print_document(
    desk: Desk,
    title: str,
    document: Document,
    picture: QImage | None = None,
    about: Sequence[str] = (),
    day: date | None = None,
    club: str = "",
) -> None:
    """Open the preview. Each page names the club, the title, what it is `about` and the day.

    The day is today unless given. The picture goes under the title, as wide as the page.
    """
    from elo_desk.ui.flows.printing.paper import Caption
    from elo_desk.ui.flows.printing.preview import PrintDialog

    details = [*filter(None, about), date_text(day or date.today())]
    caption = Caption(club or title_of(desk.ratings), title, details)
    with suppress(Cancelled):
        present(PrintDialog(desk, caption, document, picture))


def print_standings(desk: Desk, as_of: date | None = None, only: Filter = EVERYONE) -> None:
    from elo_desk.club.publishing import lists

    day = as_of or desk.ratings.as_of
    print_public(
        desk,
        lambda public: (tr("Standings"), lists.standings_document(public, as_of, only)),
        day,
        only.title,
    )


def print_public(
    desk: Desk, write: Callable[["Public"], tuple[str, Document]], day: date, about: str = ""
) -> None:
    """Print a title and a document that are written from the club as outsiders may see it."""
    from elo_desk.club.publishing.public import Public

    ratings = desk.ratings

    def work() -> tuple[str, str, Document]:
        public = Public(ratings)
        return public.title, *write(public)

    if made := desk.attempt(work):
        club, title, document = made
        print_document(desk, title, document, about=[about], day=day, club=club)


def print_annual_report(desk: Desk, season: Season | None = None) -> None:
    """Print a season's report. Without one, ask which, or which year if there are no seasons."""
    from elo_desk.club.publishing.annual_report import annual_report, calendar_years
    from elo_desk.ui.flows.printing.report_dialog import ReportDialog

    def write(chosen: Season, public: "Public") -> tuple[str, Document]:
        shown = public.contents.seasons.get(chosen.id, chosen)
        title = tr("Annual report {season}", season=shown.name)
        return title, annual_report(public, shown, with_attendance=True)

    ratings = desk.ratings
    if season:
        print_public(desk, partial(write, season), min(season.last_day, ratings.as_of))
    elif seasons := ratings.seasons or calendar_years(ratings):
        present(ReportDialog(desk, seasons, partial(print_annual_report, desk)))
    else:
        desk.notify(warning=tr("No games yet."))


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
        name, day = public.ratings.name(player_id), public.ratings.as_of
        print_document(desk, name, document, picture, day=day, club=public.title)
