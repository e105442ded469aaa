"""Writing records. Call these inside a write transaction."""

import json
from collections.abc import Iterable, Sequence
from itertools import chain

from elo_desk.base import progress
from elo_desk.base.columns import all_alike
from elo_desk.base.errors import Outdated
from elo_desk.base.records import Record, Step
from elo_desk.store import statements
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import encode, table_name
from elo_desk.store.reading import by_ids

_ROWS_PER_INSERT = 250  # SQLite takes 32,766 values a statement


def next_id(file: ClubFile, kind: type) -> int:
    used = file.query("SELECT seq FROM sqlite_sequence WHERE name = ?", table_name(kind))
    return used[0][0] + 1 if used else 1


def apply(file: ClubFile, step: Step) -> None:
    """Refuses unless the file still holds what the step starts from."""
    table = table_name(step.table)
    for part in progress.in_parts(len(step.before or step.after)):
        before, after = step.before[part], step.after[part]
        ids = [record.id for record in before]
        if before and not _holds(file, before):
            raise Outdated
        if not before:
            _insert(file, table, after)
        elif after:
            columns = encode(after)
            del columns["id"]
            rows = zip(*columns.values(), ids, strict=True)
            file.connection.executemany(statements.replacement(table, tuple(columns)), rows)
        else:
            file.connection.executemany(statements.deletion(table), zip(ids, strict=True))


def referred_to(file: ClubFile, kind: type, ids: Iterable[int]) -> set[int]:
    """Those of the ids that another row refers to."""
    wanted = json.dumps(list(ids))
    return {
        found
        for table, column in statements.references_to(table_name(kind))
        for (found,) in file.query(
            f"SELECT DISTINCT {column} FROM {table}"
            f" WHERE {column} IN (SELECT value FROM json_each(?))",
            wanted,
        )
    }


def _holds(file: ClubFile, records: Sequence[Record]) -> bool:
    stored = by_ids(file, type(records[0]), [record.id for record in records])
    # Encoding evens out what JSON does not keep, such as a tuple that comes back as a list.
    return stored == list(records) or (bool(stored) and encode(stored) == encode(records))


def _insert(file: ClubFile, table: str, records: Sequence[Record]) -> None:
    """Many rows a statement, and a value that they all share handed over once."""
    columns = encode(records)
    own = [name for name, values in columns.items() if name == "id" or not all_alike(values)]
    shared = [values[0] for name, values in columns.items() if name not in own]
    head = statements.insertion(table, tuple(columns)).partition(" VALUES ")[0]
    picks = ",".join(f"column{own.index(name) + 1}" if name in own else "?" for name in columns)
    row = f"({','.join('?' * len(own))})"
    values = list(chain.from_iterable(zip(*map(columns.__getitem__, own), strict=True)))
    size = _ROWS_PER_INSERT * len(own)
    for start in range(0, len(values), size):
        part = values[start : start + size]
        rows = ",".join([row] * (len(part) // len(own)))
        file.connection.execute(f"{head} SELECT {picks} FROM (VALUES {rows})", shared + part)
