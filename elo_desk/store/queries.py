"""Reading records. This goes through the driver: model objects take over ten times as long."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from elo_desk.base.records import table_name
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import decode

T = TypeVar("T")


def find(file: ClubFile, kind: type[T], **equal: object) -> list[T]:
    """In order of id."""
    return decode(kind, columns(file, kind, *_names(kind), **equal))


def columns(file: ClubFile, kind: type, *names: str, **equal: object) -> list[Any]:
    """Tuples of some fields as the file has them, in order of id."""
    where = " AND ".join(f'"{name}" IS ?' for name in equal) or "1"
    sql = f"SELECT {listed(names)} FROM {table_name(kind)} WHERE {where} ORDER BY id"
    return file.query(sql, *equal.values())


def by_ids(file: ClubFile, kind: type[T], ids: Iterable[int]) -> list[T]:
    """In the order asked for, less any that do not exist."""
    sql = (
        f"SELECT {listed(_names(kind), 'row.')} FROM json_each(?) AS wanted"
        f" CROSS JOIN {table_name(kind)} AS row ON row.id = wanted.value"
    )
    return decode(kind, file.query(sql, json.dumps(list(ids))))


def filled(file: ClubFile, kind: type[T], *texts: str) -> list[T]:
    """The records that have any of these texts."""
    where = " OR ".join(f"{name} <> ''" for name in texts)
    sql = f"SELECT {listed(_names(kind))} FROM {table_name(kind)} WHERE {where}"
    return decode(kind, file.query(sql))


def _names(kind: Any) -> tuple[str, ...]:
    return tuple(kind._fields)


def listed(names: Iterable[str], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in names)
