from collections import Counter
from itertools import combinations
from random import Random

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.competition.close_games import Past, next_opponents, pair_close, pair_doubles
from elo_desk.competition.field import Contender, couple


def field(*ratings):
    return [Contender(number, rating) for number, rating in enumerate(ratings, 1)]


def couples(pairs):
    return {couple(*pair) for pair in pairs}


def every_pairing(ids):
    if len(ids) < 2:
        yield []
        return
    first, *rest = ids
    yield from every_pairing(rest)
    for other in rest:
        for pairs in every_pairing([player for player in rest if player != other]):
            yield [(first, other), *pairs]


def badness(pairs, players, past):
    """The manual's order of aims, written apart from the code under test."""
    unevenness = 0
    for a, b in pairs:
        one, other = players[a], players[b]
        unevenness += (one.rating - other.rating) ** 2
        unevenness += {1: 14400, 2: 7200, 3: 3600}.get(past.recent.get(couple(a, b)), 0)
        if one.sides and one.sides == other.sides:
            unevenness += 3 * 625
    rematches = sum(past.today.get(couple(*pair), 0) for pair in pairs)
    claims = sum(players[player].claim for pair in pairs for player in pair)
    return -len(pairs), rematches, -claims, unevenness


@pytest.mark.parametrize("count", range(2, 11))
def test_equals_the_best_of_all_pairings(count):
    for seed in range(12):
        random = Random(seed)
        players = {
            n: Contender(
                n, random.randint(900, 2100), random.choice([(), (1,), (-1,)]), random.randint(0, 1)
            )
            for n in range(1, count + 1)
        }
        twos = list(combinations(players, 2))
        past = Past(
            today={two: random.randint(1, 2) for two in twos if random.random() < 0.3},
            recent={two: random.randint(1, 3) for two in twos if random.random() < 0.3},
            apart={two for two in twos if random.random() < 0.15},
        )
        legal = (p for p in every_pairing(list(players)) if not past.apart.intersection(p))
        best = min(badness(pairs, players, past) for pairs in legal)
        paired = pair_close(list(players.values()), past)
        assert not couples(paired.pairs) & past.apart
        assert badness(paired.pairs, players, past) == best
        assert sorted([*sum(paired.pairs, ()), *paired.unpaired]) == list(players)


def test_the_same_people_give_the_same_boards_in_any_order():
    players = field(*[1500] * 31)
    first = pair_close(players, Past())
    for seed in range(5):
        assert pair_close(Random(seed).sample(players, 31), Past()) == first


def test_a_rematch_is_the_last_resort_and_can_be_ruled_out():
    past = Past(today={(1, 2): 1})
    assert couples(pair_close(field(1500, 1500), past).pairs) == {(1, 2)}
    assert pair_close(field(1500, 1500), past, rematches=False) == ([], [1, 2])


def test_side_a_goes_to_whoever_is_due():
    players = [Contender(1, 1600, (1,)), Contender(2, 1500, (-1,))]
    assert pair_close(players, Past()).pairs == [(2, 1)]


def test_next_opponents_put_a_fresh_close_game_first():
    me, *others = field(1500, 1505, 1510, 1560, 1900, 1501)
    past = Past(today={(1, 2): 1}, recent={(1, 3): 1}, apart={(1, 6)})
    assert next_opponents(me, [me, *others], past) == [4, 3, 5, 2]


def test_doubles_put_the_strongest_with_the_weakest():
    games, out = pair_doubles(field(1800, 1600, 1400, 1200), Past())
    assert (couples(games[0]), out) == ({(1, 4), (2, 3)}, [])


def test_doubles_rotate_partners_and_sitting_out_and_keep_people_apart():
    ratings = dict(enumerate(range(1200, 1800, 60), 1))
    partners, sat = Counter(), Counter()
    for _ in range(5):
        players = [Contender(n, rating, claim=sat[n]) for n, rating in ratings.items()]
        games, out = pair_doubles(players, Past(partners=partners, apart={(3, 8)}))
        assert len(games) == 2
        assert not any({3, 8} <= {*a, *b} for a, b in games)
        partners.update(couple(*team) for game in games for team in game)
        sat.update(out)
    assert set(partners.values()) == {1}
    assert sat == dict.fromkeys(ratings, 1)


def test_too_many_players_are_refused():
    with pytest.raises(Refusal, match="At most 500"):
        pair_close(field(*range(501)), Past())
