"""A bracket drawn as boxes and lines, alike in the window and on paper."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen

from elo_desk.base.document import Bracket, Contestant, Tie
from elo_desk.ui.kit.discs import draw_text
from elo_desk.ui.kit.fitted_text import elided
from elo_desk.ui.kit.theme import Colours

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MOST_ROUNDS = 6
_SMALL = 0.78  # of the font, for where a side will come from
_WIDEST = 20  # lines


class Drawing:
    """A bracket laid out in a font. Lengths are in lines of it, so it grows with the text."""

    def __init__(self, bracket: Bracket, font: QFont, spread: float = 1, widen: float = 1) -> None:
        """Place the boxes. `spread` moves the rows further apart, and `widen` stretches them."""
        self._bracket, self._font, self._bold = bracket, font, QFont(font)
        self._keys = {tie.key for tie in bracket.ties}
        self._bold.setWeight(QFont.Weight.DemiBold)
        self._small = QFont(font)
        self._small.setPixelSize(max(1, round(QFontInfo(font).pixelSize() * _SMALL)))
        self._metrics = QFontMetricsF(self._bold)
        line = self._line = self._metrics.height()
        sides = [side for tie in bracket.ties for side in tie.sides]
        self._score_width = self._widest(["0", *(side.score for side in sides)]) + line / 2
        names = self._widest(side.name for side in sides if side.known)
        awaited = self._widest(s.name for tie in bracket.ties for s in self._awaited(tie)) * _SMALL
        above = self._widest([*bracket.rounds, *(tie.note for tie in bracket.ties)])
        inside = max(max(names, 6 * line) + self._score_width, awaited) + line
        width = min(max(inside, above), _WIDEST * line) * widen
        self._gap, self._step = line * 1.4, width + line * 1.4
        has_notes = any(tie.note for tie in bracket.ties)
        height = line * 1.3 * max((len(tie.sides) for tie in bracket.ties), default=0)
        pitch = (height + line * (1.1 if has_notes else 0.5)) * spread
        top = line * (2.2 if has_notes else 1.2)  # below the names of the rounds
        self._placed = placed = bracket.placed()
        if placed and placed[-1].rows == 1 and placed[-1].top >= 4:
            # The match for third place fits below the final, without a row of its own.
            placed[-1] = placed[-1]._replace(top=placed[-1].top - 1)
        self.boxes = {
            each.tie.key: QRectF(
                each.tie.round * self._step + 1,
                top + (each.top + (each.rows - 1) / 2) * pitch,
                width,
                height,
            )
            for each in self._placed
        }
        self.size = QSizeF(
            max((box.right() for box in self.boxes.values()), default=0) + 2,
            max((box.bottom() for box in self.boxes.values()), default=0) + 2,
        )

    def paint(self, painter: QPainter, colours: Colours) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        painter.setPen(QColor(colours.muted))
        for number, name in enumerate(self._bracket.rounds):
            area = QRectF(number * self._step + 1, 0, self._step - self._gap, self._line)
            self._write(painter, area, name)
        pen = QPen(QColor(colours.muted), self._line / 18)
        for tie, _, _, leads_to in self._placed:
            box = self.boxes[tie.key]
            painter.setPen(pen)
            if leads_to:
                self._join(painter, box, self.boxes[leads_to.key])
            painter.setBrush(QColor(colours.surface))
            painter.drawRoundedRect(box, self._line / 5, self._line / 5)
            row = QRectF(box.topLeft(), QSizeF(box.width(), box.height() / len(tie.sides)))
            painter.setFont(self._font)
            painter.setPen(QColor(colours.accent))
            self._write(painter, QRectF(box.x(), box.y(), box.width(), -self._line), tie.note)
            for number, side in enumerate(tie.sides):
                if number:
                    painter.setPen(QPen(QColor(colours.border), pen.widthF()))
                    painter.drawLine(row.topLeft(), row.topRight())
                if side.known or self._awaited(tie):
                    self._paint_side(painter, row, side, colours)
                row.translate(0, row.height())

    def _awaited(self, tie: Tie) -> list[Contestant]:
        """Return the unknown sides to name. Where two lines lead to a box, they say who comes."""
        is_led_to = len(self._keys.intersection(tie.after)) >= 2
        return [] if is_led_to else [side for side in tie.sides if not side.known]

    def _join(self, painter: QPainter, box: QRectF, onward: QRectF) -> None:
        start, end, turn = box.center().y(), onward.center().y(), onward.left() - self._gap / 2
        corners = ((box.right(), start), (turn, start), (turn, end), (onward.left(), end))
        painter.drawPolyline([QPointF(*corner) for corner in corners])

    def _paint_side(self, painter: QPainter, row: QRectF, side: Contestant, look: Colours) -> None:
        area = row.adjusted(self._line / 3, 0, -self._line / 3, 0)
        painter.setFont(self._bold if side.won else self._font if side.known else self._small)
        painter.setPen(QColor(look.text if side.known else look.muted))
        draw_text(painter, area, _RIGHT, side.score)
        if side.score:
            area.adjust(0, 0, -self._score_width, 0)
        self._write(painter, area, side.name)

    def _write(self, painter: QPainter, area: QRectF, text: str) -> None:
        fitted = elided(QFontMetricsF(painter.font()), text, ceil(area.width() + 1))
        painter.drawText(area.normalized(), _LEFT, fitted)

    def _widest(self, texts: Iterable[str]) -> float:
        return max(map(self._metrics.horizontalAdvance, texts), default=0)


def in_parts(bracket: Bracket, most_rows: int) -> Iterator[Bracket]:
    """Cut a bracket to fit pages. Each part's last round is shown again as the next one's first."""
    for branch in _branches(bracket, most_rows):
        last = max((tie.round for tie in branch.ties), default=0)
        first = min((tie.round for tie in branch.ties), default=0)
        count = max(1, ceil((last - first) / (_MOST_ROUNDS - 1)))
        cuts = [first + (last - first) * number // count for number in range(count + 1)]
        for start, end in pairwise(cuts):
            ties = (tie for tie in branch.ties if start <= tie.round <= end)
            moved = [tie._replace(round=tie.round - start) for tie in ties]
            yield Bracket(bracket.rounds[start : end + 1], moved)


def _branches(bracket: Bracket, most_rows: int) -> Iterator[Bracket]:
    """Yield the bracket whole or, if it is too high, its largest branches and then the rest."""
    placed = bracket.placed()
    if max((each.top + each.rows for each in placed), default=0) <= most_rows + 2:
        yield bracket
        return
    rows = {each.tie.key: each.rows for each in placed}
    left = list(bracket.ties)
    for root in placed:
        if root.leads_to and rows[root.leads_to.key] > most_rows >= root.rows > 1:
            within = range(root.top, root.top + root.rows)
            ties = [p.tie for p in placed if p.top in within and p.rows <= root.rows]
            left = [tie for tie in left if tie is root.tie or tie not in ties]
            yield Bracket(bracket.rounds, ties)
    yield Bracket(bracket.rounds, left)
