"""The part of the step to format 2 that names log entries and rows, so that copies can be joined.

Two copies that parted under format 1 must give the entries that they share the same names, and
their other entries different ones. So a name is a digest of the entry and all before it.
"""

import json
import sqlite3
import uuid
from collections.abc import Iterable
from typing import Any

# Anonymizing rewrote these throughout the log, perhaps in one copy only.
_ERASABLE = {
    "player": {"name", "reading", "number", "group", "birth_year", "membership", "note"},
    "game": {"note"},
    "event": {"name"},
    "season": {"name"},
}


def entry_uuids(
    connection: sqlite3.Connection, prefix: str, columns: dict[str, list[str]]
) -> dict[int, str]:
    """Return a uuid for each entry of the old log, by id."""
    names, name = {}, uuid.UUID(int=0)
    sql = f"SELECT id, at, title, mode, steps FROM {prefix}log ORDER BY id"
    for entry, at, title, mode, steps in connection.execute(sql):
        lasting: list[Any] = [entry, at, title, mode]
        for step in json.loads(steps):
            table = step["table"]
            kept = [n for n, c in enumerate(columns[table]) if c not in _ERASABLE.get(table, ())]
            rows = step.get("before", []) + step.get("after", [])
            lasting += [table, step.get("added"), [[row[n] for n in kept] for row in rows]]
            if table == "game" and "added" in step:
                lasting.append(_game_uuid(connection, prefix, step["added"][0][0]))
        name = uuid.uuid5(name, json.dumps(lasting))
        names[entry] = str(name)
    return names


def name_rows(connection: sqlite3.Connection) -> None:
    """Fill the identity table, naming each row after the new log's entry that added it."""
    couples = connection.execute(
        "SELECT apart.id, min(a.uuid, b.uuid) || max(a.uuid, b.uuid) FROM apart"
        " JOIN player AS a ON a.id = one JOIN player AS b ON b.id = other"
    )
    _name(connection, "apart", couples.fetchall())  # the log never added them
    for entry, text in connection.execute("SELECT uuid, steps FROM log WHERE mode = 'do'"):
        for step in json.loads(text):
            ids = (i for first, last in step.get("added", ()) for i in range(first, last + 1))
            if step.get("after") and not step["before"]:
                ids = (row["id"] for row in step["after"])
            if step["table"] not in ("player", "game", "fingerprint"):
                _name(connection, step["table"], ((row, f"{entry}/{row}") for row in ids))


def _name(connection: sqlite3.Connection, table: str, uuids: Iterable[tuple[int, str]]) -> None:
    sql = 'INSERT OR IGNORE INTO identity ("table", "row", uuid) VALUES (?, ?, ?)'
    connection.executemany(sql, ((table, row, name) for row, name in uuids))


def _game_uuid(connection: sqlite3.Connection, prefix: str, game: int) -> str:
    """Return a game's uuid, from the log if the game has been deleted."""
    for (found,) in connection.execute(f"SELECT uuid FROM {prefix}game WHERE id = ?", [game]):
        return str(found)
    sql = f"SELECT steps FROM {prefix}log WHERE instr(steps, ?)"
    for (text,) in connection.execute(sql, [f"[{game},"]):
        for step in json.loads(text):
            for row in step.get("before", ()) if step["table"] == "game" else ():
                if row[0] == game:
                    return str(row[-1])
    return ""
