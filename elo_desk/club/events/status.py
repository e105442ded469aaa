"""What the organizer is told about an event as a whole."""

from datetime import date

from elo_desk.base.language import list_text, short_list_text, tr, trn
from elo_desk.club.events.documents import game_title
from elo_desk.club.events.lookup import current_event, last_active
from elo_desk.club.events.state import EventState
from elo_desk.competition.stage_view import is_same_day

_MOST_NAMED = 12  # games in one message


def status_text(state: EventState) -> str:
    if state.is_over:
        first = [state.name(p) for p, placing in state.placings.items() if placing.place == 1]
        return (
            tr("Won by {name}.", name=first[0]) if len(first) == 1 else tr("All games are played.")
        )
    parts = []
    if count := len(state.playing):
        parts.append(trn("{n} game is in play.", "{n} games are in play.", count))
    elif count := len(state.playable):
        parts.append(trn("{n} game is still to play.", "{n} games are still to play.", count))
    if state.queue:
        parts.append(tr("Next: {game}", game=game_title(state, state.queue[0])))
    return " ".join(parts)


def open_games_text(state: EventState) -> str:
    """Names the games that the cycle still lacks, postponed ones first; empty if it has all."""
    games = sorted((m for m in state.matches if m.is_open), key=lambda m: not m.is_postponed)
    if not games:
        return ""
    text = trn(
        "{n} game of this cycle has no result: {games}.",
        "{n} games of this cycle have no result: {games}.",
        len(games),
        games=short_list_text((game_title(state, match) for match in games), _MOST_NAMED),
    )
    later = tr(
        "Postpone any that will still be played: its result then counts in this cycle, even if "
        "the two meet in the next, but moves nobody up or down."
    )
    return f"{text} {later}"


def parted_by_seed_text(state: EventState) -> str:
    """Names those whom only their seeds send to different boxes; empty if there are none."""
    sentence = tr("Level in every figure, so that their seeds decide who moves: {names}.")
    levels = state.system.parted_by_seed(state)
    return "\n".join(sentence.format(names=list_text(map(state.name, own))) for own in levels)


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
