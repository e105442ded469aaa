"""Shortening a text to the room that it has."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF

_ELIDE = Qt.TextElideMode.ElideRight
_AND = " & "
_WORD = re.compile(r"[^ 、]*[ 、]*")


def elided(metrics: QFontMetrics | QFontMetricsF, text: str, width: int) -> str:
    """Shorten a line. Two partners share the room, so that neither is lost."""
    line = metrics.elidedText(text, _ELIDE, width)
    if line == text or text.count(_AND) != 1:
        return line
    names, room = text.split(_AND), width - metrics.horizontalAdvance(_AND)
    each = max(room / 2, room - min(map(metrics.horizontalAdvance, names)))
    return _AND.join(metrics.elidedText(name, _ELIDE, int(each)) for name in names)


def fitted(metrics: QFontMetrics, text: str, width: int, height: int) -> str:
    """Break a text into no more lines than fit, and shorten each. Its own breaks are kept."""
    most = max(1, height // metrics.lineSpacing())
    lines = text.split("\n") if "\n" in text or most == 1 else _wrapped(metrics, text, width)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] if lines[most - 1 :] else []
    return "\n".join(elided(metrics, line, width) for line in lines)


def _wrapped(metrics: QFontMetrics, text: str, width: int) -> list[str]:
    lines = [""]
    for word in filter(None, _WORD.findall(text)):
        if lines[-1] and metrics.horizontalAdvance((lines[-1] + word).rstrip()) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
