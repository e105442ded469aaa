"""Games of any number of sides: a row a player, a column a place, or a column a person."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import cache, cached_property
from itertools import zip_longest
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.dates import could_be_date
from elo_desk.base.parsing.numbers import as_number
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.base.records import Kind
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import YES_NO, is_blank
from elo_desk.formats.sheets.columns import Cells, Columns, is_total
from elo_desk.formats.sheets.details import DETAIL_ROLES, read_details
from elo_desk.formats.sheets.entries import GameEntry, Problem, Skip
from elo_desk.formats.sheets.game_reader import SOLO, GameReader, checked
from elo_desk.formats.sheets.kinds import KIND_ROLES, read_kind
from elo_desk.formats.sheets.people import People, Team
from elo_desk.formats.sheets.results import (
    DOUBLE_FORFEIT,
    MAX_SCORE,
    WORDS,
    GameResult,
    of_places,
    read_points,
)
from elo_desk.formats.sheets.roles import PERSON_ROLES
from elo_desk.formats.sheets.teams import PLAIN
from elo_desk.formats.sheets.titles import person_in

_PLACE = re.compile(r"(?:[#=t]|第)?(\d{1,3})(?:\.0|\.|=|st|nd|rd|th|er|e|[oa°位着等])?")
_SAMPLE = 1000
_FINISH_ROLES = ("place", "score", "penalty", "result")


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


class _ManySides(GameReader):
    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        self._details = columns.once(DETAIL_ROLES, lambda cells: read_details(cells, True))
        self._kind = columns.once(KIND_ROLES, read_kind)
        self._sets = columns.cell("sets")
        self.team, self.finish = cache(self._team), cache(self._finish)
        scores = columns.distinct("score", "penalty", "score_of", "penalty_of")
        # Where some have other decimals, 25.000 is no twenty-five thousand.
        self._exact = any(re.search(r"[.,](\d\d?|\d{4,})$", text) for text in scores)

    def _team(self, cell: str, label: str = "") -> Team:
        names = PLAIN(cell) if self.choices.split_teams and not label else [cell]
        self.reading.has_teams |= not label and len(PLAIN(cell)) > 1
        return tuple(filter(None, (self.people.person(name, label) for name in names)))

    def _finish(self, place: str, score: str = "", penalty: str = "", result: str = "") -> Finish:
        points = read_points(score or penalty, self._exact)
        if not is_blank(place):
            return Finish(read_place(place), points)
        if text := fold(result):
            won = WORDS[text].result if text in WORDS else YES_NO.get(text, as_number(text))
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
        elif len(places) < max(len(teams), 2):
            missing = tr("A player is missing.") if len(teams) < 2 else ""
            raise Unreadable(missing or tr("A player's place or score is missing."))
        else:
            outcome = of_places(places, [finish.score for finish in finishes], kind)
            outcome = outcome._replace(sets=self._sets(row)) if len(teams) == 2 else outcome
        return checked(GameEntry(index, day, teams, outcome, self._details(row), label))


class PlayersInARow(_ManySides):
    def read_row(self, position: int, index: int, row: Row) -> GameEntry | Skip:
        cells = self.columns.cells(row)
        finishers, sides = cells.all("finisher"), []
        names = finishers + cells.all("player")
        figures = zip_longest(*map(cells.all, _FINISH_ROLES), fillvalue="")
        for at, (name, own) in enumerate(zip_longest(names, figures, fillvalue=""), 1):
            finish = self.finish(*own) if own else Finish(None)
            if finishers:  # and the other players tie behind them
                finish = finish._replace(place=min(at, len(finishers) + 1))
            if not self.team(name) and any(names) and any(map(self._counts, own)):
                raise Unreadable(tr("A player is missing."))
            sides.append((self.team(name), finish))
        sides = _with_winner([side for side in sides if side[0]], self.team(cells["winner"]))
        if not sides or (len(sides) < 2 and not could_be_date(cells["date"])):
            return Skip.TEXT
        day = self.days.day(position, index, row)
        return self.entry(index, day, row, sides, self.label(row).strip())

    @staticmethod
    def _counts(cell: str) -> bool:
        return not is_blank(cell) and cell.strip() != "0"


def _with_winner(sides: list[tuple[Team, Finish]], winners: Team) -> list[tuple[Team, Finish]]:
    """Where only the winner is known, the others tie."""
    if not winners:
        return sides
    won = [not set(team).isdisjoint(winners) for team, _ in sides]
    if not any(won):
        raise Unreadable(tr("The winner “{text}” is neither player.", text=winners[0].name))
    return [
        (team, finish._replace(place=-MAX_SCORE * 2 if first else finish.place or 0))
        for (team, finish), first in zip(sides, won, strict=True)
    ]


class ColumnPerPerson(_ManySides):
    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        titled = enumerate(zip(self.layout.roles, self.layout.header, strict=False))
        self._people = [
            (at, person_in(title) or title, [""] * PERSON_ROLES.index(role))
            for at, (role, title) in titled
            if role in PERSON_ROLES
        ]
        cells = [row[at].strip() for row in columns.rows[:_SAMPLE] for at, *_ in self._people]
        is_full = len(self._people) > 2 and not any(map(is_blank, set(cells)))
        self._absent = (
            "0"
            if "place_of" in columns
            or (
                is_full
                and 6 * cells.count("0") > len(cells) > 6 * len(self._people)
                and len(set(cells)) > 2
            )
            else ""
        )
        if self._absent in cells and self._absent:
            self.reading.notes.append(tr("A 0 is read as not having played."))
        if "score_of" in columns:
            self.reading.notes.append(tr("The highest score wins."))

    def read_row(self, position: int, index: int, row: Row) -> GameEntry | Skip:
        sides = [
            (self.team(name), self.finish(*before, row[at]))
            for at, name, before in self._people
            if not is_blank(row[at]) and row[at].strip() != self._absent
        ]
        if not sides or any(map(is_total, row[:3])):
            return Skip.TEXT
        if not all(team for team, _ in sides):
            raise Unreadable(tr("A player is missing."))
        day = self.days.day(position, index, row)
        return self.entry(index, day, row, sides, self.label(row).strip())


class _Game(NamedTuple):
    first: int  # its first row's index
    day: date
    row: Row
    seats: list[tuple[Team, str, Finish]]


class RowPerPlayer(_ManySides):
    """What a row leaves empty of its game's id, it takes from the row above."""

    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        self._games: dict[tuple[object, ...], _Game] = {}
        self._spoilt: set[object] = set()
        self._key = columns.once(("id", "game"), lambda c: (c["id"].strip(), *c.all("game")))
        self._player = columns.once(
            ("player", "player_id"), lambda cells: self.team(cells["player"], cells["player_id"])
        )
        self._name = columns.cell("player")
        self._seat = columns.once(("team", *_FINISH_ROLES), self._read_seat)
        self._game: tuple[object, ...] = ()
        self._above: tuple[str, ...] = ()

    def read_rows(self) -> None:
        for index, row in self.columns if self.columns.faults else ():
            if index in self.columns.faults:
                self._spoilt.add((self._key(row),))
        super().read_rows()
        reading = self.reading
        if not {"place", "result", "penalty"}.intersection(self.layout.roles):
            reading.notes.append(tr("The highest score wins."))
        labels = [self.label(game.row).strip() for game in self._games.values()]
        # "Game 1" of every evening is no id.
        is_id = len(set(labels)) == len(labels)
        for (key, game), label in zip(self._games.items(), labels, strict=True):
            try:
                if self._spoilt.isdisjoint((key[:1], key[:2])):
                    found = self.entry(*game[:3], self._sides(game.seats), label * is_id)
                    if isinstance(found, Skip):
                        reading.skipped[found] += 1
                    else:
                        reading.entries.append(found)
            except Unreadable as fault:
                reading.problems.append(Problem(game.first, str(fault)))

    def read_row(self, position: int, index: int, row: Row) -> Skip | None:
        if not self._name(row).strip() and not any(self._seat(row)[1]):
            return Skip.TEXT
        if any(own := self._key(row)):
            self._above = own
        day = None
        try:
            day = self.days.day(position, index, row)
            details = self._details(row)
            if any(own) or not any(self._above):
                moment = self.days.seconds.get(index) if not any(own) else None
                self._game = (self._above, day, details.event, details.round, moment)
            if not (team := self._player(row)):
                raise Unreadable(tr("A player is missing."))
            seat = (team, *self._seat(row))
        except Unreadable:
            # Without this player, the others would be rated as a smaller game.
            self._spoilt.add((self._above, day) if day else (self._above,))
            raise
        if self._game not in self._games:
            self._games[self._game] = _Game(index, day, row, [])
        self._games[self._game].seats.append(seat)
        return None

    def _read_seat(self, cells: Cells) -> tuple[str, Finish]:
        finish = self.finish(*(cells[role] for role in _FINISH_ROLES))
        return "" if is_blank(cells["team"]) else name_key(cells["team"]), finish

    def _sides(self, seats: list[tuple[Team, str, Finish]]) -> list[tuple[Team, Finish]]:
        by_result = "result" in self.columns and "place" not in self.columns
        places = [finish.place for *_, finish in seats]
        # Several winners and several losers were two teams.
        as_teams = by_result and places.count(1) > 1 and set(places) == {1, 2}
        teams: defaultdict[object, list[tuple[Team, Finish]]] = defaultdict(list)
        for at, (players, name, finish) in enumerate(seats):
            teams[name or (finish.place if as_teams else (at,))].append((players, finish))
        return [self._side(members) for members in teams.values()]

    def _side(self, members: list[tuple[Team, Finish]]) -> tuple[Team, Finish]:
        """Where the members' scores differ, they add up to the team's."""
        if len(members) == 1:
            return members[0]
        team = tuple(person for players, _ in members for person in players)
        places = [finish.place for _, finish in members if finish.place is not None]
        scores = [finish.score for _, finish in members if finish.score is not None]
        by_score = "place" not in self.columns and "result" not in self.columns
        if len(set(places)) > 1 and not by_score:
            raise Unreadable(tr("The members of a team have different places."))
        if self._adds_up:
            place = sum(places) if by_score and places else next(iter(places), None)
            return team, Finish(place, sum(scores) if scores else None)
        return team, Finish(next(iter(places), None), next(iter(scores), None))

    @cached_property
    def _adds_up(self) -> bool:
        for game in self._games.values():
            scores = {
                (name, finish.score)
                for _, name, finish in game.seats
                if name and finish.score is not None
            }
            if len(scores) > len({name for name, _ in scores}):
                return True
        return False
