"""One way to read a table, and the games that the real readers make of a sample that way."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import IntEnum, auto
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.places import places_of_result
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.entries import GameEntry, Reading, Skip
from elo_desk.formats.sheets.game_rows import read_games
from elo_desk.formats.sheets.headers import HeaderWords
from elo_desk.formats.sheets.proposals.sample import Column, Sample
from elo_desk.formats.sheets.roles import Layout

Roles = dict[int, str]  # by column
Ranking = tuple[frozenset[frozenset[str]], ...]  # by place, the sides; each as its names


class Ground(IntEnum):
    """What a proposal's winners rest on, the weakest first."""

    NOTHING = auto()  # it can only add a score to another proposal
    VALUES = auto()  # never enough without the organizer's word
    NOTATION = auto()  # 1-0, W or 11-7, under a header that is not understood
    POINTS = auto()  # this and the rest are words of a header
    SCORE = auto()
    SETS = auto()
    RESULT = auto()
    WINNER = auto()


class Proposal(NamedTuple):
    roles: Roles
    ground: Ground
    why: str  # for the organizer, such as "“Resigned” names the loser"
    others: Sequence["Proposal"] = ()  # the same sides with another result, which may add to it

    @classmethod
    def naming(cls, role: str, column: Column, ground: Ground, rest: Roles) -> "Proposal":
        """Propose that the column names the winner or the loser, beside the `rest` of the roles."""
        why = tr("“{column}” names the winner", column=column.label)
        if role == "loser":
            why = tr("“{column}” names the loser", column=column.label)
        return cls(rest | {column.at: role}, ground, why)


class Trial(NamedTuple):
    proposal: Proposal
    games: dict[int, Ranking]  # by the sheet's row
    bad_rows: int
    unplayed: int


def giving(role: str, *columns: Column) -> Roles:
    return {column.at: role for column in columns}


def ground_of(words: HeaderWords) -> Ground:
    """Return how surely a column under this header decides the game."""
    if not words.is_scoring:
        return Ground.VALUES
    if "points" in words.nouns:  # they may be rallies, or a season's
        return Ground.POINTS
    if words.nouns & {"result", "total", "set"}:
        return Ground.RESULT
    return Ground.SCORE if "score" in words.nouns else Ground.VALUES


def trial(sample: Sample, proposal: Proposal) -> Trial:
    reading = read_on_any_day(sample.as_sheet(), sample.layout(proposal.roles))
    games = {
        sample.indexes[entry.row - sample.first_row]: _ranking(entry)
        for entry in reading.entries
        if entry.teams[1:]
    }
    return Trial(proposal, games, len(reading.problems), reading.skipped[Skip.UNPLAYED])


def read_on_any_day(sheet: Sheet, layout: Layout) -> Reading[GameEntry]:
    """Read the games for their winners alone. What the dates lack is asked for afterwards."""
    for order in () if layout.lack else ("", "dmy"):
        with suppress(Refusal):
            choices = Choices(day=date(2000, 1, 1), date_order=order, today=date(2099, 12, 31))
            return read_games(sheet, layout, choices)
    return Reading()


def _ranking(entry: GameEntry) -> Ranking:
    outcome = entry.outcome
    places = [place for place, _ in outcome.finish] or places_of_result(outcome.result)
    sides = [frozenset(person.name for person in team) for team in entry.teams]
    return tuple(
        frozenset(side for side, own in zip(sides, places, strict=True) if own == place)
        for place in sorted(set(places))
    )
