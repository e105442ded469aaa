import math
import random

import numpy as np
import pytest

from elo_desk.base.errors import Refusal
from elo_desk.rating.protocol import Newcomer, duels
from elo_desk.rating.rules import preset
from elo_desk.rating.seats import Seating
from elo_desk.rating.systems.glicko2.engine import Glicko2Engine
from elo_desk.rating.systems.glicko2.formula import SCALE, evidence, new_volatility, variance_of
from tests.rating.engines import day, engine_with, game, play, text_of
from tests.rating.vectors import GLICKO2_GAMES

PAPER = [Newcomer(1500, 200), Newcomer(1400, 30), Newcomer(1550, 100), Newcomer(1700, 300)]


def glicko(newcomers, **settings):
    return engine_with("glicko2", newcomers, **settings)


def papers_games(on="2025-03-01", event=1):
    return [game(on, 1, 2, 1, event), game(on, 1, 3, 0, event), game(on, 4, 1, 1, event)]


@pytest.mark.parametrize("period", ["event", "month"])
def test_the_example_in_glickmans_paper(period):
    engine = glicko(PAPER, period=period)
    *first, last = papers_games()
    play(engine, *first)
    explanation = text_of(*engine.explain(last, "P{}".format))
    play(engine, last)
    rating, _, deviation, *_ = engine.standing(1, day("2025-03-01"))
    # The paper prints 1464.06 and 151.52, having rounded on the way.
    assert (rating, deviation) == pytest.approx((1464.05067, 151.51652), abs=1e-5)
    assert "P1: 151.52² / 173.72 × (−0.2720) = −35.95" in explanation


@pytest.mark.parametrize(("player", "met", "published", "tolerance"), GLICKO2_GAMES)
def test_single_games_as_lichess_rates_them(player, met, published, tolerance):
    rating, deviation, volatility = player
    engine = glicko(
        [Newcomer(rating, deviation), Newcomer(*met[:2])], tau=0.75, volatility=volatility
    )
    moves = play(engine, game("2025-03-01", 1, 2, met[2]))
    assert moves.after[0] == pytest.approx(published[0], abs=0.005)
    assert moves.deviation[0] == pytest.approx(published[1], abs=5e-5)
    own = variance_of(deviation), volatility**2
    sums = evidence(rating - met[0], variance_of(met[1]), met[2])[2:]
    assert math.sqrt(new_volatility(*own, *sums, 0.75**2)) == pytest.approx(
        published[2], abs=tolerance
    )


def test_the_new_volatility_solves_the_papers_equation_also_in_wild_periods():
    chance = random.Random(1)
    for _ in range(3000):
        phi2, sigma2 = variance_of(chance.uniform(20, 500)), chance.uniform(0.01, 1) ** 2
        tau2 = chance.uniform(0.1, 2) ** 2
        sums = chance.choice([(0, 0), (chance.uniform(0, 20), chance.uniform(-40, 40))])
        information, surplus = np.add(sums, evidence(chance.uniform(-3000, 3000), 0.1, 1)[2:])
        new, v = new_volatility(phi2, sigma2, information, surplus, tau2), 1 / information
        delta = v * surplus
        first_term = new * (delta**2 - phi2 - v - new) / (2 * (phi2 + v + new) ** 2)
        assert tau2 * first_term == pytest.approx(math.log(new / sigma2), abs=2e-5)


def test_an_idle_year_widens_60_to_110_as_lichess_intends():
    engine = glicko([Newcomer(1500, 60), Newcomer(9000, 60)])
    play(engine, game("2025-01-01", 1, 2, 0))  # tells nothing, but starts the clock
    assert engine.standing(1, day("2025-01-01"))[1:3] == (False, pytest.approx(60))
    assert engine.standing(1, day("2026-01-01"))[1:3] == (True, pytest.approx(110, abs=0.01))
    assert engine.standing(1, day("2099-01-01")).deviation == pytest.approx(350)


@pytest.mark.parametrize(("period", "idle_periods"), [("event", 2), ("month", 4)])
def test_each_period_without_games_adds_one_volatility(period, idle_periods):
    engine = glicko(PAPER, period=period)
    play(engine, *papers_games(), game("2025-05-01", 2, 3, 1), game("2025-07-01", 2, 3, 1))
    grown = math.hypot(151.51652, math.sqrt(idle_periods) * 0.05999598 * SCALE)
    assert engine.standing(1, day("2025-07-01")).deviation == pytest.approx(grown)


