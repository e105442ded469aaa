"""What the organizer is told about an event as a whole."""

from datetime import date

from elo_desk.base.language import list_text, tr, trn
from elo_desk.club.events.finding import current_event, last_active
from elo_desk.club.events.sheets import game_title
from elo_desk.club.events.state import EventState
from elo_desk.competition.contest import is_same_day


def status_text(state: EventState) -> str:
    if stale := [game_title(state, match) for match in state.matches if match.stale]:
        return tr("Played after a result that has been corrected: {games}", games=list_text(stale))
    if state.is_over:
        first = [state.name(p) for p, placing in state.placings.items() if placing.place == 1]
        return (
            tr("Won by {name}.", name=first[0]) if len(first) == 1 else tr("All games are played.")
        )
    parts = []
    if count := len(state.playing):
        parts.append(trn("{n} game is in play.", "{n} games are in play.", count))
    if state.queue:
        parts.append(tr("Next: {game}", game=game_title(state, state.queue[0])))
    return " ".join(parts)


def day_gone_by(state: EventState) -> date | None:
    """Of an evening that is over, and still the ladder's latest."""
    is_past = state.system.rolling and state.is_over and state.event == current_event(state.ratings)
    return last_active(state.ratings, state.event) if is_past else None


def ticked_earlier(state: EventState, day: date) -> list[int]:
    return [player for player in state.here if not state.presence(player, day)]


def day_of_old_ticks(state: EventState, day: date) -> date | None:
    """In a season, where last week's ticks would be taken for that day's."""
    if not state.system.takes_absences or state.unfinished or not ticked_earlier(state, day):
        return None
    last = state.round_day(state.last_round) or last_active(state.ratings, state.event)
    return None if is_same_day(last, day) else last
