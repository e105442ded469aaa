"""Which games are on, and which are next, where there are too few tables for all."""

from collections.abc import Collection
from datetime import date
from math import inf

from elo_desk.base.records import Fixture
from elo_desk.competition.contest import Contest, Match


def in_play(contest: Contest) -> list[Match]:
    """The games that have a table, less those whose players must first finish an earlier one."""
    busy: set[int] = set()
    playing = []
    for match, fixture in _ready(contest):
        if fixture.table if contest.settings["tables"] else _is_due(fixture):
            if match.is_free_of(busy):
                playing.append(match)
            busy.update(match.players)
    return playing


def waiting(contest: Contest, busy: Collection[int]) -> list[Match]:
    """The games that lack only a table, those first whose players have rested longest."""
    latest: dict[int, float] = {p: n for n, m in enumerate(contest.finished) for p in m.players}
    latest |= dict.fromkeys(busy, inf)
    uncalled = (
        match
        for match, fixture in _ready(contest)
        if not fixture.table and _is_due(fixture) and contest.here.issuperset(match.players)
    )
    return sorted(
        uncalled, key=lambda m: sorted((latest.get(p, -1) for p in m.players), reverse=True)
    )


def _ready(contest: Contest) -> list[tuple[Match, Fixture]]:
    return [
        (m, m.fixture) for m in contest.matches if m.is_open and m.fixture and not m.is_postponed
    ]


def _is_due(fixture: Fixture) -> bool:
    return not fixture.day or fixture.day <= date.today()
