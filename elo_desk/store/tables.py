"""The tables of a club file. Their columns are the fields of `base.records`, in that order.

docs/file-format.md says what each means.
"""

from typing import Any

from sqlmodel import CheckConstraint, Field, ForeignKey, Index, SQLModel, UniqueConstraint, text

# A later migration can only keep a constraint that has a name.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
    "ck": "ck_%(table_name)s_%(constraint_name)s",
}

# The change log refers to rows by id, so an id is never used again.
_IDS_NEVER_REUSED = {"sqlite_autoincrement": True}


def _refers_to(table: str) -> Any:
    """Checked on commit. Otherwise SQLite keeps a second journal, for each statement."""
    key = ForeignKey(f"{table}.id", ondelete="RESTRICT", deferrable=True, initially="DEFERRED")
    return Field(sa_column_args=[key])


def _indexes(table: str, *columns: str) -> tuple[Index, ...]:
    """Deleting a row looks for references to it. Empty columns cost an import nothing."""
    return tuple(
        Index(f"ix_{table}_{column}", column, sqlite_where=text(f"{column} IS NOT NULL"))
        for column in columns
    )


class _Row(SQLModel):
    __table_args__: Any = _IDS_NEVER_REUSED
    id: int = Field(primary_key=True)


class Option(_Row, table=True):
    key: str = Field(unique=True)
    value: str


class Player(_Row, table=True):
    __table_args__ = (*_indexes("player", "merged_into"), _IDS_NEVER_REUSED)
    name: str
    reading: str
    number: str
    group: str
    birth_year: int | None
    membership: str
    unlisted: bool
    note: str
    merged_into: int | None = _refers_to("player")
    uuid: str = Field(unique=True)


class Ladder(_Row, table=True):
    name: str
    side_a: str
    side_b: str
    scores: bool
    titles: str
    archived: bool


class RuleSet(_Row, table=True):
    ladder: int = _refers_to("ladder")
    since: str | None
    system: str
    settings: str


class Start(_Row, table=True):
    __table_args__ = (UniqueConstraint("player", "ladder"), _IDS_NEVER_REUSED)
    ladder: int = _refers_to("ladder")
    player: int = _refers_to("player")
    rating: float | None
    deviation: float | None
    previous_games: int
    stand_in_year: int | None


class Handicap(_Row, table=True):
    ladder: int = _refers_to("ladder")
    name: str
    points: float


class Event(_Row, table=True):
    ladder: int = _refers_to("ladder")
    name: str
    pairing: str
    options: str


class Entrant(_Row, table=True):
    __table_args__ = (*_indexes("entrant", "event", "player"), _IDS_NEVER_REUSED)
    event: int = _refers_to("event")
    player: int = _refers_to("player")
    present: bool
    section: int
    seed: int
    options: str


class Board(_Row, table=True):
    __table_args__ = (*_indexes("board", "event"), _IDS_NEVER_REUSED)
    event: int = _refers_to("event")
    round: int
    number: int
    a: int = _refers_to("player")
    b: int | None = _refers_to("player")
    partner_a: int | None = _refers_to("player")
    partner_b: int | None = _refers_to("player")
    handicap: int | None = _refers_to("handicap")
    handicap_to_b: bool


class Season(_Row, table=True):
    ladder: int = _refers_to("ladder")
    name: str
    first_day: str
    last_day: str
    pull_back: float
    by_percentage: bool
    minimum_games: int


class Game(_Row, table=True):
    __table_args__ = (
        CheckConstraint(
            "a <> b AND a <> partner_a AND a <> partner_b AND b <> partner_a AND b <> partner_b"
            " AND partner_a <> partner_b",
            name="different_players",
        ),
        CheckConstraint("(partner_a IS NULL) = (partner_b IS NULL)", name="even_sides"),
        Index("uq_game_board", "board", unique=True, sqlite_where=text("board IS NOT NULL")),
        *_indexes("game", "a", "b", "partner_a", "partner_b", "event", "handicap"),
        _IDS_NEVER_REUSED,
    )
    ladder: int = _refers_to("ladder")
    day: str
    a: int = _refers_to("player")
    b: int | None = _refers_to("player")
    result: float
    place: int
    kind: str
    sides_known: bool
    partner_a: int | None = _refers_to("player")
    partner_b: int | None = _refers_to("player")
    score_a: float | None
    score_b: float | None
    event: int | None = _refers_to("event")
    round: int | None
    board: int | None  # no foreign key: a restored game may outlive its board
    handicap: int | None = _refers_to("handicap")
    handicap_to_b: bool
    amount: float | None
    note: str
    uuid: str = Field(unique=True)


class Fingerprint(_Row, table=True):
    ladder: int = _refers_to("ladder")
    digest: int
    game: int
    label: str


class Log(_Row, table=True):
    at: str
    title: str
    mode: str
    note: str
    alerts: str
    counts: str
    steps: str
