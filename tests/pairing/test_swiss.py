from itertools import combinations, product
from random import Random

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.pairing.field import Contender, couple
from elo_desk.pairing.swiss import pair_swiss


def field(count):
    return {n: Contender(n, 2000 - 10 * n) for n in range(1, count + 1)}


def play(players, met, paired, results):
    """Check a round against every hard rule, and return the state after it."""
    players, met = dict(players), set(met)
    for (a, b), result in zip(paired.pairs, results, strict=False):
        assert couple(a, b) not in met
        met.add(couple(a, b))
        for n, side, points in ((a, 1, result), (b, -1, 1 - result)):
            sides = (*players[n].sides, side)
            assert abs(sum(sides)) <= 2
            assert abs(sum(sides[-3:])) < 3
            players[n] = players[n]._replace(sides=sides, points=players[n].points + points)
    for n in paired.unpaired:
        assert not players[n].had_bye
        players[n] = players[n]._replace(had_bye=True, points=players[n].points + 1)
    return players, met


def a_legal_round_exists(here, met):
    def can_take(player, side):
        return player.sides[-2:] != (side, side) and abs(sum(player.sides) + side) <= 2

    if not here:
        return True
    first, *rest = here
    if len(here) % 2 and not first.had_bye and a_legal_round_exists(rest, met):
        return True
    return any(
        couple(first.id, other.id) not in met
        and any(can_take(first, side) and can_take(other, -side) for side in (1, -1))
        and a_legal_round_exists([player for player in rest if player is not other], met)
        for other in rest
    )


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7, 8, 9, 10, 21, 40])
def test_rounds_are_legal_and_refused_only_when_none_is(count):
    for seed in range(15):
        random, players, met = Random(seed), field(count), set()
        for _ in range(7):
            here = [player for player in players.values() if random.random() < 0.9]
            try:
                paired = pair_swiss(here, met)
            except Refusal:
                assert not a_legal_round_exists(here, met)
                continue
            assert sorted([*sum(paired.pairs, ()), *paired.unpaired]) == [p.id for p in here]
            assert len(paired.unpaired) == len(here) % 2
            assert pair_swiss(here[::-1], met) == paired
            players, met = play(players, met, paired, random.choices([0, 0.5, 1], k=count))


@pytest.mark.parametrize("count", [4, 5])
def test_c14_three_rounds_can_be_paired_whatever_the_results(count):
    for results in product([0, 0.5, 1], repeat=4):
        players, met = field(count), set()
        for outcome in (results[:2], results[2:], (1, 1)):
            players, met = play(players, met, pair_swiss(list(players.values()), met), outcome)
        assert len(met) == 6
        assert sum(player.had_bye for player in players.values()) == (3 if count == 5 else 0)


def test_the_top_half_meets_the_bottom_half_and_then_winners_meet():
    players = field(9)
    first = pair_swiss(list(players.values()), set())
    assert first == ([(1, 5), (6, 2), (3, 7), (8, 4)], [9])
    players, met = play(players, set(), first, [1, 0, 1, 0])
    del players[9]
    assert pair_swiss(list(players.values()), met).pairs == [(4, 1), (2, 3), (5, 8), (7, 6)]


def test_the_bye_passes_over_someone_who_has_had_free_points():
    players = field(3)
    players[3] = players[3]._replace(had_free_points=True)
    assert pair_swiss(list(players.values()), set()).unpaired == [2]


@pytest.mark.parametrize(
    ("count", "change", "met", "apart", "cause"),
    [
        (2, {"sides": (1, 1)}, [], [], "same side three times"),
        (2, {}, [], [(1, 2)], "kept apart"),
        (3, {"had_bye": True}, [], [], "second bye"),
        (4, {}, list(combinations(range(1, 5), 2)), [], "1 has already met everyone"),
        (6, {}, list(product([1, 2, 3], [4, 5, 6])), [], "meet again"),
    ],
)
def test_an_impossible_round_says_why(count, change, met, apart, cause):
    with pytest.raises(Refusal, match=cause):
        pair_swiss([player._replace(**change) for player in field(count).values()], met, apart)
