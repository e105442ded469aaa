import pytest
from PySide6.QtWidgets import QAbstractButton

from elo_desk.club.events.state import EventState
from tests.club.events.running import Running
from tests.rating_lists import FIDE, KNSB, fide_line, written


@pytest.fixture
def club(scene):
    scene.add("Ann Lee", federation_id="11", official_rating=1800)
    scene.add("Bob Ray", federation_id="12", official_rating=1600)
    scene.add("Cy Orr", federation_id="13")
    scene.add("Di Fox")
    return scene


def official(user):
    return [player.official_rating for player in user.desk.ratings.roster.people]


def test_a_list_is_previewed_applied_and_undone(launch, club, tmp_path):
    lines = [FIDE, fide_line(11, "Lee, Ann", 1850, 1750), fide_line(12, "Novak, Ivo", 2300, 2200)]
    user = launch(club.path)
    user.page("players")
    user.click("Update official ratings…")
    dialog = user.pick_file(written(tmp_path / "players_list.zip", lines))
    assert [dialog.table.texts(n) for n in range(4)] == [
        ["☐", "Bob Ray", "1600", "2300", "The list has Novak, Ivo here. Check the ID."],
        ["☑", "Ann Lee", "1800", "1850", ""],
        ["", "Cy Orr", "", "", "The ID is not in the list."],
        ["", "Di Fox", "", "", "No ID"],
    ]
    user.choose("Rating", "Official rating · Rapid")
    user.click_row(dialog.table, 0)
    assert "2 ratings will change." in user.reads()
    user.click("Update")
    assert official(user) == [1750, 2200, None, None]
    user.menu("Undo")
    assert official(user) == [1800, 1600, None, None]


def test_importing_a_list_adds_nobody_unless_asked(launch, club, tmp_path):
    user = launch(club.path)
    user.menu("Import…")
    dialog = user.pick_file(written(tmp_path / "l.csv", [KNSB, "7;Wit, Bo;;NED;1750;9;1990;"]))
    assert "No member has a national ID yet." in user.reads()
    assert not dialog.action.isEnabled()
    user.click("Import as a roster…")
    user.click("Import")
    assert user.desk.ratings.roster.people[-1].national_id == "7"


def test_a_club_without_ids_sees_nothing_new(launch, base):
    user = launch(base.path)
    user.page("players")
    with pytest.raises(AssertionError):
        user.find("Update official ratings…", QAbstractButton)


def test_an_events_ratings_are_corrected(launch, club):
    event = Running(club, ["Ann Lee", "Bob Ray"], "swiss")
    event.pair()
    event.finish()
    user = launch(club.path)
    user.page("players")
    user.click_row(user.window.workspace.page.table, 0, double=True)
    user.fill("National ID", "123456F")
    user.fill("National rating", "1777\n")
    page = user.page("events")
    page.tabs.setCurrentIndex(2)
    (action,) = [each for each in page.table.commands() if each.text().startswith("Official")]
    assert action.isVisible()
    action.trigger()
    user.settle()
    assert user.dialog.table.texts(0) == ["Ann Lee", "1800", ""]
    user.click("Take today's ratings")
    user.click_row(user.dialog.table, 1, 1, double=True)
    user.type("1610\n")
    user.click("Save")
    kept = EventState(user.desk.ratings, event.id).official_ratings
    assert [kept[player][-2:] for player in (1, 2)] == [(1800, 1777), (1610, None)]
