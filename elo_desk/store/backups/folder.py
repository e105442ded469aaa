"""A folder with the backups of one club file: their names, and which of them are kept."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from elo_desk.base.files import writing_to
from elo_desk.store.club_file import SUFFIX


class Reason(StrEnum):
    AUTOMATIC = "automatic"
    BY_HAND = "by-hand"
    BEFORE_CHANGE = "before-change"
    BEFORE_RESTORE = "before-restore"
    BEFORE_UPGRADE = "before-upgrade"
    REPLACED = "replaced"  # it holds changes that the file has lost, and nobody has decided yet


MIRROR = "latest.mirror"
# What these hold may exist nowhere else.
NEVER_THINNED = (Reason.BEFORE_RESTORE, Reason.BEFORE_UPGRADE, Reason.REPLACED)


_TIME = "%Y-%m-%dT%H%M%S%z"
_BACKUP_NAME = re.compile(rf"(\d+)_([-\dT]+Z)_({'|'.join(Reason)})\{SUFFIX}")
_FOLDER_NAME = re.compile(r".*_[0-9a-f]{12}")
_LATEST_KEPT = 5
# The last backup of each of so many hours, days, weeks, months and years. Only periods that have
# a backup count, so a club loses none over its summer break.
_PERIODS_KEPT = {"%Y%j%H": 4, "%Y%j": 7, "%G%V": 4, "%Y%m": 12, "%Y": 100}
_DRAFT_LIFE_SECONDS = 3600


class Backup(NamedTuple):
    number: int  # gives the order on a folder, because a laptop's clock may be wrong
    taken: datetime
    reason: Reason
    path: Path

    @classmethod
    def at(cls, path: Path) -> "Backup | None":
        if (match := _BACKUP_NAME.fullmatch(path.name)) and _FOLDER_NAME.fullmatch(
            path.parent.name
        ):
            with suppress(ValueError):
                return cls(
                    int(match[1]), datetime.strptime(match[2], _TIME), Reason(match[3]), path
                )
        return None

    @classmethod
    def named(cls, folder: Path, number: int, taken: datetime, reason: Reason) -> "Backup":
        taken = taken.astimezone(UTC).replace(microsecond=0)
        name = f"{number:05}_{taken:%Y-%m-%dT%H%M%S}Z_{reason}{SUFFIX}"
        return cls(number, taken, reason, folder / name)

    @property
    def file_name(self) -> str:
        """The name of the club file that it was taken from."""
        return self.path.parent.name.rpartition("_")[0] + SUFFIX


def digest(text: str) -> str:
    """Return a short hash of any text, which is safe in a file name."""
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def name_for(club_file: Path) -> str:
    """Name a file's folder of backups. Each copy has its own, so that none thins out another's."""
    path = club_file.resolve()
    return f"{path.stem[:50]}_{digest(str(path))}"


def folders_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.iterdir() if path.is_dir()]
    return []


def backups_in(folder: Path) -> list[Backup]:
    """Return the backups in a folder, the newest first."""
    with suppress(OSError):
        return sorted(filter(None, map(Backup.at, folder.iterdir())), reverse=True)
    return []


def next_backup(folder: Path, reason: Reason, taken: datetime | None = None) -> Backup:
    number = max((backup.number for backup in backups_in(folder)), default=0) + 1
    return Backup.named(folder, number, taken or datetime.now(UTC), reason)


def marked(backup: Backup, reason: Reason) -> Backup:
    """Rename a backup for a new reason, so that thinning spares it for longer."""
    if backup.reason is reason:
        return backup
    renamed = Backup.named(backup.path.parent, backup.number, backup.taken, reason)
    with writing_to(backup.path):
        backup.path.rename(renamed.path)
    return renamed


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """Choose the backups that thinning spares, from a list that has the newest first."""
    kept = set(backups[:_LATEST_KEPT])
    for reason in Reason:
        same = [backup for backup in backups if backup.reason is reason]
        kept.update(same if reason in NEVER_THINNED else same[:_LATEST_KEPT])
    for period, count in _PERIODS_KEPT.items():
        last_of: dict[str, Backup] = {}
        for backup in backups:
            last_of.setdefault(backup.taken.astimezone().strftime(period), backup)
        kept.update(list(last_of.values())[:count])
    return kept


def thin(folder: Path) -> None:
    """Delete the backups that are not worth keeping. Whatever fails is tried again next time."""
    backups = backups_in(folder)
    for backup in set(backups) - worth_keeping(backups):
        with suppress(OSError):
            backup.path.unlink()
    for draft in _drafts(folder):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _DRAFT_LIFE_SECONDS:
                draft.unlink()


def clear(folder: Path, but: Backup) -> None:
    """Delete a folder's backups, drafts and mirror, sparing one backup and the mirror beside it."""
    mirror = [] if folder == but.path.parent else [folder / MIRROR]
    spared = (but.path.parent.name, but.path.name)
    for path in [*(backup.path for backup in backups_in(folder)), *_drafts(folder), *mirror]:
        if (folder.name, path.name) != spared:
            path.unlink(missing_ok=True)


def _drafts(folder: Path) -> list[Path]:
    """Return the drafts of backups that were cut off, or that another window is writing."""
    return list(folder.glob(".*.tmp"))
