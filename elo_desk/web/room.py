"""Where phones and the organizer meet.

Phones' threads only read a `View`, and leave reports and check-ins. Whoever has the club open
calls `attend` a few times a second, and nothing else ever writes to it.
"""

import threading
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from elo_desk.base import language
from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.folders import home
from elo_desk.base.language import list_text, tr
from elo_desk.base.records import Event, Ladder
from elo_desk.club.core.club import Club
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import games
from elo_desk.club.edits.game_checks import checked
from elo_desk.club.events import challenges, entries, fixtures
from elo_desk.club.events.state import EventState
from elo_desk.club.publishing.scope import UNKNOWN_LADDER, Scope, club_mark
from elo_desk.club.reports.descriptions import game_text
from elo_desk.web.callers import Callers
from elo_desk.web.questions import report_text
from elo_desk.web.report_file import KINDS, Ended
from elo_desk.web.report_list import Reports
from elo_desk.web.report_target import Place, Places
from elo_desk.web.reports import Reported, Result
from elo_desk.web.view import View

Perform = Callable[[Callable[[Club], Outcome]], object]  # may raise `Refusal`


class CheckIn(NamedTuple):
    event: str  # by their lasting keys
    player: str
    present: bool


class Challenge(NamedTuple):
    event: str  # by their lasting keys
    player: str
    defender: str


class Waiting(NamedTuple):
    """A line of the organizer's list. Reports that disagree have one each."""

    reported: Reported
    result: Result
    game: str
    event: str
    by: str
    remark: str
    is_doubtful: bool


