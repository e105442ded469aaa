"""A list of ticks that runs down and then across, so that a long one is seen at a glance."""

from collections.abc import Collection, Hashable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from elo_desk.ui.kit import theme
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.widgets import letter_width

K = TypeVar("K", bound=Hashable)

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked
_WIDEST = 70  # digits


class TickList(QListWidget, Generic[K]):
    toggled = Signal(list, bool)  # by the user: the keys, and whether they are now ticked

    def __init__(self, name: str, empty: str = "", across: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.keys: list[K] = []
        self._empty = empty
        self._shown: dict[K, tuple[str, bool]] = {}
        self.setWrapping(across)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.itemChanged.connect(self._box_clicked)
        self.itemDoubleClicked.connect(lambda item: self._toggle_selected())

    def show_lines(self, lines: Mapping[K, str], ticked: Collection[K]) -> None:
        """Show a line for each key. The selection and the scroll position stay."""
        with QSignalBlocker(self):
            if list(lines) != self.keys:
                self._replace_items(list(lines))
            for number, (key, text) in enumerate(lines.items()):
                if self._shown.get(key) != (text, key in ticked):
                    self._shown[key] = (text, key in ticked)
                    self.item(number).setText(text)
                    self.item(number).setCheckState(_TICKED if key in ticked else _UNTICKED)
        if self.isWrapping():
            metrics, digit = self.fontMetrics(), letter_width(self)
            longest = sorted(lines.values(), key=len)[-5:]
            width = min(max(map(metrics.horizontalAdvance, ["", *longest])), _WIDEST * digit)
            self.setGridSize(QSize(max(width + 8 * digit, 22 * digit), metrics.height() + 12))

    def ticked(self) -> list[K]:
        return [key for n, key in enumerate(self.keys) if self.item(n).checkState() is _TICKED]

    def selected(self) -> list[K]:
        return [self.keys[number] for number in sorted(map(self.row, self.selectedItems()))]

    def select(self, key: K) -> None:
        if key in self.keys:
            self.setCurrentRow(
                self.keys.index(key), self.selectionModel().SelectionFlag.ClearAndSelect
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in ENTER_KEYS and self.isWrapping()  # in a dialog, Enter saves
        if event.key() == Qt.Key.Key_Space or is_enter:
            self._toggle_selected()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.keys:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap)
                painter.drawText(self.viewport().rect(), flags, self._empty)

    def _replace_items(self, keys: list[K]) -> None:
        chosen, place = set(self.selected()), self.horizontalScrollBar().value()
        self.keys, self._shown = keys, {}
        self.clear()
        for key in keys:
            QListWidgetItem(self).setSelected(key in chosen)
        self.horizontalScrollBar().setValue(place)

    def _box_clicked(self, item: QListWidgetItem) -> None:
        key = self.keys[self.row(item)]
        self._shown.pop(key, None)
        self.toggled.emit([key], item.checkState() is _TICKED)

    def _toggle_selected(self) -> None:
        if not self.selectedItems() and self.currentItem():
            self.currentItem().setSelected(True)
        keys, ticked = self.selected(), set(self.ticked())
        is_on = not ticked.issuperset(keys)
        lines = {key: self.item(number).text() for number, key in enumerate(self.keys)}
        self.show_lines(lines, ticked.union(keys) if is_on else ticked.difference(keys))
        self.toggled.emit(keys, is_on)
