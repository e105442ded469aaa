"""Games that never happened. Nothing here reads or writes the club's record."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np

from elo_desk.base.numbers import whole
from elo_desk.club.core.ratings import Ratings
from elo_desk.rating import history
from elo_desk.rating.expectation import USUAL_SCALE, expected_score
from elo_desk.rating.performance import performance
from elo_desk.rating.protocol import Engine, Moves, Newcomer, duels
from elo_desk.rating.rules import Rules

MOST_WINS = 100

# Someone imagined is a regular: past any beginner's K, and with a settled deviation.
_REGULAR = Newcomer(deviation=80, previous_games=100)
_ME, _EVENT = 1, 1


@dataclass(frozen=True)
class Duel:
    """Two ratings under Elo's formula."""

    a: float
    b: float
    k: float
    scale: float = USUAL_SCALE

    @property
    def expected(self) -> float:
        return expected_score(self.a - self.b, self.scale)

    def change(self, score: float) -> float:
        return self.k * (score - self.expected)

    def after(self, score: float) -> "Duel":
        change = self.change(score)
        return Duel(self.a + change, self.b - change, self.k, self.scale)


class Outlook(NamedTuple):
    changes: list[float]  # by game
    rating: float | None  # afterwards
    performance: int | None


def regular(rating: float) -> Newcomer:
    return _REGULAR._replace(rating=rating)


def as_they_stand(ratings: Ratings, player: int) -> Newcomer:
    """Return a member's present values, to begin an imagined history with."""
    known = ratings.terms.newcomers.get(player, Newcomer())
    standing = ratings.standing(player)
    played = int((ratings.history_of(player)["cause"] == history.GAME).sum())
    return known._replace(
        rating=standing.rating,
        deviation=standing.deviation,
        previous_games=known.previous_games + played,
    )


class Imagined:
    """What the club's own rules would do to one player, from `day` on."""

    def __init__(self, rules: Rules, player: Newcomer, day: date) -> None:
        self._rules, self._player, self._day = rules, player, day

    def k(self) -> float:
        """Return the K of their next game, or what amounts to one."""
        even = [(self._player.rating or 0, 0.5)]
        return float(np.ravel(self._play(self._engine(), even, self._day).k)[0])

    def event(self, games: Sequence[tuple[float, float]]) -> Outlook:
        """Play one event, whose games are (opponent's rating, score)."""
        if not games:
            return Outlook([], self._player.rating, None)
        engine = self._engine()
        moves = self._play(engine, games, self._day, _EVENT)
        opponents, scores = zip(*games, strict=True)
        return Outlook(
            np.subtract(moves.after, moves.before)[::2].tolist(),
            engine.standing(_ME, self._day.toordinal()).rating,
            performance(opponents, sum(scores)),
        )

    def points_needed(self, target: int, opponents: Sequence[float]) -> float | None:
        """Return the least score in an event that reaches the target, if any does."""
        step = 0.5 if self._rules["draws"] else 1.0
        for points in np.arange(step, len(opponents) + step, step).tolist():
            # Spread evenly, since the order of wins and losses is not known.
            games = [(opponent, points / len(opponents)) for opponent in opponents]
            if _reaches(self.event(games).rating, target):
                return float(points)
        return None

    def wins_needed(self, target: int, opponent: float) -> int | None:
        """Count the weekly wins that reach the target. Return None if `MOST_WINS` do not."""
        engine, day = self._engine(), self._day
        for wins in range(MOST_WINS + 1):
            if _reaches(engine.standing(_ME, day.toordinal()).rating, target):
                return wins
            day = self._day + timedelta(weeks=wins)
            self._play(engine, [(opponent, 1.0)], day, first_opponent=_ME + 1 + wins)
        return None

    def _engine(self) -> Engine:
        engine = self._rules.system.engine(self._rules.values)
        engine.enter(_ME, self._player)
        return engine

    @staticmethod
    def _play(
        engine: Engine,
        games: Iterable[tuple[float, float]],
        day: date,
        event: int = 0,
        first_opponent: int = _ME + 1,
    ) -> Moves:
        rows = []
        for opponent, (rating, score) in enumerate(games, first_opponent):
            engine.enter(opponent, regular(rating))
            rows.append((day.toordinal(), _ME, opponent, score))
        return engine.play(duels(rows, event=event)).moves


def _reaches(rating: float | None, target: int) -> bool:
    return rating is not None and whole(rating) >= target
