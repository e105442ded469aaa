"""A game besides its sides and result: date, event, round, fixture, handicap, kind and note."""

from datetime import date

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QCheckBox, QCompleter, QWidget

from elo_desk.base.language import list_text, tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import fold
from elo_desk.base.records import Game, Kind
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.descriptions import KIND_LABELS
from elo_desk.ui.kit.fields import DateField, NumberField, TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row
from elo_desk.ui.kit.widgets import Picker, button, label, letter_width, literal, named

_LEVEL = (None, False)  # among the handicaps: none, though one is due


class GameDetails(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.day = DateField(date.today())
        self.event_name, self.round, self.note = (
            named(TextField(placeholder=tr("Optional")), name)
            for name in (tr("Event"), tr("Round"), tr("Note"))
        )
        self._event_names = QStringListModel(self)
        completer = QCompleter(self._event_names, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.event_name.setCompleter(completer)
        self.kind, self.handicap = Picker(tr("Kind")), Picker(tr("Handicap"))
        self.komi = named(NumberField("komi"), tr("Komi"))
        self.suggest = button("", role="link")
        self.suggest.setFixedHeight(self.fontMetrics().height())
        self.doubles = QCheckBox(tr("Doubles"))
        self._boxes: dict[QWidget, QWidget] = {
            field: holder(column(label(field.accessibleName(), "muted"), field, spacing=3))
            for field in (self.day, self.event_name, self.round, self.komi, self.kind, self.note)
        }
        caption = row(label(tr("Handicap"), "muted"), STRETCH, self.suggest)
        self._boxes[self.handicap] = holder(column(caption, self.handicap, spacing=3))
        self._boxes[self.doubles] = holder(column(label(), (self.doubles, 1), spacing=3))
        for field, digits in ((self.round, 11), (self.komi, 7), (self.handicap, 32)):
            self._boxes[field].setFixedWidth(letter_width(self) * digits)
        self.score_layout = column(label(tr("Score"), "muted"), spacing=3)
        self.score_box = holder(self.score_layout)
        box = self._boxes.__getitem__
        self.setLayout(
            row(
                box(self.day),
                (box(self.event_name), 2),
                *map(box, (self.round, self.handicap, self.komi, self.kind)),
                self.score_box,
                (box(self.note), 3),
                box(self.doubles),
                spacing=12,
            )
        )
        box(self.round).hide()
        self.event_name.textChanged.connect(self._event_changed)

    def follow_ladder(self, ratings: Ratings, by_place: bool, can_double: bool) -> None:
        kinds = [Kind.RATED, Kind.UNRATED, Kind.FORFEIT, Kind.DOUBLE_FORFEIT]
        self.kind.set_choices((tr(KIND_LABELS[k]), k) for k in kinds)
        self._boxes[self.handicap].setVisible(bool(ratings.handicaps) and not by_place)
        self._boxes[self.komi].setVisible(sport_of(ratings.ladder).komi is not None)
        self._boxes[self.doubles].setVisible(can_double)
        names = [event.name for event in reversed(ratings.events[-200:])]
        if names != self._event_names.stringList():
            self._event_names.setStringList(names)

    def offer_handicaps(self, ratings: Ratings, sides: tuple[str, str], due: str) -> None:
        """List the handicaps. One that is `due`, given in words, is first and so the default."""
        level = tr(sport_of(ratings.ladder).level_game)
        first = [(tr("{handicap} (due)", handicap=due), None), (level, _LEVEL)]
        given = [
            (tr("{handicap} to {name}", handicap=handicap.label, name=name), (handicap.id, to_b))
            for to_b, name in zip((False, True), sides, strict=True)
            for handicap in ratings.handicaps
        ]
        self.handicap.set_choices([*(first if due else [(level, None)]), *given])

    def team_size(self) -> int:
        return 2 if self.doubles.isChecked() else 1

    def filled(self, game: Game) -> Game:
        """Return the game with these details, less the event, which is saved by its name."""
        handicap, to_b = self.handicap.value() or _LEVEL
        typed = self.round.text().strip()
        if typed != _round_text(game):
            is_number = fold(typed).isdecimal() and len(typed) < 6
            number = int(fold(typed)) or None if is_number else None
            game = game._replace(round=number, round_name="" if is_number else typed)
        return game._replace(
            day=self.day.day(),
            kind=self.kind.value(),
            handicap=handicap,
            handicap_to_b=to_b,
            komi=self.komi.number(),
            note=self.note.text(),
        )

    def load(self, ratings: Ratings, game: Game) -> None:
        self.day.set_day(game.day)
        self.event_name.setText(ratings.contents.events[game.event].name if game.event else "")
        self.round.setText(_round_text(game))
        self.kind.set_value(game.kind)
        self.handicap.set_value(game.handicap and (game.handicap, game.handicap_to_b))
        self.komi.set_number(game.komi)
        self.note.setText(game.note)

    def clear(self) -> None:
        """Ready the fields for the next game. The date, event, round and doubles stay."""
        self.kind.set_value(Kind.RATED)
        self.handicap.set_value(None)
        self.komi.setText("")
        self.note.setText("")

    def _event_changed(self, name: str) -> None:
        self._boxes[self.round].setVisible(bool(name))
        self.round.setText("")


def _round_text(game: Game) -> str:
    return game.round_name or str(game.round or "")


class FixtureChoice(QCheckBox):
    """A tick that makes a game count for its sides' open fixture. Unticked, it is a friendly."""

    def __init__(self) -> None:
        super().__init__()
        self._asked: tuple[object, ...] = ()
        self._planned: Game | None = None
        self.hide()

    def planned(self, ratings: Ratings, game: Game | None, event_name: str) -> Game | None:
        """Return the fixture that the game will close, as a game without a result."""
        asked = (ratings, game.teams, game.day, name_key(event_name)) if game else ()
        if asked != self._asked:
            self._asked, self._planned = asked, None
            if game and ratings.contents.fixtures:
                self._find(ratings, game, name_key(event_name))
            self.setVisible(self._planned is not None)
        return self._planned if self.isChecked() else None

    def _find(self, ratings: Ratings, game: Game, event_key: str) -> None:
        from elo_desk.club.events.texts import round_heading
        from elo_desk.club.events.whereabouts import open_fixtures

        for state, match in open_fixtures(ratings, game.teams):
            if event_key in ("", name_key(state.event.name)):
                self._planned = match.game._replace(event=state.event.id, round=match.round or None)
                where = list_text(filter(None, (state.event.name, round_heading(state, match))))
                self.setText(literal(tr("Counts for {event}", event=where)))
                is_later = match.fixture and (match.fixture.day or game.day) > game.day
                self.setChecked(bool(event_key or match.is_postponed or not is_later))
                self.setEnabled(not event_key)
                return
