"""The list of suggestions that opens under a text field."""

from typing import Any

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from elo_desk.ui.kit.widgets import with_role


class CandidateList(QListWidget):
    """Suggestions, drawn as a child of the window: a pop-up would take an input method's keys."""

    picked = Signal(int)  # by the mouse

    def __init__(self, field: QWidget) -> None:
        super().__init__(field)
        with_role(self, "candidates")
        self.candidates: list[int] = []  # none while it is closed
        self._field = field
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        self.pressed.connect(self._pressed)

    @property
    def highlighted(self) -> int | None:
        return self._at(self.currentRow())

    def offer(self, texts: dict[int, str], question: str) -> None:
        """Open the list with a text for each candidate. With a question, highlight none."""
        self.candidates = list(texts)
        self.clear()
        self.addItems(list(texts.values()))
        if question:
            self.addItem(note := QListWidgetItem(question))
            note.setFlags(Qt.ItemFlag.NoItemFlags)
        self.setCurrentRow(-1 if question else 0)
        self._place()
        self.setVisible(bool(texts))

    def step(self, down: int) -> None:
        """Move the highlight by a row. From none, down leads to the first and up to the last."""
        if self.highlighted is None:
            self.setCurrentRow(0 if down > 0 else len(self.candidates) - 1)
        else:
            self.setCurrentRow((self.currentRow() + down) % len(self.candidates))

    def dismiss(self) -> None:
        self.candidates = []
        self.hide()

    def _at(self, row: int) -> int | None:
        return self.candidates[row] if 0 <= row < len(self.candidates) else None

    def _pressed(self, index: QModelIndex) -> None:
        # A press can still arrive after the list has closed, while a button is held down.
        if (candidate := self._at(index.row())) is not None:
            self.picked.emit(candidate)

    def _place(self) -> None:
        field, window = self._field, self._field.window()
        if self.parent() is not window:
            self.setParent(window)
        corner: Any = field.mapTo(window, QPoint(0, field.height() + 2))
        self.ensurePolished()
        width = min(max(field.width(), self.sizeHintForColumn(0) + 16), window.width())
        height = min(self.sizeHintForRow(0) * self.count() + 10, window.height() - corner.y())
        self.setGeometry(min(corner.x(), window.width() - width), corner.y(), width, height)
        self.raise_()
