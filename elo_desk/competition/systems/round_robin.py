"""Everyone plays everyone, in one group or several."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain
from math import comb

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture, Ladder
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.competition import crosstable, scoring, withdrawals
from elo_desk.competition.field import Couple, couple
from elo_desk.competition.groups import berger, by_snake, by_strength, fit_in, letter
from elo_desk.competition.protocol import Call, Competition, Groups, check_enough
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.stage_view import Contest, Match, planned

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
        Setting(
            "groups",
            tr_later("Groups"),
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
        Setting(
            "scoring",
            tr_later("Scoring"),
            tr_later(
                "chess, ittf, points for a win, draw and loss like 3-1-0, "
                "or points for 3-0, 3-1 and 3-2 like 7-1 6-2 5-3"
            ),
            "chess",
            scoring.parse_scoring,
        ),
        Setting(
            "walkover",
            tr_later("Points for a walkover"),
            tr_later("With points by the score. By default as for the narrowest win."),
            "auto",
            Number(0, 100, words={"auto": None}),
        ),
    )


class RoundRobin(Competition):
    label = tr_later("Round robin")
    summary = tr_later("Everyone plays everyone, in one group or in several.")
    settings = settings_of_groups("all", "rating")
    group_settings = ("groups", "group_size", "grouping")
    draw_settings: Collection[str] = (*group_settings, "twice")
    scheduled = grouped = all_play_all = True
    arrangement = tr_later("Groups")
    group_name: Callable[[int], str] = staticmethod(letter)

    def usual(self, ladder: Ladder) -> dict[str, str]:
        return {"scoring": "ittf"} if ladder.sport == "table_tennis" else {}

    def draw_groups(self, contest: Contest) -> Groups:
        """A latecomer joins the group of whoever is nearest in seed."""
        seeds = {player: seed for seed, player in enumerate(contest.entrants)}
        active = contest.here | {*contest.by_player}
        new = [p for p, entrant in contest.entrants.items() if p in active and not entrant.group]
        if not contest.groups:
            return self._first_groups(contest, new)
        staying = contest.entrants if contest.fixtures else active
        groups = {
            name: [p for p in group if p in staying] for name, group in contest.groups.items()
        }
        for player in (p for p in new if p in contest.here or not contest.fixtures):
            others = chain.from_iterable(contest.groups.values())
            nearest = min(others, key=lambda other: abs(seeds[other] - seeds[player]))
            groups[contest.entrants[nearest].group].append(player)
        return groups

    def _first_groups(self, contest: Contest, players: list[int]) -> Groups:
        settings, named = contest.settings, Groups()
        if settings["grouping"] == "members":
            for player in players:
                named.setdefault(contest.member_group(player) or "–", []).append(player)
            return named
        count = settings["groups"] or -(-len(players) // (settings["group_size"] or 10**6))
        count = max(1, min(count, len(players) // 2))
        deal = by_snake if settings["grouping"] == "snake" else by_strength
        groups = _groups_played(contest, players, must_be_full=count == 1)
        if not groups or settings["groups"] not in (0, len(groups)):
            groups = deal(players, count)
        return {self.group_name(n): group for n, group in enumerate(groups) if group}

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        """All rounds at first, and afterwards whatever is missing among those who are here."""
        groups, twice = list(contest.groups.values()), contest.settings["twice"]
        _check_size(groups, twice)
        if not contest.fixtures:
            check_enough(max(groups, key=len, default=[]))
        if any(not match.key for match in contest.matches):
            return _missing(contest, groups, call.players if contest.fixtures else contest.here)
        return [
            planned(number, [a], [b])
            for group in groups
            for number, pairs in enumerate(berger(group, twice), 1)
            for a, b in pairs
        ]

    def resolved(self, contest: Contest, matches: list[Match]) -> list[Match]:
        if not contest.withdrawn:
            return matches
        matches = [m if m.key else withdrawals.walked_over(contest, m) for m in matches]
        if contest.settings["scoring"] == "chess":
            return withdrawals.with_early_leavers_struck(contest, matches)
        return matches

    def may_meet(self, contest: Contest, players: Collection[int]) -> bool:
        return len({contest.entrants[p].group for p in players if p in contest.entrants}) < 2

    def is_rematch(self, contest: Contest, match: Match, earlier: Sequence[Match]) -> bool:
        return not match.key and sum(not each.key for each in earlier) > contest.settings["twice"]

    def ranking(self, contest: Contest) -> Ranking:
        matches = [match for match in contest.matches if not match.key]
        groups = crosstable.listed_groups(contest)
        if not contest.groups and not contest.fixtures:  # what the draw would be
            groups = self._first_groups(contest, contest.listed)
        return scoring.ranking(contest, matches, groups)


def _groups_played(contest: Contest, players: list[int], must_be_full: bool) -> list[list[int]]:
    """Where games begun elsewhere link everyone into several groups, those groups.

    Games that join complete groups belong to a later stage, such as a bracket.
    """
    linked, met, due = {player: {player} for player in players}, set[Couple](), 0

    def groups() -> list[list[int]]:
        if min(map(len, linked.values()), default=0) < 3 or due == comb(len(players), 2):
            return []
        distinct = {min(own): own for own in linked.values()}.values()
        return [[player for player in players if player in own] for own in distinct]

    complete: list[list[int]] = []
    unplayed = (match for match in contest.matches if match.is_open)
    for one, other in (two for match in (*contest.finished, *unplayed) for two in match.facing):
        if one in linked and other in linked:
            if linked[one] is not linked[other]:
                complete = (len(met) == due and groups()) or complete
                due += len(linked[one]) * len(linked[other])
                linked |= dict.fromkeys(joined := linked[one] | linked[other], joined)
            met.add((one, other))
    if len(met) == due:
        return groups()
    return [] if must_be_full else complete or groups()


def _check_size(groups: Sequence[Sequence[int]], twice: bool) -> None:
    games = sum(comb(len(group), 2) for group in groups) * (1 + twice)
    if games > MAX_FIXTURES or any(len(group) > MAX_GROUP for group in groups):
        message = tr(
            "A round robin takes at most {players} players in a group and {games:,} games. "
            "Choose smaller groups, or a Swiss.",
            players=MAX_GROUP,
            games=MAX_FIXTURES,
        )
        raise Refusal(message)


def _missing(contest: Contest, groups: list[list[int]], here: Collection[int]) -> list[Fixture]:
    """A game that was played without a fixture gets one too, in its own round if that is free."""
    met: dict[Couple, list[Match]] = {}
    for match in contest.matches:
        if not match.key and len(match.players) == 2:
            met.setdefault(couple(*match.players), []).append(match)
    seats = {(m.round, player) for m in contest.matches if m.fixture for player in m.players}
    due: Counter[Couple] = Counter()
    played, unplayed = [], []
    twice = contest.settings["twice"]
    for a, b in (pair for group in groups for table in berger(group, twice) for pair in table):
        due[two := couple(a, b)] += 1
        own = met.get(two, [])
        if len(own) >= due[two]:
            played += [] if (match := own[due[two] - 1]).fixture else [match]
        elif a in here and b in here:
            unplayed.append((b, a) if own and own[-1].players == (a, b) else (a, b))
    played.sort(key=lambda match: match.position or 0)
    pairs = [*(match.players for match in played), *unplayed]
    firsts = [*(match.round or 1 for match in played), *[1] * len(unplayed)]
    rounds = zip(fit_in(pairs, seats, firsts), pairs, strict=True)
    return [planned(number, [a], [b]) for number, (a, b) in rounds]


SYSTEM = RoundRobin()
