"""The list of the Lab's views. Each is loaded when first shown, as charts are slow to load."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, tr_later
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.guide import how_ratings_work
from elo_desk.ui.kit.widgets import letter_width
from elo_desk.ui.parts.document_view import DocumentView

_SIMULATOR, _GUIDE = tr_later("Simulator"), tr_later("How our ratings work")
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
    from elo_desk.ui.parts.lab.duel import DuelView

    return DuelView()


def _what_if() -> QWidget:
    from elo_desk.ui.parts.lab.what_if import WhatIfView

    return WhatIfView()


# Each builds a widget with `show_ratings`, which is all that it ever sees of the club.
VIEWS: dict[str, Callable[[], Any]] = {
    _SIMULATOR: _simulator,
    tr_later("What if"): _what_if,
    _GUIDE: Guide,
}


def is_offered(view: str, ratings: Ratings) -> bool:
    return view != _SIMULATOR or has_elo_scale(ratings)


def has_elo_scale(ratings: Ratings) -> bool:
    """Return whether Elo's sums fit the ladder. A sport's own system has a scale of its own."""
    return not ratings.rules.system.sports
