"""What every reader gives: rows of text, not yet interpreted."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import compress, repeat
from sys import intern
from typing import NamedTuple

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.language import number_text, tr
from elo_desk.base.limits import MAX_FILE_BYTES, MAX_GAMES
from elo_desk.base.records import Player

Row = tuple[str, ...]

MAX_COLUMNS = 500
_RULES = " -=:_"  # that draw a line between rows
_MAX_ROWS = MAX_GAMES + 1000  # room for titles and headers


class Starter(NamedTuple):
    number: int
    label: str  # what tells them from a namesake in the sheet's rows
    player: Player


class Tournament(NamedTuple):
    """What a tournament report file says besides its games. Players go by their start numbers."""

    name: str
    starters: list[Starter]
    settings: dict[str, str]
    details: dict[str, str]
    absences: list[tuple[int, int]]  # round and player
    unplayed: list[tuple[int, int, int]]  # round, White and Black


@dataclass
class Sheet:
    name: str = ""
    rows: list[Row] = field(default_factory=list)  # never an empty one
    lines: "array[int]" = field(default_factory=lambda: array("i"))  # of each row, from 1
    faults: dict[int, str] = field(default_factory=dict)  # by row: why it cannot be trusted
    notes: list[str] = field(default_factory=list)  # for the user
    encoding: str = ""  # of text that is not Unicode
    source: str = ""  # the file's name
    event: str = ""  # for games that have a round and no event
    tournament: Tournament | None = None

    def add(self, line: int, cells: Iterable[str], last_line: int) -> None:
        self.add_all([line], [cells])
        if not len(self.rows) % progress.PART:
            progress.report(line, last_line)

    def add_all(self, lines: Sequence[int], cells: Iterable[Iterable[str]]) -> None:
        # A sheet repeats its names and dates, so each text is kept once.
        rows = list(map(tuple, map(map, repeat(intern), cells)))
        if max(map(len, rows), default=0) > MAX_COLUMNS:
            rows = list(map(_narrowed, lines, rows))
        filled = list(map(str.strip, map(str.strip, map("".join, rows)), repeat(_RULES)))
        self.rows += compress(rows, filled)
        self.lines.extend(compress(lines, filled))
        if len(self.rows) > _MAX_ROWS:
            raise too_many_games()


def _narrowed(line: int, row: Row) -> Row:
    """Cut off surplus empty cells. Excel saves all 16,384 of a row that is formatted whole."""
    if "".join(row[MAX_COLUMNS:]).strip():
        message = tr(
            "Line {line}: an import is limited to {limit} columns.", line=line, limit=MAX_COLUMNS
        )
        raise Refusal(message)
    return row[:MAX_COLUMNS]


def too_many_games() -> Refusal:
    return Refusal(tr("An import is limited to {limit} games.", limit=number_text(MAX_GAMES, ",")))


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 1_000_000
        raise Refusal(tr("An import is limited to {limit} MB after unpacking.", limit=limit))
