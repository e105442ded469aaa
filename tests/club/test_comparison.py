import math
from datetime import date, timedelta

import numpy as np
import pytest

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.records import Game, Kind, Side
from elo_desk.club.edits import ladders
from elo_desk.club.lab.comparison import Finding, calibration, compare
from elo_desk.club.lab.comparison_wording import conclusion, remarks
from elo_desk.club.reports.standings import standings


def by_key(scene):
    return {trial.rival.key: trial for trial in compare(scene.ratings)}


def fill(scene, count=200, winner_first=False):
    """Eight players in a strict pecking order."""
    players, random = [scene.id(name) for name in "ABCDEFGH"], np.random.default_rng(0)
    games = []
    for number in range(count):
        a, b = random.choice(players, 2, replace=False).tolist()
        a, b = sorted((a, b)) if winner_first else (a, b)
        games.append(
            Game(0, scene.ladder, date(2025, 1, 1) + timedelta(number), a, b, 1.0 * (a < b))
        )
    scene.club.act("Fill", lambda action: action.add_all(games))
    return scene


def test_the_figures_of_three_games(base):
    base.play("A", "B", kind=Kind.FORFEIT)
    chances = [0.5, 1 / (1 + 10 ** (16 / 400)), 1 / (1 + 10 ** ((1483.26 - 1516) / 400))]
    trials = by_key(base)
    present = trials["classic"]
    assert present.finding is Finding.PRESENT and present.games == 3
    assert present.log_loss == pytest.approx(-np.log(chances).mean(), abs=1e-5)
    assert present.brier == pytest.approx(np.square(1 - np.array(chances)).mean(), abs=1e-5)
    assert present.swing == pytest.approx(16)
    assert {"tiered", "fide", "glicko2", "adaptive", "classic k=8", "classic k=96"} < trials.keys()
    assert "classic k=32" not in trials
    assert {trial.finding for trial in trials.values()} == {Finding.PRESENT, Finding.UNCLEAR}
    assert "3 games are too short a history" in conclusion(list(trials.values()))


def test_games_without_a_forecast_count_as_coin_tosses(base):
    fide = by_key(base)["fide"]
    assert (fide.forecasts, fide.log_loss) == (0, pytest.approx(math.log(2)))
    assert "coin tosses: 3" in remarks(fide, compare(base.ratings))[-1]


def test_a_clear_order_calls_for_faster_rules(scene):
    trials = by_key(fill(scene))
    assert trials["classic k=8"].finding is Finding.WORSE
    assert trials["classic k=96"].finding is trials["adaptive"].finding is Finding.BETTER
    ranked = list(trials.values())
    assert "clearly better" in conclusion(ranked)
    assert "too short" not in " ".join(remarks(trials["classic k=8"], ranked))


def test_adopting_gives_the_standings_shown_and_keeps_the_clubs_own_settings(new_scene):
    scene = fill(new_scene(start=1000, inactive_days=90, draws="off"), 40)
    trial = by_key(scene)["adaptive"]
    ladders.change_rules(scene.club, scene.ladder, trial.rival.rules, None)
    assert [(r.name, r.rating) for r in standings(scene.ratings)] == [
        (place.name, place.rating) for place in trial.places
    ]
    assert [scene.ratings.rules[key] for key in ("start", "inactive_days", "draws")] == [
        1000,
        90,
        0,
    ]
    assert by_key(scene)["adaptive"].finding is Finding.PRESENT


def test_rules_that_changed_over_time_are_tried_as_they_were(base):
    base.play("C", "A", day=date(2025, 4, 1))
    faster = base.ratings.rules.changed({"k": "64"})
    ladders.change_rules(base.club, base.ladder, faster, date(2025, 4, 1))
    trials = by_key(base)
    assert trials["present"].log_loss == trials["classic"].log_loss
    assert trials["present"].log_loss != trials["classic k=64"].log_loss


@pytest.mark.parametrize(
    ("sport", "winner_first", "offered"),
    [("chess", False, True), ("chess", True, False), ("other", False, False)],
)
def test_learning_the_edge_is_offered_only_where_sides_mean_something(
    new_scene, sport, winner_first, offered
):
    scene = fill(new_scene(sport=sport), 60, winner_first)
    assert ("adaptive side_edge=learn" in by_key(scene)) == offered


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("fide", {}),
        ("glicko2", {"period": "month"}),
        ("adaptive", {"start": 0, "side_edge": "learn"}),
        ("tiered", {"score": "share", "doubles": "on", "floor": "off", "start": 50}),
    ],
)
def test_any_present_rules_can_be_compared(new_scene, name, settings):
    trials = by_key(fill(new_scene(name, **settings), 10))
    assert [trial.finding for trial in trials.values()].count(Finding.PRESENT) == 1
    assert len(trials) >= 10
    assert ("fide" in trials) == ("doubles" not in settings)


def test_calibration_looks_at_the_favourite_on_either_side():
    bands = calibration(np.array([0.7, 0.28, 0.5, 0.9]), np.array([1, 0.5, 1, 0]))
    assert np.array(bands) == pytest.approx(np.array([(0.71, 0.75, 2), (0.9, 0, 1)]))


def test_progress_rises_and_can_cancel(base):
    shares = []

    def watch(done, total):
        shares.append(done / total)
        if shares[-1] > 0.5:
            raise Cancelled

    with progress.watched_by(watch), pytest.raises(Cancelled):
        compare(base.ratings)
    assert len(shares) > 5 and shares == sorted(shares)


def test_no_games_no_comparison(scene):
    with pytest.raises(Refusal, match="no rated games"):
        compare(scene.ratings)


def test_many_sides_are_judged_by_every_pair_and_a_tie_scores_a_half(scene):
    a, b, c = (scene.add(name, rating) for name, rating in (("A", 1500), ("B", 1600), ("C", 1400)))
    table = Game(0, scene.ladder, date(2025, 1, 1), 0, 0, 0)
    table = table.with_sides([Side((a,), 1), Side((b,), 2), Side((c,), 2)])
    scene.club.act("Fill", lambda action: action.add_all([table]))
    scene.play("D", "E")
    losses = [-math.log(0.3599), -math.log(0.6401), -math.log(0.7597 * 0.2403) / 2, math.log(2)]
    trials = by_key(scene)
    assert trials["classic"].games == 2 and "fide" not in trials
    for key in "classic", "classic k=8":
        assert trials[key].log_loss == pytest.approx(np.mean(losses), abs=1e-4)


def test_margins_are_a_rival_of_their_own_only_where_there_are_scores(new_scene):
    scene = fill(new_scene("adaptive", score="result"), 5)
    assert by_key(scene)["adaptive"].finding is Finding.PRESENT
    scene.play("A", "B", score_a=11, score_b=3)
    assert by_key(scene)["adaptive"].rival.rules.learns_margins
