"""A ladder's games replayed from nothing, or resumed from where an earlier replay still holds."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from elo_desk.base import progress
from elo_desk.base.document import Document
from elo_desk.base.game_rows import Rows, common_start, first_true, involving
from elo_desk.base.growing_array import Growing
from elo_desk.rating import history
from elo_desk.rating.cursor import Cursor, Listener
from elo_desk.rating.history import HISTORY_ROW
from elo_desk.rating.protocol import Names
from elo_desk.rating.terms import Terms

# Besides the evenly spaced checkpoints, the latest few stay, so that undo replays nothing.
_RECENT_CHECKPOINTS = 4

_position = attrgetter("position")


class Checkpoint:
    def __init__(self, cursor: Cursor) -> None:
        self.position, self.day = cursor.position, cursor.day
        self.rows_written = cursor.rows_written
        self._cursor: Cursor | None = cursor.copy()

    def cursor(self, terms: Terms) -> Cursor | None:
        """Return a copy of the saved cursor, or None if it was kept in a file and is lost."""
        return self._cursor.copy(terms) if self._cursor else None


class Head(NamedTuple):
    """The part of an earlier replay that still holds. Its history may go on further."""

    checkpoints: Sequence[Checkpoint]
    history: Growing


NOTHING = Head((), Growing.empty(HISTORY_ROW))


class Replay:
    """The history that a ladder's games make. Its figures never change once it is made."""

    def __init__(
        self, games: Rows, terms: Terms, head: Head = NOTHING, listener: Listener | None = None
    ) -> None:
        self.games, self.terms = games, terms
        self.checkpoints = list(head.checkpoints)
        # Just before the game last explained or changed, which is the likeliest to be so next.
        self._bookmark: Checkpoint | None = None
        cursor = self._cursor_before(len(games))
        self.checkpoints = [each for each in self.checkpoints if each.position <= cursor.position]
        self._bookmark = self.checkpoints[-1] if self.checkpoints else None
        rows = head.history.first(cursor.rows_written)
        self.rows_reused = cursor.rows_written
        # Spaced by the number of players too, or their states would outweigh the games.
        system = cursor.rules.system
        spacing, closest = system.checkpoint_games, system.last_checkpoint_games
        while cursor.position < len(games):
            progress.report(cursor.position, len(games))
            step = spacing * (1 + len(cursor.players) // 4096)
            while step > closest and 2 * step > len(games) - cursor.position:
                step //= 2  # closer together near the end, where lists and corrections look back to
            end = (cursor.position // step + 1) * step
            rows = rows.plus(
                cursor.run(games[cursor.position : end], 0, listener),
                2 * (len(games) - cursor.position),
            )
            self.checkpoints.append(Checkpoint(cursor))
        self._history: Growing = rows
        self.history: Rows = rows.array
        self._thin_checkpoints(spacing)
        self.final = cursor  # copy it before use

    def _thin_checkpoints(self, spacing: int) -> None:
        """Keep the latest and the evenly spaced; and any other, the rounder the longer."""
        older, end = self.checkpoints[:-_RECENT_CHECKPOINTS], len(self.games)
        self.checkpoints[: len(older)] = [
            c
            for c in older
            if c.position % spacing == 0 or end - c.position <= 2 * (c.position & -c.position)
        ]

    def games_until(self, day: int) -> int:
        """Count the games played by the end of `day`."""
        return bisect_right(self.games["day"], day)

    def history_until(self, day: int) -> Rows:
        rows = self.history[: bisect_right(self.history["day"], day)]
        if day <= self.final.day:
            return rows
        return self._history.plus(self.final.copy().run(self.games[:0], day)).array

    def moves(self, position: int) -> Rows:
        """Return the history rows of one game or adjustment, by seat. An unrated game has none."""
        positions = self.history["position"]
        rows = self.history[bisect_left(positions, position) : bisect_right(positions, position)]
        return rows[bisect_left(rows["cause"] <= history.ADJUSTMENT, True) :]

    def cursor_at(self, position: int, day: int) -> Cursor:
        """Return a new cursor after `position` games, on `day`."""
        cursor = self._cursor_before(position)
        cursor.run(self.games[cursor.position : position], day)
        return cursor

    def cursor_on(self, day: int) -> Cursor:
        """Return a new cursor at the end of `day`."""
        return self.cursor_at(self.games_until(day), day)

    def explanations(self, positions: range, names: Names) -> dict[int, Document]:
        """Explain the rated games at these consecutive positions."""
        if not positions:
            return {}
        cursor = self.cursor_at(positions.start, 0)
        self._bookmark = Checkpoint(cursor)
        found = cursor.explain(self.games[positions.start : positions.stop], names)
        if len(positions) > 1:  # a site asks for one month after another
            self._bookmark = Checkpoint(cursor)
        return found

    def _with_bookmark(self) -> list[Checkpoint]:
        checkpoints, bookmark = self.checkpoints.copy(), self._bookmark
        if bookmark and bookmark.position not in map(_position, checkpoints):
            insort(checkpoints, bookmark, key=_position)
        return checkpoints

    def _cursor_before(self, position: int) -> Cursor:
        checkpoints = self._with_bookmark()
        usable = checkpoints[: bisect_right(checkpoints, position, key=_position)]
        cursors = (each.cursor(self.terms) for each in reversed(usable))
        return next(filter(None, cursors), None) or Cursor(self.terms)

    def head_for(self, games: Rows, terms: Terms) -> Head:
        """Return the part of this replay that still holds for those games and terms."""
        old, unchanged = self.terms, common_start(self.games, games)
        if terms.handicaps != old.handicaps:
            changed = [h for h, worth in old.handicaps.items() if terms.handicaps.get(h) != worth]
            unchanged = first_true(np.isin(self.games["handicap"][:unchanged], changed))
        if terms.newcomers is not old.newcomers and terms.newcomers != old.newcomers:
            players = {player for player, _ in terms.newcomers.items() ^ old.newcomers.items()}
            unchanged = first_true(involving(self.games[:unchanged], players))
        if terms.sets is not old.sets and terms.learns_margins:
            retyped = [game for game, _ in terms.sets.items() ^ old.sets.items()]
            unchanged = first_true(np.isin(self.games["id"][:unchanged], retyped))

        def same_until(day: int) -> bool:
            return all(
                [dated for dated in before if dated[0] <= day]
                == [dated for dated in now if dated[0] <= day]
                for before, now in ((old.rules, terms.rules), (old.pull_backs, terms.pull_backs))
            )

        checkpoints = self._with_bookmark()
        valid = bisect_left(
            checkpoints, True, key=lambda c: c.position > unchanged or not same_until(c.day)
        )
        return Head(checkpoints[:valid], self._history)
