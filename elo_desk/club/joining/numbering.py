"""Translating the other copy's row ids into this copy's, by way of uuids."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from functools import cache, partial
from typing import Any, TypeVar

from elo_desk.base.records import TABLES, Fingerprint, Game, Player, R, Record
from elo_desk.base.records.fields import renumbering
from elo_desk.base.records.references import Refers
from elo_desk.club.joining.news import News
from elo_desk.club.joining.tables import with_fields
from elo_desk.store import queries
from elo_desk.store.club_file import ClubFile

_WithUuid = TypeVar("_WithUuid", Game, Player)


class Numbering:
    """This copy's id for each row of the other copy. A row that is new here gets a free one."""

    def __init__(self, mine: News, theirs: News) -> None:
        self._mine, self._theirs = mine, copy(theirs)  # their news, kept in their own ids
        self._ids: dict[type, dict[int, int]] = defaultdict(dict)
        self._new: dict[type, dict[Hashable, int]] = defaultdict(dict)  # by what they are called
        self._logs: dict[tuple[ClubFile, type], list[Any]] = {}
        self._first_free = cache(mine.file.writer.next_id)
        self._renumbering = cache(partial(renumbering, instead=self._referred))
        self.uuids: Callable[[type], dict[int, str]] = cache(
            lambda kind: queries.identities(mine.file, kind)
        )

    def record(self, record: R) -> R:
        """Translate a record's own id, and every id that it refers to."""
        kind: type = type(record)
        renumbered: R = self._renumbering(kind)(record)
        return with_fields(renumbered, {"id": self.number(kind, record.id)})

    def number(self, kind: type[Record], row: int) -> int:
        if row not in self._ids[kind]:
            self.learn(kind, [row])
        return self._ids[kind][row]

    def learn(self, kind: type[Record], rows: Iterable[int]) -> None:
        """Look up these rows' ids in advance, which is much quicker than one at a time."""
        if not (wanted := sorted(set(rows) - self._ids[kind].keys())):
            return
        if kind is Fingerprint:
            self._learn_fingerprints(wanted)
        elif kind is Game:
            self._learn_by_own_uuid(Game, wanted)
        elif kind is Player:
            self._learn_by_own_uuid(Player, wanted)
        else:
            self._learn_by_identity(kind, wanted)

    def keep(self) -> None:
        """Reserve the new ids in the file, also those of rows that only the log will mention."""
        for kind, new in self._new.items():
            self._mine.file.writer.reserve(kind, self._first_free(kind) + len(new))
            if kind not in (Game, Player, Fingerprint):
                names = {row: str(name) for name, row in new.items()}
                self._mine.file.writer.name_rows(kind, names)

    def _referred(self, refers: Refers, row: int) -> int:
        return self.number(TABLES[refers.table], row)

    def _new_id(self, kind: type, name: Hashable) -> int:
        new = self._new[kind]
        return new.setdefault(name, self._first_free(kind) + len(new))

    def _logged(self, file: ClubFile, kind: type[R]) -> list[R]:
        if (file, kind) not in self._logs:
            self._logs[file, kind] = list(queries.logged_records(file, kind))
        return self._logs[file, kind]

    def _their_oldest(self, kind: type[R], rows: list[int]) -> dict[int, R]:
        """Find each row as it first was in their news, or else in their file or its whole log."""
        versions = self._theirs.versions(kind)
        found = {record.id: record for record in queries.by_ids(self._theirs.file, kind, rows)}
        found |= {row: versions[row][0] for row in rows if versions.get(row)}
        if len(found) < len(rows):
            for record in self._logged(self._theirs.file, kind):
                found.setdefault(record.id, record)
        return {row: found[row] for row in rows if row in found}

    def _mine_where(self, kind: type[R], column: str, values: Iterable[object]) -> list[R]:
        """List the rows in this copy's news, deleted or not, and then its rows with such values."""
        ids = queries.ids_where(self._mine.file, kind, column, values)
        logged = (versions[0] for versions in self._mine.versions(kind).values() if versions)
        return [*logged, *queries.by_ids(self._mine.file, kind, ids)]

    def _learn_by_identity(self, kind: type[Record], rows: list[int]) -> None:
        theirs = queries.identities(self._theirs.file, kind)
        here = {uuid: row for row, uuid in self.uuids(kind).items()}
        for row in sorted({*rows, *theirs}):
            if uuid := theirs.get(row):
                own = self._ids[kind][row] = here.get(uuid) or self._new_id(kind, uuid)
                self.uuids(kind)[own] = uuid
            else:  # the club was made with it, so it has one id in every copy
                self._ids[kind][row] = row

    def _learn_by_own_uuid(self, kind: type[_WithUuid], rows: list[int]) -> None:
        theirs = self._their_oldest(kind, rows)
        uuids = {row: theirs[row].uuid if row in theirs else str(row) for row in rows}
        here = {record.uuid: record.id for record in self._mine_where(kind, "uuid", uuids.values())}
        if any(uuids[row] not in here and row not in self._theirs.born[kind] for row in rows):
            # It was deleted before the copies parted, and they have brought it back.
            here = {each.uuid: each.id for each in self._logged(self._mine.file, kind)} | here
        for row, uuid in uuids.items():
            self._ids[kind][row] = here.get(uuid) or self._new_id(kind, uuid)

    def _learn_fingerprints(self, rows: list[int]) -> None:
        """Match fingerprints, which have no uuid, by their first game and their digest."""
        theirs = self._their_oldest(Fingerprint, rows)
        self.learn(Game, (each.game for each in theirs.values()))
        keys = {row: (self.number(Game, each.game), each.digest) for row, each in theirs.items()}
        mine = self._mine_where(Fingerprint, "game", {game for game, _ in keys.values()})
        here = {(each.game, each.digest): each.id for each in mine}
        for row in rows:
            known = here.get(keys[row]) if row in keys else None
            self._ids[Fingerprint][row] = known or self._new_id(Fingerprint, row)
