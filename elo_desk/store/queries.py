"""Reading records through the driver, for snapshots and for commands that never load sqlmodel."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from elo_desk.base.records import Step, table_name
from elo_desk.store import bulk, log
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import decode, to_json

T = TypeVar("T")

_STORED_AS = {"INTEGER": "integer", "BOOLEAN": "integer", "FLOAT": "real", "VARCHAR": "text"}


def find(file: ClubFile, kind: type[T]) -> list[T]:
    """Return every record of a table, in order of id."""
    return decode(kind, columns(file, kind, *_names(kind)))


def columns(file: ClubFile, kind: type, *names: str, **equal: object) -> list[Any]:
    """Return some fields of the matching rows, as the file has them, in order of id."""
    where = " AND ".join(f'"{name}" IS ?' for name in equal) or "1"
    sql = f"SELECT {bulk.quoted(names)} FROM {table_name(kind)} WHERE {where} ORDER BY id"
    return file.query(sql, *equal.values())


def by_ids(file: ClubFile, kind: type[T], ids: Iterable[int]) -> list[T]:
    """Return the records with these ids, in that order, less any that do not exist."""
    with file.in_use() as connection:
        return bulk.read(connection, kind, ids)


def ids_where(file: ClubFile, kind: type, column: str, values: Iterable[object]) -> list[int]:
    sql = f"SELECT id FROM {table_name(kind)} WHERE {column} IN (SELECT value FROM json_each(?))"
    return [row for (row,) in file.query(sql, json.dumps(list(values)))]


def filled(file: ClubFile, kind: type[T], *fields: str) -> list[T]:
    """Return the records that have a text in any of these fields."""
    where = " OR ".join(f"{name} <> ''" for name in fields)
    sql = f"SELECT {bulk.quoted(_names(kind))} FROM {table_name(kind)} WHERE {where}"
    return decode(kind, file.query(sql))


def identities(file: ClubFile, kind: type) -> dict[int, str]:
    """Return what a table's rows, even deleted ones, are called in every copy of the club, by id.

    The rows that the club was made with have no such name.
    """
    return dict(columns(file, log.Identity, "row", "uuid", table=table_name(kind)))


def logged_records(file: ClubFile, kind: type[T]) -> Iterator[T]:
    """Yield every version of every record of one type that the log spells out, the oldest first."""
    return (record for step in _logged_steps(file, kind) for side in step for record in side)


def logged_changes(file: ClubFile, kind: type[T]) -> Iterator[tuple[str, T, T]]:
    """Yield each update's entry by uuid, and its row before and after, less those of joins."""
    sql = "SELECT uuid, steps FROM log WHERE instr(counts, ?) AND NOT carried ORDER BY id"
    for uuid, text in file.query(sql, to_json(table_name(kind))):
        for step in _steps_in(text, kind):
            yield from ((uuid, old, new) for old, new in zip(*step, strict=False))


def changed_ids(file: ClubFile, kind: type) -> set[int]:
    """Return the ids of the rows that have ever been updated."""
    pairs = (pair for step in _logged_steps(file, kind) for pair in zip(*step, strict=False))
    return {new.id for old, new in pairs if old != new}


def has_wrong_types(file: ClubFile, kind: type) -> bool:
    """Tell whether a table holds a value of the wrong type, such as text among numbers."""
    table = table_name(kind)
    misfit = " OR ".join(
        f"[{name}] NOTNULL AND typeof([{name}]) <> '{_STORED_AS[declared]}'"
        for name, declared in file.query("SELECT name, type FROM pragma_table_info(?)", table)
        if name in _names(kind)  # a column that a user has added may hold anything
    )
    return bool(file.query(f"SELECT 1 FROM {table} WHERE {misfit} LIMIT 1"))


def _logged_steps(file: ClubFile, kind: type) -> Iterator[Step]:
    sql = "SELECT steps FROM log WHERE instr(counts, ?) ORDER BY id"
    for (text,) in file.query(sql, to_json(table_name(kind))):
        yield from _steps_in(text, kind)


def _steps_in(text: str, kind: type) -> Iterator[Step]:
    return (step for step in log.read_steps(text) if isinstance(step, Step) and step.table is kind)


def _names(kind: Any) -> tuple[str, ...]:
    return tuple(kind._fields)
