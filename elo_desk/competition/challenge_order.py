"""The order of a challenge ladder, worked out from its starting order and its games."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from elo_desk.base.language import current, date_text, tr, trn
from elo_desk.base.records import Kind
from elo_desk.base.records.events import Moment
from elo_desk.competition import challenge_spells
from elo_desk.competition.field import Couple, couple
from elo_desk.competition.match import Match
from elo_desk.competition.stage_view import StageView


class Cause(Enum):
    STARTED = auto()
    ENTERED = auto()
    LEFT = auto()
    WON = auto()
    DREW = auto()
    LOST = auto()
    IDLE = auto()
    PASSED = auto()  # by someone who played another
    RAISED = auto()  # as someone above was idle, or left


class Step(NamedTuple):
    """A line of someone's history."""

    day: date | None
    place: int  # 0 once they have left
    cause: Cause
    other: int = 0  # the opponent, or who else brought it about


class _Shift(NamedTuple):
    """Those who came to stand one below the other, from a place down, for one cause."""

    step: Step
    competitors: Sequence[int]


class Climb(NamedTuple):
    competitor: int
    before: int
    after: int


class _Change(NamedTuple):
    moment: tuple[date, int]
    seed: int
    competitor: int
    enters: bool


class _Record(NamedTuple):
    """All that the order and its texts depend on."""

    settings: tuple[tuple[str, Any], ...]
    spells: tuple[tuple[int, tuple[Moment, ...]], ...]  # by competitor, in order of seed
    games: tuple[Match, ...]
    today: date
    language: str


