"""Games of any number of sides, with a row for each player."""

from collections import defaultdict
from datetime import date
from functools import cached_property
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import Unreadable, fold
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import is_blank
from elo_desk.formats.sheets.columns import Cells, Columns, is_total
from elo_desk.formats.sheets.entries import Problem, Skip
from elo_desk.formats.sheets.many_sides import FINISH_ROLES, Finish, ManySides
from elo_desk.formats.sheets.people import People, Team


class _Game(NamedTuple):
    first: int  # its first row's index
    day: date
    row: Row
    seats: list[tuple[Team, str, Finish]]


class RowPerPlayer(ManySides):
    """A game's id stands in each of its rows, or only in the first."""

    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        self._games: dict[tuple[object, ...], _Game] = {}
        self._spoilt: set[object] = set()
        self._key = columns.once(
            ("id", "game"), lambda c: (fold(c["id"]), *map(fold, c.all("game")))
        )
        self._player = columns.once(
            ("player", "player_id"), lambda cells: self.team(cells["player"], cells["player_id"])
        )
        self._name = columns.cell("player")
        self._seat = columns.once(("team", *FINISH_ROLES), self._read_seat)
        self._game: tuple[object, ...] = ()
        self._above: tuple[str, ...] = ()
        self._fills_down = 3 * sum(map(any, self._key.of_all(columns.rows))) <= 2 * len(
            columns.rows
        )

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
        if not self._name(row).strip() and (is_total(row[0]) or not any(self._seat(row)[1])):
            return Skip.TEXT
        if any(own := self._key(row)):
            self._above = own
        elif self._above and not self._fills_down:
            raise Unreadable(tr("The row does not say which game it belongs to."))
        day = None
        try:
            day = self.days.day(position, index, row)
            details = self.details(row)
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
        finish = self.finish(*(cells[role] for role in FINISH_ROLES))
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
