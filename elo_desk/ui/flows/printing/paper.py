"""A `Document` laid out on pages, the same for the preview, a PDF and the printer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from itertools import zip_longest
from typing import NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextTable,
)

from elo_desk.base.document import Bracket, Chapter, Document, Heading, Slip, Table
from elo_desk.formats.html import document_html
from elo_desk.ui.kit import theme
from elo_desk.ui.parts.bracket_painter import Drawing, in_parts

# Lengths are in pixels of 1/96 inch, whatever the device.
_DPI = 96
_MARGIN = 60
_ROWS_AT_ONCE = 200  # Qt lays out a text in one go, so a longer table is cut into several
_ROWS_KEPT_TOGETHER = 16  # enough for a player's card of an evening
_BRACKET_ROWS = 16
_SMALLEST, _UPRIGHT_ZOOM, _CAPTION_ZOOM, _LARGEST = 0.5, 0.75, 1.2, 2.4
_UPRIGHT_BOOKLET_ZOOM = 0.6
_WORTH_TURNING = 1.2  # times the size of type
_GAP, _MOST_PADDING = 16, 14
_GREY = "#555555"
_INK = replace(theme.LIGHT, text="#000000", muted=_GREY, accent=_GREY)
_CSS = f"""
    h1 {{ font-weight: 600; margin: 0 0 4px 0; }}
    h2 {{ font-weight: 600; margin: 0 0 6px 0; }}
    h3 {{ font-weight: 600; margin-top: 16px; margin-bottom: 2px; }}
    p {{ margin-top: 7px; margin-bottom: 3px; }}
    p.about {{ margin-top: 0; margin-bottom: 8px; }}
    .note {{ font-size: 9px; }}
    .muted {{ color: {_GREY}; }}
    table {{ border-collapse: collapse; margin-top: 4px; }}
    th {{ font-weight: 600; padding: 3px 7px; border-bottom: 1px solid #000000; }}
    td {{ vertical-align: middle; border-bottom: 1px solid #cccccc; }}
    td.box {{ border: 1px solid {_GREY}; }}
    table.slip {{ margin-top: 22px; }}
    .slip th {{ border: none; }}
    .slip td {{ border: none; padding-top: 8px; padding-bottom: 8px; }}
    .slip td.box {{ border: 1px solid {_GREY}; }}
    .slip td.caption {{
        border-top: 1px dashed {_GREY}; padding-top: 14px; padding-bottom: 0; font-size: 12px;
        white-space: normal;
    }}
    .key, .total td {{ font-weight: 600; }}
"""
_ONE_LINE_CELLS = "th, td { white-space: nowrap; } .wraps td { white-space: normal; }"


class Caption(NamedTuple):
    """What a printout is. It heads the first page, and stands at the foot of each."""

    club: str
    title: str
    details: Sequence[str]  # such as the round, and last the day


class PrintedPage(NamedTuple):
    text: QTextDocument
    page: int  # of that text, which may fill several
    drawing: Drawing | None = None  # fills the room below the text


class Printout:
    """A document's pages. A short list grows to fill one; a wide one turns it, then shrinks."""

    def __init__(
        self, caption: Caption, document: Document, paper: QPageSize, picture: QImage | None = None
    ) -> None:
        self.caption, self.paper, self._picture = caption, paper, picture
        self.parts = list(_parts(document))
        self.pages: list[PrintedPage] = []
        self._carried: Sequence[Sequence[str]] = ()
        self.size = QSizeF(paper.sizePixels(_DPI))
        self.orientation = QPageLayout.Orientation.Portrait
        is_booklet = any(isinstance(block, Chapter) for block in document)
        self._largest = _CAPTION_ZOOM if is_booklet else _LARGEST  # a booklet is read in the hand
        if self._has_too_wide_a_part() if is_booklet else self._is_better_turned():
            self.size.transpose()
            self.orientation = self.orientation.Landscape

    def lay_out(self, part: Document) -> None:
        """Add the pages of one part. Call it for each of `parts` in turn."""
        first = not self.pages
        if part and isinstance(bracket := part[-1], Bracket):
            text = self._text(part, first, _CAPTION_ZOOM)
            below, drawing = _height(text) * _CAPTION_ZOOM + _GAP, Drawing(bracket, _font(14))
            height = drawing.size.height() * self._drawing_zoom(drawing, below)
            spread = min((self._body().height() - below) / height, 2.5)
            self.pages.append(PrintedPage(text, 0, Drawing(bracket, _font(14), spread)))
            return
        if self._carried and isinstance(table := part[0], Table):
            part = [replace(table, rows=[*self._carried, *table.rows]), *part[1:]]
        is_cut = bool(part) and isinstance(part[-1], _Cut)
        # The rest of a table that was cut keeps the size in which it began.
        if not self._carried:
            self._zoom = min(1.0, self._widest_zoom(part))
        text = self._text(part, first, self._zoom)
        if not (self._carried or self._picture) and text.pageCount() == 1:
            text = self._filling(part, first)
        _keep_together(text)
        pages, self._carried = text.pageCount(), ()
        if is_cut and isinstance(table := part[-1], Table):
            # The next part begins by filling this one's last page.
            pages, count = _last_page(text)
            self._carried = table.rows[-count:]
        self.pages += [PrintedPage(text, page) for page in range(pages)]

    def paint(self, painter: QPainter, number: int, target: QRectF) -> None:
        """Paint one whole page, margins included, fitted into `target`."""
        (text, page, drawing), body = self.pages[number], self._body()
        scale = min(target.width() / self.size.width(), target.height() / self.size.height())
        painter.save()
        painter.translate(target.topLeft())
        painter.scale(scale, scale)
        self._paint_footer(painter, number)
        painter.translate(body.topLeft())
        zoom = body.width() / text.size().width()
        if drawing:
            self._paint_drawing(painter, drawing, 0 if text.isEmpty() else _height(text) * zoom)
        painter.scale(zoom, zoom)
        height = text.pageSize().height()
        painter.translate(0, -page * height)
        context = QAbstractTextDocumentLayout.PaintContext()
        clip = QRectF(0, page * height, text.size().width(), height)
        # The stubs lack these two fields.
        context.clip, context.palette = clip, QPalette(QColor("white"))  # type: ignore[attr-defined,unused-ignore]
        painter.setClipRect(clip)
        text.documentLayout().draw(painter, context)
        painter.restore()

    def _body(self) -> QRectF:
        return QRectF(QPointF(), self.size).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    def _paint_drawing(self, painter: QPainter, drawing: Drawing, below: float) -> None:
        scale = self._drawing_zoom(drawing, below + _GAP)
        painter.save()
        painter.translate(0, below + _GAP)
        painter.scale(scale, scale)
        drawing.paint(painter, _INK)
        painter.restore()

    def _paint_footer(self, painter: QPainter, number: int) -> None:
        """Paint the caption and the page's number. Where it is too long, the names are cut."""
        body, font = self._body(), _font(11)
        line, metrics = (
            QRectF(body.left(), body.bottom() + 8, body.width(), 20),
            QFontMetricsF(font),
        )
        club, title, details = self.caption
        right = " · ".join([*details, f"{number + 1} / {len(self.pages)}"])
        room = line.width() - metrics.horizontalAdvance(f"{right} · ") - _GAP
        for_club = max(room / 2, room - metrics.horizontalAdvance(title))
        club = metrics.elidedText(club, Qt.TextElideMode.ElideRight, for_club)
        room -= metrics.horizontalAdvance(club)
        title = metrics.elidedText(title, Qt.TextElideMode.ElideRight, room + 1)
        painter.setFont(font)
        painter.setPen(QColor(_GREY))
        painter.drawText(line, Qt.AlignmentFlag.AlignLeft, f"{club} · {title}")
        painter.drawText(line, Qt.AlignmentFlag.AlignRight, right)

    def _head(self, part: Document) -> str:
        """Return the top of the first page, less any detail that the first heading repeats."""
        club, title, details = self.caption
        said = part[0].text.split(" · ") if part and isinstance(part[0], Heading) else []
        line = " · ".join([club, *(detail for detail in details if detail not in said)])
        return f"<h1>{escape(title)}</h1><p class=about>{escape(line)}</p>"

    def _is_wall_chart(self) -> bool:
        """Return whether it is a bracket or one small grid, which may be wider than high."""
        charts = [b for part in self.parts for b in part if isinstance(b, Table | Bracket)]
        if any(isinstance(each, Bracket) for each in charts):
            return True
        return len(charts) == 1 and type(charts[0]) is Table and 0 < len(charts[0].grid) <= 16

    def _has_too_wide_a_part(self) -> bool:
        return min(map(self._widest_zoom, self.parts)) < _UPRIGHT_BOOKLET_ZOOM

    def _is_better_turned(self) -> bool:
        upright = self._worst_fit()
        if upright >= _UPRIGHT_ZOOM and not self._is_wall_chart():
            return self._is_larger_turned()
        self.size.transpose()
        turned = self._worst_fit()
        self.size.transpose()
        return turned > upright

    def _is_larger_turned(self) -> bool:
        """Return whether it is a short list whose type would be clearly larger on its side."""
        part = self.parts[0]
        tables = [block for block in part if isinstance(block, Table)]
        is_short = 0 < sum(len(table.rows) for table in tables) <= _ROWS_KEPT_TOGETHER
        if self._picture or self.parts[1:] or not is_short or isinstance(tables[0], Slip):
            return False
        wanted = _WORTH_TURNING * self._widest_zoom(part)
        self.size.transpose()
        fits = wanted <= _LARGEST and self._text(part, True, wanted).pageCount() == 1
        self.size.transpose()
        return fits

    def _worst_fit(self) -> float:
        """Return the least zoom of a bracket, or else the first part's, as the paper lies now."""
        brackets = [block for part in self.parts for block in part if isinstance(block, Bracket)]
        zooms = [self._drawing_zoom(Drawing(each, _font(14)), 3 * _GAP) for each in brackets]
        return min(zooms) if zooms else self._widest_zoom(self.parts[0])

    def _drawing_zoom(self, drawing: Drawing, below: float) -> float:
        body, size = self._body(), drawing.size
        return min(body.width() / size.width(), (body.height() - below) / size.height(), _LARGEST)

    def _widest_zoom(self, part: Document) -> float:
        """Return the largest zoom at which no cell has to wrap."""
        tables: Document = [_longest_cells(b) for b in part if isinstance(b, Table) and not b.wraps]
        return self._body().width() / self._text(tables, False, _LARGEST).size().width()

    def _filling(self, part: Document, first: bool) -> QTextDocument:
        """Return the text in the largest type that keeps to one page, with rows that fill it."""
        zoom = min(self._largest, self._widest_zoom(part))
        while (text := self._text(part, first, zoom)).pageCount() > 1 and zoom > self._zoom:
            zoom = max(self._zoom, zoom * 0.92)
        rows = sum(len(block.rows) for block in part if isinstance(block, Table))
        spare = text.pageSize().height() - _height(text) - _GAP
        most = _MOST_PADDING if self._largest == _LARGEST else 3
        padding = min(int(spare / max(rows, 1) / 2), most)
        taller = self._text(part, first, zoom, padding) if padding > 0 else text
        return taller if taller.pageCount() == 1 else text

    def _text(self, part: Document, first: bool, zoom: float, padding: int = 0) -> QTextDocument:
        css = _CSS + f"td {{ padding: {2 + padding}px 7px; }}"
        css += f"h1 {{ font-size: {round(26 / max(zoom, 1) ** 0.5)}px; }}"
        if zoom >= _SMALLEST:
            css += _ONE_LINE_CELLS
        text, body, zoom = QTextDocument(), self._body(), max(zoom, _SMALLEST)
        size = QSizeF(body.width() / zoom, body.height() / zoom)
        text.setUndoRedoEnabled(False)
        text.setUseDesignMetrics(True)
        text.setDocumentMargin(0)
        text.setDefaultFont(_font(14))
        text.setDefaultStyleSheet(css)
        head = self._head(part) if first else ""
        if part and isinstance(chapter := part[0], Chapter):
            head, part = f"{head}<h2>{escape(chapter.text)}</h2>", part[1:]
        if first and self._picture:
            text.addResource(QTextDocument.ResourceType.ImageResource, QUrl("chart"), self._picture)
            head += f"<p><img src=chart width={int(size.width())}></p>"
        text.setHtml(head + document_html(part))
        text.setPageSize(size)
        return text


class _Cut(Table):
    """A table that goes on in the next part."""


def _font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _parts(document: Document) -> Iterator[Document]:
    """Cut a document into parts to lay out. A bracket is one, with the words that lead up to it."""
    part: Document = []
    for block in document:
        if isinstance(block, Chapter) and part:
            yield part
            part = []
        while isinstance(block, Table) and len(block.rows) > _ROWS_AT_ONCE:
            rows = block.rows
            yield [*part, _Cut(**vars(replace(block, rows=rows[:_ROWS_AT_ONCE], total=False)))]
            part, block = [], replace(block, rows=rows[_ROWS_AT_ONCE:])
        if not isinstance(block, Bracket):
            part.append(block)
        elif block.ties:
            has_table = any(isinstance(each, Table) for each in part)
            caption = [part.pop()] if has_table and isinstance(part[-1], Heading) else []
            if has_table:
                yield part
            for piece in in_parts(block, _BRACKET_ROWS):
                yield [*(caption if has_table else part), piece]
            part = []
    if part or not document:
        yield part


def _longest_cells(table: Table) -> Table:
    """Return a table of one row that is as wide as this one, and quicker to measure."""
    metrics, columns = QFontMetricsF(_font(14)), zip_longest(*table.rows, fillvalue="")

    def width(cell: str) -> float:
        text, _, note = cell.partition("\n")
        return max(metrics.horizontalAdvance(text), 0.7 * metrics.horizontalAdvance(note))

    least = dict.fromkeys(table.grid, "00" if len(table.grid) > 10 else "000")  # room to write in
    longest = [
        max({*cells, least.get(number, "")}, key=width) for number, cells in enumerate(columns)
    ]
    return replace(table, rows=[longest])


def _height(text: QTextDocument) -> float:
    return text.documentLayout().blockBoundingRect(text.lastBlock()).bottom()


def _page_of(block: QTextBlock) -> int:
    text = block.document()
    return int(text.documentLayout().blockBoundingRect(block).top() // text.pageSize().height())


def _row_start(table: QTextTable, row: int) -> QTextBlock:
    return table.cellAt(row, 0).firstCursorPosition().block()


def _last_page(text: QTextDocument) -> tuple[int, int]:
    """Return the page on which the last table ends, and how many of its rows are there."""
    table = cast(QTextTable, text.rootFrame().childFrames()[-1])
    pages = [_page_of(_row_start(table, row)) for row in range(table.rows())]
    return pages[-1], pages.count(pages[-1])


def _keep_together(text: QTextDocument) -> None:
    """Keep a short table, such as a result slip, on one page, and a heading with its table."""
    for table in text.rootFrame().childFrames():
        if not isinstance(table, QTextTable):
            continue  # the picture
        above = text.findBlock(table.firstPosition() - 1)
        has_heading = above.blockFormat().headingLevel() == 3
        last_row = table.rows() - 1 if table.rows() <= _ROWS_KEPT_TOGETHER else 2
        top = above if has_heading else _row_start(table, 0)
        if _page_of(top) == _page_of(_row_start(table, last_row)):
            continue
        if has_heading:
            heading_format = above.blockFormat()
            heading_format.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            QTextCursor(above).setBlockFormat(heading_format)
        else:
            table_format = table.format()
            table_format.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
            table.setFormat(table_format)
