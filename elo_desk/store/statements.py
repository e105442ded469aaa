"""Schema and write statements, compiled from the sqlmodel tables.

Loading sqlmodel takes longer than opening and rating a large club, so it waits for the first write.
"""

import sqlite3
from functools import cache
from typing import Any


@cache
def metadata() -> Any:
    from elo_desk.store.tables import Game

    return Game.metadata


def create_tables(connection: sqlite3.Connection) -> None:
    from sqlmodel import StaticPool, create_engine

    metadata().create_all(
        create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
    )


@cache
def insertion(table: str, columns: tuple[str, ...]) -> str:
    """Takes the columns in the table's order.

    A failure undoes the whole action, so SQLite need not be ready to undo the statement alone.
    """
    return _compiled(metadata().tables[table].insert().prefix_with("OR FAIL"), columns)


@cache
def replacement(table: str, columns: tuple[str, ...]) -> str:
    """Takes the columns in the table's order, then the id."""
    rows = metadata().tables[table]
    return _compiled(rows.update().where(rows.c.id == 0), columns)


@cache
def deletion(table: str) -> str:
    """Takes the id."""
    rows = metadata().tables[table]
    return _compiled(rows.delete().where(rows.c.id == 0), ())


def references_to(table: str) -> list[tuple[str, str]]:
    """(table, column) of every foreign key that points at `table`."""
    return [
        (name, key.parent.name)
        for name, child in metadata().tables.items()
        for key in child.foreign_keys
        if key.column.table.name == table
    ]


def _compiled(statement: Any, columns: tuple[str, ...]) -> str:
    from sqlalchemy.dialects import sqlite

    return str(statement.compile(dialect=sqlite.dialect(), column_keys=list(columns)))
