"""The writes of an action: its steps, its entry in the log, and the ids that it takes."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlmodel import Session, bindparam, column, delete, insert, select, table, update

from elo_desk.base import columns, progress
from elo_desk.base.errors import Outdated
from elo_desk.base.records import TABLES, Record, Step, table_name
from elo_desk.base.records.fields import Field, converter, fields_of, references
from elo_desk.base.records.references import Refers
from elo_desk.store import bulk
from elo_desk.store.codec import to_json
from elo_desk.store.log import Log
from elo_desk.store.sessions import Lender, listed, session_on
from elo_desk.store.tables import MODELS, Identity

_BULK = 200  # more rows than this go through the driver, which is several times as fast
_COUNTERS = table("sqlite_sequence", column("name"), column("seq"))  # each table's last id
_LAST_ID = select(_COUNTERS.c.seq).where(_COUNTERS.c.name == bindparam("table"))
# Players and games have a uuid of their own, and a fingerprint goes by its game and digest.
_WITHOUT_IDENTITY = ("player", "game", "fingerprint")


class Writer:
    """Writes to a club through sqlmodel. Use it inside a write transaction."""

    def __init__(self, lender: Lender) -> None:
        self._lender = lender

    def apply(self, step: Step) -> None:
        """Write a step, or raise `Outdated` if the file no longer holds what it starts from."""
        for part in progress.in_parts(step.size):
            before, after = step.before[part], step.after[part]
            if step.size > _BULK:
                with self._lender() as connection:
                    if before:
                        ids = columns.column(before, "id")
                        _require_same(bulk.read(connection, step.table, ids), before)
                    bulk.write(connection, Step(before, after))
            else:
                with session_on(self._lender) as session:
                    if before:
                        _require_same(_read(session, before), before)
                    _write(session, Step(before, after))

    def add_to_log(self, entry: Log, steps: Iterable[Step] = ()) -> Log:
        """Store an entry, and name the rows that its steps add after it. Return it with its id."""
        with session_on(self._lender) as session:
            row = entry._asdict() | {"id": None}
            entry = entry._replace(id=session.exec(insert(_table(Log)), params=row).lastrowid)
        self.name_added_rows(entry, steps)
        return entry

    def name_added_rows(self, entry: Log, steps: Iterable[Step]) -> None:
        if entry.mode == "do" and not entry.carried:  # otherwise the rows only come back
            for step in steps:
                if not step.before and table_name(step.table) not in _WITHOUT_IDENTITY:
                    ids = columns.column(step.after, "id")
                    self.name_rows(step.table, {row: f"{entry.uuid}/{row}" for row in ids})

    def name_rows(self, kind: type, uuids: Mapping[int, str]) -> None:
        """Store what rows are called in every copy of the club. A row that has a name keeps it."""
        rows = [{"table": table_name(kind), "row": n, "uuid": uuid} for n, uuid in uuids.items()]
        if rows:
            with session_on(self._lender) as session:
                session.exec(insert(Identity).prefix_with("OR IGNORE"), params=rows)

    def next_id(self, kind: type) -> int:
        with session_on(self._lender) as session:
            return int(session.exec(_LAST_ID, params={"table": table_name(kind)}).first() or 0) + 1

    def reserve(self, kind: type, next_free: int) -> None:
        """Mark the ids below `next_free` as used."""
        if next_free > self.next_id(kind):
            with session_on(self._lender) as session:
                session.exec(delete(_COUNTERS).where(_COUNTERS.c.name == table_name(kind)))
                session.exec(insert(_COUNTERS).values(name=table_name(kind), seq=next_free - 1))

    def referred_to(self, kind: type, ids: Iterable[int], but_by: type | None = None) -> set[int]:
        """Return those of the ids that another row needs, unless it is of the type `but_by`."""
        wanted, refers = set(ids), Refers(table_name(kind))
        found: set[int] = set()
        with session_on(self._lender) as session:
            for child, record in TABLES.items():
                for name, declared in fields_of(record).items() if record is not but_by else ():
                    held = getattr(MODELS[child], name)
                    if declared.refers == refers:
                        ids_held = select(held).distinct().where(held.in_(listed(wanted)))
                        found.update(session.exec(ids_held))
                    elif refers in references(declared):  # inside JSON
                        values = session.exec(select(held).distinct().where(held != []))
                        found |= _ids_inside(values, declared, refers)
        return found & wanted


def _table(kind: type) -> Any:
    return MODELS[table_name(kind)].__table__


def _read(session: Session, records: Sequence[Record]) -> list[Any]:
    """Return the values that the file holds under the records' ids, in the records' order."""
    stored, ids = _table(type(records[0])), [record.id for record in records]
    rows = session.exec(select(*stored.columns).where(stored.c.id.in_(ids)))
    by_id = {row[0]: tuple(row) for row in rows}
    return [by_id.get(number) for number in ids]


def _write(session: Session, step: Step) -> None:
    stored, rows = _table(step.table), [record._asdict() for record in step.after]
    is_row = stored.c.id == bindparam("row_id")
    if not step.before:
        session.exec(insert(stored), params=rows)
    elif step.after:
        for row in rows:  # setting the id would make SQLite check every reference to it
            row["row_id"] = row.pop("id")
        session.exec(update(stored).where(is_row), params=rows)
    else:
        ids = [{"row_id": record.id} for record in step.before]
        session.exec(delete(stored).where(is_row), params=ids)


def _ids_inside(values: Iterable[Any], declared: Field, refers: Refers) -> set[int]:
    found: set[int] = set()
    if note := converter(declared, lambda leaf: found.add if leaf.refers == refers else None):
        for value in values:
            note(value)
    return found


def _require_same(stored: list[Any], records: Sequence[Record]) -> None:
    given = list(records)
    # JSON evens out what the file does not keep, such as a tuple that comes back as a list.
    if stored != given and json.loads(to_json(stored)) != json.loads(to_json(given)):
        raise Outdated
