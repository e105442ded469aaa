"""Schedules of rotating partners, checked by counting who meets whom."""

from collections import Counter
from itertools import combinations, product

import pytest

from elo_desk.competition.systems.americano import schedule


def counted(rounds, pools):
    """Partners, opponents and games, and the widest gap in games after any round."""
    partners, opponents, games, gap = Counter(), Counter(), Counter(), 0
    for fours in rounds:
        seated = [player for four in fours for player in four]
        assert len(set(seated)) == len(seated)
        games.update(seated)
        for a, b, c, d in fours:
            partners.update([frozenset((a, b)), frozenset((c, d))])
            opponents.update(map(frozenset, product((a, b), (c, d))))
        for pool in pools:
            gap = max(gap, max(games[p] for p in pool) - min(games[p] for p in pool))
    return partners, opponents, games, gap


def full(count):
    rounds = count if count % 4 else count - 1
    return counted(schedule([range(count)], count // 4, rounds), [range(count)])


@pytest.mark.parametrize("count", range(4, 25))
def test_a_full_americano_is_the_best_that_exists(count):
    partners, opponents, games, gap = full(count)
    assert gap <= 1
    twos = list(map(frozenset, combinations(range(count), 2)))
    assert len({games[player] for player in range(count)}) == 1
    if count % 4 < 2:
        assert {(partners[two], opponents[two]) for two in twos} == {(1, 2)}
    else:
        assert set(partners.values()) == {1}
        assert {opponents[two] for two in twos} <= {1, 2}


@pytest.mark.parametrize("count", [25, 26, 27, 28, 58, 59, 60, 61])
def test_a_larger_one_repeats_no_partner(count):
    partners, _, games, _ = full(count)
    assert set(partners.values()) == {1}
    assert {games[player] for player in range(count)} == {count // 4 * 4 - (count % 4 == 0)}


@pytest.mark.parametrize("count", range(4, 25))
def test_with_fewer_courts_or_rounds(count):
    most = count // 4
    for courts in range(1, most + 1):
        limit = count if courts < most else count - 1 - (count % 4 == 0)
        for length in range(1, limit + 1):
            rounds = schedule([range(count)], courts, length)
            assert list(map(len, rounds)) == [courts] * length
            partners, opponents, _, gap = counted(rounds, [range(count)])
            assert max(partners.values()) == 1
            assert max(opponents.values()) <= 3
            assert gap <= 1


@pytest.mark.parametrize(("women", "men"), [(2, 2), (4, 4), (5, 4), (6, 8), (7, 7), (12, 12)])
def test_mixed_pairs(women, men):
    pools = [range(women), range(women, women + men)]
    partners, _, _, gap = counted(schedule(pools, min(women, men) // 2, max(women, men)), pools)
    assert all(min(two) < women <= max(two) for two in partners)
    assert set(partners.values()) == {1}
    assert gap <= 1
