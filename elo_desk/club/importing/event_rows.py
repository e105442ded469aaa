"""What the club's events make of a sheet's games: their ladders, teams and objections."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import Unreadable
from elo_desk.base.records import Game, Player, Step
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.lookup import ladder_of, paired_events
from elo_desk.club.events.objections import objections
from elo_desk.club.events.state import EventState
from elo_desk.club.importing.plan import Plan
from elo_desk.competition.teams import Teams, competitor_of
from elo_desk.formats.sheets.cells import is_uuid
from elo_desk.formats.sheets.choices import Verdict
from elo_desk.formats.sheets.entries import GameEntry, Problem
from elo_desk.formats.sheets.game_reader import checked
from elo_desk.formats.sheets.people import People, Person
from elo_desk.formats.sheets.teams import PLAIN

Side = tuple[Person, ...]


def without_other_ladders(plan: Plan, entries: list[GameEntry]) -> list[GameEntry]:
    """Turn the rows of other ladders' events into problems, lest this ladder get twins of them.

    On a ladder that was chosen, rows of single players may be of a new event with the same name.
    """
    contents, own = plan.ratings.contents, {name_key(event.name) for event in plan.ratings.events}
    named = _event_keys(plan, entries) - own
    staged = (contents.events[stage.event] for stage in contents.stages.values() if stage.system)
    elsewhere = {
        name_key(event.name): EventState(ladder_of(plan.ratings, event), event.id)
        for event in staged
        if name_key(event.name) in named and not contents.ladders[event.ladder].archived
    }
    if not elsewhere:
        return entries
    kept, ladders = [], set()
    for entry in entries:
        state = elsewhere.get(name_key(plan.event_name(entry)))
        if state and (plan.choices.any_ladder or _is_between_teams(state, entry)):
            ladders.add(state.event.ladder)
            names = {"event": state.event.name, "ladder": state.ratings.ladder.name}
            cause = tr("“{event}” is on the ladder “{ladder}”. Import its games there.", **names)
            plan.problems.append(Problem(entry.row, cause))
        else:
            kept.append(entry)
    if len(ladders) == 1 and not kept:
        plan.events_ladder = ladders.pop()
    return kept


def _is_between_teams(state: EventState, entry: GameEntry) -> bool:
    """Tell whether the event is one of teams or of doubles, and the row has a team for a side."""
    names = {_parts([team.name]) for team in state.teams.records.values()}
    sides = (_parts(person.name for person in side) for side in entry.teams)
    return _has_teams(state) and any(len(side) > 1 or side in names for side in sides)


def _has_teams(state: EventState) -> bool:
    return state.in_teams or state.competition.plays_doubles(state.settings)


def _parts(names: Iterable[str]) -> tuple[str, ...]:
    """Return a key for "Dog & Duck" that is the same whether or not the reader has split it."""
    return tuple(name_key(part) for name in names for part in PLAIN(name))


def with_teams_spelled_out(plan: Plan, entries: list[GameEntry], people: People) -> list[GameEntry]:
    """Put a team's members where a row gives its name, which would otherwise become a player.

    Where teams play, "Ann & Bob" is two players, whatever the reader made of the whole sheet.
    """
    ratings, named = plan.ratings, _event_keys(plan, entries)
    paired = (event for event in paired_events(ratings) if name_key(event.name) in named)
    of_teams = {
        name_key(event.name) for event in paired if _has_teams(EventState(ratings, event.id))
    }
    names = _TeamNames(ratings)
    if not (names.teams or of_teams):
        return entries
    members = cache(names.members)
    rows = [(entry, name_key(plan.event_name(entry))) for entry in entries]
    # One team's name shows that teams play in that event, or in the rows that have no event.
    of_teams |= {event for entry, event in rows for side in entry.teams if members(side, event)}

    def spelled_out(side: Side, event: str) -> Side:
        splits = event in of_teams and plan.layout.splits_pairs is not False
        return members(side, event) or (_split(ratings, people, side) if splits else side)

    found = []
    for entry, event in rows:
        try:
            sides = tuple(spelled_out(side, event) for side in entry.teams)
            sides = sides if len(sides) > 1 else (sides[0][:1],)  # a bye is stored under one player
            found.append(checked(entry._replace(teams=sides)))
            plan.as_written[found[-1]] = entry
        except Unreadable as fault:
            plan.problems.append(Problem(entry.row, str(fault)))
    return found


class _TeamNames:
    """The named teams of a ladder's events."""

    def __init__(self, ratings: Ratings) -> None:
        events = {event.id: name_key(event.name) for event in ratings.events}
        self._roster = ratings.roster
        self.teams = [t for t in ratings.contents.teams.values() if t.name and t.event in events]
        self._members = Teams(self.teams, self._roster.survivor).members
        self._people = {p.id: Person(p.name, name_key(p.name), p.uuid) for p in self._roster.people}
        self._latest = {_parts([team.name]): team for team in self.teams}
        self._of_event = {(events[team.event], _parts([team.name])): team for team in self.teams}

    def members(self, side: Side, event: str) -> Side:
        """Return the members of the team that the side names, or nobody if it names none."""
        parts = _parts(person.name for person in side)
        team = self._of_event.get((event, parts))
        if not team and not all(self._roster.named(person.name) for person in side):
            team = self._latest.get(parts)
        return tuple(self._people[p] for p in self._members(competitor_of(team))) if team else ()


