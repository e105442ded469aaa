"""Results that members have reported. They wait beside the club, not in it, until accepted."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import Score
from elo_desk.base.records import Game, Side

_MOST_WAITING = 500
_MOST_FROM_ONE_PHONE = 20


class Result(NamedTuple):
    sides: tuple[Side, ...]
    sets: str = ""

    @classmethod
    def of(cls, game: Game) -> "Result":
        return cls(game.sides, game.sets)

    def fill(self, game: Game) -> Game:
        """With this result, whichever way round its sides are by now."""
        sides = sorted(self.sides, key=lambda side: game.teams.index(side.players))
        is_turned = sides[0] != self.sides[0]
        sets = Score(0, 0, self.sets).flipped().sets if is_turned else self.sets
        return game.with_sides(sides)._replace(sets=sets)

    def covers(self, other: "Result") -> bool:
        """Whether it says all that the other does: it may add the score, or the sets."""
        return other.sets in ("", self.sets) and all(
            own.place == side.place and side.score in (None, own.score)
            for own, side in zip(self.sides, other.sides, strict=True)
        )


class Report(NamedTuple):
    phone: str
    player: int
    result: Result


class Reported(NamedTuple):
    """A game, with the latest word of each phone."""

    ladder: int
    day: date
    teams: tuple[tuple[int, ...], ...]
    event: int | None = None
    fixture: int | None = None
    reports: tuple[Report, ...] = ()
    number: int = 0

    @property
    def results(self) -> list[Result]:
        """More than one if the reports disagree."""
        said = list(dict.fromkeys(report.result for report in self.reports))
        return [r for r in said if not any(other != r and other.covers(r) for other in said)]

    @property
    def is_agreed(self) -> bool:
        players = {report.player for report in self.reports}
        return len(self.results) == 1 and all(players.intersection(team) for team in self.teams)

    def backers(self, result: Result) -> list[int]:
        return list(dict.fromkeys(r.player for r in self.reports if result.covers(r.result)))

    def is_reported_by(self, player: int) -> bool:
        """Or by someone of their side."""
        own = next((team for team in self.teams if player in team), ())
        return any(report.player in own for report in self.reports)

    def draft(self) -> Game:
        """Without a result. Who moved first is only known of a fixture."""
        game = Game(0, self.ladder, self.day, 0, 0, 0.0, sides_known=bool(self.fixture))
        return game.with_teams(self.teams)


class Reports:
    """Safe from any thread. They are kept in a file, so that closing the club loses none."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, RLock()
        self.waiting: tuple[Reported, ...] = ()
        with suppress(OSError, ValueError, TypeError):
            self.waiting = tuple(_read(json.loads(path.read_bytes())))
        self._last_number = max((each.number for each in self.waiting), default=0)

    def of(self, player: int) -> list[Reported]:
        return [each for each in self.waiting if any(player in team for team in each.teams)]

    def add(self, game: Reported, report: Report) -> None:
        """To the `game` as it is waiting already, if it is."""
        with self._lock:
            known = next((each for each in self.waiting if _is_same(each, game, report)), None)
            if known:
                others = (each for each in known.reports if each.phone != report.phone)
                changed = known._replace(reports=(*others, report))
                self._keep(changed if each is known else each for each in self.waiting)
                return
            if game.number:
                raise Refusal(tr("The organizer has dealt with that game already."))
            own = sum(r.phone == report.phone for each in self.waiting for r in each.reports)
            if own >= _MOST_FROM_ONE_PHONE or len(self.waiting) >= _MOST_WAITING:
                raise Refusal(tr("Too many reports are waiting. Please tell the organizer."))
            self._last_number += 1
            self._keep([*self.waiting, game._replace(reports=(report,), number=self._last_number)])

    def withdraw(self, number: int, phone: str) -> None:
        self._remove(number, lambda report: report.phone == phone)

    def discard(self, number: int, result: Result) -> None:
        self._remove(number, lambda report: result.covers(report.result))

    def drop(self, is_done: Callable[[Reported], bool]) -> None:
        with self._lock:
            self._keep(each for each in self.waiting if not is_done(each))

    def _remove(self, number: int, is_meant: Callable[[Report], bool]) -> None:
        def without(each: Reported) -> Reported:
            return each._replace(reports=tuple(r for r in each.reports if not is_meant(r)))

        with self._lock:
            left = (without(each) if each.number == number else each for each in self.waiting)
            self._keep(each for each in left if each.reports)

    def _keep(self, games: Iterable[Reported]) -> None:
        if (waiting := tuple(games)) == self.waiting:
            return
        self.waiting = waiting
        with suppress(OSError, Refusal):  # a full disk is no reason to turn a report away
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as draft:
                draft.write_text(json.dumps(waiting, default=str), "utf-8")


def _is_same(known: Reported, game: Reported, report: Report) -> bool:
    if game.number:
        return known.number == game.number
    if (known.ladder, known.fixture, known.teams) != (game.ladder, game.fixture, game.teams):
        return False
    # Outside an event, a second report from one side is of a second game.
    return bool(game.fixture) or (known.day == game.day and not known.is_reported_by(report.player))


def _read(stored: Any) -> Iterable[Reported]:
    for ladder, day, teams, event, fixture, reports, number in stored:
        own = tuple(
            Report(phone, player, Result(tuple(Side(tuple(s[0]), *s[1:]) for s in sides), sets))
            for phone, player, (sides, sets) in reports
        )
        day, teams = date.fromisoformat(day), tuple(map(tuple, teams))
        yield Reported(ladder, day, teams, event, fixture, own, number)
