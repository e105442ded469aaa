"""Feeds the beliefs the same rounds, however the games are handed in."""

import copy
import math
from typing import Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.base.game_rows import SEATS, joined
from elo_desk.rating.protocol import RATED_GAME, Games, Moves, Names, Newcomer, Standing, Values
from elo_desk.rating.seats import Floats, Seating
from elo_desk.rating.systems.adaptive import wording
from elo_desk.rating.systems.adaptive.beliefs import YEAR, Beliefs, Listing, Traits
from elo_desk.rating.systems.adaptive.priors import Priors
from elo_desk.rating.systems.adaptive.rounds import Verdict, rounds_of

_NO_GAMES = np.zeros(0, RATED_GAME)


class AdaptiveEngine:
    def __init__(self, values: Values, priors: Priors | None = None) -> None:
        self._values = values
        self._beliefs = Beliefs(priors or Priors(), values["start"])
        self._sharing = False  # the beliefs with a copy, so that neither may change them
        # The next game may yet join the last round, so the beliefs do not include it.
        self._open_round = _NO_GAMES
        self._latest: dict[int, Listing] = {}  # of its players

    def copy(self) -> Self:
        self._sharing = True
        return copy.copy(self)

    def use(self, values: Values) -> None:
        self._close_round().start_at(values["start"])
        self._values = values

    def enter(self, player: int, newcomer: Newcomer) -> None:
        self._own_beliefs().enter(player, newcomer)

    def play(self, games: Games) -> Moves:
        verdict = self._play(games)
        return Moves(
            expected=verdict.expected,
            k=verdict.k,
            before=verdict.before,
            after=verdict.after,
            provisional=verdict.games < self._values["provisional_games"],
            deviation=verdict.new_deviation,
        )

    def shift(self, player: int, amount: float, day: int) -> None:
        self._close_round().shift(player, amount)

    def standing(self, player: int, day: int) -> Standing:
        rating, deviation, games, last = self._latest.get(player) or self._beliefs.listing(player)
        if last and day > last:
            deviation = math.hypot(deviation, self._beliefs.drift * math.sqrt((day - last) / YEAR))
        return Standing(
            None if math.isnan(rating) else _settled(rating).item(),
            games < self._values["provisional_games"],
            None if math.isnan(deviation) else _settled(deviation).item(),
        )

    def explain(self, game: Games, names: Names) -> Document:
        players = Seating(game).players.tolist()
        day, score, handicap, sides_known = game[["day", "score", "handicap", "sides_known"]].item()
        twin = self.copy()
        seats = [
            wording.Seat(
                names(player),
                self.standing(player, day).rating is None,
                1 - score if seat % 2 else score,
                Verdict(*figures),
            )
            for seat, (player, *figures) in enumerate(zip(players, *twin._play(game), strict=True))
        ]
        traits = twin.traits()
        edge = traits.side_edge if self._fixed_edge is None else self._fixed_edge
        return wording.explain(seats, traits, edge * sides_known, handicap)

    def traits(self) -> Traits:
        return self._beliefs.traits()

    @property
    def _fixed_edge(self) -> float | None:
        edge = self._values["side_edge"]
        return None if edge == wording.LEARN else float(edge)

    def _own_beliefs(self) -> Beliefs:
        if self._sharing:
            self._beliefs, self._sharing = self._beliefs.copy(), False
        return self._beliefs

    def _close_round(self) -> Beliefs:
        beliefs = self._own_beliefs()
        for games in rounds_of(self._open_round, self._fixed_edge):
            beliefs.play(games)
            beliefs.tidy()
        self._open_round, self._latest = _NO_GAMES, {}
        return beliefs

    def _play(self, games: Games) -> Verdict[Floats]:
        seats_done = sum(np.count_nonzero(self._open_round[seat]) for seat in SEATS)
        games = joined([self._open_round, games], RATED_GAME)
        *closed, last = rounds_of(games, self._fixed_edge)
        verdicts = []
        for one in closed:
            verdicts.append(self._own_beliefs().play(one))
            self._beliefs.tidy()
        trial = self._beliefs.copy()
        verdicts.append(trial.play(last))
        self._open_round = games[-len(last.scores) :].copy()
        self._latest = {player: trial.listing(player) for player in last.players.tolist()}
        expected, *others = (np.concatenate(c)[seats_done:] for c in zip(*verdicts, strict=True))
        return Verdict(np.round(expected, 10), *map(_settled, others))


def _settled(figures: np.typing.ArrayLike) -> Floats:
    """Without the last bits, which depend on the size of the matrices that a round is worked in."""
    return np.round(np.asarray(figures, float), 7)
