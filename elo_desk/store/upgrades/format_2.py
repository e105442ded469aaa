"""From format 1: sides in place of partners, fixtures in place of boards, and a log by name.

Nothing here uses today's tables or records, so the step stays the same as they change.
"""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from elo_desk.base import progress
from elo_desk.store.codec import Row, to_json
from elo_desk.store.upgrades import format_2_events, format_2_log, format_2_schema
from elo_desk.store.upgrades.format_2_schema import DEFAULTS
from elo_desk.store.upgrades.sql import column_types, copy_rows, free_names, quoted, set_counter

Columns = dict[str, list[str]]  # by table, in order

_OLD = "old_"
_OLD_TABLES = "option player ladder ruleset start handicap event entrant board season game"
_NEW_TABLES = ("rank", "apart", "stage", "attendance", "fixture", "identity")
# Rows that mean the same in both formats are copied without leaving SQLite.
_UNCHANGED = {
    "fingerprint": "1",
    "game": "partner_a IS NULL AND board IS NULL AND kind <> 'forfeit'",
}
# Format 1 kept no sport, but a new ladder of these got names for its sides, in either language.
_SPORT_BY_SIDES = {
    ("White", "Black"): "chess",
    ("白番", "黒番"): "chess",
    ("Black", "White"): "go",
    ("黒番", "白番"): "go",
    ("Sente", "Gote"): "shogi",
    ("先手", "後手"): "shogi",
    ("上手", "下手"): "shogi",
}


def upgrade(connection: sqlite3.Connection) -> None:
    free_names(connection, _NEW_TABLES)
    # Users may have added views and indexes of their own. Our new indexes have the old names.
    sql = "SELECT type, name, sql FROM sqlite_master WHERE type IN ('index', 'view') AND sql > ''"
    derived = connection.execute(sql).fetchall()
    for kind, name, _ in derived:
        connection.execute(f"DROP {kind} {quoted(name)}")
    old = _set_aside(connection)
    format_2_schema.create(connection, "TABLE")
    kept_tables = (table for table in old if table not in format_2_events.RENAMED)
    new = {table: list(column_types(connection, table)) for table in (*kept_tables, *_NEW_TABLES)}
    for number, table in enumerate(sorted(old.keys() - {"log"})):
        progress.report(number, len(old))
        _copy(connection, table, old, new)
    _copy_log(connection, old, new)
    _keep_counters(connection, old)
    format_2_schema.create(connection, "INDEX")
    format_2_events.finish(connection, _OLD)
    format_2_log.name_rows(connection)
    for table in old:
        connection.execute(f"DROP TABLE {_OLD}{table}")
    for kind, name, statement in derived:
        if kind == "view" or not name.startswith(("ix_", "uq_")):
            with suppress(sqlite3.OperationalError):  # an index of a column that is gone
                connection.execute(statement)


def _set_aside(connection: sqlite3.Connection) -> Columns:
    """Rename format 1's tables. Return their columns, in the order that its log gives values."""
    columns = {}
    for table in (*_OLD_TABLES.split(), "fingerprint", "log"):
        columns[table] = list(column_types(connection, table))
        connection.execute(f"ALTER TABLE {table} RENAME TO {_OLD}{table}")
    return columns


def _copy(connection: sqlite3.Connection, table: str, old: Columns, new: Columns) -> None:
    unchanged = _UNCHANGED.get(table, "0")
    if table in _UNCHANGED:
        copy_rows(connection, _OLD + table, table, DEFAULTS[table], unchanged)
    rows = connection.execute(f"SELECT * FROM {_OLD}{table} WHERE NOT ({unchanged})")
    while part := rows.fetchmany(progress.PART):
        for name, converted in _converted(table, part, old, new).items():
            _insert(connection, name, new[name], converted)


def _copy_log(connection: sqlite3.Connection, old: Columns, new: Columns) -> None:
    uuids = format_2_log.entry_uuids(connection, _OLD, old)
    for values in connection.execute(f"SELECT * FROM {_OLD}log"):
        entry = _log_entry(dict(zip(old["log"], values, strict=True)), old, new)
        _insert(connection, "log", new["log"], [{**entry, "uuid": uuids[entry["id"]]}])


def _insert(connection: sqlite3.Connection, table: str, names: list[str], rows: list[Row]) -> None:
    whole_rows = (DEFAULTS.get(table, {}) | row for row in rows)
    connection.executemany(
        f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})",
        ([row[name] for name in names] for row in whole_rows),
    )


def _converted(
    table: str, rows: Iterable[list[Any]], old: Columns, new: Columns
) -> dict[str, list[Row]]:
    """Return what an old table's rows become, by new table, less the values that are defaults."""
    found = defaultdict(list)
    for values in rows:
        row = dict(zip(old[table], values, strict=True))
        if table == "game" and row["partner_a"]:
            row["more_players"] = to_json([[row["partner_a"]], [row["partner_b"]]])
        if table == "ladder":
            row["sport"] = _SPORT_BY_SIDES.get((row["side_a"], row["side_b"]), "")
        for name, made in format_2_events.convert(table, row):
            usual = DEFAULTS.get(name, {})
            given = (n for n in new[name] if n in made and made[n] != usual.get(n, ...))
            found[name].append({column: made[column] for column in given})
    return found


def _log_entry(entry: Row, old: Columns, new: Columns) -> Row:
    steps: list[Row] = []
    for step in json.loads(entry["steps"]):
        table = step["table"]
        if "added" in step:
            heirs = format_2_events.tables_added_to(table, entry["title"])
            steps += ({**step, "table": name} for name in heirs)
            continue
        before, after = (_converted(table, step[side], old, new) for side in ("before", "after"))
        for name in before | after:
            steps.append({"table": name, "before": before[name], "after": after[name]})
    counts = {format_2_events.RENAMED.get(t, t): n for t, n in json.loads(entry["counts"]).items()}
    return {**entry, "steps": to_json(steps), "counts": to_json(counts)}


def _keep_counters(connection: sqlite3.Connection, old_tables: Iterable[str]) -> None:
    """Keep the ids of deleted rows used, because the log can bring those rows back."""
    used = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    heirs = [(table, format_2_events.RENAMED.get(table, table)) for table in old_tables]
    for old, new in [*heirs, *format_2_events.SHARING_IDS]:
        set_counter(connection, new, max(used.get(_OLD + old, 0), used.get(new, 0)))
