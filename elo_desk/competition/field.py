"""The competitors to be paired, and which side each should take."""

from collections.abc import Iterable
from typing import NamedTuple

SIDE_A, SIDE_B = 1, -1

Couple = tuple[int, int]  # two competitors, the lower id first
Pair = tuple[int, int]  # side a, side b


def couple(one: int, other: int) -> Couple:
    return (one, other) if one < other else (other, one)


class Contender(NamedTuple):
    id: int
    rating: float
    sides: tuple[int, ...] = ()  # taken so far, oldest first
    claim: int = 0  # whoever has the lowest claim to a game sits out

    @property
    def due(self) -> int:
        """The side that is due: positive for a, negative for b; the larger, the more pressing."""
        return -2 * sum(self.sides) - (self.sides[-1] if self.sides else 0)


class Round(NamedTuple):
    pairs: list[Pair]
    unpaired: list[int]


def by_rating(players: Iterable[Contender]) -> list[Contender]:
    return sorted(players, key=lambda player: (-player.rating, player.id))


def side_clash(due: int, other_due: int) -> int:
    """Return how badly one of two opponents is let down where both are due the same side."""
    return min(abs(due), abs(other_due)) if due * other_due > 0 else 0


def seat(higher: Contender, lower: Contender, board: int) -> Pair:
    """Give side a to whoever is more due for it. With no history, it alternates by board."""
    lead = higher.due - lower.due or higher.due or (SIDE_B if board % 2 else SIDE_A)
    return (higher.id, lower.id) if lead > 0 else (lower.id, higher.id)
