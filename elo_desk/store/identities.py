"""Which row is which in two copies of a club, whose ids part when the copies do."""

import json
import sqlite3
from collections.abc import Iterable, Mapping

from elo_desk.store.club_file import ClubFile

WITH_OWN_UUID = ("player", "game")
_UNNAMED = (*WITH_OWN_UUID, "fingerprint")  # a fingerprint goes by its game and digest


def name_new_rows(
    connection: sqlite3.Connection, entry: str, table: str, ids: Iterable[int]
) -> None:
    """After the log entry that first added them."""
    if table not in _UNNAMED:
        name_rows(connection, table, {row: f"{entry}/{row}" for row in ids})


def name_rows(connection: sqlite3.Connection, table: str, uuids: Mapping[int, str]) -> None:
    """A row that has a name keeps it."""
    sql = 'INSERT OR IGNORE INTO identity ("table", "row", uuid) VALUES (?, ?, ?)'
    connection.executemany(sql, ((table, row, uuid) for row, uuid in uuids.items()))


def uuids(file: ClubFile, table: str) -> dict[int, str]:
    """By id, of deleted rows too. The rows that the club was made with have none."""
    return dict(file.query('SELECT "row", uuid FROM identity WHERE "table" = ?', table))


def ids_where(file: ClubFile, table: str, column: str, values: Iterable[object]) -> list[int]:
    sql = f"SELECT id FROM {table} WHERE {column} IN (SELECT value FROM json_each(?))"
    return [row for (row,) in file.query(sql, json.dumps(list(values)))]
