"""Copies of a club take random actions of every kind, and join in any order."""

import os
import random
from itertools import pairwise

import pytest

from elo_desk.base.records import Game, Membership
from elo_desk.store import queries
from tests.club.joining.copies import copy_of, everything, faults, joined
from tests.club.joining.hand import NAMES, Hand, act

SEEDS = int(os.environ.get("JOIN_SEEDS", "8"))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_all_copies_end_the_same(scene, cli, seed):
    chance, facts = random.Random(seed), {"erased": {}}
    for a, b in pairwise(NAMES[:7]):
        scene.play(a, b)
    first = Hand(scene, chance, cli, facts)
    first.start_event()
    act(first, 10)
    copies = [copy_of(scene, name) for name in "xyz"[: 2 + seed % 2]]
    hands = [Hand(each, chance, cli, facts) for each in copies]
    for _ in range(3):
        for hand in hands:
            act(hand, 6)
        joined(*chance.sample(copies, 2), *(chance.random() < 0.5 for _ in range(2)), False)

    chance.shuffle(copies)
    for other in copies[1:]:
        joined(copies[0], other, *(chance.random() < 0.5 for _ in range(2)), False)
    for each in copies[1:]:
        assert joined(each, copies[0]).questions == []
    for each in copies:
        assert faults(each.club) == []
        assert everything(each.club) == everything(copies[0].club)
        for other in copies:
            assert joined(each, other).outcome.steps == []
        people = {player.uuid: player for player in each.club.contents.players.values()}
        for uuid in facts["erased"].values():
            assert uuid not in people or people[uuid].membership is Membership.ANONYMIZED
    for each in copies:
        each.club.close()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_both_directions_agree_and_nothing_is_lost_or_comes_back(scene, cli, seed):
    chance, facts = random.Random(-1 - seed), {"erased": {}}
    for a, b in pairwise(NAMES[:7]):
        scene.play(a, b)
    Hand(scene, chance, cli, facts).start_event()
    x, y = (copy_of(scene, name) for name in "xy")
    for each in (x, y):
        act(Hand(each, chance, cli, facts), 20)
    common, mine, theirs = (
        {g.uuid: g for g in queries.find(s.club.file, Game)} for s in (scene, x, y)
    )
    before, x_again = everything(x.club), copy_of(x, "x again")

    result = joined(x, y, False, alike := chance.random() < 0.5, False)
    joined(y, x_again, True, alike, False)
    assert everything(x.club) == everything(y.club)
    assert faults(x.club) == []

    now = {game.uuid for game in queries.find(x.club.file, Game)}
    disputed = {
        getattr(r, "uuid", "")
        for c in result.questions
        for r in (*c.mine.records, *c.theirs.records)
    }
    deleted = common.keys() - (mine.keys() & theirs.keys())
    assert not (deleted & now) - disputed
    kept = {uuid for uuid, game in (mine | theirs).items() if game.b} - deleted - disputed
    twice = [row for row in result.draft.counted_once if isinstance(row, Game)]
    assert len(kept - now) <= len(twice)
    if not result.has_erased:
        x.club.undo()
        assert everything(x.club) == before
    for each in (x, y, x_again):
        each.club.close()