def _split(ratings: Ratings, people: People, side: Side) -> Side:
    """Make two people of an "Ann & Bob" that was left whole, unless a player has that name."""
    names = PLAIN(side[0].name)
    if len(side) > 1 or len(names) == 1 or ratings.roster.named(side[0].name):
        return side
    found = (people.person(name, is_declared=True) for name in names)
    return tuple(dict.fromkeys(filter(None, found))) or side


def check_against_events(plan: Plan) -> None:
    """Turn the new and corrected games that their event cannot take into problems."""
    ratings, by_event = plan.ratings, defaultdict(list)
    for entry in (*plan.games, *(entry for entry, _ in plan.corrections)):
        by_event[plan.event_name(entry)].append(entry)
    events = {name_key(event.name): event.id for event in paired_events(ratings)}
    refused = set()
    for name, entries in by_event.items():
        if event := events.get(name_key(name)):
            drafts, with_newcomers = _drafts(plan, entries)
            found = objections(EventState(with_newcomers, event), drafts)
            reasons = {game.id: text for game, text in found}
            for entry, game in zip(entries, drafts, strict=True):
                if cause := reasons.get(game.id) or _doubt(plan, entry, game):
                    refused.add(entry)
                    plan.problems.append(Problem(entry.row, cause, game.id not in reasons))
    if refused:
        plan.games = [entry for entry in plan.games if entry not in refused]
        plan.corrections = [each for each in plan.corrections if each[0] not in refused]


def _doubt(plan: Plan, entry: GameEntry, game: Game) -> str:
    """Query scores that do not add up, unless a club has exported them or the user insists."""
    is_taken = plan.choices.verdict_on(entry.row) in (Verdict.NEW, Verdict.CORRECTION)
    return "" if is_taken or is_uuid(entry.label) else plan.result_rules(entry).doubt(game)


def _event_keys(plan: Plan, entries: list[GameEntry]) -> set[str]:
    return set(map(name_key, {plan.event_name(entry) for entry in entries}))


def _drafts(plan: Plan, entries: list[GameEntry]) -> tuple[list[Game], Ratings]:
    """Return the entries as games whose ids are their indexes, and the ladder with newcomers."""
    first_free, newcomers = 1 + max(plan.ratings.roster.players, default=0), dict[Person, int]()

    def player(person: Person) -> int:
        who = plan.who[person]
        return (
            who if isinstance(who, int) else newcomers.setdefault(who, first_free + len(newcomers))
        )

    games = [
        Game(
            index, plan.ratings.ladder.id, entry.day, 0, None, **entry.outcome._asdict()
        ).with_teams([list(map(player, side)) for side in entry.teams])
        for index, entry in enumerate(entries)
    ]
    if not newcomers:
        return games, plan.ratings
    added = Step([], [Player(number, person.name) for person, number in newcomers.items()])
    return games, Ratings(plan.ratings.contents.after(added), plan.ratings.ladder.id, plan.ratings)
