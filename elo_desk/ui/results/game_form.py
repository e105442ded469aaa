"""The fields of one game, for entering and for correcting."""

import math
from datetime import date
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QCompleter, QLabel, QVBoxLayout, QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import SEATS
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, rating_text, signed
from elo_desk.base.records import Game, Kind, Membership
from elo_desk.club import games
from elo_desk.club.describing import KIND_LABELS, side_labels, side_text
from elo_desk.club.forecast import Forecast, even_handicap, forecast
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.fields import DateField, TextField
from elo_desk.ui.kit.player_field import PlayerField
from elo_desk.ui.kit.widgets import (
    OneLine,
    Picker,
    button,
    column,
    flexible,
    holder,
    label,
    restyle,
    row,
    with_role,
)
from elo_desk.ui.results.result_picker import ResultPicker, read_score, result_of_score

_TYPING_ORDER = ("a", "partner_a", "b", "partner_b")


class GameForm(QWidget):
    submitted = Signal()  # Enter

    def __init__(self, desk: Desk, editing: Game | None = None) -> None:
        super().__init__()
        self.desk, self._editing = desk, editing
        self._future_allowed = editing.day if editing else None
        self._suggestion: tuple[int, bool] | None = None
        self._make_fields()
        self._lay_out()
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
        return games.checked(self.desk.ratings, game, self._editing)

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
        ratings, editing = self.desk.ratings, self._editing
        for side, caption in self._captions.items():
            caption.setText(self._side_name(side))
            self.seats[side].setAccessibleName(caption.text())
        if not (can_double := ratings.rules["doubles"] or bool(editing and editing.partner_a)):
            self.doubles.setChecked(False)
        self.doubles.setVisible(can_double)
        self._score_box.setVisible(ratings.ladder.scores)
        self._optional_score.setVisible(not ratings.ladder.scores)
        place = self._score_box if ratings.ladder.scores else self._optional_score
        if self.score.parent() is not place:
            layout = place.layout()
            assert isinstance(layout, QVBoxLayout)
            layout.insertWidget(1, self.score)
            self._set_tab_order()
        self._handicap_box.setVisible(bool(ratings.handicaps))
        names = [event.name for event in reversed(ratings.events[-200:])]
        if names != self._event_names.stringList():
            self._event_names.setStringList(names)
        self._describe()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._describe()

    def _make_fields(self) -> None:
        def taken() -> list[int | None]:
            return [field.player for field in self.seats.values()]

        self.seats: dict[str, PlayerField] = {
            seat: PlayerField(self.desk, tr("Partner"), Membership.MEMBER, taken) for seat in SEATS
        }
        self.result = ResultPicker()
        self.score = TextField(placeholder="11-7")
        self.score.setAccessibleName(tr("Score"))
        self.score.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 10))
        self.day = DateField(date.today())
        self.event_name, self.note = (TextField(placeholder=tr("Optional")) for _ in range(2))
        self.event_name.setAccessibleName(tr("Event"))
        self.note.setAccessibleName(tr("Note"))
        self._event_names = QStringListModel(self)
        completer = QCompleter(self._event_names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.event_name.setCompleter(completer)
        kinds = (Kind.RATED, Kind.UNRATED, Kind.FORFEIT)
        self.kind = Picker(tr("Kind"), [(tr(KIND_LABELS[k]), k) for k in kinds], self._describe)
        self.handicap = Picker(tr("Handicap"), changed=self._describe)
        self.handicap.setFixedWidth(self.fontMetrics().averageCharWidth() * 32)
        self.suggest = button("", self._take_suggestion, role="link")
        self.keep_date = button(tr("Keep this date"), self._allow_future, role="link")
        self.keep_date.setAutoDefault(self._editing is None)
        self.doubles = QCheckBox(tr("Doubles"))
        self.hints: dict[str, QLabel] = {
            name: flexible(label(role="muted", wrap=True)) for name in ("a", "b", "result")
        }
        self.hints["day"] = label(role="error", wrap=True)
        self._captions = {side: flexible(OneLine(role="muted")) for side in "ab"}

    def _lay_out(self) -> None:
        def captioned(text: str, *fields: QWidget) -> QWidget:
            return holder(column(label(text, "muted"), *fields, None, spacing=3))

        sides = [
            column(
                self._captions[s],
                self.seats[s],
                self.seats[f"partner_{s}"],
                self.hints[s],
                None,
                spacing=3,
            )
            for s in "ab"
        ]
        self._score_box, self._optional_score = captioned(tr("Score")), captioned(tr("Score"))
        result = column(
            label(tr("Result"), "muted"), self.result, self.hints["result"], None, spacing=3
        )
        self._handicap_box = holder(
            column(
                row(label(tr("Handicap"), "muted"), None, self.suggest),
                self.handicap,
                None,
                spacing=3,
            )
        )
        self.suggest.setFixedHeight(self.fontMetrics().height())
        self._handicap_box.setFixedWidth(self.handicap.width())
        details = row(
            captioned(tr("Date"), self.day),
            (captioned(tr("Event"), self.event_name), 2),
            self._handicap_box,
            captioned(tr("Kind"), self.kind),
            self._optional_score,
            (captioned(tr("Note"), self.note), 3),
            column(label(), (self.doubles, 1), spacing=3),
            spacing=12,
        )
        players = row((sides[0], 3), (sides[1], 3), self._score_box, (result, 5), spacing=12)
        self.setLayout(
            column(players, details, row(self.hints["day"], self.keep_date, None), spacing=4)
        )
        self.hints["day"].setWordWrap(False)
        for hidden in (self.seats["partner_a"], self.seats["partner_b"], self.keep_date):
            hidden.hide()
        self.setFocusProxy(self.seats["a"])

    def _set_tab_order(self) -> None:
        scores = self.desk.ratings.ladder.scores
        order: list[QWidget] = [self.seats[seat] for seat in _TYPING_ORDER]
        order += [self.score] * scores + [self.result, self.day, self.keep_date, self.event_name]
        order += [self.suggest, self.handicap, self.kind] + [self.score] * (not scores)
        for first, second in pairwise([*order, self.note, self.doubles]):
            self.setTabOrder(first, second)

    def _connect(self) -> None:
        for field in self.seats.values():
            field.changed.connect(partial(self.show_refusal, None))
            field.accepted.connect(self._move_on)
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
        return [seat for seat in _TYPING_ORDER if self.doubles.isChecked() or seat in ("a", "b")]

    def _pairing(self) -> Game:
        """All but the result."""
        seats: dict[str, Any] = dict.fromkeys(SEATS)
        seats |= {seat: self.seats[seat].required(seat) for seat in self._seats_in_use()}
        handicap, to_b = self.handicap.value() or (None, False)
        game = self._editing or Game(0, self.desk.ladder, date.min, 0, None, 0)
        return game._replace(
            **seats,
            day=self.day.day(),
            kind=self.kind.value(),
            handicap=handicap,
            handicap_to_b=to_b,
            note=self.note.text(),
        )

    def _side_name(self, side: str) -> str:
        return side_labels(self.desk.ratings.ladder)[side == "b"]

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
        self.result.describe((a, b), stakes, draws)
        with_role(self.hints["result"], "muted").setText(self.result.key_hint() if ahead else "")
        self.hints["day"].hide()
        self._suggest(game)

    def _side_hint(self, players: list[int], ahead: Forecast | None, side: int) -> str:
        ratings, day = self.desk.ratings, self.day.day_if_valid()
        if not players or self._editing or not day or day.year > date.today().year + 1:
            return ""
        own = [ratings.standing(player, day).rating for player in players]
        parts = [
            " & ".join(f"{rating_text(rating)} {ratings.title(rating)}".strip() for rating in own)
        ]
        if ahead and not math.isnan(ahead.chances[side]):
            parts.append(tr("{chance} chance", chance=percent(ahead.chances[side])))
        return "  ·  ".join(parts)

    def _suggest(self, game: Game | None) -> None:
        best = even_handicap(self.desk.ratings, game) if game and not self._editing else None
        self._suggestion = best and (best[0].id, best[1])
        self.suggest.setVisible(self._suggestion not in (None, self.handicap.value()))
        if best:
            self.suggest.setText(
                tr("Even with {handicap}", handicap=best[0].name).replace("&", "&&")
            )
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
