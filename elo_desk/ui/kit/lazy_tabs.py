from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from elo_desk.ui.kit.layouts import column
from elo_desk.ui.kit.widgets import literal


class LazyTabs(QTabWidget):
    """Tabs that are each built when first shown."""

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
