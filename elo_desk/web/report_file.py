"""Reports as they are kept outside the club: by lasting keys, and without any name."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.records import Event, Fixture, Handicap, Ladder, Player, Side
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.web.reports import Report, Reported, Result

KINDS = (Player, Ladder, Event, Fixture, Handicap)  # that a report refers to
UNKNOWN = -1  # the id of a row that this file has never had


class KeptReport(NamedTuple):
    phone: str
    player: str
    finish: Sequence[Sequence[Any]]  # each side's place and score, in the order of the game's teams
    sets: str


class KeptGame(NamedTuple):
    """A `Reported` with keys for its ids. It keeps them through a merge, which may be undone."""

    number: int
    ladder: str
    day: str
    teams: Sequence[Sequence[str]]
    event: str | None
    fixture: str | None
    handicap: str | None
    handicap_to_b: bool
    komi: float | None
    is_converted: bool
    reports: Sequence[KeptReport]


class Ended(NamedTuple):
    """A report that waits no longer, kept so that its member can be told what became of it."""

    game: KeptGame  # with that report alone
    is_discarded: bool
    day: str  # on which it ended

    @property
    def player(self) -> str:
        return self.game.reports[0].player


def kept_game(ids: LastingIds, game: Reported) -> KeptGame:
    def key(kind: Any, row: int | None) -> str | None:
        return ids.key(kind, row) if row else None

    return KeptGame(
        game.number,
        ids.key(Ladder, game.ladder),
        game.day.isoformat(),
        [[ids.key(Player, player) for player in team] for team in game.teams],
        key(Event, game.event),
        key(Fixture, game.fixture),
        key(Handicap, game.handicap),
        game.handicap_to_b,
        game.komi,
        game.is_converted,
        [kept_report(ids, game, report) for report in game.reports],
    )


def kept_report(ids: LastingIds, game: Reported, report: Report) -> KeptReport:
    played = report.result.fill(game.draft())
    finish = [(side.place, side.score) for side in played.sides]
    return KeptReport(report.phone, ids.key(Player, report.player), finish, played.sets)


def resolved(ids: LastingIds, kept: KeptGame) -> Reported:
    """Return the game in the ids of one snapshot of the club, following its merges."""

    def row(kind: Any, key: str | None) -> int | None:
        return None if key is None else ids.row(kind, key) or UNKNOWN

    def report(own: KeptReport) -> Report:
        sides = tuple(Side(team, *end) for team, end in zip(teams, own.finish, strict=True))
        return Report(own.phone, ids.person(own.player) or UNKNOWN, Result(sides, own.sets))

    teams = tuple(tuple(ids.person(key) or UNKNOWN for key in team) for team in kept.teams)
    return Reported(
        ids.row(Ladder, kept.ladder) or UNKNOWN,
        date.fromisoformat(kept.day),
        teams,
        row(Event, kept.event),
        row(Fixture, kept.fixture),
        tuple(map(report, kept.reports)),
        kept.number,
        row(Handicap, kept.handicap),
        kept.handicap_to_b,
        kept.komi,
        kept.is_converted,
    )


def read_reports(path: Path, ids: LastingIds) -> tuple[list[KeptGame], list[Ended]]:
    """Return the games that wait, and the reports that have ended."""
    with suppress(OSError, ValueError, TypeError, LookupError):
        stored = json.loads(path.read_bytes())
        if isinstance(stored, list):
            converted = [kept_game(ids, game) for game in _by_row_ids(stored)]
            write_reports(path, converted, [])
            return converted, []
        games = list(map(_read_game, stored["games"]))
        return games, [Ended(_read_game(game), *rest) for game, *rest in stored.get("ended", ())]
    return [], []


def write_reports(path: Path, games: Sequence[KeptGame], ended: Sequence[Ended]) -> None:
    with suppress(OSError, Refusal):  # a full disk is no reason to turn a report away
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_text(json.dumps({"games": games, "ended": ended}), "utf-8")


def _read_game(fields: Any) -> KeptGame:
    game = KeptGame(*fields)
    return game._replace(reports=[KeptReport(*report) for report in game.reports])


def _by_row_ids(stored: Any) -> Iterator[Reported]:
    """Read what release 2.0.0 left. Nothing says which copy of the club its ids came from."""
    for ladder, day, teams, event, fixture, reports, number in stored:
        own = tuple(
            Report(phone, player, Result(tuple(Side(tuple(s[0]), *s[1:]) for s in sides), sets))
            for phone, player, (sides, sets) in reports
        )
        day, teams = date.fromisoformat(day), tuple(map(tuple, teams))
        yield Reported(ladder, day, teams, event, fixture, own, number, is_converted=True)
