import json
import re
from datetime import date

import pytest

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.records import Kind, Season
from elo_desk.club.edits import ladders, seasons
from elo_desk.club.edits.anonymization import anonymize
from elo_desk.club.publishing import game_lines
from tests.club.publishing.reading import Page, files, publish

HOSTILE = ["=1+1", "<b>Ann</b>", "../x", '"><script>alert(1)</script>', "{{ 7*7 }}", "{name}"]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "site"


def page_of(scene, folder, name):
    return folder / "players" / f"{scene.id(name)}.html"


def add_season(scene, name="2025", **details):
    days = date(2025, 1, 1), date(2025, 12, 31)
    seasons.add(scene.club, Season(0, scene.ladder, name, *days)._replace(**details))


def test_standings_curve_explanations_and_head_to_head(base, folder):
    publish(base, folder)
    assert re.search("1 A 1530 .* 2 B 1501 .* 3 C 1469", Page(folder / "index.html").text)
    page = Page(page_of(base, folder, "A"))
    assert "Beat C +14.5 1530" in page.text
    assert "A was expected to score 0.5000 against a rating of 1500, and scored 1." in page.text
    assert "A: 32 × (1 − 0.5000) = +16.00" in Page(folder / "games/1-2025-03.html").text
    assert "B 1-0-0 +16.0 C 1-0-0 +14.5" in page.text
    curve = json.loads(files(folder)["players/1.js"].split(" = ")[1].rstrip(";\n"))["1"]
    assert curve["rating"] == [1500, 1516, 1530.5]
    assert curve["day"] == [20148] * 3  # 1 March 2025
    assert "A +14.5 1–0 C −14.5" in Page(folder / "results.html").text


def test_older_games_keep_their_sum(base, folder, monkeypatch):
    monkeypatch.setattr(game_lines, "GAMES_IN_FULL", 1)
    publish(base, folder)
    links = Page(folder / "games/1-2025-03.html").links
    assert any(link.startswith("../players/2.html#game-") for link in links)
    assert "32 × (0 − 0.5000) = −16.00. 1500.00 → 1484.00" in Page(page_of(base, folder, "B")).text


def test_a_game_that_did_not_count_says_why(new_scene, folder):
    scene = new_scene("fide")
    scene.add("Rated", 1800)
    scene.play("New", "Rated")
    publish(scene, folder)
    text = "".join(Page(page_of(scene, folder, name)).text for name in ("Rated", "New"))
    assert "does not count for Rated: the opponent is unrated" in text
    assert "towards a first rating, with a score of 1 against 1800" in text
    assert "– →" not in "".join(files(folder).values())


def test_a_sum_says_when_it_does_not_add_up(new_scene, folder):
    scene = new_scene(floor=1490)
    scene.play("A", "B")
    publish(scene, folder)
    assert "→ 1490.00 (after rounding, or a limit" in Page(page_of(scene, folder, "B")).text
    assert "a limit" not in Page(page_of(scene, folder, "A")).text


def test_c24_a_round_with_a_forfeit_and_a_bye_reads_as_text(scene, folder):
    event = scene.play("A", "B", event="Cup", round=1).event
    scene.play("C", "D", event="Cup", round=1, kind=Kind.FORFEIT)
    scene.play("E", None, event="Cup", round=1, kind=Kind.BYE)
    publish(scene, folder)
    text = Page(folder / "events" / f"{event}.html").text
    assert all(part in text for part in ("A 1–0 B", "C +/− D", "E Bye (1)"))
    assert "Forfeit: C +/− D" in Page(page_of(scene, folder, "D")).text


@pytest.mark.parametrize("preset", ["classic", "fide", "glicko2", "adaptive"])
def test_names_stay_text_and_every_link_stays_inside(new_scene, folder, preset):
    scene = new_scene(preset)
    scene.add("Rated", 1800)
    for name in HOSTILE:
        scene.play(name, "Rated", event=name)
        add_season(scene, name)
    scene.adjust("Rated", 10)
    add_season(scene, "Next", first_day=date(2025, 4, 1), pull_back=0.5)
    scene.play("Rated", HOSTILE[0], day=date(2025, 5, 1))
    publish(scene, folder)
    for listing in ("index.html", "events/index.html", "seasons/index.html"):
        assert set(HOSTILE) <= set(Page(folder / listing).texts)
    for path in folder.rglob("*.html"):
        page = Page(path)
        assert page.scripts <= 1
        assert not re.search(r"\bnan\b", page.text, re.IGNORECASE)
        for link in set(page.links) - {"data:,"}:
            name, _, anchor = link.partition("#")
            target = (path.parent / (name or path.name)).resolve()
            assert f'id="{anchor}"' in target.read_text("utf-8") or not anchor
            assert target.is_file() and target.is_relative_to(folder.resolve())
    assert not any(re.search("https?:|<b>Ann|url\\(", text) for text in files(folder).values())


