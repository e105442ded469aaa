"""One site for all ladders, its lasting addresses, and publishing into a folder again."""

import json
import random
import re
from datetime import date, timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Kind, Ladder, Season
from elo_desk.club.edits import games, ladders, players, ranks, seasons
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import entries, kept_ratings
from elo_desk.club.publishing.public import set_left_off
from tests.club.events.running import Running
from tests.club.publishing.reading import Page, files, publish


def less_addresses(folder):
    """A folder also remembers the addresses of pages that have gone, and leads on from months."""
    found = files(folder)
    record = json.loads(found["elo-desk.json"]) | {"addresses": {}}
    for name in [name for name in found if name.startswith("games/") and "url=" in found[name]]:
        del found[name], record["pages"][name]
    return found | {"elo-desk.json": record}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "site"


@pytest.fixture
def blitz(base):
    setup = sports()["other"]
    ladder = ladders.add(base.club, "Blitz", setup, setup.rules()).added(Ladder)[0].id
    base.play("B", "A", ladder=ladder, event="Quick cup")
    base.play("Speedy", "B", ladder=ladder)
    return ladder


def everything(folder):
    return "".join(files(folder).values())


def test_a_member_has_one_page_across_ladders(base, blitz, folder):
    publish(base, folder)
    page = Page(folder / "players/1.html")
    assert "Beat C +14.5 1530" in page.text and "Lost to B −16.0 1484" in page.text
    assert page.meta["og:title"] == "A · Test club"
    assert page.meta["og:description"] == "Main 1530 (2 games) · Blitz 1484 (1 game)"
    assert {"../events/1.html", "../players/2.html", "../players/2.html#ladder2"} <= {*page.links}
    assert any(link.startswith("../games/2-2025-03.html#game-") for link in page.links)
    assert "ladders/2.html" in Page(folder / "index.html").links
    assert Page(folder / "index.html").meta["description"] == "1. A 1530 · 2. B 1501 · 3. C 1469"
    assert "Speedy" in Page(folder / "ladders/2.html").text


def test_a_ladder_can_be_kept_off(base, blitz, folder, cli):
    publish(base, folder)
    set_left_off(base.club, {}, {blitz: True})
    publish(base, folder)
    assert not any(text in everything(folder) for text in ("Blitz", "Speedy", "Quick cup"))
    assert cli("publish", base.path, folder, "--ladder", "Blitz").code == 1


@pytest.mark.parametrize("shown", [["--ladder", "Blitz"], []])
def test_a_site_goes_when_all_its_ladders_are_kept_off(base, blitz, folder, cli, shown):
    cli("publish", base.path, folder, *shown)
    before, off = files(folder), [blitz] if shown else [blitz, base.ladder]
    set_left_off(base.club, {}, dict.fromkeys(off, True))
    assert "its pages have left" in cli("publish", base.path, folder).err
    assert files(folder).keys() == {"index.html", "elo-desk.json"}
    assert "Speedy" not in everything(folder)
    set_left_off(base.club, {}, dict.fromkeys(off, False))
    cli("publish", base.path, folder)
    assert files(folder) == before


def test_the_front_ladder_gets_its_address_back_when_it_is_listed_again(base, blitz, folder):
    publish(base, folder)
    before = files(folder)
    for is_off in (True, False):
        set_left_off(base.club, {}, {base.ladder: is_off})
        publish(base, folder)
    assert files(folder) == before


