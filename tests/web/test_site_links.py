"""Where the site's links lead, and what its charts and tables keep in view, at 360 px."""

from datetime import date

import pytest
from playwright.sync_api import expect
from PySide6.QtGui import QImage

from elo_desk.base.records import Ladder, Season
from elo_desk.club.edits import games, ladders, seasons
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import fixtures, rounds
from elo_desk.club.events.state import EventState
from tests.club.joining.copies import copy_of, joined
from tests.club.publishing.reading import publish
from tests.discs import discs_in
from tests.web.phones import start_event

OPEN_GAME = "details[id][open] > summary"
LOST = "This link no longer leads to a game."


@pytest.fixture(params=["light", "dark"])
def page(new_phone, request):
    page = new_phone()
    page.emulate_media(color_scheme=request.param)
    return page


@pytest.fixture
def site(tmp_path):
    """Publishes a club, always to one folder, and returns its address."""

    def published(scene):
        publish(scene, tmp_path / "site")
        return (tmp_path / "site").as_uri()

    return published


def add_ladder(scene, name):
    setup = sports()["other"]
    return ladders.add(scene.club, name, setup, setup.rules()).added(Ladder)[0].id


def visit(page, address):
    page.goto("about:blank")  # or a change of anchor alone would not load the page afresh
    page.goto(address)


def tap_caption(page, steps_back=0):
    for _ in range(steps_back):
        page.locator("svg:visible").press("ArrowLeft")
    page.locator("figcaption a:visible").click()


def play_rounds(scene, system, names, count):
    event = start_event(scene, system, names)
    for number in range(count):
        if number:
            rounds.pair_next(scene.club, event, date.today())
        for match in EventState(scene.ratings, event).unfinished:
            fixtures.set_result(scene.club, event, match.fixture.id, 1.0, date.today())


def test_a_name_and_the_header_stay_on_their_ladder(base, site, page):
    blitz = add_ladder(base, "Blitz")
    base.play("A", "C", event="Slow cup")
    base.play("B", "A", ladder=blitz, event="Quick cup")
    seasons.add(base.club, Season(0, blitz, "2025", date(2025, 1, 1), date(2025, 12, 31)))
    root = site(base)
    for path in (
        *("ladders/2.html", "ladders/2-results.html", "games/2-2025-03.html"),
        *("events/2.html", "seasons/1.html", "players/2.html#ladder2"),
    ):
        visit(page, f"{root}/{path}")
        names = page.get_by_role("link", name="A", exact=True)
        for number in range(max(1, names.count())):
            visit(page, f"{root}/{path}")
            names.nth(number).click()
            expect(page.locator(".facts b:visible").first).to_have_text("1484")
            page.wait_for_selector(".curve", state="attached")
            expect(page.locator("h1")).to_be_in_viewport()

    chosen = page.locator(".chips [aria-current=true]")
    page.get_by_role("link", name="Events").click()
    expect(page.locator(".links a").first).to_have_text("Quick cup")
    for name in ("Results", "Seasons", "Test club", "Rules"):
        page.locator("header").get_by_role("link", name=name).click()
    expect(chosen).to_have_text("Blitz")
    visit(page, f"{root}/players/1.html#ladder2")
    page.locator(".chips a", has_text="Main").click()
    expect(chosen).to_contain_text("Main")
    page.get_by_role("link", name="Standings").click()
    expect(chosen).to_have_text("Main")


def test_a_doubles_game_names_the_partner_and_adds_up(scene, site, page):
    for name, rating in {"Ann": 1700, "Bob": 1300, "Cy": 1600, "Di": 1600}.items():
        scene.add(name, rating)
    scene.play(("Ann", "Bob"), ("Cy", "Di"))
    page.goto(f"{site(scene)}/players/1.html")
    tap_caption(page)
    # 1 / (1 + 10^(100 / 400)) = 0.3599, and 32 × 0.6401 = 20.48
    expect(page.locator(".why")).to_contain_text(
        "Ann & Bob count as their mean: (1700.00 + 1300.00) / 2 = 1500.00. Ann was expected to "
        "score 0.3599 against a rating of 1600.00, and scored 1. "
        "K × (score − expected) = 32 × (1 − 0.3599) = +20.48."
    )


def test_a_game_keeps_its_address(base, site, page):
    deputy = copy_of(base, "deputy")
    add_ladder(deputy, "Rapid")
    deputy.play("A", "Oscar", day=date(2025, 2, 1))
    blitz = add_ladder(base, "Blitz")
    base.play("A", "B", day=date(2025, 2, 1), ladder=blitz)
    game = base.play("A", "Nina", ladder=blitz)
    page.goto(f"{site(base)}/players/1.html#ladder2")
    tap_caption(page)
    addresses = [page.url]
    page.locator("details[id][open]").get_by_text("The whole game").click()
    page.wait_for_url("**/games/*")
    addresses.append(page.url)

    def check(scene):
        site(scene)
        for address in addresses:
            visit(page, address)
            expect(page.locator(OPEN_GAME)).to_contain_text("Nina")
            expect(page.locator(".chips [aria-current=true]")).to_contain_text("Blitz")

    base.play("A", "C", day=date(2025, 1, 1), ladder=blitz)
    check(base)
    games.edit(base.club, game, game._replace(a=base.id("C"), day=date(2025, 5, 1)))
    check(base)  # which has emptied its month
    joined(deputy, base)
    check(deputy)
    deputy.club.close()


