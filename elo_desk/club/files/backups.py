"""A club's backups: taking them, finding them again, and restoring one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing, writing_to
from elo_desk.base.folders import home
from elo_desk.base.language import tr, tr_later
from elo_desk.club.core.club import Club
from elo_desk.store import connections, errors, log
from elo_desk.store.backups import copies, mirror, upgrade_journal
from elo_desk.store.backups.folder import (
    MIRROR,
    NEVER_THINNED,
    Backup,
    Reason,
    backups_in,
    clear,
    digest,
    folders_in,
    marked,
    name_for,
    next_backup,
    thin,
)
from elo_desk.store.backups.mirror import Saved
from elo_desk.store.club_file import ClubFile

_SECOND_FOLDER_NOTE = "second-folder.txt"
_IN_SECOND_FOLDER = "Elo Desk backups"
_QUICK_TO_COPY_BYTES = 2_000_000

# Without this, a backup begun before a name was erased could land after the old ones are cleared.
_one_at_a_time = RLock()


class Listed(NamedTuple):
    backup: Backup
    held: copies.Summary | None  # None if it cannot be read


class Backups:
    """One club file's backups. It works from any thread, and after the club is closed."""

    def __init__(self, file: ClubFile, path: Path | None = None) -> None:
        self._file = file
        self._club_folder = _root() / digest(file.identity)
        self.folder = self._club_folder / name_for(path or file.path)

    @property
    def second_folder(self) -> Path | None:
        """The folder that also gets backups. It is noted on this computer, not in the club."""
        return _second_folder(self._club_folder)

    def set_second_folder(self, folder: Path | None) -> None:
        _make(self._club_folder)
        if folder:
            _make(folder / _IN_SECOND_FOLDER)
        with replacing(self._club_folder / _SECOND_FOLDER_NOTE) as draft:
            draft.write_bytes(os.fsencode(folder.absolute()) if folder else b"")

    def take(self, reason: Reason = Reason.AUTOMATIC) -> Backup:
        """Take a backup. Where the newest is still current, it serves for an automatic one."""
        with _one_at_a_time:
            newest = next(iter(backups_in(self.folder)), None)
            unasked = reason in (Reason.AUTOMATIC, Reason.BEFORE_CHANGE)
            if (
                newest
                and unasked
                and newest.reason is not Reason.REPLACED
                and copies.is_current(newest.path, self._file.path)
            ):
                return marked(newest, reason) if newest.reason is Reason.AUTOMATIC else newest
            backup = next_backup(self.folder, reason)
            self._check_same_club()
            _make(self.folder)
            try:
                copies.copy(self._file.path, backup.path)
            except errors.Unreadable as refusal:
                self._file.is_damaged |= refusal.path == self._file.path
                raise
            thin(self.folder)
            return backup

    def mirror(self, saved: Saved) -> None:
        """Bring the mirror up to date. A failure is left for the next backup to report."""
        try:
            mirror.follow(self.folder / MIRROR, self._file, saved)
        except errors.Replaced:
            raise
        except (Refusal, OSError):
            pass

    def keep_what_was_lost(self) -> None:
        """If the file lacks its own last change, as after a sync, make a backup that has it."""
        with _one_at_a_time, _warning_of_failure():
            if self._is_lost(copies.last_entry(self.folder / MIRROR, "mode=rw")):
                mirror.keep(self.folder, Reason.REPLACED)
            for newest in backups_in(self.folder)[:1]:
                is_ordinary = newest.reason not in NEVER_THINNED
                if is_ordinary and self._is_lost(copies.last_entry(newest.path)):
                    marked(newest, Reason.REPLACED)

    def lost(self) -> list[Backup]:
        """Return the backups with changes that a replaced file lacks, the newest first."""
        replaced = (b for b in backups_in(self.folder) if b.reason is Reason.REPLACED)
        return [b for b in replaced if self._is_lost(copies.last_entry(b.path, own=True))]

    def give_up(self, backup: Backup) -> None:
        """Stop offering a backup's lost changes. The backup is still kept for good."""
        marked(backup, Reason.BEFORE_RESTORE)

    def of_former_club(self) -> Backup | None:
        """Back up and return, only once, the last state of another club that lay at this path."""
        with _one_at_a_time, _warning_of_failure():
            for club in folders_in(_root()):
                if club != self._club_folder and (club / self.folder.name / MIRROR).exists():
                    return mirror.keep(club / self.folder.name, Reason.BEFORE_RESTORE)
        return None

    def _is_displaced(self) -> bool:
        return connections.salvaged_identity(self._file.path) != self._file.identity

    def _is_lost(self, entry: str) -> bool:
        with self._file.transaction():
            return bool(entry) and not connections.has_entry(self._file.connection, entry)

    def take_everywhere(self, reason: Reason = Reason.AUTOMATIC) -> Backup:
        with _one_at_a_time:
            backup = self.take(reason)
            self._copy_to_second_folder(backup)
            return backup

    def listed(self) -> list[Listed]:
        """Return the club's backups and what they hold, the newest first, wherever it has lain."""
        if self._file.is_damaged or self._is_displaced():
            with _one_at_a_time, _warning_of_failure():
                mirror.keep(self.folder, Reason.BEFORE_RESTORE)
        found = _all_backups(self._club_folder, self._file.path)
        return [Listed(backup, copies.summary(backup.path)) for backup in _distinct(found)]

    def replace_all(self) -> Backup:
        """Leave one backup, of the club as it is now."""
        with _one_at_a_time:
            for backup in self.lost():
                message = tr(
                    "The backup {path} has changes that the club file lacks. Bring them back "
                    "first, or they would be lost.",
                    path=backup.path,
                )
                raise Refusal(message)
            fresh = self.take(Reason.BY_HAND)
            _clear(self._club_folder, fresh)
            if second := self._copy_to_second_folder(fresh):
                _clear(second, fresh)
            return fresh

    def restore(self, club: Club, backup: Backup) -> Path | None:
        """Restore a backup. What it replaces becomes a backup that is never thinned out.

        A damaged file cannot become one. It is set aside, and its new name is returned.
        """
        file, kept = self._file, None
        entry = log.new_row(tr_later("Restore backup"), carried=True)
        with _one_at_a_time:
            try:
                copies.restore(
                    file,
                    backup.path,
                    first=self._before_restoring,
                    last=lambda: file.writer.add_to_log(entry),
                )
            except errors.Unreadable as refusal:
                if refusal.path != file.path:
                    raise
                mirror.keep(self.folder, Reason.BEFORE_RESTORE)
                with file.released():
                    kept = copies.stand_in(backup.path, file.path)
            self.renew_mirror()
        club.forget_undo()
        return kept

    def renew_mirror(self) -> None:
        with _warning_of_failure(), writing_to(self.folder), self._file.transaction():
            (self.folder / MIRROR).unlink(missing_ok=True)
            entry = connections.last_entry(self._file.connection)
            mirror.copy_whole(self.folder / MIRROR, self._file, entry)

    def _before_restoring(self) -> None:
        self.keep_what_was_lost()
        self.take(Reason.BEFORE_RESTORE)
        with writing_to(self.folder):
            (self.folder / MIRROR).unlink(missing_ok=True)

    def _check_same_club(self) -> None:
        path = self._file.path
        if not path.exists():
            raise errors.Unreachable(path)
        if connections.salvaged_identity(path) not in (None, self._file.identity):
            raise errors.Replaced(path)

    def _copy_to_second_folder(self, backup: Backup) -> Path | None:
        """Copy a backup to the second folder, if there is one. Return the club's folder there."""
        if not (second := self.second_folder):
            return None
        # Without it, the path leads to an empty mount point, or to somebody else's stick.
        if second / _IN_SECOND_FOLDER not in folders_in(second):
            message = tr(
                "The second folder, {path}, cannot be reached. Is its stick plugged in?",
                path=second,
            )
            raise Refusal(message)
        there = second / _IN_SECOND_FOLDER / self._club_folder.name / self.folder.name
        if backup[:2] not in {other[:2] for other in backups_in(there)}:
            _make(there)
            copies.copy(backup.path, there / backup.path.name)
            thin(there)
        return there.parent


