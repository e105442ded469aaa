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
