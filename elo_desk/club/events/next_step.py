"""Where an evening stands, and the one thing to do next."""

from datetime import date, timedelta
from enum import Enum, auto

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Event
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.lookup import last_active, latest_first, paired_events
from elo_desk.club.events.state import EventState, shared_state
from elo_desk.club.events.status import day_gone_by
from elo_desk.competition.match import is_same_day
from elo_desk.competition.protocol import Command

_LONGEST_BREAK = timedelta(45)  # an event that has lain for longer was probably given up


class Phase(Enum):
    CHECK_IN = 0
    RESULTS = 1
    TABLE = 2


class Step(Enum):
    PAIR = auto()
    FILL_UP = auto()
    CHALLENGE = auto()
    ENTER_RESULTS = auto()
    SEE_TABLE = auto()
    NEXT_CYCLE = auto()
    NEW_EVENING = auto()


def event_to_open(ratings: Ratings) -> Event | None:
    """Return the latest event that is still running, or else the latest of all."""
    events = latest_first(ratings, paired_events(ratings))
    for event in events:
        if last_active(ratings, events[0]) - last_active(ratings, event) > _LONGEST_BREAK:
            break
        state = shared_state(ratings, event.id)
        if state.can_be_run and not state.is_over:
            return event
    return next(iter(events), None)


def phase_of(state: EventState, day: date) -> Phase:
    if not state.can_be_run or state.is_over:
        return Phase.TABLE
    if state.unfinished:
        return Phase.RESULTS
    if state.pacing.is_open_ended:
        return Phase.RESULTS if len(state.here) > 1 else Phase.CHECK_IN
    is_new_evening = state.pacing.rounds_are_evenings and not is_evening_done(state, day)
    return Phase.CHECK_IN if is_new_evening or not state.fixtures else Phase.RESULTS


def is_evening_done(state: EventState, day: date) -> bool:
    """Tell whether the day's round has been played, in an event that has one round an evening."""
    if not state.pacing.rounds_are_evenings or state.unfinished:
        return False
    played = state.round_day(state.last_round)
    return bool(played and is_same_day(played, day))


def next_step(state: EventState, on_show: Phase, day: date) -> Step | None:
    """Return the step that leads on from what the organizer is looking at."""
    if not state.can_be_run:
        return None
    if day_gone_by(state):
        return Step.NEW_EVENING
    if Command.CHALLENGE in state.competition.commands:
        return Step.CHALLENGE
    if state.unfinished:
        return _step_during_play(state, on_show)
    if on_show is Phase.RESULTS and (state.is_over or is_evening_done(state, day)):
        return Step.SEE_TABLE
    if state.pacing.next_step(state):
        return Step.PAIR
    return Step.NEXT_CYCLE if Command.NEXT_CYCLE in state.competition.commands else None


def _step_during_play(state: EventState, on_show: Phase) -> Step | None:
    can_pair = _can_pair_during_play(state)
    if state.pacing.can_fill_round(state):
        leaves_some_out = can_pair and state.free != state.pacing.waiting(state)
        return Step.PAIR if leaves_some_out else Step.FILL_UP
    if can_pair:
        return Step.PAIR
    return None if on_show is Phase.RESULTS else Step.ENTER_RESULTS


def _can_pair_during_play(state: EventState) -> bool:
    if not state.pacing.next_step(state):
        return False
    try:
        turn = state.pacing.next_turn(state, set())
    except Refusal:
        return False
    return len(turn.competitors) >= min(len(match.competitors) for match in state.unfinished)
