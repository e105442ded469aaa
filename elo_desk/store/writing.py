"""Writing records. Call these inside a write transaction."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from elo_desk.base import progress
from elo_desk.base.columns import all_alike, by_field, column
from elo_desk.base.errors import Outdated
from elo_desk.base.records import TABLES, Record, Step, table_name
from elo_desk.base.records.fields import converter, fields_of, references
from elo_desk.base.records.references import Refers
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import decoded, encode, encode_one, encoded
from elo_desk.store.queries import by_ids, listed

_ROWS_PER_INSERT = 250  # SQLite takes 32,766 values a statement


def next_id(file: ClubFile, kind: type) -> int:
    used = file.query("SELECT seq FROM sqlite_sequence WHERE name = ?", table_name(kind))
    return used[0][0] + 1 if used else 1


def apply(file: ClubFile, step: Step) -> None:
    """Refuses unless the file still holds what the step starts from."""
    for part in progress.in_parts(len(step.before or step.after)):
        before, after = step.before[part], step.after[part]
        if before and not _holds(file, before):
            raise Outdated
        write(file.connection, Step(before, after))


def write(connection: sqlite3.Connection, step: Step) -> None:
    table, ids = table_name(step.table), column(step.before, "id")
    if not step.before and len(step.after) == 1:  # as nearly every action does
        (row,) = step.after
        sql = f"INSERT INTO {table} ({listed(row._fields)}) VALUES {_marks(len(row))}"
        connection.execute(sql, encode_one(row))
    elif not step.before:
        insert(connection, step.table, by_field(step.after))
    elif step.after:
        columns = encode(step.after)
        del columns["id"]
        sql = f"UPDATE {table} SET ({listed(columns)}) = {_marks(len(columns))} WHERE id = ?"
        connection.executemany(sql, zip(*columns.values(), ids, strict=True))
    else:
        connection.executemany(f"DELETE FROM {table} WHERE id = ?", zip(ids, strict=True))


def reserve(file: ClubFile, kind: type, next_free: int) -> None:
    """Mark the ids below `next_free` as used."""
    if next_free > next_id(file, kind):
        file.query("DELETE FROM sqlite_sequence WHERE name = ?", table_name(kind))
        file.query("INSERT INTO sqlite_sequence VALUES (?, ?)", table_name(kind), next_free - 1)


def insert(
    connection: sqlite3.Connection, kind: type, columns: Mapping[str, Sequence[Any]]
) -> None:
    """Many rows a statement, and a value that they all share handed over once."""
    own = [name for name, values in columns.items() if name == "id" or not all_alike(values)]
    shared = {n: encoded(kind, n, values[:1])[0] for n, values in columns.items() if n not in own}
    # A failure undoes the whole action, so SQLite need not be ready to undo the statement alone.
    head = f"INSERT OR FAIL INTO {table_name(kind)} ({listed([*shared, *own])})"
    rows = zip(*(encoded(kind, name, columns[name]) for name in own), strict=True)
    values = list(chain.from_iterable(rows))
    size = _ROWS_PER_INSERT * len(own)
    for start in range(0, len(values), size):
        part = values[start : start + size]
        marks = ",".join([_marks(len(own))] * (len(part) // len(own)))
        sql = f"{head} SELECT {'?,' * len(shared)} * FROM (VALUES {marks})"
        connection.execute(sql, [*shared.values(), *part])


def referred_to(file: ClubFile, kind: type, ids: Iterable[int]) -> set[int]:
    """Those of the ids that another row cannot do without."""
    wanted, refers = set(ids), Refers(table_name(kind))
    found: set[int] = set()
    for table, child in TABLES.items():
        for name, declared in fields_of(child).items():
            values = f'SELECT DISTINCT "{name}" FROM {table} WHERE "{name}"'
            if declared.refers == refers:
                sql = f"{values} IN (SELECT value FROM json_each(?))"
                found.update(number for (number,) in file.query(sql, json.dumps(list(wanted))))
            elif refers in references(declared):
                note = converter(
                    declared, lambda leaf: found.add if leaf.refers == refers else None
                )
                assert note
                for value in decoded(child, name, [t for (t,) in file.query(f"{values} <> '[]'")]):
                    note(value)
    return found & wanted


def _holds(file: ClubFile, records: Sequence[Record]) -> bool:
    stored = by_ids(file, type(records[0]), [record.id for record in records])
    # Encoding evens out what JSON does not keep, such as a tuple that comes back as a list.
    return stored == list(records) or (bool(stored) and encode(stored) == encode(records))


def _marks(count: int) -> str:
    return f"({','.join('?' * count)})"
