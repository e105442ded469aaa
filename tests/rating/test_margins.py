"""What the adaptive system learns from scores."""

from datetime import date

import numpy as np
import pytest

from elo_desk.base.game_rows import game_rows
from elo_desk.base.records import Game
from elo_desk.club.lab.comparison import log_losses
from elo_desk.rating.protocol import Newcomer, duels
from elo_desk.rating.replay import Replay
from elo_desk.rating.rules import Rules, preset
from elo_desk.rating.terms import Terms
from tests.rating.engines import day, engine_with, game, play, text_of

DAY, PLAYERS = "2025-03-01", 100
STRENGTHS = np.linspace(-0.3, 0.3, PLAYERS + 1)  # in log odds of winning a rally


def rallies(count, seed=0):
    """Games of 21 rallies."""
    random = np.random.default_rng(seed)
    a, b = np.array([random.choice(PLAYERS, 2, replace=False) + 1 for _ in range(count)]).T
    won = random.binomial(21, 1 / (1 + np.exp(STRENGTHS[b] - STRENGTHS[a])))
    games = duels(np.stack([day(DAY) + np.arange(count) // 20, a, b, won > 10], axis=1))
    games["margin"] = np.abs(2 * won - 21)
    return games


def trained(games, **settings):
    engine = engine_with("adaptive", [Newcomer()] * PLAYERS, **settings)
    return engine, play(engine, games)


def loss(games, **settings):
    return log_losses(trained(games, **settings)[1].expected[::2], games["score"]).mean()


def test_telling_margins_improve_the_forecast_of_the_result():
    games = rallies(1500)
    assert loss(games) < loss(games, score="result") - 0.005


def test_margins_that_are_mere_luck_come_to_count_for_nothing():
    games = rallies(1500)
    games["margin"] = np.random.default_rng(1).permutation(games["margin"])
    engine, moves = trained(games)
    assert engine.traits().margin_worth < 0.02
    assert (
        log_losses(moves.expected[::2], games["score"]).mean() < loss(games, score="result") + 0.002
    )


def test_the_unit_of_the_scores_does_not_matter_and_equal_margins_say_nothing():
    games, larger, equal = rallies(200), rallies(200), rallies(200)
    larger["margin"] *= 1e6
    equal["margin"] = 0.1
    assert trained(larger)[1].after == pytest.approx(trained(games)[1].after)
    assert trained(equal)[1].after == pytest.approx(trained(games, score="result")[1].after)


def test_a_wider_win_earns_more_the_narrowest_still_earns_and_a_slip_is_a_rout():
    engine, _ = trained(rallies(600))

    def gain(margin):
        moves = play(engine.copy(), game("2025-06-01", PLAYERS, 1, 1, margin=margin))
        return moves.after[0] - moves.before[0]

    assert 0 < gain(1) < gain(11) < gain(21) <= gain(111) == gain(11_111)
    text = text_of(*engine.explain(game("2025-06-01", 2, 1, 1, margin=21), "P{}".format))
    assert "after weighing the margin" in text and "A margin tells about" in text


def test_the_points_of_the_sets_count_where_the_sets_won_are_the_same():
    games = rallies(400)
    winners = np.where(games["score"], games["a"], games["b"]).tolist()
    losers = (games["a"] + games["b"] - winners).tolist()
    rows = game_rows(
        [
            Game(n, 1, date.fromisoformat(DAY), a, b, 1, n, score_a=2, score_b=0)
            for n, (a, b) in enumerate(zip(winners, losers, strict=True), 1)
        ]
    )
    sets = {n: f"21-{21 - margin:.0f} 21-15" for n, margin in enumerate(games["margin"], 1)}

    def agreement(rules, sets):
        ratings = Replay(rows, Terms(((0, rules),), sets=sets)).final.players["rating"]
        return np.corrcoef(ratings[1 : PLAYERS + 1], STRENGTHS[1:])[0, 1]

    without = agreement(preset("adaptive"), {})
    assert agreement(preset("adaptive"), sets) > without + 0.02
    # Rules that were stored with no word on margins go on without them.
    assert agreement(Rules("adaptive", {}), sets) == pytest.approx(without)
