"""What the user is told about the club's file on opening it."""

from collections.abc import Iterator

from elo_desk.base.language import tr
from elo_desk.club.files.backups import Backups
from elo_desk.store.backups.folder import Backup
from elo_desk.store.club_file import ClubFile


def _lost_text(backup: Backup) -> str:
    return tr(
        "The club file has been replaced by a copy that lacks your latest changes. "
        "They are safe in the backup {path}.",
        path=backup.path,
    )


def former_club_text(backup: Backup) -> str:
    return tr(
        "This file has taken the place of another club’s. That club is safe in the backup {path}.",
        path=backup.path,
    )


def upgrade_text() -> str:
    return tr("The club file has been upgraded: earlier releases can no longer open it.")


def on_opening(file: ClubFile) -> Iterator[str]:
    """Yield what the command line says of a file that has replaced another."""
    own = Backups(file)
    if former := own.of_former_club():
        yield former_club_text(former)
    for backup in own.lost():
        yield f"{_lost_text(backup)} {tr('To bring them back, use elo-desk join.')}"
