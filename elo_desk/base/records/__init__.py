"""What a club file holds, one record type a table. A field declared here is a column there.

They are named tuples because an import makes a million of them. `id` is a row number that is
never used twice in a file; a record with id 0 has not been stored yet.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar, get_args

from elo_desk.base.records.events import (
    Apart,
    Attendance,
    Entrant,
    Event,
    Fixture,
    KeptRating,
    Stage,
    Team,
)
from elo_desk.base.records.fingerprints import Fingerprint
from elo_desk.base.records.games import Game, Kind, Side
from elo_desk.base.records.ladders import Handicap, Ladder, Rank, RuleSet, Season, Shape, Start
from elo_desk.base.records.players import Membership, Player

__all__ = [
    "Apart",
    "Attendance",
    "Entrant",
    "Event",
    "Fingerprint",
    "Fixture",
    "Game",
    "Handicap",
    "KeptRating",
    "Kind",
    "Ladder",
    "Membership",
    "Option",
    "Player",
    "Rank",
    "RuleSet",
    "Season",
    "Shape",
    "Side",
    "Stage",
    "Start",
    "Team",
]


class Option(NamedTuple):
    """A club-wide value, such as the club's name."""

    id: int
    key: str
    value: Any


# Each refers only to those before it.
Record = (
    Option
    | Player
    | Ladder
    | RuleSet
    | Start
    | Handicap
    | Season
    | Rank
    | Apart
    | Event
    | Team
    | Stage
    | Entrant
    | KeptRating
    | Attendance
    | Fixture
    | Game
    | Fingerprint
)
R = TypeVar("R", bound=Record)

TABLES: dict[str, Any] = {kind.__name__.lower(): kind for kind in get_args(Record)}


def table_name(kind: type) -> str:
    return kind.__name__.lower()


class Step(NamedTuple):
    """Records of one type that an action added, changed (pairwise) or deleted."""

    before: Sequence[Any]  # empty if added
    after: Sequence[Any]  # empty if deleted

    @property
    def table(self) -> Any:
        return type((self.before or self.after)[0])

    @property
    def size(self) -> int:
        return len(self.before or self.after)

    def inverse(self) -> "Step":
        return Step(self.after, self.before)
