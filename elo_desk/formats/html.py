"""A `Document` as HTML: for Qt's rich text, and for a web page."""

import re
from collections.abc import Callable, Sequence
from html import escape
from typing import Self

from elo_desk.base.document import (
    Bracket,
    Document,
    Heading,
    Linked,
    Paragraph,
    Placed,
    Slip,
    Table,
)

Address = Callable[[int], str | None]  # of a player's page, if they have one

_ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}
_DISCS = {"○": "white", "●": "black"}
# Tags, and the elements that cannot hold one, are matched so as to be passed over.
_DISC_OR_MARKUP = re.compile(r"<(title|option|textarea|script)\b.*?</\1>|<[^>]*>|[○●]", re.DOTALL)


class Anchored(str):
    """A cell that links to a place on its own web page."""

    anchor: str

    def __new__(cls, text: str, anchor: str) -> Self:
        made = super().__new__(cls, text)
        made.anchor = anchor
        return made


def document_html(document: Document) -> str:
    """Return Qt's rich text. Brackets are left out: the window and the printer paint those."""
    parts = []
    for block in document:
        match block:
            case Heading(text):
                parts.append(f"<h3>{escape(text)}</h3>")
            case Paragraph():
                parts.append(_paragraph(block))
            case Table():
                share = f' width="{min(9, 45 / len(block.grid)):.1f}%"' if block.grid else ""
                looks = [
                    f" align={_ALIGNMENTS[align]}{_classes(key, box)}{box and share}"
                    for align, key, box in _column_classes(block)
                ]
                kind = _classes("slip" if isinstance(block, Slip) else "", "wraps" * block.wraps)
                # At the full width, rounding can bring up a scroll bar.
                rows = _caption(block) + _rows(block, looks, _with_note)
                parts.append(f'<table width="99.7%" cellspacing=0{kind}>{rows}</table>')
    return "".join(parts)


def _caption(table: Table) -> str:
    if not isinstance(table, Slip):
        return ""
    return f"<tr><td class=caption colspan={len(table.header)}>{escape(table.caption)}</td></tr>"


def _with_note(cell: str) -> str:
    """Set a cell's second line, if it has one, in small type."""
    text, _, note = map(escape, cell.partition("\n"))
    return f"{text}<br><span class=note>{note}</span>" if note else text


def web_html(document: Document, address: Address = lambda player: None) -> str:
    def text(cell: str) -> str:
        player = cell.player if isinstance(cell, Linked) and not cell.fixture else None
        href = f"#{cell.anchor}" if isinstance(cell, Anchored) else player and address(player)
        return f'<a href="{escape(href)}">{escape(cell)}</a>' if href else escape(cell)

    parts = []
    for block in document:
        match block:
            case Heading():
                parts.append(f"<h2>{escape(block.text)}</h2>")
            case Paragraph():
                parts.append(_paragraph(block))
            case Table():
                looks = [
                    _classes(*own, "number" if n == block.number_column else "")
                    for n, own in enumerate(_column_classes(block))
                ]
                rows = _rows(block, looks, text)
                parts.append(f'<div class="scroll"><table>{rows}</table></div>')
            case Bracket():
                rows = _bracket(block, text)
                parts.append(f'<div class="scroll"><table class="bracket">{rows}</table></div>')
    return "\n".join(parts)


def with_filled_discs(page: str) -> str:
    """Wrap each ○ and ● of a web page, so that the style sheet can give it a fixed fill."""

    def wrapped(found: re.Match[str]) -> str:
        fill = _DISCS.get(found[0])
        return f'<result-disc class="{fill}">{found[0]}</result-disc>' if fill else found[0]

    return _DISC_OR_MARKUP.sub(wrapped, page) if any(disc in page for disc in _DISCS) else page


def _classes(*names: str) -> str:
    return f' class="{" ".join(filter(None, names))}"' if any(names) else ""


def _paragraph(paragraph: Paragraph) -> str:
    return f"<p{_classes('muted' if paragraph.muted else '')}>{escape(paragraph.text)}</p>"


def _column_classes(table: Table) -> list[tuple[str, str, str]]:
    count = max(map(len, (table.header, *table.rows)))
    return [
        (align, "key" if n in table.key_columns else "", "box" if n in table.grid else "")
        for n, align in enumerate(table.align.ljust(count, "l"))
    ]


def _rows(table: Table, looks: Sequence[str], text: Callable[[str], str]) -> str:
    def row(tag: str, cells: Sequence[str], look: str = "") -> str:
        inner = [f"<{tag}{own}>{text(c)}</{tag}>" for c, own in zip(cells, looks, strict=False)]
        return f"<tr{look}>{''.join(inner)}</tr>"

    head = f"<thead>{row('th', table.header)}</thead>" if table.header else ""
    body = [row("td", cells) for cells in table.rows]
    if table.total and body:
        body[-1] = row("td", table.rows[-1], _classes("total"))
    return f"{head}<tbody>{''.join(body)}</tbody>"


def _bracket(bracket: Bracket, text: Callable[[str], str]) -> str:
    """Return a cell for each tie, as high as the ties before it and reaching to the next."""
    rows: dict[int, list[str]] = {}
    for placed in bracket.placed():
        tie = placed.tie
        before = f'<td colspan="{tie.round}"></td>' if tie.round else ""
        sides = (
            f"<div{_classes('won' if side.won else '', '' if side.known else 'muted')}>"
            f"<span>{text(side.name)}</span> <b>{escape(side.score)}</b></div>"
            for side in tie.sides
        )
        note = f"<small>{escape(tie.note)}</small>" if tie.note else ""
        width = placed.leads_to.round - tie.round if placed.leads_to else 1
        looks = _classes("fed" if placed.top in rows else "", _way_on(placed, bracket))
        rows.setdefault(placed.top, [before]).append(
            f'<td rowspan="{placed.rows}" colspan="{width}"{looks}>'
            f'<div class="tie">{note}{"".join(sides)}</div></td>'
        )
    head = "".join(f"<th>{escape(name)}</th>" for name in bracket.rounds)
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows.values())
    return f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody>"


def _way_on(placed: Placed, bracket: Bracket) -> str:
    """Return the CSS class that says where the line to the next tie turns."""
    if not placed.leads_to:
        return ""
    keys = {tie.key for tie in bracket.ties}
    feeders = [key for key in placed.leads_to.after if key in keys]
    return "on" if len(feeders) == 1 else "down" if feeders[0] == placed.tie.key else "up"
