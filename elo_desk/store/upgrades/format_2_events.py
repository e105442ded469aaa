"""The part of the step to format 2 that turns boards into stages and fixtures."""

import sqlite3
from collections.abc import Iterator

from elo_desk.store.codec import Row

RENAMED: dict[str, str] = {}
SHARING_IDS: tuple[tuple[str, str], ...] = ()  # (old table, a new one whose rows take its ids)


def convert(table: str, row: Row) -> Iterator[tuple[str, Row]]:
    """What a row becomes, in the tables and in the log alike. Columns left out get defaults."""
    yield table, row


def finish(connection: sqlite3.Connection) -> None:
    """What takes more than one row to work out."""
