"""Games of any number of sides: a column a place, a player or a person."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.parsing.dates import could_be_date
from elo_desk.base.parsing.numbers import as_number
from elo_desk.base.parsing.scores import Score, set_scores
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.base.records import Kind
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import YES_NO, is_blank
from elo_desk.formats.sheets.columns import Columns, is_total
from elo_desk.formats.sheets.details import DETAIL_ROLES, read_details
from elo_desk.formats.sheets.entries import GameEntry, Skip
from elo_desk.formats.sheets.game_reader import SOLO, GameReader, checked
from elo_desk.formats.sheets.headers import person_in
from elo_desk.formats.sheets.kinds import KIND_ROLES, read_kind
from elo_desk.formats.sheets.people import People, Team
from elo_desk.formats.sheets.points import MAX_SCORE, Points
from elo_desk.formats.sheets.results import (
    DOUBLE_FORFEIT,
    DRAW,
    WORDS,
    GameResult,
    initials_in,
    of_places,
)
from elo_desk.formats.sheets.roles import PERSON_ROLES
from elo_desk.formats.sheets.teams import LISTED, SAMPLED_GAMES

_PLACE = re.compile(r"(?:[#=t]|第)?(\d{1,3})(?:\.0|\.|=|st|nd|rd|th|er|e|[oa°位着等])?")
_NOUGHT_IS_ABSENT = ("place_of", "nonzero_score_of", "side_of")
_FIRST = -2 * MAX_SCORE  # a place before that of any score
FINISH_ROLES = ("place", "score", "penalty", "result")


class Finish(NamedTuple):
    """How a side did. The lower `place` is the better; it is None where the sheet is empty."""

    place: float | None
    score: float | None = None


def read_place(cell: str) -> float | None:
    text = fold(cell)
    if is_blank(cell):
        return None
    if found := _PLACE.fullmatch(text):
        return int(found[1])
    if text in WORDS:
        return 2 - WORDS[text].result
    if (shared := as_number(text)) is None:  # such as 2.5, for two who share second place
        raise Unreadable(tr("“{text}” is not a place.", text=quoted(cell)))
    return shared


class ManySides(GameReader):
    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        self.details = columns.once(
            DETAIL_ROLES, lambda cells: read_details(cells, "team" in columns)
        )
        self._kind = columns.once(KIND_ROLES, read_kind)
        self._sets = columns.once(["sets"], lambda c: Score.of_sets(set_scores(c["sets"])).sets)
        self.team, self.finish = cache(self._team), cache(self._finish)
        scores = columns.distinct("score", "penalty", *PERSON_ROLES)
        self._points = Points(scores, columns.is_export)
        self._words = WORDS | initials_in(columns.distinct("result"))
        names = [
            name
            for row in columns.rows[:SAMPLED_GAMES]
            for role in ("finisher", "player")
            for name in columns.cells(row).all(role)
        ]
        twos = () if "player_id" in columns else zip(names[::2], names[1::2], strict=False)
        self._split = self.team_splitter(twos, headed=False)

    def _team(self, cell: str, label: str = "") -> Team:
        is_declared = self.layout.has_own_header
        people = (self.people.person(name, label, is_declared) for name in self._split(cell))
        return tuple(filter(None, people))

    def _named(self, cell: str) -> Team:
        """Return everyone whom a winner's or loser's cell names, as several may share a win."""
        return tuple(person for name in (cell, *LISTED(cell)) for person in self.team(name))

    def _finish(
        self, place: str = "", score: str = "", penalty: str = "", result: str = ""
    ) -> Finish:
        points = self._points.read(score or penalty)
        if not is_blank(place):
            return Finish(read_place(place), points)
        if text := fold(result):
            said = self._words.get(text)
            won = said.result if said else YES_NO.get(text, as_number(text))
            if won is None:
                raise Unreadable(tr("“{text}” is not a result.", text=quoted(result)))
            return Finish(2.0 - won, points)
        return Finish(points if points is None or penalty else -points, points)

    def entry(
        self, index: int, day: date, row: Row, sides: Sequence[tuple[Team, Finish]], label: str
    ) -> GameEntry | Skip:
        teams, finishes = zip(*sides, strict=True)
        places = [finish.place for finish in finishes if finish.place is not None]
        if (kind := self._kind(row)) in SOLO:
            outcome = GameResult((kind is Kind.BYE and finishes[0].score) or 0.0, kind)
        elif kind is Kind.DOUBLE_FORFEIT:
            outcome = DOUBLE_FORFEIT
        elif not places:
            return Skip.UNPLAYED
        elif len(teams) < 2 and teams[0][1:]:
            raise Unreadable(tr("Only one team of this game is listed."))
        elif len(places) < max(len(teams), 2):
            missing = tr("A player is missing.") if len(teams) < 2 else ""
            raise Unreadable(missing or tr("A player's place or score is missing."))
        else:
            outcome = of_places(places, [finish.score for finish in finishes], kind)
            outcome = outcome._replace(sets=self._sets(row)) if len(teams) == 2 else outcome
        return checked(GameEntry(index, day, teams, outcome, self.details(row), label))


class PlayersInARow(ManySides):
    def read_row(self, position: int, index: int, row: Row) -> GameEntry | Skip:
        cells = self.columns.cells(row)
        finishers, sides = cells.all("finisher"), []
        listed = LISTED(cells["players"]) if cells["players"] else []
        names = finishers + cells.all("player") + listed
        figures = zip_longest(*map(cells.all, FINISH_ROLES), fillvalue="")
        for at, (name, own) in enumerate(zip_longest(names, figures, fillvalue=""), 1):
            finish = self.finish(*own) if own else Finish(None)
            if finishers:  # and the other players tie behind them
                finish = finish._replace(place=min(at, len(finishers) + 1))
            has_figures = not all(is_blank(cell) or cell.strip() == "0" for cell in own)
            if has_figures and any(names) and not self.team(name):
                raise Unreadable(tr("A player is missing."))
            sides.append((self.team(name), finish))
        sides = _placing([side for side in sides if side[0]], self._named(cells["winner"]), _FIRST)
        sides = _placing(sides, self._named(cells["loser"]), -_FIRST)
        if not sides or (len(sides) < 2 and not could_be_date(cells["date"])):
            return Skip.TEXT
        day = self.days.day(position, index, row)
        return self.entry(index, day, row, sides, self.label(row).strip())


def _placing(
    sides: list[tuple[Team, Finish]], named: Team, place: float
) -> list[tuple[Team, Finish]]:
    """Give the sides that are `named` that place. Where no more is known, the others tie."""
    if not named:
        return sides
    is_named = [not set(team).isdisjoint(named) for team, _ in sides]
    if not any(is_named):
        raise Unreadable(tr("The winner “{text}” is neither player.", text=named[0].name))
    return [
        (team, finish._replace(place=place if own else finish.place or 0))
        for (team, finish), own in zip(sides, is_named, strict=True)
    ]


class ColumnPerPerson(ManySides):
    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        headed = enumerate(zip(self.layout.roles, self.layout.header, strict=False))
        self._people = [
            (at, role, person_in(t) or t) for at, (role, t) in headed if role in PERSON_ROLES
        ]
        if "score_of" in columns:
            self.reading.notes.append(tr("The highest score wins."))

    def read_row(self, position: int, index: int, row: Row) -> GameEntry | Skip:
        seats = [
            (self.team(name), role, fold(row[at]))
            for at, role, name in self._people
            if not is_blank(row[at])
            and not (role in _NOUGHT_IS_ABSENT and as_number(row[at].strip()) == 0)
        ]
        if not seats or any(map(is_total, row[:3])):
            return Skip.TEXT
        if not all(team for team, *_ in seats):
            raise Unreadable(tr("A player is missing."))
        winner = self.columns.cell("winner")(row)
        if "side_of" in self.columns:
            sides = self._teams(seats, fold(winner))
        else:
            sides = [
                (team, self.finish(**{PERSON_ROLES[role]: cell})) for team, role, cell in seats
            ]
            sides = _placing(sides, self._named(winner), _FIRST)
        day = self.days.day(position, index, row)
        return self.entry(index, day, row, sides, self.label(row).strip())

    def _teams(self, seats: list[tuple[Team, str, str]], winner: str) -> list[tuple[Team, Finish]]:
        """Make teams of those with one mark. Without a winner's column, it is their result."""
        teams: dict[str, Team] = {}
        for team, _, mark in seats:
            teams[mark] = teams.get(mark, ()) + team
        if "winner" not in self.columns:
            return [(team, self.finish(mark)) for mark, team in teams.items()]
        is_draw = winner in ("0", "x") or WORDS.get(winner) == DRAW
        if winner and winner not in teams and not is_draw:
            raise Unreadable(tr("The winner “{text}” is neither player.", text=quoted(winner)))
        places = {mark: (1 if mark == winner else 2) if winner else None for mark in teams}
        return [(team, Finish(places[mark])) for mark, team in teams.items()]
