"""Feeds the beliefs the same batches, however the games are handed in."""

import copy
import math
from typing import Self

import numpy as np

from elo_desk.base.document import Document
from elo_desk.base.game_rows import joined
from elo_desk.base.numbers import whole
from elo_desk.rating.common_settings import LEARN
from elo_desk.rating.protocol import (
    RATED_GAME,
    Games,
    Moves,
    Names,
    Newcomer,
    Rated,
    Standing,
    Values,
)
from elo_desk.rating.seats import Floats, Seating
from elo_desk.rating.systems.adaptive import wording
from elo_desk.rating.systems.adaptive.batches import Batch, Effect, batches_of
from elo_desk.rating.systems.adaptive.beliefs import Beliefs, Latest, Traits
from elo_desk.rating.systems.adaptive.model import YEAR
from elo_desk.rating.systems.adaptive.priors import Priors
from elo_desk.rating.wording import Encounter

_NO_GAMES = np.zeros(0, RATED_GAME)
# Figures lose their last bits, which depend on the size of the matrices that a batch is worked in.
_GRAIN = 1e7


class AdaptiveEngine:
    def __init__(self, values: Values, priors: Priors | None = None) -> None:
        self._values = values
        self._beliefs = Beliefs(priors or Priors(), values["start"])
        self._sharing = False  # the beliefs with a copy, so that neither may change them
        # The next game may yet join the last batch, so the beliefs do not include it.
        self._open_batch = _NO_GAMES
        self._latest: dict[int, Latest] = {}  # of its players
        self._drift = self.traits().drift

    def copy(self) -> Self:
        self._sharing = True
        return copy.copy(self)

    def use(self, values: Values) -> None:
        self._close_batch().start_at(values["start"])
        self._values = values

    def enter(self, player: int, newcomer: Newcomer) -> None:
        self._own_beliefs().enter(player, newcomer)

    def play(self, games: Games) -> Rated:
        effect, chances = self._play(games)
        moves = Moves(
            expected=effect.expected,
            k=effect.k,
            before=effect.before,
            after=effect.after,
            provisional=effect.games < self._values["provisional_games"],
            deviation=effect.new_deviation,
        )
        return Rated(moves, chances)

    def shift(self, player: int, amount: float, day: int) -> None:
        self._close_batch().shift(player, amount)

    def standing(self, player: int, day: int) -> Standing:
        rating, deviation, games, last = self._latest.get(player) or self._beliefs.latest(player)
        if last and day > last:
            deviation = math.hypot(deviation, self._drift * math.sqrt((day - last) / YEAR))
        return Standing(
            None if math.isnan(rating) else round(rating * _GRAIN) / _GRAIN,
            games < self._values["provisional_games"],
            None if math.isnan(deviation) else round(deviation * _GRAIN) / _GRAIN,
        )

    def explain(self, game: Games, names: Names) -> Document:
        seating, twin = Seating(game), self.copy()
        ((players, formation, scores),) = seating.each()
        day, handicap, sides_known = game[["day", "handicap", "sides_known"]].item()
        effect, chances = twin._play(game)
        seats = []
        for player, score, *figures in zip(
            players, seating.own_side(seating.pairs.score), *effect, strict=True
        ):
            own, is_new = Effect(*figures), self.standing(player, day).rating is None
            usual = names(player), own.before, own.after, score, own.expected
            seats.append(wording.AdaptiveSeat(*usual, own, is_new))
        traits = twin.traits()
        edge = traits.side_edge if self._fixed_edge is None else self._fixed_edge
        edge = whole(edge) if sides_known else 0
        has_margin = self._batches_of(game)[0].margins is not None
        whole_game = Encounter(formation, scores, chances.tolist(), edge, handicap)
        return wording.explain(whole_game, seats, traits, has_margin)

    def traits(self) -> Traits:
        return self._beliefs.traits()

    @property
    def _fixed_edge(self) -> float | None:
        edge = self._values["side_edge"]
        return None if edge == LEARN else float(edge)

    def _own_beliefs(self) -> Beliefs:
        if self._sharing:
            self._beliefs, self._sharing = self._beliefs.copy(), False
        return self._beliefs

    def _close_batch(self) -> Beliefs:
        beliefs = self._own_beliefs()
        for games in self._batches_of(self._open_batch):
            beliefs.play(games)
            beliefs.tidy()
        self._open_batch, self._latest, self._drift = _NO_GAMES, {}, beliefs.traits().drift
        return beliefs

    def _batches_of(self, games: Games) -> list[Batch]:
        return batches_of(games, self._fixed_edge, self._values["score"] == LEARN)

    def _play(self, games: Games) -> tuple[Effect[Floats], Floats]:
        new = Seating(games)
        games = joined([self._open_batch, games], RATED_GAME)
        *closed, last = self._batches_of(games)
        played = []
        for one in closed:
            played.append(self._own_beliefs().play(one))
            self._beliefs.tidy()
        trial = self._beliefs.copy()
        played.append(trial.play(last))
        self._open_batch = games[-last.size :].copy()
        self._latest = {player: trial.latest(player) for player in last.players.tolist()}
        self._drift = self.traits().drift
        effects, chances = zip(*played, strict=True)
        seats, pairs = len(new.players), len(new.pairs.game)
        expected, *others = (np.concatenate(c)[-seats:] for c in zip(*effects, strict=True))
        effect = Effect(
            np.round(expected, 10), *(np.rint(each * _GRAIN) / _GRAIN for each in others)
        )
        return effect, np.round(np.concatenate(chances)[-pairs:], 10)
