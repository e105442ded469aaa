"""Reading a game from its fields, and saying what it would mean. For entering and correcting."""

import math
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import SEATS
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, rating_text, signed
from elo_desk.base.records import Game, Kind
from elo_desk.club.edits import games
from elo_desk.club.reports.describing import side_text
from elo_desk.club.reports.forecast import Forecast, even_handicap, forecast
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.widgets import (
    literal,
    restyle,
    with_role,
)
from elo_desk.ui.results.game_fields import TYPING_ORDER, GameFields
from elo_desk.ui.results.result_picker import read_score, result_of_score


class GameForm(GameFields):
    submitted = Signal()  # Enter

    def __init__(self, desk: Desk, editing: Game | None = None) -> None:
        super().__init__(desk, editing)
        self._future_allowed = editing.day if editing else None
        self._suggestion: tuple[int, bool] | None = None
        self._connect()
        self.follow_ladder()
        if editing:
            self._load(editing)

    def game(self) -> Game:
        """As typed. A refusal names the field at fault."""
        game = self._pairing()
        score = read_score(self.score.text())
        result = self.result.result
        if result is None and score:
            result = result_of_score(score)
        if game.day > date.today() and game.day != self._future_allowed:
            self.keep_date.show()
            raise Refusal(tr("That date is in the future. Is it right?"), "day")
        game = game._replace(
            result=math.nan if result is None else result,
            score_a=score and score[0],
            score_b=score and score[1],
        )
        return games.checked(self.desk.ratings, game, self._editing, ["day"])

    def is_blank(self) -> bool:
        return not any(field.text() for field in (*self.seats.values(), self.score, self.note))

    def clear(self) -> None:
        """The date, the event and the choice of doubles stay for the next slip."""
        self.result.set_result(None)
        self.kind.set_value(Kind.RATED)
        self.handicap.set_value(None)
        for field in self.seats.values():
            field.set_player(None)
        self.score.setText("")
        self.note.setText("")
        self.show_refusal(None)
        self.seats["a"].setFocus()

    def show_refusal(self, refusal: Refusal | None) -> None:
        field = refusal.field if refusal else ""
        field = {games.seat_field(n % 2, n // 2): s for n, s in enumerate(SEATS)}.get(field, field)
        inputs: dict[str, QWidget] = {**self.seats, "score": self.score, "result": self.result}
        inputs |= {"day": self.day, "event": self.event_name, "note": self.note}
        for name, widget in inputs.items():
            restyle(widget, "invalid", name == field)
        self._describe()
        if refusal:
            under = {"score": self.hints["result"]} | self.hints
            hint = under.get(field.removeprefix("partner_"), self.hints["day"])
            keys = (
                f" {self.result.key_hint()}"
                if field == "result" and self.result.result is None
                else ""
            )
            with_role(hint, "error").setText(f"{refusal}{keys}")
            hint.show()
            future = field == "day" and not self.keep_date.isHidden()
            (self.keep_date if future else inputs.get(field, self.result)).setFocus()

    def follow_ladder(self) -> None:
        super().follow_ladder()
        self._describe()

    def _connect(self) -> None:
        for field in self.seats.values():
            field.changed.connect(partial(self.show_refusal, None))
            field.accepted.connect(self._move_on)
        for picker in (self.kind, self.handicap):
            picker.currentIndexChanged.connect(lambda: self._describe())
        self.suggest.clicked.connect(self._take_suggestion)
        self.keep_date.clicked.connect(self._allow_future)
        self.day.textChanged.connect(self._date_changed)
        self.doubles.toggled.connect(self._doubles_toggled)
        self.doubles.clicked.connect(self._move_on)
        self.result.entered.connect(self.submitted)
        self.score.textEdited.connect(self._score_typed)
        if not self._editing:
            for typed in (self.day, self.event_name, self.score, self.note):
                typed.returnPressed.connect(self._enter_pressed)

    def _load(self, game: Game) -> None:
        self.doubles.setChecked(bool(game.partner_a))
        self.day.set_day(game.day)
        for seat, field in self.seats.items():
            field.set_player(getattr(game, seat))
        self.result.set_result(game.result)
        if game.score_a is not None:
            self.score.setText(f"{game.score_a:g}-{game.score_b:g}")
        self.event_name.setText(
            self.desk.ratings.contents.events[game.event].name if game.event else ""
        )
        self.note.setText(game.note)
        self.kind.set_value(game.kind)
        self.handicap.set_value(game.handicap and (game.handicap, game.handicap_to_b))
        self._describe()

    def _seats_in_use(self) -> list[str]:
        return [seat for seat in TYPING_ORDER if self.doubles.isChecked() or seat in ("a", "b")]

    def _pairing(self) -> Game:
        """All but the result."""
        seats: dict[str, Any] = dict.fromkeys(SEATS)
        seats |= {seat: self.seats[seat].required(seat) for seat in self._seats_in_use()}
        handicap, to_b = self.handicap.value() or (None, False)
        game = self._editing or Game(0, self.desk.ladder, date.min, 0, None, 0)
        return game._replace(
            a=seats["a"],
            b=seats["b"],
            more_players=tuple((seats[seat],) for seat in SEATS[2:] if seats[seat]),
            day=self.day.day(),
            kind=self.kind.value(),
            handicap=handicap,
            handicap_to_b=to_b,
            note=self.note.text(),
        )

    def _describe(self) -> None:
        """Ratings, chances and stakes, as of the form's date."""
        ratings = self.desk.ratings
        known = {
            s: f.player if f.player in ratings.roster.order else None for s, f in self.seats.items()
        }
        a, b = (
            side_text(ratings.name, known[s], known[f"partner_{s}"]) or self._side_name(s)
            for s in "ab"
        )
        self.handicap.set_choices(
            [(tr("None"), None)]
            + [
                (tr("{handicap} to {name}", handicap=handicap.name, name=name), (handicap.id, to_b))
                for to_b, name in ((False, a), (True, b))
                for handicap in ratings.handicaps
            ]
        )
        try:
            game: Game | None = games.checked(
                ratings, self._pairing()._replace(result=1, score_a=None, score_b=None)
            )
        except Refusal:
            game = None
        ahead = (
            forecast(ratings, game)
            if game and game.kind is Kind.RATED and not self._editing
            else None
        )
        for side, name in enumerate("ab"):
            players = [player for player in (known[name], known[f"partner_{name}"]) if player]
            with_role(self.hints[name], "muted").setText(self._side_hint(players, ahead, side))
        stakes = (
            {r: f"{signed(s[0])} / {signed(s[1])}" for r, s in ahead.stakes.items()}
            if ahead
            else {}
        )
        draws = ratings.rules["draws"] or bool(self._editing and self._editing.result == 0.5)
        self.result.for_teams = bool(known["partner_a"] and known["partner_b"])
        self.result.describe((a, b), stakes, draws)
        how = self.result.key_hint()
        if ratings.ladder.scores:
            how = tr("Type the score and press Enter. With no score, press Enter, then 1 or 2.")
        with_role(self.hints["result"], "muted").setText(how if ahead else "")
        self.hints["day"].hide()
        self._suggest(game)

    def _side_hint(self, players: list[int], ahead: Forecast | None, side: int) -> str:
        ratings, day = self.desk.ratings, self.day.day_if_valid()
        if not players or self._editing or not day or day.year > date.today().year + 1:
            return ""
        own = [ratings.standing(player, day).rating for player in players]
        parts = [
            " & ".join(
                " · ".join(filter(None, (rating_text(rating), ratings.title(rating))))
                for rating in own
            )
        ]
        if ahead and not math.isnan(ahead.chances[side]):
            parts.append(tr("{chance} chance", chance=percent(ahead.chances[side])))
        return "  ·  ".join(parts)

    def _suggest(self, game: Game | None) -> None:
        best = even_handicap(self.desk.ratings, game) if game and not self._editing else None
        self._suggestion = best and (best[0].id, best[1])
        self.suggest.setVisible(self._suggestion not in (None, self.handicap.value()))
        if best:
            self.suggest.setText(literal(tr("Even with {handicap}", handicap=best[0].name)))
            self.suggest.setAccessibleName(self.suggest.text())

    def _take_suggestion(self) -> None:
        self.handicap.set_value(self._suggestion)
        self._describe()
        self._move_on()

    def _move_on(self) -> None:
        missing = [self.seats[seat] for seat in self._seats_in_use() if not self.seats[seat].player]
        scores = self.desk.ratings.ladder.scores and not self.score.text()
        (missing[0] if missing else self.score if scores else self.result).setFocus()

    def _enter_pressed(self) -> None:
        if self.score.text() or self.result.result is not None:
            self.submitted.emit()
        elif self.sender() is self.score:
            self.result.setFocus()
        else:
            self._move_on()

    def _score_typed(self) -> None:
        try:
            score = read_score(self.score.text())
        except Refusal:
            score = None
        if not self._editing:
            self.result.set_result(None)
        elif score and score[0] != score[1]:
            self.result.set_result(result_of_score(score))

    def _doubles_toggled(self, doubles: bool) -> None:
        for seat in ("partner_a", "partner_b"):
            self.seats[seat].setVisible(doubles)
            self.seats[seat].set_player(None)
        self._describe()

    def _date_changed(self) -> None:
        self.keep_date.hide()
        self.mark_date()
        self.show_refusal(None)

    def mark_date(self) -> None:
        """Any date but today stands out."""
        is_unusual = not self._editing and self.day.day_if_valid() != date.today()
        with_role(self.day, "unusual" if is_unusual else "")

    def _allow_future(self) -> None:
        self._future_allowed = self.day.day_if_valid()
        self.result.setFocus()
        self.keep_date.hide()
        self.submitted.emit()
