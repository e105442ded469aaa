"""What another copy would bring, with a choice for each conflict."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from elo_desk.base.language import tr, trn
from elo_desk.club.joining import join, wording
from elo_desk.ui.backups.flow import offer_to_replace_backups
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.widgets import (
    STRETCH,
    button,
    card,
    column,
    heading,
    holder,
    label,
    letter_width,
    row,
    scrolling,
)

# Any more can only be settled all one way.
_MOST_SHOWN = 200


def carry_out(desk: Desk, path: Path, choices: join.Choices, preview: join.Joined) -> None:
    text = "✓  " + tr("Joined: {summary}", summary=wording.summary(preview))
    desk.perform(lambda club: join.join(club, path, choices).outcome, text)
    if preview.has_erased:
        QTimer.singleShot(0, desk, lambda: offer_to_replace_backups(desk))


class JoinDialog(Dialog):
    def __init__(self, desk: Desk, path: Path, preview: join.Joined) -> None:
        super().__init__(desk.front, tr("Join another copy"), tr("Join"))
        self._desk, self._path, self._preview = desk, path, preview
        self._choices: dict[Hashable, bool] = {}
        self._radios: dict[Hashable, list[QRadioButton]] = {}
        self._summary, self._remarks = heading(), label(wrap=True)
        self._summary.setWordWrap(True)
        self._count = heading(size=1)
        self._list = scrolling(QWidget())
        all_of = row(
            (self._count, 1),
            button(tr("All from this copy"), partial(self._choose_all, False)),
            button(tr("All from the other copy"), partial(self._choose_all, True)),
        )
        self._conflicts = holder(column(all_of, (self._list, 1)))
        source = label(
            tr("From “{name}”, which stays as it is:", name=path.name), "muted", wrap=True
        )
        self.lay_out(source, self._summary, self._remarks, (self._conflicts, 1))
        self._show()
        rows = min(len(preview.conflicts), 4)
        self.resize(
            letter_width(self) * 100,
            self.fontMetrics().height() * ((18 if rows else 10) + 6 * rows),
        )

    def save(self) -> None:
        carry_out(self._desk, self._path, self._choices, self._preview)

    def _choose(self, key: Hashable, theirs: bool) -> None:
        self._choices[key] = theirs
        self._rehearse()

    def _choose_all(self, theirs: bool) -> None:
        self._choices.clear()
        self._rehearse(theirs)

    def _rehearse(self, for_all: bool | None = None) -> None:
        """A choice changes the ratings, and may raise or remove another conflict."""
        club, choices = self._desk.club, dict(self._choices)
        rehearsal = partial(join.join, club, self._path, choices, bool(for_all), rehearsing=True)
        self._preview = self._desk.attempt(rehearsal) or self._preview
        if for_all is not None:
            self._choices = {conflict.key: for_all for conflict in self._preview.conflicts}
        self._show()

    def _show(self) -> None:
        preview = self._preview
        self._summary.setText(wording.summary(preview))
        self._remarks.setText("\n".join(wording.remarks(preview)))
        keys = [conflict.key for conflict in preview.conflicts]
        if keys[:_MOST_SHOWN] != list(self._radios):
            self._radios.clear()
            cards = map(self._card, keys[:_MOST_SHOWN], wording.questions(preview))
            if old := self._list.takeWidget():
                old.deleteLater()  # one of its buttons is being clicked
            self._list.setWidget(holder(column(*cards, STRETCH)))
        for key in self._radios.keys() & self._choices.keys():
            self._radios[key][self._choices[key]].setChecked(True)
        self._count.setText(trn("{n} conflict to settle", "{n} conflicts to settle", len(keys)))
        self._conflicts.setHidden(not keys)
        self.action.setEnabled(all(key in self._choices for key in keys))

    def _card(self, key: Hashable, question: wording.Question) -> QWidget:
        grid = QGridLayout()
        grid.addWidget(about := heading(question.about, 1), 0, 0, 1, 2)
        about.setWordWrap(True)
        self._radios[key] = []
        versions = (
            (tr("This copy"), question.mine, question.mine_made),
            (tr("The other copy"), question.theirs, question.theirs_made),
        )
        for side, (whose, text, made) in enumerate(versions):
            radio = QRadioButton(f"{whose}  ·  {made}" if made else whose)
            radio.setAccessibleName(f"{whose}: {text}")
            radio.clicked.connect(lambda _, theirs=bool(side): self._choose(key, theirs))
            self._radios[key].append(radio)
            grid.addWidget(radio, 1, side)
            grid.addWidget(label(text, wrap=True), 2, side, Qt.AlignmentFlag.AlignTop)
            grid.setColumnStretch(side, 1)
        return card(grid)
