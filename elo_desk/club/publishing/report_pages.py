"""A ladder's annual reports on the site: one for each season, or else for each year."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from elo_desk.base.records import Season
from elo_desk.club.events.lookup import paired_events
from elo_desk.club.publishing.annual_report import (
    annual_report,
    calendar_years,
    events_in,
    has_ended,
)
from elo_desk.club.publishing.event_pages import EventPages
from elo_desk.club.publishing.ladder_pages import LadderPages
from elo_desk.club.publishing.layout import Around, Draft, Link, neighbours
from elo_desk.club.reports import seasons


class ReportPages:
    def __init__(self, ladder: LadderPages, events: EventPages) -> None:
        self._ladder, self._events = ladder, events
        self._ratings = ladder.ratings
        self._seasons = self._ratings.seasons or self._years()
        self.entries = [
            Link(_path(season), season.name, seasons.dates_text(season)) for season in self._seasons
        ]

    def drafts(self) -> Iterator[Draft]:
        for season, (link, around) in zip(self._seasons, neighbours(self.entries), strict=True):
            values = partial(self._values, season, around)
            yield Draft(link.path, "text.html", values, partial(self._rests_on, season, around))

    def _years(self) -> list[Season]:
        """Return the years with a competition, so that a club that only rates games has none."""
        if not (paired := paired_events(self._ratings)):
            return []
        years = calendar_years(self._ratings)
        return [y for y in years if any(event in paired for event in events_in(self._ratings, y))]

    def _rests_on(self, season: Season, around: Around) -> object:
        """Return all that the page depends on; None while that is not known of an event in it."""
        ratings, ladder = self._ratings, self._ladder
        events = list(map(self._events.rests_on, events_in(ratings, season)))
        if not all(events):
            return None
        day = min(season.last_day, ratings.as_of)
        people = [(p, ladder.name(p.id), p.id in ladder.rows) for p in ratings.roster.people]
        games = ladder.parts.stamp_until(ratings.positions_on(season.last_day).stop)
        # The list of ratings also has those who had yet to play.
        starts = [start[3:6] for start in ratings.starts.values()], list(ratings.starts)
        facts = (season, day, has_ended(ratings, season), ladder.kind_of_record)
        return games, around, people, starts, list(ratings.contents.ranks.values()), events, facts

    def _values(self, season: Season, around: Around) -> dict[str, Any]:
        report = annual_report(self._ladder.public, season)
        return {
            "title": season.name,
            "summary": seasons.dates_text(season),
            "text": self._ladder.html(report),
            "around": around,
        }


def _path(season: Season) -> str:
    if season.id:
        return f"seasons/{season.id}.html"
    return f"ladders/{season.ladder}-{season.name}.html"
