"""Paints ○ white and ● black, whatever the colour of the text around them.

In go and shogi the white disc is a win. As light text on a dark page, ● would be the white one.
"""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QTextLayout, QTextOption

_FILLS = {"○": "#ffffff", "●": "#000000"}
_RIM = "#7d8694"  # shows on light and dark alike
_LEAST_WIDTH = 0.66  # of the font's size; Arial's discs are so small that the rim would fill them


def has_discs(text: str) -> bool:
    return "○" in text or "●" in text


def draw_text(painter: QPainter, area: QRect | QRectF, flags: int, text: str) -> None:
    """Draw as `QPainter.drawText` does, but with the discs in their own colours."""
    if not has_discs(text):
        painter.drawText(area, flags, text)
        return
    layout = _laid_out(painter, area.width(), flags, text)
    spare = area.height() - layout.boundingRect().height()
    top = area.top() + (spare / 2 if flags & Qt.AlignmentFlag.AlignVCenter else 0)
    corner = QPointF(area.left(), top)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    layout.draw(painter, corner)
    cover_discs(painter, layout, text, corner)
    painter.restore()


def cover_discs(painter: QPainter, layout: QTextLayout, text: str, corner: QPointF) -> None:
    """Paint over the discs of a text that has been drawn with its layout at `corner`."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for index, letter in enumerate(text):
        if letter not in _FILLS:
            continue
        position = len(text[:index].encode("utf-16-le")) // 2  # as Qt counts
        for run in layout.glyphRuns(position, 1):
            glyph = run.rawFont().boundingRect(run.glyphIndexes()[0])
            width = max(glyph.width(), _LEAST_WIDTH * run.rawFont().pixelSize())
            painter.setPen(QPen(QColor(_RIM), ceil(width / 16)))
            painter.setBrush(QColor(_FILLS[letter]))
            radius = width / 2
            painter.drawEllipse(corner + run.positions()[0] + glyph.center(), radius, radius)
    painter.restore()


def disc_icon(mark: str) -> QIcon:
    """Return ○ or ● as an icon for a menu, which draws its own text. Other marks are as written."""
    picture = QPixmap(48, 48)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        font = painter.font()
        font.setPixelSize(40)
        painter.setFont(font)
        painter.setPen(QColor(_RIM))
        draw_text(painter, picture.rect(), Qt.AlignmentFlag.AlignCenter, mark)
    return QIcon(picture)


def in_rich_text(html: str) -> str:
    """Give the discs their fills in a tooltip, on a patch of grey in place of a rim."""
    span = '<span style="color: {}; background: {}">●</span>'
    return html.translate({ord(disc): span.format(fill, _RIM) for disc, fill in _FILLS.items()})


def _laid_out(painter: QPainter, width: float, flags: int, text: str) -> QTextLayout:
    option = QTextOption(Qt.AlignmentFlag(flags) & Qt.AlignmentFlag.AlignHorizontal_Mask)
    wraps = flags & Qt.TextFlag.TextWordWrap
    option.setWrapMode(QTextOption.WrapMode.WordWrap if wraps else QTextOption.WrapMode.NoWrap)
    layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), painter.font(), painter.device())
    layout.setTextOption(option)
    layout.beginLayout()
    top = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout
