"""The players to be paired, and which side each should take."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from elo_desk.base.records import Game, Kind

SIDE_A, SIDE_B = 1, -1
PLAYED = (Kind.RATED, Kind.UNRATED)

Couple = tuple[int, int]  # two players, the lower id first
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
        """Positive when side a is due, negative for side b; the larger, the more pressing."""
        return -2 * sum(self.sides) - (self.sides[-1] if self.sides else 0)


class Round(NamedTuple):
    pairs: list[Pair]
    unpaired: list[int]


def by_rating(players: Iterable[Contender]) -> list[Contender]:
    return sorted(players, key=lambda player: (-player.rating, player.id))


def side_clash(due: int, other_due: int) -> int:
    """How badly one of two opponents must be let down, as both are due the same side."""
    return min(abs(due), abs(other_due)) if due * other_due > 0 else 0


def seat(higher: Contender, lower: Contender, board: int) -> Pair:
    """Side a goes to whoever is more due for it. With no history, it alternates by board."""
    lead = higher.due - lower.due or higher.due or (SIDE_B if board % 2 else SIDE_A)
    return (higher.id, lower.id) if lead > 0 else (lower.id, higher.id)


def sides_taken(games: Iterable[Game]) -> dict[int, list[int]]:
    """By player, in the games that were really played."""
    taken = defaultdict(list)
    for game in games:
        if game.b and game.kind in PLAYED and game.sides_known:
            for side, team in zip((SIDE_A, SIDE_B), game.teams, strict=False):
                for player in team:
                    taken[player].append(side)
    return taken
