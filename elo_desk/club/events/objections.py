"""The one check of a game against its event, for every way in which games come."""

from collections.abc import Sequence
from copy import copy

from elo_desk.base.language import labelled, tr
from elo_desk.base.records import Game, Kind
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import sides_text


def objections(state: EventState, games: Sequence[Game]) -> list[tuple[Game, str]]:
    """Return the games that the event cannot take, each with the reason.

    A side that is wholly new counts as a team from its first game on, as it would be entered.
    """
    games = [game for game in games if state.has_competition]
    if state.in_teams:
        state = copy(state)
        state.teams = state.teams.with_strangers(side for game in games for side in game.teams)
    return [(game, text) for game in games if (text := _objection(state, game))]


def _objection(state: EventState, game: Game) -> str:
    if game.b:
        return state.competition.objection(state, game)
    if game.kind is Kind.BYE and state.in_teams and not state.teams.claiming([game.a]):
        return tr("{name} is in no team.", name=state.name(game.a))
    return ""


def objection_text(state: EventState, game: Game, reason: str) -> str:
    return labelled(sides_text(state.ratings.name, game.teams), reason)
