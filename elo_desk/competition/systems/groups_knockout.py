"""Round robins in groups, whose best go on to a bracket."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from elo_desk.base.document import Document, Heading
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Number, Setting
from elo_desk.competition import bracket, crosstable, scoring
from elo_desk.competition.contest import Contest, Match, Team
from elo_desk.competition.protocol import Call
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.systems.knockout import Knockout, by_progress
from elo_desk.competition.systems.round_robin import RoundRobin, settings_of_groups


class GroupsKnockout(RoundRobin, Knockout):
    """A slot's source is a place and the group's number, such as "2 1" for A's runner-up."""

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
        """A group's places are settled with its last result. Seeds part those still level."""
        in_groups = [match for match in matches if match.fixture and not match.key]
        playing = {player for match in in_groups if match.is_open for player in match.players}
        places: dict[str, Team] = {}
        table = scoring.ranking(contest, in_groups, contest.groups)
        for number, placings in enumerate(table.groups.values(), 1):
            if playing.isdisjoint(placing.player for placing in placings):
                going_on = [
                    (p.player,) for p in placings if not contest.entrants[p.player].withdrawn
                ]
                for place in range(contest.settings["qualify"]):
                    places[f"{place + 1} {number}"] = sum(going_on[place : place + 1], ())
        return bracket.resolved(contest, matches, places)

    def ranking(self, contest: Contest) -> Ranking:
        """The groups' tables until the bracket begins; then everyone, by how far they came."""
        groups = super().ranking(contest)
        if _groups_play(contest) or not any(match.key for match in contest.finished):
            return groups
        places = {row.player: -row.place for rows in groups.groups.values() for row in rows}
        return by_progress(contest, places)

    def layout(self, contest: Contest, only: Collection[int] | None) -> Document:
        groups = crosstable.document(contest, super().ranking(contest), only)
        if only is not None or not (drawn := bracket.document(contest)):
            return groups
        drawn.insert(0, Heading(tr("Knockout")))
        return groups + drawn if _groups_play(contest) else drawn + groups

    def source_text(self, contest: Contest, source: str) -> str:
        place, _, number = source.partition(" ")
        if not place.isdecimal():
            return super().source_text(contest, source)
        group = self.group_title("".join(list(contest.groups)[int(number) - 1 : int(number)]))
        return tr("{group}, place {place}", group=group, place=place)


def _groups_play(contest: Contest) -> bool:
    return any(match.is_open and not match.key for match in contest.matches)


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
