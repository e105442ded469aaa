"""The part of the step to format 2 that names log entries and rows, so that copies can be joined.

Two copies that parted under format 1 must give the entries that they share the same names, and
their other entries different ones. So a name is a digest of the entry and all before it.
"""

import json
import sqlite3
import uuid
from itertools import starmap
from typing import Any

from elo_desk.store import identities
from elo_desk.store.log_rows import Log

# Anonymizing rewrote these throughout the log, perhaps in one copy only.
_ERASABLE = {
    "player": {"name", "reading", "number", "group", "birth_year", "membership", "note"},
    "game": {"note"},
    "event": {"name"},
    "season": {"name"},
}


def entry_names(
    connection: sqlite3.Connection, prefix: str, columns: dict[str, list[str]]
) -> dict[int, str]:
    """By id, from the old tables."""
    names, name = {}, uuid.UUID(int=0)
    for entry in starmap(Log, connection.execute(f"SELECT * FROM {prefix}log ORDER BY id")):
        lasting: list[Any] = [entry.id, entry.at, entry.title, entry.mode]
        for step in json.loads(entry.steps):
            table = step["table"]
            kept = [n for n, c in enumerate(columns[table]) if c not in _ERASABLE.get(table, ())]
            rows = step.get("before", []) + step.get("after", [])
            lasting += [table, step.get("added"), [[row[n] for n in kept] for row in rows]]
            if table == "game" and "added" in step:
                lasting.append(_game_uuid(connection, prefix, step["added"][0][0]))
        name = uuid.uuid5(name, json.dumps(lasting))
        names[entry.id] = str(name)
    return names


def name_rows(connection: sqlite3.Connection) -> None:
    """From the new tables."""
    couples = connection.execute(
        "SELECT apart.id, min(a.uuid, b.uuid) || max(a.uuid, b.uuid) FROM apart"
        " JOIN player AS a ON a.id = one JOIN player AS b ON b.id = other"
    )
    identities.name_rows(connection, "apart", dict(couples))  # the log never added them
    for entry, text in connection.execute("SELECT uuid, steps FROM log WHERE mode = 'do'"):
        for step in json.loads(text):
            ids = (i for first, last in step.get("added", ()) for i in range(first, last + 1))
            if step.get("after") and not step["before"]:
                ids = (row["id"] for row in step["after"])
            identities.name_new_rows(connection, entry, step["table"], ids)


def _game_uuid(connection: sqlite3.Connection, prefix: str, game: int) -> str:
    """A game that has since been deleted is spelled out in the log."""
    for (found,) in connection.execute(f"SELECT uuid FROM {prefix}game WHERE id = ?", [game]):
        return str(found)
    sql = f"SELECT steps FROM {prefix}log WHERE instr(steps, ?)"
    for (text,) in connection.execute(sql, [f"[{game},"]):
        for step in json.loads(text):
            for row in step.get("before", ()) if step["table"] == "game" else ():
                if row[0] == game:
                    return str(row[-1])
    return ""
