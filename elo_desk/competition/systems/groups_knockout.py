"""Round robins in groups, whose best go on to a bracket."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from elo_desk.base.document import Document, Heading
from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Number, Setting
from elo_desk.competition import bracket, crosstable, scoring
from elo_desk.competition.match import Match
from elo_desk.competition.pacing import Call
from elo_desk.competition.protocol import Deadlock
from elo_desk.competition.ranking import Cells, Ranking
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.systems.knockout import Knockout, by_progress
from elo_desk.competition.systems.round_robin import RoundRobin, settings_of_groups
from elo_desk.competition.teams import Party


class _Places(NamedTuple):
    """Who goes on from the groups that have finished."""

    holders: dict[str, Party]  # by source; one that waits for the organizer is missing
    deadlocks: list[Deadlock]
    chosen: dict[str, list[int]]  # by group, whom the organizer has put through


class GroupsKnockout(RoundRobin, Knockout):
    """A slot's source is a place and the group's number, such as "2 1" for A's runner-up.

    Where the organizer has parted those who are level, the slot also names the one chosen.
    """

    label = tr_later("Groups, then knockout")
    summary = tr_later("Round robins in groups, whose best go on to a bracket.")
    settings = (
        *(
            each if each.key in ("entrants", "groups") else replace(each, basic=False)
            for each in settings_of_groups("4", "snake")
        ),
        Setting(
            "qualify",
            tr_later("Go on from each group"),
            tr_later("A group's first and second are drawn into opposite halves."),
            "2",
            Number(1, 16, whole=True),
            basic=True,
        ),
        *(replace(each, basic=False) for each in bracket.SETTINGS),
    )
    draw_settings = (*RoundRobin.draw_settings, *Knockout.draw_settings, "qualify")

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        fixtures = super().pair(state, call)
        seeds = _qualifiers(state.groups, state.settings["qualify"])
        if len(seeds) < 2 or any(fixture.key for fixture in state.fixtures):
            return fixtures
        last = max(fixture.round for fixture in (*fixtures, *state.fixtures))
        return fixtures + bracket.plan(state, seeds, last)

    def resolved(self, state: StageView, matches: list[Match]) -> list[Match]:
        matches = RoundRobin.resolved(self, state, matches)
        return bracket.resolved(state, matches, _places(state, matches).holders)

    def deadlocks(self, state: StageView) -> list[Deadlock]:
        return _places(state, state.every_match).deadlocks if state.ties else []

    def ranking(self, state: StageView) -> Ranking:
        """Rank the groups until the bracket begins, and then everyone by how far they came."""
        groups = super().ranking(state)
        if _groups_play(state) or not any(match.key for match in state.finished):
            return groups
        places = {row.competitor: -row.place for rows in groups.groups.values() for row in rows}
        return by_progress(state, places)

    def layout(self, state: StageView, only: Collection[int] | None) -> Document:
        table = super().ranking(state)
        remarks = dict(table.remarks)
        for group, competitors in _places(state, state.every_match).chosen.items():
            names = list_text(map(state.name, competitors))
            text = tr(
                "Level in every figure, and put through by lot or choice: {names}.", names=names
            )
            remarks[group] = [*remarks.get(group, ()), text]
        groups = crosstable.document(state, table._replace(remarks=remarks), only)
        if only is not None or not (drawn := bracket.document(state)):
            return groups
        drawn.insert(0, Heading(tr("Knockout")))
        return groups + drawn if _groups_play(state) or self.deadlocks(state) else drawn + groups

    def source_text(self, state: StageView, source: str) -> str:
        place, _, number = source.partition(" ")
        if not place.isdecimal():
            return super().source_text(state, source)
        group = self.group_heading("".join(list(state.groups)[int(number) - 1 : int(number)]))
        return tr("{group}, place {place}", group=group, place=place)


def _groups_play(state: StageView) -> bool:
    return any(match.is_open and not match.key for match in state.matches)


def _played_in_bracket(matches: Sequence[Match]) -> set[int]:
    return {c for match in matches if match.key and match.is_finished for c in match.competitors}


def _places(state: StageView, matches: list[Match]) -> _Places:
    """Return who goes on. Whoever has withdrawn is passed over, unless games rest on them."""
    in_bracket = _played_in_bracket(matches)

    def stale_without(competitors: Collection[int]) -> int:
        holders = _places_without(state, matches, competitors).holders
        return sum(match.stale for match in bracket.resolved(state, matches, holders))

    passed_over = state.withdrawn - in_bracket
    for group in state.groups.values() if in_bracket else ():
        # The best seeds are tried first, alone and then together with the next.
        left = [competitor for competitor in group if competitor in passed_over]
        options = [{*some} for n in range(len(left)) for some in (left[n : n + 1], left[: n + 1])]
        if options:
            passed_over = min((passed_over - some for some in [set(), *options]), key=stale_without)
    return _places_without(state, matches, passed_over)


def _places_without(
    state: StageView, matches: Sequence[Match], passed_over: Collection[int]
) -> _Places:
    """Return who goes on from each group that has all its results."""
    in_groups = [match for match in matches if match.fixture and not match.key]
    playing = {
        competitor for match in in_groups if match.is_open for competitor in match.competitors
    }
    found, count = _Places({}, [], {}), state.settings["qualify"]
    table = scoring.ranking(state, Cells.GRID, in_groups, state.groups)
    for number, (group, placings) in enumerate(table.groups.items(), 1):
        if not playing.isdisjoint(placing.competitor for placing in placings):
            continue
        sources = [f"{place} {number}" for place in range(1, count + 1)]
        staying = (placing for placing in placings if placing.competitor not in passed_over)
        for _, own in groupby(staying, lambda placing: placing.place):
            level = [placing.competitor for placing in own]
            taken, sources = sources[: len(level)], sources[len(level) :]
            if 0 < len(taken) < len(level):
                _part(state, matches, Deadlock(group, level, taken), found)
            else:
                found.holders.update(zip(taken, zip(level), strict=False))
        found.holders.update(dict.fromkeys(sources, ()))
    return found


def _part(state: StageView, matches: Sequence[Match], tie: Deadlock, found: _Places) -> None:
    """Fill the tie's places as the organizer chose, or as the bracket has been played."""
    slots = (slot for match in matches if match.fixture for slot in match.fixture.slots)
    choices = {
        bracket.source_of(s): own for s in slots if s.source and (own := state.teams.of_slot(s))
    }
    in_bracket = _played_in_bracket(matches)
    competitors, sources = list(tie.competitors), list(tie.sources)
    for source in tie.sources:
        if (choice := choices.get(source)) and choice[0] in competitors:
            found.holders[source] = choice
            found.chosen.setdefault(tie.group, []).extend(choice)
            competitors.remove(choice[0])
            sources.remove(source)
    for source, competitor in list(zip(sources, competitors, strict=False)):
        if competitor in in_bracket:
            found.holders[source] = (competitor,)
            competitors.remove(competitor)
            sources.remove(source)
    if sources:
        found.deadlocks.append(Deadlock(tie.group, competitors, sources))


def _qualifiers(groups: Mapping[str, list[int]], each: int) -> list[str]:
    """Return the sources by seed: winners, then each place as far from its own group as can be."""
    sizes = [min(each, len(group)) for group in groups.values()]
    line = {seed: n for n, seed in enumerate(bracket.seed_lines(sum(sizes)))}
    sources: dict[int, str] = {}
    taken: list[list[int]] = [[] for _ in sizes]
    for place in range(1, each + 1):
        entering = [number for number, size in enumerate(sizes) if size >= place]
        free = list(range(len(sources) + 1, len(sources) + len(entering) + 1))
        for number in entering:
            own = taken[number]
            apart = {s: min(((line[s] ^ n).bit_length() for n in own), default=0) for s in free}
            free.remove(seed := max(apart, key=apart.__getitem__))
            own.append(line[seed])
            sources[seed] = f"{place} {number + 1}"
    return [sources[seed] for seed in sorted(sources)]


SYSTEM = GroupsKnockout()
