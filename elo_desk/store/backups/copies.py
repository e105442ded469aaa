"""Copying a club file while it is in use, checking the copy, and putting a copy back."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.store import connections, errors
from elo_desk.store.club_file import ClubFile
from elo_desk.store.connections import UNTOUCHED, connect
from elo_desk.store.upgrades import FIRST_WITH_LOG_UUIDS

# The file is free between steps, so a save waits for one megabyte at most.
_PAGES_A_STEP = 256
# The check keeps returning to two index pages for each active player. This holds 1,000 players'.
_CHECKING_CACHE_KB = 12_000
_UNREADABLE = (sqlite3.Error, ValueError, LookupError, TypeError)


class Summary(NamedTuple):
    name: str
    games: int
    players: int


def copy(source: Path, target: Path) -> None:
    """Copy a club file. `target` appears only once it is whole, checked and on disk."""
    with replacing(target) as draft:
        _copy(source, draft, target)
    connections.sync(target.parent)


def is_sound(path: Path) -> bool:
    """Tell whether a file that nobody is writing to passes SQLite's full check."""
    try:
        with closing(connect(path, UNTOUCHED)) as connection:
            connections.check_whole(connection, path)
            connection.execute(f"PRAGMA cache_size = -{_CHECKING_CACHE_KB}")
            return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, ValueError, Refusal):
        return False


def summary(backup: Path) -> Summary | None:
    """Return what a backup holds, or None if it cannot be read."""
    sql = (
        "SELECT (SELECT value FROM option WHERE key = 'name'),"
        " (SELECT count(*) FROM game WHERE b IS NOT NULL),"
        " (SELECT count(*) FROM player WHERE merged_into IS NULL)"
    )
    try:
        with closing(connect(backup, UNTOUCHED)) as connection:
            name, games, players = connection.execute(sql).fetchone()
        return Summary(str(json.loads(name)), games, players)
    except (sqlite3.Error, ValueError, TypeError):
        return None


def is_current(backup: Path, live: Path) -> bool:
    """Tell whether a backup holds all that the live file does, going by the last log entry."""
    with errors.suspecting(live), errors.explained(live):
        last = _last_row(live, "mode=rw")
    try:
        return _last_row(backup, UNTOUCHED) == last
    except (sqlite3.Error, ValueError):
        return False


def last_entry(path: Path, options: str = UNTOUCHED, own: bool = False) -> str:
    """Return the uuid of a file's latest log entry, or an empty text if it cannot be read."""
    with suppress(*_UNREADABLE), closing(_reading_log(path, options)) as connection:
        return connections.last_entry(connection, own)
    return ""


def set_aside_stray_journal(path: Path, mirror: Path) -> None:
    """Rename a journal left by the file that this one replaced in mid-save.

    SQLite would play it back into the new file, and ruin it.
    """
    entry = last_entry(mirror, "mode=rw")
    with suppress(*_UNREADABLE, OSError), closing(_reading_log(path, UNTOUCHED)) as connection:
        if entry and not connections.has_entry(connection, entry) and is_sound(path):
            connections.journal_of(path).rename(connections.journal_of(_vacant_name(path)))


def restore(
    file: ClubFile, backup: Path, first: Callable[[], object], last: Callable[[], object]
) -> None:
    """Give an open file the backup's rows, in one transaction that also runs `first` and `last`.

    So no other window can slip in a change after `first`, and each picks the restore up like any
    other change. The counters stay, so an id is still never used twice.
    """
    if not is_sound(backup):
        raise errors.damaged(backup)
    with closing(connections.reading(backup, UNTOUCHED)) as source, file.transaction(write=True):
        first()
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        tables = ['"' + name.replace('"', '""') + '"' for (name,) in source.execute(names)]
        # Games first, or each player's deletion would search for them.
        for table in sorted(tables, key=lambda table: table != '"game"'):
            file.query(f"DELETE FROM {table}")
        for table in tables:
            _fill(file, source, table)
        last()
    file.count_as_changed()


def stand_in(backup: Path, path: Path) -> Path | None:
    """Put a backup in the place of a file that cannot be opened. Return that file's new name."""
    path, kept = path.resolve(), None
    with replacing(path) as draft:
        _copy(backup, draft, path)
        aside = _vacant_name(path)
        # Left where it is, the damaged file's journal would be played back into the backup.
        if (journal := connections.journal_of(path)).exists():
            journal.rename(connections.journal_of(aside))
        if path.exists():
            kept = path.rename(aside)
    connections.sync(path.parent)
    return kept


def _copy(source: Path, draft: Path, shown: Path) -> None:
    def on_step(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise errors.Locked(source)  # the driver would go on trying for ever
        progress.report(total - remaining, total)

    draft.touch()  # its error says why a folder cannot be written to; SQLite's does not
    with errors.explained(source), closing(connect(source, "mode=rw")) as reading:
        reading.execute("PRAGMA user_version").fetchall()
        with errors.explained(shown), closing(connect(draft, "mode=rw")) as writing:
            writing.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            reading.backup(writing, pages=_PAGES_A_STEP, progress=on_step)
        if not is_sound(draft):
            source_is_sound = reading.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            raise errors.damaged(shown if source_is_sound else source)
    connections.sync(draft)


def _fill(file: ClubFile, source: sqlite3.Connection, table: str) -> None:
    (total,) = source.execute(f"SELECT count(*) FROM {table}").fetchone()
    rows = source.execute(f"SELECT * FROM {table}")
    insertion = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})"
    done = 0
    while part := rows.fetchmany(10_000):
        progress.report(done, total)
        done += file.connection.executemany(insertion, part).rowcount


def _reading_log(path: Path, options: str) -> sqlite3.Connection:
    """Connect to look up the log's uuids, which seldom takes an upgrade."""
    return connections.reading(path, options, oldest=FIRST_WITH_LOG_UUIDS)


def _last_row(path: Path, options: str) -> object:
    with closing(connect(path, options)) as connection:
        return last_log_row(connection)


def last_log_row(connection: sqlite3.Connection) -> object:
    return connection.execute("SELECT * FROM log ORDER BY id DESC LIMIT 1").fetchall()


def _vacant_name(path: Path) -> Path:
    stem = f"{path.stem}.damaged-{datetime.now():%Y-%m-%d}"
    names = (path.with_stem(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(name for name in names if not name.exists())
