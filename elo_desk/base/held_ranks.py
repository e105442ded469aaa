"""Who holds which dan or kyu rank, and since when."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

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

    def starting_ratings(self, values: Mapping[str, Any]) -> dict[int, float]:
        """By player, for those who came with a rank. `values` are the rules'."""
        first_dan = values.get("first_dan", self._sport.first_dan)
        step = values.get("stone", _RATING_A_RANK)
        return {
            player: max(first_dan + step * (first.level - 1), step)
            for player, (first, *_) in self.histories.items()
            if first.since is None
        }
