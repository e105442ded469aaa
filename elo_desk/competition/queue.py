"""Which games are on, and which are next, where there are too few tables for all."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date
from heapq import heapify, heappop, heappush
from itertools import count

from elo_desk.base.records import Fixture
from elo_desk.competition.stage_view import Contest, Match


def in_play(contest: Contest) -> list[Match]:
    """The games that have a table, less those whose players must first finish an earlier one."""
    busy: set[int] = set()
    playing, taken = [], set()
    # Where tables are not counted, a game's number in its round is its table.
    by_number = contest.system.scheduled and not (
        contest.settings["tables"] or contest.system.self_arranged
    )
    for match, fixture in _ready(contest):
        if _is_called(contest, fixture):
            if match.is_free_of(busy) and not (by_number and fixture.number in taken):
                playing.append(match)
                taken.add(fixture.number)
            busy.update(match.players)
    return playing


def waiting(contest: Contest, busy: Collection[int]) -> Iterator[Match]:
    """The games that lack only a table, as they will be called if games end in the order begun.

    Each table goes to the game whose players have rested longest. `busy` are at a table now.
    """
    ended = {p: moment for moment, match in enumerate(contest.finished) for p in match.players}
    clock, playing = count(len(contest.finished)), in_play(contest)
    for match in sorted(playing, key=lambda match: _last_games(match, ended)):
        ended |= dict.fromkeys(match.players, next(clock))
    elsewhere = set(busy).difference(*(match.players for match in playing))
    ended |= dict.fromkeys(elsewhere, next(clock))
    uncalled = [
        match
        for match, fixture in _ready(contest)
        if not fixture.table and _is_due(fixture) and contest.here.issuperset(match.players)
        if match.is_free_of(())
    ]
    heap = [(_last_games(match, ended), number) for number, match in enumerate(uncalled)]
    heapify(heap)
    while heap:
        noted, number = heappop(heap)
        match = uncalled[number]
        if (now := _last_games(match, ended)) != noted:  # one of them has been called meanwhile
            heappush(heap, (now, number))
        else:
            ended |= dict.fromkeys(match.players, next(clock))
            yield match


def _last_games(match: Match, ended: Mapping[int, int]) -> list[int]:
    """When each of its players last finished a game, the most recent first."""
    return sorted((ended.get(player, -1) for player in match.players), reverse=True)


def _is_called(contest: Contest, fixture: Fixture) -> bool:
    if contest.settings["tables"]:
        return bool(fixture.table)
    return fixture.day == date.today() if contest.system.self_arranged else _is_due(fixture)


def _ready(contest: Contest) -> list[tuple[Match, Fixture]]:
    return [
        (m, m.fixture) for m in contest.matches if m.is_open and m.fixture and not m.is_postponed
    ]


def _is_due(fixture: Fixture) -> bool:
    return not fixture.day or fixture.day <= date.today()