def test_an_event_stays_frozen_while_other_games_go_on():
    engine = glicko(PAPER, period="event")
    first, *rest = papers_games()
    play(engine, first, game("2025-03-01", 3, 4, 1))
    play(engine, *rest)
    assert engine.standing(1, day("2025-03-01")).rating == pytest.approx(1464.05067)


def test_an_adjustment_inside_a_period_is_kept():
    engine = glicko(PAPER, period="month")
    first, *rest = papers_games()
    play(engine, first)
    engine.shift(1, 100, day("2025-03-01"))
    assert play(engine, *rest).after[-1] == pytest.approx(1564.05067)


def test_partners_move_as_one_player_of_their_mean_would():
    pairs = [Newcomer(1300, 79), Newcomer(1500, 110), Newcomer(1500, 79), Newcomer(1600, 110)]
    moves = play(glicko(pairs, doubles="on"), game("2025-03-01", 1, 2, 1, partners=(3, 4)))
    # Lichess: 1400 ± 79 beating 1550 ± 110 makes 1422.63 and 1506.32.
    assert moves.after - moves.before == pytest.approx([22.63, -43.68] * 2, abs=0.005)


def test_handicap_and_side_edge_count_as_rating_points():
    engine = glicko([Newcomer(1200, 79), Newcomer(1550, 110)], side_edge=50)
    given = game("2025-03-01", 1, 2, 1, handicap=150)
    assert "150 points to P1" in text_of(*engine.explain(given, "P{}".format))
    assert play(engine, given).after == pytest.approx([1222.63, 1506.32], abs=0.005)


def test_the_forecast_allows_for_both_deviations():
    # From Glickman's "The Glicko system": 1400 ± 80 against 1500 ± 150.
    moves = play(glicko([Newcomer(1400, 80), Newcomer(1500, 150)]), game("2025-03-01", 1, 2, 1))
    assert moves.expected == pytest.approx([0.376, 0.624], abs=5e-4)


def test_the_floor_and_the_lowest_deviation_hold():
    engine = glicko([Newcomer(110), Newcomer(110)])
    assert play(engine, game("2025-03-01", 1, 2, 0)).after[0] == 100
    moves = play(engine, *[game("2025-03-01", 1, 2, 0.5)] * 200)
    assert moves.deviation[-1] == pytest.approx(45)


@pytest.mark.parametrize("period", ["game", "month"])
def test_wild_results_never_overflow(period):
    engine = glicko([Newcomer(0, 1000), Newcomer(10_000, 1)], period=period, tau=2, floor="off")
    games = [game(f"{2000 + year}-01-01", 1, 2, year % 2) for year in range(60) for _ in range(50)]
    moves = play(engine, *games)
    assert all(map(math.isfinite, [*moves.after, *moves.deviation, *moves.expected]))


@pytest.mark.parametrize(
    "settings",
    [{"tau": "0"}, {"floor": "1600"}, {"lowest_deviation": "400"}, {"provisional_deviation": "40"}],
)
def test_senseless_settings_are_refused(settings):
    with pytest.raises(Refusal) as refusal:
        preset("glicko2").changed(settings)
    assert refusal.value.field in settings


@pytest.mark.parametrize("settings", [{}, {"tau": 2, "volatility": 0.1, "floor": 1450}])
def test_the_short_way_for_singles_gives_what_the_general_way_does(settings, monkeypatch):
    draw = np.random.default_rng(0)
    pairs = np.concatenate([draw.permutation(90)[:80] + 1 for _ in range(40)]).reshape(-1, 2)
    days = day("2025-03-01") + np.repeat(draw.choice([0, 1, 3000], 40).cumsum(), 40)
    games = duels(np.column_stack([days, pairs, draw.choice([0, 0.5, 1], len(pairs))]))
    games["handicap"] = draw.choice([0, 100], len(games))
    newcomers = [Newcomer(), Newcomer(1400, 500), Newcomer(1600, 30)] * 30

    def figures():
        engine = glicko(newcomers, **settings)
        return np.hstack([play(engine, part) for part in np.split(games, 2)])

    by_the_short_way = figures()
    monkeypatch.setattr(
        Glicko2Engine, "_play_duels", lambda self, games: self._play_any(games, Seating(games))
    )
    np.testing.assert_allclose(by_the_short_way, figures(), rtol=1e-10)
