import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits.starting_ratings import seed


def test_seeding_makes_earlier_games_count(new_scene):
    scene = new_scene("fide")
    scene.play("A", "B")
    assert scene.ratings.lacks_seeds
    seed(scene.club, scene.ladder, {scene.id("A"): 1600, scene.id("B"): 1600}, previous_games=30)
    assert scene.figures("AB") == [1610, 1590]
    assert not scene.ratings.lacks_seeds


def test_a_seed_that_would_drop_off_the_list_is_refused(new_scene):
    scene = new_scene("fide")
    with pytest.raises(Refusal, match="B would be unrated again"):
        seed(scene.club, scene.ladder, {scene.id("A"): 1600, scene.id("B"): 1200})
    assert scene.ratings.lacks_seeds
