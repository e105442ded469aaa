"""SQLite's errors, split into what the user can mend and what is our bug."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr


class Unreadable(Refusal):
    """The file is damaged or is no club at all. A backup may stand in for it."""


def damaged(path: Path) -> Unreadable:
    return Unreadable(tr("{path} is damaged, and has been left as it is.", path=path))


def not_a_club(path: Path) -> Unreadable:
    return Unreadable(tr("{path} is not an Elo Desk club file.", path=path))


def read_only(path: Path) -> Refusal:
    return Refusal(tr("{path} is open for viewing only, so nothing was changed.", path=path))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        refusal = _refusal(path, getattr(error, "sqlite_errorcode", 0))
        if refusal is None:
            raise
        raise refusal from error


def _refusal(path: Path, code: int) -> Refusal | None:
    match code & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return not_a_club(path)
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path)
        case sqlite3.SQLITE_FULL:
            return Refusal(
                tr("Not saved: the disk with {path} is full. Free some space.", path=path)
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Refusal(
                tr("Another program has locked {path}. Try again in a moment.", path=path)
            )
        case sqlite3.SQLITE_READONLY if code != sqlite3.SQLITE_READONLY_DBMOVED:
            return read_only(path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR:
            message = tr(
                "Nothing was changed: {path} cannot be reached. Has it been moved, is its disk "
                "full, or was its stick pulled out?",
                path=path,
            )
            return Refusal(message)
        case sqlite3.SQLITE_CONSTRAINT:
            return Outdated()
    return None
