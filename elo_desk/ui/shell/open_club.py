"""Which club the window has open: new, open, demo and close."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.club.core.club import Club
from elo_desk.club.core.text import checked_name
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.files.backups import Backups, former_club_text
from elo_desk.club.files.clubs import create_club, open_club, upgrade_text
from elo_desk.club.files.other_copies import is_another_copy
from elo_desk.store.club_file import SUFFIX
from elo_desk.store.errors import Unreadable
from elo_desk.ui.flows.backups.flow import offer_backup
from elo_desk.ui.flows.backups.keeper import BackupKeeper
from elo_desk.ui.kit.dialogs import (
    Dialog,
    choose_file,
    choose_folder,
    file_stem,
    last_folder,
    present,
    tell,
)
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import flexible, holder, row
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.tasks import wait_for
from elo_desk.ui.kit.widgets import OneLine, button, label
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.ladder_setup.choices import LadderChoices
from elo_desk.ui.shell import commands, warm_up

_WARM_UP_MS = 250
_MOST_RECENT = 8


def recent_clubs() -> list[Path]:
    return [Path(line) for line in preference("recent").split("\n") if line]


def _remember_club(path: Path) -> None:
    others = [other for other in recent_clubs() if other != path]
    remember("recent", "\n".join(map(str, [path, *others][:_MOST_RECENT])))


class OpenClub(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, view_only: bool) -> None:
        super().__init__(window)
        self.window, self.view_only = window, view_only
        self.desk: Desk | None = None
        self._demo_folder: TemporaryDirectory[str] | None = None

    def new(self, then_import: Callable[[], object] | None = None, name: str = "") -> None:
        def made() -> None:
            if self.open(dialog.path) and then_import:
                then_import()

        dialog = NewClubDialog(self.window, name, importing=bool(then_import))
        dialog.accepted.connect(made)
        present(dialog)

    def choose(self) -> None:
        kinds = f"{commands.club_files()};;{tr('All files')} (*)"
        choose_file(self.window, tr("Open a club"), kinds, self.open)

    def open(self, path: Path, ladder: str | None = None) -> bool:
        """Open a club, and return whether that worked. If not, the present one stays open."""
        if not self._switch_to(lambda: open_club(path, self.view_only), path, ladder):
            return False
        _remember_club(path.absolute())
        remember("open_club", str(path.absolute()))
        return True

    def take_dropped(self, path: Path) -> None:
        """Join a dropped club file if it is a copy of the open club, or else open it."""
        desk = self.desk
        if desk and not desk.read_only and is_another_copy(desk.club.file, path):
            commands.join_copy(desk, path)
        else:
            self.open(path)

    def open_demo(self) -> None:
        """Open a fresh demo club, in a folder that is deleted when the club is closed."""
        from elo_desk.club.demo import create_demo

        folder = TemporaryDirectory(prefix="elo-desk-demo-")
        path = Path(folder.name, "demo" + SUFFIX)

        def make() -> Club:
            create_demo(path, date.today() - timedelta(days=3))
            return open_club(path, self.view_only, backed_up=False)

        if self._switch_to(make, path, backed_up=False):
            self._demo_folder = folder
            remember("open_club", "")
            assert self.desk
            self.desk.notify(tr("This club is invented. Try anything: it starts afresh next time."))

    def import_file(self, path: Path | None = None) -> None:
        """Import a file. If no club is open, first ask for a new one."""
        if self.desk:
            commands.import_file(self.desk, path)
        else:
            self.new(lambda: self.import_file(path), path.stem if path else "")

    def close(self) -> None:
        self.release()
        remember("open_club", "")
        self.changed.emit()

    def release(self) -> None:
        """Close the club, but leave it to be opened again at the next launch."""
        if self.desk:
            self.desk.close()
            self.desk.deleteLater()
            self.desk = None
        if self._demo_folder:
            self._demo_folder.cleanup()
            self._demo_folder = None

    def _upgrade_and_report(self, desk: Desk) -> None:
        file = desk.club.file
        if file.is_old and not desk.read_only:
            desk.attempt(file.upgrade)
        if file.was_upgraded:
            desk.notify(upgrade_text())
        if former := Backups(file).of_former_club():
            tell(self.window, former_club_text(former))

    def _switch_to(
        self,
        opening: Callable[[], Club],
        path: Path,
        ladder_name: str | None = None,
        backed_up: bool = True,
    ) -> bool:
        """Put the club that `opening` returns in the open one's place, or say why that failed."""

        def work() -> tuple[Club, int | None]:
            club = opening()
            try:
                ladder = club.ladder_named(ladder_name) if ladder_name else None
                _ = club.ratings(ladder).replay
            except BaseException:
                club.close()
                raise
            return club, ladder

        try:
            club, ladder = wait_for(self.window, work)
        except Unreadable as refusal:
            offer_backup(self.window, path, refusal, lambda: self.open(path, ladder_name))
            return False
        except Refusal as refusal:
            tell(self.window, refusal)
            return False
        except Cancelled:
            return False
        self.release()
        self.desk = Desk(self.window, club, ladder)
        if backed_up and not self.desk.read_only:
            BackupKeeper(self.desk)
        self.changed.emit()
        if backed_up:
            self._upgrade_and_report(self.desk)
        self.window.activateWindow()  # the dialog that asked for it may have left with the keyboard
        QTimer.singleShot(_WARM_UP_MS, self, warm_up.start)
        return True


class NewClubDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, importing: bool) -> None:
        super().__init__(parent, tr("New club"), tr("Create"))
        self._folder = last_folder()
        self.name = self.form.add(tr("Club name"), TextField(name), "name")
        self.choices = LadderChoices(self.form, sports()["other"])
        self.place = flexible(OneLine(role="muted"))
        choose = partial(choose_folder, self, tr("Keep the club in"), self._move)
        change = button(tr("Change…"), choose, role="link")
        self.form.add(tr("File"), holder(row((self.place, 1), change)))
        why = [label(tr("First name the club. The spreadsheet comes next."))] if importing else []
        later = label(tr("Everything can be changed later, under Settings."), "muted")
        self.lay_out(*why, self.form, later)
        self.name.textChanged.connect(lambda: self._move(self._folder))
        self._move(self._folder)

    def save(self) -> None:
        name, (sport, rules) = checked_name(self.name.text()), self.choices.chosen()
        wait_for(self, lambda: create_club(self.path, name, rules, sport))

    def _move(self, folder: Path) -> None:
        """Choose a free file name in that folder, and show it."""
        stem = file_stem(self.name.text())
        names = chain([stem], (f"{stem} {number}" for number in count(2)))
        paths = (folder / (name + SUFFIX) for name in names)
        self._folder, self.path = folder, next(path for path in paths if not path.exists())
        self.place.setText(str(self.path))
