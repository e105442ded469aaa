"""Who played: two sides of one, two or any number, or many sides in finishing order."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import fold
from elo_desk.base.places import places_by_score
from elo_desk.base.records import Game, Side, Team
from elo_desk.club.edits.game_checks import seat_field
from elo_desk.club.edits.newcomers import Newcomers
from elo_desk.club.reports.searches import teams_called
from elo_desk.ui.kit.layouts import column
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.side_fields import Cells, SideFields
from elo_desk.ui.parts.player_field import PlayerField


class LineupFields(QWidget):
    """The fields for who played. Enter moves on, and in an empty one ends a list of names."""

    changed = Signal()
    finished = Signal()  # everyone is named
    answered = Signal()  # the user has said who is meant by a name that held up the game
    regrouped = Signal()  # fields have come or gone

    def __init__(self, desk: Desk, digits: int) -> None:
        super().__init__()
        self._desk = desk
        self.sides: list[SideFields] = []
        self._newcomers: Newcomers | None = None
        self._cells = Cells(digits, 12)
        self.setLayout(column(self._cells))

    def sides_in_use(self) -> list[SideFields]:
        return self.sides

    @property
    def newcomers(self) -> Newcomers:
        """The people who have been named, but are not in the club yet."""
        names = [who for side in self.sides for who in side.players if isinstance(who, str)]
        known = self._newcomers
        if not known or known.without is not self._desk.ratings or known.names != names:
            self._newcomers = known = Newcomers(self._desk.ratings, names)
        return known

    def hideEvent(self, event: QHideEvent) -> None:
        self._newcomers = None  # or a closed dialog would hold a whole replay until it is collected

    def require_names(self) -> None:
        """Take the names as they are typed, or raise a refusal that names the field at fault."""
        for side, each in enumerate(self.sides_in_use()):
            for member, field in enumerate(self._required(each)):
                field.require(seat_field(side, member))

    def team(self, side: SideFields) -> list[int]:
        """Return the side's players so far, with stand-in ids for the newcomers."""
        return list(map(self.newcomers.id_of, side.players))

    def teams(self) -> list[list[int]]:
        return list(map(self.team, self.sides_in_use()))

    def first_missing(self) -> PlayerField | None:
        needed = (field for side in self.sides_in_use() for field in self._required(side))
        return next((field for field in needed if not field.who), None)

    def seat(self, name: str) -> tuple[SideFields, PlayerField] | None:
        """Return the side and the field that a refusal means by that name."""
        for side, each in enumerate(self.sides_in_use()):
            for member, field in enumerate(self._required(each)):
                if name == seat_field(side, member):
                    return each, field
        return None

    def inputs(self) -> list[QWidget]:
        """Return the fields in the order of the Tab key."""
        return [field for side in self.sides for field in side.seats]

    def is_blank(self) -> bool:
        return not any(side.typed for side in self.sides)

    def load(self, game: Game | None) -> None:
        with QSignalBlocker(self):
            self._load(game.sides if game else ())
        self.regrouped.emit()
        self.changed.emit()

    def move_on(self) -> None:
        """Go to the first name that is missing, or emit `finished` if there is none."""
        if missing := self.first_missing():
            missing.setFocus()
        else:
            self.finished.emit()

    def _required(self, side: SideFields) -> list[PlayerField]:
        return side.typed or side.seats[:1]

    def _load(self, stored_sides: tuple[Side, ...]) -> None:
        raise NotImplementedError

    def _accepted(self, side: SideFields) -> None:
        raise NotImplementedError

    def _make_room(self) -> None:
        """Keep an empty field after the last name, even while that is being typed."""
        raise NotImplementedError

    def _team_accepted(self, side: SideFields) -> None:
        self._accepted(side)

    def _fill_in(self, side: SideFields, team: Team) -> None:
        roster = self._desk.ratings.roster
        members = dict.fromkeys(map(roster.survivor, team.members))
        with QSignalBlocker(self):
            side.set_players(list(filter(roster.can_play, members)), len(side.seats))
        self.regrouped.emit()
        self._name_changed()

    def _name_changed(self) -> None:
        if not self.signalsBlocked():
            self._make_room()
            self.changed.emit()

    def _new_field(self, side: SideFields) -> PlayerField:
        def taken() -> list[int]:
            return [field.player for each in self.sides for field in each.seats if field.player]

        def teams(typed: str) -> list[Team]:
            """A team replaces the side, so beside other players it takes its whole name."""
            found = teams_called(self._desk.ratings, typed)
            return [t for t in found if not side.players or name_key(t.name) == name_key(typed)]

        field = PlayerField(
            self._desk, tr("Partner"), taken=taken, holds_newcomer=True, teams=teams
        )
        field.team_taken.connect(partial(self._fill_in, side))
        field.team_accepted.connect(partial(self._team_accepted, side))
        field.textEdited.connect(self._make_room)
        field.answered.connect(self.answered)
        field.changed.connect(self._name_changed)
        field.accepted.connect(partial(self._accepted, side))
        field.skipped.connect(self.move_on)
        return field


