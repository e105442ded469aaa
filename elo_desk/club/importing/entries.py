"""Rows as they have been understood, with no club in mind yet."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from elo_desk.base.records import Player
from elo_desk.club.importing.people import Person
from elo_desk.club.importing.results import GameResult

E = TypeVar("E")


class Details(NamedTuple):
    """What few files say about a game."""

    sides_known: bool = True
    partner_a: Person | None = None
    partner_b: Person | None = None
    event: str = ""
    round: int | None = None
    amount: float | None = None
    handicap: str = ""
    handicap_to_b: bool = False
    handicap_points: float | None = None
    note: str = ""


class GameEntry(NamedTuple):
    row: int  # index in the sheet
    day: date
    a: Person
    b: Person | None
    outcome: GameResult
    details: Details
    label: str  # the sheet's id

    @property
    def people(self) -> tuple[Person, ...]:
        everyone = (self.a, self.b, self.details.partner_a, self.details.partner_b)
        return tuple(filter(None, everyone))

    def flipped(self) -> "GameEntry":
        """The same game from the other side."""
        if self.b is None:
            return self
        details = self.details._replace(
            partner_a=self.details.partner_b,
            partner_b=self.details.partner_a,
            handicap_to_b=bool(self.details.handicap) and not self.details.handicap_to_b,
        )
        return self._replace(a=self.b, b=self.a, outcome=self.outcome.flipped(), details=details)


class RosterEntry(NamedTuple):
    row: int
    person: Person
    player: Player  # as a new player would be stored
    rating: float | None
    deviation: float | None
    previous_games: int | None


class Problem(NamedTuple):
    row: int
    cause: str
    id_taken: bool = False  # so it can be taken as a new game
    game: int | None = None  # the club's game that has the id, and that it could correct


class Skip(Enum):
    """Why a row that is not at fault adds nothing."""

    KNOWN = "known"
    UNPLAYED = "unplayed"
    BYE = "bye"
    MIRROR = "mirror"
    TEXT = "text"  # a subtitle or a total


@dataclass
class Reading(Generic[E]):
    entries: list[E] = field(default_factory=list)  # games in the order played
    problems: list[Problem] = field(default_factory=list)
    skipped: Counter[Skip] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    newest_first: bool = False
    has_ratings: bool = False  # beside the games
    has_pairs: bool = False  # of partners in one cell
    per_player: bool = False  # the headers are player and opponent
    undated: bool = False  # some games have no date of their own
