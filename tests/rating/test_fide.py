import math

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.protocol import Newcomer
from elo_desk.rating.rules import preset
from elo_desk.rating.systems.fide import regulations
from tests.rating.engines import day, engine_with, game, play, text_of
from tests.rating.vectors import FIRST_RATINGS, OLD_EVENTS, PERIODS

UNRATED = Newcomer()


def regular(rating, **more):
    return Newcomer(rating, previous_games=100, **more)


def fide(*newcomers, **settings):
    return engine_with("fide", newcomers, **settings)


def against(engine, opponents, scores, on="2025-11-05", event=0, first_id=100):
    """Player 1 meets fresh opponents with these ratings."""
    games = []
    for player, (rating, score) in enumerate(zip(opponents, scores, strict=True), first_id):
        engine.enter(player, regular(rating))
        games.append(game(on, 1, player, score, event))
    return play(engine, *games)


@pytest.mark.parametrize("case", PERIODS)
def test_periods_as_the_federation_calculated_them(case):
    listed, k, k_used, total, new_rating, events = PERIODS[case]
    earlier = events[0][0]
    engine = fide(regular(earlier), regular(2000), regular(2000))
    assert regulations.k_factor(listed, 100, None) == k
    # Events that FIDE rated from an older rating begin under the list before.
    for event, (rating, _) in enumerate(events, 1):
        if rating != listed:
            play(engine, game("2025-10-31", 2, 3, 0.5, event))
    engine.shift(1, listed - earlier, day("2025-11-01"))
    for event, (rating, games) in enumerate(events, 1):
        shown, scores, deltas = zip(*(each.split(":") for each in games.split()), strict=True)
        opponents = [
            rating + 2 * (int(text[:-1]) - rating) if "*" in text else int(text) for text in shown
        ]
        scores = [float(score) for score in scores]
        moves = against(engine, opponents, scores, event=event, first_id=100 * event)
        assert scores - moves.expected[::2] == pytest.approx([float(each) for each in deltas])
    assert moves.k[-2] == k_used
    assert moves.after[-2] - listed == pytest.approx(total)
    assert engine.standing(1, day("2025-11-30")).published == listed
    if new_rating:
        assert engine.standing(1, day("2025-11-30")).rating == new_rating
        assert engine.standing(1, day("2025-12-01")).published == new_rating


@pytest.mark.parametrize(("rating", "k", "opponents", "scores", "expected", "change"), OLD_EVENTS)
def test_older_reports_used_the_same_table(rating, k, opponents, scores, expected, change):
    forecast = against(fide(regular(rating)), opponents, scores).expected[::2].sum()
    assert (forecast, k * (sum(scores) - forecast)) == pytest.approx((expected, change))


@pytest.mark.parametrize(("opponents", "points", "rating"), FIRST_RATINGS)
def test_first_ratings(opponents, points, rating):
    engine = fide(UNRATED)
    against(engine, opponents, [min(1, max(0, points - won)) for won in range(len(opponents))])
    assert engine.standing(1, day("2025-11-30"))[:4] == (rating, True, None, None)
    assert engine.standing(1, day("2025-12-01"))[:4] == (rating, False, None, rating)
    assert against(engine, [1800], [1], on="2025-12-02", first_id=200).k[0] == 40


def test_the_table_is_not_the_formula():
    table = regulations.expected_hundredths
    assert sum(table(gap) != round(100 * expected_score(gap)) for gap in range(401)) == 134
    assert [table(gap) for gap in (3, 4, -4, 735, 736, -736)] == [50, 51, 49, 99, 100, 0]


def test_each_side_is_judged_on_its_own_rating_by_the_400_point_rule():
    players = regular(2813), regular(2400)
    assert list(play(fide(*players), game("2025-11-07", 1, 2, 1)).expected) == [0.93, 0.08]
    rapid = fide(*players, uncapped_from="off")
    assert list(play(rapid, game("2025-11-07", 1, 2, 1)).expected) == [0.92, 0.08]


@pytest.mark.parametrize(
    ("player", "k"),
    [
        (Newcomer(1800, previous_games=29), 40),
        (Newcomer(1800, previous_games=30), 20),
        (Newcomer(2400), 10),
        (regular(2299, birth_year=2007), 40),
        (regular(2299, birth_year=2006), 20),
        (regular(2300, birth_year=2010), 20),
    ],
)
def test_k(player, k):
    assert list(against(fide(player), [2000] * 3, [1] * 3, on="2025-12-31").k[::2]) == [k] * 3


def test_k_changes_only_with_a_list_and_10_is_for_good():
    engine = fide(regular(2395))
    assert against(engine, [2395], [1], on="2025-01-10").k[0] == 20
    assert against(engine, [2405] * 3, [0] * 3, on="2025-02-10", first_id=200).k[0] == 10
    moves = against(engine, [2000], [0], on="2025-03-10", first_id=300)
    assert (moves.before[0], moves.k[0]) == (2390, 10)


