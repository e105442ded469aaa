"""The columns of the list of players."""

from collections.abc import Sequence
from typing import Any

from elo_desk.base.document import Document, Paragraph
from elo_desk.base.language import date_text, tr, trc
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import Membership, Player
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.columns import ReportColumn, chosen, filled, number_cell, paper_table
from elo_desk.club.reports.descriptions import MEMBERSHIP_LABELS
from elo_desk.club.reports.standings_columns import games_column
from elo_desk.club.reports.tallies import tally


def player_columns(ratings: Ratings) -> list[ReportColumn[Player]]:
    """Return the columns of the list of players, less the details that nobody has."""
    column, ranks = ReportColumn[Player], ratings.ranks
    tallies = tally(ratings, ratings.games)

    def start(player: Player) -> float | None:
        own = ratings.starts.get(player.id)
        return number_cell(own.rating) if own else None

    def rating(player: Player) -> float | None:
        is_listed = tallies[player.id].games or start(player) is not None
        return ratings.standing(player.id).rating if is_listed else None

    def status(player: Player) -> str:
        is_member = player.membership is Membership.MEMBER
        return "" if is_member else tr(MEMBERSHIP_LABELS[player.membership])

    def text(key: str, title: str, width: int, **more: Any) -> ReportColumn[Player]:
        return column(key, title, lambda p: getattr(p, key) or None, width, "l", **more)

    def by_number(player: Player) -> tuple[int, str] | None:
        return (len(player.number), player.number) if player.number else None

    before = [
        column(
            "dan_kyu", tr("Dan or kyu"), lambda p: rank_text(ranks.level(p.id)), 7, "l",
            order=lambda p: ranks.level(p.id),
        ),
        text("reading", trc("how a name is pronounced", "Reading"), 16, gives_way=3),
        text("number", tr("Number"), 8, order=by_number, gives_way=4),
        text("group", tr("Group"), 12, gives_way=5),
        column(
            "born", tr("Born"), lambda p: p.birth_date or p.birth_year, 12, spell=birth_text,
            order=lambda p: p.birth_year and (p.birth_year, str(p.birth_date)), gives_way=2,
        ),
        text("title", trc("from a federation", "Title"), 4, gives_way=2),
        text("federation", tr("Federation"), 4, gives_way=1),
        text("federation_id", tr("Federation ID"), 10, gives_way=2),
        column("official", tr("Official rating"), lambda p: p.official_rating, 5, gives_way=3),
        text("national_id", tr("National ID"), 10, gives_way=2),
        column("national", tr("National rating"), lambda p: p.national_rating, 5, gives_way=3),
    ]  # fmt: skip
    after = [
        column("start", tr("Starting rating"), start, 7, decimals=0, gives_way=1),
        column("status", tr("Status"), status, 10, "l"),
    ]
    people = ratings.roster.people
    return [
        column("name", tr("Name"), lambda p: ratings.name(p.id), 0, "l"),
        *filled(before, people),
        column("rating", tr("Rating"), rating, 7, decimals=0),
        games_column(lambda p: tallies[p.id].games),
        *filled(after, people),
        text("note", tr("Note"), 0),
    ]


def birth_text(player: Player) -> str:
    return date_text(player.birth_date) if player.birth_date else str(player.birth_year or "")


def players_document(ratings: Ratings, players: Sequence[Player]) -> Document:
    """Lay the list out for the notice board: with no private detail, and nobody left off."""
    keys = "name dan_kyu group title federation official national rating games status"
    listed = [player for player in players if not player.unlisted]
    table = paper_table(chosen(player_columns(ratings), keys), listed)
    return [table, *left_off_remark(len(listed) < len(players))]


def left_off_remark(are_any: bool) -> Document:
    return [Paragraph(tr("Some members are left off this list."), muted=True)] if are_any else []