def test_an_address_that_names_no_game_opens_none(base, site, page):
    game = base.play("A", "Nina")
    page.goto(f"{(root := site(base))}/players/1.html")
    tap_caption(page)
    deleted = page.url
    games.delete(base.club, [game.id])
    base.play("A", "Oscar")
    site(base)
    released = ("players/1.html#p1", "players/1.html#g1", "games/1-2025-03.html#g1")
    for address in (deleted, *(f"{root}/{path}" for path in released)):
        visit(page, address)
        expect(page.get_by_text(LOST)).to_be_visible()
        assert page.locator(OPEN_GAME).count() == 0


def test_a_comparison_outlasts_a_tap_on_its_caption(base, site, page):
    page.goto(f"{site(base)}/players/1.html")
    page.get_by_label("Compare with…").select_option(label="B")
    for steps_back, line in ((0, "Beat C"), (1, "Beat B")):
        page.wait_for_selector(".curve.second", state="attached")
        tap_caption(page, steps_back)
        for _ in range(2):
            opened = page.locator(".year details[open] > summary:visible")
            expect(opened).to_contain_text(line)
            expect(opened).to_be_in_viewport()
            expect(page.locator(".legend a")).to_have_text("B")
            expect(page.locator(".curve.second").first).to_be_attached()
            page.reload()


@pytest.mark.parametrize(("own", "other"), [(1, 2), (2, 1)])
def test_both_curves_are_drawn_in_every_span(scene, site, page, own, other):
    scene.play("Regular", "Gone", day=date(2023, 1, 1))
    for month in range(1, 13):
        scene.play("Regular", "Third", month % 2, date(2025, month, 1))
    page.goto(f"{site(scene)}/players/{own}.html#with{other}")
    regular, gone = (":not(.second)", ".second")[:: 1 if own == 1 else -1]

    def ends(which):
        """Where a curve begins and ends, in percent of the grid's width."""
        page.wait_for_selector(".curve.second", state="attached")
        return page.evaluate(
            """which => {
              const grid = document.querySelector("svg .grid").getBBox();
              const boxes = [...document.querySelectorAll(`svg :is(.curve, .still)${which}`)]
                .map((each) => each.getBBox()).filter((box) => box.width);
              const share = (x) => Math.round(20 * (x - grid.x) / grid.width) * 5 + 0;
              return [Math.min(...boxes.map((box) => share(box.x))),
                      Math.max(...boxes.map((box) => share(box.x + box.width)))];
            }""",
            which,
        )

    page.get_by_role("button", name="3 months").click()
    assert ends(regular) == ends(gone) == [0, 100]
    page.get_by_role("button", name="By game").click()
    assert (ends(regular), ends(gone)) == ([0, 100], [0, 0])


def test_a_keizer_s_points_lead_to_their_sum(scene, site, page):
    play_rounds(scene, "keizer", [f"Player {letter}" for letter in "ABCDEFGHIJKL"], 4)
    page.goto(f"{site(scene)}/events/1.html")
    row = page.locator("table").first.locator("tr", has_text="Player K")
    points = row.locator("a[href^='#']")
    for _ in range(2):  # the second time, the address is already that of the sum
        points.click()
        total = page.locator("details[open]")
        expect(total.locator("summary")).to_have_text("Player K")
        expect(total.locator("tr.total td").last).to_have_text(points.inner_text())
        expect(total.locator("tr.total")).to_be_in_viewport()
        total.locator("summary").click()


def test_a_swiss_table_slides_under_its_numbers(scene, site, page):
    play_rounds(scene, "swiss", [f"Alexandra {letter}opoulos" for letter in "ABCDEFGHIJKL"], 5)
    page.goto(f"{site(scene)}/events/1.html")
    on_top = page.locator(".slides").first.evaluate(
        """frame => {
          frame.scrollLeft = 10000;
          const isSeen = (cell) => {
            const { left, right, top: y } = cell.getBoundingClientRect();
            return [left + 2, right - 2].every((x) => document.elementFromPoint(x, y + 3) === cell);
          };
          return [...frame.querySelectorAll("th")].filter(isSeen).map((cell) => cell.textContent);
        }"""
    )
    assert on_top[:2] == ["No.", "Name"] and "Points" in on_top and "Place" not in on_top


@pytest.mark.parametrize("sport", ["shogi", "go"])
def test_a_win_is_the_white_disc_in_either_theme(new_scene, site, page, sport):
    scene = new_scene(sport=sport)
    play_rounds(scene, "round_robin", ["Ann", "Bob"], 1)
    page.goto(f"{site(scene)}/events/1.html")
    rows = page.locator("table").first.locator("tbody tr").all()
    seen = [discs_in(QImage.fromData(row.locator("result-disc").screenshot())) for row in rows]
    assert seen == ["○", "●"]  # the winner is in first place
    # Against a dark page, the black one would look like an empty ring.
    tile = QImage.fromData(rows[1].locator("result-disc").screenshot())
    assert 100 < tile.pixelColor(2, 3).lightness() < 220
