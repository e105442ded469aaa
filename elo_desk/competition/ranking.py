"""A competition's table, as figures."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from elo_desk.competition.tiebreaks import Placing


class Cells(Enum):
    """How a table shows each player's results."""

    NONE = auto()
    ROUNDS = auto()  # a column a round, as in a Swiss
    GRID = auto()  # a column an opponent, as in a round robin
    GAMES = auto()  # each player's games in the order played


class Figure(NamedTuple):
    """A column after the points."""

    key: str  # in `Placing.figures`, and in an export
    short: str  # `short` and `full` are marked with `tr_later`
    full: str = ""
    in_halves: bool = False  # written as 2½


class Ranking(NamedTuple):
    groups: Mapping[str, Sequence[Placing]]  # by name, each with the best first
    figures: Sequence[Figure] = ()
    cells: Cells = Cells.NONE
    remarks: Mapping[str, Sequence[str]] = {}  # by group: how ties were parted, beyond the figures
