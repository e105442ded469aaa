"""Noticing other copies of a club that hold changes which its file lacks."""

from contextlib import suppress
from pathlib import Path

from elo_desk.store import connections
from elo_desk.store.backups import copies
from elo_desk.store.club_file import SUFFIX, ClubFile


def is_another_copy(file: ClubFile, path: Path) -> bool:
    return path.resolve() != file.path.resolve() and (
        connections.salvaged_identity(path) == file.identity
    )


def files_beside(path: Path) -> dict[Path, float]:
    """Return the files named like conflicted copies of this one, with when they last changed.

    Each sync service has its own words, in each language, but all keep the name and add to it.
    """
    with suppress(OSError):
        return {
            other: other.stat().st_mtime
            for other in sorted(path.parent.iterdir())
            if other.name.startswith(path.stem)
            and other.suffix == SUFFIX
            and other != path
            and ".damaged-" not in other.name
        }
    return {}


def has_news(file: ClubFile, path: Path) -> bool:
    """Tell whether a file is a copy of this club, with a change that this one lacks."""
    entry = copies.last_entry(path, own=True) if is_another_copy(file, path) else ""
    with file.transaction():
        return bool(entry) and not connections.has_entry(file.connection, entry)
