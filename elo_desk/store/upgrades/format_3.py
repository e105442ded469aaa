"""From format 2: teams, national ids and ratings, and the official ratings that events keep.

Format 3 is today's, so this step goes by today's tables and records. Before there is a format 4,
freeze it against format 3's own schema, as the step to format 2 is.
"""

import json
import sqlite3
from contextlib import closing

from elo_desk.base import progress
from elo_desk.store import tables
from elo_desk.store.codec import defaults, to_json
from elo_desk.store.log import ALL_TABLES
from elo_desk.store.upgrades import format_2_schema
from elo_desk.store.upgrades.sql import (
    column_definitions,
    column_types,
    copy_rows,
    free_names,
    quoted,
    set_counter,
)

_SET_ASIDE = "format_2_rows"


def upgrade(connection: sqlite3.Connection) -> None:
    with closing(sqlite3.connect(":memory:")) as new, closing(sqlite3.connect(":memory:")) as old:
        tables.create_all(new)
        format_2_schema.create(old, "TABLE")
        format_2_schema.create(old, "INDEX")
        new_tables, new_indexes = _statements(new, "table"), _statements(new, "index")
        old_tables, old_indexes = _statements(old, "table"), _statements(old, "index")
    free_names(connection, (new_tables | new_indexes).keys() - (old_tables | old_indexes).keys())

    # Users may have added indexes and triggers, which would go with a table that is rebuilt.
    found_indexes, triggers = _statements(connection, "index"), _statements(connection, "trigger")
    own_indexes = {name: sql for name, sql in found_indexes.items() if name not in old_indexes}
    for name in triggers:
        connection.execute(f"DROP TRIGGER {quoted(name)}")

    found_tables = _statements(connection, "table")
    for number, (table, statement) in enumerate(new_tables.items()):
        progress.report(number, len(new_tables))
        if table not in old_tables:
            connection.execute(statement)
        elif found_tables[table] != statement:
            _rebuild(connection, table, statement)
    _lengthen_slots(connection)

    _set_indexes(connection, own_indexes | new_indexes)
    for statement in triggers.values():
        connection.execute(statement)


def _statements(connection: sqlite3.Connection, kind: str) -> dict[str, str]:
    """Return the statement that made each table, index or trigger, by name, less SQLite's own."""
    sql = "SELECT name, sql FROM sqlite_master WHERE type = ? AND name NOT GLOB 'sqlite_*'"
    return dict(connection.execute(sql, [kind]))


def _rebuild(connection: sqlite3.Connection, table: str, statement: str) -> None:
    """Make a table again by today's statement, with its rows, its id counter and users' columns."""
    counters = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    old_columns = column_definitions(connection, table)
    # Renaming the table would make other tables and users' views follow it to the new name.
    connection.execute(f"CREATE TABLE {_SET_ASIDE} AS SELECT * FROM {table}")
    connection.execute(f"DROP TABLE {table}")
    connection.execute(statement)
    for name, declared in old_columns.items():
        if name not in column_types(connection, table):
            connection.execute(f"ALTER TABLE {table} ADD COLUMN {quoted(name)} {declared}")
    copy_rows(connection, _SET_ASIDE, table, defaults(ALL_TABLES[table]))
    connection.execute(f"DROP TABLE {_SET_ASIDE}")
    # The ids of deleted rows stay used, because the log can bring those rows back.
    set_counter(connection, table, counters.get(table, 0))


def _set_indexes(connection: sqlite3.Connection, wanted: dict[str, str]) -> None:
    """Leave exactly the wanted indexes, without building again one that is already right."""
    found = _statements(connection, "index")
    for name, statement in found.items():
        if wanted.get(name) != statement:
            connection.execute(f"DROP INDEX {quoted(name)}")
    for name, statement in wanted.items():
        if found.get(name) != statement:
            connection.execute(statement)


def _lengthen_slots(connection: sqlite3.Connection) -> None:
    """Turn each `[players, source]` into `[players, source, team]`, in the fixtures and the log."""
    connection.create_function("with_teams", 1, _with_teams)
    connection.create_function("steps_with_teams", 1, _steps_with_teams)
    connection.execute("UPDATE fixture SET slots = with_teams(slots)")
    connection.execute("UPDATE log SET steps = steps_with_teams(steps) WHERE instr(steps, 'slots')")


def _with_teams(slots: str) -> str:
    return to_json([[players, source, None] for players, source in json.loads(slots)])


def _steps_with_teams(text: str) -> str:
    steps = json.loads(text)
    for step in steps:
        if step["table"] == "fixture":
            for row in (*step.get("before", ()), *step.get("after", ())):
                row["slots"] = _with_teams(row["slots"])
    return to_json(steps)
