"""Small pieces of SQL that the upgrade steps share."""

import re
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any


def quoted(*names: str) -> str:
    return ", ".join('"' + name.replace('"', '""') + '"' for name in names)


def column_types(connection: sqlite3.Connection, table: str) -> dict[str, str]:
    """Return the declared type of each column, in the table's order."""
    return dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", [table]))


def column_definitions(connection: sqlite3.Connection, table: str) -> dict[str, str]:
    """Return the type and the default of each column, as `ADD COLUMN` takes them."""
    definitions = column_types(connection, table)
    sql = "SELECT name, dflt_value FROM pragma_table_info(?) WHERE dflt_value NOTNULL"
    for name, default in connection.execute(sql, [table]):
        is_word = re.fullmatch(r'\w+|".*"', default)  # which in brackets would name a column
        definitions[name] += f" DEFAULT {default}" if is_word else f" DEFAULT ({default})"
    return definitions


def copy_rows(
    connection: sqlite3.Connection,
    source: str,
    target: str,
    defaults: Mapping[str, Any],
    where: str = "1",
) -> None:
    """Copy the columns that two tables share, and fill the target's others with their defaults."""
    old, new = column_types(connection, source), column_types(connection, target)
    kept = [name for name in new if name in old]
    added = [name for name in new if name not in old]
    connection.execute(
        f"INSERT INTO {target} ({quoted(*added, *kept)})"
        f" SELECT {'?, ' * len(added)}{quoted(*kept)} FROM {source} WHERE {where}",
        [defaults[name] for name in added],
    )


def set_counter(connection: sqlite3.Connection, table: str, last_id: int) -> None:
    connection.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
    connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, last_id])


def free_names(connection: sqlite3.Connection, names: Iterable[str]) -> None:
    """Put `own_` before the name of any table, view or index of the user's that has one of them."""
    find = "SELECT type, sql FROM sqlite_master WHERE lower(name) = ? AND type <> 'trigger'"
    for name in names:
        for kind, statement in connection.execute(find, [name]).fetchall():
            if kind == "table":
                connection.execute(f"ALTER TABLE {name} RENAME TO own_{name}")
                continue
            columns = column_types(connection, name)
            connection.execute(f"DROP {kind} {name}")
            if kind == "view":  # other views follow only a table to its new name
                connection.execute(f"CREATE TABLE {name} ({quoted(*columns)})")
                connection.execute(f"ALTER TABLE {name} RENAME TO own_{name}")
                connection.execute(f"DROP TABLE own_{name}")
            connection.execute(re.sub(rf"(?i)\b{name}\b", f"own_{name}", statement, count=1))
