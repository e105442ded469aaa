"""Who holds which dan or kyu rank, and since when."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import groupby

from elo_desk.base.records import Ladder, Rank
from elo_desk.base.sports import sport_of

_RATING_A_RANK = 100


class Ranks:
    """Those of one ladder's sport. False where nobody holds any."""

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
        """At the end of the day, by default the newest. The first stands for all earlier days."""
        history = self.histories.get(player)
        if not history:
            return None
        held = (r for r in reversed(history) if not day or (r.since or date.min) <= day)
        return next(held, history[0]).level

    def has_held(self, player: int, level: int) -> bool:
        """A roster that gives such a rank brings no news, and may be out of date."""
        return any(rank.level == level for rank in self.histories.get(player, ()))

    def changes(self, player: int) -> list[Rank]:
        """Their history, less the entries that only started the count afresh."""
        runs = groupby(self.histories.get(player, ()), key=lambda rank: rank.level)
        return [next(alike) for _, alike in runs]

    def on_joining(self, or_later: bool = False) -> dict[int, int]:
        """By player, the level of those who came with a rank, or else perhaps their first."""
        firsts = (history[0] for history in self.histories.values())
        return {rank.player: rank.level for rank in firsts if or_later or rank.since is None}

    def rating_of(self, level: int) -> float:
        """What someone who comes with this rank starts at."""
        first_dan = self._sport.first_dan or 0
        return max(first_dan + _RATING_A_RANK * (level - 1), _RATING_A_RANK)
