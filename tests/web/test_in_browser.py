"""The site on a phone of 360 px. With ELO_DESK_PICTURES set to a folder, screenshots go there."""

import os
import random
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from elo_desk.base import language
from elo_desk.base.records import Game, Season, Side
from elo_desk.club.edits import games, ladders, players, ranks, seasons
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import fixtures, rounds
from elo_desk.club.events.state import EventState
from elo_desk.club.publishing.scope import Scope
from elo_desk.web.room import Room
from elo_desk.web.server import Server
from tests.club.publishing.reading import publish
from tests.clubs import Scene
from tests.web.phones import start_event

FAULTS = (Path(__file__).parent / "faults.js").read_text("utf-8")
JAPANESE = ["髙橋", "一郎", "山﨑", "さくら", "長谷川", "健太郎", "タナカ"]
NAMES = [
    *("Alexandra Papadopoulos", "Maximilian Schwarzkopf", "Søren Wałęsa", "Sean O’Brien"),
    *("Lee, Ann", "Bo Li", "髙橋 一郎", "山﨑 さくら", "長谷川 健太郎", "タナカ"),
]
PAGES = [
    *("index.html", "results.html", "about.html", "ladders/2.html", "ladders/3.html"),
    *("ladders/4.html", "players/1.html#with2", "players/7.html#ladder4", "players/2.html#ladder3"),
    *("events/index.html", "events/1.html", "events/2.html", "events/3.html", "events/4.html"),
    "seasons/1.html",
]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Chess under FIDE rules, doubles, mahjong and shogi, with four events that are under way."""
    folder, chance = tmp_path_factory.mktemp("browser"), random.Random(1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ELO_DESK_HOME", str(folder))
        scene = Scene(folder / "club.elodesk", "fide", "chess")
        people = [scene.add(name, 2100 - 40 * n, 50) for n, name in enumerate(NAMES)]
        for name, sport in (("Doubles", "foosball"), ("Mahjong", "mahjong"), ("Shogi", "shogi")):
            ladders.add(scene.club, name, sports()[sport], sports()[sport].rules())
        for month in range(8):
            day, four = date(2025, 1, 9) + timedelta(41 * month), people[: 4 + month % 2][-4:]
            scene.play(NAMES[0], NAMES[1 + month % 3], chance.choice([0, 0.5, 1]), day)
            pairs = [Side(tuple(four[:2]), 1, 10), Side(tuple(four[2:]), 2, month)]
            table = [Side((p,), n + 1, 42300 - 11500 * n) for n, p in enumerate(four)]
            for ladder, sides in ((2, pairs), (3, table)):
                games.record(scene.club, Game(0, ladder, day, 0, 0, 0).with_sides(sides))
        seasons.add(scene.club, Season(0, 1, "2025", date(2025, 1, 1), date(2025, 12, 31)))
        for level, player in enumerate(people[5:], -3):
            ranks.give(scene.club, 4, player, level, None, "")
        for ladder, system, names, steps in (
            (1, "swiss", NAMES[:9], 4),
            (1, "knockout", NAMES[:6], 2),
            (1, "keizer", NAMES[3:], 2),
            (4, "round_robin", NAMES[5:], 1),
        ):
            scene.ladder = ladder
            event = start_event(scene, system, names, f"Autumn championship {ladder}, {system}")
            for _ in range(steps):
                for match in EventState(scene.club.ratings(ladder), event).unfinished[:8]:
                    result = chance.choice([0.0, 1.0])
                    fixtures.set_result(scene.club, event, match.fixture.id, result, date.today())
                if system in ("swiss", "keizer"):
                    rounds.pair_next(scene.club, event, date.today())
        scene.play("Bo Lee", NAMES[0], ladder=1)
        players.merge(scene.club, scene.id("Bo Li"), scene.id("Bo Lee"))
        with closing(scene.club):
            yield scene


@pytest.fixture(scope="module")
def site(club):
    publish(club, folder := club.path.parent / "site")
    return folder.as_uri()


def faults_of(page, name):
    """In light at the usual size, and in dark at 130%."""
    found = []
    for scheme, size in (("light", 100), ("dark", 130)):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(
            """size => { document.documentElement.style.fontSize = size + "%"; refreshPage();
            return new Promise(done => requestAnimationFrame(() => setTimeout(done))) }""",
            size,
        )
        if folder := os.environ.get("ELO_DESK_PICTURES"):
            file = f"{name}-{size}.png".replace("/", "-")
            page.screenshot(path=Path(folder, file), full_page=True)
        found += [f"{name} at {size}%: {fault}" for fault in page.evaluate(FAULTS, JAPANESE)]
    return found


@pytest.mark.parametrize("code", ["en", "ja"])
def test_every_kind_of_page_fits(club, new_phone, code):
    language.install_catalogue(code)
    page, found = new_phone(), []
    server = Server(Room(club.club, Scope()), "127.0.0.1", 0)
    try:
        page.goto(server.address)
        found += faults_of(page, f"{code}-who")
        page.get_by_role("button", name=NAMES[6]).click()
        page.wait_for_selector(".where")
        found += faults_of(page, f"{code}-me")
        publish(club, folder := club.path.parent / code)
        for path in PAGES:
            page.goto(f"{folder.as_uri()}/{path}")
            if path.startswith("players"):
                page.wait_for_selector(".part:not([hidden]) .curve", state="attached")
            found += faults_of(page, f"{code}-{path}")
    finally:
        server.stop()
        language.install_catalogue("en")
    assert not found, "\n".join(found)


def test_the_filter_finds_a_name_however_it_is_typed(site, new_phone):
    page = new_phone()
    page.goto(f"{site}/index.html")
    names = page.locator("#standings td.name:visible")
    for typed, name in {
        "ann lee": "Lee, Ann",
        "obrien": "Sean O’Brien",
        "O'Brien": "Sean O’Brien",
        "walesa soren": "Søren Wałęsa",
        "たなか": "タナカ",
        "高橋一郎": "髙橋 一郎",
        "山崎": "山﨑 さくら",
    }.items():
        page.fill("[data-filter]", typed)
        assert names.all_text_contents() == [name]
    names.get_by_role("link").click()
    page.go_back()
    page.wait_for_function("""() => document.querySelectorAll("#standings tbody tr:not([hidden])")
        .length == (document.querySelector("[data-filter]").value ? 1 : 10)""")
    assert page.locator(".movers").bounding_box()["y"] < 300


def test_two_members_side_by_side(site, new_phone):
    page = new_phone()
    page.goto(f"{site}/players/1.html")
    page.locator("#ladder1 select").select_option(label="Søren Wałęsa")
    page.wait_for_selector(".curve.second", state="attached")
    assert page.url.endswith("#with3-1")
    lines = page.locator(".year details:visible > summary > span").all_text_contents()
    assert len(lines) >= 3 and all(line.endswith("Søren Wałęsa") for line in lines)
    assert page.locator("#ladder1 [data-rank]").text_content().isdigit()


def test_links_open_their_game_and_old_addresses_lead_on(site, new_phone):
    page = new_phone()
    page.goto(f"{site}/players/1.html")
    game = "#" + page.locator("#ladder1 [data-point='1']").get_attribute("id")
    page.goto(f"{site}/players/1.html{game}")  # in a year that is folded away
    page.locator(game).get_by_text("The whole game").click()
    page.wait_for_selector(f".result{game}[open]")
    assert page.locator(f"{game} .why").is_visible()
    page.goto(f"{site}/players/11.html#ladder4")
    page.wait_for_url("**/players/6.html#ladder4")
