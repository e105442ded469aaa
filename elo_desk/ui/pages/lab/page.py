from collections.abc import Callable
from functools import partial
from typing import Any

from elo_desk.base.language import tr
from elo_desk.ui.kit.layouts import column
from elo_desk.ui.kit.lazy_tabs import LazyTabs
from elo_desk.ui.pages.lab.compare import ComparePanel
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.lab.views import VIEWS, has_elo_scale, is_offered
from elo_desk.ui.parts.panel import Panel


class _Tab(Panel):
    def __init__(self, desk: Desk, build: Callable[[], Any]) -> None:
        super().__init__(desk)
        self.view = build()
        self.setLayout(column(self.view))

    def refresh(self) -> None:
        self.view.show_ratings(self.desk.ratings)


class LabPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tabs = LazyTabs(
            *((tr(title), partial(_Tab, desk, build)) for title, build in VIEWS.items()),
            (tr("Compare rules"), partial(ComparePanel, desk)),
        )
        self.setLayout(column(self.tabs))

    def refresh(self) -> None:
        ratings = self.desk.ratings
        for number, view in enumerate(VIEWS):
            self.tabs.setTabVisible(number, is_offered(view, ratings))
        self.tabs.setTabVisible(len(VIEWS), has_elo_scale(ratings))
