"""Where phones and the organizer meet.

Phones' threads only read a `View`, and leave reports and check-ins. Whoever has the club open
calls `attend` a few times a second, and nothing else ever writes to it.
"""

import time
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache, partial
from threading import Event
from typing import NamedTuple

from elo_desk.base import language
from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.folders import home
from elo_desk.base.language import list_text, tr
from elo_desk.base.records import Game
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import games
from elo_desk.club.events import entries, fixtures
from elo_desk.club.events.state import EventState
from elo_desk.club.publishing.scope import Scope, club_mark
from elo_desk.club.reports.describing import game_text, sets_text
from elo_desk.club.reports.handicaps import by_rule
from elo_desk.web.reports import Reported, Reports, Result
from elo_desk.web.view import View

Perform = Callable[[Callable[[Club], Outcome]], object]  # may raise `Refusal`

_LISTENING_SECONDS = 60
_MOST_PHONES = 2000


class CheckIn(NamedTuple):
    event: int
    player: int
    present: bool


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
        self.mark = club_mark(club.contents)
        self.reports = Reports(home() / "reports" / f"{self.mark}.json")
        self.accepts_agreed = False
        # Python runs one thread at a time, so phones wait a moment while the organizer acts.
        self.is_calm = Event()
        self.is_calm.set()
        self.check_ins: deque[CheckIn] = deque()
        self.refusals: dict[int, str] = {}  # of check-ins, by player
        self._phones: dict[str, tuple[int | None, float]] = {}  # whose, and when last heard
        self._settled: object = None
        self.view = View(club, scope)

    def hear(self, phone: str, player: int | None) -> None:
        if phone in self._phones or len(self._phones) < _MOST_PHONES:
            self._phones[phone] = (player, time.monotonic())

    @property
    def phones(self) -> int:
        since = time.monotonic() - _LISTENING_SECONDS
        return sum(heard > since for _, heard in list(self._phones.values()))

    def attend(self, perform: Perform) -> None:
        self._check_in(perform)
        state = (self._club.contents, self.reports.waiting, self.accepts_agreed)
        if state != self._settled:
            self._settled = state
            self._drop_outdated()
            for reported in self.reports.waiting if self.accepts_agreed else ():
                if reported.is_agreed and not self._doubt(reported, reported.results[0]):
                    with suppress(Refusal):  # it waits, and the organizer will be told why
                        self.accept(reported, reported.results[0], perform)
        view = self.view
        now = (self._club.contents, date.today(), language.current())
        if now != (view.contents, view.day, view.language):
            self.view = View(self._club, self._scope, view)

    def waiting(self) -> list[Waiting]:
        self._drop_outdated()
        contents, found = self._club.contents, []
        name = contents.roster.name
        for reported in self.reports.waiting:
            ladder = contents.ladders[reported.ladder]
            event = contents.events.get(reported.event or 0, ladder).name
            for result in reported.results:
                game, doubt = result.fill(reported.draft()), self._doubt(reported, result)
                text = f"{game_text(name, game, ladder)}  {sets_text(game)}".rstrip()
                by = list_text(map(name, reported.backers(result)))
                remark = doubt or (tr("Agreed") if reported.is_agreed else "")
                found.append(Waiting(reported, result, text, event, by, remark, bool(doubt)))
        return found

    def accept(self, reported: Reported, result: Result, perform: Perform) -> None:
        def record(club: Club) -> Outcome:
            ratings = club.ratings(reported.ladder)
            if not (reported.event and reported.fixture):
                game = result.fill(reported.draft())
                return games.record(club, by_rule(ratings, game) or game, sure={"day"})
            if not (draft := _open_game(EventState(ratings, reported.event), reported)):
                raise Outdated
            game = result.fill(draft)._replace(day=reported.day)
            return fixtures.record(club, reported.event, reported.fixture, game, sure={"day"})

        if reported.number in (each.number for each in self.reports.waiting):
            perform(record)
            self.reports.drop(lambda each: each.number == reported.number)

    def _doubt(self, reported: Reported, result: Result) -> str:
        """Why the organizer should look before it goes in."""
        if reported.results[1:]:
            return tr("The reports disagree")
        game = result.fill(reported.draft())
        if not reported.fixture and games.repeats(self._club.ratings(reported.ladder), game):
            return tr("Such a game is recorded already")
        owners = [player for player, _ in list(self._phones.values())]
        if any(owners.count(report.player) > 1 for report in reported.reports):
            return tr("Two phones claim one name")
        return ""

    def _drop_outdated(self) -> None:
        """Such as the report of a game whose slip has been typed in since."""
        contents = self._club.contents

        @cache
        def state(ratings: Ratings, event: int) -> EventState:
            return EventState(ratings, event)

        def is_outdated(reported: Reported) -> bool:
            known = all(player in contents.roster.order for player in reported.draft().players)
            if not known or reported.ladder not in contents.ladders:
                return True
            if not reported.event:
                return False
            ratings = self._club.ratings(reported.ladder)
            is_there = reported.event in contents.events
            return not (is_there and _open_game(state(ratings, reported.event), reported))

        outdated = {each.number for each in self.reports.waiting if is_outdated(each)}
        self.reports.drop(lambda each: each.number in outdated)

    def _check_in(self, perform: Perform) -> None:
        """A queue at the door becomes one action."""
        asked, day = list(self.check_ins), date.today()
        latest = {(event, player): present for event, player, present in asked}
        together = defaultdict(list)
        for (event, player), present in latest.items():
            together[event, present].append(player)
        for (event, present), players in together.items():
            try:
                perform(
                    partial(entries.check_in, event=event, who=players, present=present, day=day)
                )
            except Refusal as refusal:
                self.refusals |= dict.fromkeys(players, str(refusal))
        for _ in asked:
            self.check_ins.popleft()


def _open_game(state: EventState, reported: Reported) -> Game | None:
    for match in state.matches:
        if match.fixture and match.fixture.id == reported.fixture:
            is_same = set(match.sides) == set(reported.teams)
            return match.game if match.is_open and is_same else None
    return None
