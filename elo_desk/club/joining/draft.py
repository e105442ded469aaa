"""The two copies, and the joined club while it is being worked out, all in this copy's ids."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from elo_desk.base.records import Fingerprint, Game, Player, R, Record, Step
from elo_desk.club.edits.twins import twin_step
from elo_desk.club.joining.news import News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.club.joining.questions import Asking, Question, Topic, Version
from elo_desk.club.joining.tables import KINDS, Fields, Tables


@dataclass(eq=False)
class Copy:
    """One of the two copies as it was before the join."""

    rows: Tables
    news: News

    @cached_property
    def labels(self) -> dict[int, set[str]]:
        """For each imported game, the ids that its sheets gave it, which may be none."""
        labels: dict[int, set[str]] = {}
        for fingerprint in self.rows[Fingerprint].values():
            labels.setdefault(fingerprint.game, set()).update({fingerprint.label} - {""})
        return labels

    def has(self, row: Record) -> bool:
        return row.id in self.rows[type(row)]

    def version(self, records: Sequence[Record], rivals: Sequence[Record] = ()) -> Version:
        """Date this copy's records for a question. With none, date its deletion of the `rivals`."""
        touches = (self.news.touches[type(row)].get(row.id) for row in records or rivals)
        return Version(records, max((touch.at for touch in touches if touch), default=""))


class Draft:
    """The joined club's `rows`, which start as this copy's, and what was decided on the way."""

    def __init__(self, mine: Copy, theirs: Copy, numbering: Numbering, asking: Asking) -> None:
        self.mine, self.theirs, self.copies = mine, theirs, (mine, theirs)
        self.rows = Tables(mine.rows.records())
        self._numbering, self._asking = numbering, asking
        # Decisions are logged like anybody's changes, so that every other copy comes to the same.
        self.chosen: list[list[Step]] = []  # by the organizer, a list for each conflict
        self.fitted: list[Step] = []  # by the join itself
        self.counted_once: list[Record] = []  # the rows that stayed, of those that both added
        self.replaced: dict[type, dict[int, int]] = defaultdict(dict)  # duplicate's id: kept id
        self.stand_ins: dict[int, int] = {}  # likewise, for games that an earlier join dropped
        self.revived: list[Record] = []

    def other(self, copy: Copy) -> Copy:
        return self.theirs if copy is self.mine else self.mine

    def prefers(
        self,
        copy: Copy,
        key: Hashable,
        version: Sequence[Record],
        rival: Sequence[Record],
        fields: Sequence[str] = (),
    ) -> bool:
        """Ask the organizer whether that copy's `version` stands against the other's `rival`."""
        mine, theirs = (version, rival) if copy is self.mine else (rival, version)
        versions = self.mine.version(mine, theirs), self.theirs.version(theirs, mine)
        self.chosen.append([])
        theirs_stands = self._asking.ask(Question(Topic.CONFLICT, key, *versions, fields))
        return copy is (self.theirs if theirs_stands else self.mine)

    def ask_if_one(self, own: Game, other: Game) -> bool:
        """Ask the organizer whether two games that look alike, one in each copy, are one."""
        versions = self.mine.version([own]), self.theirs.version([other])
        key = (Topic.ALIKE, own.uuid, other.uuid)
        return bool(self._asking.ask(Question(Topic.ALIKE, key, *versions)))

    def put(self, old: R | None, new: R | None, chosen: bool = False) -> None:
        """Replace, add or delete a row, and log it: if `chosen`, under the latest conflict."""
        if new:
            self.rows.add([new])
        elif old:
            self.rows[type(old)].pop(old.id, None)
        if old != new:
            step = Step([old] if old else [], [new] if new else [])
            (self.chosen[-1] if chosen else self.fitted).append(step)

    def count_once(self, kept: R, dropped: R) -> None:
        """Drop a duplicate in favour of the kept row. A player's stays, as a merged spelling."""
        # Reversing either addition removes the kept row, unless it is older or came another way.
        is_older = self.is_common(kept) or self.is_common(dropped)
        came_otherwise = isinstance(kept, Game) and (
            self._is_imported(kept.id) != self._is_imported(dropped.id)
        )
        self.fitted.append(twin_step(kept, kept if is_older or came_otherwise else dropped))
        if isinstance(dropped, Player):
            self.put(dropped, dropped._replace(merged_into=kept.id))
        else:
            self.put(dropped, None)
        self.counted_once.append(kept)

    def _is_imported(self, game: int) -> bool:
        return game in self.mine.labels or game in self.theirs.labels

    def is_common(self, row: Record) -> bool:
        return self.mine.has(row) and self.theirs.has(row)

    def differed(self, row: Record) -> bool:
        """Tell whether the copies had different versions of the row, or only one had it."""
        return self.mine.rows[type(row)].get(row.id) != self.theirs.rows[type(row)].get(row.id)

    def one_sided(self, kind: type[R]) -> tuple[list[R], list[R]]:
        """Return the rows that only this copy had, and those that only the other had."""
        mine, theirs = self.mine.rows[kind], self.theirs.rows[kind]
        in_both = {row.id for row in self.counted_once if isinstance(row, kind)}
        rows = [row for row in self.rows[kind].values() if row.id not in in_both]
        return (
            [row for row in rows if row.id not in theirs],
            [row for row in rows if row.id not in mine],
        )

    def before_join(self, kind: type[R], number: int) -> R | None:
        """Return a row as this copy had it, or else as the other had it."""
        return self.mine.rows[kind].get(number) or self.theirs.rows[kind].get(number)

    def first_values(self, row: Record) -> Fields:
        """Return what a row of one copy alone was added with, in the fields changed since."""
        copy = self.mine if self.mine.has(row) else self.theirs
        touch = copy.news.touches[type(row)].get(row.id)
        return touch.was if touch else {}

    def uuid(self, row: Record) -> str:
        """Return a sort key that puts rows in the same order in every copy."""
        if isinstance(row, Fingerprint):  # it goes by the game that it was made with
            game = self.before_join(Game, (self.before_join(Fingerprint, row.id) or row).game)
            return game.uuid if game else ""
        if isinstance(row, Game | Player) and row.uuid:
            return row.uuid
        return self._numbering.uuids(type(row)).get(row.id, f"/{row.id}")

    def survivor(self, player: int) -> int:
        """Return the player into whom this one has been merged so far, or else this one."""
        players = self.rows[Player]
        while player in players and (merged_into := players[player].merged_into):
            player = merged_into
        return player

    def as_merged(self, row: R) -> R:
        """Return a game with the survivors of its players, and any other row as it is."""
        return cast(R, row.with_players(self.survivor)) if isinstance(row, Game) else row

    def steps(self, stored: Tables) -> Iterator[Step]:
        """Yield the steps from the `stored` rows to the joined ones, in an order the file takes."""
        for kind in KINDS:
            old, new = stored[kind], self.rows[kind]
            changed = [new[number] for number in old if new.get(number, old[number]) != old[number]]
            # A fixture has one game at most, so games leave theirs before others take them.
            changed.sort(key=lambda row: isinstance(row, Game) and bool(row.fixture))
            steps = [
                Step([row for number, row in old.items() if number not in new], []),
                Step([old[row.id] for row in changed], changed),
                Step([], [new[number] for number in sorted(new.keys() - old.keys())]),
            ]
            if kind is Player:  # a spelling needs the player that it is merged into
                steps.reverse()
            yield from (step for step in steps if step.before or step.after)