def test_an_event_is_seeded_as_in_the_club_though_what_decides_it_is_private(scene, folder):
    names = ["Ann", "Bob", "Cy", "Di"]

    def order():
        publish(scene, folder)
        return re.findall(r"\b(?:Ann|Bob|Cy|Di)\b", Page(folder / "events/1.html").text)[:4]

    for name, reading, official in zip(names, "zyxw", (None, None, 1801, 1902), strict=True):
        scene.add(name, reading=reading, official_rating=official)
    event = Running(scene, names, seeding="official")
    event.pair()
    event.finish(lambda game: 0.5)
    assert order() == list(event.table()) == ["Di", "Cy", "Bob", "Ann"]
    players.edit(scene.club, ann := scene.player("Ann"), ann._replace(official_rating=2003))
    assert order() == ["Di", "Cy", "Bob", "Ann"]
    kept = event.state.official_ratings[ann.id]
    event.do(kept_ratings.correct, 1, [kept._replace(official_rating=2003)])
    assert order() == ["Ann", "Di", "Cy", "Bob"]
    assert not re.search("1801|1902|2003", (folder / "events/1.html").read_text("utf-8"))


@pytest.mark.parametrize("groups", [("A", "B"), ("Team Ann Lee", "Team Bo Ray")])
def test_groups_that_are_called_like_members_who_are_left_off_stay_apart(scene, folder, groups):
    shy = [group.removeprefix("Team ") for group in groups]
    event = Running(scene, [*shy, *"CDEF"], "groups_knockout")
    people = list(scene.club.contents.players)
    event.do(entries.arrange, dict(zip(groups, (people[::2], people[1::2]), strict=True)))
    event.pair()
    publish(scene, folder, leave_off=people[:2])
    text = Page(folder / "events/1.html").text
    shown = ["Group A", "Group B"] if "A" in shy else [f"Team Unnamed member ({n})" for n in "12"]
    assert all(f"{group} Place" in text and f"{group}, place 1" in text for group in shown)
    assert "Ann" not in text and "Ray" not in text


@pytest.mark.parametrize(
    ("ladder", "shown", "hidden"), [("Main", ">C<", "Speedy"), ("Blitz", "Speedy", ">C<")]
)
def test_a_site_that_does_not_say_what_it_shows_gains_no_ladder_unasked(
    base, blitz, folder, cli, ladder, shown, hidden
):
    cli("publish", base.path, folder, "--ladder", ladder)
    (folder / "elo-desk.json").unlink()
    before, club = files(folder), base.path.read_bytes()
    refused = cli("publish", base.path, folder, "--leave-off", "A")
    assert refused.code == 1 and "--ladder NAME" in refused.err and "--all-ladders" in refused.err
    assert (files(folder), base.path.read_bytes()) == (before, club)
    for options in (["--ladder", ladder], []):
        assert cli("publish", base.path, folder, *options).code == 0
        assert shown in files(folder)["index.html"] and hidden not in everything(folder)
    assert cli("publish", base.path, folder, "--all-ladders").code == 0
    assert shown in files(folder)["index.html"] and hidden in everything(folder)


def test_a_site_that_has_lost_its_front_page_keeps_its_one_ladder(base, blitz, folder, cli):
    cli("publish", base.path, folder, "--ladder", "Main")
    (folder / "index.html").unlink()
    assert cli("publish", base.path, folder).code == 0
    assert "Speedy" not in everything(folder)


@pytest.mark.parametrize(
    ("has_record", "reason"), [(True, "another club"), (False, "does not say whose it is")]
)
def test_the_site_of_another_club_is_not_replaced(base, new_scene, folder, has_record, reason):
    publish(base, folder)
    if not has_record:
        (folder / "elo-desk.json").unlink()
    before, namesake = files(folder), new_scene()
    namesake.play("X", "Y")
    with pytest.raises(Refusal, match=reason):
        publish(namesake, folder)
    assert files(folder) == before


def test_a_renamed_club_keeps_its_folder(base, folder):
    publish(base, folder)
    ladders.rename_club(base.club, "New name")
    publish(base, folder)
    assert "Test club" not in everything(folder)


