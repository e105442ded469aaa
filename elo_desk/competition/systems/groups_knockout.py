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
from elo_desk.competition.protocol import Call, Deadlock
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.stage_view import Contest, Match, Team
from elo_desk.competition.systems.knockout import Knockout, by_progress
from elo_desk.competition.systems.round_robin import RoundRobin, settings_of_groups


class _Places(NamedTuple):
    """Who goes on from the groups that have finished."""

    holders: dict[str, Team]  # by source; one that waits for the organizer is missing
    deadlocks: list[Deadlock]
    chosen: dict[str, list[int]]  # by group, whom the organizer has put through


class GroupsKnockout(RoundRobin, Knockout):
    """A slot's source is a place and the group's number, such as "2 1" for A's runner-up.

    Where the organizer has parted players who are level, the slot also names the one chosen.
    """

    label = tr_later("Groups, then knockout")
    summary = tr_later("Round robins in groups, whose best go on to a bracket.")
    settings = (
        *(replace(each, basic=each.key == "groups") for each in settings_of_groups("4", "snake")),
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

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        fixtures = super().pair(contest, call)
        seeds = _qualifiers(contest.groups, contest.settings["qualify"])
        if len(seeds) < 2 or any(fixture.key for fixture in contest.fixtures):
            return fixtures
        last = max(fixture.round for fixture in (*fixtures, *contest.fixtures))
        return fixtures + bracket.plan(contest, seeds, last)

    def resolved(self, contest: Contest, matches: list[Match]) -> list[Match]:
        matches = RoundRobin.resolved(self, contest, matches)
        return bracket.resolved(contest, matches, _places(contest, matches).holders)

    def deadlocks(self, contest: Contest) -> list[Deadlock]:
        return _places(contest, contest.every_match).deadlocks if contest.ties else []

    def ranking(self, contest: Contest) -> Ranking:
        """The groups' tables until the bracket begins; then everyone, by how far they came."""
        groups = super().ranking(contest)
        if _groups_play(contest) or not any(match.key for match in contest.finished):
            return groups
        places = {row.player: -row.place for rows in groups.groups.values() for row in rows}
        return by_progress(contest, places)

    def layout(self, contest: Contest, only: Collection[int] | None) -> Document:
        table = super().ranking(contest)
        remarks = dict(table.remarks)
        for group, players in _places(contest, contest.every_match).chosen.items():
            names = list_text(map(contest.name, players))
            text = tr(
                "Level in every figure, and put through by lot or choice: {names}.", names=names
            )
            remarks[group] = [*remarks.get(group, ()), text]
        groups = crosstable.document(contest, table._replace(remarks=remarks), only)
        if only is not None or not (drawn := bracket.document(contest)):
            return groups
        drawn.insert(0, Heading(tr("Knockout")))
        return (
            groups + drawn if _groups_play(contest) or self.deadlocks(contest) else drawn + groups
        )

    def source_text(self, contest: Contest, source: str) -> str:
        place, _, number = source.partition(" ")
        if not place.isdecimal():
            return super().source_text(contest, source)
        group = self.group_title("".join(list(contest.groups)[int(number) - 1 : int(number)]))
        return tr("{group}, place {place}", group=group, place=place)


def _groups_play(contest: Contest) -> bool:
    return any(match.is_open and not match.key for match in contest.matches)


def _played_in_bracket(matches: Sequence[Match]) -> set[int]:
    return {p for match in matches if match.key and match.is_finished for p in match.players}


def _places(contest: Contest, matches: list[Match]) -> _Places:
    """Passes over whoever has withdrawn, unless the bracket has been played with them in it."""
    in_bracket = _played_in_bracket(matches)

    def stale_without(players: Collection[int]) -> int:
        holders = _places_without(contest, matches, players).holders
        return sum(match.stale for match in bracket.resolved(contest, matches, holders))

    passed_over = contest.withdrawn - in_bracket
    for group in contest.groups.values() if in_bracket else ():
        # The best seeds are tried first, alone and then together with the next.
        left = [player for player in group if player in passed_over]
        options = [{*some} for n in range(len(left)) for some in (left[n : n + 1], left[: n + 1])]
        if options:
            passed_over = min((passed_over - some for some in [set(), *options]), key=stale_without)
    return _places_without(contest, matches, passed_over)


def _places_without(
    contest: Contest, matches: Sequence[Match], passed_over: Collection[int]
) -> _Places:
    """A group's places are settled with its last result."""
    in_groups = [match for match in matches if match.fixture and not match.key]
    playing = {player for match in in_groups if match.is_open for player in match.players}
    found, count = _Places({}, [], {}), contest.settings["qualify"]
    table = scoring.ranking(contest, in_groups, contest.groups)
    for number, (group, placings) in enumerate(table.groups.items(), 1):
        if not playing.isdisjoint(placing.player for placing in placings):
            continue
        sources = [f"{place} {number}" for place in range(1, count + 1)]
        staying = (placing for placing in placings if placing.player not in passed_over)
        for _, own in groupby(staying, lambda placing: placing.place):
            level = [placing.player for placing in own]
            taken, sources = sources[: len(level)], sources[len(level) :]
            if 0 < len(taken) < len(level):
                _part(contest, matches, Deadlock(group, level, taken), found)
            else:
                found.holders.update(zip(taken, zip(level), strict=False))
        found.holders.update(dict.fromkeys(sources, ()))
    return found


def _part(contest: Contest, matches: Sequence[Match], tie: Deadlock, found: _Places) -> None:
    """Fills the tie's places as the organizer chose, or as the bracket has been played."""
    slots = (slot for match in matches if match.fixture for slot in match.fixture.slots)
    choices = {bracket.source_of(s): contest.players_of(s) for s in slots if s.source and s.players}
    in_bracket = _played_in_bracket(matches)
    players, sources = list(tie.players), list(tie.sources)
    for source in tie.sources:
        if (choice := choices.get(source)) and choice[0] in players:
            found.holders[source] = choice
            found.chosen.setdefault(tie.group, []).extend(choice)
            players.remove(choice[0])
            sources.remove(source)
    for source, player in list(zip(sources, players, strict=False)):
        if player in in_bracket:
            found.holders[source] = (player,)
            players.remove(player)
            sources.remove(source)
    if sources:
        found.deadlocks.append(Deadlock(tie.group, players, sources))


def _qualifiers(groups: Mapping[str, list[int]], each: int) -> list[str]:
    """In order of seed: the winners, then each further place as far from its group as can be."""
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
