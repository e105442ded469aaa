from datetime import date

import pytest
from PySide6.QtCore import Qt

from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.rating.rules import preset

BASE = [1530.50, 1500.74, 1468.77]


def figures(scene, names="ABC"):
    scene.club.refresh()
    return scene.figures(names)


@pytest.fixture
def user(launch, base):
    return launch(base.path)


@pytest.fixture
def table(user):
    return user.window.workspace.page.table


def test_selecting_a_game_explains_it(user, table):
    user.click_row(table, 1)
    assert table.texts(1)[1:6] == ["B", "+16.7", "1–0", "C", "−16.7"]
    assert "1 / (1 + 10^(16.00 / 400)) = 0.4770" in user.reads()
    assert "B: 32 × (1 − 0.4770) = +16.74" in user.reads()


def test_editing_by_enter_says_whose_ratings_moved_and_undo_is_named(user, table, base):
    user.click_row(table, 2)
    user.press("Return", "2", "Return")
    assert figures(base) == [1500.03, 1531.26, 1468.70]
    assert "B +30.5, A −30.5, C −0.1" in user.reads()
    user.menu("Undo: Edit game (A 0–1 B)")
    assert figures(base) == BASE
    user.menu("Redo: Edit game")
    assert figures(base) == [1500.03, 1531.26, 1468.70]


@pytest.mark.parametrize(
    ("row", "column", "typed", "after"),
    [(2, 3, "0-1", [1500.03, 1531.26, 1468.70]), (0, 0, "2025-02-01", [1531.26, 1500.70, 1468.03])],
)
def test_typing_over_a_cell(user, table, base, row, column, typed, after):
    user.click_row(table, row, column, double=True)
    user.type(f"{typed}\n")
    user.settle()
    assert user.dialog is None
    assert figures(base) == after


def test_deleting_and_restoring_from_the_log_after_a_restart(user, table, base, launch):
    user.click_row(table, 2)
    user.press("Del")
    assert figures(base) == [1515.26, 1516.00, 1468.74]
    user.quit()
    user = launch()  # opens the last club by itself
    log = user.menu("Change log")
    assert log.table.texts(0)[1] == "Delete game (A 1–0 B)"
    user.click("Reverse this change")
    assert figures(base) == BASE


def test_reordering_within_the_day(user, table, base):
    user.click_row(table, 0)
    user.press("Alt+Down", "Alt+Down")
    assert figures(base) == [1531.26, 1500.70, 1468.03]


def test_several_games_at_once(user, table, base):
    base.add("D")
    blitz = ladders.add(base.club, "Blitz", sports()["other"], preset()).steps[0].after[0].id
    user.desk.pick_up_outside_changes()
    user.click_row(table, 0)
    user.click_row(table, 1, keys=Qt.KeyboardModifier.ShiftModifier)
    user.press("Return")
    user.type("c\td\t2025-03-08\tCup")
    user.choose("Ladder", "Blitz")
    user.click("Save")
    assert figures(base, "AB") == [1516, 1484]
    moved = base.club.games(base.club.ratings(blitz).games["id"].tolist())
    assert {(game.day, game.b) for game in moved} == {(date(2025, 3, 8), base.id("D"))}
    user.choose("Ladder", "Blitz")
    assert [table.texts(n)[6] for n in range(len(table.rows))] == ["Cup", "Cup"]


def test_an_adjustment_needs_a_reason(user, base):
    user.click("Adjust a rating…")
    user.type("c\n+25\n")
    assert "Give a reason" in user.reads()
    user.type("Won the open\n")
    assert figures(base, "C") == [1493.77]


def test_search_and_filters(user, table, base):
    base.play("D", "A", day=date(2025, 3, 8), event="Cup", note="zeitnot")
    user.desk.pick_up_outside_changes()
    for text, count in (("b", 2), ("b c", 1), ("ZEIT", 1), ("cup", 1), ("", 4)):
        user.fill("Search players, events and notes", text)
        assert len(table.rows) == count
    user.fill(user.window.workspace.page.day_filter, "2025-03-01")
    assert len(table.rows) == 3


def test_reaching_the_alert_line_is_flagged(launch, new_scene):
    user = launch(new_scene(alert_line=1510).path)
    user.enter("Ann", "Bob")
    assert "Ann has reached the alert line of 1510." in user.reads()
