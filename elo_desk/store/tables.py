"""The tables of a club file, as SQLModel classes. docs/file-format.md says what each column means.

Each has a record of the same name and fields, in `base.records` or `store.log`, which is what the
rest of the app holds. Loading sqlmodel takes longer than opening and rating a large club, so
nothing that only reads one imports this module.
"""

import json
import sqlite3
from datetime import date
from enum import StrEnum
from typing import Any

from sqlalchemy import schema
from sqlmodel import (
    CheckConstraint,
    Enum,
    Field,
    ForeignKey,
    Index,
    SQLModel,
    String,
    TypeDecorator,
    UniqueConstraint,
    create_engine,
    text,
)

from elo_desk.base.records import Kind, Membership, Shape, table_name
from elo_desk.base.records.events import Presence
from elo_desk.store.codec import GAME_HAS_DETAILS, to_json

# A later upgrade can only keep a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ck": "ck_%(table_name)s_%(constraint_name)s",
}


class Day(TypeDecorator[date]):
    """A date, stored as text such as 2025-03-01."""

    impl, cache_ok = String, True

    def process_bind_param(self, value: date | None, dialect: object) -> str | None:
        return None if value is None else date.isoformat(value)

    def process_result_value(self, value: str | None, dialect: object) -> date | None:
        return None if value is None else date.fromisoformat(value)


class Json(TypeDecorator[Any]):
    """Any value, stored as JSON text. In a column of type JSON, SQLite would make "5" a number."""

    impl, cache_ok = String, True

    def process_bind_param(self, value: object, dialect: object) -> str:
        return to_json(value)

    def process_result_value(self, value: str | None, dialect: object) -> Any:
        return None if value is None else json.loads(value)


def _one_of(choices: type[StrEnum]) -> Any:
    stored: Any = Enum(choices, values_callable=lambda _: list(map(str, choices)), length=None)
    return Field(sa_type=stored)


def _id_of(table: str) -> Any:
    # Checked on commit. Otherwise SQLite keeps a second journal, for each statement.
    key = ForeignKey(f"{table}.id", ondelete="RESTRICT", deferrable=True, initially="DEFERRED")
    return Field(sa_column_args=[key])


class Numbered(SQLModel):
    id: int = Field(primary_key=True)


class Option(Numbered, table=True):
    __table_args__ = (UniqueConstraint("key"),)

    key: str
    value: Any = Field(sa_type=Json, nullable=False)


class Player(Numbered, table=True):
    __table_args__ = (UniqueConstraint("uuid"),)

    name: str
    reading: str
    number: str
    group: str
    birth_year: int | None
    membership: Membership = _one_of(Membership)
    unlisted: bool
    note: str
    merged_into: int | None = _id_of("player")
    uuid: str
    federation_id: str
    official_rating: int | None
    federation: str
    title: str
    sex: str
    birth_date: date | None = Field(sa_type=Day)
    retired_guest: bool
    national_id: str
    national_rating: int | None


class Ladder(Numbered, table=True):
    name: str
    side_a: str
    side_b: str
    scores: bool
    titles: list[Any] = Field(sa_type=Json)
    archived: bool
    sport: str
    shape: Shape = _one_of(Shape)
    set_points: int
    unlisted: bool
    doubles_apart: bool
    promotions: list[Any] = Field(sa_type=Json)
    run_meetings: int
    run_lapse: int


class RuleSet(Numbered, table=True):
    ladder: int = _id_of("ladder")
    since: date | None = Field(sa_type=Day)
    system: str
    settings: dict[str, str] = Field(sa_type=Json)


class Start(Numbered, table=True):
    __table_args__ = (UniqueConstraint("player", "ladder"),)

    ladder: int = _id_of("ladder")
    player: int = _id_of("player")
    rating: float | None
    deviation: float | None
    previous_games: int
    stand_in_year: int | None


class Handicap(Numbered, table=True):
    ladder: int = _id_of("ladder")
    name: str
    points: float
    gap: int | None


class Season(Numbered, table=True):
    ladder: int = _id_of("ladder")
    name: str
    first_day: date = Field(sa_type=Day)
    last_day: date = Field(sa_type=Day)
    pull_back: float
    by_percentage: bool
    minimum_games: int


class Rank(Numbered, table=True):
    sport: str
    player: int = _id_of("player")
    since: date | None = Field(sa_type=Day)
    level: int
    after: int | None  # a game, which may have been deleted since
    note: str


class Apart(Numbered, table=True):
    one: int = _id_of("player")
    other: int = _id_of("player")


