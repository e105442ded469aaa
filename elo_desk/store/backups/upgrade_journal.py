"""The journal of an upgrade that was cut off just as another file took the club's place.

SQLite would play it back into that file, and ruin it. No mirror can show that the journal is a
stray, as after any other save, but the backup from before the upgrade can.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from elo_desk.store import connections
from elo_desk.store.backups import copies

_FIRST_PAGE = b"SQLite format 3\0"
_FORMAT_OFFSET = 60  # of `user_version` in the first page


def delete_if_stray(path: Path, backup: Path) -> None:
    """Delete an upgrade's journal if the file is whole without it, and is not the file upgraded.

    Nothing is lost, since the journal holds only what the backup does.
    """
    journal = connections.journal_of(path)
    with suppress(OSError, sqlite3.Error, ValueError):
        old_format, old_entry = _state(backup)
        if (
            _format_saved_in(journal) == old_format
            and not connections.is_locked(path)
            and copies.is_sound(path)
            and _state(path) != (old_format, old_entry)
        ):
            journal.unlink()


def _state(path: Path) -> tuple[int, object]:
    """Return a file's format and the last row of its log, without playing back any journal."""
    with closing(connections.connect(path, connections.UNTOUCHED)) as connection:
        return connections.format_of(connection), copies.last_log_row(connection)


def _format_saved_in(journal: Path) -> int:
    """Return the format of the file that a journal would restore."""
    pages = journal.read_bytes()
    start = pages.index(_FIRST_PAGE) + _FORMAT_OFFSET
    return int.from_bytes(pages[start : start + 4])
