"""When two games count as the same: one day, the same sides, and the same result.

It does not matter which side was written first. Scores, events and notes are left out, because
one record of a game often has them and another has not. Callers compare those as they see fit.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from elo_desk.base.records import Game

Players = frozenset[Hashable]  # of one side: ids, or in an import also people who have none yet


class Gist(NamedTuple):
    """The part of a game that is equal in every record of it."""

    day: int  # its `date.toordinal()`
    results: frozenset[tuple[Players, float]]  # each side's points; of over two sides, its place
    amount: float | None  # of an adjustment

    @classmethod
    def of(cls, game: Game) -> "Gist":
        return cls.of_parts(game.day.toordinal(), game.teams, game.result, game.finish, game.amount)

    @classmethod
    def of_parts(
        cls,
        day: int,
        teams: Iterable[Iterable[Hashable]],
        result: float,
        finish: Sequence[tuple[int, float | None]],
        amount: float | None,
    ) -> "Gist":
        results = [place for place, _ in finish] or (result, 1 - result)
        return cls(day, frozenset(zip(map(frozenset, teams), results, strict=False)), amount)

    @property
    def meeting(self) -> tuple[int, frozenset[Players]]:
        """The day and the sides, whatever the result was."""
        return self.day, frozenset(team for team, _ in self.results)
