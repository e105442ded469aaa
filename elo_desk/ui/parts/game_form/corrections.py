"""Correcting the record: one game, several at once, or a rating."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.numbers import points_text
from elo_desk.base.records import Game, Kind
from elo_desk.club.edits import games
from elo_desk.club.edits.game_checks import Doubt, seat_field
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import DateField, NumberField, TextField
from elo_desk.ui.kit.layouts import STRETCH
from elo_desk.ui.kit.widgets import Picker, label, letter_width
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.form import GameForm
from elo_desk.ui.parts.player_field import PlayerField


class DatedDialog(Dialog):
    """A dialog that queries an unlikely date once, and takes it when it is saved again."""

    _tried: date | None = None
    _queried: date | None = None

    def sure(self, day: date | None) -> list[str]:
        """Return the doubts to wave away when saving with that date."""
        self._tried = day
        return ["day"] if day == self._queried else []

    def show_refusal(self, refusal: Refusal) -> None:
        if isinstance(refusal, Doubt):
            self._queried = self._tried
            refusal = Refusal(f"{refusal} {tr('Press Enter again to keep it.')}", refusal.field)
        super().show_refusal(refusal)


def edit_adjustment(desk: Desk, old: Game | None = None, player: int | None = None) -> Dialog:
    return present(AdjustmentDialog(desk, old, player))


class AdjustmentDialog(DatedDialog):
    """The dialog for a line of the record that has one player: an adjustment or a bye."""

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
        first = (self.fields.result, self.fields.score, self.fields)
        next(field for field in first if field.isVisibleTo(self)).setFocus()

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
