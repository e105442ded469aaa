from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import OneLine, button, with_role
from elo_desk.ui.parts.desk import Desk, Notice


class NoticeLine(QWidget):
    """Confirms the latest action, with Undo beside it."""

    def __init__(self, desk: Desk, hint: str = "") -> None:
        super().__init__()
        self.text, self.warning = OneLine(hint, "muted" if hint else ""), OneLine(role="warning")
        self.undo = button(tr("Undo"), desk.undo, role="link")
        self.setLayout(row(self.text, self.undo, self.warning, STRETCH))
        self.setFixedHeight(self.fontMetrics().height() + 8)
        self.undo.hide()
        desk.noticed.connect(self._show)

    def _show(self, notice: Notice) -> None:
        with_role(self.text, "").setText(notice.text)
        self.warning.setText(notice.warning)
        self.undo.setVisible(notice.undoable)