def failure_text(refusal: Refusal) -> str:
    return tr("A backup failed. {cause}", cause=refusal)


def former_club_text(backup: Backup) -> str:
    return tr(
        "This file has taken the place of another club’s. That club is safe in the backup {path}.",
        path=backup.path,
    )


def before_risky_change(file: ClubFile) -> None:
    """Back up before a large change. A failure only warns, as the log can reverse the change."""
    with _warning_of_failure():
        Backups(file).take(Reason.BEFORE_CHANGE)


def after_command(file: ClubFile) -> None:
    """Back up a small club. A large one waits for its next opening, so that scripts stay fast."""
    with _warning_of_failure(), suppress(FileNotFoundError):
        if file.path.stat().st_size <= _QUICK_TO_COPY_BYTES:
            Backups(file).take_everywhere()


def newest_good(path: Path) -> Backup | None:
    """Find the newest sound backup of a file that cannot be opened, its own before a copy's."""
    own = name_for(path)
    if identity := connections.salvaged_identity(path):
        clubs = [_root() / digest(identity)]
    else:
        clubs = [folder for folder in folders_in(_root()) if (folder / own).exists()]
    with _one_at_a_time, _warning_of_failure():
        for club in clubs:
            mirror.keep(club / own, Reason.AUTOMATIC)
    # Several clubs may have had this path, one after another.
    found = max(
        (_all_backups(folder, path) for folder in clubs),
        key=lambda backups: [backup.taken for backup in backups[:1]],
        default=[],
    )
    found.sort(key=lambda backup: backup.path.parent.name != own)
    return next((backup for backup in found if copies.is_sound(backup.path)), None)


