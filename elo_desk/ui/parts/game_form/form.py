"""The form that enters or corrects a game, and says what the game would mean."""

from contextlib import suppress
from datetime import date
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trc
from elo_desk.base.records import Game, Kind, Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import game_checks, games
from elo_desk.club.reports.descriptions import side_labels
from elo_desk.club.reports.drafts import Draft, ratings_text, short_names
from elo_desk.ui.kit.layouts import column, flexible, holder, row
from elo_desk.ui.kit.widgets import OneLine, button, label, relabel, restyle, with_role
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.game_details import FixtureChoice, GameDetails
from elo_desk.ui.parts.game_form.lineup_fields import LineupFields, ManySides, TwoSides
from elo_desk.ui.parts.game_form.result_input import ResultInput


class GameForm(QWidget):
    submitted = Signal()  # Enter

    def __init__(self, desk: Desk, editing: Game | None = None) -> None:
        super().__init__()
        self.desk, self._editing = desk, editing
        self._ladder = 0
        self._tab_order: list[QWidget] = []
        self._kept_day: date | None = None  # though it was queried
        self._suggestion: tuple[int, bool] | None = None
        self._two = TwoSides(desk)
        self._many: ManySides | None = None
        self.lineup: LineupFields = self._two
        self.outcome, self.details = ResultInput(correcting=bool(editing)), GameDetails()
        self.result, self.score = self.outcome.picker, self.outcome.score
        self.day, self.event_name = self.details.day, self.details.event_name
        self.message = flexible(label(role="error", wrap=True))
        self.keep_date = button(tr("Keep this date"), self._keep_day, role="link")
        self.keep_date.setAutoDefault(editing is None)
        self.fixture = FixtureChoice()
        self.record = button(trc("verb", "Record"), self.submitted.emit, role="primary")
        self.record.setAutoDefault(editing is None)
        caption = flexible(OneLine(tr("Result"), "muted"))
        self._result_box = flexible(holder(column(caption, self.outcome, spacing=3)))
        self._top = QHBoxLayout()
        self._top.setSpacing(12)
        self._top.addWidget(self._two, 6)
        self._top.addWidget(self._result_box, 5)
        bottom = row(self.fixture, (self.message, 1), self.keep_date, self.record)
        self.setLayout(column(self._top, self.details, bottom, spacing=4))
        self.keep_date.hide()
        self._connect()
        self.follow_ladder()
        if editing:
            self.lineup.load(editing)
            self.outcome.load(None if self.lineup is self._many else editing)
            self.details.load(desk.ratings, editing)
            self._describe()

    @property
    def ratings(self) -> Ratings:
        """The ladder as it would be with the newcomers who are named in the form."""
        return self.lineup.newcomers.ratings

    @property
    def sure(self) -> set[str]:
        """The doubts that the user has waved away."""
        is_kept = self._kept_day and self._kept_day == self.day.day_if_valid()
        return self.outcome.sure | ({"day"} if is_kept else set())

    def game(self) -> Game:
        """Return the game as typed, or raise a refusal that names the field at fault."""
        self.lineup.require_names()
        game = self._pairing()
        if self.lineup is self._two and game.kind is not Kind.DOUBLE_FORFEIT:
            game = self.outcome.filled(game)
        in_event = game._replace(event=self._event_of(self._draft(game)))
        checked = game_checks.checked(self.ratings, in_event, self._editing, self.sure)
        return self._draft(checked._replace(event=game.event)).arranged

    def is_blank(self) -> bool:
        return self.lineup.is_blank() and not (self.score.text() or self.details.note.text())

    def clear(self) -> None:
        self.outcome.load(None)
        self.details.clear()
        self.lineup.load(None)
        self.lineup.setFocus()

    def show_refusal(self, refusal: Refusal | None) -> None:
        field, details = refusal.field if refusal else "", self.details
        inputs: dict[str, QWidget] = {"day": self.day, "event": self.event_name}
        inputs |= {"round": details.round, "komi": details.komi, "note": details.note}
        side, at_fault = self.lineup.seat(field) or (None, inputs.get(field))
        for widget in (*inputs.values(), *self.lineup.inputs()):
            restyle(widget, "invalid", widget is at_fault)
        self._describe()
        if not refusal:
            return
        is_doubt = isinstance(refusal, game_checks.Doubt)
        if field == "score" and self.lineup is self._many and not is_doubt:
            scores = (side.score for side in self.lineup.sides_in_use())
            at_fault = next((score for score in scores if not score.text()), None)
        if field in ("score", "result") and self.lineup is self._two:
            self.outcome.show_refusal(refusal)
            (self.score if field == "score" else self.result).setFocus()
            return
        text = str(refusal)
        if is_doubt and field == "day":
            self.keep_date.show()
            at_fault = self.keep_date
        elif is_doubt:
            self.outcome.sure.add(field)
            text += " " + tr("Press Enter again to keep it.")
        hint = side.hint if side and self.lineup is self._two else self.message
        with_role(hint, "error").setText(text)
        hint.show()
        if at_fault:
            at_fault.setFocus()

    def follow_ladder(self) -> None:
        ratings, editing, details = self.desk.ratings, self._editing, self.details
        ladder, sizes = ratings.ladder, [len(team) for team in editing.teams] if editing else []
        by_place = len(sizes) > 2 or ladder.shape is Shape.MANY
        any_size = ladder.shape is Shape.TEAMS or sizes not in ([], [1, 1], [2, 2])
        can_double = ratings.rules["doubles"] or ladder.shape is Shape.DOUBLES or sizes == [2, 2]
        if self._ladder != ladder.id or not can_double:
            self._ladder = ladder.id
            details.doubles.setChecked(sizes == [2, 2] if sizes else ladder.shape is Shape.DOUBLES)
        details.follow_ladder(ratings, by_place, can_double and not (by_place or any_size))
        self._two.set_team_size(None if any_size else details.team_size())
        self._use_lineup(by_place)
        self._place_score(by_place)
        self._set_tab_order()
        self._describe()

    def _place_score(self, by_place: bool) -> None:
        """Put the score beside the result if the ladder asks for it, else among the details."""
        ladder, details, editing = self.desk.ratings.ladder, self.details, self._editing
        has_score = not sport_of(ladder).ranks or (editing and editing.score_a is not None)
        is_wanted = self._wants_score()
        details.score_box.setVisible(bool(has_score) and not (is_wanted or by_place))
        if (self.score.parent() is self.outcome) != is_wanted:
            if is_wanted:
                self.outcome.fields.insertWidget(0, self.score)
            else:
                details.score_layout.insertWidget(1, self.score)
            self.score.show()
        self._top.setStretch(self._top.count() - 1, 6 if is_wanted else 5)

    def _wants_score(self) -> bool:
        return self.desk.ratings.ladder.scores or self.outcome.rules.counts_rallies

    def mark_date(self) -> None:
        """Make the date stand out unless it is today's."""
        is_unusual = not self._editing and self.day.day_if_valid() != date.today()
        with_role(self.day, "unusual" if is_unusual else "")

    def _use_lineup(self, by_place: bool) -> None:
        if by_place and not self._many:
            self._many = ManySides(self.desk, sport_of(self.desk.ratings.ladder).table_size)
            self._top.insertWidget(0, self._many, 1)
            self._connect_lineup(self._many)
        self.lineup = self._many if by_place and self._many else self._two
        for lineup in filter(None, (self._two, self._many)):
            lineup.setVisible(lineup is self.lineup)
        self._result_box.setVisible(not by_place)
        self.record.setVisible(by_place and not self._editing)
        self.setFocusProxy(self.lineup)

    def _connect(self) -> None:
        details = self.details
        self._connect_lineup(self._two)
        for picker in (details.kind, details.handicap):
            picker.currentIndexChanged.connect(lambda: self._describe())
        self.fixture.clicked.connect(self._fixture_ticked)
        self.event_name.textChanged.connect(lambda: self._describe())
        details.suggest.clicked.connect(self._take_suggestion)
        details.doubles.toggled.connect(self._doubles_toggled)
        details.doubles.clicked.connect(lambda: self.lineup.move_on())
        self.day.textChanged.connect(self._date_changed)
        self.result.entered.connect(self.submitted)
        if not self._editing:
            for typed in (self.day, self.event_name, details.round, details.komi, details.note):
                typed.returnPressed.connect(self._enter_pressed)
            self.score.returnPressed.connect(self._enter_pressed)

    def _connect_lineup(self, lineup: LineupFields) -> None:
        lineup.changed.connect(self._lineup_changed)
        lineup.finished.connect(self._lineup_finished)
        lineup.answered.connect(self.submitted)
        lineup.regrouped.connect(self._set_tab_order)

    def _set_tab_order(self) -> None:
        scores, details = self._wants_score(), self.details
        early, late = ([self.score], []) if scores else ([], [self.score])
        order = [*self.lineup.inputs(), *early, self.result, self.day]
        order += [self.keep_date, self.event_name, details.round, details.suggest, details.handicap]
        order += [details.komi, details.kind, *late, details.note]
        order += [details.doubles, self.fixture, self.record]
        if order != self._tab_order:
            self._tab_order = order
            for first, second in pairwise(order):
                self.setTabOrder(first, second)

    def _pairing(self) -> Game:
        """Return the game as typed so far, unchecked. One of two sides has no result yet."""
        game = self._editing or Game(0, self.desk.ladder, date.min, 0, None, 0)
        if isinstance(self.lineup, ManySides):
            return self.details.filled(game.with_sides(self.lineup.finish()))
        return self.details.filled(game.with_teams(self.lineup.teams()))

    def _draft(self, game: Game) -> Draft:
        by_hand = self._editing or self.details.handicap.value() or game.komi is not None
        ratings, is_new = self.ratings, not self._editing
        planned = self.fixture.planned(ratings, game if is_new else None, self.event_name.text())
        return Draft(ratings, game, not by_hand, is_new, planned)

    def _event_of(self, draft: Draft | None) -> int | None:
        """Return the event that the game will count for: the one named, or that of its fixture."""
        if name := self.event_name.text().strip():
            return games.event_id(self.ratings.contents, self.desk.ladder, name)
        return draft.typed.event if draft and not self._editing else None

    def _describe(self) -> None:
        """Show the ratings, chances and stakes, as of the form's date."""
        if self.signalsBlocked():
            return
        ratings, sides = self.ratings, self.lineup.sides
        teams = [[p for p in self.lineup.team(side) if p in ratings.roster.order] for side in sides]
        draft = None
        if not self.lineup.first_missing():
            with suppress(Refusal):
                game_checks.check_players(ratings, game := self._pairing())
                draft = self._draft(game)
        if not draft:
            self.fixture.planned(ratings, None, "")
        day = self.day.day_if_valid()
        in_use = self.lineup.sides_in_use()
        for side, team in zip(sides, teams, strict=True):
            text = ratings_text(ratings, team, day) if day and not self._editing else ""
            if draft and side in in_use:
                text = "  ·  ".join(filter(None, (text, draft.prospect_text(in_use.index(side)))))
            with_role(side.hint, "muted").setText(text)
        with_role(self.message, "muted").setText(self._advice())
        self.message.setVisible(bool(self.message.text()))
        if self.lineup is self._two:
            self._describe_two(draft, teams)

    def _describe_two(self, draft: Draft | None, teams: list[list[int]]) -> None:
        ratings, details = self.ratings, self.details
        labels = draft.side_labels if draft else side_labels(ratings.ladder)
        for side, text in zip(self._two.sides, labels, strict=True):
            side.caption.setText(text)
            side.seats[0].setAccessibleName(text)
        names = short_names(ratings, teams, labels, draft.typed.event if draft else None)
        details.offer_handicaps(ratings, names, draft.due_text if draft else "")
        game, ahead = (draft.typed, draft.forecast) if draft else (None, None)
        rules = game_checks.result_rules(ratings.contents, self._event_of(draft))
        has_other_rules, self.outcome.rules = rules != self.outcome.rules, rules
        self.outcome.show_game(ratings, game, ahead, names)
        if has_other_rules:
            self._place_score(by_place=False)
            self._set_tab_order()
        best = draft.suggestion if draft else None
        self._suggestion = best and (best[0].id, best[1])
        details.suggest.setVisible(self._suggestion not in (None, details.handicap.value()))
        if best:
            relabel(details.suggest, tr("Even with {handicap}", handicap=best[0].label))

    def _advice(self) -> str:
        if self._editing:
            is_fixed = self.lineup is self._two and self._two.team_size
            return "" if is_fixed else tr("Clear a name to take that player out.")
        if self.lineup is self._many:
            return tr(
                "Type the names in finishing order, or with scores; = before a name is a tie,"
                " + a teammate. Enter on an empty name records the game."
            )
        if self._two.team_size is None:
            return tr("Enter on an empty name ends a team.")
        return ""

    def _take_suggestion(self) -> None:
        self.details.handicap.set_value(self._suggestion)
        self._describe()
        self.lineup.move_on()

    def _fixture_ticked(self) -> None:
        self._describe()
        if self.lineup is self._two:
            self.lineup.move_on()

    def _lineup_changed(self) -> None:
        self.outcome.sure.clear()
        self.show_refusal(None)

    def _lineup_finished(self) -> None:
        if self.lineup is self._two:
            wants_score = self.result.isHidden() or (self._wants_score() and not self.score.text())
            (self.score if wants_score else self.result).setFocus()
        elif not self._editing:
            self.submitted.emit()

    def _enter_pressed(self) -> None:
        if not self.outcome.is_blank() or self.details.kind.value() is Kind.DOUBLE_FORFEIT:
            self.submitted.emit()
        elif self.sender() is self.score:
            self.result.setFocus()
        else:
            self.lineup.move_on()

    def _doubles_toggled(self) -> None:
        if self._two.team_size:
            self._two.set_team_size(self.details.team_size())
            self._describe()

    def _date_changed(self) -> None:
        self.keep_date.hide()
        self.mark_date()
        self.show_refusal(None)

    def _keep_day(self) -> None:
        self._kept_day = self.day.day_if_valid()
        self.result.setFocus()
        self.keep_date.hide()
        self.submitted.emit()
