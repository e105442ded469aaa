"""Everyone plays everyone, by Berger tables."""

from collections.abc import Sequence
from itertools import pairwise

from elo_desk.pairing.field import Pair

MAX_GROUP = 50


def berger(players: Sequence[int], double: bool = False) -> list[list[Pair]]:
    """The pairs of each round, for players in order of seed. In an odd field one has no game."""
    last = len(players) - 1 + len(players) % 2  # the seat that stays put; empty in an odd field
    tables = []
    for number in range(last):
        pivot = number * (last + 1) // 2 % last
        table = [(last, pivot) if number % 2 else (pivot, last)]
        table += [((pivot + k) % last, (pivot - k) % last) for k in range(1, (last + 1) // 2)]
        tables.append([(players[a], players[b]) for a, b in table if max(a, b) < len(players)])
    if not double:
        return tables
    returns = [[(b, a) for a, b in table] for table in tables]
    # Changing the last two rounds over spares everyone the same side three times running.
    return tables[:-2] + tables[-2:][::-1] + returns


def split_into_groups(players: Sequence[int], size: int) -> list[list[int]]:
    """Cut a list in order of rating into even groups of at most `size`; 0 keeps it whole."""
    count = max(1, min(-(-len(players) // size), len(players) // 2)) if size else 1
    cuts = [-(-len(players) * group // count) for group in range(count + 1)]
    return [list(players[start:end]) for start, end in pairwise(cuts)]


def fit_in(pairs: Sequence[Pair], busy: set[tuple[int, int]]) -> list[int]:
    """The first round, from 1, in which each pair is free. `busy` holds (round, player)."""
    taken, rounds = set(busy), []
    for a, b in pairs:
        number = 1
        while (number, a) in taken or (number, b) in taken:
            number += 1
        taken |= {(number, a), (number, b)}
        rounds.append(number)
    return rounds
