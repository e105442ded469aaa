"""Correcting one game, or several at once."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.records import Game
from elo_desk.club.edits import games
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import DateField, TextField
from elo_desk.ui.kit.layouts import STRETCH
from elo_desk.ui.kit.widgets import Picker, label, letter_width
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.adjustment import edit_adjustment
from elo_desk.ui.parts.game_form.dated_dialog import DatedDialog
from elo_desk.ui.parts.game_form.form import GameForm
from elo_desk.ui.parts.player_field import PlayerField


def edit_games(desk: Desk, ids: Sequence[int]) -> Dialog | None:
    if len(ids) > 1:
        return present(SeveralGamesDialog(desk, ids))
    for game in desk.attempt(lambda: desk.club.games(ids)) or ():
        return present(GameDialog(desk, game)) if game.b else edit_adjustment(desk, game)
    return None


class GameDialog(Dialog):
    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(desk.window, tr("Edit game"), tr("Save"))
        self._desk, self._game = desk, game
        self.fields = GameForm(desk, game)
        self.fields.submitted.connect(self.submit)
        self.lay_out(self.fields, STRETCH)
        self.resize(min(letter_width(self) * 145, desk.window.width()), self.sizeHint().height())
        (self.fields.result if self.fields.result.isVisibleTo(self) else self.fields).setFocus()

    def save(self) -> None:
        game, event, sure = self.fields.game(), self.fields.event_name.text(), self.fields.sure
        newcomers = self.fields.lineup.newcomers
        self._desk.perform(lambda club: games.edit(club, self._game, game, event, sure, newcomers))

    def show_refusal(self, refusal: Refusal) -> None:
        self.fields.show_refusal(refusal)


class SeveralGamesDialog(DatedDialog):
    def __init__(self, desk: Desk, ids: Sequence[int]) -> None:
        super().__init__(
            desk.window, trn("Change {n} game", "Change {n} games", len(ids)), tr("Save")
        )
        self._desk, self._ids = desk, ids
        form, unchanged = self.form, tr("Unchanged")
        self.old_player = form.add(tr("Replace player"), PlayerField(desk, ""), "old")
        self.new_player = form.add(tr("With player"), PlayerField(desk, ""), "new")
        self.day = form.add(tr("Date"), DateField(None, placeholder=unchanged), "day")
        self.event_name = form.add(tr("Event"), TextField(placeholder=unchanged), "event")
        self.no_event = form.add("", QCheckBox(tr("Take them out of their event")))
        self.no_event.toggled.connect(self.event_name.setDisabled)
        ladders = desk.ratings.contents.open_ladders()
        self.ladder = Picker(tr("Ladder"), [(each.name, each.id) for each in ladders])
        self.ladder.set_value(desk.ladder)
        if self.ladder.count() > 1:
            form.add(tr("Ladder"), self.ladder)
        self.lay_out(label(tr("Fill in only what should change."), "muted"), form)

    def save(self) -> None:
        swap = None
        if self.old_player.text() or self.new_player.text():
            swap = (self.old_player.required("old"), self.new_player.required("new"))
        day = self.day.day() if self.day.text().strip() else None
        sure = self.sure(day)
        event = "" if self.no_event.isChecked() else self.event_name.text().strip() or None
        ladder = self.ladder.value() if self.ladder.count() > 1 else None
        self._desk.perform(
            lambda club: games.change_several(club, self._ids, day, event, ladder, swap, sure)
        )
