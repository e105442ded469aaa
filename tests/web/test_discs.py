"""On the site and on phones, a win is the white disc in dark mode too."""

from datetime import date

from PySide6.QtGui import QImage

from elo_desk.base.records import Kind
from elo_desk.club.events import fixtures
from elo_desk.club.events.state import EventState
from elo_desk.club.publishing.scope import Scope
from elo_desk.formats.html import with_filled_discs
from elo_desk.web.room import Room
from elo_desk.web.server import Server
from tests.discs import discs_in
from tests.web.phones import start_event


def test_every_disc_has_its_fill(new_scene, new_phone):
    scene = new_scene(sport="shogi")
    event = start_event(scene, "round_robin", ["Ann", "Bob"], "League")
    (match,) = EventState(scene.ratings, event).playing
    fixtures.set_result(scene.club, event, match.fixture.id, 1.0, date.today())
    scene.play("Ann", "Bob", 0.0, date.today(), kind=Kind.UNRATED)
    page, server = new_phone(), Server(Room(scene.club, Scope()), "127.0.0.1", 0)
    page.emulate_media(color_scheme="dark")
    try:
        page.goto(server.address)
        page.get_by_role("button", name="Ann").click()
        page.wait_for_selector("#games", state="attached")
        root = page.url.removesuffix("me")
        for path in ("me", "index.html", "results.html", "events/1.html", "players/1.html"):
            page.goto(root + path)
            written = [mark for mark in page.inner_text("body") if mark in "○●"]
            discs = page.locator("result-disc").filter(visible=True).all()
            seen = [discs_in(QImage.fromData(disc.screenshot())) for disc in discs]
            assert seen == written != [], path
    finally:
        server.stop()


def test_discs_stay_plain_where_markup_cannot_stand():
    page = '<title>○ Cup</title><meta content="●"><option value="1">○</option>'
    assert with_filled_discs(page) == page
