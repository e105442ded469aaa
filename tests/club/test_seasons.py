from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Kind, Membership, Season
from elo_desk.club.edits import seasons
from elo_desk.club.reports.seasons import season_table


def year(scene, number, **details):
    season = Season(0, scene.ladder, str(number), date(number, 1, 1), date(number, 12, 31))
    return seasons.add(scene.club, season._replace(**details)).added(Season)[0]


def rows(scene, season):
    table = season_table(scene.ratings, season)
    return {scene.ratings.name(row.player): row for row in table.rows}


def awards(scene, season):
    return {award.title: award[1:] for award in season_table(scene.ratings, season).awards}


@pytest.fixture
def two_years(scene):
    scene.play("A", "B")
    scene.play("B", "C")
    scene.play("A", "C", day=date(2026, 1, 10))
    return scene


def test_c17_each_season_shows_its_own_games_and_the_all_time_list_stays(two_years):
    first, second = year(two_years, 2025), year(two_years, 2026)
    ends = {name: round(row.rating, 2) for name, row in rows(two_years, first).items()}
    assert ends == {"A": 1516.00, "B": 1500.74, "C": 1483.26}
    gains = {name: round(row.gain, 2) for name, row in rows(two_years, second).items()}
    assert gains == {"A": 14.50, "C": -14.50}
    assert season_table(two_years.ratings, second).games == 1
    assert two_years.figures() == [1530.50, 1500.74, 1468.77]


def test_a_pull_back_is_no_gain_and_deleting_the_season_takes_it_back(two_years):
    season = year(two_years, 2026, pull_back=0.5)
    # From 1508 against 1491.63: 32 × (1 − 0.52354) = 15.25.
    assert round(rows(two_years, season)["A"].gain, 2) == 15.25
    assert two_years.figures("AB") == [1523.25, 1500.37]
    assert two_years.figures(as_of=date(2025, 12, 31)) == [1516.00, 1500.74, 1483.26]
    seasons.delete(two_years.club, season)
    assert two_years.figures() == [1530.50, 1500.74, 1468.77]


@pytest.mark.parametrize(
    ("details", "ranks"),
    [
        ({}, {"Busy": 1, "Once": 2, "Twice": 2, "Weak": 4}),
        ({"by_percentage": True}, {"Once": 1, "Busy": 2, "Twice": 3, "Weak": 4}),
        (
            {"by_percentage": True, "minimum_games": 2},
            {"Busy": 1, "Twice": 2, "Weak": 3, "Once": None},
        ),
    ],
)
def test_ranking(scene, details, ranks):
    for pair in ["Busy Weak", "Busy Twice", "Busy Weak", "Once Busy", "Twice Weak"]:
        scene.play(*pair.split())
    scene.play("Weak", "Once", kind=Kind.FORFEIT)
    found = rows(scene, year(scene, 2025, **details))
    assert [(name, row.rank) for name, row in found.items()] == list(ranks.items())


def test_a_guest_has_no_rank_and_wins_no_award(scene):
    scene.add("Guest", membership=Membership.GUEST)
    scene.play("Guest", "B")
    season = year(scene, 2025)
    assert {name: row.rank for name, row in rows(scene, season).items()} == {"B": 1, "Guest": None}
    assert awards(scene, season) == {"Most active": ("B", "1 game")}


def test_awards(scene):
    scene.add("Strong", 1900)
    scene.play("Strong", "Lucky", 0)  # 400 behind: a chance of 1 in 11
    scene.play("Strong", "B", 0.5)
    scene.play("B", "C")
    assert awards(scene, year(scene, 2025)) == {
        "Most improved": ("Lucky", "+29.1"),
        "Most active": ("B, Strong", "2 games"),
        "Biggest upset": ("Strong 0–1 Lucky", "2025-03-01, with a chance of 9%"),
    }


def test_a_placeholder_rating_wins_no_award(scene):
    for name, rating in (("Strong", 2000), ("Weak", 1000), ("A", 1600), ("B", 1500)):
        scene.add(name, rating)
    scene.add("Visitor", membership=Membership.GUEST)
    scene.play("Visitor", "Strong")
    scene.play("Visitor", "Strong")
    scene.play("B", "A")  # 100 behind: a chance of 36%, and 32 × 0.64 = 20.5
    found = awards(scene, year(scene, 2025))
    assert found["Biggest upset"] == ("B 1–0 A", "2025-03-01, with a chance of 36%")
    assert found["Most improved"] == ("B", "+20.5")


def test_a_win_against_a_placeholder_is_no_upset_until_that_rating_has_settled(new_scene):
    scene = new_scene(provisional_games=3)
    scene.add("Weak", 1000)
    scene.add("Newcomer", membership=Membership.GUEST)
    season = year(scene, 2025)
    scene.play("Weak", "Newcomer")
    assert "Biggest upset" not in awards(scene, season)
    scene.play("Newcomer", "Weak")
    scene.play("Newcomer", "Weak")
    scene.play("Weak", "Newcomer")
    assert awards(scene, season)["Biggest upset"][0] == "Weak 1–0 Newcomer"


@pytest.mark.parametrize("preset", ["classic", "fide", "glicko2", "adaptive"])
def test_the_first_and_last_day_count_and_an_empty_season_has_no_rows(new_scene, preset):
    scene = new_scene(preset)
    for day in (date(2024, 12, 31), date(2025, 1, 1), date(2025, 12, 31), date(2026, 1, 1)):
        scene.play("A", "B", day=day)
    assert rows(scene, year(scene, 2025))["A"].games == 2
    assert rows(scene, year(scene, 2030)) == rows(scene, year(scene, 2020)) == {}


@pytest.mark.parametrize(
    ("details", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "２０２５"}, "name"),
        ({"last_day": date(2025, 12, 31)}, "last_day"),
        ({"pull_back": 1.5}, "pull_back"),
        ({"first_day": date(2025, 1, 1), "pull_back": 0.1}, "pull_back"),
    ],
)
def test_refusals_name_the_field(scene, details, field):
    year(scene, 2025, pull_back=0.2)
    with pytest.raises(Refusal) as refusal:
        year(scene, 2026, **details)
    assert refusal.value.field == field
    assert len(scene.ratings.seasons) == 1


def test_the_suggested_season_follows_the_latest(base):
    assert seasons.suggestion(base.ratings)[2:5] == ("2025", date(2025, 1, 1), date(2025, 12, 31))
    year(base, 2025, last_day=date(2025, 8, 31), minimum_games=5)
    suggested = seasons.suggestion(base.ratings)
    assert suggested[2:5] == ("2025–26", date(2025, 9, 1), date(2026, 8, 31))
    assert suggested.minimum_games == 5
