"""The standings for people to read: on the notice board, on the site and in a chat message."""

from collections.abc import Sequence
from datetime import date

from elo_desk.base.document import Document, Paragraph
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import rating_text
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.columns import paper_table
from elo_desk.club.reports.player_columns import left_off_remark
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.standings import Row, comparison_text
from elo_desk.club.reports.standings_columns import change_text, paper_columns

TOP = 10
MOVERS = 3


def place_text(row: Row) -> str:
    place = f"{row.rank}. " if row.rank else ""
    return " ".join(filter(None, [place + row.name, row.held_rank, rating_text(row.rating)]))


def movers(rows: Sequence[Row]) -> list[Row]:
    """List the biggest gains since the playing day before, and then the biggest losses."""
    moved = sorted(filter(change_text, rows), key=lambda row: -(row.change or 0))
    gains = [row for row in moved if (row.change or 0) > 0]
    return gains[:MOVERS] + moved[len(gains) :][::-1][:MOVERS]


def as_of_text(day: date, only: Filter | None = None) -> str:
    text = tr("Standings as of {date}", date=date_text(day))
    return f"{text} · {only.title}" if only else text


def standings_document(
    public: Public, as_of: date | None = None, only: Filter | None = None
) -> Document:
    ratings, rows = public.ratings, public.standings(as_of, only)
    if not rows:
        return [Paragraph(tr("Nobody matches.") if only else tr("No games yet."))]
    return [
        paper_table(paper_columns(ratings, rows), rows),
        Paragraph(comparison_text(ratings, as_of), muted=True),
        *left_off_remark(public.leaves_some_off),
    ]


def chat_text(public: Public, as_of: date | None = None, only: Filter | None = None) -> str:
    """Write the top of the list without columns, since chat programs use proportional type."""
    rows = public.standings(as_of, only)
    lines = [public.title, as_of_text(as_of or public.ratings.as_of, only), ""]
    top = [row for row in rows if row.rank and row.rank <= TOP][: 2 * TOP] or rows[:TOP]
    for row in top:
        lines.append(place_text(row) + (f" ({text})" if (text := change_text(row)) else ""))
    if moved := movers(rows):
        lines += ["", tr("Biggest movers"), *(f"{row.name} {change_text(row)}" for row in moved)]
    return "\n".join(lines).strip() + "\n"
