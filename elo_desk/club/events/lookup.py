"""Where to find a club's events, and the records that belong to each."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from elo_desk.base.names import name_key
from elo_desk.base.records import Entrant, Event, Fixture, KeptRating, Stage, Team
from elo_desk.base.records.events import Presence
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.competition.field import Couple, couple
from elo_desk.competition.match import is_same_day
from elo_desk.competition.systems import competition_named
from elo_desk.competition.tiebreaks import USUAL_ORDER, TieBreak

TIE_BREAKS = "tie_breaks"  # the key of a club-wide option


class EventRecords(NamedTuple):
    """Each list refers only to those before it."""

    teams: list[Team]
    stages: list[Stage]  # in order
    entrants: list[Entrant]
    fixtures: list[Fixture]
    kept_ratings: list[KeptRating]


@lru_cache(1)  # the site asks for every event in turn
def _by_event(contents: Contents) -> dict[int, EventRecords]:
    found = defaultdict[int, EventRecords](lambda: EventRecords([], [], [], [], []))
    for team in contents.teams.values():
        found[team.event].teams.append(team)
    for stage in sorted(contents.stages.values(), key=lambda stage: stage.number):
        found[stage.event].stages.append(stage)
    for entrant in contents.entrants.values():
        found[entrant.event].entrants.append(entrant)
    for fixture in contents.fixtures.values():
        found[contents.stages[fixture.stage].event].fixtures.append(fixture)
    for kept in contents.kept_ratings.values():
        found[kept.event].kept_ratings.append(kept)
    return found


def records_of(contents: Contents, event_id: int) -> EventRecords:
    return _by_event(contents)[event_id]


def official_ratings(
    contents: Contents, event_id: int, stage_number: int, players: Iterable[int]
) -> dict[int, KeptRating]:
    """Return what the stage has kept for each player, or else today's ratings with an id of 0."""
    whole = contents.original or contents  # a site seeds as its club does
    # Of merged spellings, the row that has a rating stands.
    rows = sorted(
        (
            row
            for row in records_of(whole, event_id).kept_ratings
            if row.stage_number == stage_number
        ),
        key=lambda row: (row.official_rating or 0, row.national_rating or 0),
    )
    kept = {whole.roster.survivor(row.player): row for row in rows}
    return {
        p.id: kept.get(p.id)
        or KeptRating(0, event_id, p.id, stage_number, p.official_rating, p.national_rating)
        for p in map(whole.players.__getitem__, players)
    }


def ladder_of(ratings: Ratings, event: Event) -> Ratings:
    """Return the event's own ladder at the same moment."""
    return ratings if ratings.ladder.id == event.ladder else Ratings(ratings.contents, event.ladder)


def kept_apart(ratings: Ratings) -> set[Couple]:
    survivor = ratings.roster.survivor
    return {couple(survivor(a.one), survivor(a.other)) for a in ratings.contents.apart.values()}


@lru_cache(1)
def presences(contents: Contents) -> dict[tuple[int, date], Presence]:
    """Return the record of attendance, by player and day."""
    survivor = contents.roster.survivor
    return {(survivor(row.player), row.day): row.presence for row in contents.attendance.values()}


def tie_break_order(ratings: Ratings) -> list[TieBreak]:
    return [TieBreak(value) for value in ratings.contents.option(TIE_BREAKS, USUAL_ORDER)]


def last_active(ratings: Ratings, event: Event) -> date:
    """Return the day of the event's latest game or pairing."""
    _, stages, _, fixtures, _ = records_of(ratings.contents, event.id)
    days = [*(stage.day for stage in stages), *(fixture.paired for fixture in fixtures)]
    for position in ratings.positions_in(event.id)[-1:]:
        days.append(date.fromordinal(int(ratings.games["day"][position])))
    return max(filter(None, days), default=date.min)


def latest_first(ratings: Ratings, events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: (last_active(ratings, event), event.id), reverse=True)


def paired_events(ratings: Ratings) -> list[Event]:
    """Return the ladder's events that have a competition."""
    paired = {stage.event for stage in ratings.contents.stages.values() if stage.system}
    return [event for event in ratings.events if event.id in paired]


def is_open_ended(contents: Contents, event: Event) -> bool:
    """Tell whether the event goes on however long nobody plays."""
    stages = [stage for stage in records_of(contents, event.id).stages if stage.system]
    return bool(stages) and competition_named(stages[-1].system).pacing.is_open_ended


def current_event(ratings: Ratings) -> Event | None:
    """Return the event with a competition that was last played or paired."""
    return next(iter(latest_first(ratings, paired_events(ratings))), None)


def running_events(ratings: Ratings, day: date, every_ladder: bool = False) -> list[Event]:
    """Return the events that were active on the day, or have games planned then; latest first."""
    contents, found = ratings.contents, []
    staged = {contents.events[stage.event].ladder for stage in contents.stages.values()}
    for ladder in sorted(staged) if every_ladder else [ratings.ladder.id]:
        own = ratings if ladder == ratings.ladder.id else Ratings(contents, ladder)
        found += [
            event
            for event in latest_first(own, paired_events(own))
            if is_same_day(last_active(own, event), day)
            or any(fixture.day == day for fixture in records_of(contents, event.id).fixtures)
        ]
    return found


def find_event(club: Club, name: str, ladder: int | None = None) -> Event | None:
    """Find an event by name: on that ladder, or else on the first that has one."""
    events = club.contents.events.values()
    named = [e for e in events if name_key(e.name) == name_key(name) and ladder in (None, e.ladder)]
    return min(named, key=lambda event: (event.ladder, -event.id), default=None)
