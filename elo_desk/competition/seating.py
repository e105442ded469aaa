"""More than two at a time: tables with few repeats, and even teams."""

from collections.abc import Callable, Sequence
from itertools import combinations, product
from random import Random

from elo_desk.competition.groups import by_snake, by_strength

MOST_AT_A_TABLE, FEWEST_AT_A_TABLE = 5, 3
_EXACT_UP_TO = 16  # players, for whom every split into two teams is tried
_FRESH_STARTS = 12


def table_count(players: int, seats: int) -> int:
    """Return the number of tables whose size is nearest to `seats` and leaves nobody out."""
    most = max(seats, MOST_AT_A_TABLE)
    possible = range(-(-players // most), players // FEWEST_AT_A_TABLE + 1)
    return min(possible, key=lambda count: (abs(players - count * seats), -count), default=1)


def seated(
    players: Sequence[int], count: int, cost: Callable[[int, int], float]
) -> list[list[int]]:
    """Seat the players at even tables, with a low sum of `cost` over every two who share one."""
    costs = {a: {b: cost(a, b) if a != b else 0.0 for b in players} for a in players}

    def improved(order: Sequence[int]) -> list[list[int]]:
        def gain(one: list[int], i: int, other: list[int], j: int) -> float:
            a, b = costs[one[i]], costs[other[j]]
            now = sum(map(a.__getitem__, one)) + sum(map(b.__getitem__, other))
            then = sum(map(b.__getitem__, one)) + sum(map(a.__getitem__, other)) - 2 * a[other[j]]
            return now - then

        return _exchanged(by_strength(order, count), gain)

    def total(tables: list[list[int]]) -> float:
        return sum(costs[a][b] for table in tables for a, b in combinations(table, 2))

    lots = Random(0)
    tries = min(_FRESH_STARTS, 6000 // len(players) ** 2)
    starts = [players, *(lots.sample(players, len(players)) for _ in range(tries))]
    return min(map(improved, starts), key=total)


def even_teams(
    players: Sequence[int],
    count: int,
    rating: Callable[[int], float],
    staleness: Callable[[Sequence[int]], float] = lambda team: 0,
) -> list[list[int]]:
    """Make teams whose mean ratings lie close together. `players` come strongest first.

    `staleness` is a further cost of a team, in squared rating points.
    """
    usual = sum(map(rating, players)) / len(players)

    def off(team: Sequence[int]) -> float:
        return (sum(map(rating, team)) / len(team) - usual) ** 2 + staleness(team)

    if count == 2 and len(players) <= _EXACT_UP_TO:
        halves = combinations(players, len(players) // 2)
        splits = ([list(half), [p for p in players if p not in half]] for half in halves)
        return min(splits, key=lambda teams: sum(map(off, teams)))

    def gain(one: list[int], i: int, other: list[int], j: int) -> float:
        changed = [*one[:i], other[j], *one[i + 1 :]], [*other[:j], one[i], *other[j + 1 :]]
        return off(one) + off(other) - sum(map(off, changed))

    return _exchanged(by_snake(players, count), gain)


def _exchanged(
    groups: list[list[int]], gain: Callable[[list[int], int, list[int], int], float]
) -> list[list[int]]:
    """Exchange two players at a time for as long as that gains anything."""
    improving = True
    while improving:
        improving = False
        for one, other in combinations(groups, 2):
            for i, j in product(range(len(one)), range(len(other))):
                if gain(one, i, other, j) > 1e-6:
                    one[i], other[j], improving = other[j], one[i], True
    return groups
