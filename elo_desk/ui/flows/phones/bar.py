from PySide6.QtWidgets import QFrame

from elo_desk.base.language import tr, trn
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.layouts import row
from elo_desk.ui.kit.widgets import button, label, restyle, with_role
from elo_desk.ui.parts.desk import Desk


def open_to_phones(desk: Desk) -> None:
    from elo_desk.ui.flows.phones.dialog import PhonesDialog

    present(PhonesDialog(desk))


def show_reports(desk: Desk) -> None:
    from elo_desk.ui.flows.phones.reports import ReportsDialog

    if room := phones_of(desk).room:
        present(ReportsDialog(desk, room))
    else:
        open_to_phones(desk)


class PhonesBar(QFrame):
    """A bar above every page, shown while the club is open to phones or reports wait."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._phones = phones_of(desk)
        self._text = label(wrap=True)
        self._reports = button(tr("Reports (F8)"), lambda: show_reports(desk))
        self._code = button(tr("Show the code…"), lambda: open_to_phones(desk))
        self._off = button(tr("Switch off"), self._phones.switch_off)
        layout = row((self._text, 1), self._reports, self._code, self._off, margin=6)
        with_role(self, "banner").setLayout(layout)
        self._phones.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        room, is_on = self._phones.room, bool(self._phones.server)
        if not room or not (is_on or room.reports.waiting):
            self.hide()
            return
        waiting = room.reports.waiting
        parts = [tr("Closed to phones")]
        if is_on:
            parts = [tr("Open to phones"), trn("{n} phone", "{n} phones", room.callers.listening)]
        if waiting:
            parts.append(trn("{n} report is waiting", "{n} reports are waiting", len(waiting)))
        if any(each.results[1:] for each in waiting):
            parts.append(tr("The reports disagree"))
        self._text.setText(" · ".join(parts))
        restyle(self._reports, "role", "primary" if waiting else "")
        self._code.setVisible(is_on)
        self._off.setVisible(is_on)
        if self.parentWidget():  # or it would be a window of its own
            self.show()
