"""Finding players for a form, and games for a list."""

import heapq
from collections import Counter
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import KINDS, count_played, involving
from elo_desk.base.lineups import seats_of
from elo_desk.base.names import name_key, search_key
from elo_desk.base.records import Kind, Team
from elo_desk.club.core.ratings import Ratings
from elo_desk.rating.seats import Ints

_MOST_MEMBERS = 7
_RECENT_GAMES = 300


class Meanings(NamedTuple):
    members: list[int]  # the likeliest first
    may_be_new: bool
    is_unclear: bool  # so that none of them may be taken without asking


def meanings(ratings: Ratings, typed: str, taken: Collection[int | None], adds: bool) -> Meanings:
    """Find whom the text may mean. The `taken` come last, and only if it `adds` can it be new."""
    roster = ratings.roster
    may_be_new = adds and bool(typed) and not roster.named(typed)
    if members := _likely_players(ratings, typed, taken):
        is_unclear = may_be_new and _is_another_name(typed, ratings.name(members[0]))
        return Meanings(members, may_be_new, is_unclear)
    if similar := roster.near_duplicate(typed):
        return Meanings([similar], may_be_new, True)
    # Without a letter it is more likely a wrong member number, or a result in the wrong field.
    return Meanings([], may_be_new, not any(map(str.isalpha, typed)))


def teams_called(ratings: Ratings, typed: str, event: int | None = None) -> list[Team]:
    """Find the teams of the ladder's events by the starts of words in their names.

    Of those that share a name, it is the one in `event`, or else the latest.
    """
    if not any(map(str.isalpha, typed)):  # a member's number
        return []
    events, starts = ratings.contents.events, _words(typed)
    own = (t for t in ratings.contents.teams.values() if t.name and t.event in events)
    in_order = sorted(own, key=lambda team: team.event == event)
    by_name = {t.name: t for t in in_order if events[t.event].ladder == ratings.ladder.id}
    found = {
        name_key(name): team
        for name, team in by_name.items()
        if name_key(name) == name_key(typed)
        or all(any(w.startswith(start) for w in _words(name)) for start in starts)
    }
    return list(found.values())


def _likely_players(ratings: Ratings, text: str, but: Collection[int | None]) -> list[int]:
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
    return heapq.nsmallest(_MOST_MEMBERS, known, key=unlikeliness)


def _is_another_name(typed: str, member: str) -> bool:
    """Tell a name of its own, as Ann is beside Annabel, from an abbreviation.

    It is written with a capital, unlike "ann" or the initials "AB", and has a word that the
    member's name lacks, unlike Ann beside Ann Lee. An initial, as in "Ann L", is no such word.
    Nor is a good part of a long family name, as Feath is of Featherstone: but David beside Davidson
    is a name.
    """
    if not typed[0].isupper() or typed.isupper():
        return False
    own = _words(member)

    def is_cut_short(word: str) -> bool:
        return any(name.startswith(word) and 5 <= len(word) < len(name) - 3 for name in own[1:])

    return any(len(w) > 1 and w not in own and not is_cut_short(w) for w in _words(typed))


def _words(name: str) -> list[str]:
    return "".join(c if c.isalnum() else " " for c in search_key(name)).split()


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
