"""Stamps, by which a page is known to be unchanged without making it.

Nothing that is said of a game depends on later ones. So a ladder is cut into parts of a month,
and the stamp of each covers all that came before it.
"""

from bisect import bisect_left, bisect_right
from datetime import date
from functools import cached_property
from hashlib import blake2b
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.lineups import seats_of
from elo_desk.club.publishing.game_anchors import GameAnchors
from elo_desk.club.publishing.public import Public

_MOST_GAMES = 500  # in a part
_EPOCH = date(1970, 1, 1).toordinal()


class Part(NamedTuple):
    month: date
    number: int  # within the month, from 1
    positions: range


def stamp(*facts: object) -> str:
    return blake2b(repr(facts).encode(), digest_size=8).hexdigest()


class Parts:
    """A ladder's games cut into parts of a month at most, with a stamp after each."""

    def __init__(self, public: Public) -> None:
        self._public = public
        self.anchors = GameAnchors(public.ratings)
        days = (public.ratings.games["day"] - _EPOCH).astype("datetime64[D]")
        months, starts = np.unique(days.astype("datetime64[M]"), return_index=True)
        bounds = pairwise([*starts.tolist(), len(days)])
        self.all = [
            Part(month, number, range(first, min(first + _MOST_GAMES, end)))
            for month, (start, end) in zip(months.tolist(), bounds, strict=True)
            for number, first in enumerate(range(start, end, _MOST_GAMES), 1)
        ]
        self._starts = [part.positions.start for part in self.all]

    def holding(self, position: int) -> Part:
        return self.all[bisect_right(self._starts, position) - 1]

    def stamp_until(self, position: int) -> str:
        """Return a stamp that covers the games before that position."""
        return self._stamps[0][bisect_left(self._starts, position)]

    def stamp_of(self, player: int) -> str:
        """Return a stamp that covers all of a player's games."""
        stamps, by_player = self._stamps
        return by_player.get(player, stamps[0])

    @cached_property
    def _stamps(self) -> tuple[list[str], dict[int, str]]:
        """The stamps before any game and after each part, and each player's after their last."""
        ratings, by_player = self._public.ratings, dict[int, str]()
        rules = (ratings.ladder, ratings.rule_sets, ratings.handicaps, ratings.terms.pull_backs)
        stamps, history = [stamp(rules)], ratings.replay.history
        positions = np.ascontiguousarray(history["position"])
        for span in (part.positions for part in self.all):
            moves = history[slice(*np.searchsorted(positions, [span.start, span.stop]))]
            players, own = self._stamped(stamps[-1], ratings.games[span.start : span.stop], moves)
            stamps.append(own)
            by_player |= dict.fromkeys(players, own)
        return stamps, by_player

    def _stamped(self, earlier: str, games: Rows, moves: Rows) -> tuple[list[int], str]:
        ratings, shown = self._public.ratings, self._public.shown
        contents, seats = ratings.contents, seats_of(games)
        players = sorted({*seats["player"].tolist(), *moves["player"].tolist()})
        digest = blake2b(earlier.encode())
        for rows in (games, moves, seats):
            # By column, since padding and the numbers of line-ups differ from run to run.
            for name in rows.dtype.names or ():
                if name != "lineup":
                    digest.update(rows[name].tobytes())
        ranks = ratings.ranks.histories
        ids = games["id"].tolist()
        return players, stamp(
            digest.digest(),
            self.anchors.uuids(ids),
            [(ratings.name(p), p in shown, ratings.starts.get(p, ())[3:6]) for p in players],
            [[(r.since, r.level, r.after) for r in ranks.get(player, ())] for player in players],
            [contents.events[e].name for e in sorted(set(games["event"].tolist())) if e],
            [list(map(own.get, ids)) if own else () for own in contents.sparse.values()],
        )
