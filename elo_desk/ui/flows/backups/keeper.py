"""Backs up the open club in the background, and reports when that fails."""

from contextlib import suppress
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from elo_desk.base.errors import Refusal
from elo_desk.club.files.backups import Backups, failure_text
from elo_desk.store.backups.folder import Reason
from elo_desk.store.errors import Locked
from elo_desk.ui.kit.tasks import Task
from elo_desk.ui.parts.desk import Desk

AFTER_OPENING_MS = 3_000
AFTER_CHANGE_MS = 60_000
_POLL_MS = 100
_CLOSING_SECONDS = 0.2


class BackupKeeper(QObject):
    reported = Signal(str)  # why the latest backup failed, or nothing; from any thread

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.failure = ""
        self._desk, self._backups = desk, Backups(desk.club.file)
        self._seen = desk.ratings.contents
        self._task: Task[object] | None = None
        self._finished = False
        self._due, self._poll = QTimer(self), QTimer(self)
        self._due.setSingleShot(True)
        self._due.timeout.connect(self._start)
        self._poll.timeout.connect(self._collect)
        self.reported.connect(self._note)
        desk.changed.connect(self._follow)
        desk.closing.connect(self.finish)
        desk.club.before_risky_change = self._before_risky_change
        # A club that is new to this computer gets its first backup before anything is changed.
        self._due.start(AFTER_OPENING_MS)

    def finish(self) -> None:
        """Take a last backup, which for a large club goes on after the window has closed.

        If it fails, it is tried again at the next opening, where there is a window to say so.
        """
        if not self._finished:
            self._finished = True
            self._due.stop()
            self._poll.stop()
            last = Thread(target=_back_up_quietly, args=(self._backups,), daemon=False)
            last.start()
            last.join(_CLOSING_SECONDS)

    def _follow(self) -> None:
        if self._desk.ratings.contents is not self._seen:
            self._seen = self._desk.ratings.contents
            self._schedule()

    def _schedule(self) -> None:
        # Counted from the first change, or steady typing would put it off all evening.
        if not self._due.isActive() and not self._finished:
            self._due.start(AFTER_CHANGE_MS)

    def _start(self) -> None:
        if self._task or self._desk.busy:
            self._schedule()
        else:
            self._task = Task(self._backups.take_everywhere)
            self._poll.start(_POLL_MS)

    def _collect(self) -> None:
        if not self._task or self._task.is_alive():
            return
        task, self._task = self._task, None
        self._poll.stop()
        try:
            task.result()
        except Locked:
            self._schedule()  # a long import has the file
        except Refusal as refusal:
            self.reported.emit(failure_text(refusal))
        else:
            self.reported.emit("")

    def _note(self, failure: str) -> None:
        self.failure = failure
        if failure:
            self._schedule()

    def _before_risky_change(self) -> None:
        try:
            self._backups.take(Reason.BEFORE_CHANGE)
        except Refusal as refusal:
            self.reported.emit(failure_text(refusal))


def keeper_of(desk: Desk) -> BackupKeeper | None:
    """Return the club's keeper. The demo club has none, nor has one that is open for viewing."""
    return desk.findChild(BackupKeeper)


def _back_up_quietly(backups: Backups) -> None:
    with suppress(Refusal):
        backups.take_everywhere()