@pytest.mark.parametrize(
    ("k", "games", "capped"), [(40, 17, 40), (40, 18, 38), (20, 36, 19), (10, 71, 9)]
)
def test_the_700_cap(k, games, capped):
    assert regulations.capped_k(k, games) == capped


def test_an_event_keeps_its_list_for_30_days_only():
    engine = fide(regular(1600), regular(1600))
    dates = "2025-01-20", "2025-02-19", "2025-02-20"
    moves = play(engine, *(game(on, 1, 2, 1, event=1) for on in dates))
    assert list(moves.frozen[::2]) == [1600, 1600, 1610]


def test_an_event_can_reach_two_lists_back():
    engine = fide(regular(1600), regular(1600))
    play(engine, *(game(on, 1, 2, 1, event=1) for on in ("2025-01-31", "2025-02-10")))
    engine.shift(1, 7, day("2025-03-01"))
    moves = play(engine, game("2025-03-01", 1, 2, 1, event=1))
    assert (moves.frozen[0], moves.before[0], moves.after[0]) == (1600, 1627, 1637)


def test_games_against_unrated_players_count_for_nothing():
    engine = fide(regular(1600), UNRATED, UNRATED)
    moves = play(engine, game("2025-01-10", 1, 2, 0), game("2025-01-10", 2, 3, 1))
    assert moves.after[0] == 1600
    assert all(map(math.isnan, moves.expected))
    progress = [engine.standing(player, day("2025-02-01")).progress for player in (1, 2, 3)]
    assert progress == ["", "1 of 5 games", "0 of 5 games"]


def test_only_a_first_event_without_a_score_is_thrown_away():
    engine = fide(UNRATED)
    against(engine, [1800] * 4, [0] * 4, event=1)
    against(engine, [1800] * 3, [0] * 3, event=2, first_id=200)
    assert engine.standing(1, day("2025-11-05")).progress == "3 of 5 games"


def test_games_are_pooled_for_26_months():
    engine = fide(UNRATED)
    against(engine, [1800] * 4, [1] * 4, on="2023-01-31")
    assert engine.standing(1, day("2025-02-28")).progress == "4 of 5 games"
    assert engine.standing(1, day("2025-03-01")).progress == "0 of 5 games"


def test_a_first_rating_under_1400_leaves_the_games_in_the_pool():
    engine = fide(UNRATED)
    against(engine, [1400] * 5, [0.5, 0, 0, 0, 0])  # 1514 − 230
    assert engine.standing(1, day("2025-12-01")).progress == "Below 1400"
    against(engine, [1400] * 3, [1] * 3, on="2025-12-05", first_id=200)
    assert engine.standing(1, day("2026-01-01")).published == 1480 - 36


@pytest.mark.parametrize(("start", "listed"), [(1410, 1400), (1409, None)])
def test_falling_below_1400_means_unrated(start, listed):
    engine = fide(regular(start))
    against(engine, [start], [0])
    assert engine.standing(1, day("2025-11-30"))[::3] == (listed, start)
    assert engine.standing(1, day("2025-12-01")).published == listed


def test_a_rule_change_leaves_the_list_before_it_alone():
    engine = fide(regular(1405))
    against(engine, [1405], [0])
    engine.use(preset("fide").changed({"unrated_below": "1000"}).values)
    assert engine.standing(1, day("2025-12-01")).published is None


def test_a_player_first_listed_during_an_event_is_still_unrated_for_its_opponents():
    engine = fide(UNRATED, regular(1843))
    against(engine, [1800] * 7, [1, 1, 1, 1, 0, 0, 0], on="2025-11-28", event=1)
    moves = play(engine, game("2025-12-02", 1, 2, 1, event=1))
    assert list(moves.after) == [1863, 1843]


def test_a_handicap_counts_in_the_gap():
    engine = fide(regular(1500), regular(1800))
    given = game("2025-01-10", 1, 2, 1, handicap=250)
    assert "250 points to P1" in text_of(*engine.explain(given, "P{}".format))
    assert list(play(engine, given).expected) == [0.43, 0.57]


def test_the_explanation_shows_the_sum_and_changes_nothing():
    engine = fide(Newcomer(1892), regular(2025))
    text = text_of(*engine.explain(game("2025-01-10", 1, 2, 1), "P{}".format))
    for row in ("Expected | 0.32 | 0.68", "K | 40 | 20", "+27.20 | −13.60", "1919 | 2011"):
        assert row in text
    assert engine.standing(1, day("2025-01-10")).rating == 1892


def test_doubles_are_refused():
    with pytest.raises(Refusal, match="FIDE does not rate doubles"):
        preset("fide").changed({"doubles": "on"})
