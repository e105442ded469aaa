"""Win, draw or loss: a key or a click, with the points at stake on each button."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import result_of_key
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.fitted_text import elided
from elo_desk.ui.kit.layouts import flexible, row
from elo_desk.ui.kit.widgets import button, literal, with_role

_KEY_HINTS = {1.0: "1", 0.5: "=", 0.0: "2"}


class ResultPicker(QWidget):
    picked = Signal()
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Result"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.result: float | None = None
        self.are_plural: list[bool] = []  # by side, for "Ann & Bob win"
        self._sides, self._draw = ("", ""), ""
        self._stakes: dict[float, str] = {}
        self.buttons = {r: flexible(button("", partial(self._pick, r))) for r in _KEY_HINTS}
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            each.setFixedHeight(self.fontMetrics().lineSpacing() * 2 + 16)
        self.setLayout(
            row(*((each, 3 if r == 0.5 else 4) for r, each in self.buttons.items()), spacing=6)
        )

    def set_result(self, result: float | None) -> None:
        self.result = result
        for value, each in self.buttons.items():
            each.setChecked(value == result)

    def describe(self, sides: tuple[str, str], stakes: dict[float, str], draw: str) -> None:
        """Label the buttons. `draw` is the word for one, and empty where there are none."""
        self._sides, self._stakes, self._draw = sides, stakes, draw
        self.buttons[0.5].setVisible(bool(draw))
        self._label_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._label_buttons()

    def _label_buttons(self) -> None:
        metrics = self.fontMetrics()
        width = self.width() * 4 // (8 if self.buttons[0.5].isHidden() else 11)
        room = max(width - metrics.horizontalAdvance(tr("{name} wins", name="")) - 32, 40)

        def wins(side: int) -> str:
            name = elided(metrics, self._sides[side], room)
            is_plural = any(self.are_plural[side : side + 1])
            return tr("{name} win", name=name) if is_plural else tr("{name} wins", name=name)

        texts = (wins(0), self._draw, wins(1))
        for (result, each), text in zip(self.buttons.items(), texts, strict=True):
            key = tr("key {key}", key=_KEY_HINTS[result])
            each.setText(literal(f"{text}\n{self._stakes.get(result) or key}"))
            each.setAccessibleName(text)
            each.setToolTip(key)

    def key_hint(self) -> str:
        if self.buttons[0.5].isHidden():
            return tr("Press 1 or 2 for the winner.")
        return tr("Press 1 or 2 for the winner, or = for a draw.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        result = result_of_key(event.text())
        if result is not None and not event.isAutoRepeat():
            self._pick(result)
        elif event.key() in ENTER_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._look("armed")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._look("")

    def _look(self, role: str) -> None:
        for each in self.buttons.values():
            with_role(each, role)

    def _pick(self, result: float) -> None:
        self.set_result(result)
        self.picked.emit()
