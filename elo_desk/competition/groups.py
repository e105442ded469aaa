"""Dividing a field into groups, in which everyone plays everyone by Berger tables."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from elo_desk.competition.field import Pair


def berger(competitors: Sequence[int], double: bool = False) -> list[list[Pair]]:
    """Return the pairs of each round, given the order of seed. In an odd field one rests."""
    last = (
        len(competitors) - 1 + len(competitors) % 2
    )  # the seat that stays put; empty in an odd field
    tables = []
    for number in range(last):
        pivot = number * (last + 1) // 2 % last
        table = [(last, pivot) if number % 2 else (pivot, last)]
        table += [((pivot + k) % last, (pivot - k) % last) for k in range(1, (last + 1) // 2)]
        tables.append(
            [(competitors[a], competitors[b]) for a, b in table if max(a, b) < len(competitors)]
        )
    if not double:
        return tables
    returns = [[(b, a) for a, b in table] for table in tables]
    # Changing the last two rounds over spares everyone the same side three times running.
    return tables[:-2] + tables[-2:][::-1] + returns


def by_strength(competitors: Sequence[int], count: int) -> list[list[int]]:
    """Cut a list in order of seed into even groups."""
    cuts = [-(-len(competitors) * group // count) for group in range(count + 1)]
    return [list(competitors[start:end]) for start, end in pairwise(cuts)]


def by_snake(competitors: Sequence[int], count: int) -> list[list[int]]:
    """Deal the seeds forth and back, so that the groups are about equally strong."""
    turn = [*range(count), *reversed(range(count))]
    return [
        [c for n, c in enumerate(competitors) if turn[n % len(turn)] == g] for g in range(count)
    ]


def letter(index: int) -> str:
    """Return A, B, ... Z, AA, AB."""
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


def fit_in(
    games: Sequence[Sequence[int]], busy: set[tuple[int, int]], earliest: Sequence[int] = ()
) -> list[int]:
    """Give each game the first round in which its sides are free. `busy` is (round, competitor)."""
    taken, rounds = set(busy), []
    for competitors, number in zip(games, earliest or [1] * len(games), strict=True):
        while any((number, competitor) in taken for competitor in competitors):
            number += 1
        taken |= {(number, competitor) for competitor in competitors}
        rounds.append(number)
    return rounds
