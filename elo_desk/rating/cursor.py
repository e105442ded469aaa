"""Walks an engine through a ladder's games, and through what the calendar brings between them."""

import copy
from bisect import bisect_left
from collections.abc import Callable, Iterable
from typing import Any, Self

import numpy as np

from elo_desk.base import game_rows
from elo_desk.base.document import Document
from elo_desk.base.game_rows import Rows, joined
from elo_desk.rating import history
from elo_desk.rating.history import HISTORY_ROW
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Standing
from elo_desk.rating.seats import Floats, Ints, Pairs, Seating
from elo_desk.rating.terms import Terms

DECAY_DAYS = 30
NEVER = 10**8  # a day after all others

# Is told of every pair of sides, with its game's position, and the forecast for it.
Listener = Callable[[Pairs, Floats], None]
# Is handed rated games, and their positions, just before the engine plays them.
_Preview = Callable[[Games, Ints], None]

_PLAYER = np.dtype([("rating", "f8"), ("last_played", "i4"), ("entered", "?")], align=True)


class Cursor:
    """The state of a ladder after `position` games, and after the morning of `day`.

    Rule changes, pull-backs and decay happen in the morning, before that day's games.
    """

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.rules = terms.rules_on(0)
        self.position = self.day = 0
        self.rows_written = 0
        self.players: Rows = np.zeros(1, _PLAYER)  # by player id
        self._engine = self.rules.system.engine(self.rules.values)

    def copy(self, terms: Terms | None = None) -> Self:
        """Return a copy. Other `terms` must agree with ours on all that has happened so far."""
        twin = copy.copy(self)
        twin.terms = terms or self.terms
        twin._engine, twin.players = self._engine.copy(), self.players.copy()
        return twin

    def state(self) -> dict[str, Any]:
        """Return the fields to save, which are all that the terms do not give."""
        return {name: value for name, value in vars(self).items() if name not in ("terms", "rules")}

    @classmethod
    def restored(cls, state: dict[str, Any], terms: Terms) -> Self:
        cursor = cls.__new__(cls)
        vars(cursor).update(state, terms=terms, rules=terms.rules_on(state["day"]))
        return cursor

    def run(
        self,
        games: Rows,
        until_day: int = 0,
        listener: Listener | None = None,
        preview: _Preview | None = None,
    ) -> Rows:
        """Play the next games, go on to `until_day`, and return the history that this makes."""
        written = []
        days = games["day"]
        adjustments = [*np.flatnonzero(games["kind"] == game_rows.ADJUSTMENT).tolist(), len(games)]
        done = 0
        while done < len(games):
            written += self._wake_on(int(days[done]))
            end = adjustments[bisect_left(adjustments, done)]
            if end == done:
                row, end = games[done], done + 1
                written.append(self._shift(history.ADJUSTMENT, [(int(row["a"]), row["amount"])]))
            else:
                end = bisect_left(days, self._play_until(), done, end)
                written.append(self._play(games[done:end], listener, preview))
            self.position += end - done
            self.day, done = int(days[end - 1]), end
        written += self._wake_on(until_day)
        rows = written[0] if len(written) == 1 else joined(written, HISTORY_ROW)
        self.rows_written += len(rows)
        return rows

    def standing(self, player: int) -> Standing:
        """Return a standing. This enters a new player, so call it on a copy that plays no more."""
        if player >= len(self.players) or not self.players["entered"][player]:
            self._enter(np.array([player]))
        return self._engine.standing(player, self.day)

    def explain(self, games: Rows, names: Names) -> dict[int, Document]:
        """Play the next games, and return an explanation of each rated one, by position."""
        found: dict[int, Document] = {}

        def note(rated: Games, positions: Ints) -> None:
            found.update(zip(positions.tolist(), self._engine.explain(rated, names), strict=True))

        self.run(games, preview=note)
        return found

    def next_decay(self) -> Ints:
        """Return the day of each player's next decay, by id, if they do not play until then."""
        last = self.players["last_played"]
        if not self.rules.decay:
            return np.full(len(last), NEVER)
        inactive_from = last + self.rules["inactive_days"]
        steps = np.maximum((self.day - inactive_from) // DECAY_DAYS + 1, 1)
        return np.where(last > 0, inactive_from + DECAY_DAYS * steps, NEVER)

    def mean_rating(self) -> float:
        """Return the mean rating of all who have played."""
        ratings = self.players["rating"][self._have_played()]
        return float(ratings.mean()) if len(ratings) else np.nan

    def _have_played(self) -> Ints:
        return np.flatnonzero((self.players["last_played"] > 0) & ~np.isnan(self.players["rating"]))

    def _next_morning(self) -> int:
        """Return the next day that may bring something other than games."""
        days = [day for day, _ in (*self.terms.rules, *self.terms.pull_backs) if day > self.day]
        if self.rules.decay:
            days.append(int(self.next_decay().min()))
        return min(days, default=NEVER)

    def _play_until(self) -> int:
        """Return the day before which all games can be played in one go."""
        # Somebody whose first game is today may be due for decay before anyone else.
        first_decay = self.day + self.rules["inactive_days"] + DECAY_DAYS
        return min(self._next_morning(), first_decay if self.rules.decay else NEVER)

    def _wake_on(self, day: int) -> list[Rows]:
        """Go on to the morning of `day`, through any rule changes, pull-backs and decay."""
        written = []
        while self.day < day and (morning := self._next_morning()) <= day:
            if (rules := self.terms.rules_on(morning)) != self.rules:
                self.rules = rules
                self._engine.use(rules.values)
            self.day = morning - 1
            idle = np.flatnonzero(self.next_decay() == morning)
            self.day = morning
            for share in (share for on, share in self.terms.pull_backs if on == morning):
                start = self.mean_rating() if self.rules.start is None else self.rules.start
                written.append(self._pull(history.SEASON, self._have_played(), start, share))
            if len(idle):
                mean = self.mean_rating()
                above = idle[self.players["rating"][idle] > mean]
                written.append(self._pull(history.DECAY, above, mean, self.rules.decay / 100))
        self.day = max(self.day, day)
        return written

    def _pull(self, cause: int, players: Ints, towards: float, share: float) -> Rows:
        amounts = (towards - self.players["rating"][players]) * share
        return self._shift(cause, zip(players.tolist(), amounts.tolist(), strict=True))

    def _shift(self, cause: int, amounts: Iterable[tuple[int, float]]) -> Rows:
        rows = []
        for player, amount in amounts:
            before = self.standing(player).rating
            self._engine.shift(player, float(amount), self.day)
            after, provisional, deviation, *_ = self.standing(player)
            place = (self.position, self.day, player, 0, 0, cause, provisional)
            rows.append((*place, None, before, after, None, None, deviation, None))
        written = np.array(rows, HISTORY_ROW)
        self.players["rating"][written["player"]] = written["after"]
        return written

    def _play(self, games: Rows, listener: Listener | None, preview: _Preview | None) -> Rows:
        positions = np.flatnonzero(games["kind"] == game_rows.RATED)
        if not len(positions):
            return np.empty(0, HISTORY_ROW)
        rated = self.terms.rated_games(
            games if len(positions) == len(games) else games.take(positions)
        )
        seating = Seating(rated)
        self._enter(seating.players)
        if preview:
            preview(rated, self.position + positions)
        rows = np.zeros(len(seating.players), HISTORY_ROW)
        moves, chances = self._engine.play(rated)
        if listener:
            listener(
                seating.pairs._replace(game=self.position + positions[seating.pairs.game]), chances
            )
        for name, column in zip(Moves._fields, moves, strict=True):
            rows[name] = column
        rows["position"] = self.position + positions[seating.game]
        rows["day"] = rated["day"][seating.game]
        rows["player"], rows["seat"], rows["side"] = seating.players, seating.seat, seating.side
        rows["score"] = seating.own_side(seating.pairs.score)
        # Where a player appears twice, numpy keeps the last value.
        self.players["rating"][seating.players] = rows["after"]
        self.players["last_played"][seating.players] = rows["day"]
        return rows

    def _enter(self, players: Ints) -> None:
        if (highest := int(players.max())) >= len(self.players):
            room = np.zeros(highest + highest // 8 + 1 - len(self.players), _PLAYER)
            self.players = joined([self.players, room], _PLAYER)
        entered = self.players["entered"]
        for player in sorted(set(players[~entered[players]].tolist())):
            self._engine.enter(player, self.terms.newcomers.get(player, Newcomer()))
            entered[player] = True
