"""Connecting to a club's SQLite file, and telling it from a stranger's or a damaged one."""

import os
import sqlite3
import sys
from contextlib import ExitStack, closing, nullcontext, suppress
from pathlib import Path
from urllib.parse import quote

from elo_desk.base.language import tr
from elo_desk.store import errors
from elo_desk.store.upgrades import upgrade

APPLICATION_ID = int.from_bytes(b"EloD")
FORMAT_VERSION = 3
IDENTITY_KEY = "id"
LOCK_WAIT_SECONDS = 5.0
_PAGES_CHECKED_FULLY = 500

# Without locks or recovery, either of which could write to the file.
UNTOUCHED = "mode=ro&immutable=1"


def uri(path: Path, options: str) -> str:
    return f"file:{quote(os.fsencode(path.resolve()))}?{options}"


def connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(
        uri(path, options),
        uri=True,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def sync(path: Path) -> None:
    """Make a finished file, or a renaming in a folder, outlast a power cut."""
    is_folder = path.is_dir()
    # Windows and some sticks cannot sync a folder.
    with suppress(OSError) if is_folder else nullcontext():
        descriptor = os.open(path, os.O_RDONLY if is_folder else os.O_RDWR)
        try:
            os.fsync(descriptor)
            if sys.platform == "darwin":  # there, fsync leaves it in the drive's cache
                import fcntl

                with suppress(OSError):  # network drives cannot
                    fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        finally:
            os.close(descriptor)


def recognise(path: Path) -> None:
    """Refuse, without touching it, a file that is no club or is too new."""
    try:
        found = path.is_file()
    except OSError as error:
        raise errors.Unreachable(path) from error
    if not found:
        raise errors.Unreadable(tr("There is no club file at {path}.", path=path), path)
    with errors.explained(path), closing(_peek(path)) as connection:
        _check_header(connection, path)


def check_whole(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse a file that has a wrong header or is cut short. Call it inside a transaction."""
    _check_header(connection, path)
    size = _pragma(connection, "page_count") * _pragma(connection, "page_size")
    try:
        cut_short = path.stat().st_size < size
    except OSError as error:
        raise errors.Unreachable(path) from error
    if cut_short and connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
        raise errors.damaged(path)


def check_pages(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse a file with damaged pages. A large one's indexes are left to its next backup."""
    check = "integrity" if _pragma(connection, "page_count") <= _PAGES_CHECKED_FULLY else "quick"
    if connection.execute(f"PRAGMA {check}_check(1)").fetchall() != [("ok",)]:
        raise errors.damaged(path)


def format_of(connection: sqlite3.Connection) -> int:
    return _pragma(connection, "user_version")


def identity(connection: sqlite3.Connection) -> str:
    """Return the club's id, which stays when the club is renamed or its file is moved."""
    found = connection.execute("SELECT value FROM option WHERE key = ?", [IDENTITY_KEY])
    return str(found.fetchall()[0][0])


def last_entry(connection: sqlite3.Connection, own: bool = False) -> str:
    """Return the uuid of the latest log entry. Two files with the same one hold the same.

    `own` passes over entries that only carried out others, which a join does not bring along.
    """
    sql = "SELECT uuid FROM log WHERE NOT (? AND carried) ORDER BY id DESC LIMIT 1"
    found = connection.execute(sql, [own]).fetchall()
    return str(found[0][0]) if found else ""


def has_entry(connection: sqlite3.Connection, entry: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM log WHERE uuid = ?", [entry]).fetchall())


def upgraded_copy(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Return a copy in memory, in today's format."""
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    connection.backup(copy)
    upgrade(copy, format_of(copy), FORMAT_VERSION)
    copy.execute("PRAGMA foreign_keys = ON")
    return copy


def reading(path: Path, options: str, oldest: int = FORMAT_VERSION) -> sqlite3.Connection:
    """Connect to a file for reading, or to an upgraded copy if its format is below `oldest`."""
    with ExitStack() as unless_kept:
        connection = unless_kept.enter_context(closing(connect(path, options)))
        if 0 < format_of(connection) < oldest:
            return upgraded_copy(connection)
        unless_kept.pop_all()
    return connection


def is_locked(path: Path) -> bool:
    """Tell whether a reader would have to wait."""
    try:
        with closing(sqlite3.connect(uri(path, "mode=ro"), uri=True, timeout=0)) as connection:
            format_of(connection)
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def salvaged_identity(path: Path) -> str | None:
    """Return the club's id if it can be read. It lies near the start, and outlives most damage."""
    with suppress(sqlite3.Error, IndexError, ValueError), closing(_peek(path)) as connection:
        return identity(connection)
    return None


def _peek(path: Path) -> sqlite3.Connection:
    connection = connect(path, UNTOUCHED)
    # Lets SQLite read a file that is shorter than it says, as after a write that was cut off.
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def _check_header(connection: sqlite3.Connection, path: Path) -> None:
    if _pragma(connection, "application_id") != APPLICATION_ID:
        raise errors.not_a_club(path)
    version = format_of(connection)
    if version < 1:
        raise errors.damaged(path)
    if version > FORMAT_VERSION:
        message = tr(
            "{path} was saved by a newer Elo Desk (format {version}). Update Elo Desk to open it.",
            path=path,
            version=version,
        )
        raise errors.Unavailable(message)


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchall()[0][0])
