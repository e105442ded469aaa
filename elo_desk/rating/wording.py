"""The parts of a game's explanation that several systems share."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from elo_desk.base.document import Table
from elo_desk.base.language import tr
from elo_desk.base.numbers import signed


class Seated(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def before(self) -> float: ...
    @property
    def after(self) -> float: ...


S = TypeVar("S", bound=Seated)


def by_side(seats: Sequence[S]) -> list[S]:
    """Partners next to each other."""
    return [*seats[::2], *seats[1::2]]


def side_names(seats: Sequence[Seated]) -> list[str]:
    return [" & ".join(seat.name for seat in seats[side::2]) for side in (0, 1)]


def seat_table(seats: Sequence[S], workings: Sequence[tuple[str, Callable[[S], str]]]) -> Table:
    """A column a player: the rating before, the system's own rows, the change and the result."""
    columns = by_side(seats)
    rows = [
        [tr("Before"), *(f"{seat.before:.2f}" for seat in columns)],
        *([label, *map(cell, columns)] for label, cell in workings),
        [tr("Change"), *(signed(seat.after - seat.before, 2) for seat in columns)],
        [tr("After"), *(f"{seat.after:.2f}" for seat in columns)],
    ]
    return Table(["", *(seat.name for seat in columns)], rows, "l" + "r" * len(seats), total=True)


def edge_lines(sides: Sequence[str], side_edge: float, handicap: float) -> list[str]:
    """Both are in points for side a."""
    lines = []
    if side_edge:
        edge = signed(side_edge, 0)
        lines.append(tr("The first side counts {points} points extra.", points=edge))
    if handicap:
        worth = {"points": abs(handicap), "name": sides[handicap < 0]}
        lines.append(tr("The handicap is worth {points:g} points to {name}.", **worth))
    return lines
