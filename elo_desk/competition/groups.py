"""Dividing a field into groups, in which everyone plays everyone by Berger tables."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from elo_desk.competition.field import Pair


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


def by_strength(players: Sequence[int], count: int) -> list[list[int]]:
    """Cut a list in order of seed into even groups."""
    cuts = [-(-len(players) * group // count) for group in range(count + 1)]
    return [list(players[start:end]) for start, end in pairwise(cuts)]


def by_snake(players: Sequence[int], count: int) -> list[list[int]]:
    """Deal the seeds forth and back, so that the groups are about equally strong."""
    turn = [*range(count), *reversed(range(count))]
    return [[p for n, p in enumerate(players) if turn[n % len(turn)] == g] for g in range(count)]


def letter(index: int) -> str:
    """A, B, ... Z, AA, AB."""
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def fit_in(
    games: Sequence[Sequence[int]], busy: set[tuple[int, int]], earliest: Sequence[int] = ()
) -> list[int]:
    """The first round in which each game's players are free. `busy` holds (round, player)."""
    taken, rounds = set(busy), []
    for players, number in zip(games, earliest or [1] * len(games), strict=True):
        while any((number, player) in taken for player in players):
            number += 1
        taken |= {(number, player) for player in players}
        rounds.append(number)
    return rounds
