"""Finding players for a form, and games for a list."""

import heapq
from collections import Counter
from collections.abc import Collection
from datetime import date

import numpy as np

from elo_desk.base.game_rows import KINDS, count_played, involving
from elo_desk.base.lineups import seats_of
from elo_desk.base.names import search_key
from elo_desk.base.records import Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.rating.seats import Ints

_RECENT_GAMES = 300


def likely_players(
    ratings: Ratings, text: str, but: Collection[int | None], most: int
) -> list[int]:
    """List who matches the text best, and among equals who has played lately or often."""
    roster, recent = ratings.roster, ratings.games[-_RECENT_GAMES:]
    matches = roster.search(text)
    seats = seats_of(recent)
    activity = Counter(seats["player"].tolist())
    latest = set(seats["player"][recent["day"][seats["game"]] == recent["day"][-1:]].tolist())

    def unlikeliness(player: int) -> tuple[object, ...]:
        is_away = not roster.can_play(player) and matches[player] > 0
        order = (-activity[player], roster.order[player])
        return (player in but, is_away, matches[player], player not in latest, *order)

    known = (p for p in matches if not roster.players[p].is_anonymized or not matches[p])
    return heapq.nsmallest(most, known, key=unlikeliness)


def find_games(
    ratings: Ratings,
    text: str = "",
    event: int | None = None,
    kind: Kind | None = None,
    day: date | None = None,
) -> Ints | range:
    """Return ascending positions. Each word of `text` must be in a name, the event or the note."""
    games, words = ratings.games, search_key(text).split()
    if not (words or event or kind or day):
        return range(len(games))
    found = np.ones(len(games), bool)
    for name, value in (
        ("event", event),
        ("kind", kind and KINDS.index(kind)),
        ("day", day and day.toordinal()),
    ):
        if value is not None:
            found &= games[name] == value
    for word in words:
        events = [event.id for event in ratings.events if word in search_key(event.name)]
        noted = [game for game, note in ratings.contents.notes.items() if word in search_key(note)]
        found &= (
            involving(games, ratings.roster.search(word))
            | np.isin(games["event"], events)
            | np.isin(games["id"], noted)
        )
    return np.flatnonzero(found)


def count_games(ratings: Ratings, positions: Ints | range) -> int:
    return count_played(ratings.games, None if isinstance(positions, range) else positions)
