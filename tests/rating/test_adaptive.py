from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo_desk.base.errors import Refusal
from elo_desk.base.lineups import lineup, numbered
from elo_desk.rating.protocol import RATED_GAME, Newcomer
from elo_desk.rating.rules import preset
from elo_desk.rating.seats import Seating
from elo_desk.rating.systems.adaptive.engine import AdaptiveEngine
from elo_desk.rating.systems.adaptive.filters import Filters
from elo_desk.rating.systems.adaptive.priors import Priors
from tests.rating.engines import contest, day, engine_with, game, play, text_of

DAY = "2025-03-01"
SHAPES = [(1, 1), (2, 2), (1, 3), (1, 2, 1)]


def fresh(players, **rules):
    return engine_with("adaptive", [Newcomer()] * players, **rules)


def simulated(strengths, count, edge=0, drift=0, days=730, seed=0):
    """Random pairs; strengths drift by `drift` points a year."""
    random, size = np.random.default_rng(seed), len(strengths)
    games = np.zeros(count, RATED_GAME)
    when = np.arange(count) * days // count
    true = strengths + random.normal(0, drift / np.sqrt(365), (days, size)).cumsum(axis=0)
    a = random.integers(0, size, count)
    b = (a + random.integers(1, size, count)) % size
    chance = 1 / (1 + 10 ** ((true[when, b] - true[when, a] - edge) / 400))
    games["day"], games["a"], games["b"] = day(DAY) + when, a + 1, b + 1
    games["margin"] = np.nan
    games["score"], games["sides_known"] = random.random(count) < chance, True
    return games


@st.composite
def clubs(draw):
    """A maker of engines, and games with everything in them. Large clubs overflow the slots."""
    size, capacity = draw(st.sampled_from([(4, 256), (12, 256), (110, 80), (200, 64)]))
    random = np.random.default_rng(draw(st.integers(0, 999)))
    count, margins = 20 + 2 * size, draw(st.booleans())
    teams = []
    for shape in random.choice(len(SHAPES), count, p=[0.7, 0.15, 0.05, 0.1]):
        players = iter((random.choice(size, size, replace=False) + 1).tolist())
        teams.append([tuple(islice(players, each)) for each in SHAPES[shape]])
    games = np.concatenate(
        [
            contest(DAY, *((team, random.integers(1, 4), random.integers(9)) for team in each))
            for each in teams
        ]
    )
    of_two = games["sides_known"]
    games["day"] = day(DAY) + random.choice([0, 0, 0, 1, 7, 400], count).cumsum()
    games["score"] = random.choice([0, 0, 0.5, 1, 1] if margins else [0, 0.4, 0.5, 0.55, 1], count)
    games["handicap"] = np.where(of_two, random.choice([0, 0, 150, -300], count), 0)
    kinds = [Newcomer(), Newcomer(), Newcomer(1900), Newcomer(1200, 50, 30)]
    newcomers = [kinds[kind] for kind in random.integers(0, 4, size)]

    rules = preset("adaptive").changed({"score": "learn" if margins else "share"})

    def make():
        engine = AdaptiveEngine(rules.values, Priors(capacity=capacity))
        for player, newcomer in enumerate(newcomers, 1):
            engine.enter(player, newcomer)
        return engine

    return make, games


