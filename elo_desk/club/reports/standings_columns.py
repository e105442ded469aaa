"""The columns of the standings, and which of them each medium shows."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any

from elo_desk.base.document import Linked
from elo_desk.base.language import number_text, tr, trc
from elo_desk.base.numbers import rating_text, signed, whole
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.columns import ReportColumn, chosen, figure_cell, filled
from elo_desk.club.reports.descriptions import balance_heading, balance_text
from elo_desk.club.reports.standings import Row
from elo_desk.club.reports.tallies import goes_by_place

_FIGURES = "rating deviation published change games"
WINDOW = f"rank movement name {_FIGURES} record mean_place status"
PAPER = f"rank movement name dan_kyu title {_FIGURES} record mean_place status"
# A spreadsheet would take 3-1-2 for a date.
SHEET = f"rank movement name dan_kyu title {_FIGURES} wins draws losses mean_place status"
CSV = (
    "rank name rating rating_exact games wins draws losses status change last_played"
    " published deviation title dan_kyu mean_place"
)


def standings_columns(ratings: Ratings, medium: str) -> list[ReportColumn[Row]]:
    """Return a medium's columns, less those for which the ladder has no use."""
    system, column = ratings.rules.system, ReportColumn[Row]
    wanted = {
        "published": system.publishes,
        "deviation": system.has_deviation,
        "title": bool(ratings.ladder.titles),
        "dan_kyu": bool(ratings.ranks),
    }
    every = [
        column(
            "rank", trc("place in the standings", "Rank"), lambda r: r.rank, 4,
            order=lambda r: r.rank and -r.rank, brief="#",
        ),
        column(
            "movement", tr("Movement"), lambda r: r.movement, 5, "c", movement_text,
            lambda r: r.movement and -r.movement, tone="signed", brief="",
        ),
        column(
            "name", tr("Name"), lambda r: r.name, 0, "l", lambda r: Linked(r.name, r.player.id),
            exact=lambda r: r.player.name,
        ),
        column("dan_kyu", tr("Dan or kyu"), lambda r: r.held_rank, 7, "l"),
        column(
            "title", tr("Title"), lambda r: r.band, 7, "l",
            exact=lambda r: ratings.band(r.rating),
        ),
        rating_column(
            "rating", tr("Rating"), tone="strong",
            brief=trc("rating", "Live") if system.publishes else None,
        ),
        column("rating_exact", "", lambda r: r.rating, decimals=4),
        column(
            "deviation", tr("Deviation"), lambda r: r.deviation, 4, decimals=0, tone="muted",
            brief="±", exact=lambda r: figure_cell(r.deviation, 4),
        ),
        rating_column("published", trc("rating", "Published")),
        column(
            "change", tr("Change"), lambda r: r.change, 5, spell=change_text, decimals=1,
            tone="signed", exact=lambda r: figure_cell(r.change, 4),
        ),
        *tally_columns(ratings),
        column(
            "status", tr("Status"), lambda r: r.status_text or None, 15, "l", tone="muted",
            gives_way=4, exact=lambda r: " ".join(r.status) or "active",
        ),
        column("last_played", "", lambda r: r.last_played),
    ]  # fmt: skip
    return [each for each in chosen(every, medium) if wanted.get(each.key, True)]


def paper_columns(ratings: Ratings, rows: Sequence[Row]) -> list[ReportColumn[Row]]:
    """Return the columns for paper and the site, less the empty ones."""
    return filled(standings_columns(ratings, PAPER), rows)


def tally_columns(ratings: Ratings) -> list[ReportColumn[Any]]:
    """Return the columns for any row with a `tally`. The last is "record" or "mean_place"."""
    column, has_draws = ReportColumn[Any], ratings.has_draws
    if goes_by_place(ratings):
        summary = column(
            "mean_place", tr("Mean place"), lambda r: r.tally.mean_place, 5,
            order=lambda r: r.tally.mean_place and -r.tally.mean_place, decimals=2,
        )  # fmt: skip
    else:
        summary = column(
            "record", balance_heading(has_draws),
            lambda r: balance_text(r.tally.wins, r.tally.draws, r.tally.losses, has_draws),
            11 if has_draws else 8, order=lambda r: r.tally.wins, tone="muted", gives_way=2,
        )  # fmt: skip
    counts = {"wins": tr("Wins"), "draws": tr("Draws"), "losses": tr("Losses")}
    return [
        games_column(lambda r: r.tally.games),
        *(column(key, title, attrgetter(f"tally.{key}")) for key, title in counts.items()),
        summary,
    ]


def rating_column(key: str, title: str, **more: Any) -> ReportColumn[Any]:
    own = attrgetter(key)
    return ReportColumn(key, title, own, 5, spell=lambda r: rating_text(own(r)), decimals=0, **more)


def games_column(count: Callable[[Any], int]) -> ReportColumn[Any]:
    return ReportColumn(
        "games", tr("Games"), count, 5, spell=lambda r: number_text(count(r), ","), gives_way=3
    )


def movement_text(row: Row) -> str:
    return f"{'▲' if row.movement > 0 else '▼'}{abs(row.movement)}" if row.movement else ""


def change_text(row: Row) -> str:
    return signed(row.change, 0) if row.change and whole(abs(row.change)) else ""
