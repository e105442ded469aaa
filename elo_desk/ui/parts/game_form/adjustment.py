"""The dialog for a line of the record that has one player: an adjustment or a bye."""

from datetime import date

from elo_desk.base.language import tr
from elo_desk.base.numbers import points_text
from elo_desk.base.records import Game, Kind
from elo_desk.club.edits import games
from elo_desk.club.edits.game_checks import seat_field
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import DateField, NumberField, TextField
from elo_desk.ui.kit.widgets import Picker, label
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.dated_dialog import DatedDialog
from elo_desk.ui.parts.player_field import PlayerField


def edit_adjustment(desk: Desk, old: Game | None = None, player: int | None = None) -> Dialog:
    return present(AdjustmentDialog(desk, old, player))


class AdjustmentDialog(DatedDialog):
    def __init__(self, desk: Desk, old: Game | None, player: int | None) -> None:
        self._desk, self._old = desk, old
        self._game = game = old or Game(
            0, desk.ladder, date.today(), player or 0, None, 0, kind=Kind.ADJUSTMENT
        )
        is_bye = game.kind is Kind.BYE
        super().__init__(desk.window, tr("Bye") if is_bye else tr("Adjust a rating"), tr("Save"))
        self.player = self.form.add(tr("Player"), PlayerField(desk, tr("Player")), seat_field(0))
        self.player.set_player(game.a or None)
        self.player.accepted.connect(self.player.focusNextChild)
        self.amount = NumberField("amount", game.amount, "+25")
        self.points = Picker(tr("Points"), [(points_text(each), each) for each in (1.0, 0.5, 0.0)])
        self.points.set_value(game.result)
        if is_bye:
            self.form.add(tr("Points"), self.points, "amount")
        else:
            self.form.add(tr("Adjustment"), self.amount, "amount")
        self.day = self.form.add(tr("Date"), DateField(game.day), "day")
        note_name = tr("Note") if is_bye else tr("Reason")
        self.note = self.form.add(note_name, TextField(game.note), "note")
        about = tr(
            "An adjustment is a dated line in the record. It can be edited or deleted like a game."
        )
        self.lay_out(self.form, *([] if is_bye else [label(about, "muted", wrap=True)]))
        if game.a:
            self.amount.setFocus()

    def save(self) -> None:
        old, is_bye = self._old, self._game.kind is Kind.BYE
        game = self._game._replace(
            a=self.player.required(seat_field(0)),
            day=self.day.day(),
            result=self.points.value(),
            amount=None if is_bye else self.amount.number(),
            note=self.note.text(),
        )
        sure = self.sure(game.day)
        if old:
            self._desk.perform(lambda club: games.edit(club, old, game, None, sure))
        else:
            self._desk.perform(lambda club: games.record(club, game, None, sure))
