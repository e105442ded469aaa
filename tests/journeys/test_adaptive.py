from elo_desk.base.records import Game, Side
from elo_desk.club.edits import games
from tests.clubs import DAY


def test_a_typed_result_is_rated_and_explained(new_scene, launch):
    scene = new_scene("adaptive")
    scene.add("Ann Archer", rating=1700, deviation=90)
    scene.add("Bo Baker")
    user = launch(scene.path)
    user.enter("ann", "bo", "2")
    ratings = user.desk.ratings
    assert ratings.standing(scene.id("Ann Archer")).rating < 1700
    assert ratings.standing(scene.id("Bo Baker")).rating > 1600
    user.click_row(user.find("Games"), 0)
    user.qtbot.waitUntil(lambda: "Ann Archer was known to within 90 points" in user.reads())


def test_a_table_of_four_is_explained_pair_by_pair(new_scene, launch):
    scene = new_scene(sport="board_games", k=32)
    ratings = {"Ann": 1500, "Bo": 1600, "Cy": 1400, "Di": 1500}
    sides = [Side((scene.add(*each),), place) for place, each in enumerate(ratings.items(), 1)]
    games.record(scene.club, Game(0, scene.ladder, DAY, 0, 0, 0).with_sides(sides))
    user = launch(scene.path)
    user.click_row(user.find("Games"), 0)
    user.qtbot.waitUntil(lambda: "Bo: 32 × (0.6667 − 0.6800) = −0.43" in user.reads())
    assert "Bo – Cy" in user.reads() and "0.7597" in user.reads()