class ChallengeOrder:
    """The order as it stands today, and how everyone came to their place."""

    def __init__(self, record: _Record) -> None:
        self._settings, self._today = dict(record.settings), record.today
        self.order: list[int] = []
        self.climbs: dict[int, Climb] = {}  # by game
        self.uncounted: dict[int, str] = {}  # by game: why it has not moved its lower player
        self.results: Counter[tuple[int, float]] = Counter()  # by competitor and result
        self.last_played: dict[int, date] = {}
        self.newcomers: set[int] = set()  # who still have their challenge of any reach
        self._last_met: dict[Couple, date] = {}
        self._active: dict[int, date] = {}  # when each last played or entered
        self._idle_from: dict[int, date] = {}  # the same, or when they last had to drop
        self._shifts: list[_Shift] = []
        self._day = date.min
        self._changes = self._start(record)
        for match in record.games:
            self._advance(match.game.day, match.game.place)
            self._play(match)
        self._advance(date.max, 0)

    def place(self, competitor: int) -> int:
        return self.order.index(competitor) + 1

    def history(self, competitor: int) -> list[Step]:
        own = (
            (step, moved.index(competitor)) for step, moved in self._shifts if competitor in moved
        )
        return [step._replace(place=step.place + below) for step, below in own]

    def highest_in_reach(self, competitor: int) -> int:
        reach = None if competitor in self.newcomers else self._settings["reach"]
        return max(1, self.place(competitor) - reach) if reach else 1

    def bar(self, lower: int, higher: int, day: date) -> str:
        """Say which rule is against this challenge on that day, or return "" if none is."""
        if self.place(higher) < self.highest_in_reach(lower):
            gap = self.place(lower) - self.place(higher)
            return trn("Out of reach: {n} place up", "Out of reach: {n} places up", gap)
        met = self._last_met.get(couple(lower, higher))
        if met and (day - met).days < (days := self._settings["cooling_off"]):
            return tr("No rematch before {date}", date=date_text(met + timedelta(days)))
        return ""

    # Entering, leaving and idleness

    def _start(self, record: _Record) -> list[_Change]:
        """Set up the starting order, and return who enters and leaves later, in order of time."""
        changes = []
        for seed, (competitor, spells) in enumerate(record.spells):
            for number, (day, place) in enumerate(spells):
                if day:
                    moment = date.fromisoformat(day), place
                    changes.append(_Change(moment, seed, competitor, number % 2 == 0))
                else:
                    self.order.append(competitor)
                    self._note(competitor, None, Cause.STARTED)
        first_day = record.games[0].game.day if record.games else record.today
        for competitor in self.order:
            self._note_activity(competitor, first_day)
        return sorted(changes, key=lambda change: change[:2])

    def _advance(self, day: date, place: int) -> None:
        """Carry out all that comes before that day's game in that place."""
        while self._changes and self._changes[0].moment < (day, place):
            change = self._changes.pop(0)
            self._pass_time(change.moment[0])
            self._apply(change, change.moment[0])
        self._pass_time(self._today if day == date.max else day)

    def _apply(self, change: _Change, day: date) -> None:
        competitor = change.competitor
        if change.enters and competitor not in self.order:
            self.order.append(competitor)
            self.newcomers.add(competitor)
            self._note_activity(competitor, day)
            self._note(competitor, day, Cause.ENTERED)
        elif not change.enters and competitor in self.order:
            place = self.place(competitor)
            del self.order[place - 1], self._idle_from[competitor]
            self._shifts.append(_Shift(Step(day, 0, Cause.LEFT), [competitor]))
            raised = Step(day, place, Cause.RAISED, competitor)
            self._shifts.append(_Shift(raised, self.order[place - 1 :]))

    def _enter_early(self, competitor: int, day: date) -> None:
        """Let in someone whose game is dated before their entry, after those who entered first."""
        if any(each.enters and each.competitor == competitor for each in self._changes):
            for change in list(self._changes):
                if change.enters and change.competitor not in self.order:
                    self._changes.remove(change)
                    self._apply(change, day)
                if competitor in self.order:
                    return

    def _pass_time(self, until: date) -> None:
        """Drop each idle player below the next one down, unless that one is idle too."""
        if not self._settings["idle"] or until <= self._day:
            return
        self._day, span = until, timedelta(self._settings["idle"])
        while self.order and (due := min(self._idle_from.values()) + span) < until:
            for competitor in [c for c in self.order[::-1] if self._idle_from[c] + span == due]:
                self._idle_from[competitor] = due
                for below in self.order[self.place(competitor) :][:1]:
                    if self._active[below] + span > due:
                        self._move(below, self.place(competitor))
                        self._note(competitor, due + timedelta(1), Cause.IDLE)
                        self._note(below, due + timedelta(1), Cause.RAISED, competitor)

    def _note_activity(self, competitor: int, day: date) -> None:
        self._active[competitor] = self._idle_from[competitor] = day

    # Games

    def _play(self, match: Match) -> None:
        game, both = match.game, match.competitors
        for competitor in both:
            if competitor not in self.order:
                self._enter_early(competitor, game.day)
        if len(set(both)) != 2 or not (both[0] in self.order and both[1] in self.order):
            return
        results = dict(zip(both, match.results, strict=True))
        higher, lower = sorted(both, key=self.order.index)
        for competitor, result in results.items():
            self.results[competitor, result] += 1
            if result or not match.is_forfeit:
                self.last_played[competitor] = game.day
                self._note_activity(competitor, game.day)
        goal = self._goal(lower, higher, results[lower])
        # A challenge was judged when it was made, and stands though the places have moved since.
        if not match.fixture and (bar := self.bar(lower, higher, game.day)):
            self.uncounted.update({game.id: bar} if goal else {})
            return
        self.newcomers.discard(lower)
        if game.kind is not Kind.DOUBLE_FORFEIT:
            self._last_met[couple(lower, higher)] = game.day
        if goal:
            self._climb(match, lower, higher, goal, is_win=results[lower] == 1)

    def _goal(self, lower: int, higher: int, result: float) -> int:
        """Return the place to which the result takes the lower player, or 0 if they stay."""
        if result != 0.5:
            return self.place(higher) if result == 1 else 0
        own, below = self.place(lower), self.place(higher) + 1
        goal = {"stay": own, "below": below, "up": max(own - 1, below)}[self._settings["draw"]]
        return goal if goal < own else 0

    def _climb(self, match: Match, lower: int, higher: int, goal: int, is_win: bool) -> None:
        day, before = match.game.day, self.place(lower)
        self.climbs[match.game.id] = Climb(lower, before, goal)
        if is_win and self._settings["move"] == "swap":
            self.order[goal - 1], self.order[before - 1] = lower, higher
        else:
            self._move(lower, goal)
            first = goal + 2 if is_win else goal + 1
            passed = Step(day, first, Cause.PASSED, lower)
            self._shifts.append(_Shift(passed, self.order[first - 1 : before]))
        self._note(lower, day, Cause.WON if is_win else Cause.DREW, higher)
        if is_win:
            self._note(higher, day, Cause.LOST, lower)

    def _move(self, competitor: int, place: int) -> None:
        self.order.remove(competitor)
        self.order.insert(place - 1, competitor)

    def _note(self, competitor: int, day: date | None, cause: Cause, other: int = 0) -> None:
        self._shifts.append(_Shift(Step(day, self.place(competitor), cause, other), [competitor]))


_worked_out = lru_cache(1)(ChallengeOrder)  # one action and its repaint ask several times
_orders = WeakKeyDictionary[StageView, ChallengeOrder]()


def order_of(state: StageView) -> ChallengeOrder:
    if state not in _orders:
        spells = tuple(challenge_spells.by_competitor(state).items())
        settings, games = tuple(state.settings.items()), tuple(state.finished)
        _orders[state] = _worked_out(_Record(settings, spells, games, date.today(), current()))
    return _orders[state]