def test_leaving_off_is_remembered_until_the_member_is_listed_again(base, folder, cli):
    base.play("Lee, Ann", "A", event="Simul by Ann Lee")
    assert cli("publish", base.path, folder, "--leave-off", "Lee, Ann").code == 0
    assert cli("publish", base.path, folder).code == 0
    assert "Ann" not in everything(folder)
    assert cli("publish", base.path, folder, "--list-again", "Lee, Ann").code == 0
    assert "Simul by Ann Lee" in everything(folder)


def test_a_merged_player_s_address_leads_on(base, folder):
    base.play("Aa", "C")
    players.merge(base.club, base.id("A"), base.id("Aa"))
    publish(base, folder)
    assert Page(folder / "players/4.html").meta["refresh"] == "0; url=../players/1.html"


def test_events_lead_to_the_previous_and_the_next(scene, folder):
    for month, name in enumerate(["Winter", "Spring", "Summer"], 1):
        scene.play("A", "B", day=date(2025, month, 1), event=name)
    publish(scene, folder)
    assert "‹ Previous Winter Next › Summer" in Page(folder / "events/2.html").text


def test_publishing_again_rewrites_only_what_changed(base, folder):
    def written():
        return {name: (folder / name).stat().st_ino for name in files(folder)}

    base.play("D", "C", day=date(2025, 4, 1))
    publish(base, folder)
    before = written()
    publish(base, folder)
    assert written() == before
    base.play("D", "C", day=date(2025, 4, 2))
    publish(base, folder)
    assert {name for name, _ in written().items() - before.items()} == {
        *("elo-desk.json", "index.html", "results.html", "games/1-2025-04.html", "games/index.js"),
        *(f"players/{player}.{kind}" for player in (3, 4) for kind in ("html", "js")),
    }


def test_a_page_that_was_changed_or_lost_is_made_again(base, folder):
    publish(base, folder)
    before = files(folder)
    (folder / "players/1.html").write_text(before["players/2.html"], "utf-8")
    (folder / "players/2.html").unlink()
    publish(base, folder)
    assert files(folder) == before


@pytest.mark.parametrize("preset", ["classic", "fide"])
def test_after_any_change_the_site_is_what_a_new_folder_would_get(new_scene, tmp_path, preset):
    scene, chance = new_scene(preset, sport="shogi"), random.Random(1)
    club, people = scene.club, [scene.add(name, 1500) for name in "ABCDEF"]

    def day():
        return date(2025, 1, 1) + timedelta(chance.randrange(120))

    def play(**details):
        names = map(scene.ratings.name, chance.sample(people, 2))
        scene.play(*names, day=day(), event=chance.choice([None, "Cup", "Open"]), **details)

    def change(table, **fields):
        record = chance.choice(list(getattr(club.contents, table).values()))
        club.act("Change", lambda action: action.update(record, record._replace(**fields)))

    def correct(**fields):
        game = chance.choice([game for game in scene.games() if game.kind is Kind.RATED])
        games.edit(club, game, game._replace(**fields))

    for _ in range(12):
        play()
    changes = [
        play,
        lambda: seasons.add(club, Season(0, 1, "First", date(2025, 1, 1), date(2025, 2, 28))),
        lambda: play(kind=Kind.FORFEIT),
        lambda: change("players", name="Renamed"),
        lambda: change("players", unlisted=True),
        lambda: change("events", name="Trophy"),
        lambda: change("starts", rating=1700),
        lambda: change("seasons", minimum_games=3),
        lambda: correct(result=0.0),
        lambda: correct(round_name="Final"),
        lambda: ranks.give(club, 1, people[0], 2, day(), ""),
        lambda: scene.adjust("A", 20, day()),
        lambda: scene.play("E", "Newcomer", day=date(2026, 6, 1)),
        club.undo,
    ]
    publish(scene, tmp_path / "kept")
    for number, make in enumerate(changes):
        make()
        publish(scene, tmp_path / "kept")
        publish(scene, tmp_path / str(number))
        assert less_addresses(tmp_path / "kept") == less_addresses(tmp_path / str(number)), number
