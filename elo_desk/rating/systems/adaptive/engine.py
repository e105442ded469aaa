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
from elo_desk.rating.systems.adaptive.batches import Batch, batch_starts, batches_of, margins_of
from elo_desk.rating.systems.adaptive.beliefs import Beliefs, Latest, Traits
from elo_desk.rating.systems.adaptive.listed_ratings import Effect
from elo_desk.rating.systems.adaptive.model import YEAR
from elo_desk.rating.systems.adaptive.priors import Priors
from elo_desk.rating.wording import encounters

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

    def explain(self, games: Games, names: Names) -> list[Document]:
        # What has been learned about the club moves on between batches, so each is played alone.
        twin, waiting = self.copy(), len(self._open_batch)
        starts = batch_starts(Seating(joined([self._open_batch, games], RATED_GAME)))
        batches = np.split(games, [start - waiting for start in starts[:-1] if start > waiting])
        return [each for batch in batches for each in twin._play_and_explain(batch, names)]

    def _play_and_explain(self, batch: Games, names: Names) -> list[Document]:
        seating = Seating(batch)
        players = seating.players.tolist()
        unrated = {player for player in players if self.standing(player, 0).rating is None}
        effect, chances = self._play(batch)
        scores, seats = seating.own_side(seating.pairs.score), []
        for player, score, *figures in zip(players, scores, *effect, strict=True):
            own = Effect(*figures)
            usual = names(player), own.before, own.after, score, own.expected
            seats.append(wording.AdaptiveSeat(*usual, own, player in unrated))
        traits = self.traits()
        edge = traits.side_edge if self._fixed_edge is None else self._fixed_edge
        margins = margins_of(seating.pairs, self._learns_margins)
        with_margin = set(seating.pairs.game[np.isfinite(margins)].tolist())
        each = enumerate(encounters(batch, chances, whole(edge), seats))
        return [wording.explain(game, its, traits, n in with_margin) for n, (game, its) in each]

    def traits(self) -> Traits:
        return self._beliefs.traits()

    @property
    def _fixed_edge(self) -> float | None:
        edge = self._values["side_edge"]
        return None if edge == LEARN else float(edge)

    @property
    def _learns_margins(self) -> bool:
        return bool(self._values["score"] == LEARN)

    def _own_beliefs(self) -> Beliefs:
        if self._sharing:
            self._beliefs, self._sharing = self._beliefs.copy(), False
        return self._beliefs

    def _close_batch(self) -> Beliefs:
        beliefs = self._own_beliefs()
        if len(self._open_batch):
            beliefs.play(*self._in_batches(self._open_batch))
        self._open_batch, self._latest, self._drift = _NO_GAMES, {}, beliefs.traits().drift
        return beliefs

    def _in_batches(self, games: Games) -> tuple[Seating, list[Batch]]:
        seating = Seating(games)
        steps = self._beliefs.steps(games, seating)
        return seating, batches_of(games, seating, steps, self._fixed_edge, self._learns_margins)

    def _play(self, games: Games) -> tuple[Effect[Floats], Floats]:
        new = Seating(games)
        games = joined([self._open_batch, games], RATED_GAME)
        seating, (*closed, last) = self._in_batches(games)
        beliefs = self._own_beliefs() if closed else self._beliefs
        effect, chances = beliefs.play(seating, closed, last)
        self._open_batch, self._drift = games[-last.size :].copy(), self.traits().drift
        columns = effect.after, effect.new_deviation, effect.games, last.steps["day"]
        latest = map(Latest, *(column[-len(last.players) :].tolist() for column in columns))
        self._latest = dict(zip(last.players.tolist(), latest, strict=True))
        expected, *others = (column[-len(new.players) :] for column in effect)
        effect = Effect(
            np.round(expected, 10), *(np.rint(each * _GRAIN) / _GRAIN for each in others)
        )
        return effect, np.round(chances[-len(new.pairs.game) :], 10)
