"""The dialog that makes a new club."""

from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.club.core.text import checked_name
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.files.clubs import create_club
from elo_desk.store.club_file import SUFFIX
from elo_desk.ui.kit.dialogs import Dialog, choose_folder, file_stem, last_folder
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import flexible, holder, row
from elo_desk.ui.kit.tasks import wait_for
from elo_desk.ui.kit.widgets import OneLine, button, label
from elo_desk.ui.parts.ladder_setup.choices import LadderChoices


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
