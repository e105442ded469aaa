"""A team match beside a Keizer, and competitions of single players on a doubles ladder."""

from datetime import date, timedelta

from elo_desk.base.records.events import Presence
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import absences, entries, federation_report
from tests.club.events.running import Running, seeded
from tests.club.events.test_keizer import first_round, second_round
from tests.club.publishing.reading import Page, publish
from tests.journeys.events import (
    people,
    start_event,
)


def test_a_visitor_in_a_line_up_is_asked_for_a_rating(scene, launch):
    scene.add("Ann", 2100)
    start_event(scene, ["Ann"], "team_match")
    user = launch(scene.path)
    user.page("events")
    line_ups = user.click("Line-ups…")
    away = line_ups.groups[1]
    away.field.setFocus()
    user.type("Xavier\n")
    assert (user.dialog.windowTitle(), user.dialog.rating.text()) == ("Rating of Xavier", "2100")
    user.type("2050\n")
    assert user.dialog is line_ups
    assert away.list.item(0).text() == "Xavier  ·  2050"
    user.type("Yves\n")
    user.press("Return")
    assert away.list.item(1).text() == "Yves  ·  1500"


def test_saving_a_line_up_takes_a_name_that_is_still_being_typed(scene, launch):
    start_event(scene, ["Ann"], "team_match")
    user = launch(scene.path)
    user.page("events")
    user.fill(user.click("Line-ups…").groups[1].field, "Xavier")
    assert user.click("Save").windowTitle() == "Rating of Xavier"
    user.type("2050\n")
    assert user.click("Save") is None
    entered = user.desk.club.contents.entrants.values()
    assert sorted(user.desk.ratings.name(each.player) for each in entered) == ["Ann", "Xavier"]


def test_playing_in_another_event_is_duty_unless_another_reason_is_given(scene, tmp_path):
    season = second_round(first_round(scene))
    scene.play("C", "A", day=season.day)  # a game outside any event is no duty
    assert season.points()["C"] == round(8 + 3.5 + 8 / 3, 2)
    publish(scene, tmp_path / "site")
    ladders.add(scene.club, "Blitz", sports()["chess"], sports()["chess"].rules())
    scene.play("C", "A", day=season.day, event="Away match", ladder=2)
    assert season.points()["C"] == round(8 + 3.5 + 8 * 2 / 3, 2)
    publish(scene, tmp_path / "site")
    assert "On duty for the club" in Page(tmp_path / f"site/events/{season.id}.html").text
    season.do(absences.set_presence, [scene.id("C")], [season.day], Presence.UNEXCUSED)
    assert season.points()["C"] == 8 + 3.5


def test_the_list_of_who_is_here_proposes_duty(scene, launch):
    season = Running(scene, seeded(scene, "ABC"), "keizer", day=date.today() - timedelta(7))
    season.pair()
    season.finish()
    season.arrive("C", present=False)
    scene.play("C", "Visitor", day=date.today(), event="Away match")
    page = launch(scene.path).page("events")
    assert [name for name, note in people(page).items() if note == "On duty"] == ["C"]


def test_a_point_for_a_round_missed_is_reported_as_given(scene):
    swiss = Running(scene, seeded(scene, "ABCDE"), "swiss")
    swiss.pair(absent=[scene.id("A")])
    swiss.do(entries.give_late_points, scene.id("A"), 1, swiss.day)
    assert "0000 - F\r\n" in federation_report.trf_text(swiss.state)