class TwoSides(LineupFields):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, 0)
        self._cells.least_columns = 2
        self.team_size: int | None = 1  # None for any
        self.sides = [SideFields(self._new_field, by_place=False) for _ in range(2)]
        self._cells.set_widgets(self.sides)
        self.load(None)
        self.setFocusProxy(self.sides[0].seats[0])

    def set_team_size(self, size: int | None) -> None:
        if size != self.team_size:
            self.team_size = size
            for side in self.sides:
                side.cells.digits = 0 if size else 16
                side.set_seats(size or len(side.typed) + 1)
            self.regrouped.emit()

    def _load(self, stored_sides: tuple[Side, ...]) -> None:
        for side, stored in zip(self.sides, stored_sides or [Side(())] * 2, strict=True):
            side.set_players(stored.players, self.team_size or len(stored.players) + 1)

    def _required(self, side: SideFields) -> list[PlayerField]:
        return side.seats if self.team_size else super()._required(side)

    def _accepted(self, side: SideFields) -> None:
        if self.team_size:
            self.move_on()
        else:
            next(field for field in side.seats if not field.who).setFocus()

    def _team_accepted(self, side: SideFields) -> None:
        self.move_on()

    def _make_room(self) -> None:
        for side in self.sides:
            if not self.team_size and side.seats[-1].text():
                side.set_seats(len(side.seats) + 1)
                self.regrouped.emit()


class ManySides(LineupFields):
    """Sides whose places follow their scores, or else their order, unless a place is typed."""

    def __init__(self, desk: Desk, usual: int) -> None:
        super().__init__(desk, 28)
        self._usual, self._made = usual, list[SideFields]()
        self.load(None)
        self.setFocusProxy(self.sides[0].seats[0])

    def sides_in_use(self) -> list[SideFields]:
        named = [side for side in self.sides if side.typed]
        return named + [side for side in self.sides if not side.typed][: max(0, 2 - len(named))]

    def inputs(self) -> list[QWidget]:
        return [field for side in self.sides for field in (side.place, *side.seats, side.score)]

    def finish(self) -> list[Side]:
        places = zip(self.teams(), self.sides_in_use(), self._usual_places(), strict=True)
        return [
            Side(tuple(team), side.place.whole_number() or usual, side.score.number())
            for team, side, usual in places
        ]

    def _load(self, stored_sides: tuple[Side, ...]) -> None:
        self._set_sides(max(len(stored_sides) + 1, self._usual))
        for number, side in enumerate(self._made):
            players, _, score = stored_sides[number] if number < len(stored_sides) else Side(())
            side.score.set_number(score)
            side.place.set_number(None)
            side.set_players(players)
        if [stored.place for stored in stored_sides] != self._usual_places():
            for side, stored in zip(self.sides, stored_sides, strict=False):
                side.place.set_number(stored.place)
        self._show_places()

    def _usual_places(self) -> list[int]:
        sides = self.sides_in_use()
        try:
            scores = [score for side in sides if (score := side.score.number()) is not None]
        except Refusal:
            scores = []
        return places_by_score(scores) if len(scores) == len(sides) else [*range(1, len(sides) + 1)]

    def _show_places(self) -> None:
        places = dict(zip(self.sides_in_use(), self._usual_places(), strict=True))
        for number, side in enumerate(self.sides, 1):
            side.place.setPlaceholderText(str(places.get(side, number)))

    def _set_sides(self, count: int) -> None:
        while len(self._made) < count:
            self._made.append(side := SideFields(self._new_field, by_place=True))
            side.set_seats(1)
            side.seats[0].setAccessibleName(tr("Player {number}", number=len(self._made)))
            side.seats[0].textEdited.connect(partial(self._sign_typed, side))
            for figure in (side.place, side.score):
                figure.textEdited.connect(self._name_changed)
                figure.returnPressed.connect(partial(self._go_past, side))
        self.sides = self._made[:count]
        self._cells.set_widgets(self.sides)
        self.regrouped.emit()

    def _make_room(self) -> None:
        if self.sides[-1].typed:
            self._set_sides(len(self.sides) + 1)
        self._show_places()

    def _sign_typed(self, side: SideFields, text: str) -> None:
        """Act on = or + in an empty name: = ties with the side before, and + joins it."""
        before = {later: earlier for earlier, later in pairwise(self.sides)}.get(side)
        if not before or fold(text) not in ("=", "+"):
            return
        side.seats[0].set_player(None)
        if fold(text) == "=":
            side.place.setText(before.place.text() or before.place.placeholderText())
        else:
            before.set_seats(len(before.seats) + 1)
            self.regrouped.emit()
            before.seats[-1].setFocus()

    def _accepted(self, side: SideFields) -> None:
        """Go on to the side's score if scores are in use, and otherwise to the next name."""
        first = self.sides[0]
        wants_score = first.score.text() or (side is first and self._desk.ratings.ladder.scores)
        if wants_score and not side.score.text():
            side.score.setFocus()
        else:
            self._go_past(side)

    def _go_past(self, side: SideFields) -> None:
        later = self.sides[self.sides.index(side) + 1 :]
        if empty := next((each for each in later if not each.players), None):
            empty.seats[0].setFocus()
        else:
            self.move_on()
