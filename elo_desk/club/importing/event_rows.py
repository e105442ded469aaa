"""What the club's events make of a sheet's games: their teams' names, and their objections."""

from collections import defaultdict

from elo_desk.base.names import name_key
from elo_desk.base.records import Game, Team
from elo_desk.club.events.objections import objections
from elo_desk.club.events.state import EventState
from elo_desk.club.importing.plan import Plan
from elo_desk.competition.teams import Teams, competitor_of
from elo_desk.formats.sheets.entries import GameEntry, Problem
from elo_desk.formats.sheets.people import Person
from elo_desk.formats.sheets.teams import PLAIN


def with_teams_spelled_out(plan: Plan, entries: list[GameEntry]) -> list[GameEntry]:
    """Put a team's members where a row gives its name, which would otherwise become a player."""
    ratings, roster = plan.ratings, plan.ratings.roster
    events = {event.id: name_key(event.name) for event in ratings.events}
    named = [team for team in ratings.contents.teams.values() if team.name and team.event in events]
    if not named:
        return entries
    members = Teams(named, roster.survivor).members
    people = {p.id: Person(p.name, name_key(p.name), p.uuid) for p in roster.people}
    # The reader has split a name such as "Brighton & Hove" as it would a pair's.
    latest = {tuple(map(name_key, PLAIN(team.name))): team for team in named}
    of_event = {(events[t.event], *map(name_key, PLAIN(t.name))): t for t in named}

    def spelled_out(side: tuple[Person, ...], event: str) -> tuple[Person, ...]:
        keys = tuple(person.key for person in side)
        team: Team | None = of_event.get((event, *keys))
        if not team and not any(roster.named(person.name) for person in side):
            team = latest.get(keys)
        return tuple(people[player] for player in members(competitor_of(team))) if team else side

    found = []
    for entry in entries:
        sides = tuple(spelled_out(side, name_key(_event_name(plan, entry))) for side in entry.teams)
        sides = sides if len(sides) > 1 else (sides[0][:1],)  # a bye is stored under one player
        found.append(entry._replace(teams=sides))
        plan.as_written[found[-1]] = entry
    return found


def check_against_events(plan: Plan) -> None:
    """Turn the new and corrected games that their event cannot take into problems."""
    ratings, by_event = plan.ratings, defaultdict(list)
    for entry in (*plan.games, *(entry for entry, _ in plan.corrections)):
        by_event[_event_name(plan, entry)].append(entry)
    staged = {stage.event for stage in ratings.contents.stages.values() if stage.system}
    events = {name_key(event.name): event.id for event in ratings.events if event.id in staged}
    refused = set()
    for name, entries in by_event.items():
        if event := events.get(name_key(name)):
            for game, reason in objections(EventState(ratings, event), _drafts(plan, entries)):
                refused.add(entries[game.id])
                plan.problems.append(Problem(entries[game.id].row, reason))
    if refused:
        plan.games = [entry for entry in plan.games if entry not in refused]
        plan.corrections = [each for each in plan.corrections if each[0] not in refused]


def _event_name(plan: Plan, entry: GameEntry) -> str:
    return entry.details.event or (plan.sheet.event if entry.details.round else "")


def _drafts(plan: Plan, entries: list[GameEntry]) -> list[Game]:
    """Return the entries as games whose ids are their indexes. Newcomers get made-up ids."""
    first_free, newcomers = 1 + max(plan.ratings.roster.players, default=0), dict[Person, int]()

    def player(person: Person) -> int:
        who = plan.who[person]
        return (
            who if isinstance(who, int) else newcomers.setdefault(who, first_free + len(newcomers))
        )

    return [
        Game(
            index, plan.ratings.ladder.id, entry.day, 0, None, **entry.outcome._asdict()
        ).with_teams([list(map(player, side)) for side in entry.teams])
        for index, entry in enumerate(entries)
    ]
