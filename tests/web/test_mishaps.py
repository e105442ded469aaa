"""Refusals, double taps and a laptop that goes away, in a browser of 360 px, light and dark."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from elo_desk.club.publishing.scope import Scope
from elo_desk.web.room import Room
from elo_desk.web.server import Server
from tests.web.phones import start_event

FAULTS = (Path(__file__).parent / "faults.js").read_text("utf-8")


@pytest.fixture
def served(new_scene, serve):
    scene = new_scene(sport="table_tennis")
    start_event(scene, "round_robin", ["Ann", "Bo"])
    return serve(scene)


@pytest.fixture(params=["light", "dark"])
def page(request, served, new_phone):
    page = new_phone()
    page.emulate_media(color_scheme=request.param)
    page.goto(served.server.address)
    press(page, "Ann")
    page.wait_for_selector(".own")
    return page


def press(within, name):
    within.get_by_role("button", name=name).first.click()


def casual_form(page):
    page.get_by_text("Report a game outside any event").click()
    form = page.locator("[id^=casual]")
    form.get_by_label("Opponent").select_option(label="Bo")
    return form


def test_a_refusal_and_a_question_keep_what_was_typed(page, served):
    form = casual_form(page)
    score = form.get_by_label("Score")
    score.fill("11-7 9")
    press(form, "I won")
    refusal = page.locator(".own [role=alert]")
    expect(refusal).to_contain_text("like 11-7 9-11 11-5")
    expect(refusal).to_be_in_viewport(ratio=1)
    expect(score).to_be_in_viewport(ratio=1)
    expect(score).to_have_value("11-7 9")
    assert not page.evaluate(FAULTS, [])
    score.fill("11 7 9 11")
    press(form, "I won")
    press(page, "Go back")
    expect(score).to_have_value("11 7 9 11")
    expect(form.locator("option:checked")).to_have_text("Bo")
    score.fill("7 -9 5")
    press(form, "I won")
    page.get_by_text("Waiting for the organizer").wait_for()
    assert served.lines() == [("Ann 2–1 Bo  11–7 9–11 11–5", "Ann", "")]
    expect(score).to_have_value("")


def test_a_double_tap_that_spans_the_change_of_page_does_one_thing(page, served):
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    page.get_by_role("button", name="I won").first.click(trial=True)
    # The next page is held at its first moment, so that a slow computer cannot outwait it.
    page.evaluate("""() => new MutationObserver(() => document.getAnimations()[0]?.pause())
        .observe(document.querySelector("main"), { childList: true })""")
    page.get_by_role("button", name="I won").first.dblclick()
    back = page.get_by_role("button", name="Take my report back")
    back.wait_for()
    box = back.bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    page.evaluate("() => document.getAnimations()[0].finish()")
    assert len(sent) == 1 and len(served.lines()) == 1
    back.click()
    expect(page.get_by_text("Take your report back?")).to_be_visible()


def test_a_restart_loses_nothing_and_says_what_to_do(page, served):
    old, banner = served.server.address, page.locator("#out-of-touch")
    form = casual_form(page)
    form.get_by_label("Score").fill("11-7 11-5")
    served.server.stop()
    press(form, "I won")
    expect(banner).to_contain_text("No answer from the laptop")
    page.evaluate("scrollTo(0, 10000)")
    expect(banner).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Standings").click()
    expect(form.get_by_label("Score")).to_have_value("11-7 11-5")

    served.room = Room(served.scene.club, Scope())
    served.server = Server(served.room, "127.0.0.1", served.port)
    expect(banner).to_contain_text("Scan the code in the room again", timeout=20_000)
    assert page.goto(old).status == 404
    notice = page.get_by_text("Scan the code in the room again")
    assert notice.bounding_box()["width"] <= 360
    assert notice.evaluate("p => getComputedStyle(p).fontSize") == "20px"
    assert "Ann" not in page.content() and served.server.address.split("/")[3] not in page.content()

    page.goto(served.server.address)
    press(form, "I won")
    page.get_by_text("Waiting for the organizer").wait_for()
    assert served.lines() == [("Ann 2–0 Bo  11–7 11–5", "Ann", "")]


def test_a_name_is_found_by_its_reading_which_is_never_sent(scene, serve, new_phone):
    for name in [*"ABCDEFGH", "Sean O’Brien"]:
        scene.add(name)
    scene.add("髙橋 一郎", reading="たかはし いちろう")
    page = new_phone()
    page.goto(serve(scene).server.address)
    for typed, name in {
        "タカハシ": "髙橋 一郎",
        "obrien sean": "Sean O’Brien",
        "高橋": "髙橋 一郎",
    }.items():
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".who button")).to_have_text([name])
        assert "たかはし" not in page.content()
    press(page, "髙橋 一郎")
    expect(page.locator("h1")).to_have_text("髙橋 一郎")