def mind_journal(path: Path) -> None:
    """Before a file is opened, remove a journal that belongs to the file which it has replaced."""
    if not connections.journal_of(path).exists():
        return
    folders = list(_root().glob(f"*/{escape(name_for(path))}"))
    for newest in (backup for folder in folders for backup in backups_in(folder)[:1]):
        if newest.reason is Reason.BEFORE_UPGRADE:
            upgrade_journal.delete_if_stray(path, newest.path)
    mirrors = (folder / MIRROR for folder in folders if (folder / MIRROR).exists())
    if latest := max(mirrors, key=lambda each: each.stat().st_mtime, default=None):
        copies.set_aside_stray_journal(path, latest)


def _root() -> Path:
    return home() / "backups"


def _second_folder(club_folder: Path) -> Path | None:
    with suppress(OSError):
        if noted := (club_folder / _SECOND_FOLDER_NOTE).read_bytes():
            return Path(os.fsdecode(noted))
    return None


def _all_backups(club_folder: Path, path: Path) -> list[Backup]:
    """Return a club's backups: the file's own first, and this computer's before the stick's."""
    folders = folders_in(club_folder)
    if second := _second_folder(club_folder):
        folders += folders_in(second / _IN_SECOND_FOLDER / club_folder.name)
    own = name_for(path)

    def order(backup: Backup) -> tuple[bool, float]:
        is_own = backup.path.parent.name == own
        return not is_own, -(backup.number if is_own else backup.taken.timestamp())

    return sorted((backup for each in folders for backup in backups_in(each)), key=order)


def _distinct(backups: list[Backup]) -> list[Backup]:
    first: dict[object, Backup] = {}
    for backup in backups:
        first.setdefault((backup.path.parent.name, backup.number, backup.taken), backup)
    return list(first.values())


def _make(folder: Path) -> None:
    with writing_to(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def _clear(club_folder: Path, but: Backup) -> None:
    with writing_to(club_folder):
        for each in folders_in(club_folder):
            clear(each, but)


@contextmanager
def _warning_of_failure() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        import logging

        logging.getLogger(__name__).warning(failure_text(refusal))
