"""Elo against reference figures and sums done by hand."""

from datetime import date, timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game
from elo_desk.club.edits import ladders
from elo_desk.club.reports.explanations import explain
from elo_desk.club.reports.forecast import forecast
from elo_desk.club.reports.standings import Status
from elo_desk.rating import history
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.rules import Rules, preset
from tests.clubs import DAY


def pair(scene, a, b, **options):
    scene.add("A", a, **options)
    scene.add("B", b)
    return scene


@pytest.mark.parametrize(
    ("gap", "expected"), [(0, 0.5), (100, 0.6401), (200, 0.7597), (400, 0.9091)]
)
def test_expectation(gap, expected):
    assert round(expected_score(gap), 4) == expected


def test_a_gap_too_large_for_a_float_is_a_certainty():
    assert expected_score(-10_000, scale=1) == 0


@pytest.mark.parametrize(
    ("winner", "loser", "k", "after"),
    [
        (1200, 1800, 32, [1231.02, 1768.98]),
        (782, 1432, 100, [879.68, 1334.32]),
        (1432, 782, 100, [1434.32, 779.68]),
    ],
)
def test_reference_games(new_scene, winner, loser, k, after):
    scene = pair(new_scene(k=k), winner, loser)
    scene.play("A", "B")
    assert scene.figures("AB") == after


def test_the_favourites_stakes(scene):
    pair(scene, 1600, 1400)
    stakes = forecast(
        scene.ratings, Game(0, scene.ladder, DAY, scene.id("A"), scene.id("B"), 0)
    ).stakes
    assert [round(stakes[result][0], 2) for result in (1, 0.5, 0)] == [7.69, -8.31, -24.31]


@pytest.mark.parametrize(
    ("rounding", "after"), [("none", 1601.27), ("nearest", 1601), ("truncate", 1601)]
)
@pytest.mark.parametrize(("period", "event"), [("event", "Open"), ("event", None), ("month", None)])
def test_a_period_is_rated_from_its_start_and_rounded_once(
    new_scene, rounding, after, period, event
):
    scene = new_scene(period=period, rounding=rounding)
    scene.add("A", 1613)
    for n, (rating, result) in enumerate([(1609, 0), (1477, 0.5), (1388, 1), (1586, 1), (1720, 0)]):
        scene.add(str(rating), rating)
        same_day = period == "event" and not event
        scene.play("A", str(rating), result, DAY + timedelta(0 if same_day else n), event)
    assert scene.figures("A") == [after]


def test_overlapping_events_each_keep_their_own_start(new_scene):
    scene = new_scene(period="event")
    for day, event in enumerate(["League", "Cup", "League", "Cup"]):
        scene.play("A", "B", day=DAY + timedelta(day), event=event)
    # The league is rated from 1500 v 1500 (16 each time), the cup from 1516 v 1484 (14.53).
    assert scene.figures("A") == [1561.06]


def test_tiered_k_counts_earlier_games_and_says_so(new_scene):
    scene = new_scene("tiered")
    scene.add("A", previous_games=29)
    scene.play("A", "B")
    scene.play("A", "C", 0)
    assert scene.ratings.replay.history["k"].tolist() == [32, 32, 16, 32]
    assert scene.figures("AB") == [1207.63, 1184]
    assert "A has K 16 after 30 earlier games." in str(explain(scene.ratings, 1))
    assert scene.rows()["A"].games == 2
    assert Status.PROVISIONAL not in scene.rows()["A"].status


def test_k_at_the_top(new_scene):
    scene = pair(new_scene(k_top="10@2400"), 2400, 2399)
    scene.play("A", "B", 0)
    assert scene.figures("AB") == [2394.99, 2415.05]


def test_nearest_rounds_halves_up(new_scene):
    scene = new_scene(k=33, rounding="nearest")
    scene.play("A", "B")
    assert scene.figures("AB") == [1517, 1484]


def test_the_floor_holds_but_lifts_nobody(scene):
    pair(scene, 105, 105)
    scene.add("C", 50)
    scene.play("A", "B")
    scene.play("A", "C")
    assert scene.figures("BC") == [100, 50]
    assert "That makes 89.00, but the floor holds it at 100." in str(explain(scene.ratings, 0))


def test_scale(new_scene):
    scene = pair(new_scene(scale=200), 1600, 1400)
    scene.play("A", "B")
    assert scene.figures("A") == [1602.91]


def test_score_share_falls_back_on_the_result(new_scene):
    scene = new_scene(score="share")
    scene.play("A", "B", score_a=15, score_b=5)
    scene.play("C", "D")
    assert scene.figures("AC") == [1508, 1516]
    assert scene.rows()["A"].tally.wins == 1


def test_the_side_edge_needs_known_sides(new_scene):
    scene = new_scene(side_edge=100)
    scene.play("A", "B")
    scene.play("C", "D", sides_known=False)
    assert scene.figures("AC") == [1511.52, 1516]


def test_decay_is_announced_then_taken_in_steps(new_scene):
    scene = new_scene(decay=50, inactive_days=100)
    scene.play("A", "B")
    assert scene.rows(DAY + timedelta(99))["A"].decays_on is None
    assert scene.rows(DAY + timedelta(100))["A"].decays_on == DAY + timedelta(130)
    assert scene.rows(DAY + timedelta(100))["B"].decays_on is None
    assert scene.figures("AB", DAY + timedelta(129)) == [1516, 1484]
    assert scene.figures("AB", DAY + timedelta(130)) == [1508, 1484]  # half way to 1500
    scene.play("A", "B", 0.5, DAY + timedelta(160))  # first half way to 1496
    rows = scene.ratings.history_of(scene.id("A"))
    assert rows["cause"].tolist() == [history.GAME, history.DECAY, history.DECAY, history.GAME]
    assert rows["before"].tolist() == [1500, 1516, 1508, 1502]


def test_a_dated_rule_change_leaves_earlier_games_alone(scene):
    scene.play("A", "B")
    scene.play("C", "D", day=date(2025, 3, 8))
    ladders.change_rules(
        scene.club, scene.ladder, scene.ratings.rules.changed({"k": "10"}), date(2025, 3, 2)
    )
    assert scene.figures("AC") == [1516, 1505]
    ladders.change_rules(scene.club, scene.ladder, scene.ratings.rules, None)
    assert scene.figures("AC") == [1505, 1505]


def test_an_adjustment_counts_from_its_date(scene):
    scene.play("A", "B")
    scene.adjust("A", 100, DAY - timedelta(1))
    assert scene.figures("AB") == [1611.52, 1488.48]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"k": "0"}, "K factor"),
        ({"k": "nan"}, "K factor"),
        ({"k": "16@30"}, "rising from 0"),
        ({"k": "32@0,0@30"}, "above 0"),
        ({"floor": "1600"}, "cannot be above the starting rating"),
        ({"period": "week"}, "game or event or month"),
        ({"colour": "red"}, "no setting “colour”"),
    ],
)
def test_senseless_settings_are_refused_with_the_reason(settings, reason):
    with pytest.raises(Refusal, match=reason):
        preset().changed(settings)


def test_settings_are_read_as_typed_but_stored_ones_keep_their_meaning():
    typed = preset().changed({"start": "1.600", "floor": "1,200", "draws": "No"})
    assert (typed.start, typed.floor, typed.settings["draws"]) == (1600, 1200, "off")
    stored = Rules("elo", {"start": "1.600", "floor": "off"})
    assert stored.start == stored.changed(stored.settings).start == 1.6
