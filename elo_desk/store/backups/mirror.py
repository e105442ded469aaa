"""A copy of the club file that follows every action, for when that file is replaced or lost.

It is not synced to disk: after a power cut, the club file itself has everything.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from elo_desk.base.files import replacing, writing_to
from elo_desk.base.records import Step
from elo_desk.store import bulk, connections, errors
from elo_desk.store.backups import copies
from elo_desk.store.backups.folder import MIRROR, Backup, Reason, backups_in, marked, next_backup
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log import Log

# Above this, copying the whole file is quicker than writing the rows again.
_MOST_ROWS_REPEATED = 2_000


class Saved(NamedTuple):
    """An action that has just been committed."""

    previous: str  # the uuid of the log entry before it
    entry: Log
    steps: Sequence[Step] | None  # None where they do not tell all that it wrote


def follow(mirror: Path, file: ClubFile, saved: Saved) -> None:
    """Bring the mirror up to date with an action."""
    if not _repeated(mirror, saved):
        copy_whole(mirror, file, saved.entry.uuid)


def copy_whole(mirror: Path, file: ClubFile, entry: str) -> None:
    """Make the mirror afresh. If the file has been replaced, and so lacks `entry`, refuse."""
    mirror.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(mirror) as draft:
        with errors.explained(mirror), closing(_connect(draft, "mode=rwc")) as copy:
            file.connection.backup(copy)
            if not connections.has_entry(copy, entry):
                raise errors.Replaced(file.path)
        connections.journal_of(mirror).unlink(missing_ok=True)


def keep(folder: Path, reason: Reason) -> Backup | None:
    """Turn a folder's mirror into a backup like any other, dated by its last change."""
    latest = folder / MIRROR
    if not latest.exists():
        return None
    with writing_to(latest):
        for newest in backups_in(folder)[:1]:
            same = copies.last_entry(newest.path) == copies.last_entry(latest, "mode=rw")
            if same and copies.is_sound(newest.path):
                latest.unlink()
                return newest if reason is Reason.AUTOMATIC else marked(newest, reason)
        changed = datetime.fromtimestamp(latest.stat().st_mtime, UTC)
        backup = next_backup(folder, reason, changed)
        with suppress(errors.Unreadable):  # as it may be after a power cut
            copies.copy(latest, backup.path)
        latest.unlink()
    return backup if backup.path.exists() else None


def _repeated(mirror: Path, saved: Saved) -> bool:
    """Make the action's writes in the mirror too, if it lacks only those. Tell whether it did."""
    from elo_desk.store.writer import Writer  # loads sqlmodel

    steps = saved.steps
    if steps is None or sum(step.size for step in steps) > _MOST_ROWS_REPEATED:
        return False
    with suppress(sqlite3.Error), closing(_connect(mirror, "mode=rw")) as connection:
        connection.execute("BEGIN IMMEDIATE")
        is_todays_format = connections.format_of(connection) == connections.FORMAT_VERSION
        if is_todays_format and connections.last_entry(connection) == saved.previous:
            for step in (*steps, Step([], [saved.entry])):
                bulk.write(connection, step)
            Writer(lambda: nullcontext(connection)).name_added_rows(saved.entry, steps)
            connection.execute("COMMIT")
            return True
    return False


def _connect(path: Path, options: str) -> sqlite3.Connection:
    connection = connections.connect(path, options)
    connection.executescript("PRAGMA synchronous = OFF; PRAGMA secure_delete = ON")
    return connection
