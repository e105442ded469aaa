"""A competition's table: its figures, and the columns that show them."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from elo_desk.base.language import number_text
from elo_desk.base.numbers import points_text
from elo_desk.competition.tiebreaks import Placing


def figure_text(value: float) -> str:
    return number_text(round(float(value), 2), ".12g")


class Cells(Enum):
    """How a table shows each competitor's results."""

    NONE = auto()
    ROUNDS = auto()  # a column a round, as in a Swiss
    GRID = auto()  # a column an opponent, as in a round robin
    GAMES = auto()  # each competitor's games in the order played


class Figure(NamedTuple):
    """A number that every placing may have beside its points."""

    key: str  # in `Placing.figures`, and in an export
    short: str  # `short` and `full` are marked with `tr_later`
    full: str = ""
    text: Callable[[float], str] = figure_text


class Column(NamedTuple):
    heading: str
    texts: Callable[[Sequence[Placing]], list[str]]  # for the rows of one group
    align: str = "r"
    legend: str = ""  # explains the heading, below the table
    is_key: bool = False  # bold, and kept in view on a phone


class Ranking(NamedTuple):
    groups: Mapping[str, Sequence[Placing]]  # by name, each with the best first
    figures: Sequence[Figure]  # as they are exported
    cells: Cells
    before_results: Sequence[Column]  # after the place and the name
    after_results: Sequence[Column]
    remarks: Mapping[str, Sequence[str]] = {}  # by group: how ties were parted, beyond the figures
    points_text: Callable[[float], str] = points_text  # beside a pairing