class Event(Numbered, table=True):
    ladder: int = _id_of("ladder")
    name: str
    city: str
    federation: str
    arbiter: str
    time_control: str
    seeded_from: int | None = _id_of("ladder")


class Team(Numbered, table=True):
    event: int = _id_of("event")
    members: list[int] = Field(sa_type=Json)
    name: str


class Stage(Numbered, table=True):
    event: int = _id_of("event")
    system: str
    settings: dict[str, str] = Field(sa_type=Json)
    number: int
    day: date | None = Field(sa_type=Day)
    arranged: bool


class Entrant(Numbered, table=True):
    event: int = _id_of("event")
    player: int | None = _id_of("player")
    present: bool
    seed: int
    stage_number: int
    group: str
    byes: list[Any] = Field(sa_type=Json)
    first_round: int
    withdrawn: bool
    team: int | None = _id_of("team")
    spells: list[Any] = Field(sa_type=Json)


class KeptRating(Numbered, table=True):
    event: int = _id_of("event")
    player: int = _id_of("player")
    stage_number: int
    official_rating: int | None
    national_rating: int | None


class Attendance(Numbered, table=True):
    player: int = _id_of("player")
    day: date = Field(sa_type=Day)
    presence: Presence = _one_of(Presence)


class Fixture(Numbered, table=True):
    stage: int = _id_of("stage")
    round: int
    number: int
    slots: list[Any] = Field(sa_type=Json)
    key: str
    paired: date | None = Field(sa_type=Day)
    day: date | None = Field(sa_type=Day)
    table: int
    postponed: bool
    stand_in: float
    handicap: int | None = _id_of("handicap")
    handicap_to_b: bool
    komi: float | None
    by_hand: bool


class Game(Numbered, table=True):
    __table_args__ = (
        UniqueConstraint("uuid"),
        CheckConstraint("a <> b", name="different_players"),
        Index("ix_game_details", "ladder", sqlite_where=text(GAME_HAS_DETAILS)),
        Index(
            "ix_game_fixture", "fixture", unique=True, sqlite_where=text('"fixture" IS NOT NULL')
        ),
    )

    ladder: int = _id_of("ladder")
    day: date = Field(sa_type=Day)
    a: int = _id_of("player")
    b: int | None = _id_of("player")
    result: float
    place: int
    kind: Kind = _one_of(Kind)
    sides_known: bool
    more_players: list[list[int]] = Field(sa_type=Json)
    finish: list[Any] = Field(sa_type=Json)
    score_a: float | None
    score_b: float | None
    sets: str
    event: int | None = _id_of("event")
    round: int | None
    round_name: str
    fixture: int | None  # which may have been deleted since
    handicap: int | None = _id_of("handicap")
    handicap_to_b: bool
    komi: float | None
    amount: float | None
    note: str
    uuid: str


class Fingerprint(Numbered, table=True):
    ladder: int = _id_of("ladder")
    digest: int
    game: int  # which may have been deleted since
    label: str
    source: int
    marks: int


class Log(Numbered, table=True):
    """The change log. Its JSON stays text, which is searched and copied as it is."""

    __table_args__ = (UniqueConstraint("uuid"),)

    at: str
    title: str
    mode: str
    note: str
    alerts: str
    counts: str
    steps: str
    uuid: str
    carried: bool


class Identity(Numbered, table=True):
    __table_args__ = (UniqueConstraint("table", "row"),)

    table: str
    row: int
    uuid: str


MODELS: dict[str, Any] = {table_name(model): model for model in Numbered.__subclasses__()}
_TABLES = [model.__table__ for model in MODELS.values()]

for _table in _TABLES:
    # The change log refers to rows by id, so an id is never used again.
    _table.dialect_options["sqlite"]["autoincrement"] = True
    # Deleting a row looks for references to it. Leaving out empty ones keeps imports fast.
    for _key in _table.foreign_keys:
        if _key.target_fullname != "ladder.id":
            _filled = text(f'"{_key.parent.name}" IS NOT NULL')
            Index(f"ix_{_table.name}_{_key.parent.name}", _key.parent, sqlite_where=_filled)


def create_all(connection: sqlite3.Connection) -> None:
    """Create the tables and their indexes, always in the same order."""
    dialect = create_engine("sqlite://").dialect
    for table in _TABLES:
        connection.execute(str(schema.CreateTable(table).compile(dialect=dialect)))
        for index in sorted(table.indexes, key=lambda index: str(index.name)):
            connection.execute(str(schema.CreateIndex(index).compile(dialect=dialect)))
