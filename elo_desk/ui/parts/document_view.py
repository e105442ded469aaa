from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from PySide6.QtGui import QPainter, QPaintEvent, QTextBlock, QTextOption
from PySide6.QtWidgets import QTextBrowser

from elo_desk.base.document import Document, Table
from elo_desk.formats.html import document_html
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.discs import cover_discs, has_discs

_MEASURED = 60  # rows of a table: more than any sum has, and a thousand would take 0.1 s


def document_css(colours: theme.Colours) -> str:
    return f"""
        h3 {{ font-size: medium; font-weight: 600; margin-top: 12px; margin-bottom: 4px; }}
        p {{ margin-top: 3px; margin-bottom: 3px; }}
        .muted {{ color: {colours.muted}; }}
        table {{ border-collapse: collapse; margin-top: 4px; margin-bottom: 8px; }}
        th {{ color: {colours.muted}; font-weight: normal; padding: 3px 5px;
              border-bottom: 1px solid {colours.border}; }}
        td {{ padding: 2px 5px; vertical-align: middle; }}
        .key {{ font-weight: 600; }}
        .total td {{ font-weight: 600; border-top: 1px solid {colours.border}; }}
    """


class DocumentView(QTextBrowser):
    def __init__(self, name: str, document: Document | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.document().setDocumentMargin(10)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # never inside a figure
        self._shown: tuple[Document, theme.Colours] | None = None
        self._with_discs: list[QTextBlock] = []
        self.show_document(document or [])

    def least_width(self) -> int:
        """Return the least width at which the view need not scroll sideways."""
        blocks = self._shown[0] if self._shown else []
        ends = [replace(b, rows=b.rows[-_MEASURED:]) if isinstance(b, Table) else b for b in blocks]
        twin = DocumentView("", ends)
        squeezed = twin.document()
        squeezed.setDefaultFont(self.font())
        squeezed.setTextWidth(1)
        frame = self.verticalScrollBar().sizeHint().width() + 2 * self.frameWidth()
        return ceil(squeezed.size().width()) + frame

    def show_document(self, document: Document) -> None:
        if self._shown != (document, theme.colours()):
            self._shown = (document, theme.colours())
            self.document().setDefaultStyleSheet(document_css(theme.colours()))
            self.setHtml(document_html(document))
            self._with_discs = [block for block in self._blocks() if has_discs(block.text())]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.translate(
                -self.horizontalScrollBar().value(), -self.verticalScrollBar().value()
            )
            for block in self._with_discs:
                corner = self.document().documentLayout().blockBoundingRect(block).topLeft()
                cover_discs(painter, block.layout(), block.text(), corner)

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()
