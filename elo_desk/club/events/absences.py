"""Who is away and when: absences on days, and byes in rounds."""

from collections.abc import Collection
from datetime import date, timedelta

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.records.events import Presence
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.attendance import mark
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.club.events.state import EventState
from elo_desk.competition.match_texts import table_text
from elo_desk.competition.protocol import Command

REASONS = {
    Presence.EXCUSED: tr_later("With notice"),
    Presence.UNEXCUSED: tr_later("Without notice"),
    Presence.DUTY: tr_later("On duty"),
}
_AHEAD = 10  # weeks or rounds that are offered, where the event has no plan


def is_away(state: EventState, competitor: int, day: date) -> bool:
    return state.presence(competitor, day) in REASONS


def likely_days(state: EventState, day: date) -> list[date]:
    """Return the days of the latest rounds and of those planned, or else the coming weeks."""
    own = set(filter(None, map(state.round_day, state.rounds)))
    past, planned = sorted(d for d in own if d < day)[-2:], [d for d in own if d > day]
    usual = past[-1] if past and day not in own else day  # so that the weekday is the club's
    first = day + timedelta((usual - day).days % 7)
    weekly = (first + timedelta(weeks=number) for number in range(_AHEAD))
    return sorted({*past, day, *(planned or weekly)})


def rounds_to_come(state: EventState) -> range:
    first = state.last_round + 1
    return range(first, (state.settings.get("rounds") or first + _AHEAD - 1) + 1)


def set_presence(
    club: Club, event: int, who: Collection[int], days: Collection[date], presence: Presence | None
) -> Outcome:
    """Note why players or teams are away, on days past or to come. Today's unticks them."""

    def work(editor: EventEditor) -> None:
        state = editor.state
        players = state.teams.players(who)
        for day in days:
            mark(editor.action, players, day, presence)
        under_way = state.round_day(state.last_round) if state.unfinished else None
        is_current = date.today() in days or under_way in days
        for competitor in dict.fromkeys(map(state.teams.of_player, players)) if presence else ():
            plays_on = state.teams.is_squad(competitor) and competitor not in who
            if not plays_on and (is_current or competitor not in state.entered):
                is_here = is_current and presence is Presence.PRESENT
                editor.change_entries({competitor: {"present": is_here}})

    return act_on(club, event, tr_later("Change attendance"), work)


def book_byes(
    club: Club, event: int, who: Collection[int], rounds: Collection[int], points: float | None
) -> Outcome:
    def work(editor: EventEditor) -> None:
        new = [each for each in who if each not in editor.state.entered and points is not None]
        editor.change_entries({each: {"present": False} for each in new})
        ask_for_byes(editor, who, rounds, points)

    return act_on(club, event, tr_later("Request bye"), work)


def ask_for_byes(
    editor: EventEditor, who: Collection[int], rounds: Collection[int], points: float | None = 0.5
) -> None:
    """Book byes in rounds that have yet to be paired. With None for `points`, cancel them."""
    state = editor.state
    if Command.REQUEST_BYE not in state.competition.commands:
        raise Refusal(tr("This competition has no byes on request."))
    for number in rounds:
        if number <= state.last_round:
            raise Refusal(tr("Round {number} has been paired already.", number=number))
    for competitor in who:
        asked = (bye for entry in state.entries.get(competitor, []) for bye in entry.byes)
        byes = {number: own for number, own in asked if number not in rounds}
        byes |= {} if points is None else dict.fromkeys(rounds, points)
        if byes or competitor in state.entries:
            editor.change_entries({competitor: {"byes": tuple(sorted(byes.items()))}})


def check_in_notes(state: EventState, day: date) -> dict[int, str]:
    """Return, by competitor, where they play or why they do not."""
    notes = {}
    for each, entrant in state.entered.items():
        if rounds := [str(number) for number, _ in entrant.byes if number > state.last_round]:
            notes[each] = tr("Bye in round {numbers}", numbers=list_text(rounds))
    for each in (*state.ratings.roster.order, *state.teams.records):
        if reason := REASONS.get(state.pacing.presence(state, each, day) or Presence.PRESENT):
            notes[each] = tr(reason)
    notes |= dict.fromkeys(state.withdrawn, tr("Withdrawn"))
    for match in state.playing:
        if match not in state.abandoned:
            where = table_text(state, match)
            notes |= {c: list_text(filter(None, [where, notes.get(c)])) for c in match.competitors}
    return notes