class Room:
    def __init__(self, club: Club, scope: Scope) -> None:
        scope.ladders(club.contents)  # refuses if there is nothing to show
        self._club, self._scope = club, scope
        self._ids = LastingIds(club.contents, *KINDS)
        self._front = self._ids.key(Ladder, scope.front or 0)
        self.mark = club_mark(club.contents)
        self.reports = Reports(home() / "reports" / f"{self.mark}.json", self._ids)
        self.accepts_agreed = False
        # Python runs one thread at a time, so phones wait a moment while the organizer acts.
        self.is_calm = threading.Event()
        self.is_calm.set()
        self.check_ins: deque[CheckIn] = deque()
        self.challenges: deque[Challenge] = deque()
        self.refusals: dict[str, str] = {}  # of check-ins and challenges, by the player's key
        self.checked_in_by: dict[tuple[str, str], str] = {}  # the phone, by event and player
        self.callers = Callers()
        self._ended = self.reports.ended
        self._settled: object = None
        self.view = View(club, self._ids, scope)

    @property
    def asked(self) -> list[CheckIn | Challenge]:
        """What phones have asked for, and has yet to be stored."""
        return [*self.check_ins, *self.challenges]

    def ended(self, player: int, ids: LastingIds) -> list[Ended]:
        """Return the player's reports that had ended when the view was last brought up to date."""
        own = (each for each in self._ended if ids.person(each.player) == player)
        return [each for each in own if each in self.reports.ended]  # a new report clears them

    def attend(self, perform: Perform) -> None:
        self._check_in(perform)
        self._challenge(perform)
        shared = self.callers.claimed_twice(self._ids)
        state = (self._club.contents, self.reports.waiting, self.accepts_agreed, shared)
        if state != self._settled:
            placed = self._placed()
            self._settled = state
            for reported, place in placed if self.accepts_agreed else ():
                if reported.is_agreed and not self._doubt(reported, place, reported.results[0]):
                    with suppress(Refusal):  # it waits, and the organizer will be told why
                        self.accept(reported, reported.results[0], perform)
        view = self.view
        now = (self._club.contents, date.today(), language.current())
        if now != (view.contents, view.day, view.language):
            ids, scope = self._current_ids(), self._scope
            if scope.front:
                scope = scope._replace(front=ids.row(Ladder, self._front) or UNKNOWN_LADDER)
            self.view = View(self._club, ids, scope, view)
        self._ended = self.reports.ended

    def waiting(self) -> list[Waiting]:
        return [
            self._line(reported, place, result)
            for reported, place in self._placed()
            for result in reported.results
        ]

    def accept(self, reported: Reported, result: Result, perform: Perform) -> None:
        def record(club: Club) -> Outcome:
            club.refresh()  # if the file has been replaced, the ids may now be other people's
            self._current_ids()
            now = next((g for g in self.reports.waiting if g.number == reported.number), None)
            if not now or now.teams != reported.teams or not (place := Places(club).of(now)):
                raise Outdated
            if not place.draft:
                raise Refusal(place.doubt)
            game = result.fill(place.draft)._replace(day=now.day)
            sure = {"day", "score"}  # the list has shown any doubt about the score
            if game.event and game.fixture:
                return fixtures.record(club, game.event, game.fixture, game, sure=sure)
            return games.record(club, game, sure=sure)

        if reported.number in (each.number for each in self.reports.waiting):
            perform(record)
            self.reports.drop([reported.number])

    def _current_ids(self) -> LastingIds:
        """Return the keys of the club as it is now, and bring the reports' ids up to date."""
        if self._ids.contents is not self._club.contents:
            self._ids = LastingIds(self._club.contents, *KINDS, earlier=self._ids)
            self.reports.follow(self._ids)
        return self._ids

    def _placed(self) -> list[tuple[Reported, Place]]:
        """Return the reports that still wait, and drop those that are settled."""
        self._current_ids()
        places = Places(self._club)
        found = [(reported, places.of(reported)) for reported in self.reports.waiting]
        self.reports.drop({reported.number for reported, place in found if not place})
        return [(reported, place) for reported, place in found if place]

    def _line(self, reported: Reported, place: Place, result: Result) -> Waiting:
        contents = self._club.contents
        name, doubt = contents.roster.name, self._doubt(reported, place, result)
        if place.draft:
            ratings = self._club.ratings(reported.ladder)
            text = report_text(ratings, reported, result)
            event = contents.events.get(place.draft.event or 0, ratings.ladder).name
        else:
            text, event = game_text(name, result.fill(reported.draft())), ""
        by = list_text(map(name, reported.backers(result)))
        remark = doubt or (tr("Agreed") if reported.is_agreed else "")
        return Waiting(reported, result, text, event, by, remark, bool(doubt))

    def _doubt(self, reported: Reported, place: Place, result: Result) -> str:
        """Say why the organizer should look at a report before it goes in, if they should."""
        if place.doubt:
            return place.doubt
        if reported.results[1:]:
            return tr("The reports disagree")
        ratings, game = self._club.ratings(reported.ladder), result.fill(reported.draft())
        if not reported.fixture and games.repeats(ratings, game):
            return tr("Such a game is recorded already")
        if self.callers.claimed_twice(self._ids) & {report.player for report in reported.reports}:
            return tr("Two phones claim one name")
        try:
            checked(ratings, game._replace(event=reported.event), sure={"day"})
        except Refusal as refusal:  # such as an odd score that its member has insisted on
            return str(refusal)
        return ""

    def _check_in(self, perform: Perform) -> None:
        """Store the check-ins that have come. A queue at the door becomes one action."""
        asked = list(self.check_ins)
        latest = {(event, player): present for event, player, present in asked}
        together = defaultdict(list)
        for (event, player), present in latest.items():
            together[event, present].append(player)
        for (event, present), players in together.items():
            try:
                perform(partial(self._set_presence, event, players, present))
            except Refusal as refusal:
                self.refusals |= dict.fromkeys(players, str(refusal))
        for _ in asked:
            self.check_ins.popleft()

    def _set_presence(self, event: str, players: list[str], present: bool, club: Club) -> Outcome:
        row, who = self._rows(club, event, players)
        return entries.check_in(club, row, who, present=present, day=date.today())

    def _challenge(self, perform: Perform) -> None:
        def make(asked: Challenge, club: Club) -> Outcome:
            row, people = self._rows(club, asked.event, [asked.player, asked.defender])
            teams = EventState(club.ratings(), row).teams
            one, other = teams.of_player(people[0]), teams.of_player(people[-1])
            return challenges.make(club, row, one, other, date.today())

        while self.challenges:
            try:
                perform(partial(make, self.challenges[0]))
            except Refusal:  # its text could name someone who is left off
                refusal = tr("That challenge cannot be made now. Choose again.")
                self.refusals[self.challenges[0].player] = refusal
            self.challenges.popleft()

    def _rows(self, club: Club, event: str, players: list[str]) -> tuple[int, list[int]]:
        """Return the ids that the keys have in the file as it is now."""
        club.refresh()
        ids = self._current_ids()
        row, people = ids.row(Event, event), list(map(ids.person, players))
        if not row or row not in club.contents.events or None in people:
            raise Outdated
        return row, list(dict.fromkeys(filter(None, people)))
