"""Offers a join when the club file has lost changes, or a conflicted copy lies beside it."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.files import other_copies
from elo_desk.club.files.backups import Backups
from elo_desk.store.backups.folder import Backup
from elo_desk.ui.flows.backups.keeper import keeper_of
from elo_desk.ui.kit.dialogs import tell
from elo_desk.ui.kit.tasks import Task
from elo_desk.ui.kit.widgets import Banner, button
from elo_desk.ui.parts.desk import Desk

LOOK_MS = 500


class CopyBanner(Banner):
    def __init__(self, desk: Desk) -> None:
        super().__init__("", tr("Join…"), self._join)
        self._desk, self._backups = desk, Backups(desk.club.file)
        self._offer: Backup | Path | None = None
        self._ignored: set[Path] = set()
        self._looked_at: object = None
        self._task: Task[Backup | Path | None] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._poll)
        desk.closing.connect(self._stop)
        if layout := self.layout():
            layout.addWidget(button(tr("Ignore"), self._ignore))
        self.hide()
        if keeper_of(desk):
            self._timer.start(LOOK_MS)

    def _stop(self) -> None:
        self._timer.stop()
        if self._task:
            self._task.join()  # it uses the club's connection

    def _poll(self) -> None:
        if not self._task:
            self._task = None if self._desk.busy else Task(self._look)
        elif not self._task.is_alive():
            task, self._task = self._task, None
            self._show(task.result())

    def _look(self) -> Backup | Path | None:
        """Return the backup or file that has changes to bring. It runs on a thread.

        The folder may be on a slow network drive.
        """
        file = self._desk.club.file
        beside = other_copies.files_beside(file.path)
        state = (beside, self._desk.ratings.contents, len(self._ignored))
        if state != self._looked_at:
            with suppress(Refusal):
                others = (
                    p for p in beside if p not in self._ignored and other_copies.has_news(file, p)
                )
                offer = next(iter(self._backups.lost()), None) or next(others, None)
                self._looked_at = state
                return offer
        return self._offer

    def _show(self, offer: Backup | Path | None) -> None:
        self._offer = offer
        text = ""
        if isinstance(offer, Backup):
            text = tr(
                "The club file was replaced by a copy that lacks your latest changes. They are "
                "safe in the backup {name}.",
                name=offer.path.name,
            )
        elif offer:
            text = tr("“{name}”, beside the club, has changes that it lacks.", name=offer.name)
        self.button.setText(tr("Bring them back") if isinstance(offer, Backup) else tr("Join…"))
        self.say(text)

    def _join(self) -> None:
        from elo_desk.ui.flows.joining.dialog import bring_back, join_copy

        if isinstance(self._offer, Backup):
            bring_back(self._desk, self._offer.path)
        elif self._offer:
            join_copy(self._desk, self._offer)

    def _ignore(self) -> None:
        offer = self._offer
        if isinstance(offer, Backup) and other_copies.hides_more(offer.path, self._desk.club.file):
            message = tr(
                "Among those changes, someone was anonymized or left off. Bring them back, so "
                "that the name is not shown again."
            )
            tell(self._desk.front, message)
            return
        self._task, self._looked_at = None, None
        if isinstance(offer, Backup):
            self._desk.attempt(lambda: self._backups.give_up(offer))
        elif offer:
            self._ignored.add(offer)
        self._show(None)
