"""The other copy's rows under this copy's ids. A row that is new here gets the next free one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache, partial
from typing import Any

from elo_desk.base.records import TABLES, Fingerprint, Game, Player, table_name
from elo_desk.base.records.fields import renumbering
from elo_desk.base.records.references import Refers
from elo_desk.club.joining.news import News
from elo_desk.store import identities, log, queries, writing


class Numbering:
    """Use it before the other copy's news are rewritten."""

    def __init__(self, mine: News, theirs: News) -> None:
        self._mine, self._file = mine, theirs.file
        self._their_versions, self._born = theirs.versions, theirs.born
        self._ids: dict[Any, dict[int, int]] = defaultdict(dict)
        self._new: dict[Any, dict[Hashable, int]] = defaultdict(dict)  # by what they are called
        self._first_free = cache(partial(writing.next_id, mine.file))
        self._renumbering = cache(partial(renumbering, instead=self._referred))
        self._logged = cache(lambda file, kind: list(log.logged_records(file, kind)))
        self.uuids = cache(lambda kind: identities.uuids(mine.file, table_name(kind)))

    def record(self, record: Any) -> Any:
        kind: type = type(record)
        return self._renumbering(kind)(record)._replace(id=self.number(kind, record.id))

    def number(self, kind: Any, row: int) -> int:
        if row not in self._ids[kind]:
            self.learn(kind, [row])
        return self._ids[kind][row]

    def learn(self, kind: Any, rows: Iterable[int]) -> None:
        """Many at once are much quicker."""
        wanted = sorted(set(rows) - self._ids[kind].keys())
        if not wanted:
            return
        if kind is Fingerprint:
            self._learn_fingerprints(wanted)
        elif kind in (Game, Player):
            self._learn_by_own_uuid(kind, wanted)
        else:
            names = identities.uuids(self._file, table_name(kind))
            here = {name: row for row, name in self.uuids(kind).items()}
            for row in sorted({*wanted, *names}):
                name = names.get(row)
                own = (here.get(name) or self._fresh(kind, name)) if name else row
                self._ids[kind][row] = own
                if name:
                    self.uuids(kind)[own] = name

    def keep(self) -> None:
        """The new ids stay taken even where no row comes, because the log mentions them."""
        for kind, new in self._new.items():
            writing.reserve(self._mine.file, kind, self._first_free(kind) + len(new))
            if kind not in (Game, Player, Fingerprint):
                names = {row: str(name) for name, row in new.items()}
                identities.name_rows(self._mine.file.connection, table_name(kind), names)

    def _referred(self, refers: Refers, row: int) -> int:
        return self.number(TABLES[refers.table], row)

    def _fresh(self, kind: Any, name: Hashable) -> int:
        new = self._new[kind]
        return new.setdefault(name, self._first_free(kind) + len(new))

    def _theirs(self, kind: Any, rows: list[int]) -> dict[int, list[Any]]:
        """Each row's versions, the oldest first."""
        found = {row: list(self._their_versions[kind].get(row, ())) for row in rows}
        for record in queries.by_ids(self._file, kind, rows):
            found[record.id].append(record)
        if not all(found.values()):
            for record in self._logged(self._file, kind):
                found.get(record.id, []).append(record)
        return found

    def _mine_where(self, kind: Any, column: str, values: Iterable[object]) -> list[Any]:
        """Deleted ones too, if the other copy has yet to hear of that. The living come last."""
        ids = identities.ids_where(self._mine.file, table_name(kind), column, values)
        logged = (own[0] for own in self._mine.versions[kind].values() if own)
        return [*logged, *queries.by_ids(self._mine.file, kind, ids)]

    def _learn_by_own_uuid(self, kind: Any, rows: list[int]) -> None:
        names = {r: own[0].uuid if own else str(r) for r, own in self._theirs(kind, rows).items()}
        here = {record.uuid: record.id for record in self._mine_where(kind, "uuid", names.values())}
        if any(name not in here and row not in self._born[kind] for row, name in names.items()):
            # It was deleted before the copies parted, and they have brought it back.
            here = {r.uuid: r.id for r in self._logged(self._mine.file, kind)} | here
        self._ids[kind] |= {
            r: here.get(name) or self._fresh(kind, name) for r, name in names.items()
        }

    def _learn_fingerprints(self, rows: list[int]) -> None:
        """Each goes by its game and digest, as they were when the copies parted."""
        theirs = {row: own[0] for row, own in self._theirs(Fingerprint, rows).items() if own}
        self.learn(Game, (mark.game for mark in theirs.values()))
        keys = {row: (self.number(Game, mark.game), mark.digest) for row, mark in theirs.items()}
        mine = self._mine_where(Fingerprint, "game", {game for game, _ in keys.values()})
        here = {(mark.game, mark.digest): mark.id for mark in mine}
        for row in rows:
            known = here.get(keys[row]) if row in keys else None
            self._ids[Fingerprint][row] = known or self._fresh(Fingerprint, row)
