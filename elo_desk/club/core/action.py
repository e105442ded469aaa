"""The steps of one action, written to the file as they are made."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import groupby, repeat
from operator import attrgetter
from typing import Any

from elo_desk.base.columns import ByColumn, Computed, by_field
from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_GAMES, MAX_PLAYERS
from elo_desk.base.records import Game, Option, Player, R, Record, Step
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.invariants import merges_end
from elo_desk.club.core.ratings import Ratings
from elo_desk.store.club_file import ClubFile

Columns = Mapping[str, Sequence[Any]]  # by field

_POSITION = attrgetter("ladder", "day", "place")
_MANY = 1000  # below this, making the records at once is quicker than making them when read


def _uuids(stem: str, own: Sequence[str] | None, rows: range) -> list[str]:
    """Make uuids for rows that lack their own, from one stem and a count, which index fast."""
    stem = stem[:-7]
    made = [f"{stem}{10**6 + row}" for row in rows]
    return [own[row] or new for row, new in zip(rows, made, strict=True)] if own else made


class Action:
    def __init__(
        self, file: ClubFile, contents: Contents, before: Mapping[int, Ratings], title: str = ""
    ) -> None:
        self.file = file
        self.title = title  # the work may change it, once it knows what it is doing
        self.contents: Contents = contents  # follows each step
        self.steps: list[Step] = []
        self.remarks: list[str] = []  # what the user should know of its consequences
        self.is_carried = False  # it only carries out what other log entries say
        self.has_erased = False  # it wrote more than its steps tell, and earlier steps are void
        self._before, self._ratings = before, dict(before)  # by ladder

    def ratings(self, ladder: int) -> Ratings:
        """Return a ladder's ratings after the steps so far."""
        if ladder not in self._ratings or self._ratings[ladder].contents is not self.contents:
            self._ratings[ladder] = Ratings(self.contents, ladder, self._before.get(ladder))
        return self._ratings[ladder]

    def add(self, record: R) -> R:
        return self.add_all([record])[0]

    def add_all(self, records: Sequence[R]) -> list[R]:
        """Add records of one type. Return them with their ids, uuids and places in the day."""
        if not records:
            return []
        return list(self.add_columns(type(records[0]), len(records), by_field(records)))

    def add_columns(self, kind: type[R], count: int, given: Columns) -> Sequence[R]:
        """Add records that are given by column. Fields that are left out have their defaults."""
        if not count:
            return []
        self.check_room(kind, count)
        first = self.file.writer.next_id(kind)
        columns = {**given, "id": range(first, first + count)}
        if kind in (Game, Player):
            columns["uuid"] = Computed(count, partial(_uuids, str(uuid.uuid4()), given.get("uuid")))
        if kind is Game:
            asked = given.get("place") or repeat(0, count)
            columns["place"] = self._places(zip(given["ladder"], given["day"], asked, strict=True))
        added: Sequence[R] = ByColumn(kind, columns)
        added = list(added) if count < _MANY else added
        self.apply(Step([], added))
        return added

    def update(self, before: R, after: R) -> R:
        """Replace a record, refusing if the file no longer holds `before`."""
        return self.update_all([before], [after])[0]

    def update_all(self, before: Sequence[R], after: Sequence[R]) -> list[R]:
        stored: list[Any] = list(after)
        if stored and isinstance(stored[0], Game):
            places = zip(stored, self._places(map(_POSITION, stored)), strict=True)
            stored = [game if game.place else game._replace(place=place) for game, place in places]
        changed = [pair for pair in zip(before, stored, strict=True) if pair[0] != pair[1]]
        if changed:
            self.apply(Step(*zip(*changed, strict=True)))
        return stored

    def delete(self, *records: Record) -> None:
        """Delete records of one type."""
        if records:
            self.apply(Step(records, []))

    def set_option(self, key: str, value: object) -> None:
        """Store a club-wide value, which is anything that JSON holds."""
        old = next((option for option in self.contents.options.values() if option.key == key), None)
        if old:
            self.update(old, old._replace(value=value))
        else:
            self.add(Option(0, key, value))

    def apply(self, step: Step) -> None:
        self.file.writer.apply(step)
        self.contents = self.contents.after(step)
        merging = step.table is Player and any(player.merged_into for player in step.after)
        if merging and not merges_end(self.contents):
            raise Outdated
        self.steps.append(step)

    def _places(self, asked: Iterable[tuple[int, date, int]]) -> list[int]:
        """Return a place for each (ladder, day, place), where 0 asks for the day's next."""
        last: dict[tuple[int, date], int] = {}
        places: list[int] = []
        for (ladder, day, place), alike in groupby(asked):
            count = len(list(alike))
            if place:
                places += [place] * count
            else:
                first = (last.get((ladder, day)) or self._last_place(ladder, day)) + 1
                places += range(first, first + count)
                last[ladder, day] = places[-1]
        return places

    def _last_place(self, ladder: int, day: date) -> int:
        return int(self.contents.games_on(ladder, day)["place"].max(initial=0))

    def check_room(self, kind: type, count: int) -> None:
        if kind is Game and self.contents.game_count() + count > MAX_GAMES:
            raise Refusal(tr("A club can hold at most {limit:,} games.", limit=MAX_GAMES))
        if kind is Player and len(self.contents.players) + count > MAX_PLAYERS:
            raise Refusal(tr("A club can hold at most {limit:,} players.", limit=MAX_PLAYERS))
