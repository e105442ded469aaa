"""What a game that has yet to be played would mean."""

from statistics import fmean
from typing import NamedTuple

from elo_desk.base.game_rows import game_rows
from elo_desk.base.records import Game, Handicap, Kind
from elo_desk.club.core.ratings import Ratings


class Forecast(NamedTuple):
    chances: tuple[float, float]  # each side's expected score; NaN where there is no forecast
    stakes: dict[float, tuple[float, ...]]  # by side a's result: each seat's change, or NaN


def forecast(ratings: Ratings, game: Game) -> Forecast:
    """As if the game were the last of its day. Its own result is ignored."""
    stakes = {}
    for result in (1.0, 0.5, 0.0):
        played = game._replace(result=result, kind=Kind.RATED)
        moves = ratings.cursor_on(game.day).copy().run(game_rows([played]))
        stakes[result] = tuple((moves["after"] - moves["before"]).tolist())
    return Forecast((float(moves["expected"][0]), float(moves["expected"][1])), stakes)


def even_handicap(ratings: Ratings, game: Game) -> tuple[Handicap, bool] | None:
    """The handicap that comes nearest to evening the game, and whether side b takes it."""
    own = [ratings.standing(player, game.day).rating for player in game.players]
    known = [rating for rating in own if rating is not None]
    if len(known) < max(len(own), 2) or not ratings.handicaps:
        return None
    edge = ratings.rules_on(game.day).values.get("side_edge")
    lead = fmean(known[::2]) - fmean(known[1::2]) + (edge if isinstance(edge, float) else 0)
    best = min(ratings.handicaps, key=lambda handicap: abs(abs(lead) - handicap.points))
    return (best, lead > 0) if abs(abs(lead) - best.points) < abs(lead) else None
