"""The Lab page, and the views that it shares with the members' screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, tr_later
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.guide import how_ratings_work
from elo_desk.ui.kit.document_view import DocumentView
from elo_desk.ui.kit.widgets import column, letter_width
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.panel import LazyTabs, Panel

_SIMULATOR, _COMPARE = tr_later("Simulator"), tr_later("Compare rules")
_GUIDE = tr_later("How our ratings work")
_CHARACTERS_A_LINE = 110


class Guide(DocumentView):
    def __init__(self) -> None:
        super().__init__(tr(_GUIDE))

    def show_ratings(self, ratings: Ratings) -> None:
        self.show_document(how_ratings_work(ratings))

    def resizeEvent(self, event: Any) -> None:
        spare = self.width() - _CHARACTERS_A_LINE * letter_width(self)
        self.setViewportMargins(max(spare, 0) // 2, 0, max(spare, 0) // 2, 0)
        super().resizeEvent(event)


def _simulator() -> QWidget:
    from elo_desk.ui.pages.lab.duel import DuelView

    return DuelView()


def _what_if() -> QWidget:
    from elo_desk.ui.pages.lab.what_if import WhatIfView

    return WhatIfView()


def _compare(desk: Desk) -> Panel:
    from elo_desk.ui.pages.lab.compare import ComparePanel

    return ComparePanel(desk)


# Each builds a widget with `show_ratings`, which is all that it ever sees of the club.
VIEWS: dict[str, Callable[[], Any]] = {
    _SIMULATOR: _simulator,
    tr_later("What if"): _what_if,
    _GUIDE: Guide,
}


def is_offered(view: str, ratings: Ratings) -> bool:
    """A sport's own system, such as go's points, is on no scale that Elo's sums would fit."""
    return view not in (_SIMULATOR, _COMPARE) or not ratings.rules.system.sports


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
            (tr(_COMPARE), partial(_compare, desk)),
        )
        self.setLayout(column(self.tabs))

    def refresh(self) -> None:
        for number, view in enumerate((*VIEWS, _COMPARE)):
            self.tabs.setTabVisible(number, is_offered(view, self.desk.ratings))
