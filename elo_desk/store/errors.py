"""SQLite's errors, split into what the user can mend and what is our bug."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr


class Unreadable(Refusal):
    """The file is damaged, gone, or no club at all. A backup may stand in for it."""

    def __init__(self, message: str, path: Path) -> None:
        super().__init__(message)
        self.path = path


class Unavailable(Refusal):
    """Nothing is wrong with the file, but it cannot be used just now."""


class Locked(Unavailable):
    def __init__(self, path: Path) -> None:
        super().__init__(tr("Another program has locked {path}. Try again in a moment.", path=path))


class Unreachable(Unavailable):
    def __init__(self, path: Path) -> None:
        message = tr(
            "Nothing was changed: {path} cannot be reached. Has it been moved, is its disk "
            "full, or was its stick pulled out?",
            path=path,
        )
        super().__init__(message)


class Replaced(Unavailable):
    def __init__(self, path: Path) -> None:
        message = tr(
            "Another file has been put in the place of {path}, so nothing is saved there. "
            "Your club is in File › Backups, up to its last change.",
            path=path,
        )
        super().__init__(message)


@contextmanager
def as_outdated() -> Iterator[None]:
    """Report a broken constraint as `Outdated`, while taking back what later work may rule out."""
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Outdated from error


def damaged(path: Path) -> Unreadable:
    return Unreadable(tr("{path} is damaged, and has been left as it is.", path=path), path)


def not_a_club(path: Path) -> Unreadable:
    return Unreadable(tr("{path} is damaged or is not an Elo Desk club file.", path=path), path)


def read_only(path: Path) -> Unavailable:
    return Unavailable(tr("{path} is open for viewing only, so nothing was changed.", path=path))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite that a user can mend into refusals that name the file."""
    try:
        yield
    except sqlite3.Error as error:
        refusal = _refusal(path, getattr(error, "sqlite_errorcode", 0))
        if refusal is None:
            raise
        raise refusal from error


@contextmanager
def suspecting(path: Path) -> Iterator[None]:
    """Take any failure of a first reading for damage, since SQLite keeps no checksums."""
    try:
        yield
    except (Unavailable, Unreadable):
        raise
    except (
        sqlite3.DatabaseError,
        Refusal,
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        OverflowError,
    ) as error:
        raise damaged(path) from error


def _refusal(path: Path, code: int) -> Refusal | None:
    match code & 0xFF:
        case sqlite3.SQLITE_NOTADB:
            return not_a_club(path)
        case sqlite3.SQLITE_CORRUPT:
            return damaged(path)
        case sqlite3.SQLITE_FULL:
            return Unavailable(
                tr("Not saved: the disk with {path} is full. Free some space.", path=path)
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
            return Locked(path)
        case sqlite3.SQLITE_READONLY if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            message = tr(
                "{path} was cut off while saving. To recover it, open it where it can be changed, "
                "with its “-journal” file beside it.",
                path=path,
            )
            return Unavailable(message)
        case sqlite3.SQLITE_READONLY if code != sqlite3.SQLITE_READONLY_DBMOVED:
            return read_only(path)
        case (
            sqlite3.SQLITE_READONLY
            | sqlite3.SQLITE_CANTOPEN
            | sqlite3.SQLITE_IOERR
            | sqlite3.SQLITE_PERM
        ):
            return Unreachable(path)
    return None
