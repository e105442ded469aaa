"""The listed ratings, which follow the estimates as closely as members would accept."""

from typing import Generic, NamedTuple, TypeVar

import numpy as np

from elo_desk.rating.seats import Floats, Ints, Seating, floats

_LEAST_K, _MOST_K = 0.25, 4.0  # as multiples of the usual K

Figure = TypeVar("Figure")


class Seen(NamedTuple):
    """What the filters made of some games, by their weights."""

    forecasts: Floats  # by pair
    estimate: Floats  # by seat, like the rest
    variance: Floats
    usual_k: Floats
    new_estimate: Floats
    variance_lost: Floats


class Effect(NamedTuple, Generic[Figure]):
    """What games did: arrays by seat, or the numbers of one seat."""

    expected: Figure
    before: Figure
    estimate: Figure  # before the game
    deviation: Figure  # likewise
    usual_k: Figure  # for someone that uncertain
    k: Figure
    after: Figure
    new_deviation: Figure
    games: Figure  # including this one


def listed(seating: Seating, seen: Seen, ratings: Floats, games: Ints) -> Effect[Floats]:
    """Move the `ratings` (by id) by the K that brings each nearest to its estimate."""
    pairs, usual_k = seating.pairs, seen.usual_k
    expected, scores = seating.own_side(seen.forecasts), seating.own_side(pairs.score)
    surprises = scores - expected
    # A win by a smaller share of the points than expected is still a win, and costs nothing.
    of_two_sides = np.bincount(pairs.game)[seating.game] == 1
    reach = np.where(((scores - 0.5) * surprises < 0) & of_two_sides, 0, usual_k)
    # K is the usual one, and more by `pull` for each point that the rating is under `aim`.
    pulls, aims = surprises / (surprises**2 + 1e-3), seen.new_estimate - usual_k * surprises

    players, earlier = seating.players, seating.earlier_games
    first = np.where(np.isnan(ratings[players]), seen.estimate, ratings[players])
    now = dict(zip(players[earlier == 0].tolist(), first[earlier == 0].tolist(), strict=True))
    figures: list[float] = []
    columns = players, usual_k, pulls, aims, _LEAST_K * reach, _MOST_K * reach, surprises
    seats = zip(*(column.data for column in columns), strict=True)
    for player, k, pull, aim, least, most, surprise in seats:
        before = now[player]
        k += (aim - before) * pull
        k = least if k < least else most if k > most else k
        now[player] = before + k * surprise
        figures += before, k
    befores, ks = floats(figures).reshape(-1, 2).T
    return Effect(
        *(expected, befores, seen.estimate, np.sqrt(seen.variance), usual_k, ks),
        after=befores + ks * surprises,
        new_deviation=np.sqrt(seen.variance - seen.variance_lost),
        games=games[players] + earlier + 1.0,
    )
