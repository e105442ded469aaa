"""The base of every page and tab."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from elo_desk.ui.kit.tasks import without_events
from elo_desk.ui.kit.widgets import column, literal
from elo_desk.ui.parts.desk import Desk


class Panel(QWidget):
    """Follows the club, but only while it can be seen."""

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


class LazyTabs(QTabWidget):
    """Builds each tab when it is first shown."""

    def __init__(self, *tabs: tuple[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self._builders = [build for _, build in tabs]
        self._built: dict[int, QWidget] = {}
        self._places = [QWidget() for _ in tabs]
        for place, (title, _) in zip(self._places, tabs, strict=True):
            self.addTab(place, literal(title))
        self.currentChanged.connect(self.show_tab)
        self.show_tab(0)

    def show_tab(self, number: int) -> QWidget:
        if number not in self._built:
            self._built[number] = self._builders[number]()
            self._places[number].setLayout(column(self._built[number]))
            self._built[number].show()
        self.setCurrentIndex(number)
        self.updateGeometry()
        return self._built[number]
