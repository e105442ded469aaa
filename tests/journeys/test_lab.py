import pytest
from PySide6.QtWidgets import QPushButton, QSlider, QSpinBox

from elo_desk.rating.rules import presets


def lab(user, tab):
    view = user.page("lab").tabs.show_tab(tab).view
    user.settle()
    return view


def put(user, box, number):
    box = user.find(box, QSpinBox) if isinstance(box, str) else box
    box.setFocus()
    box.selectAll()
    user.type(str(number))


def test_why_did_i_only_get_that_much(launch, base):
    user = launch(base.path)
    view = lab(user, 0)
    put(user, "Player A", 1200)
    user.find("Player B", QSlider).setValue(1800)
    assert [chance.text() for chance in view.chances] == ["3.1%", "96.9%"]
    user.click("A wins")
    assert [dial.value() for dial in view.dials] == [1231, 1769]
    assert "A wins: 32 × (1 − 0.031) = +31.0" in user.reads()
    assert "1231.02 + 1768.98 = 3000.00" in user.reads()
    assert [
        list(line.yData) for line in view.tries.getPlotItem().items if hasattr(line, "yData")
    ] == [
        pytest.approx([1200, 1231.02], abs=0.005),
        pytest.approx([1800, 1768.98], abs=0.005),
    ]
    user.click("Start again")
    put(user, "K factor", 100)
    assert "100 × (1 − 0.031) = +96.9" in user.reads()
    assert not user.desk.club.undoable


def test_two_members_bring_their_ratings_and_real_stakes(launch, new_scene):
    scene = new_scene("fide")
    scene.add("Ann", 1892), scene.add("Bob", 2025, 30), scene.add("Unrated")
    user = launch(scene.path)
    view = lab(user, 0)
    user.choose("Player A", "Ann")
    user.choose("Player B", "Bob")
    assert (view.dials[0].value(), view.dials[1].value(), view.k.value()) == (1892, 2025, 40)
    assert "+27.2\n−13.6" in user.reads()
    user.choose("Player A", "Unrated")
    assert "+27.2" not in user.reads()


def test_what_if_and_what_do_i_need(launch, new_scene):
    user = launch(new_scene(period="event").path)
    view = lab(user, 1)
    put(user, "My rating", 1613)
    games = [(1609, "Loss"), (1477, "Draw"), (1388, "Win"), (1586, "Win"), (1720, "Loss")]
    for rating, result in games:
        put(user, view.games[-1].rating, rating)
        user.choose(view.games[-1].result, result)
        user.click("Add a game")
    user.click(view.games[-1].findChild(QPushButton))
    assert "1613 → 1601  (−11.7)" in user.reads()
    assert "Performance: 1556" in user.reads()
    put(user, "Rating to reach", 1640)  # 2.87 are expected, and 4 would bring 36 points
    assert "about 4 out of 5" in user.reads()


@pytest.mark.parametrize("preset", [name for name, _ in presets()])
def test_the_lab_opens_for_an_empty_club_under_every_system(launch, new_scene, preset):
    user = launch(new_scene(preset).path)
    for tab, words in enumerate(("76.0%", "Wins in a row", "New and absent players")):
        lab(user, tab)
        assert words in user.reads()


def test_go_points_get_no_elo_simulator(new_scene, launch):
    user = launch(new_scene("points", sport="go").path)
    tabs = user.page("lab").tabs
    shown = [tabs.tabText(n) for n in range(tabs.count()) if tabs.isTabVisible(n)]
    assert shown == ["What if", "How our ratings work"]
    assert "What do I need to reach" in user.reads()
