"""Games of many sides, and teams."""

import numpy as np
import pytest

from elo_desk.rating.history import HISTORY_ROW, sides_of
from elo_desk.rating.protocol import Newcomer
from tests.rating.engines import contest, engine_with, game, play, text_of

DAY = "2025-03-01"
SYSTEMS = ["classic", "glicko2", "adaptive"]


def rated(name, ratings, **settings):
    return engine_with(name, [Newcomer(rating, 80) for rating in ratings], **settings)


def finishing(*places):
    return contest(DAY, *(((player,), place) for player, place in enumerate(places, 1)))


def changes(engine, *games):
    moves = play(engine, *games)
    return moves.after - moves.before


@pytest.mark.parametrize(
    ("ratings", "places", "k", "expected"),
    [
        ([1500, 1600, 1400, 1500], [1, 2, 3, 4], 32, [16, -0.43, 0.43, -16]),
        ([1500, 1600, 1400, 1500], [1, 2, 2, 4], 32, [16, -5.76, 5.76, -16]),
        ([1200, 900, 1000], [1, 2, 3], 32, [6.26, 7.83, -14.09]),
        ([1000, 1200, 900], [3, 1, 2], 32, [-14.09, 6.26, 7.83]),
        # multielo's README, whose factor of 2K / N is our K / (N − 1) with a K of 128 / 3.
        ([1200, 900, 1000], [1, 2, 3], 128 / 3, [8.35, 10.43, -18.78]),
    ],
)
def test_elo_rates_every_two_sides_with_one_games_weight(ratings, places, k, expected):
    engine = rated("classic", ratings, k=k)
    assert changes(engine, finishing(*places)) == pytest.approx(expected, abs=0.005)


def test_unequal_teams_count_as_their_means():
    engine = rated("classic", [1400, 1500, 1600, 1550, 1550])
    moves = play(engine, contest(DAY, ((1, 2, 3), 1), ((4, 5), 2)))
    assert moves.expected[0] == pytest.approx(0.4285, abs=5e-5)
    assert moves.after - moves.before == pytest.approx([18.29, -18.29] * 2 + [18.29], abs=0.005)


def test_glicko_weighs_three_opponents_as_a_third_of_a_game_each():
    opponents = [Newcomer(1400, 30), Newcomer(1550, 100), Newcomer(1700, 300)]
    moves = play(engine_with("glicko2", [Newcomer(1500, 200), *opponents]), finishing(3, 4, 1, 2))
    # Glickman's example has these three games, with v = 1.778977 and delta = −0.483933.
    variance = 1 / ((173.7178 / 200) ** 2 + 1 / 1.778977 / 3)
    assert moves.deviation[0] == pytest.approx(173.7178 * variance**0.5, abs=1e-3)
    surplus = -0.483933 / 1.778977 / 3
    assert moves.after[0] == pytest.approx(1500 + 173.7178 * variance * surplus, abs=1e-3)


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize("sides", [3, 6, 100])
def test_beating_many_equals_is_worth_about_as_much_as_beating_one(name, sides):
    one = changes(rated(name, [1500] * 2), game(DAY, 1, 2, 1))[0]
    many = changes(rated(name, [1500] * sides), finishing(*range(1, sides + 1)))
    assert many[0] == pytest.approx(one, rel=0.06)
    assert many == pytest.approx(-many[::-1], abs=1e-4) and (np.diff(many) < 0).all()


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_order_of_writing_and_the_side_edge_mean_nothing_among_many(name):
    ratings, sides = [1300, 1700, 1500, 1450, 1900], [((1, 2), 2), ((3,), 1), ((4, 5), 2)]
    lists = []
    for written, edge in (sides, 0), (sides[::-1], 100):
        engine = rated(name, ratings, side_edge=edge)
        play(engine, contest(DAY, *written))
        lists.append([engine.standing(player, 0).rating for player in range(1, 6)])
    assert lists[0] == pytest.approx(lists[1]) and lists[0] != ratings


@pytest.mark.parametrize("name", SYSTEMS)
def test_each_sum_in_an_explanation_comes_to_the_change(name):
    engine, table = rated(name, [1500, 1600, 1400, 1500]), finishing(1, 2, 2, 4)
    text = text_of(*engine.explain(table, "P{}".format))
    assert "P2 – P3 | 0.5 | 0.7" in text
    for player, change in enumerate(changes(engine, table), 1):
        (line,) = (line for line in text.splitlines() if line.startswith(f"P{player}: "))
        for sign, meaning in ("−", "-"), ("×", "*"), ("²", "**2"):
            line = line.replace(sign, meaning)
        sums, result = line.partition(": ")[2].split(" = ")
        assert eval(sums) == pytest.approx(change, abs=0.011) == float(result)


def test_a_players_company_in_the_history():
    rows = np.zeros(8, HISTORY_ROW)
    rows["seat"], rows["side"] = [0, 1, 0, 1, 2, 3, 4, 5], [0, 1, 0, 1, 2, 0, 1, 0]
    figures = np.array([1.0, 2, 10, 20, 100, 30, 40, 80])
    teammates, count, opposition = sides_of(rows, np.array([1, 2, 4, 6]), figures)
    assert list(teammates) == [0, 55, 0, 20] and list(count) == [0, 2, 0, 1]
    assert list(opposition) == pytest.approx([1, 65, 35, 70])
