"""The list of a club's backups, with restoring and the second folder."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QTime, QUrl
from PySide6.QtGui import QDesktopServices

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr, tr_later
from elo_desk.club.files.backups import Backups, Listed
from elo_desk.store.backups.folder import Backup, Reason
from elo_desk.ui.flows.backups.keeper import keeper_of
from elo_desk.ui.kit.dialogs import Dialog, choose_folder, confirm
from elo_desk.ui.kit.layouts import STRETCH, flexible, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Callback, OneLine, button, heading, label, letter_width
from elo_desk.ui.parts.desk import Desk

_REASONS = {
    Reason.AUTOMATIC: tr_later("Automatic"),
    Reason.BY_HAND: tr_later("On request"),
    Reason.BEFORE_CHANGE: tr_later("Before a large change"),
    Reason.BEFORE_RESTORE: tr_later("Before a restore"),
    Reason.BEFORE_UPGRADE: tr_later("Before the upgrade"),
    Reason.REPLACED: tr_later("Before the file was replaced"),
}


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
        confirm(self, replacing_question(), tr("Replace the backups"), replace)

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
            Column(tr("Date"), lambda each: time_text(each.backup), 22),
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
                time=time_text(chosen.backup),
            )
            restore = partial(self._restore, chosen.backup)
            confirm(self, question, tr("Restore"), lambda: self.attempt(restore))

    def _restore(self, backup: Backup) -> None:
        desk = self._desk
        kept = desk.wait(lambda: self._backups.restore(desk.club, backup))
        self.accept()
        desk.pick_up_outside_changes()
        done = tr("Restored the backup of {time}.", time=time_text(backup))
        desk.notify(done, kept_text(kept) if kept else "")
        self._clear_failure()


def time_text(backup: Backup) -> str:
    local = backup.taken.astimezone()
    time = QLocale().toString(QTime(local.hour, local.minute), QLocale.FormatType.ShortFormat)
    return f"{date_text(local.date())} {time}"


def replacing_question() -> str:
    return tr(
        "Replace all backups with one new one? You could then no longer go back to an earlier "
        "day. Copies that you made yourself stay as they are."
    )


def kept_text(kept: Path) -> str:
    return tr("The damaged file is kept as {name}.", name=kept.name)


def _count(number: int | None) -> str:
    return "" if number is None else f"{number:,}"
