"""The base of every page and tab."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from elo_desk.ui.kit.tasks import without_events
from elo_desk.ui.parts.desk import Desk


class Panel(QWidget):
    """A widget that calls `refresh` when the club changes, but only while it can be seen."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._stale = True
        desk.changed.connect(self._changed)

    def refresh(self) -> None:
        """Show `desk.ratings`."""

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._stale = False
            with without_events():
                self.refresh()

    def _changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()
