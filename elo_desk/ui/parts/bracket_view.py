"""A bracket on the screen, in which one game may be selected."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from elo_desk.base.document import Bracket
from elo_desk.base.language import tr
from elo_desk.ui.kit import theme
from elo_desk.ui.parts.bracket_painter import Drawing

_SMALLEST_SCALE, _LARGEST_SCALE = 0.8, 1.7
_MOST_SPREAD, _MOST_WIDENING = 3, 1.6
_MARGIN = 4  # for the ring round the selected box


class BracketView(QWidget):
    clicked = Signal(int)  # by fixture
    drawing: Drawing

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Bracket"))
        self.scale = 1.0
        self.selected: int | None = None

    def show_bracket(self, bracket: Bracket, room: QSize, wholly: bool) -> None:
        """Fill the room. Unless it must fit `wholly`, it stays legible and the page scrolls."""
        size = Drawing(bracket, self.font()).size
        across = (room.width() - 2 * _MARGIN) / size.width()
        down = (room.height() - 2 * _MARGIN) / size.height()
        zoom = (theme.zoomed(100) / 100) ** 0.5  # large text needs less help, and has less room
        self.scale = max(min(across, down, _LARGEST_SCALE / zoom), 0.1)  # there may be no room yet
        if not wholly and self.scale < _SMALLEST_SCALE:
            self.scale = max(min(across, 1), _SMALLEST_SCALE / zoom)
        spread = max(min(0.95 * down / self.scale, _MOST_SPREAD), 1)
        widen = max(min(0.95 * across / self.scale, _MOST_WIDENING), 1)
        self._bracket, self.drawing = bracket, Drawing(bracket, self.font(), spread, widen)
        if self.drawing.size.height() > size.height() * max(down / self.scale, 1):
            self.drawing = Drawing(bracket, self.font(), 1, widen)
        self.setFixedSize((self.drawing.size * self.scale).toSize() + QSize(2, 2) * _MARGIN)
        self.update()

    def boxes(self) -> dict[int, QRectF]:
        """Return each game's box by fixture, round by round and from the top."""
        ties = (tie for tie in self._bracket.ties if tie.fixture)
        found = {tie.fixture or 0: self._on_screen(self.drawing.boxes[tie.key]) for tie in ties}
        return dict(sorted(found.items(), key=lambda item: (item[1].x(), item[1].y())))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.translate(_MARGIN, _MARGIN)
            painter.scale(self.scale, self.scale)
            self.drawing.paint(painter, theme.colours())
            painter.resetTransform()
            if box := self.boxes().get(self.selected or 0):
                painter.setPen(QPen(QColor(theme.colours().accent), 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(box, 5, 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for fixture, box in self.boxes().items():
            if box.contains(event.position()):
                self.clicked.emit(fixture)

    def _on_screen(self, box: QRectF) -> QRectF:
        return QRectF(box.topLeft() * self.scale, box.size() * self.scale).translated(
            _MARGIN, _MARGIN
        )
