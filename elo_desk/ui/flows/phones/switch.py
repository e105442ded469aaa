"""Whether a club is open to phones. The server is loaded when it is first switched on."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.ui.kit.preferences import preference
from elo_desk.ui.parts.desk import Desk

if TYPE_CHECKING:
    from elo_desk.web.room import Room
    from elo_desk.web.server import Server

_ATTEND_MS = 200
_REPAINT_MS = 30


class Phones(QObject):
    changed = Signal()  # on or off, the number of phones, or the reports

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.room: Room | None = None  # outlasts the server, with the reports that wait
        self.server: Server | None = None
        self._told: object = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._attend)
        desk.acting.connect(self._make_way)
        desk.closing.connect(self._close)

    @property
    def address(self) -> str:
        return self.server.address if self.server else ""

    @property
    def invitation(self) -> str:
        if name := preference("wifi"):
            return tr("Join the Wi-Fi “{name}”, then scan this code.", name=name)
        return tr("Join the room’s Wi-Fi, then scan this code.")

    def switch_on(self, host: str) -> None:
        def start() -> "tuple[Room, Server]":
            from elo_desk.club.publishing.scope import Scope
            from elo_desk.web.room import Room
            from elo_desk.web.server import Server

            room = self.room or Room(self._desk.club, Scope())
            return room, Server(room, host)

        self.switch_off()
        self.room, self.server = self._desk.wait(start)
        self._timer.start(_ATTEND_MS)
        self.changed.emit()

    def switch_off(self) -> None:
        if self.server:
            self.server.stop()
            self.server = None
            self.changed.emit()

    def _make_way(self) -> None:
        """Hold the phones' requests back until the window has painted the coming action."""
        if self.room:
            self.room.is_calm.clear()
            QTimer.singleShot(_REPAINT_MS, self, self.room.is_calm.set)

    def _close(self) -> None:
        self._timer.stop()
        self.switch_off()

    def _attend(self) -> None:
        if not self.room or self._desk.busy:
            return
        with suppress(Cancelled, Refusal):  # a file that is out of reach is tried again
            self.room.attend(self._desk.perform)
        if (state := (self.room.reports.waiting, self.room.callers.listening)) != self._told:
            self._told = state
            self.changed.emit()


def phones_of(desk: Desk) -> Phones:
    return desk.findChild(Phones) or Phones(desk)
