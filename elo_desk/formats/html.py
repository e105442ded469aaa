"""A `Document` in the HTML that Qt's rich text understands."""

from html import escape

from elo_desk.base.document import Document, Heading, Paragraph, Table

_ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}


def document_html(document: Document) -> str:
    parts = []
    for block in document:
        match block:
            case Heading(text):
                parts.append(f"<h3>{escape(text)}</h3>")
            case Paragraph(text, muted):
                parts.append(f"<p{' class=muted' * muted}>{escape(text)}</p>")
            case Table():
                parts.append(_table(block))
    return "".join(parts)


def _table(table: Table) -> str:
    def row(tag: str, cells: list[str], attributes: str = "") -> str:
        aligned = zip(cells, table.align.ljust(len(cells), "l"), strict=False)
        inner = (
            f"<{tag} align={_ALIGNMENTS[align]}{attributes}>{escape(cell)}</{tag}>"
            for cell, align in aligned
        )
        return f"<tr>{''.join(inner)}</tr>"

    head = f"<thead>{row('th', list(table.header))}</thead>" if table.header else ""
    total = len(table.rows) - 1 if table.total else None
    body = (
        row("td", list(cells), " class=total" * (n == total)) for n, cells in enumerate(table.rows)
    )
    # At the full width, rounding can bring up a scroll bar.
    return f'<table width="99.7%" cellspacing=0>{head}{"".join(body)}</table>'
