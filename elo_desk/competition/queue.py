"""Which games are on, and which are next, where there are too few tables for all."""

from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import date
from heapq import heapify, heappop, heappush
from itertools import count

from elo_desk.base.records import Fixture
from elo_desk.competition.match import Match
from elo_desk.competition.stage_view import StageView


def in_play(
    state: StageView, is_on: Callable[[Fixture], bool], numbers_are_tables: bool = False
) -> list[Match]:
    """Return the games that are on, less those whose sides must first finish an earlier one.

    In an event with `tables`, a game is on once it has one. Otherwise `is_on` decides, and
    `numbers_are_tables` keeps games of different rounds from sharing a board's number.
    """
    has_tables = state.queue_tables
    busy: set[int] = set()
    playing, taken = [], set()
    for match, fixture in _ready(state):
        if fixture.table if has_tables else is_on(fixture):
            if match.is_free_of(busy) and fixture.number not in taken:
                playing.append(match)
                taken.update([fixture.number] if numbers_are_tables and not has_tables else [])
            busy.update(match.competitors)
    return playing


def waiting(state: StageView, busy: Collection[int]) -> Iterator[Match]:
    """Yield the games that lack only a table, in order of call if games end in the order begun.

    Each table goes to the game whose players have rested longest. `busy` are at a table now.
    """
    ended = {c: moment for moment, match in enumerate(state.finished) for c in match.competitors}
    clock, playing = count(len(state.finished)), state.playing
    for match in sorted(playing, key=lambda match: _last_games(match, ended)):
        ended |= dict.fromkeys(match.competitors, next(clock))
    elsewhere = set(busy).difference(*(match.competitors for match in playing))
    ended |= dict.fromkeys(elsewhere, next(clock))
    uncalled = [
        match
        for match, fixture in _ready(state)
        if not fixture.table and is_due(fixture) and state.here.issuperset(match.competitors)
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
            ended |= dict.fromkeys(match.competitors, next(clock))
            yield match


def _last_games(match: Match, ended: Mapping[int, int]) -> list[int]:
    """Return when each of its competitors last finished a game, the most recent first."""
    return sorted((ended.get(competitor, -1) for competitor in match.competitors), reverse=True)


def _ready(state: StageView) -> list[tuple[Match, Fixture]]:
    return [(match, match.fixture) for match in state.unfinished if match.fixture]


def is_due(fixture: Fixture) -> bool:
    return not fixture.day or fixture.day <= date.today()
