"""Noticing other copies of a club, and lost backups, that hold changes which its file lacks."""

from contextlib import closing, suppress
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder, Option, Player
from elo_desk.club.edits.name_part_answers import HIDDEN
from elo_desk.club.files.backups import Backups
from elo_desk.store import connections, queries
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


def hides_more(backup: Path, file: ClubFile) -> bool:
    """Tell whether the backup keeps something private that the file would show."""
    with closing(ClubFile(backup, read_only=True)) as other:
        return not _private_in(other) <= _private_in(file)


def _private_in(file: ClubFile) -> set[tuple[str, str]]:
    """Return what a file keeps private, in a form that can be compared between copies.

    Someone whom the other file lacks counts too, since it may have them as another row.
    """
    players = queries.find(file, Player)
    erased = {player.uuid for player in players if player.is_anonymized}
    return {
        *(("erased", uuid) for uuid in erased),
        *(("left off", p.uuid) for p in players if p.unlisted or p.uuid in erased),
        *(("ladder", ladder.name) for ladder in queries.find(file, Ladder) if ladder.unlisted),
        *(("parts", o.key) for o in queries.find(file, Option) if o.key.startswith(HIDDEN)),
    }


def check_before_showing(file: ClubFile) -> None:
    """Refuse to let names out, to the site, phones, paper or a chat, if a lost change hid one."""
    for backup in Backups(file).lost():
        if hides_more(backup.path, file):
            message = tr(
                "The club file was replaced by a copy that still names someone who has been "
                "anonymized or left off. First bring your changes back, by joining {path}.",
                path=backup.path,
            )
            raise Refusal(message)
