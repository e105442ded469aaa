from collections import Counter
from itertools import combinations, permutations

import pytest

from elo_desk.competition.field import couple
from elo_desk.competition.groups import berger, by_snake, by_strength, fit_in

# The standard Berger tables.
PUBLISHED = {
    4: "1-4 2-3 | 4-3 1-2 | 2-4 3-1",
    6: "1-6 2-5 3-4 | 6-4 5-3 1-2 | 2-6 3-1 4-5 | 6-5 1-4 2-3 | 3-6 4-2 5-1",
    8: "1-8 2-7 3-6 4-5 | 8-5 6-4 7-3 1-2 | 2-8 3-1 4-7 5-6 | 8-6 7-5 1-4 2-3"
    " | 3-8 4-2 5-1 6-7 | 8-7 1-6 2-5 3-4 | 4-8 5-3 6-2 7-1",
}


@pytest.mark.parametrize("count", PUBLISHED)
def test_matches_the_published_table(count):
    rounds = berger(range(1, count + 1))
    assert " | ".join(" ".join(f"{a}-{b}" for a, b in r) for r in rounds) == PUBLISHED[count]


@pytest.mark.parametrize("count", range(2, 21))
def test_everyone_meets_once_or_once_on_each_side(count):
    players = range(1, count + 1)
    single, double = berger(players), berger(players, double=True)
    assert sorted(couple(*pair) for r in single for pair in r) == list(combinations(players, 2))
    assert sorted(pair for r in double for pair in r) == list(permutations(players, 2))
    assert all(max(Counter(sum(r, ())).values()) == 1 for r in double)
    for player in players:
        sides = "".join("ab"[pair.index(player)] for r in double for pair in r if player in pair)
        assert "aaa" not in sides
        assert "bbb" not in sides


@pytest.mark.parametrize(
    ("count", "groups", "sizes"),
    [(8, 2, [4, 4]), (10, 3, [4, 3, 3]), (7, 1, [7]), (5, 2, [3, 2])],
)
def test_groups_are_even_and_keep_the_order(count, groups, sizes):
    groups = by_strength(range(count), groups)
    assert [len(group) for group in groups] == sizes
    assert [player for group in groups for player in group] == list(range(count))


def test_a_latecomer_takes_the_free_rounds_of_an_odd_group():
    busy = {(n, p) for n, r in enumerate(berger([1, 2, 3]), 1) for pair in r for p in pair}
    assert fit_in([(1, 4), (2, 4), (3, 4)], busy) == [1, 3, 2]


def test_a_snake_deals_twelve_into_three_groups():
    assert by_snake(range(1, 13), 3) == [[1, 6, 7, 12], [2, 5, 8, 11], [3, 4, 9, 10]]
