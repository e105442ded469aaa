"""Games are taken a round at a time, which lets numpy work on many at once."""

from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from elo_desk.rating.protocol import Games
from elo_desk.rating.seats import Floats, Ints, Seating

ROUND_SEATS = 64  # the most players in one round

Figure = TypeVar("Figure")


class Round(NamedTuple):
    """Games that share no player, so that all can be forecast from what came before them."""

    players: Ints  # by seat, like the next three
    days: Ints
    game: Ints
    share: Floats  # of side a's lead: ±1, or ±½ in doubles
    scores: Floats  # of side a; by game, like the rest
    handicaps: Floats
    fixed_edges: Floats
    learned_edges: Floats  # 1 where the learned edge applies


class Verdict(NamedTuple, Generic[Figure]):
    """What a round did: arrays by seat, or the numbers of one seat."""

    expected: Figure
    before: Figure
    estimate: Figure  # before the game
    deviation: Figure  # likewise
    usual_k: Figure  # for someone that uncertain
    k: Figure
    after: Figure
    new_deviation: Figure
    games: Figure  # including this one


def rounds_of(games: Games, side_edge: float | None) -> list[Round]:
    """Each as long as it can be. Without a `side_edge`, it is to be learned."""
    if not len(games):
        return []
    seating = Seating(games)
    starts, playing = [0], set[int]()
    for number, players in enumerate(seating.by_game(seating.players)):
        if not playing.isdisjoint(players) or len(playing) + len(players) > ROUND_SEATS:
            starts.append(number)
            playing.clear()
        playing.update(players)
    starts.append(len(games))
    first_seats = np.searchsorted(seating.game, starts).tolist()
    days = games["day"][seating.game]
    shares = np.where(seating.seat & 1, -1, 1) / (1 + (games["partner_a"] > 0))[seating.game]
    known = games["sides_known"].astype(float)
    edges = known * (side_edge or 0), known * (side_edge is None)
    by_game = games["score"].copy(), games["handicap"], *edges
    return [
        Round(
            seating.players[i:j],
            days[i:j],
            seating.game[i:j] - first,
            shares[i:j],
            *(column[first:end] for column in by_game),
        )
        for (first, end), (i, j) in zip(pairwise(starts), pairwise(first_seats), strict=True)
    ]
