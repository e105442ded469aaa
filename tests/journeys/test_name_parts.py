"""Publishing asks about a left-off member's family name in a title."""

from elo_desk.club.publishing.public import set_left_off
from tests.club.publishing.reading import files


def test_the_window_asks_once_and_again_for_a_new_title(scene, launch, tmp_path):
    def site():
        return "".join(files(tmp_path / "web").values())

    scene.play("Zelda Quux", "Ann", event="Quux Trophy")
    set_left_off(scene.club, {scene.id("Zelda Quux"): True})
    user = launch(scene.path)
    user.page("standings")
    user.fill(user.click("Publish").folder, str(tmp_path / "web"))
    user.click("Open it in the browser")
    user.click("Publish")
    assert "Zelda Quux is left off, but may be meant in “Quux Trophy”." in user.reads()
    assert not site()
    user.click("Hide every part of the name Zelda Quux")
    assert user.click("Publish") is None and "Quux Trophy" in site()
    assert user.click("Publish") is None

    scene.play("Ann", "Bo", event="Quux Memorial")
    user.qtbot.waitUntil(lambda: len(user.desk.ratings.games) == 2)
    user.click("Publish")
    assert "“Quux Memorial”, “Quux Trophy”" in user.reads()
    assert user.click("Publish") is None
    assert "Quux" not in site() and "Unnamed member Trophy" in site()
