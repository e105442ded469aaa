"""The banner and the commands that lead to a club's backups."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.club.files.backups import Backups, newest_good
from elo_desk.club.reports.descriptions import games_text, players_text
from elo_desk.store.backups.copies import stand_in, summary
from elo_desk.store.backups.folder import Backup
from elo_desk.ui.flows.backups.dialog import BackupsDialog, kept_text, replacing_question, time_text
from elo_desk.ui.flows.backups.keeper import keeper_of
from elo_desk.ui.kit.dialogs import confirm, present, tell
from elo_desk.ui.kit.tasks import wait_for
from elo_desk.ui.kit.widgets import Banner, Callback
from elo_desk.ui.parts.desk import Desk


class BackupBanner(Banner):
    """Says why backups fail, for as long as they do."""

    def __init__(self, desk: Desk) -> None:
        super().__init__("", tr("Backups…"), lambda: show_backups(desk))
        self.hide()
        if keeper := keeper_of(desk):
            keeper.reported.connect(self.say)
            QTimer.singleShot(0, self, lambda: self.say(keeper.failure))  # once it has a parent


def show_backups(desk: Desk) -> None:
    if keeper_of(desk) or desk.read_only:
        present(BackupsDialog(desk))
    else:
        tell(desk.front, tr("The demo club is not backed up."))


def offer_backup(parent: QWidget, path: Path, refusal: Refusal, then: Callback) -> None:
    """Say why a club cannot be opened, and offer a backup. Call `then` once that is in place."""

    def use(backup: Backup) -> None:
        try:
            kept = wait_for(parent, lambda: stand_in(backup.path, path))
        except Refusal as cause:
            tell(parent, str(cause))
        except Cancelled:
            pass
        else:
            then()
            if kept:
                tell(parent, kept_text(kept)).setIcon(QMessageBox.Icon.Information)

    # Without its folder the file is more likely on a stick that is out, than lost.
    backup = wait_for(parent, lambda: newest_good(path)) if path.parent.is_dir() else None
    if not backup or not (held := summary(backup.path)):
        tell(parent, str(refusal))
        return
    question = tr(
        "{cause}\n\nThe newest good backup of “{club}” is from {time}, with {games} and "
        "{players}. Use it in this file’s place? Nothing will be deleted.",
        cause=refusal,
        club=held.name,
        time=time_text(backup),
        games=games_text(held.games),
        players=players_text(held.players),
    )
    confirm(parent, question, tr("Use the backup"), lambda: use(backup))


def offer_to_replace_backups(desk: Desk) -> None:
    """Offer to replace the backups, which still hold a name that has just been erased."""
    backups = Backups(desk.club.file)

    def replace() -> None:
        if desk.attempt(backups.replace_all):
            desk.notify(tr("The older backups have been replaced by a new one."))

    if keeper_of(desk):
        paragraphs = (
            tr("If you have published a site, publish again: it still holds the name."),
            f"{tr('Older backups still hold the name.')} {replacing_question()}",
        )
        confirm(desk.front, "\n\n".join(paragraphs), tr("Replace the backups"), replace)
