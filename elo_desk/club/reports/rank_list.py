"""The list on a dojo's wall: everyone by rank, with how near the next one is."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.language import date_text, tr, tr_later
from elo_desk.base.ranks import LEVELS, rank_text
from elo_desk.base.records import Rank
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.ranks import Prospect, prospect, prospect_text, since_text


class Holder(NamedTuple):
    player: int
    name: str
    rank: Rank | None  # as it was given
    prospect: Prospect | None


COLUMNS: tuple[tuple[str, Callable[[Holder], str]], ...] = (
    (tr_later("Name"), lambda h: Linked(h.name, player=h.player)),
    (tr_later("Dan or kyu"), lambda h: rank_text(h.rank.level) if h.rank else "–"),
    (tr_later("Since"), lambda h: since_text(h.rank) if h.rank else ""),
    (tr_later("Run so far"), lambda h: h.prospect.marks if h.prospect else ""),
    (tr_later("Next rank"), lambda h: prospect_text(h.prospect) if h.prospect else ""),
)


def holders(ratings: Ratings) -> list[Holder]:
    """List all who can play, the highest rank first."""
    roster, ranks = ratings.roster, ratings.ranks
    found = []
    for player in filter(roster.can_play, roster.order):
        rank = changes[-1] if (changes := ranks.changes(player)) else None
        found.append(Holder(player, roster.name(player), rank, prospect(ratings, player)))
    return sorted(found, key=lambda holder: -(holder.rank.level if holder.rank else LEVELS[0] - 1))


def rank_list(ratings: Ratings) -> Document:
    """Lay the list out for the wall, and so without those who asked to be left off."""
    name, rank, since, *runs = COLUMNS
    columns = [name, rank, *(runs if ratings.ladder.promotions else [since])]
    listed = (
        h for h in holders(ratings) if h.rank and not ratings.roster.players[h.player].unlisted
    )
    rows = [[text(holder) for _, text in columns] for holder in listed]
    about = f"{ratings.contents.name}  ·  {date_text(date.today())}"
    return [Paragraph(about, muted=True), Table([tr(title) for title, _ in columns], rows)]
