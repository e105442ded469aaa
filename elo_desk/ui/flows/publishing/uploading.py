"""Uploading a published folder, and the questions that may come up on the way."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.club.publishing.upload import address_of, failure_text, upload, withheld_from
from elo_desk.hosting.protocol import PasswordNeeded, UnclaimedSite, UntrustedKey
from elo_desk.ui.kit.dialogs import Dialog, confirm, present, tell
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH
from elo_desk.ui.kit.widgets import check_box, label
from elo_desk.ui.parts.desk import Desk


def upload_soon(
    desk: Desk, folder: Path, password: str | None = None, replace: bool = False
) -> None:
    """Upload the folder if it has an address, once the dialog in front has closed."""
    QTimer.singleShot(0, desk, partial(_upload, desk, folder, password, replace))


def _upload(desk: Desk, folder: Path, password: str | None, replace: bool) -> None:
    contents, again = desk.club.contents, partial(upload_soon, desk, folder)
    try:
        if address := address_of(folder, contents):
            withheld = desk.wait(lambda: withheld_from(folder, contents))
            send = partial(upload, folder, contents, address, withheld, password, replace)
            desk.notify(desk.wait(send))
        return
    except Cancelled:
        pass
    except UntrustedKey as key:
        present(KeyDialog(desk, key, lambda: again(password, replace)))
    except PasswordNeeded as need:
        present(PasswordDialog(desk, need, lambda typed: again(typed, replace)))
    except UnclaimedSite as site:
        confirm(desk.front, str(site), tr("Replace that site"), lambda: again(password, True))
    except Refusal as refusal:
        tell(desk.front, failure_text(refusal))
    desk.notify(warning=failure_text())


class KeyDialog(Dialog):
    def __init__(self, desk: Desk, key: UntrustedKey, then: Callable[[], None]) -> None:
        super().__init__(desk.front, tr("Upload the site"), tr("Trust this key"))
        self._key, self._then = key, then
        fingerprint = label(key.fingerprint)
        fingerprint.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        confirmed = check_box(tr("The web host has confirmed the new key"), not key.has_changed)
        confirmed.toggled.connect(self.action.setEnabled)
        self.action.setEnabled(confirmed.isChecked())
        explanation = label(key.explanation, "error" if key.has_changed else "", wrap=True)
        self.lay_out(explanation, fingerprint, confirmed, STRETCH)
        confirmed.setVisible(key.has_changed)

    def save(self) -> None:
        self._key.trust()
        self._then()


class PasswordDialog(Dialog):
    def __init__(self, desk: Desk, need: PasswordNeeded, then: Callable[[str], None]) -> None:
        super().__init__(desk.front, tr("Upload the site"), tr("Upload"))
        self._then = then
        hint = tr("It is kept in this computer’s password store, if there is one.")
        self.password = self.form.add(tr("Password"), TextField(), "password", hint)
        self.password.setEchoMode(QLineEdit.EchoMode.Password)
        reason = label(str(need), "error" if need.was_wrong else "", wrap=True)
        self.lay_out(reason, self.form, STRETCH)
        self.password.setFocus()

    def save(self) -> None:
        if not self.password.text():
            raise Refusal(tr("Type the password."), "password")
        self._then(self.password.text())
