"""What the site's pages share."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from elo_desk.base.document import Block, Document, Table
from elo_desk.base.language import tr, trc
from elo_desk.formats.html import web_html


class Draft(NamedTuple):
    """A page that is only made if it is needed."""

    path: str
    template: str
    values: Callable[[], dict[str, Any]]  # at least a title and a summary
    rests_on: Callable[[], object] | None = None  # all that they depend on, if that is known
    work: int = 1


class Link(NamedTuple):
    """A page, as others link to it."""

    path: str
    title: str
    remark: str = ""


Around = tuple[Link | None, Link | None]  # the previous and the next


def neighbours(links: Sequence[Link]) -> Iterator[tuple[Link, Around]]:
    padded = [None, *(link._replace(remark="") for link in links), None]
    return zip(links, zip(padded, padded[2:], strict=False), strict=True)


def document_html(document: Document, with_pages: Container[int], anchor: str = "") -> str:
    """Write a document whose names lead to members' pages, at the `anchor` of its ladder."""

    def address(player: int) -> str | None:
        return f"../players/{player}.html{anchor}" if player in with_pages else None

    return web_html(list(map(_narrowed, document)), address)


def _narrowed(block: Block) -> Block:
    """Drop a table's columns that are empty all the way down, for which a phone has no room."""
    if not isinstance(block, Table) or not block.rows:
        return block
    count = max(map(len, (block.header, *block.rows)))
    kept = [
        n for n in range(count) if n in block.grid or any(any(r[n : n + 1]) for r in block.rows)
    ]
    return block if len(kept) == count else _with_columns(block, kept)


def _with_columns(block: Table, kept: list[int]) -> Table:
    boxes = [place for place, n in enumerate(kept) if n in block.grid]
    return replace(
        block,
        header=[block.header[n] for n in kept if n < len(block.header)],
        rows=[[row[n] for n in kept if n < len(row)] for row in block.rows],
        align="".join(block.align[n : n + 1] or "l" for n in kept),
        key_columns=[place for place, n in enumerate(kept) if n in block.key_columns],
        number_column=block.number_column and sum(n < block.number_column for n in kept),
        grid=range(boxes[0], boxes[-1] + 1) if boxes else range(0),
    )


def words() -> dict[str, str]:
    """Return the templates' texts, which the translation catalogue would not find there."""
    return {
        "find": tr("Find a name"),
        "nobody": tr("No name matches."),
        "no_games": tr("No games yet."),
        "movers": tr("Biggest movers"),
        "recent": tr("Recent games"),
        "more": tr("More results"),
        "by_month": tr("All results, by month"),
        "games": tr("Results"),
        "hint": tr("Choose a game to see why it moved the rating."),
        "chart": tr("Rating chart"),
        "by_date": tr("By date"),
        "by_game": tr("By game"),
        "all": trc("span of a chart", "All"),
        "year": tr("1 year"),
        "quarter": tr("3 months"),
        "start": tr("Starting rating"),
        "peak": tr("Peak"),
        "compare": tr("Compare with…"),
        "between": tr("Their games against each other"),
        "never_met": tr("They have not played each other."),
        "rank": trc("place in the standings", "Rank"),
        "no_curve": tr("no rating yet"),
        "lost_game": tr(
            "This link no longer leads to a game. "
            "The game may have been deleted, or the link is from an earlier version of the site."
        ),
        "name": tr("Name"),
        "change": tr("Change"),
        "totals": tr("Each player, line by line"),
        "previous": trc("page", "Previous"),
        "next": trc("page", "Next"),
        "ladder": tr("Ladder"),
        "me": tr("My page"),
        "out_of_touch": tr("No answer from the laptop. Check the Wi-Fi, or scan the code again."),
        "made": tr("Made with Elo Desk"),
    }
