"""The joined club while it is being worked out, in this copy's ids.

It holds all of the small tables, and those games and fingerprints that either copy has touched.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from elo_desk.base.records import TABLES, Fingerprint, Game, Player, Step
from elo_desk.club.edits.twins import twin_step
from elo_desk.club.joining.news import News
from elo_desk.club.joining.questions import Asking, Question, Topic, Version

Tables = dict[Any, dict[int, Any]]


class Draft:
    def __init__(
        self,
        mine: Tables,
        theirs: Tables,
        news: tuple[News, News],
        uuid: Callable[[Any], str],
        asking: Asking,
    ) -> None:
        self.mine, self.theirs, self.news = mine, theirs, news
        self.rows: Tables = {kind: dict(rows) for kind, rows in mine.items()}
        self.uuid = uuid  # orders two records the same way in every copy
        self._asking = asking
        # Both are logged like anybody's changes, so that every other copy comes to the same.
        self.chosen: list[list[Step]] = []  # by conflict
        self.fitted: list[Step] = []
        self.counted_once: list[Any] = []
        self.stand_ins: dict[int, int] = {}  # by game, the one that an earlier join kept for it
        self.revived: list[Any] = []

    def ask(
        self, key: Hashable, mine: Sequence[Any], theirs: Sequence[Any], fields: Sequence[str] = ()
    ) -> bool:
        """Whether the other copy's version is to stand."""
        own = Version(mine, _last_touched(self.news[0], mine or theirs))
        other = Version(theirs, _last_touched(self.news[1], theirs or mine))
        self.chosen.append([])
        return bool(self._asking.ask(Question(Topic.CONFLICT, key, own, other, fields)))

    def ask_if_one(self, own: Game, other: Game) -> bool:
        """Whether two games that look alike, one in each copy, are the same game."""
        mine = Version([own], _last_touched(self.news[0], [own]))
        theirs = Version([other], _last_touched(self.news[1], [other]))
        key = (Topic.ALIKE, own.uuid, other.uuid)
        return bool(self._asking.ask(Question(Topic.ALIKE, key, mine, theirs)))

    def put(self, old: Any, new: Any, chosen: bool = False) -> None:
        """Decide on `new` rather than `old`. Either may be None."""
        row = new or old
        if new:
            self.rows[type(row)][row.id] = new
        else:
            self.rows[type(row)].pop(row.id, None)
        if old != new:
            step = Step([old] if old else [], [new] if new else [])
            (self.chosen[-1] if chosen else self.fitted).append(step)

    def count_once(self, kept: Any, dropped: Any) -> None:
        """Make two rows one. A player's other row stays, as a merged spelling."""
        is_older = self.is_common(kept) or self.is_common(dropped)
        imported = {any(row.id in own for own in self.labels) for row in (kept, dropped)}
        came_alike = not isinstance(kept, Game) or len(imported) == 1
        self.fitted.append(twin_step(kept, dropped if came_alike and not is_older else kept))
        self.put(dropped, dropped._replace(merged_into=kept.id) if type(kept) is Player else None)
        self.counted_once.append(kept)

    def is_common(self, row: Any) -> bool:
        return row.id in self.mine[type(row)] and row.id in self.theirs[type(row)]

    def one_sided(self, kind: Any) -> tuple[list[Any], list[Any]]:
        """The rows that only this copy had, and those that only the other had."""
        mine, theirs = self.mine[kind], self.theirs[kind]
        in_both = {row.id for row in self.counted_once if isinstance(row, kind)}
        rows = [row for row in self.rows[kind].values() if row.id not in in_both]
        return (
            [row for row in rows if row.id not in theirs],
            [row for row in rows if row.id not in mine],
        )

    def changes(self, row: Any) -> dict[str, Any]:
        """Of a row that only one copy has: its changed fields, as they were when it was added."""
        touch = self.news[row.id not in self.mine[type(row)]].touches[type(row)].get(row.id)
        return touch.was if touch else {}

    @cached_property
    def labels(self) -> list[dict[int, set[str]]]:
        """Each imported game's ids in its sheets, if any, in this copy and in the other."""
        found: list[dict[int, set[str]]] = [{}, {}]
        for labels, own in zip(found, (self.mine, self.theirs), strict=True):
            for mark in own[Fingerprint].values():
                labels.setdefault(mark.game, set()).update({mark.label} - {""})
        return found

    def survivor(self, player: int) -> int:
        players = self.rows[Player]
        while player in players and (merged_into := players[player].merged_into):
            player = merged_into
        return player

    def steps(self, held: Tables) -> Iterator[Step]:
        """From what the file holds, in an order that keeps unique columns unique throughout."""
        for kind in TABLES.values():
            old, new = held[kind], self.rows[kind]
            changed = [n for n in old if n in new and old[n] != new[n]]
            changed.sort(key=lambda n: bool(getattr(new[n], "fixture", None)))
            steps = [
                Step([row for n, row in old.items() if n not in new], []),
                Step([old[n] for n in changed], [new[n] for n in changed]),
                Step([], [new[n] for n in sorted(new.keys() - old.keys())]),
            ]
            if kind is Player:  # a spelling needs the player that it is merged into
                steps.reverse()
            yield from (step for step in steps if step.before or step.after)


def _last_touched(news: News, records: Iterable[Any]) -> str:
    touches = (news.touches[type(record)].get(record.id) for record in records)
    return max((touch.at for touch in touches if touch), default="")
