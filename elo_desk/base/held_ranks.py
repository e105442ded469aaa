"""Who holds which dan or kyu rank, and since when."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import groupby

from elo_desk.base.records import Ladder, Rank
from elo_desk.base.sports import sport_of

_RATING_A_RANK = 100


class Ranks:
    """The ranks held in one ladder's sport. It is false where nobody holds any."""

    def __init__(self, ranks: Iterable[Rank], ladder: Ladder) -> None:
        self._sport = sport_of(ladder)
        histories: dict[int, list[Rank]] = defaultdict(list)
        for rank in sorted(ranks, key=lambda r: (r.since or date.min, r.level)):
            if rank.sport == ladder.sport:
                histories[rank.player].append(rank)
        self.histories = dict(histories)  # by player, oldest first

    def __bool__(self) -> bool:
        return bool(self.histories)

    def level(self, player: int, day: date | None = None) -> int | None:
        """Return the level held on `day`, or now. The first rank covers all earlier days."""
        history = self.histories.get(player)
        if not history:
            return None
        held = (r for r in reversed(history) if not day or (r.since or date.min) <= day)
        return next(held, history[0]).level

    def has_held(self, player: int, level: int) -> bool:
        return any(rank.level == level for rank in self.histories.get(player, ()))

    def changes(self, player: int) -> list[Rank]:
        """Return the player's ranks, without those that only repeat the one before."""
        runs = groupby(self.histories.get(player, ()), key=lambda rank: rank.level)
        return [next(alike) for _, alike in runs]

    def on_joining(self, or_later: bool = False) -> dict[int, int]:
        """Return the level that each player came with; with `or_later`, their first ever."""
        firsts = (history[0] for history in self.histories.values())
        return {rank.player: rank.level for rank in firsts if or_later or rank.since is None}

    def rating_of(self, level: int) -> float:
        """Return the starting rating of someone who comes with this rank."""
        first_dan = self._sport.first_dan or 0
        return max(first_dan + _RATING_A_RANK * (level - 1), _RATING_A_RANK)
