"""What the organizer is told about an event as a whole."""

from datetime import date

from elo_desk.base.language import date_text, list_text, short_list_text, tr, trn
from elo_desk.club.events.lookup import current_event
from elo_desk.club.events.objections import objection_text, objections
from elo_desk.club.events.state import EventState
from elo_desk.club.events.texts import match_text
from elo_desk.competition.protocol import Deadlock
from elo_desk.competition.teams import Entrants

_MOST_NAMED = 12  # games in one message


def status_text(state: EventState) -> str:
    if day := day_gone_by(state):
        return tr("This evening was on {date}.", date=date_text(day))
    if state.is_over and state.pacing.next_step(state):
        return tr("No game is open, but some have not been paired.")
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
    elif state.finished and state.pacing.next_step(state) and not state.unfinished:
        parts.append(tr("Round {number} is complete.", number=state.last_round))
    if len(postponed := [match for match in state.matches if match.is_postponed]) == 1:
        parts.append(tr("{game} is postponed.", game=match_text(state, *postponed)))
    elif postponed:
        parts.append(trn("{n} game is postponed.", "{n} games are postponed.", len(postponed)))
    if state.without_team:
        parts.append(without_team_text(state))
    if state.queue:
        parts.append(tr("Next: {game}", game=match_text(state, state.queue[0])))
    return " ".join(parts)


def checking_in_text(state: EventState, day: date) -> str:
    """Say how many are here, or that their ticks are from an earlier day."""
    count = len(state.here - state.pacing.away(state, day))
    if earlier := state.pacing.day_of_old_ticks(state, day):
        return tr("Here: {count}, with the ticks of {date}.", count=count, date=date_text(earlier))
    text = tr("Taking part: {count}.") if state.pacing.is_open_ended else tr("Here: {count}.")
    return f"{text.format(count=count)} {without_team_text(state) if state.without_team else ''}"


def entrants_text(state: EventState) -> str:
    """Count those who are here, as players, pairs or teams."""
    count = len(state.here)
    if not state.in_teams:
        return trn("{n} player", "{n} players", count)
    if state.settings["entrants"] == Entrants.PAIRS:
        text = trn("{n} pair", "{n} pairs", count)
    else:
        text = trn("{n} team", "{n} teams", count)
    return f"{text}. {without_team_text(state)}" if state.without_team else text


def without_team_text(state: EventState) -> str:
    count = len(state.without_team)
    if state.settings["entrants"] == Entrants.PAIRS:
        return trn(
            "{n} player has no partner.",
            "{n} players have no partner. Pairing makes even pairs of them.",
            count,
        )
    return trn("{n} player is in no team.", "{n} players are in no team.", count)


def open_games_text(state: EventState) -> str:
    """Name the games that the cycle still lacks, postponed ones first; "" if it has all."""
    games = sorted((m for m in state.matches if m.is_open), key=lambda m: not m.is_postponed)
    if not games:
        return ""
    text = trn(
        "{n} game of this cycle has no result: {games}.",
        "{n} games of this cycle have no result: {games}.",
        len(games),
        games=short_list_text((match_text(state, match) for match in games), _MOST_NAMED),
    )
    later = tr(
        "Postpone any that will still be played: its result then counts in this cycle, even if "
        "the two meet in the next, but moves nobody up or down."
    )
    return f"{text} {later}"


def parted_by_seed_text(state: EventState) -> str:
    """Name those whom only their seeds send to different boxes; "" if there are none."""
    sentence = tr("Level in every figure, so that their seeds decide who moves: {names}.")
    levels = state.competition.parted_by_seed(state)
    return "\n".join(sentence.format(names=list_text(map(state.name, own))) for own in levels)


def day_gone_by(state: EventState) -> date | None:
    """Return the day of an evening that time has ended, if it is still the ladder's latest."""
    day = state.pacing.day_gone_by(state)
    return day if day and state.event == current_event(state.ratings) else None


def ticked_earlier(state: EventState, day: date) -> list[int]:
    return [competitor for competitor in state.here if not state.presence(competitor, day)]


def stale_text(state: EventState) -> str:
    """Name the games that wait to be kept or cleared; "" where there are none."""
    if not state.stale:
        return ""
    return tr(
        "Played after a result that has been corrected: {games}. "
        "The organizer has yet to keep or clear what was played.",
        games=list_text(match_text(state, match) for match in state.stale),
    )


def deadlock_text(state: EventState, tie: Deadlock) -> str:
    return tr(
        "{group}: level in every figure are {names}. The organizer has yet to decide who goes on.",
        group=state.competition.group_heading(tie.group),
        names=list_text(map(state.name, tie.competitors)),
    )


def awaited_decisions(state: EventState) -> list[str]:
    """Return a text for everything that waits for the organizer."""
    ties = (deadlock_text(state, tie) for tie in state.competition.deadlocks(state))
    return [text for text in (stale_text(state), *ties, *misfit_texts(state)) if text]


def misfit_texts(state: EventState) -> list[str]:
    """Name the games that count for no team, as when a join has brought other teams."""
    games = [match.game for match in state.finished] if state.in_teams else []
    return [objection_text(state, *each) for each in objections(state, games)]
