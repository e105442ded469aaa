"""What an import would do, worked out without writing anything."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import ADJUSTMENT, SEATS
from elo_desk.base.language import tr, trn
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind, Membership
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.importing.cells import BadCell, is_uuid, quoted
from elo_desk.club.importing.choices import Choices, Verdict
from elo_desk.club.importing.directory import Directory, Who
from elo_desk.club.importing.entries import GameEntry, Problem, RosterEntry, Skip
from elo_desk.club.importing.game_rows import read_games
from elo_desk.club.importing.handicaps import handicap_key
from elo_desk.club.importing.known_games import KnownGames, Sorting
from elo_desk.club.importing.layout import Layout, find_layout
from elo_desk.club.importing.misspellings import find_misspellings
from elo_desk.club.importing.people import Person
from elo_desk.club.importing.roster_rows import read_roster
from elo_desk.formats.sheet import Sheet

_SEATED = attrgetter("a", "b", "details.partner_a", "details.partner_b")


class Misspelling(NamedTuple):
    person: Person
    meant: Who


@dataclass
class Plan:
    sheet: Sheet
    layout: Layout
    choices: Choices
    known: KnownGames
    question: Refusal | None = None  # its field is the choice that has to be made first
    games: list[GameEntry] = field(default_factory=list)  # new ones, in the order played
    corrections: list[tuple[GameEntry, int]] = field(default_factory=list)  # with the game's id
    matched: list[tuple[GameEntry, int]] = field(default_factory=list)
    players: list[RosterEntry] = field(default_factory=list)
    who: dict[Person, Who] = field(default_factory=dict)
    newcomers: list[Person] = field(default_factory=list)
    misspellings: list[Misspelling] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    skipped: Counter[Skip] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    newest_first: bool = False
    undated: bool = False
    has_ratings: bool = False
    has_pairs: bool = False
    ratings_meet_games: bool = False  # so the ratings may already include the games

    @property
    def ratings(self) -> Ratings:
        return self.known.ratings

    @property
    def open_problems(self) -> list[Problem]:
        """Those that stop the import."""
        if self.choices.skip_bad:
            return []
        return [p for p in self.problems if self.choices.verdicts.get(p.row) is not Verdict.SKIP]

    def name(self, who: Who) -> str:
        return who.name if isinstance(who, Person) else self.ratings.name(who)


def plan_import(known: KnownGames, sheet: Sheet, choices: Choices, thorough: bool = False) -> Plan:
    """A `thorough` plan also looks for misspellings among the new names themselves."""
    ladder = known.ratings.ladder
    plan = Plan(sheet, find_layout(sheet, choices, (ladder.side_a, ladder.side_b)), choices, known)
    if lack := plan.layout.lack:
        plan.question = Refusal(lack, "columns")
        return plan
    try:
        if plan.layout.roster:
            _plan_roster(plan)
        else:
            _plan_games(plan, thorough)
    except Refusal as refusal:
        plan.question = refusal
        return plan
    plan.problems.sort()
    plan.notes += sheet.notes
    if not choices.columns and (titles := plan.layout.left_out):
        listed = ", ".join(f"“{quoted(title)}”" for title in titles[:8]) + "…" * (len(titles) > 8)
        plan.notes.append(tr("Columns left out: {titles}.", titles=listed))
    if namesakes := sum(bool(plan.ratings.roster.named(each.name)) for each in plan.newcomers):
        plan.notes.append(
            trn(
                "{n} new player has the name of an existing one, but another id or number.",
                "{n} new players have the names of existing ones, but other ids or numbers.",
                namesakes,
            )
        )
    return plan


def likely_sheets(known: KnownGames, sheets: list[Sheet], choices: Choices) -> list[Sheet]:
    """Those with a table of games, or else with a roster, or else all."""
    ladder = known.ratings.ladder
    layouts = [find_layout(sheet, choices, (ladder.side_a, ladder.side_b)) for sheet in sheets]
    ranks = [
        (not each.lack and bool(each.header), not each.lack and not each.roster) for each in layouts
    ]
    return [sheet for sheet, rank in zip(sheets, ranks, strict=True) if rank == max(ranks)]


def _plan_games(plan: Plan, thorough: bool) -> None:
    reading = read_games(plan.sheet, plan.layout, plan.choices)
    plan.problems, plan.skipped, plan.notes = reading.problems, reading.skipped, reading.notes
    plan.newest_first, plan.undated = reading.newest_first, reading.undated
    plan.has_ratings, plan.has_pairs = reading.has_ratings, reading.has_pairs
    sorting, roster = Sorting(plan.known), plan.ratings.roster
    entries = sorting.by_fingerprint(reading.entries)
    if reading.per_player and not reading.skipped[Skip.MIRROR]:
        entries = sorting.by_mirror(entries)
    mentions = _mentions(entries)
    unknown = {person.key for person in mentions if not roster.named(person.name)}
    directory = Directory(roster, mentions, sorting.renamed(unknown))
    faults = _identify(plan, directory, (person for person, _ in mentions.most_common()))
    _respell(plan, entries, thorough)
    entries = _fit_for_ladder(plan, entries, faults)
    plan.games = sorting.by_game(entries, plan.who, plan.choices.verdicts)
    plan.corrections, plan.matched = sorting.corrections, sorting.matched
    plan.problems += sorting.problems
    plan.skipped[Skip.KNOWN] = sorting.repeats + len(sorting.recognised) + len(sorting.matched)
    if len(plan.games) < len(reading.entries):
        mentions = _mentions([*plan.games, *(entry for entry, _ in plan.corrections)])
    everyone = dict.fromkeys(plan.who[person] for person in mentions)
    plan.newcomers = [who for who in everyone if isinstance(who, Person)]
    rated = {player for player, start in plan.ratings.starts.items() if start.rating is not None}
    if plan.games and not rated.isdisjoint(everyone) and not is_uuid(plan.games[0].label):
        plan.ratings_meet_games = _could_be_in_the_ratings(plan.ratings, plan.games[0].day)


def _could_be_in_the_ratings(ratings: Ratings, first_day: date) -> bool:
    """Games that follow on from the club's own are no part of an old list.

    Unless the record ends in an adjustment: then the old games may be arriving a file at a time.
    """
    return not ratings.positions_on(first_day).start or ratings.games["kind"][-1] == ADJUSTMENT


def _mentions(entries: list[GameEntry]) -> Counter[Person]:
    """In the order of their first games."""
    mentions: Counter[Person] = Counter()
    for part in progress.in_parts(len(entries)):
        mentions.update(filter(None, chain.from_iterable(map(_SEATED, entries[part]))))
    return mentions


def _identify(plan: Plan, directory: Directory, people: Iterable[Person]) -> dict[Person, str]:
    """Fills in `plan.who`, and returns why some people cannot be told."""
    faults = {}
    for person in people:
        try:
            plan.who[person] = directory.find(person)
        except BadCell as fault:
            faults[person] = str(fault)
    return faults


def _respell(plan: Plan, entries: list[GameEntry], among_new: bool) -> None:
    roster = plan.ratings.roster
    players = [p for p in roster.people if p.membership is not Membership.ANONYMIZED]
    new = [p for p, who in plan.who.items() if who is p and not p.uuid and not roster.named(p.name)]
    found = find_misspellings([p.name for p in players], [p.name for p in new], among_new)
    if not found:
        return
    everyone: list[Who] = [*(player.id for player in players), *new]
    meant: dict[Who | None, Who] = {new[index]: everyone[other] for index, other in found.items()}
    for entry in entries:
        # Two people who have played each other are not one.
        a, b = plan.who.get(entry.a), entry.b and plan.who.get(entry.b)
        for one, other in ((a, b), (b, a)):
            if other and meant.get(one) == other:
                del meant[one]
    listed = set(plan.who.values()) if plan.layout.roster else set()
    for person in new:
        if person in meant and meant[person] not in listed:
            plan.misspellings.append(Misspelling(person, meant[person]))
    accepted: dict[Who, Who] = {
        person: who for person, who in plan.misspellings if person.name in plan.choices.respelt
    }
    plan.who = {person: accepted.get(who, who) for person, who in plan.who.items()}


def _fit_for_ladder(
    plan: Plan, entries: list[GameEntry], faults: dict[Person, str]
) -> list[GameEntry]:
    """Without the entries that this ladder cannot take, which become problems."""
    ratings, who = plan.ratings, plan.who
    handicaps = {handicap_key(handicap.name) for handicap in ratings.handicaps}
    aliases = len(set(who.values())) < len(who)
    no_draws, no_doubles = not ratings.rules["draws"], not ratings.rules.system.rates_doubles

    def fault(entry: GameEntry) -> str:
        details = entry.details
        if faults and (unclear := [faults[each] for each in entry.people if each in faults]):
            return unclear[0]
        if aliases and len({who[person] for person in entry.people}) < len(entry.people):
            return tr("A player cannot play against themselves.")
        if no_doubles and details.partner_a:
            return tr("This ladder's rules do not rate doubles.")
        is_draw = no_draws and entry.outcome.result == 0.5 and entry.outcome.kind is Kind.RATED
        if is_draw and not (is_uuid(entry.label) or ratings.rules_on(entry.day)["draws"]):
            return tr("This ladder has no draws.")
        unpriced = details.handicap and details.handicap_points is None
        if unpriced and handicap_key(details.handicap) not in handicaps:
            return tr("The ladder has no handicap “{name}”.", name=details.handicap)
        return ""

    fit = []
    for entry in entries:
        if cause := fault(entry):
            plan.problems.append(Problem(entry.row, cause))
        else:
            fit.append(entry)
    return fit


def _plan_roster(plan: Plan) -> None:
    reading = read_roster(plan.sheet, plan.layout, plan.choices)
    plan.problems, plan.skipped = reading.problems, reading.skipped
    firsts: dict[tuple[object, ...], RosterEntry] = {}
    for entry in reading.entries:
        firsts.setdefault((entry.person.key, *entry.player[2:], *entry[3:]), entry)
    plan.skipped[Skip.KNOWN] = len(reading.entries) - len(firsts)
    people = [entry.person for entry in firsts.values()]
    directory = Directory(plan.ratings.roster, people, {})
    faults = _identify(plan, directory, people)
    _respell(plan, [], False)
    holders: dict[str, Who] = dict(directory.by_number)
    rows: dict[object, int] = {}
    for entry in firsts.values():
        person, number = entry.person, name_key(entry.player.number)
        who = plan.who.get(person, person)
        identity = who if isinstance(who, int) else who.uuid or (who.key, who.number)
        if person in faults:
            cause = faults[person]
        elif identity in rows:
            cause = tr(
                "{name} is on line {line} too. If they are two people, give each a member number.",
                name=person.name,
                line=plan.sheet.lines[rows[identity]],
            )
        elif number and holders.setdefault(number, who) != who:
            cause = tr("{name} already has this number.", name=plan.name(holders[number]))
        else:
            rows[identity] = entry.row
            plan.players.append(entry)
            continue
        plan.problems.append(Problem(entry.row, cause))
    everyone = [plan.who[entry.person] for entry in plan.players]
    plan.newcomers = [who for who in everyone if isinstance(who, Person)]
    rated = {plan.who[e.person] for e in plan.players if e.rating is not None and not e.person.uuid}
    games = plan.ratings.games
    plan.ratings_meet_games = any(not rated.isdisjoint(games[seat].tolist()) for seat in SEATS)