@settings(max_examples=12)
@given(clubs(), st.lists(st.integers(1, 27), min_size=1, max_size=4))
def test_later_games_and_batching_change_no_figure(club, cuts):
    make, games = club
    engine, pieces = make(), []
    for piece in np.split(games, sorted({len(games) * cut // 28 for cut in cuts})):
        play(engine.copy(), games[-1:])
        pieces.append(np.array(play(engine, piece)))
        engine = engine.copy()
    np.testing.assert_array_equal(np.hstack(pieces), np.array(play(make(), games)))


@settings(max_examples=12)
@given(clubs())
def test_a_result_has_no_say_in_its_own_forecast(club):
    make, games = club
    changed = games.copy()
    changed["score"][-1] = 0 if games["score"][-1] else 1
    np.testing.assert_array_equal(play(make(), games).expected, play(make(), changed).expected)


@settings(max_examples=12)
@given(clubs())
def test_ratings_move_only_by_own_games_and_with_the_result(club):
    make, games = club
    engine, seating = make(), Seating(games)
    moves, scores = play(engine, games), seating.own_side(seating.pairs.score)
    scores[~games["sides_known"][seating.game] & (scores % 1 > 0)] = 0.5  # neither first nor last
    by_place = seating.own_side(seating.pairs.score)
    changes = moves.after - moves.before
    assert (changes[scores > 0.5] >= 0).all() and (changes[scores < 0.5] <= 0).all()
    assert changes == pytest.approx(moves.k * (by_place - moves.expected), abs=1e-5)
    latest = {}
    for player, before, after in zip(seating.players, moves.before, moves.after, strict=True):
        assert before == latest.get(player, before)
        latest[player] = after
    later = int(games["day"][-1]) + 1000
    assert {player: engine.standing(player, later).rating for player in latest} == latest


@settings(max_examples=12)
@given(clubs())
def test_swapping_sides_changes_no_rating(club):
    make, games = club
    swapped, some = games.copy(), np.flatnonzero(games["sides_known"])[::3]
    swapped["a"][some], swapped["b"][some] = games["b"][some], games["a"][some]
    swapped["lineup"][some] = numbered((lineup(n)[0][::-1], ()) for n in games["lineup"][some])
    swapped["score"][some] = 1 - games["score"][some]
    swapped["handicap"][some] *= -1

    def ratings(games):
        engine = make()
        play(engine, games)
        return [engine.standing(player, 0).rating for player in Seating(games).distinct]

    assert ratings(swapped) == pytest.approx(ratings(games), abs=1e-5)


def test_the_filters_agree_with_the_textbook_update():
    variances = np.array([4.0, 9.0, 1.0])
    sums = np.array([[1.0, -1, 0], [0, 1, -1]])
    noise, seen = np.array([2.0, 5.0]), np.array([1.0, -3.0])
    prior = np.diag(variances)
    gain = prior @ sums.T @ np.linalg.inv(sums @ prior @ sums.T + np.diag(noise))

    filters = Filters(np.zeros(1), variances[None, :1])
    filters.resize(3)
    slots = np.array([1, 2])
    filters.widen(slots, variances[1:])
    view = filters.view(slots, np.zeros((2, 1)), lambda own: own @ sums[:, 1:].T, 0, sums[:, 0])
    filters.learn(view.covariances, view.among + np.diag(noise), seen[None])

    means, left = filters.strengths(slots, np.zeros((2, 1)))
    assert means[0] == pytest.approx((gain @ seen)[1:])
    assert left[0] == pytest.approx(np.diag(prior - gain @ sums @ prior)[1:])


def test_the_first_game_is_even_and_symmetric():
    engine = fresh(3, start=1200)
    moves = play(engine, game(DAY, 1, 2, 1))
    assert list(moves.before) == [1200, 1200] and list(moves.expected) == [0.5, 0.5]
    assert moves.after[0] - 1200 == pytest.approx(1200 - moves.after[1])
    assert moves.after[0] > 1250
    assert engine.standing(3, day(DAY)).rating is None


def test_a_sure_rating_moves_less_and_absence_makes_it_less_sure():
    engine = engine_with("adaptive", [Newcomer(1800, 40), Newcomer(1800, 200)])
    moves = play(engine, game(DAY, 1, 2, 1))
    assert list(moves.before) == [1800, 1800]
    assert 0 < 10 * moves.k[0] < moves.k[1]
    now, later = (engine.standing(1, day(on)).deviation for on in (DAY, "2027-03-01"))
    assert now < 40 and later > 80


@pytest.mark.parametrize(("handicap", "edge"), [(200, 0), (0, 200), (120, 80)])
def test_a_handicap_or_an_edge_makes_up_for_a_gap(handicap, edge):
    engine = engine_with("adaptive", [Newcomer(1500), Newcomer(1700)], side_edge=edge)
    assert play(engine, game(DAY, 1, 2, 1, handicap=handicap)).expected[0] == pytest.approx(0.5)


def test_a_pair_counts_as_its_mean_and_the_less_known_partner_moves_more():
    players = [Newcomer(1600, 1), Newcomer(1450, 1), Newcomer(1400, 30), Newcomer(1350, 1)]
    moves = play(engine_with("adaptive", players), game(DAY, 1, 2, 1, partners=(3, 4)))
    assert moves.expected[0] == pytest.approx(0.6401, abs=0.005)  # Elo's figure for 1500 v 1400
    assert moves.k[2] > moves.k[0]


def test_beating_someone_who_proves_strong_pays_in_ones_next_game():
    def gain(their_score):
        engine = engine_with("adaptive", [Newcomer(1500, 200)] * 9)
        play(engine, game(DAY, 1, 2, 1), *(game(DAY, 2, n, their_score) for n in range(3, 8)))
        moves = play(engine, game(DAY, 1, 9, 1))
        return moves.before[0], moves.after[0]

    (before, strong), (same, weak) = gain(1), gain(0)
    assert before == same and strong > weak + 20


def test_an_adjustment_moves_the_rating_and_the_forecast():
    engine = fresh(2)
    play(engine, game(DAY, 1, 2, 0.5))
    engine.shift(1, 200, day(DAY))
    moves = play(engine, game(DAY, 1, 2, 1))
    assert list(moves.before) == [1700, 1500] and moves.expected[0] > 0.65


def test_a_new_start_applies_to_later_newcomers():
    engine = fresh(4)
    play(engine, game(DAY, 1, 2, 0.5))
    engine.use(preset("adaptive").changed({"start": "1000"}).values)
    assert play(engine, game("2025-03-02", 3, 4, 1)).before == pytest.approx([1000, 1000])


@pytest.mark.parametrize(("spread", "drift"), [(80, 0), (350, 0), (200, 200)])
def test_spread_and_drift_are_learned(spread, drift):
    engine = fresh(40)
    play(engine, simulated(np.linspace(-1.7, 1.7, 40) * spread, 2500, drift=drift))
    traits = engine.traits()
    assert spread / 1.8 < traits.spread < spread * 1.8
    assert drift / 2 <= traits.drift < max(drift * 2, 50)


@pytest.mark.parametrize(("known", "learned"), [(True, 100), (False, 0)])
def test_the_side_edge_is_learned_where_sides_are_known(known, learned):
    engine, games = fresh(20, side_edge="learn"), simulated(np.zeros(20), 1500, edge=100)
    games["sides_known"] = known
    play(engine, games)
    assert engine.traits().side_edge == pytest.approx(learned, abs=20)


def test_newcomers_start_at_the_level_of_earlier_newcomers():
    engine = fresh(31)
    play(engine, simulated(np.zeros(10), 300, days=30))
    for newcomer in range(11, 31):
        on = f"2025-04-{newcomer - 10:02}"
        play(engine, *(game(on, newcomer, regular, 0) for regular in range(1, 5)))
    assert play(engine, game("2025-04-25", 31, 1, 0)).before[0] < 1300


def test_it_places_people_better_than_elo_in_a_club_larger_than_its_slots():
    strengths = np.random.default_rng(1).normal(0, 250, 500)
    games = simulated(strengths, 6000)

    def error(name):
        engine = engine_with(name, [Newcomer()] * 500)
        play(engine, games)
        return np.std([engine.standing(n + 1, 0).rating for n in range(500)] - strengths)

    assert error("adaptive") < 0.7 * error("classic")


def test_in_a_throng_the_newcomers_level_holds_still():
    engine = AdaptiveEngine(preset("adaptive").values, Priors(capacity=64))
    for player in range(1, 304):
        engine.enter(player, Newcomer())
    play(engine, simulated(np.linspace(-400, 400, 300), 8000, days=7))
    moves = play(engine, game("2025-03-08", 301, 150, 1), game("2025-03-09", 301, 151, 1))
    play(engine, game("2025-03-10", 301, 152, 1))
    assert moves.deviation[0] < 250
    assert engine.traits().level == pytest.approx(1500, abs=60)


def test_shares_of_the_points_place_people_within_a_few_games():
    strengths = np.linspace(-200, 200, 12)
    games, engine = simulated(strengths, 120, days=60), fresh(12)
    games["score"] = 1 / (1 + 10 ** ((strengths[games["b"] - 1] - strengths[games["a"] - 1]) / 400))
    play(engine, games)
    assert np.std([engine.standing(n + 1, 0).rating for n in range(12)] - strengths) < 25


def test_extremes_stay_finite():
    players = [Newcomer(10_000, 0.001), Newcomer(0, 1000), Newcomer(), Newcomer()]
    games = [game("1900-01-01", 1, 2, 0, handicap=10_000), *[game(DAY, 3, 4, 1)] * 300]
    games += [game(DAY, 1, 2, 0.5, partners=(3, 4))] * 100 + [game(DAY, 4, 1, 1)] * 100
    moves = play(engine_with("adaptive", players), *games)
    assert np.isfinite(moves[:6]).all()
    assert ((moves.expected > 0) & (moves.expected < 1)).all()


def test_the_explanation_shows_the_sums_and_changes_nothing():
    engine = engine_with("adaptive", [Newcomer(1700, 90), Newcomer()])
    slip = game(DAY, 1, 2, 0, handicap=-250)
    text = text_of(*engine.explain(slip, {1: "Ann", 2: "Bo"}.get))
    moves = play(engine, slip)
    loss = moves.before[0] - moves.after[0]
    assert f"Ann: {moves.k[0]:.2f} × (0 − {moves.expected[0]:.4f}) = −{loss:.2f}" in text
    assert moves.before[0] == 1700
    assert "Ann was known to within 90 points" in text
    assert "The handicap is worth 250 points to Bo." in text
    assert "A newcomer is placed by how earlier newcomers did" in text


def test_only_adaptive_learns_the_edge():
    with pytest.raises(Refusal, match="side_edge"):
        preset("classic").changed({"side_edge": "learn"})
