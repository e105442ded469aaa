from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from elo_desk.base.language import tr
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import label, letter_width
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.notice import NoticeLine
from elo_desk.web.room import Room, Waiting


class ReportsDialog(Dialog):
    """The organizer's list of reports. Enter accepts one, and moves on to the next."""

    def __init__(self, desk: Desk, room: Room) -> None:
        super().__init__(desk.front, tr("Reports from phones"))
        self._desk, self._live = desk, room

        def colour(line: Waiting) -> str | None:
            return theme.colours().loss if line.is_doubtful else None

        columns: list[Column[Waiting]] = [
            Column(tr("Game"), lambda line: line.game, colour=colour, bold=lambda line: True),
            Column(tr("Event"), lambda line: line.event, 14, gives_way=1),
            Column(tr("Reported by"), lambda line: line.by, 22),
            Column(tr("Note"), lambda line: line.remark, 34, colour=colour),
        ]
        empty = tr("No report is waiting. They appear here as members send them.")
        self.table = Table(tr("Reports from phones"), columns, _key, empty=empty)
        self.table.name_digits = 36
        self.table.opened.connect(self._accept)
        self._actions = [
            self.add_button(tr("Discard"), self._discard),
            self.add_button(tr("Accept"), self._accept, "primary"),
        ]
        for keys, chosen in (("Del", self._discard), ("Ctrl+Z", desk.undo)):
            QShortcut(QKeySequence(keys), self).activated.connect(chosen)
        hint = label(tr("Enter accepts the report, and Delete discards it."), "muted", wrap=True)
        self.lay_out(hint, (self.table, 1), NoticeLine(desk))
        self.resize(min(letter_width(self) * 140, desk.window.width()), 440)
        phones_of(desk).changed.connect(self._refresh)
        desk.changed.connect(self._refresh)
        self._refresh()
        self.table.setFocus()

    def _refresh(self) -> None:
        self.table.set_rows(self._live.waiting())
        if not self.table.selected():
            # Enter, pressed down the list, must not settle a dispute by chance.
            plain = [line for line in self.table.rows if not line.is_doubtful]
            self.table.select(*map(_key, plain[:1]))
        for each in self._actions:
            each.setEnabled(bool(self.table.rows))

    def _accept(self) -> None:
        for line in self.table.selected():
            self.attempt(partial(self._live.accept, line.reported, line.result, self._desk.perform))
        self._refresh()

    def _discard(self) -> None:
        for line in self.table.selected():
            self._live.reports.discard(line.reported.number, line.result)
        self._refresh()


def _key(line: Waiting) -> object:
    return line.reported.number, line.result, line.is_doubtful
