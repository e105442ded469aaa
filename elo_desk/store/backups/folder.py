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
        """Of the club file that it was taken from."""
        return self.path.parent.name.rpartition("_")[0] + SUFFIX


def digest(text: str) -> str:
    """Safe in a file name, whatever the text."""
    return sha256(text.encode(errors="replace")).hexdigest()[:12]


def name_for(club_file: Path) -> str:
    """Each copy of a club has a folder of its own, so that none thins out another's backups."""
    path = club_file.resolve()
    return f"{path.stem[:50]}_{digest(str(path))}"


def folders_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return [path for path in folder.iterdir() if path.is_dir()]
    return []


def backups_on(folder: Path) -> list[Backup]:
    """Newest first."""
    with suppress(OSError):
        return sorted(filter(None, map(Backup.at, folder.iterdir())), reverse=True)
    return []


def next_backup(folder: Path, reason: Reason, taken: datetime | None = None) -> Backup:
    number = max((backup.number for backup in backups_on(folder)), default=0) + 1
    return Backup.named(folder, number, taken or datetime.now(UTC), reason)


def marked(backup: Backup, reason: Reason) -> Backup:
    """Renamed for its new purpose, so that thinning spares it for longer."""
    if backup.reason is reason:
        return backup
    renamed = Backup.named(backup.path.parent, backup.number, backup.taken, reason)
    with writing_to(backup.path):
        backup.path.rename(renamed.path)
    return renamed


def worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    """Takes them newest first."""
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
    """Whatever cannot be deleted now is tried again next time."""
    backups = backups_on(folder)
    for backup in set(backups) - worth_keeping(backups):
        with suppress(OSError):
            backup.path.unlink()
    for draft in _drafts(folder):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _DRAFT_LIFE_SECONDS:
                draft.unlink()


def clear(folder: Path, but: Backup) -> None:
    mirror = [] if folder == but.path.parent else [folder / MIRROR]
    spared = (but.path.parent.name, but.path.name)
    for path in [*(backup.path for backup in backups_on(folder)), *_drafts(folder), *mirror]:
        if (folder.name, path.name) != spared:
            path.unlink(missing_ok=True)


def _drafts(folder: Path) -> list[Path]:
    """Left by a backup that was cut off, or being written by another window."""
    return list(folder.glob(".*.tmp"))
