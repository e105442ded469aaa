"""The list of a club's backups, the banner that leads to it, and offers to use or replace them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QTime, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, number_text, tr, tr_later
from elo_desk.club.files.backups import Backups, Listed, newest_good
from elo_desk.club.reports.descriptions import games_text, players_text
from elo_desk.store.backups.copies import stand_in, summary
from elo_desk.store.backups.folder import Backup, Reason
from elo_desk.ui.flows.backups.keeper import keeper_of
from elo_desk.ui.kit.dialogs import Dialog, choose_folder, confirm, present, showing_refusals, tell
from elo_desk.ui.kit.layouts import STRETCH, flexible, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.tasks import wait_for
from elo_desk.ui.kit.widgets import Banner, Callback, OneLine, button, heading, label, letter_width
from elo_desk.ui.parts.desk import Desk

_REASONS = {
    Reason.AUTOMATIC: tr_later("Automatic"),
    Reason.BY_HAND: tr_later("On request"),
    Reason.BEFORE_CHANGE: tr_later("Before a large change"),
    Reason.BEFORE_RESTORE: tr_later("Before a restore"),
    Reason.BEFORE_UPGRADE: tr_later("Before the upgrade"),
    Reason.REPLACED: tr_later("Before the file was replaced"),
}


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
        with showing_refusals(partial(tell, parent)):
            kept = wait_for(parent, lambda: stand_in(backup.path, path))
            then()
            if kept:
                tell(parent, _kept_text(kept)).setIcon(QMessageBox.Icon.Information)

    # Without its folder the file is more likely on a stick that is out, than lost.
    backup = wait_for(parent, lambda: newest_good(path)) if path.parent.is_dir() else None
    if not backup or not (held := summary(backup.path)):
        tell(parent, refusal)
        return
    question = tr(
        "{cause}\n\nThe newest good backup of “{club}” is from {time}, with {games} and "
        "{players}. Use it in this file’s place? Nothing will be deleted.",
        cause=refusal,
        club=held.name,
        time=_time_text(backup),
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
            f"{tr('Older backups still hold the name.')} {_replacing_question()}",
        )
        confirm(desk.front, "\n\n".join(paragraphs), tr("Replace the backups"), replace)


class BackupsDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.front, tr("Backups"))
        self._desk, self._backups = desk, Backups(desk.club.file)
        self.table = Table[Listed](
            tr("Backups"), key=lambda each: each.backup.path, empty=tr("No backups yet.")
        )
        self.table.selection_changed.connect(self._follow_selection)
        self.table.opened.connect(self._ask_to_restore)
        self.restore_button = button(tr("Restore…"), self._ask_to_restore, role="primary")
        self._show_button = button(tr("Show the folder"), self._show_folder)
        self.second = flexible(OneLine())
        self._stop_button = button(tr("Stop copying"), lambda: self.use_second_folder(None))
        choose = button(
            tr("Choose…"), lambda: choose_folder(self, tr("Second folder"), self.use_second_folder)
        )
        hint = tr(
            "The club is backed up on this computer after changes. Older backups are thinned out."
        )
        self.lay_out(
            label(hint, "muted", wrap=True),
            (self.table, 1),
            row(
                button(tr("Back up now"), self._back_up),
                self._show_button,
                button(tr("Replace all…"), self._ask_to_replace),
                STRETCH,
                self.restore_button,
            ),
            heading(tr("Second folder"), 1),
            row((self.second, 1), self._stop_button, choose),
        )
        self.resize(letter_width(self) * 104, self.fontMetrics().height() * 32)
        self._reload()
        if (keeper := keeper_of(desk)) and keeper.failure:
            self.show_refusal(Refusal(keeper.failure))

    def use_second_folder(self, folder: Path | None) -> None:
        def work() -> None:
            self._backups.set_second_folder(folder)
            self._backups.take_everywhere()

        self._run(work)

    def _back_up(self) -> None:
        self._run(lambda: self._backups.take_everywhere(Reason.BY_HAND))

    def _ask_to_replace(self) -> None:
        replace = partial(self._run, self._backups.replace_all)
        confirm(self, _replacing_question(), tr("Replace the backups"), replace)

    def _run(self, backing_up: Callback) -> None:
        if self.attempt(lambda: self._desk.wait(backing_up)):
            self._clear_failure()
        self._reload()

    def _clear_failure(self) -> None:
        if keeper := keeper_of(self._desk):
            keeper.reported.emit("")

    def _reload(self) -> None:
        listed = self._desk.attempt(self._backups.listed) or []
        columns: list[Column[Listed]] = [
            Column(tr("Date"), lambda each: _time_text(each.backup), 22),
            Column(
                tr("Kind"),
                lambda each: tr(_REASONS[each.backup.reason]) if each.held else tr("Damaged"),
            ),
        ]
        if any(each.backup.path.parent.name != self._backups.folder.name for each in listed):
            columns.append(Column(tr("File"), self._file_text))
        columns += [
            Column(tr("Games"), lambda each: _count(each.held and each.held.games), 9, "r"),
            Column(tr("Players"), lambda each: _count(each.held and each.held.players), 8, "r"),
        ]
        self.table.set_columns(columns)
        self.table.set_rows(listed)
        second = self._backups.second_folder
        advice = tr("None. Choose a stick or a cloud folder, in case this computer is lost.")
        self.second.setText(str(second or advice))
        self._stop_button.setVisible(bool(second))
        self._follow_selection()

    def _file_text(self, listed: Listed) -> str:
        if listed.backup.path.parent.name == self._backups.folder.name:
            return tr("This file")
        return tr("{name}, elsewhere", name=listed.backup.file_name)

    def _selected(self) -> Listed | None:
        return next(iter(self.table.selected()), None)

    def _follow_selection(self) -> None:
        chosen = self._selected()
        self.restore_button.setEnabled(bool(chosen and chosen.held) and not self._desk.read_only)
        self._show_button.setEnabled(bool(self.table.rows))

    def _show_folder(self) -> None:
        backup = (self._selected() or self.table.rows[0]).backup
        QDesktopServices.openUrl(QUrl.fromLocalFile(backup.path.parent))

    def _ask_to_restore(self) -> None:
        if (chosen := self._selected()) and self.restore_button.isEnabled():
            question = tr(
                "Take the club back to {time}? Its present state is kept as a backup.",
                time=_time_text(chosen.backup),
            )
            restore = partial(self._restore, chosen.backup)
            confirm(self, question, tr("Restore"), lambda: self.attempt(restore))

    def _restore(self, backup: Backup) -> None:
        desk = self._desk
        kept = desk.wait(lambda: self._backups.restore(desk.club, backup))
        self.accept()
        desk.pick_up_outside_changes()
        done = tr("Restored the backup of {time}.", time=_time_text(backup))
        desk.notify(done, _kept_text(kept) if kept else "")
        self._clear_failure()


def _time_text(backup: Backup) -> str:
    local = backup.taken.astimezone()
    time = QLocale().toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)
    return f"{date_text(local.date())} {time}"


def _replacing_question() -> str:
    return tr(
        "Replace all backups with one new one? You could then no longer go back to an earlier "
        "day. Copies that you made yourself stay as they are."
    )


def _kept_text(kept: Path) -> str:
    return tr("The damaged file is kept as {name}.", name=kept.name)


def _count(number: int | None) -> str:
    return "" if number is None else number_text(number, ",")
