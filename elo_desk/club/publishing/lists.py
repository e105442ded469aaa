"""The standings for people to read: on the notice board, on the site and in a chat message."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import rating_text, signed
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.standings import Row

TOP = 10
MOVERS = 3


class Column(NamedTuple):
    key: str
    label: str
    text: Callable[[Row], str]
    align: str = "r"


def columns(ratings: Ratings, rows: Sequence[Row]) -> list[Column]:
    """Less those that would be empty all the way down."""
    system = ratings.rules.system
    every = [
        Column("rank", tr("Rank"), lambda row: str(row.rank or "")),
        Column("movement", "", movement_text),
        Column("name", tr("Name"), lambda row: row.name, "l"),
        Column("title", tr("Title"), lambda row: row.title, "l"),
        Column("rating", tr("Rating"), lambda row: rating_text(row.rating)),
        Column("deviation", "±", lambda row: rating_text(row.deviation) * system.has_deviation),
        Column("list", tr("Published"), lambda row: rating_text(row.published) * system.publishes),
        Column("change", tr("Change"), change_text),
        Column("games", tr("Games"), lambda row: str(row.games)),
        Column("record", tr("W-D-L"), lambda row: f"{row.wins}-{row.draws}-{row.losses}"),
        Column("status", tr("Status"), lambda row: row.status_text, "l"),
    ]
    return [column for column in every if any(map(column.text, rows))]


def movement_text(row: Row) -> str:
    return f"{'▲' if row.movement > 0 else '▼'}{abs(row.movement)}" if row.movement else ""


def change_text(row: Row) -> str:
    return signed(row.change, 0) if row.change and round(row.change) else ""


def place_text(row: Row) -> str:
    place = f"{row.rank}. " if row.rank else ""
    return f"{place}{row.name} {rating_text(row.rating)}"


def movers(rows: Sequence[Row]) -> list[Row]:
    """The biggest gains since the playing day before, then the biggest losses."""
    moved = sorted(filter(change_text, rows), key=lambda row: -(row.change or 0))
    gains = [row for row in moved if (row.change or 0) > 0]
    return gains[:MOVERS] + moved[len(gains) :][::-1][:MOVERS]


def as_of_text(day: date, group: str | None = None) -> str:
    text = tr("Standings as of {date}", date=date_text(day))
    return f"{text} · {group}" if group else text


def standings_document(
    public: Public, as_of: date | None = None, group: str | None = None
) -> Document:
    rows = public.standings(as_of, group)
    heading = Paragraph(as_of_text(as_of or public.ratings.as_of, group), muted=True)
    if not rows:
        return [heading, Paragraph(tr("No games yet."))]
    shown = columns(public.ratings, rows)
    return [
        heading,
        Table(
            [column.label for column in shown],
            [[column.text(row) for column in shown] for row in rows],
            "".join(column.align for column in shown),
        ),
        *[Paragraph(tr("Some members are left off this list."), muted=True)]
        * public.leaves_some_off,
    ]


def chat_text(public: Public, as_of: date | None = None, group: str | None = None) -> str:
    """A line a player and no columns, because chat programs use proportional type."""
    rows = public.standings(as_of, group)
    lines = [public.title, as_of_text(as_of or public.ratings.as_of, group), ""]
    top = [row for row in rows if row.rank and row.rank <= TOP][: 2 * TOP] or rows[:TOP]
    for row in top:
        change = f" ({text})" if (text := change_text(row)) else ""
        lines.append(place_text(row) + change)
    if moved := movers(rows):
        lines += ["", tr("Biggest movers"), *(f"{row.name} {change_text(row)}" for row in moved)]
    return "\n".join(lines).strip() + "\n"
