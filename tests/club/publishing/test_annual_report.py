from datetime import date

import pytest

from elo_desk.base.document import Chapter, Heading
from elo_desk.base.records import Season
from elo_desk.club.edits import seasons
from elo_desk.club.publishing.annual_report import annual_report, calendar_years
from elo_desk.club.publishing.public import Public
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site import Site, ladders_of
from tests.club.events.running import Running
from tests.club.events.test_leagues import team_match


def played(scene, names, system, **named):
    event = Running(scene, names, system, **named)
    event.pair()
    event.play_out()
    return event


def report(scene, **named):
    return annual_report(Public(scene.ratings), calendar_years(scene.ratings)[0], **named)


def champions(scene):
    document = report(scene)
    return [row[:2] for row in document[document.index(Heading("Champions")) + 1].rows]


def pages(scene):
    return Site(ladders_of(scene.club), Scope(scene.ladder)).pages


def test_it_has_the_years_events_but_no_ordinary_evening_and_none_of_another_year(scene):
    played(scene, "BCD", "round_robin")
    played(scene, "ABCD", "knockout", day=date(2025, 6, 1))
    played(scene, "ABCD", "close", day=date(2025, 7, 1))
    played(scene, "CD", "knockout", day=date(2026, 1, 5))
    assert champions(scene) == [["Round robin 2025", "B"], ["Knockout 2025", "A"]]
    chapters = [b.text for b in report(scene, with_attendance=True) if isinstance(b, Chapter)]
    assert chapters == [
        "Standings",
        "Ratings on 2025-12-31",
        "Round robin 2025",
        "Knockout 2025",
        "Attendance",
    ]


def test_an_unfinished_cup_has_no_champion(scene):
    cup = Running(scene, "ABCD", "knockout")
    cup.pair()
    cup.finish()
    assert champions(scene) == [["Knockout 2025", "Not decided yet"]]


def test_a_swiss_that_lacks_rounds_has_no_champion(scene):
    swiss = Running(scene, "ABCD", "swiss", rounds="3")
    swiss.pair()
    swiss.finish()
    assert champions(scene) == [["Swiss 2025", "Not decided yet"]]


def test_a_team_match_is_won_by_a_team(scene):
    team_match(scene, "AB", "YZ").win("Y", "Z")
    assert [winner for _, winner in champions(scene)] == ["Them"]


@pytest.mark.parametrize("path", ["seasons/1.html", "ladders/1-2025.html"])
def test_the_site_has_it_without_attendance_or_those_left_off(scene, path):
    scene.add("Aaron Secret", unlisted=True)
    played(scene, ["Aaron Secret", "B", "C"], "round_robin")
    if path.startswith("seasons"):
        seasons.add(scene.club, Season(0, 1, "Spring", date(2025, 1, 1), date(2025, 6, 30)))
    site = pages(scene)
    page = site[path].make()
    assert path in site["seasons/index.html"].make()
    assert "Champions" in page and "Unnamed member" in page
    assert "Secret" not in page and "Attendance" not in page
    assert "Secret" not in str(report(scene, with_attendance=True))


def test_a_club_that_only_rates_games_has_none_on_its_site(scene):
    scene.play("A", "B")
    assert not {"seasons/index.html", "ladders/1-2025.html"} & pages(scene).keys()


def test_a_renamed_event_changes_the_stamp_of_its_report(scene):
    event = played(scene, "ABC", "round_robin")
    before = pages(scene)["ladders/1-2025.html"].stamp()
    old = event.state.event
    scene.club.act("Rename", lambda action: action.update(old, old._replace(name="Shield")))
    assert before and pages(scene)["ladders/1-2025.html"].stamp() != before
