"""What a club file holds, one record type a table.

They are named tuples because an import makes a million of them. `id` is a row number that is
never used twice in a file; a record with id 0 has not been stored yet.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar


class Membership(StrEnum):
    MEMBER = "member"
    GUEST = "guest"
    RETIRED = "retired"
    ANONYMIZED = "anonymized"


class Kind(StrEnum):
    RATED = "rated"
    UNRATED = "unrated"
    FORFEIT = "forfeit"
    BYE = "bye"
    ADJUSTMENT = "adjustment"


class Option(NamedTuple):
    """A club-wide value, such as the club's name."""

    id: int
    key: str
    value: Any


class Player(NamedTuple):
    id: int
    name: str
    reading: str = ""
    number: str = ""
    group: str = ""
    birth_year: int | None = None
    membership: Membership = Membership.MEMBER
    unlisted: bool = False  # left off the site, the printed list and the chat text
    note: str = ""
    merged_into: int | None = None  # a merged spelling stays, so that imports still find it
    uuid: str = ""


class Ladder(NamedTuple):
    id: int
    name: str
    side_a: str = ""  # empty where the sides have no names
    side_b: str = ""
    scores: bool = False  # the form asks for the score
    titles: tuple[tuple[int, str], ...] = ()  # (lowest rating, title), ascending
    archived: bool = False


class RuleSet(NamedTuple):
    id: int
    ladder: int
    since: date | None  # None for the rules that the history starts with
    system: str
    settings: Mapping[str, str]  # as `--set` takes them


class Start(NamedTuple):
    """A player's own starting values on one ladder."""

    id: int
    ladder: int
    player: int
    rating: float | None = None
    deviation: float | None = None
    previous_games: int = 0
    stand_in_year: int | None = None  # for an erased year of birth that had decided a junior's K


class Handicap(NamedTuple):
    id: int
    ladder: int
    name: str
    points: float  # rating points that it is worth to the side that receives it


class Event(NamedTuple):
    id: int
    ladder: int
    name: str
    pairing: str = ""  # empty for an event that was typed in or imported
    options: Mapping[str, Any] = {}


class Entrant(NamedTuple):
    id: int
    event: int
    player: int
    present: bool = True
    section: int = 0
    seed: int = 0
    options: Mapping[str, Any] = {}


class Board(NamedTuple):
    """A pairing. It is open until a game refers to it."""

    id: int
    event: int
    round: int
    number: int
    a: int
    b: int | None = None
    partner_a: int | None = None
    partner_b: int | None = None
    handicap: int | None = None
    handicap_to_b: bool = False


class Season(NamedTuple):
    id: int
    ladder: int
    name: str
    first_day: date
    last_day: date
    pull_back: float = 0.0  # share of the way to the start that ratings move on the first day
    by_percentage: bool = False
    minimum_games: int = 0


class Game(NamedTuple):
    """A line of the record: a game, or a bye or an adjustment, which have no `b`."""

    id: int
    ladder: int
    day: date
    a: int
    b: int | None
    result: float  # 1, 0.5 or 0 for side a; a bye's points
    place: int = 0  # order within the day; 0 asks for the day's last place
    kind: Kind = Kind.RATED
    sides_known: bool = True  # not for games given as winner and loser
    partner_a: int | None = None
    partner_b: int | None = None
    score_a: float | None = None
    score_b: float | None = None
    event: int | None = None
    round: int | None = None
    board: int | None = None
    handicap: int | None = None
    handicap_to_b: bool = False
    amount: float | None = None  # of an adjustment
    note: str = ""
    uuid: str = ""

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(p for p in (self.a, self.b, self.partner_a, self.partner_b) if p)


class Fingerprint(NamedTuple):
    """What an imported row leaves behind, so that it is never imported twice."""

    id: int
    ladder: int
    digest: int  # 64 bits, signed, of the row as read; identical rows leave one each
    game: int  # may have been deleted since
    label: str = ""  # the sheet's own id for the row


Record = (
    Option
    | Player
    | Ladder
    | RuleSet
    | Start
    | Handicap
    | Event
    | Entrant
    | Board
    | Season
    | Game
    | Fingerprint
)


class Step(NamedTuple):
    """Records of one type that an action added, changed (pairwise) or deleted."""

    before: Sequence[Any]  # empty if added
    after: Sequence[Any]  # empty if deleted

    @property
    def table(self) -> Any:
        return type((self.before or self.after)[0])

    def inverse(self) -> "Step":
        return Step(self.after, self.before)


R = TypeVar("R", bound=Record)
