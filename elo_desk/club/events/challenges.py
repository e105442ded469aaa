"""Making a challenge, and the organizer's word on a game that the rules would not count."""

from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import date_text, tr, tr_later
from elo_desk.base.records import Kind
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.club.events.state import EventState
from elo_desk.club.events.texts import match_text
from elo_desk.competition.match import Match, planned
from elo_desk.competition.protocol import Command


class Barred(Refusal):
    """A rule is against the challenge, but the organizer may allow it."""


def make(
    club: Club, event: int, challenger: int, defender: int, day: date, allowed: bool = False
) -> Outcome:
    return act_on(
        club, event, tr_later("Challenge"), lambda e: add(e, challenger, defender, day, allowed)
    )


def add(editor: EventEditor, challenger: int, defender: int, day: date, allowed: bool) -> None:
    state = editor.state
    if Command.CHALLENGE not in state.competition.commands:
        raise Refusal(tr("“{event}” has no challenges.", event=state.event.name))
    for each in (challenger, defender):
        if reason := why_not_free(state, each):
            raise Refusal(reason)
    names = {"name": state.name(challenger), "other": state.name(defender)}
    if state.placings[challenger].place <= state.placings[defender].place:
        raise Refusal(tr("{name} can only challenge someone higher up.", name=names["name"]))
    if not allowed and (bar := state.competition.bar(state, challenger, defender, day)):
        raise Barred(tr("{name} may not challenge {other}. {reason}.", reason=bar, **names))
    editor.add_fixtures([planned(0, [challenger], [defender])], day)


def why_not_free(state: EventState, competitor: int) -> str:
    name = state.name(competitor)
    if competitor not in state.placings:
        return tr("“{name}” is not entered in this event.", name=name)
    if competitor not in state.here:
        return tr("{name} is away.", name=name)
    return "" if competitor in state.free else tr("{name} has an open challenge.", name=name)


def allow(club: Club, event: int, game: int) -> Outcome:
    return act_on(club, event, tr_later("Let the game count"), lambda e: let_count(e, game))


def let_count(editor: EventEditor, game: int) -> None:
    """Give a game that was out of the rules a challenge of its own, by which it counts."""
    state = editor.state
    if game not in state.competition.uncounted(state):
        raise Outdated
    match = next(each for each in state.finished if each.game.id == game)
    (fixture,) = editor.add_fixtures([planned(0, *match.sides)], match.game.day)
    editor.change_fixtures([fixture], paired=None)  # nobody made it, so it goes with its game
    editor.change_games({game: {"fixture": fixture.id}})


def forfeit(editor: EventEditor, loser: int, day: date) -> None:
    """Record that someone forfeits their open challenge."""
    state = editor.state
    own = (match for match in state.matches if match.is_open and loser in match.competitors)
    if Command.CHALLENGE not in state.competition.commands or not (match := next(own, None)):
        raise Refusal(tr("{name} has no open challenge.", name=state.name(loser)))
    result = float(match.side_of(loser))
    editor.action.add(match.game._replace(day=day, kind=Kind.FORFEIT, result=result))


def overdue(state: EventState) -> dict[int, str]:
    """Describe, by fixture, each game that is past its deadline."""
    found = {}
    for match in state.unfinished:
        deadline = state.pacing.deadline(state, match)
        if match.fixture and deadline and deadline < date.today():
            text = tr("{game} was to be played by {date}.")
            game, day = match_text(state, match), date_text(deadline)
            found[match.fixture.id] = text.format(game=game, date=day)
    return found


def uncounted_text(state: EventState, match: Match) -> str:
    reason = state.competition.uncounted(state)[match.game.id]
    text = tr("{game} moves nobody unless the organizer lets it count. {reason}.")
    return text.format(game=match_text(state, match), reason=reason)
