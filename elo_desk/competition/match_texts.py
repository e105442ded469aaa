"""Where and when a match is played, in words."""

from elo_desk.base.language import date_text, list_text, tr, tr_later
from elo_desk.base.sport_words import TABLE
from elo_desk.competition.match import Match
from elo_desk.competition.stage_view import StageView


def table_word(state: StageView) -> str:
    return state.competition.say(TABLE)


def table_text(state: StageView, match: Match) -> str:
    return state.competition.say(tr_later("Table {number}"), number=state.table_number(match))


def waiting_text(state: StageView, match: Match) -> str:
    """Say how a match without a result stands: postponed, in play, in the queue, or its date."""
    if match.is_postponed:
        return tr("Postponed")
    if match in state.playing:
        return tr("Playing")
    if match in state.queue:
        place = state.queue.index(match)
        return tr("No. {place} in the queue", place=place + 1) if place else tr("Next")
    return date_text(match.fixture.day) if match.fixture and match.fixture.day else ""


def not_free_text(state: StageView, competitor: int) -> str:
    """Say, beside a name, why someone can be in no new challenge."""
    return tr("(in a challenge)") if competitor in state.here else tr("(away)")


def note(state: StageView, match: Match) -> str:
    """Say where or when an open match is played, or what is wrong with a finished one."""
    if match.game.id:
        return tr("Rests on a corrected result") if match.stale else ""
    if match.is_walkover:
        gone = (state.name(each) for each in match.competitors if each in state.withdrawn)
        return tr("Withdrawn: {names}", names=list_text(gone))
    if match in state.playing:
        return table_text(state, match) if state.queue_tables else ""
    return waiting_text(state, match)