def test_an_empty_club_has_a_site(scene, folder):
    publish(scene, folder)
    assert "No games yet." in Page(folder / "index.html").text


def test_private_details_never_appear_not_even_to_tell_namesakes_apart(scene, folder):
    details = {"birth_year": 1987, "note": "Owes money", "group": "Seniors", "reading": "あん"}
    details |= {"birth_date": date(1987, 6, 5), "title": "WCM"}
    for number in ("M-771", "M-772"):
        scene.add("Ann Lee", number=number, federation_id=f"F-44{number}", **details)
    scene.play("Ann Lee", "Bo", event="Cup", note="Cheated")
    scene.adjust("Ann Lee", 5)
    add_season(scene)
    publish(scene, folder)
    everything = "".join(files(folder).values())
    assert "Ann Lee (1)" in everything
    assert not re.search("M-77|F-44|WCM|1987|Owes|Seniors|あん|Cheated|Reason", everything)


@pytest.mark.parametrize("marked", [True, False])
def test_a_member_who_is_left_off_is_named_nowhere(new_scene, folder, marked):
    scene = new_scene(doubles="on")
    shy = scene.add("Sørensen, Shy", unlisted=marked)
    scene.play("Sørensen, Shy", "A", event="Simul by shy sørensen", round_name="Shy Sørensen")
    ladders.rename_club(scene.club, "Friends of Shy Sørensen")
    scene.play(("B", "Sørensen, Shy"), ("A", "C"))
    scene.adjust("Sørensen, Shy", 50)
    add_season(scene, "Shy Sørensen Trophy")
    publish(scene, folder, leave_off=[] if marked else [shy])
    assert not re.search("shy|rensen", "".join(files(folder).values()), re.IGNORECASE)
    assert not page_of(scene, folder, "Sørensen, Shy").exists()
    assert "Lost to Unnamed member −16.0 1484" in Page(page_of(scene, folder, "A")).text


def test_a_birth_year_still_decides_the_published_ratings(new_scene, folder):
    scene = new_scene("fide")
    scene.add("Junior", 1800, previous_games=50, birth_year=2012)
    scene.add("Adult", 1800, previous_games=50)
    scene.play("Junior", "Adult")
    publish(scene, folder)
    assert re.search("Junior 1820 .* Adult 1790", Page(folder / "index.html").text)


def test_publishing_again_removes_only_its_own_pages(base, folder):
    base.play("Leaver", "A", event="Cup")
    page = page_of(base, folder, "Leaver")
    publish(base, folder)
    theirs = {"CNAME": "x", "players/99.html": "y", "2024.html": files(folder)["about.html"]}
    for name, text in theirs.items():
        (folder / name).write_text(text, encoding="utf-8")
    anonymize(base.club, base.id("Leaver"))
    publish(base, folder)
    assert not page.exists()
    assert "Leaver" not in "".join(files(folder).values())
    assert theirs.items() <= files(folder).items()


def test_a_renamed_player_keeps_their_address(base, folder):
    publish(base, folder)
    page, player = page_of(base, folder, "A"), base.player("A")
    base.club.act("Rename", lambda action: action.update(player, player._replace(name="Zed")))
    publish(base, folder)
    assert Page(page).texts[0] == "Zed · Test club"


@pytest.mark.parametrize("name", ["index.html", "about.html", "players"])
def test_a_file_in_the_way_is_refused_and_nothing_is_written(base, folder, name):
    folder.mkdir()
    (folder / name).write_text("ours")
    with pytest.raises(Refusal):
        publish(base, folder)
    assert files(folder) == {name: "ours"}


def test_cancelling_leaves_the_earlier_site(base, folder):
    def stop_late(done, total):
        if done > total * 0.9:
            raise Cancelled

    publish(base, folder)
    before = files(folder)
    base.play("C", "A")
    with progress.watched_by(stop_late), pytest.raises(Cancelled):
        publish(base, folder)
    assert files(folder) == before


def test_the_command(base, folder, cli):
    assert cli("publish", base.path, folder, "--leave-off", "b", "--language", "en").code == 0
    assert [page_of(base, folder, name).exists() for name in "ABC"] == [True, False, True]
    misspelt = cli("publish", base.path, folder / "other", "--leave-off", "Bee", "--language", "en")
    assert misspelt.code == 1 and "Bee" in misspelt.err
    assert not (folder / "other").exists()
    assert cli("publish", base.path, base.path, "--language", "en").code == 1
    base.reopen()
    assert base.figures() == [1530.50, 1500.74, 1468.77]
