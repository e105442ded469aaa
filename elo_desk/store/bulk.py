"""Reading and writing many rows through the driver. Model objects take ten times as long."""

import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from elo_desk.base.columns import all_alike, by_field, column
from elo_desk.base.records import Step, table_name
from elo_desk.store.codec import decode, encoded

_ROWS_PER_INSERT = 250  # SQLite takes 32,766 values a statement


def read(connection: sqlite3.Connection, kind: Any, ids: Iterable[int]) -> list[Any]:
    """Return the records with these ids, in that order, less any that do not exist."""
    sql = (
        f"SELECT {quoted(kind._fields, 'row.')} FROM json_each(?) AS wanted"
        f" CROSS JOIN {table_name(kind)} AS row ON row.id = wanted.value"
    )
    return decode(kind, connection.execute(sql, [json.dumps(list(ids))]).fetchall())


def write(connection: sqlite3.Connection, step: Step) -> None:
    table, ids = table_name(step.table), column(step.before, "id")
    if not step.before:
        _insert(connection, step.table, by_field(step.after))
    elif step.after:
        columns = {n: encoded(step.table, n, own) for n, own in by_field(step.after).items()}
        del columns["id"]
        sql = f"UPDATE {table} SET ({quoted(columns)}) = {_marks(len(columns))} WHERE id = ?"
        connection.executemany(sql, zip(*columns.values(), ids, strict=True))
    else:
        connection.executemany(f"DELETE FROM {table} WHERE id = ?", zip(ids, strict=True))


def quoted(names: Iterable[str], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in names)


def _insert(
    connection: sqlite3.Connection, kind: type, columns: Mapping[str, Sequence[Any]]
) -> None:
    """Insert many rows a statement. A value that they all share is handed over only once."""
    own = [name for name, values in columns.items() if name == "id" or not all_alike(values)]
    shared = {n: encoded(kind, n, values[:1])[0] for n, values in columns.items() if n not in own}
    # A failure undoes the whole action, so SQLite need not be ready to undo the statement alone.
    head = f"INSERT OR FAIL INTO {table_name(kind)} ({quoted([*shared, *own])})"
    rows = zip(*(encoded(kind, name, columns[name]) for name in own), strict=True)
    values = list(chain.from_iterable(rows))
    size = _ROWS_PER_INSERT * len(own)
    for start in range(0, len(values), size):
        part = values[start : start + size]
        marks = ",".join([_marks(len(own))] * (len(part) // len(own)))
        sql = f"{head} SELECT {'?,' * len(shared)} * FROM (VALUES {marks})"
        connection.execute(sql, [*shared.values(), *part])


def _marks(count: int) -> str:
    return f"({','.join('?' * count)})"
