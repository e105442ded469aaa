"""Games of any number of sides, with a row for each player."""

from collections import defaultdict
from datetime import date
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import Unreadable, fold, most
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import is_blank
from elo_desk.formats.sheets.columns import Cells, Columns, is_total
from elo_desk.formats.sheets.entries import Problem, Skip
from elo_desk.formats.sheets.many_sides import FINISH_ROLES, Finish, ManySides
from elo_desk.formats.sheets.people import People, Team
from elo_desk.formats.sheets.results import DRAW, WORDS
from elo_desk.formats.sheets.teams import PLAIN


class _Game(NamedTuple):
    first: int  # its first row's index
    day: date
    row: Row
    seats: list[tuple[Team, str, Finish]]


class RowPerPlayer(ManySides):
    """Gathers rows into games. A game's id stands in each of its rows, or only in the first."""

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
        by_name = ("winner", "player") if "winner" in columns else ()
        self._seat = columns.once(("team", *FINISH_ROLES, *by_name), self._read_seat)
        self._by_result = ("result" in columns or bool(by_name)) and "place" not in columns
        self._game: tuple[object, ...] = ()
        self._above: tuple[str, ...] = ()
        self._fills_down = not most(
            all(map(any, two)) for two in pairwise(self._key.of_all(columns.rows))
        )

    def read_rows(self) -> None:
        for index, row in self.columns if self.columns.faults else ():
            if index in self.columns.faults:
                self._spoilt.add((self._key(row),))
        super().read_rows()
        reading = self.reading
        if not {"place", "result", "penalty", "winner"}.intersection(self.layout.roles):
            reading.notes.append(tr("The highest score wins."))
        labels = [self.label(game.row).strip() for game in self._games.values()]
        # "Game 1" of every evening is no id.
        is_id = len(set(labels)) == len(labels)
        for (key, game), label in zip(self._games.items(), labels, strict=True):
            try:
                if self._spoilt.isdisjoint((key[:1], key[:2])):
                    found = self.entry(*game[:3], self._sides(game.seats), label if is_id else "")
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
        place, score, penalty, result = (cells[role] for role in FINISH_ROLES)
        if not result and not is_blank(winner := cells["winner"]):
            own = {name_key(cells["player"]), name_key(cells["team"])}
            won = not own.isdisjoint(map(name_key, [winner, *PLAIN(winner)]))
            result = "w" if won else "d" if WORDS.get(fold(winner)) == DRAW else "l"
        finish = self.finish(place, score, penalty, result)
        return "" if is_blank(cells["team"]) else name_key(cells["team"]), finish

    def _sides(self, seats: list[tuple[Team, str, Finish]]) -> list[tuple[Team, Finish]]:
        places = [finish.place for *_, finish in seats]
        if "winner" in self.columns and self._by_result and set(places) == {2}:
            raise Unreadable(tr("The winner is none of the game's players."))
        # Several winners and several losers were two teams.
        as_teams = self._by_result and places.count(1) > 1 and set(places) == {1, 2}
        teams: defaultdict[object, list[tuple[Team, Finish]]] = defaultdict(list)
        for at, (players, name, finish) in enumerate(seats):
            teams[name or (finish.place if as_teams else (at,))].append((players, finish))
        sides = [self._side(members) for members in teams.values()]
        return _by_scores(sides) if self._by_result and len(sides) > 2 else sides

    def _side(self, members: list[tuple[Team, Finish]]) -> tuple[Team, Finish]:
        """Join members into a team. Where their scores differ, they add up to the team's."""
        if len(members) == 1:
            return members[0]
        team = tuple(person for players, _ in members for person in players)
        places = [finish.place for _, finish in members if finish.place is not None]
        scores = [finish.score for _, finish in members if finish.score is not None]
        by_score = "place" not in self.columns and not self._by_result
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


def _by_scores(sides: list[tuple[Team, Finish]]) -> list[tuple[Team, Finish]]:
    """Rank the losers by score, if the winner's score shows whether more or less is better."""
    winners = [own.score for _, own in sides if own.place == 1]
    scores = [own.score for _, own in sides if own.place == 2 and own.score is not None]
    if len(winners) != 1 or winners[0] is None or len(scores) != len(sides) - 1:
        return sides
    has_least, has_most = winners[0] <= min(scores), winners[0] >= max(scores)
    sign = 0 if has_least == has_most else 1 if has_least else -1
    return [
        (team, own._replace(place=sign * (own.score or 0) if own.place == 2 else -inf))
        for team, own in sides
    ]
