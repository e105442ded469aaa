"""The tables of a club file, as sqlmodel makes them of `base.records`.

Loading sqlmodel takes longer than opening and rating a large club, so only making a club or
upgrading one loads this module. docs/file-format.md says what each column means.
"""

import sqlite3
from typing import Any

from sqlalchemy.dialects import sqlite
from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import CheckConstraint, Field, ForeignKey, Index, SQLModel, UniqueConstraint, text

from elo_desk.base.records import TABLES
from elo_desk.base.records.fields import fields_of
from elo_desk.store.codec import stored_type
from elo_desk.store.game_arrays import HAS_DETAILS
from elo_desk.store.log_rows import LOG_TABLES

# A later upgrade can only keep a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ck": "ck_%(table_name)s_%(constraint_name)s",
}


def _index(table: str, column: str, unique: bool = False) -> Index:
    """Empty columns cost an import nothing."""
    only_filled = text(f'"{column}" IS NOT NULL')
    return Index(f"ix_{table}_{column}", column, unique=unique, sqlite_where=only_filled)


_CONSTRAINTS: dict[str, tuple[Any, ...]] = {
    "option": (UniqueConstraint("key"),),
    "player": (UniqueConstraint("uuid"),),
    "start": (UniqueConstraint("player", "ladder"),),
    "log": (UniqueConstraint("uuid"),),
    "identity": (UniqueConstraint("table", "row"),),
    "game": (
        UniqueConstraint("uuid"),
        CheckConstraint("a <> b", name="different_players"),
        Index("ix_game_details", "ladder", sqlite_where=text(HAS_DETAILS)),
        _index("game", "fixture", unique=True),
    ),
}


def _declare(table: str, kind: Any) -> None:
    namespace: dict[str, Any] = {"__annotations__": {}, "id": Field(primary_key=True)}
    indexes = []
    for name, declared in fields_of(kind).items():
        stored = stored_type(declared)
        namespace["__annotations__"][name] = stored | None if declared.optional else stored
        if declared.refers and not declared.refers.may_be_gone:
            # Checked on commit. Otherwise SQLite keeps a second journal, for each statement.
            target = f"{declared.refers.table}.id"
            key = ForeignKey(target, ondelete="RESTRICT", deferrable=True, initially="DEFERRED")
            namespace[name] = Field(sa_column_args=[key])
            if declared.refers.table != "ladder":  # deleting a row looks for references to it
                indexes.append(_index(table, name))
    # The change log refers to rows by id, so an id is never used again.
    options = {"sqlite_autoincrement": True}
    namespace["__table_args__"] = (*_CONSTRAINTS.get(table, ()), *indexes, options)
    metaclass: Any = type(SQLModel)
    metaclass(table, (SQLModel,), {**namespace, "__module__": __name__}, table=True)


for _name, _kind in (TABLES | LOG_TABLES).items():
    _declare(_name, _kind)


def create_tables(connection: sqlite3.Connection) -> None:
    for table in SQLModel.metadata.tables.values():
        connection.execute(str(CreateTable(table).compile(dialect=sqlite.dialect())))


def create_indexes(connection: sqlite3.Connection) -> None:
    for table in SQLModel.metadata.tables.values():
        for index in sorted(table.indexes, key=lambda index: str(index.name)):
            connection.execute(str(CreateIndex(index).compile(dialect=sqlite.dialect())))
