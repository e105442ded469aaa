"""Setting the PIN, and asking for it."""

from functools import partial
from weakref import WeakSet

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trc
from elo_desk.club.core.contents import Contents
from elo_desk.club.edits.pin import forget_pin, has_pin, pin_fits, set_pin
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import button, label
from elo_desk.ui.parts.desk import Desk

# The clubs that have been on the members' screen since they were opened.
guarded: WeakSet[Desk] = WeakSet()


def edit_pin(desk: Desk) -> None:
    present(PinDialog(desk))


class PinDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.front, tr("PIN for the members’ screen"), tr("Save"))
        self._desk = desk
        self.old, hint = TextField(), ""
        self.old.setEchoMode(QLineEdit.EchoMode.Password)
        if has_pin(desk.ratings.contents):
            self.form.add(tr("Present PIN"), self.old, "old")
            hint = tr("A PIN is set. Save with none to remove it.")
        self.pin = self.form.add(tr("New PIN"), TextField(), "pin", hint)
        purpose = tr(
            "Leaving the members’ screen will ask for it. It stops idle hands, not someone who has"
            " the file."
        )
        forgotten = button(tr("I have forgotten it"), self._forget, role="link")
        self.lay_out(label(purpose, wrap=True), self.form, row(forgotten, STRETCH))
        forgotten.setVisible(bool(hint) and desk not in guarded)

    def _forget(self) -> None:
        if self._desk.act(forget_pin):
            self.accept()

    def save(self) -> None:
        typed, old = self.pin.text(), self.old.text()
        self._desk.perform(lambda club: set_pin(club, typed, old))


class Keypad(Dialog):
    """A dialog that is accepted only with the right PIN."""

    def __init__(self, parent: QWidget, contents: Contents) -> None:
        super().__init__(parent, tr("PIN"), trc("the members' screen", "Leave"))
        self._contents = contents
        self.pin = self.form.add(tr("PIN"), TextField(), "pin")
        self.pin.setEchoMode(QLineEdit.EchoMode.Password)
        keys = QGridLayout()
        for place, text in enumerate("123456789←0"):
            key = button(
                text, partial(self.pin.insert, text) if text.isdigit() else self.pin.backspace
            )
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setMinimumHeight(56)
            keys.addWidget(key, *divmod(place, 3))
        self.lay_out(self.form, keys)

    def save(self) -> None:
        typed = self.pin.text()
        self.pin.clear()
        if not pin_fits(self._contents, typed):
            raise Refusal(tr("That is not the PIN."), "pin")
