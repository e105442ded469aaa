"""Events, who takes part in them, and who is to play whom."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from elo_desk.base.records.references import (
    EventId,
    HandicapId,
    LadderId,
    PlayerId,
    StageId,
    TeamId,
)

Moment = tuple[str, int]  # just after a game: its day in ISO form, and its place within that day


class Event(NamedTuple):
    id: int
    ladder: LadderId
    name: str
    city: str = ""
    federation: str = ""
    arbiter: str = ""
    time_control: str = ""
    seeded_from: LadderId | None = None  # whose ratings seed it, if not its own ladder's


class Team(NamedTuple):
    """A pair or a larger team that competes as one in an event. Ratings belong to its members."""

    id: int
    event: EventId
    members: tuple[PlayerId, ...]
    name: str = ""  # empty where it goes by its members' names


class Stage(NamedTuple):
    """An event run by one competition. A box league has a stage for each cycle."""

    id: int
    event: EventId
    system: str  # empty while it only holds what an imported file said
    settings: Mapping[str, str] = {}  # as `--set` takes them
    number: int = 1
    day: date | None = None  # on which it was set up
    arranged: bool = False  # its seeds and groups were given, and outlast taking back the draw


class Entrant(NamedTuple):
    """A player or a team in one stage of an event."""

    id: int
    event: EventId
    player: PlayerId | None  # None for a team
    present: bool = True
    seed: int = 0  # 0 until the draw, or until it is set by hand
    stage_number: int = 1
    group: str = ""  # or division, box, or line-up of a team match
    byes: tuple[tuple[int, float], ...] = ()  # asked for: the round, and its points
    first_round: int = 0  # of a latecomer
    withdrawn: bool = False
    team: TeamId | None = None
    spells: tuple[
        Moment, ...
    ] = ()  # where the order depends on it: when they came and left, in turn


class KeptRating(NamedTuple):
    """The official ratings with which a player began one stage of an event.

    They are not the entrant's, since a team's members and an imported event's players have none.
    """

    id: int
    event: EventId
    player: PlayerId
    stage_number: int = 1
    official_rating: int | None = None
    national_rating: int | None = None


class Slot(NamedTuple):
    """A side of a fixture: its players or its team, or where they will come from."""

    players: tuple[PlayerId, ...] = ()
    source: str = ""  # such as "winner W1.2" or "2 B", which the stage's competition reads
    team: TeamId | None = None


class Fixture(NamedTuple):
    """A game to be played, or with one slot a bye. It is done once a game refers to it."""

    id: int
    stage: StageId
    round: int
    number: int  # its board; 0 for a bye
    slots: tuple[Slot, ...]
    key: str = ""  # its place in a bracket, which a replay shares
    paired: date | None = None
    day: date | None = None  # for which it is planned
    table: int = 0  # to which it has been called, where games queue
    postponed: bool = False
    stand_in: float = 0.5  # the first side's result, for pairing, while it is postponed
    handicap: HandicapId | None = None
    handicap_to_b: bool = False
    komi: float | None = None
    by_hand: bool = False  # its sides and handicap stand, whatever becomes of the ranks


class Presence(StrEnum):
    PRESENT = "present"
    EXCUSED = "excused"  # absent, with notice
    UNEXCUSED = "unexcused"
    DUTY = "duty"  # playing or working for the club


class Attendance(NamedTuple):
    """That a player was there on a day, or why not. A game of that day says so too."""

    id: int
    player: PlayerId
    day: date
    presence: Presence = Presence.PRESENT


class Apart(NamedTuple):
    """Two players who are not to be paired."""

    id: int
    one: PlayerId
    other: PlayerId
