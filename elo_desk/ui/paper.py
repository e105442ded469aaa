"""A `Document` laid out on sheets of paper, the same for the preview, a PDF and the printer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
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

from elo_desk.base.document import Document, Table
from elo_desk.formats.html import document_html

# Lengths are in pixels of 1/96 inch, whatever the device.
_DPI = 96
_MARGIN = 60
_ROWS_AT_ONCE = 200  # Qt lays out a text in one go, so a longer table is cut into several
_ROWS_KEPT_TOGETHER = 12
_UPRIGHT_ZOOM, _SMALLEST_ZOOM = 0.75, 0.5
_GREY = "#555555"
_CSS = f"""
    h1 {{ font-size: 26px; font-weight: 600; margin: 0 0 4px 0; }}
    h3 {{ font-weight: 600; margin-top: 14px; margin-bottom: 2px; }}
    p {{ margin-top: 3px; margin-bottom: 3px; }}
    .muted {{ color: {_GREY}; }}
    table {{ border-collapse: collapse; margin-top: 4px; margin-bottom: 6px; }}
    th {{ font-weight: 600; padding: 3px 7px; border-bottom: 1px solid #000000; }}
    td {{ padding: 2px 7px; border-bottom: 1px solid #cccccc; }}
    .key, .total td {{ font-weight: 600; }}
"""
_ONE_LINE_CELLS = "th, td { white-space: nowrap; }"


class Sheet(NamedTuple):
    text: QTextDocument
    page: int  # of that text


class Printout:
    """A table that is too wide turns the paper sideways, and then shrinks."""

    def __init__(
        self, title: str, document: Document, paper: QPageSize, picture: QImage | None = None
    ) -> None:
        self.title, self.paper, self._picture = title, paper, picture
        self.parts = list(_parts(document))
        self.sheets: list[Sheet] = []
        self._carried: Sequence[Sequence[str]] = ()
        self.size = QSizeF(paper.sizePixels(_DPI))
        self.orientation = QPageLayout.Orientation.Portrait
        self._zoom, self._css = 1.0, _CSS + _ONE_LINE_CELLS
        self._first = self._text(self.parts[0], first=True)
        needed = self._first.size().width()
        if needed > self._body().width() + 1:
            if self._body().width() / needed < _UPRIGHT_ZOOM:
                self.size, self.orientation = self.size.transposed(), self.orientation.Landscape
            self._zoom = min(1.0, self._body().width() / needed)
            if self._zoom < _SMALLEST_ZOOM:
                self._zoom, self._css = _SMALLEST_ZOOM, _CSS
            self._first = self._text(self.parts[0], first=True)

    def lay_out(self, part: Document) -> None:
        """Call it for each of `parts` in turn."""
        is_cut = part is not self.parts[-1]
        if isinstance(table := next(iter(part), None), Table):
            part = [replace(table, rows=[*self._carried, *table.rows]), *part[1:]]
        text = self._text(part, first=False) if self.sheets else self._first
        _keep_together(text)
        if is_cut and isinstance(table := part[-1], Table):
            # The next part begins by filling this one's last page.
            pages, count = _last_page(text)
            self._carried = table.rows[-count:]
        else:
            pages = text.pageCount()
        self.sheets += [Sheet(text, page) for page in range(pages)]

    def paint(self, painter: QPainter, number: int, target: QRectF) -> None:
        """One whole sheet, margins included, fitted into `target`."""
        (text, page), body = self.sheets[number], self._body()
        scale = min(target.width() / self.size.width(), target.height() / self.size.height())
        painter.save()
        painter.translate(target.topLeft())
        painter.scale(scale, scale)
        self._paint_footer(painter, number)
        painter.translate(body.topLeft())
        zoom = body.width() / text.size().width()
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

    def _paint_footer(self, painter: QPainter, number: int) -> None:
        body, font = self._body(), _font(11)
        line = QRectF(body.left(), body.bottom() + 8, body.width(), 20)
        room = line.width() - 90
        title = QFontMetricsF(font).elidedText(self.title, Qt.TextElideMode.ElideRight, room)
        painter.setFont(font)
        painter.setPen(QColor(_GREY))
        painter.drawText(line, Qt.AlignmentFlag.AlignLeft, title)
        painter.drawText(line, Qt.AlignmentFlag.AlignRight, f"{number + 1} / {len(self.sheets)}")

    def _text(self, part: Document, first: bool) -> QTextDocument:
        text, body = QTextDocument(), self._body()
        size = QSizeF(body.width() / self._zoom, body.height() / self._zoom)
        text.setUndoRedoEnabled(False)
        text.setUseDesignMetrics(True)
        text.setDocumentMargin(0)
        text.setDefaultFont(_font(14))
        text.setDefaultStyleSheet(self._css)
        head = f"<h1>{escape(self.title)}</h1>" if first else ""
        if first and self._picture:
            text.addResource(QTextDocument.ResourceType.ImageResource, QUrl("chart"), self._picture)
            head += f"<p><img src=chart width={int(size.width())}></p>"
        text.setHtml(head + document_html(part))
        text.setPageSize(size)
        return text


def _font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _parts(document: Document) -> Iterator[Document]:
    part: Document = []
    for block in document:
        while isinstance(block, Table) and len(block.rows) > _ROWS_AT_ONCE:
            yield [*part, replace(block, rows=block.rows[:_ROWS_AT_ONCE], total=False)]
            part, block = [], replace(block, rows=block.rows[_ROWS_AT_ONCE:])
        part.append(block)
    yield part


def _page_of(block: QTextBlock) -> int:
    text = block.document()
    return int(text.documentLayout().blockBoundingRect(block).top() // text.pageSize().height())


def _row_start(table: QTextTable, row: int) -> QTextBlock:
    return table.cellAt(row, 0).firstCursorPosition().block()


def _last_page(text: QTextDocument) -> tuple[int, int]:
    """Where the last table ends, and how many of its rows are there."""
    table = cast(QTextTable, text.rootFrame().childFrames()[-1])
    pages = [_page_of(_row_start(table, row)) for row in range(table.rows())]
    return pages[-1], pages.count(pages[-1])


def _keep_together(text: QTextDocument) -> None:
    """A short table, such as a result slip, stays on one page, and a heading with its table."""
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
