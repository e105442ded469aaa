"""Which games are on, and which are next, where there are too few tables for all."""

from collections.abc import Collection, Sequence
from datetime import date
from math import inf

from elo_desk.competition.contest import Contest, Match


def in_play(contest: Contest) -> list[Match]:
    """With tables for all, every game whose players have finished their earlier ones."""
    ready = [match for match in contest.matches if match.is_open and not match.is_postponed]
    if contest.settings["tables"]:
        return [match for match in ready if match.fixture and match.fixture.table]
    busy: set[int] = set()
    playing = []
    for match in ready:
        if busy.isdisjoint(match.players):
            playing.append(match)
        busy.update(match.players)
    return playing


def waiting(
    contest: Contest, busy: Collection[int], finished: Sequence[Sequence[int]]
) -> list[Match]:
    """The games that lack only a table, those first whose players have rested longest.

    `finished` has the players of the latest games, oldest first.
    """
    if not contest.settings["tables"]:
        return []
    ready = [
        (m, m.fixture) for m in contest.matches if m.is_open and m.fixture and not m.is_postponed
    ]
    due = min((fixture.day for _, fixture in ready if fixture.day), default=date.max)
    latest: dict[int, float] = {
        player: n for n, players in enumerate(finished) for player in players
    }
    latest |= dict.fromkeys(busy, inf)
    uncalled = (
        match
        for match, fixture in ready
        if not fixture.table
        and (fixture.day or due) <= due
        and contest.here.issuperset(match.players)
    )
    return sorted(
        uncalled, key=lambda m: sorted((latest.get(p, -1) for p in m.players), reverse=True)
    )
