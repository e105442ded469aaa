"""Everyone plays everyone, in one group or several."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain
from math import comb

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.competition import scoring, withdrawals
from elo_desk.competition.common_settings import ENTRANTS, TIE_BREAKS
from elo_desk.competition.field import Couple, Pair, couple
from elo_desk.competition.groups import berger, by_snake, by_strength, fit_in, letter
from elo_desk.competition.match import Match, planned
from elo_desk.competition.pacing import Call, Pacing, check_enough
from elo_desk.competition.pacings import Schedule
from elo_desk.competition.protocol import Arrangement, Competition, Groups
from elo_desk.competition.ranking import Cells, Ranking
from elo_desk.competition.stage_view import StageView

MAX_GROUP, MAX_FIXTURES = 50, 5000
TWICE = Setting(
    "twice",
    tr_later("Everyone meets twice"),
    tr_later("The second time with the sides changed over."),
    "off",
    Switch(),
    basic=True,
)


def settings_of_groups(size: str, grouping: str) -> Sequence[Setting]:
    return (
        ENTRANTS,
        Setting(
            "groups",
            tr_later("Number of groups"),
            tr_later("How many. Otherwise the size of a group decides."),
            "auto",
            Number(1, 100, whole=True, words={"auto": 0}),
            basic=True,
        ),
        Setting(
            "group_size",
            tr_later("Players in a group"),
            tr_later("The most in one group."),
            size,
            Number(2, MAX_GROUP, whole=True, words={"all": 0, "0": 0}),
            basic=True,
        ),
        Setting(
            "grouping",
            tr_later("Groups are made"),
            tr_later("They can also be arranged by hand."),
            grouping,
            Choice(
                {
                    "rating": tr_later("By rating, the strongest together"),
                    "snake": tr_later("By snake, equally strong"),
                    "members": tr_later("As the members' groups"),
                }
            ),
        ),
        TWICE,
        *scoring.SETTINGS,
        TIE_BREAKS,
    )


class AllPlayAll(Schedule):
    def is_owed(self, match: Match) -> bool:
        return not match.key


class RoundRobin(Competition):
    label = tr_later("Round robin")
    summary = tr_later("Everyone plays everyone, in one group or in several.")
    settings = settings_of_groups("all", "rating")
    group_settings = ("groups", "group_size", "grouping")
    draw_settings: Collection[str] = (*group_settings, "twice")
    pacing: Pacing = AllPlayAll()
    arrangement: Arrangement | None = Arrangement(tr_later("Groups"), None)
    group_name: Callable[[int], str] = staticmethod(letter)

    def draw_groups(self, state: StageView) -> Groups:
        """Put each latecomer in the group of whoever is nearest in seed."""
        seeds = {competitor: seed for seed, competitor in enumerate(state.entrants)}
        active = state.here | {*state.by_competitor}
        new = [c for c, entrant in state.entrants.items() if c in active and not entrant.group]
        if not state.groups:
            return self._first_groups(state, new)
        staying = state.entrants if state.fixtures else active
        groups = {name: [c for c in group if c in staying] for name, group in state.groups.items()}
        for competitor in (c for c in new if c in state.here or not state.fixtures):
            others = chain.from_iterable(state.groups.values())
            nearest = min(others, key=lambda other: abs(seeds[other] - seeds[competitor]))
            groups[state.entrants[nearest].group].append(competitor)
        return groups

    def _first_groups(self, state: StageView, competitors: list[int]) -> Groups:
        settings, named = state.settings, Groups()
        if settings["grouping"] == "members":
            for competitor in competitors:
                named.setdefault(state.member_group(competitor) or "–", []).append(competitor)
            return named
        count = settings["groups"] or -(-len(competitors) // (settings["group_size"] or 10**6))
        count = max(1, min(count, len(competitors) // 2))
        deal = by_snake if settings["grouping"] == "snake" else by_strength
        groups = _groups_played(state, competitors, must_be_full=count == 1)
        if not groups or settings["groups"] not in (0, len(groups)):
            groups = deal(competitors, count)
        return {self.group_name(n): group for n, group in enumerate(groups) if group}

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        """Pair all rounds at first, and afterwards whatever is missing among those here."""
        groups, twice = list(state.groups.values()), state.settings["twice"]
        _check_size(groups, twice)
        if not state.fixtures:
            check_enough(max(groups, key=len, default=[]))
        if any(not match.key for match in state.matches):
            return _missing(state, groups, call.competitors if state.fixtures else state.here)
        return [
            planned(number, [a], [b])
            for group in groups
            for number, pairs in enumerate(berger(group, twice), 1)
            for a, b in pairs
        ]

    def resolved(self, state: StageView, matches: list[Match]) -> list[Match]:
        if not state.withdrawn:
            return matches
        matches = [m if m.key else withdrawals.walked_over(state, m) for m in matches]
        return scoring.scoring_of(state).after_withdrawals(state, matches)

    def may_meet(self, state: StageView, competitors: Collection[int]) -> bool:
        return len({state.entrants[c].group for c in competitors if c in state.entrants}) < 2

    def is_rematch(self, state: StageView, match: Match, earlier: Sequence[Match]) -> bool:
        allowed = 2 if state.settings["twice"] else 1
        return not match.key and sum(not each.key for each in earlier) >= allowed

    def ranking(self, state: StageView) -> Ranking:
        matches = [match for match in state.matches if not match.key]
        groups = state.listed_groups
        if not state.groups and not state.fixtures:  # what the draw would be
            groups = self._first_groups(state, state.listed)
        return scoring.ranking(state, Cells.GRID, matches, groups)


def _groups_played(state: StageView, field: list[int], must_be_full: bool) -> list[list[int]]:
    """Return the groups into which games begun elsewhere link everyone, if there are several.

    Games that join complete groups belong to a later stage, such as a bracket.
    """
    linked, met, due = {each: {each} for each in field}, set[Couple](), 0
    complete: list[list[int]] = []
    unplayed = (match for match in state.matches if match.is_open)
    for one, other in (two for match in (*state.finished, *unplayed) for two in match.facing):
        if one in linked and other in linked:
            if linked[one] is not linked[other]:
                if len(met) == due:
                    complete = _linked_groups(field, linked) or complete
                due += len(linked[one]) * len(linked[other])
                linked |= dict.fromkeys(joined := linked[one] | linked[other], joined)
            met.add((one, other))
    if len(met) == due:
        return _linked_groups(field, linked)
    return [] if must_be_full else complete or _linked_groups(field, linked)


def _linked_groups(field: list[int], linked: dict[int, set[int]]) -> list[list[int]]:
    """Return each set in order of seed; nothing unless there are several, of three or more."""
    distinct = {min(own): own for own in linked.values()}.values()
    if len(distinct) < 2 or min(map(len, distinct)) < 3:
        return []
    return [[each for each in field if each in own] for own in distinct]


def _check_size(groups: Sequence[Sequence[int]], twice: bool) -> None:
    games = sum(comb(len(group), 2) for group in groups) * (2 if twice else 1)
    if games > MAX_FIXTURES or any(len(group) > MAX_GROUP for group in groups):
        message = tr(
            "A round robin takes at most {players} players in a group and {games:,} games. "
            "Choose smaller groups, or a Swiss.",
            players=MAX_GROUP,
            games=MAX_FIXTURES,
        )
        raise Refusal(message)


def _missing(state: StageView, groups: list[list[int]], here: Collection[int]) -> list[Fixture]:
    """Return the fixtures that are lacking. A game played without one gets it in its own round."""
    played, unplayed = _without_fixture(state, groups, here)
    played.sort(key=lambda match: match.position or 0)
    seats = {(m.round, each) for m in state.matches if m.fixture for each in m.competitors}
    pairs = [*(match.competitors for match in played), *unplayed]
    firsts = [*(match.round or 1 for match in played), *[1] * len(unplayed)]
    rounds = zip(fit_in(pairs, seats, firsts), pairs, strict=True)
    return [planned(number, [a], [b]) for number, (a, b) in rounds]


def _without_fixture(
    state: StageView, groups: list[list[int]], here: Collection[int]
) -> tuple[list[Match], list[Pair]]:
    """Return the meetings that are due but have no fixture: those played, and those to come."""
    met: dict[Couple, list[Match]] = {}
    for match in state.matches:
        if not match.key and len(match.competitors) == 2:
            met.setdefault(couple(*match.competitors), []).append(match)
    due: Counter[Couple] = Counter()
    played, unplayed = [], []
    tables = (table for group in groups for table in berger(group, state.settings["twice"]))
    for a, b in chain.from_iterable(tables):
        due[two := couple(a, b)] += 1
        own = met.get(two, [])
        if len(own) >= due[two]:
            played += [] if (match := own[due[two] - 1]).fixture else [match]
        elif a in here and b in here:
            unplayed.append((b, a) if own and own[-1].competitors == (a, b) else (a, b))
    return played, unplayed


SYSTEM = RoundRobin()
