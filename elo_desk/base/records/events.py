"""Events, who takes part in them, and who is to play whom."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from elo_desk.base.records.references import EventId, HandicapId, LadderId, PlayerId, StageId


class Event(NamedTuple):
    id: int
    ladder: LadderId
    name: str
    pairing: str = ""  # empty for an event that was typed in or imported
    options: Mapping[str, Any] = {}


class Stage(NamedTuple):
    id: int
    event: EventId
    system: str
    settings: Mapping[str, str] = {}  # as `--set` takes them


class Entrant(NamedTuple):
    id: int
    event: EventId
    player: PlayerId
    present: bool = True
    section: int = 0
    seed: int = 0
    options: Mapping[str, Any] = {}


class Board(NamedTuple):
    """A pairing. It is open until a game refers to it."""

    id: int
    event: EventId
    round: int
    number: int
    a: PlayerId
    b: PlayerId | None = None
    partner_a: PlayerId | None = None
    partner_b: PlayerId | None = None
    handicap: HandicapId | None = None
    handicap_to_b: bool = False


class Slot(NamedTuple):
    """A side of a fixture: its players, or where they will come from."""

    players: tuple[PlayerId, ...] = ()
    source: str = ""


class Fixture(NamedTuple):
    """A game to be played. It is done once a game refers to it."""

    id: int
    stage: StageId
    round: int
    number: int
    slots: tuple[Slot, ...]


class Attendance(NamedTuple):
    """That a player was there on a day, or why not."""

    id: int
    player: PlayerId
    day: date
    reason: str = ""


class Apart(NamedTuple):
    """Two players who are not to be paired."""

    id: int
    one: PlayerId
    other: PlayerId
