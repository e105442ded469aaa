"""The real window and real phones, on 127.0.0.1."""

import pytest
import wakepy
from PySide6.QtWidgets import QLabel

from elo_desk.club.publishing.public import set_left_off
from elo_desk.ui.flows.phones import dialog
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.pages.members.screen import open_members_screen
from tests.web import crowd
from tests.web.phones import Phone, start_event


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(dialog, "networks", list)
    # Or a test that runs alongside could answer on the port that this one has just closed.
    monkeypatch.setattr("elo_desk.web.server.USUAL_PORT", 0)


def open_to_phones(user):
    user.menu("Open to phones")
    assert "Closed to phones" in user.reads()
    user.click("Switch on")
    assert user.find("QR code", QLabel).pixmap().width() > 150
    (address,) = (
        line for line in user.reads().splitlines() if line.startswith("http://127.0.0.1:")
    )
    return address


def test_check_in_be_paired_report_accept_and_see_the_new_rating(scene, launch, new_phone, qtbot):
    def shows(page, text):
        qtbot.waitUntil(lambda: text in page.inner_text("main"), timeout=20_000)

    for name in ("Ann", "Bo"):
        scene.add(name, 1500)
    start_event(scene)
    user = launch(scene.path)
    address = open_to_phones(user)
    user.click("Close")
    ann, bo = new_phone(), new_phone()
    for page, name in ((ann, "Ann"), (bo, "Bo")):
        page.goto(address)
        page.get_by_role("button", name=name).click()
        page.get_by_role("button", name="Check in").click()
        shows(page, "You are checked in.")
    user.page("events")
    user.click("Pair round 1")
    shows(ann, "Table 1, against Bo")
    ann.get_by_role("button", name="I won").click()
    shows(bo, "Reported by Ann")
    bo.get_by_role("button", name="That is right").click()
    shows(bo, "Waiting for the organizer.")
    qtbot.waitUntil(lambda: "Open to phones · 2 phones · 1 report is waiting" in user.reads())
    user.press("F8")
    qtbot.waitUntil(lambda: user.dialog.table.texts(0)[-1] == "Agreed")
    user.press("Return")
    shows(ann, "1516")
    shows(bo, "−16.0 Lost to Ann")
    user.press("Esc")
    user.menu("Undo")
    shows(ann, "I won")
    ann.goto(address)
    assert ann.inner_text("h1") == "Ann"
    user.desk.perform(lambda club: set_left_off(club, {scene.id("Ann"): True}))
    shows(ann, "Who are you?")


def test_enter_passes_over_a_dispute_and_closing_the_club_switches_off(scene, launch, qtbot):
    start_event(scene, "swiss", "ABCD")
    user = launch(scene.path)
    address = open_to_phones(user)
    user.click("Print the code…")
    user.press("Esc", "Esc")
    first, second = (fixture.slots for fixture in scene.club.contents.fixtures.values())
    players = scene.club.contents.players
    phones = [Phone(address).be(players[slot.players[0]].uuid) for slot in (*first, second[0])]
    for phone in phones:
        phone.press("I won")
        phone.connection.close()
    qtbot.waitUntil(lambda: "2 reports are waiting · The reports disagree" in user.reads())
    reports = user.click("Reports (F8)").table
    user.press("Return", "Return")
    assert len(user.desk.ratings.games) == 1 and len(reports.rows) == 2
    user.click_row(reports, 0)
    user.press("Del", "Return", "Esc")
    assert user.desk.ratings.games["result"].tolist() == [1, 0]
    assert phones_of(user.desk).address == address
    user.menu("Close club")
    with pytest.raises(ConnectionError):
        phones[0].ask()


def test_a_crowd_loses_no_report_and_has_none_counted_twice(scene, launch):
    players = crowd.fill(scene, phones=30, games=100)
    tally = crowd.run(launch(scene.path), players, seconds=2, report_every=2, pause=0.2)
    assert not tally.errors
    assert tally.recorded == tally.sent and tally.sent.total() >= 30


def test_the_laptop_is_awake_while_it_serves_or_shows_the_members_screen(base, launch, qtbot):
    def held(*names):
        qtbot.waitUntil(lambda: [name for name, _ in modes() - before] == list(names))

    def modes():
        return {(mode.name, mode) for mode in wakepy.global_modes() if mode.active}

    before, user = modes(), launch(base.path)
    open_to_phones(user)
    held("keep.running")
    user.click("Switch off")
    held()
    user.press("Esc")
    screen = open_members_screen(user.desk)
    held("keep.presenting")
    screen.close()
    held()


def test_serving_goes_on_where_the_laptop_cannot_be_kept_awake(base, serve, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "yes")
    assert serve(base).phone("A").ask().status == 200
