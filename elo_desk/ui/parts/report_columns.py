"""A report's columns in a table of the window."""

from collections.abc import Callable
from typing import Any, TypeVar

from elo_desk.club.core.roster import Roster
from elo_desk.club.reports.columns import ReportColumn
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import preference
from elo_desk.ui.kit.table import Column, muted

T = TypeVar("T")

BY_FAMILY_NAME = "by_family_name"  # a preference


def window_column(column: ReportColumn[T]) -> Column[T]:
    colours: dict[str, Callable[[T], Any]] = {
        "muted": muted,
        "signed": lambda row: theme.change_colour(column.value(row)),
    }
    return Column(
        column.title if column.brief is None else column.brief,
        lambda row: str(column.text(row)),
        column.width,
        column.align,
        column.order or column.value,
        colours.get(column.tone),
        (lambda _: True) if column.tone == "strong" else None,
        gives_way=column.gives_way,
    )


def name_order(roster: Roster) -> dict[int, int]:
    """Return each player's place in the list by given or by family name, as the user prefers."""
    return roster.family_order if preference(BY_FAMILY_NAME) else roster.order
