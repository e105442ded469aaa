"""What holds for any games and any corrections, under every system."""

import dataclasses
import random
from datetime import timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import game_rows
from elo_desk.base.records import Game, Kind, Start
from elo_desk.club.edits import games, ladders, players
from elo_desk.club.reports.standings import standings
from elo_desk.rating.replay import Replay
from elo_desk.rating.rules import preset, presets
from elo_desk.rating.terms import Terms
from tests.clubs import DAY

NAMES = "ABCDEF"
RULES = [
    *((name, {}) for name, _ in presets()),
    ("tiered", {"k": "40@0,20@3", "period": "event", "rounding": "nearest"}),
    ("classic", {"period": "month", "decay": "20", "inactive_days": "10", "side_edge": "30"}),
    ("glicko2", {"period": "event"}),
    ("glicko2", {"period": "month"}),
]
results = st.lists(
    st.tuples(st.permutations(range(1, 7)), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=60
)


def replayed(played, **settings):
    rows = game_rows(
        [Game(n, 1, DAY, a, b, result, n) for n, ((a, b, *_), result) in enumerate(played, 1)]
    )
    return Replay(rows, Terms(((0, preset().changed(settings)),)))


@given(results, st.integers(1, 100), st.sampled_from(["game", "event"]))
def test_one_k_conserves_the_sum(played, k, period):
    history = replayed(played, k=str(k), floor="off", period=period).history
    final = dict(zip(history["player"].tolist(), history["after"].tolist(), strict=True))
    assert sum(final.values()) == pytest.approx(1500 * len(final))


@given(results)
def test_elo_agrees_with_the_textbook_loop(played):
    rating, expected = dict.fromkeys(range(1, 7), 1500.0), []
    for (a, b, *_), result in played:
        change = 32 * (result - 1 / (1 + 10 ** ((rating[b] - rating[a]) / 400)))
        rating[a] += change
        rating[b] -= change
        expected += [rating[a], rating[b]]
    assert replayed(played).history["after"].tolist() == pytest.approx(expected)


def do_something(scene, chance):
    club, stored = scene.club, scene.games()
    day = DAY + timedelta(chance.randrange(120))
    a, b, c, d = chance.sample(NAMES, 4)
    game = chance.choice(stored) if stored else None
    match chance.randrange(13) if game else 0:
        case 0 | 1 | 2:
            scene.play(
                a, b, chance.choice([0, 0.5, 1]), day, chance.choice([None, "Cup", "League"])
            )
        case 3:
            scene.play(
                a, b, day=scene.ratings.as_of, kind=chance.choice([Kind.RATED, Kind.FORFEIT])
            )
        case 4:
            scene.play((a, b), (c, d), day=day)
        case 5:
            games.edit(
                club,
                game,
                game._replace(result=1 - game.result, day=chance.choice([day, game.day])),
            )
        case 6:
            games.delete(club, [game.id])
        case 7:
            games.reorder(club, game.id, 0)
        case 8:
            scene.adjust(a, chance.choice([-40, 25]), day)
        case 9:
            player = scene.player(a)
            players.edit(
                club, player, player, Start(0, scene.ladder, 0, chance.randrange(1500, 2000))
            )
        case 10:
            key, value = (
                ("k", "20") if "k" in scene.ratings.rules.values else ("inactive_days", "50")
            )
            ladders.change_rules(club, scene.ladder, scene.ratings.rules.changed({key: value}), day)
        case 11:
            games.change_several(club, [each.id for each in stored[-3:]], day=day)
        case 12:
            club.undo()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("name", "settings"), RULES)
def test_edits_equal_a_replay_from_nothing_and_undo_restores_the_start(
    new_scene, name, settings, seed
):
    scene, chance = new_scene(name, **settings), random.Random(f"{name}{seed}")
    for number, player in enumerate(NAMES):
        scene.add(player, 1500 + 60 * number if number < 4 else None)
    start, depth = standings(scene.ratings, DAY), len(scene.club.undoable)
    refused = 0
    for _ in range(60):
        for (
            _,
            rules,
        ) in scene.ratings.terms.rules:  # so that short histories resume from checkpoints
            rules.system = dataclasses.replace(rules.system, checkpoint_games=4)
        try:
            do_something(scene, chance)
        except Refusal:
            refused += 1
        ratings = scene.ratings
        rows = game_rows(sorted(scene.games(), key=lambda game: (game.day, game.place, game.id)))
        fresh = Replay(rows, ratings.terms).history
        for column in fresh.dtype.names:
            np.testing.assert_allclose(ratings.replay.history[column], fresh[column], rtol=1e-9)
    assert refused < 12
    final = standings(scene.ratings)
    undone = len(scene.club.undoable) - depth
    for _ in range(undone):
        scene.club.undo()
    assert standings(scene.ratings, DAY) == start
    assert not scene.games()
    for _ in range(undone):
        scene.club.redo()
    scene.reopen()
    assert [
        (row.name, row.games, row.rating and round(row.rating, 6))
        for row in standings(scene.ratings)
    ] == [(row.name, row.games, row.rating and round(row.rating, 6)) for row in final]
