"""Writing records. Call these inside a write transaction."""

import json
from collections.abc import Iterable, Sequence
from itertools import chain

from elo_desk.base import progress
from elo_desk.base.errors import Outdated
from elo_desk.base.records import Record, Step
from elo_desk.store import statements
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import encode, table_name
from elo_desk.store.reading import by_ids

_ROWS_PER_INSERT = 1000  # SQLite takes 32,766 values a statement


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


def _is_empty(column: Sequence[object]) -> bool:
    return column[0] is None and column.count(None) == len(column)


def _insert(file: ClubFile, table: str, records: Sequence[Record]) -> None:
    # The driver binds None slowly, so columns that hold nothing else are left out.
    columns = {n: v for n, v in encode(records).items() if not _is_empty(v)}
    # Many rows a statement take half the time of one each.
    head, _, marks = statements.insertion(table, tuple(columns)).partition(" VALUES ")
    values = list(chain.from_iterable(zip(*columns.values(), strict=True)))
    size = _ROWS_PER_INSERT * len(columns)
    for start in range(0, len(values), size):
        part = values[start : start + size]
        rows = ",".join([marks] * (len(part) // len(columns)))
        file.connection.execute(f"{head} VALUES {rows}", part)
