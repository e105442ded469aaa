"""The fields of one game, laid out for the ladder on show."""

from datetime import date
from itertools import pairwise

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCheckBox, QCompleter, QLabel, QVBoxLayout, QWidget

from elo_desk.base.game_rows import SEATS
from elo_desk.base.language import tr
from elo_desk.base.records import Game, Kind, Membership
from elo_desk.club.reports.describing import KIND_LABELS, side_labels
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
    letter_width,
    row,
)
from elo_desk.ui.results.result_picker import ResultPicker

TYPING_ORDER = ("a", "partner_a", "b", "partner_b")


class GameFields(QWidget):
    def __init__(self, desk: Desk, editing: Game | None) -> None:
        super().__init__()
        self.desk, self._editing = desk, editing
        self._make_fields()
        self._lay_out()

    def follow_ladder(self) -> None:
        ratings, editing = self.desk.ratings, self._editing
        for side, caption in self._captions.items():
            caption.setText(self._side_name(side))
            self.seats[side].setAccessibleName(caption.text())
        if not (can_double := ratings.rules["doubles"] or bool(editing and editing.partner_a)):
            self.doubles.setChecked(False)
        self._doubles_box.setVisible(can_double)
        self._score_box.setVisible(ratings.ladder.scores)
        self._optional_score.setVisible(not ratings.ladder.scores)
        self.score.setPlaceholderText("11-7" if ratings.ladder.scores else tr("Optional"))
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

    def _side_name(self, side: str) -> str:
        return side_labels(self.desk.ratings.ladder)[side == "b"]

    def _make_fields(self) -> None:
        def taken() -> list[int | None]:
            return [field.player for field in self.seats.values()]

        self.seats: dict[str, PlayerField] = {
            seat: PlayerField(self.desk, tr("Partner"), Membership.MEMBER, taken) for seat in SEATS
        }
        self.result = ResultPicker()
        self.score = TextField()
        self.score.setAccessibleName(tr("Score"))
        self.score.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 11))
        self.day = DateField(date.today())
        self.event_name, self.note = (TextField(placeholder=tr("Optional")) for _ in range(2))
        self.event_name.setAccessibleName(tr("Event"))
        self.note.setAccessibleName(tr("Note"))
        self._event_names = QStringListModel(self)
        completer = QCompleter(self._event_names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.event_name.setCompleter(completer)
        kinds = (Kind.RATED, Kind.UNRATED, Kind.FORFEIT)
        self.kind = Picker(tr("Kind"), [(tr(KIND_LABELS[k]), k) for k in kinds])
        self.handicap = Picker(tr("Handicap"))
        self.handicap.setFixedWidth(letter_width(self) * 32)
        self.suggest = button("", role="link")
        self.keep_date = button(tr("Keep this date"), role="link")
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
        self._doubles_box = holder(column(label(), (self.doubles, 1), spacing=3))
        details = row(
            captioned(tr("Date"), self.day),
            (captioned(tr("Event"), self.event_name), 2),
            self._handicap_box,
            captioned(tr("Kind"), self.kind),
            self._optional_score,
            (captioned(tr("Note"), self.note), 3),
            self._doubles_box,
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
        order: list[QWidget] = [self.seats[seat] for seat in TYPING_ORDER]
        order += [self.score] * scores + [self.result, self.day, self.keep_date, self.event_name]
        order += [self.suggest, self.handicap, self.kind] + [self.score] * (not scores)
        for first, second in pairwise([*order, self.note, self.doubles]):
            self.setTabOrder(first, second)
