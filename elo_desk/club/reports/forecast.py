"""What a game that has yet to be played would mean."""

from math import nan
from statistics import fmean
from typing import NamedTuple

from elo_desk.base.game_rows import game_rows
from elo_desk.base.records import Game, Handicap, Kind
from elo_desk.club.core.ratings import Ratings


class Forecast(NamedTuple):
    chances: tuple[float, ...]  # each side's expected score; NaN where there is no forecast
    changes: tuple[float, ...]  # each seat's, if the game ends as given; or NaN
    stakes: dict[float, tuple[float, ...]]  # the same by side a's result, of two sides only


def forecast(ratings: Ratings, game: Game, with_stakes: bool = True) -> Forecast:
    """Work out the chances and stakes of a game, as if it were the last of its day."""
    sides, changes = len(game.teams), {}
    with_stakes &= sides == 2
    for result in (1.0, 0.5, 0.0) if with_stakes else (game.result,):
        played = game._replace(result=result, kind=Kind.RATED)
        moves = ratings.cursor_on(game.day).copy().run(game_rows([played]))
        changes[result] = tuple((moves["after"] - moves["before"]).tolist())
    chances = tuple(moves["expected"][:sides].tolist())
    if len(set(map(len, game.teams))) > 1:  # mean ratings do not say what a player more is worth
        chances = (nan,) * sides
    return Forecast(chances, changes.get(game.result, ()), changes if with_stakes else {})


def even_handicap(ratings: Ratings, game: Game) -> tuple[Handicap, bool] | None:
    """Return the handicap that best evens two sides, and whether side b receives it."""
    if len(game.teams) != 2 or not ratings.handicaps:
        return None
    own = {player: ratings.standing(player, game.day).rating for player in game.players}
    if None in own.values():
        return None
    a, b = (fmean(own[player] or 0 for player in team) for team in game.teams)
    lead = a - b + ratings.rules_on(game.day).side_edge
    best = min(ratings.handicaps, key=lambda handicap: abs(abs(lead) - handicap.points))
    return (best, lead > 0) if abs(abs(lead) - best.points) < abs(lead) else None
