"""Bringing a file of an earlier format up to date: a module a format, each one step."""

import sqlite3
from importlib import import_module

from elo_desk.store.connecting import FORMAT_VERSION, format_of


def upgrade(connection: sqlite3.Connection) -> None:
    """Call it inside a write transaction, with foreign keys off."""
    for version in range(format_of(connection) + 1, FORMAT_VERSION + 1):
        import_module(f"{__name__}.format_{version}").upgrade(connection)
        connection.execute(f"PRAGMA user_version = {version}")
