from datetime import date

import pytest

from elo_desk.club.edits import ladders
from elo_desk.club.reports.guide import how_ratings_work
from elo_desk.rating.rules import presets
from tests.rating.engines import text_of


def guide(scene):
    return text_of(how_ratings_work(scene.ratings))


def test_it_is_written_from_the_ladders_settings(new_scene):
    plain = guide(new_scene())
    own = guide(new_scene(floor=800, decay=5, inactive_days=90, provisional_games=7, doubles="on"))
    for words in ("floor of 800", "moves 5% of", "After 90 days", "on 7 games", "In doubles"):
        assert own.count(words) == 1
        assert words not in plain
    assert "no decay" in plain


def test_it_lists_handicaps_and_dated_changes(new_scene):
    scene = new_scene(sport="go")
    rules = scene.ratings.rules.changed({"k": "24", "period": "month"})
    ladders.change_rules(scene.club, scene.ladder, rules, date(2025, 6, 1))
    text = guide(scene)
    assert "2025-06-01 | K factor | 32 → 24" in text
    assert "One game → A month" in text
    assert f"\n{scene.ratings.handicaps[-1].name} | " in text


@pytest.mark.parametrize("name", [name for name, _ in presets()])
def test_no_system_says_anything_twice(new_scene, name):
    lines = guide(new_scene(name)).splitlines()
    assert len(set(lines)) == len(lines) > 8


def test_fide_ratings_are_said_to_be_unofficial(new_scene):
    assert "not official FIDE ratings" in guide(new_scene("fide"))
