"""From format 1: sides in place of partners, fixtures in place of boards, and a log by name."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from elo_desk.base import progress
from elo_desk.base.columns import by_field
from elo_desk.base.records import TABLES
from elo_desk.store import tables, writing
from elo_desk.store.codec import Row, defaults, from_rows, to_json
from elo_desk.store.log_rows import Log
from elo_desk.store.reading import listed
from elo_desk.store.upgrades import format_2_events, format_2_ladders, format_2_log

_OLD = "old_"
# Rows that mean the same in both formats are copied without leaving SQLite.
_UNCHANGED = {
    "fingerprint": "1",
    "game": "partner_a IS NULL AND board IS NULL AND kind <> 'forfeit'",
}


def upgrade(connection: sqlite3.Connection) -> None:
    # Users may have added views and indexes of their own. Our new indexes have the old names.
    sql = "SELECT type, name, sql FROM sqlite_master WHERE type IN ('index', 'view') AND sql > ''"
    derived = connection.execute(sql).fetchall()
    for kind, name, _ in derived:
        connection.execute('DROP {} "{}"'.format(kind, name.replace('"', '""')))
    columns = _set_aside(connection)
    tables.create_tables(connection)
    for number, table in enumerate(sorted(columns.keys() - {"log"})):
        progress.report(number, len(columns))
        _copy(connection, table, columns[table])
    names = format_2_log.entry_names(connection, _OLD, columns)
    entries = connection.execute(f"SELECT * FROM {_OLD}log")
    while part := entries.fetchmany(progress.PART):
        converted = [
            _log_entry(Log(*entry)._replace(uuid=names[entry[0]]), columns) for entry in part
        ]
        writing.insert(connection, Log, by_field(converted))
    _keep_counters(connection, columns)
    tables.create_indexes(connection)
    format_2_events.finish(connection, _OLD)
    format_2_log.name_rows(connection)
    for table in columns:
        connection.execute(f"DROP TABLE {_OLD}{table}")
    for view in (sql for kind, _, sql in derived if kind == "view"):
        connection.execute(view)


def _set_aside(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """Returns each table's columns, which is how format 1 logged its rows."""
    known = "option player ladder ruleset start handicap event entrant board season game"
    columns = {}
    for table in (*known.split(), "fingerprint", "log"):
        names = connection.execute("SELECT name FROM pragma_table_info(?)", [table])
        columns[table] = [name for (name,) in names]
        connection.execute(f"ALTER TABLE {table} RENAME TO {_OLD}{table}")
    return columns


def _copy(connection: sqlite3.Connection, table: str, columns: list[str]) -> None:
    unchanged = _UNCHANGED.get(table, "0")
    if table in _UNCHANGED:
        kept = [name for name in columns if name in TABLES[table]._fields]
        new = {name: value for name, value in defaults(TABLES[table]).items() if name not in kept}
        connection.execute(
            f"INSERT INTO {table} ({listed([*new, *kept])})"
            f" SELECT {'?,' * len(new)} {listed(kept)} FROM {_OLD}{table} WHERE {unchanged}",
            list(new.values()),
        )
    rows = connection.execute(f"SELECT * FROM {_OLD}{table} WHERE NOT ({unchanged})")
    while part := rows.fetchmany(progress.PART):
        for name, converted in _converted(table, columns, part).items():
            writing.insert(connection, TABLES[name], by_field(from_rows(TABLES[name], converted)))


def _converted(table: str, columns: list[str], rows: Iterable[list[Any]]) -> dict[str, list[Row]]:
    """By the tables that they go to."""
    found = defaultdict(list)
    for values in rows:
        row = dict(zip(columns, values, strict=True))
        if table == "game" and row["partner_a"]:
            row["more_players"] = to_json([[row["partner_a"]], [row["partner_b"]]])
        if table == "ladder":
            row = format_2_ladders.convert(row)
        for name, new in format_2_events.convert(table, row):
            usual = defaults(TABLES[name])
            own = (n for n in TABLES[name]._fields if n in new and new[n] != usual.get(n, ...))
            found[name].append({column: new[column] for column in own})
    return found


def _log_entry(entry: Log, columns: dict[str, list[str]]) -> Log:
    steps: list[Row] = []
    for step in json.loads(entry.steps):
        table = step["table"]
        if "added" in step:
            steps += ({**step, "table": name} for name in format_2_events.added(table, entry.title))
            continue
        before, after = (_converted(table, columns[table], step[s]) for s in ("before", "after"))
        for name in before | after:
            steps.append({"table": name, "before": before[name], "after": after[name]})
    counts = {format_2_events.RENAMED.get(t, t): n for t, n in json.loads(entry.counts).items()}
    return entry._replace(steps=to_json(steps), counts=to_json(counts))


def _keep_counters(connection: sqlite3.Connection, old_tables: Iterable[str]) -> None:
    """The ids of deleted rows stay used, because the log can bring those rows back."""
    used = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    heirs = [(table, format_2_events.RENAMED.get(table, table)) for table in old_tables]
    for old, new in [*heirs, *format_2_events.SHARING_IDS]:
        connection.execute("DELETE FROM sqlite_sequence WHERE name = ?", [new])
        counter = max(used.get(_OLD + old, 0), used.get(new, 0))
        connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [new, counter])
