"""Rows as they have been understood."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from itertools import chain
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from elo_desk.base.records import Player
from elo_desk.formats.sheets.people import Person, Team
from elo_desk.formats.sheets.results import GameResult

E = TypeVar("E")


class Details(NamedTuple):
    """What a game has besides its day, players and result. Few files give any of it."""

    sides_known: bool = True
    event: str = ""
    round: int | None = None
    round_name: str = ""
    amount: float | None = None
    handicap: str = ""
    handicap_to_b: bool = False
    handicap_points: float | None = None
    komi: float | None = None
    note: str = ""
    pull_backs: str = ""  # the seasons that begin with it, in an export


class GameEntry(NamedTuple):
    row: int  # index in the sheet
    day: date
    teams: tuple[Team, ...]  # one for a bye or an adjustment
    outcome: GameResult
    details: Details
    label: str  # the sheet's id

    @property
    def people(self) -> list[Person]:
        return [person for team in self.teams for person in team]

    def flipped(self) -> "GameEntry":
        """Return the same game of two sides, seen from the other side."""
        if len(self.teams) != 2:
            return self
        details = self.details
        if details.handicap:
            details = details._replace(handicap_to_b=not details.handicap_to_b)
        return self._replace(
            teams=self.teams[::-1], outcome=self.outcome.flipped(), details=details
        )


def teams_of(entries: Iterable[GameEntry]) -> Counter[Team]:
    """Count each team's games. The teams come in the order of their first games."""
    return Counter(chain.from_iterable(map(attrgetter("teams"), entries)))


class RosterEntry(NamedTuple):
    row: int  # of a tournament's player, the start number
    person: Person
    player: Player  # as a new player would be stored
    rating: float | None = None
    deviation: float | None = None
    previous_games: int | None = None
    rank: str = ""


class Problem(NamedTuple):
    row: int
    cause: str
    may_be_new: bool = False  # the user can take it as a new game or player
    game: int | None = None  # the club's game that it could correct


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
    has_teams: bool = False  # in one cell
    doubtful_pair: str = ""  # a cell such as "Ann - Bob", which may be one name
    per_player: bool = False  # the headers are player and opponent
    undated: bool = False  # some games have no date of their own
    yearless: bool = False
