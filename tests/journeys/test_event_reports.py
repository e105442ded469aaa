"""Events in the window: doubles after a change of shape, and the federation's report."""

from PySide6.QtWidgets import QMessageBox

from elo_desk.base.records import Shape
from elo_desk.club.edits import ladders
from tests.journeys.events import command, start_event


def test_a_ladder_set_to_two_against_two_pairs_doubles(scene, launch):
    start_event(scene, ["Ann", "Bob", "Cy", "Di"])
    ladder = scene.ratings.ladder
    ladders.edit(scene.club, ladder, ladder._replace(shape=Shape.DOUBLES))
    user = launch(scene.path)
    page = user.page("events")
    user.click("Pair round 1")
    assert [list(map(len, match.sides)) for match in page.boards.table.rows] == [[2, 2]]
    assert command(user, "More", "Pair by hand").doubles.isChecked()


def test_saving_a_report_points_out_what_is_missing(new_scene, launch, tmp_path):
    scene = new_scene(sport="chess")
    scene.add("Ann", federation_id="1503014")
    start_event(scene, ["Ann", "Bob"], "swiss", paired=True)
    user = launch(scene.path)
    user.page("events")
    command(user, "Export", "Tournament report")
    user.pick_file(tmp_path / "report.trf")
    user.qtbot.waitUntil(lambda: isinstance(user.dialog, QMessageBox))
    assert "no arbiter" in user.reads()
    assert "no federation ID: Bob\n" in user.reads()
    assert (tmp_path / "report.trf").exists()
