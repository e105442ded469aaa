"""Correcting one game, or several at once."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.records import Game
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import games
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import DateField, TextField, read_date
from elo_desk.ui.kit.player_field import PlayerField
from elo_desk.ui.kit.widgets import STRETCH, Picker, label
from elo_desk.ui.results.adjustment import edit_adjustment
from elo_desk.ui.results.game_form import GameForm
from elo_desk.ui.results.result_picker import read_score, result_of_key, result_of_score


def edit_games(desk: Desk, ids: Sequence[int]) -> Dialog | None:
    if len(ids) > 1:
        return present(SeveralGamesDialog(desk, ids))
    for game in desk.attempt(lambda: desk.club.games(ids)) or ():
        return present(GameDialog(desk, game)) if game.b else edit_adjustment(desk, game)
    return None


def retype(club: Club, game_id: int, field: str, text: str) -> Outcome:
    """Take what was typed over one cell of the list: day, result, event or note."""
    for old in club.games([game_id]):
        if field == "day":
            new = old._replace(day=_past_date(text))
        elif field == "result":
            new = _with_result(old, text)
        else:
            new = old._replace(note=text) if field == "note" else old
        return games.edit(club, old, new, text if field == "event" else None)
    raise Outdated


def _past_date(text: str) -> date:
    if (day := read_date(text)) > date.today():
        raise Refusal(tr("That date is in the future."), "day")
    return day


def _with_result(game: Game, text: str) -> Game:
    if game.b is None:
        raise Refusal(tr("Press Enter on the line to edit it."))
    result = (
        0.5 if text.strip()[:1] == "½" or text.startswith("1/2") else result_of_key(text.strip())
    )
    score = read_score(text) if result is None else None
    if result is None and score is None:
        raise Refusal(tr("Choose the result."))
    if score:
        result = result_of_score(score)
    # 1-0 is a result, unless this game is kept with its score.
    if score is None or (sum(score) == 1 and game.score_a is None):
        return game._replace(result=result or 0.0, score_a=None, score_b=None)
    return game._replace(result=result or 0.0, score_a=score[0], score_b=score[1])


class GameDialog(Dialog):
    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(desk.window, tr("Edit game"), tr("Save"))
        self._desk, self._game = desk, game
        self.fields = GameForm(desk, game)
        self.fields.submitted.connect(self.submit)
        self.lay_out(self.fields, STRETCH)
        self.resize(min(1000, desk.window.width()), self.sizeHint().height())
        self.fields.result.setFocus()

    def save(self) -> None:
        game, event = self.fields.game(), self.fields.event_name.text()
        self._desk.perform(lambda club: games.edit(club, self._game, game, event, ["day"]))

    def show_refusal(self, refusal: Refusal) -> None:
        self.fields.show_refusal(refusal)


class SeveralGamesDialog(Dialog):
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
        self.ladder = Picker(
            tr("Ladder"), [(x.name, x.id) for x in desk.ratings.contents.open_ladders()]
        )
        self.ladder.set_value(desk.ladder)
        if self.ladder.count() > 1:
            form.add(tr("Ladder"), self.ladder)
        self.lay_out(label(tr("Fill in only what should change."), "muted"), form)

    def save(self) -> None:
        swap = None
        if self.old_player.text() or self.new_player.text():
            swap = (self.old_player.required("old"), self.new_player.required("new"))
        day = _past_date(self.day.text()) if self.day.text().strip() else None
        event = "" if self.no_event.isChecked() else self.event_name.text().strip() or None
        ladder = self.ladder.value() if self.ladder.count() > 1 else None
        self._desk.perform(
            lambda club: games.change_several(club, self._ids, day, event, ladder, swap)
        )
