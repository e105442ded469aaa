"""Giving starting ratings to a ladder on which nobody is rated."""

from PySide6.QtWidgets import QAbstractItemDelegate, QCheckBox, QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.lineups import seats_of
from elo_desk.base.parsing.numbers import read_number
from elo_desk.club.edits.starting_ratings import seed
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present, tell
from elo_desk.ui.kit.fields import NumberField
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import label
from elo_desk.ui.parts.desk import Desk

_GAMES_OF_A_REGULAR = 30


def seed_ratings(desk: Desk) -> None:
    if desk.ratings.roster.people:
        present(SeedDialog(desk))
    else:
        desk.page_wanted.emit("players")
        tell(desk.front, tr("Add or import the players first, with a rating where you know one."))


class SeedDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.front, tr("Give starting ratings"), tr("Save"))
        self._desk, ratings = desk, desk.ratings
        self._typed: dict[int, str] = {}
        rating = Column[int](
            tr("Rating"),
            lambda player: self._typed.get(player) or self.others.text(),
            10,
            "r",
            colour=lambda player: None if self._typed.get(player) else theme.colours().muted,
            edit=self._typed.__setitem__,
        )
        self.table = Table(tr("Players"), [Column[int](tr("Name"), ratings.name), rating], key=int)
        self.table.setEditTriggers(self.table.editTriggers() | Table.EditTrigger.AnyKeyPressed)
        # Wherever in a row one is, typing goes to its rating.
        self.table.selection_changed.connect(self._go_to_rating)
        self.table.clicked.connect(self._go_to_rating)
        self.table.itemDelegate().closeEditor.connect(self._edited)
        self.others = self.form.add(
            tr("Everyone else"),
            NumberField("others", 1600),
            "others",
            tr("Leave it empty, and they earn a first rating in five games against rated players."),
        )
        self.regulars = self.form.add("", QCheckBox(tr("They have played 30 games or more (K 20)")))
        # Members of the club's other ladders must not all join this one's standings.
        seated = set(seats_of(ratings.games)["player"].tolist())
        everyone = [player.id for player in ratings.roster.people]
        shared = seated and len(ratings.contents.ladders) > 1
        players = [player for player in everyone if player in seated] if shared else everyone
        self.others.textChanged.connect(lambda: self.table.set_rows(players))
        hint = tr("Type the ratings you know, or a fair guess. They hold from the first game on.")
        self.lay_out(label(hint, wrap=True), (self.table, 1), self.form)
        self.table.set_rows(players)
        self.table.select(players[0])
        self.table.setFocus()
        self.resize(self.minimumWidth(), 520)

    def save(self) -> None:
        self.action.setFocus()  # ends the editing of a cell
        others, seeds = self.others.number(), {}
        for player in self.table.rows:
            try:
                typed = read_number(self._typed.get(player, ""), 0, MAX_RATING)
            except Refusal:
                self.table.select(player)
                raise
            if (rating := others if typed is None else typed) is not None:
                seeds[player] = rating
        games, ladder = _GAMES_OF_A_REGULAR if self.regulars.isChecked() else 0, self._desk.ladder
        self._desk.perform(lambda club: seed(club, ladder, seeds, games))

    def _edited(self, editor: QWidget, how: QAbstractItemDelegate.EndEditHint) -> None:
        """Move down after Enter, as a spreadsheet does."""
        below = self.table.currentIndex().siblingAtRow(self.table.currentIndex().row() + 1)
        if how is QAbstractItemDelegate.EndEditHint.SubmitModelCache and below.isValid():
            self.table.setCurrentIndex(below)

    def _go_to_rating(self) -> None:
        self.table.setCurrentIndex(self.table.currentIndex().siblingAtColumn(1))
