"""Where a waiting report belongs in the club as it is now."""

from functools import cache
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.records import Game, Kind
from elo_desk.club.core.club import Club
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import open_fixtures
from elo_desk.competition.match import Match, meeting
from elo_desk.web.report_file import UNKNOWN
from elo_desk.web.reports import Reported


class Place(NamedTuple):
    draft: Game | None  # the game to fill the result into; None if it cannot be recorded
    doubt: str = ""  # why the organizer should look first


class Places:
    """Finds the places of reports in one snapshot of the club."""

    def __init__(self, club: Club) -> None:
        self._club, self._contents = club, club.contents
        self._state = cache(lambda ladder, *stage: EventState(club.ratings(ladder), *stage))

    def of(self, reported: Reported) -> Place | None:
        """Return the report's place, or None if it is settled, as when its slip was typed in."""
        contents, draft = self._contents, reported.draft()
        is_known = (
            all(player in contents.players for player in draft.players)
            and reported.ladder in contents.ladders
            and (not reported.handicap or reported.handicap in contents.handicaps)
        )
        if not is_known:
            return Place(None, tr("Its player or ladder is not in this file"))
        if len(set(draft.players)) < len(draft.players):
            return Place(None, tr("Its players have been merged"))
        place = self._of_fixture(reported) if reported.fixture else Place(draft)
        if place and place.draft and reported.is_converted:
            return place._replace(doubt=tr("From before the update: check the names"))
        return place

    def _of_fixture(self, reported: Reported) -> Place | None:
        match = self._match(reported)
        if match:
            if match.is_walkover:  # it may have been played before they left
                played = match.game._replace(kind=Kind.RATED)
                return Place(played, tr("One has left"))
            return Place(match.game) if match.is_open else None
        # Where both copies had paired the game, a join keeps only one copy's fixture and event.
        has_event = reported.event in self._contents.events and not reported.is_converted
        others = [
            other.game
            for state, other in open_fixtures(self._club.ratings(reported.ladder), reported.teams)
            if state.event.id == reported.event or not has_event
        ]
        if len(others) == 1:
            return Place(others[0], tr("The game has been paired anew"))
        if has_event and reported.fixture != UNKNOWN and not others:
            return None  # the organizer has changed the pairing
        return Place(None, tr("Its fixture is not in this file"))

    def _match(self, reported: Reported) -> Match | None:
        """Return the match of the report's fixture, if that still has the reported sides."""
        if not (fixture := self._contents.fixtures.get(reported.fixture or 0)):
            return None
        stage = self._contents.stages[fixture.stage]
        ladder = self._contents.events[stage.event].ladder
        state = self._state(ladder, stage.event, stage.number)
        match = state.match(fixture.id)
        return match if match.meeting == meeting(state.teams.sides(reported.teams)) else None
