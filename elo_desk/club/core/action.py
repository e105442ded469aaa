"""The steps of one action, written to the file as they are made."""

import uuid
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import groupby, islice, repeat
from operator import attrgetter
from typing import Any

from elo_desk.base import progress
from elo_desk.base.columns import by_field
from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_GAMES, MAX_PLAYERS
from elo_desk.base.records import Game, Option, Player, R, Record, Step
from elo_desk.club.core.checking import merges_end
from elo_desk.club.core.contents import Contents
from elo_desk.store import writing
from elo_desk.store.club_file import ClubFile

Columns = Mapping[str, Sequence[Any]]  # by field

_SLOT = attrgetter("ladder", "day", "place")


class Action:
    def __init__(self, file: ClubFile, contents: Contents, title: str = "") -> None:
        self.file = file
        self.title = title  # the work may change it, once it knows what it is doing
        self.contents: Contents = contents  # follows each step
        self.steps: list[Step] = []

    def add(self, record: R) -> R:
        return self.add_all([record])[0]

    def add_all(self, records: Sequence[R]) -> list[R]:
        """Records of one type. They come back with their ids, uuids and places in the day."""
        if not records:
            return []
        return self.add_columns(type(records[0]), len(records), by_field(records))

    def add_columns(self, kind: type[R], count: int, given: Columns) -> list[R]:
        """Like `add_all`, but each record is made only once. A field left out takes its default."""
        if not count:
            return []
        self._check_room(kind, count)
        first = writing.next_id(self.file, kind)
        columns: dict[str, Iterable[Any]] = {
            **{field: repeat(value, count) for field, value in kind._field_defaults.items()},
            **given,
            "id": range(first, first + count),
        }
        if kind in (Game, Player):
            # One random stem and a count: quick to make, and the index takes them in order.
            stem, numbered = str(uuid.uuid4())[:-7], enumerate(columns["uuid"], 10**6)
            columns["uuid"] = (own or f"{stem}{n}" for n, own in numbered)
        if kind is Game:
            slots = zip(given["ladder"], given["day"], columns["place"], strict=True)
            columns["place"] = self._places(slots)
        rows = zip(*(columns[field] for field in kind._fields), strict=True)
        added: list[R] = []
        for _ in progress.in_parts(count):
            added += map(partial(tuple.__new__, kind), islice(rows, progress.PART))
        self.apply(Step([], added))
        return added

    def update(self, before: R, after: R) -> R:
        """Refuses if the file no longer holds `before`."""
        return self.update_all([before], [after])[0]

    def update_all(self, before: Sequence[R], after: Sequence[R]) -> list[R]:
        stored: list[Any] = list(after)
        if stored and isinstance(stored[0], Game):
            places = zip(stored, self._places(map(_SLOT, stored)), strict=True)
            stored = [game if game.place else game._replace(place=place) for game, place in places]
        changed = [pair for pair in zip(before, stored, strict=True) if pair[0] != pair[1]]
        if changed:
            self.apply(Step(*zip(*changed, strict=True)))
        return stored

    def delete(self, *records: Record) -> None:
        """Records of one type."""
        if records:
            self.apply(Step(records, []))

    def set_option(self, key: str, value: object) -> None:
        """`value` is anything that JSON holds."""
        old = next((option for option in self.contents.options.values() if option.key == key), None)
        if old:
            self.update(old, old._replace(value=value))
        else:
            self.add(Option(0, key, value))

    def apply(self, step: Step) -> None:
        writing.apply(self.file, step)
        self.contents = self.contents.after(step)
        merging = step.table is Player and any(player.merged_into for player in step.after)
        if merging and not merges_end(self.contents):
            raise Outdated
        self.steps.append(step)

    def _places(self, slots: Iterable[tuple[int, date, int]]) -> list[int]:
        last: dict[tuple[int, date], int] = {}
        places: list[int] = []
        for (ladder, day, place), alike in groupby(slots):
            count = len(list(alike))
            if place:
                places += [place] * count
            else:
                first = (last.get((ladder, day)) or self._last_place(ladder, day)) + 1
                places += range(first, first + count)
                last[ladder, day] = places[-1]
        return places

    def _last_place(self, ladder: int, day: date) -> int:
        games = self.contents.games(ladder)
        end = bisect_right(games["day"], day.toordinal())
        return (
            int(games["place"][end - 1]) if end and games["day"][end - 1] == day.toordinal() else 0
        )

    def _check_room(self, kind: type, count: int) -> None:
        if kind is Game and self.contents.game_count() + count > MAX_GAMES:
            raise Refusal(tr("A club can hold at most {limit:,} games.", limit=MAX_GAMES))
        if kind is Player and len(self.contents.players) + count > MAX_PLAYERS:
            raise Refusal(tr("A club can hold at most {limit:,} players.", limit=MAX_PLAYERS))
