"""Bringing a file of an earlier format up to date: a module a format, each one step."""

import sqlite3
from importlib import import_module

# From this format on, an upgrade keeps the uuids of the log's entries as they are.
FIRST_WITH_LOG_UUIDS = 2


def upgrade(connection: sqlite3.Connection, old_format: int, new_format: int) -> None:
    """Take each step between two formats, on a copy that nobody else uses, foreign keys off."""
    for version in range(old_format + 1, new_format + 1):
        connection.execute("BEGIN")
        import_module(f"{__name__}.format_{version}").upgrade(connection)
        connection.execute(f"PRAGMA user_version = {version}")
        connection.execute("COMMIT")
