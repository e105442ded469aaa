"""Reports and phones stay with their people when ids change: by a join, a merge or an update."""

import json
import shutil
from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Kind
from elo_desk.club.edits import anonymization, players
from elo_desk.club.events import entries, rounds
from elo_desk.club.publishing.scope import club_mark
from tests.club.joining.copies import copy_of, joined, lines
from tests.web.phones import start_event


@pytest.fixture
def deputy(scene):
    """Both copies have Ann and Bo. Then the organizer adds Nina, and the deputy Oscar."""
    scene.add("Ann")
    scene.add("Bo")
    deputy = copy_of(scene, "deputy")
    assert scene.add("Nina") == deputy.add("Oscar")
    yield deputy
    deputy.club.close()


def replace_file(scene, other):
    with scene.club.file.released():
        shutil.copy(other.path, scene.path)
    scene.club.refresh()


def test_a_report_and_its_phone_stay_nina_s_in_a_joined_copy(scene, deputy, serve):
    nina = serve(scene).phone("Nina")
    nina.press("I won", opponent=scene.player("Ann").uuid)
    joined(deputy, scene)
    replace_file(scene, deputy)
    again = serve(scene)
    phone = again.phone()
    phone.cookies = nina.cookies
    assert "<h1>Nina</h1>" in phone.ask().html
    assert again.lines() == [("Ann 0–1 Nina", "Nina", "")]
    again.accept()
    assert lines(scene) == ["Ann 0 Nina"]


def test_pages_that_are_open_while_the_file_is_replaced_mean_what_they_showed(scene, deputy, serve):
    ours = start_event(scene, name="Ours")
    assert start_event(deputy, name="Theirs") == ours
    served = serve(scene)
    ann, nina = served.phone("Ann"), served.phone("Nina")
    game = ann.form("I won", opponent=scene.player("Nina").uuid)
    nina.press("Check in")
    joined(deputy, scene)
    replace_file(scene, deputy)
    served.attend()
    ann.ask("me", game)
    assert served.lines() == [("Ann 1–0 Nina", "Ann", "")]
    contents = scene.club.contents
    (entrant,) = contents.entrants.values()
    assert contents.events[entrant.event].name == "Ours"
    assert contents.players[entrant.player].name == "Nina"


def test_a_report_keeps_its_event_and_fixture(scene, deputy, serve):
    start_event(scene, "swiss", ["Ann", "Bo"], "Ours", first_side="a")
    start_event(deputy, "swiss", ["Ann", "Bo"], "Theirs", first_side="a")
    served = serve(scene)
    served.phone("Ann").press("I won")
    joined(deputy, scene)
    replace_file(scene, deputy)
    served.accept()
    (game,) = scene.games()
    assert game.fixture and scene.club.contents.events[game.event].name == "Ours"


def test_a_game_that_both_copies_paired_gets_its_report_whichever_fixture_stays(scene, serve):
    event = start_event(scene, "swiss", first_side="a")
    entries.check_in(scene.club, event, [scene.id("Ann"), scene.id("Bo")])
    deputy = copy_of(scene, "deputy")
    for each in (scene, deputy):
        rounds.pair_next(each.club, event, date.today())
    rooms = [serve(scene), serve(deputy)]
    for served in rooms:
        served.phone("Ann").press("I won")
    joined(scene, deputy)
    joined(deputy, scene)
    assert {served.lines()[0][2] for served in rooms} == {"", "The game has been paired anew"}
    for served in rooms:
        served.accept()
        assert lines(served.scene) == ["Ann 1 Bo"] and served.scene.games()[0].fixture
    deputy.club.close()


def test_a_report_waits_out_a_copy_that_lacks_its_player(scene, deputy, serve):
    served, own = serve(scene), copy_of(scene, "own")
    own.club.close()
    served.phone("Nina").press("I won", opponent=scene.player("Ann").uuid)
    replace_file(scene, deputy)
    assert served.lines() == [("Ann 0–1 ?", "?", "Its player or ladder is not in this file")]
    with pytest.raises(Refusal, match="not in this file"):
        served.accept()
    replace_file(scene, own)
    assert served.lines() == [("Ann 0–1 Nina", "Nina", "")]


@pytest.mark.parametrize("in_event", [False, True])
def test_a_report_and_its_phone_follow_a_merge_and_its_undoing(scene, serve, in_event):
    ann, nina, kept = scene.add("Ann", 1600), scene.add("Nina"), scene.add("Nina Berg")
    if in_event:
        start_event(scene, "swiss", ["Ann", "Nina"], first_side="a")
    served = serve(scene)
    phone = served.phone("Nina")
    phone.press("I won", opponent=scene.player("Ann").uuid)
    players.merge(scene.club, kept, nina)
    served.attend()
    assert served.lines() == [("Ann 0–1 Nina Berg", "Nina Berg", "")]
    assert "<h1>Nina Berg</h1>" in phone.ask().html and phone.form("Take my report back")
    scene.club.undo()
    assert served.lines() == [("Ann 0–1 Nina", "Nina", "")]
    scene.club.redo()
    served.accept()
    assert [(game.a, game.b, game.result) for game in scene.games()] == [(ann, kept, 0)]


def test_a_report_of_two_who_turn_out_to_be_one_is_left_to_the_organizer(base, serve):
    twin = base.add("Twin")
    served = serve(base)
    served.phone("Twin").press("I won", opponent=base.player("A").uuid)
    players.merge(base.club, base.id("A"), twin)
    (line,) = served.room.waiting()
    assert line.remark == "Its players have been merged"
    served.room.reports.discard(line.reported.number, line.result)
    assert not served.lines()


def test_what_release_2_0_0_left_waiting_is_shown_to_the_organizer(scene, serve, home):
    start_event(scene, "swiss", ["Ann", "Bo"], first_side="a")
    result = [[[[1], 1, None], [[2], 2, None]], ""]
    agreed = [["phone-a", 1, result], ["phone-b", 2, result]]
    stored = [
        [1, "2025-03-01", [[1], [2]], None, None, agreed, 1],
        [1, "2025-03-02", [[1], [2]], 1, 1, agreed, 2],
        [1, "2025-03-03", [[1], [2]], 7, 9, agreed, 3],
    ]
    (home / "reports").mkdir()
    (home / "reports" / f"{club_mark(scene.club.contents)}.json").write_text(json.dumps(stored))
    serve(scene)
    served = serve(scene)
    served.room.accepts_agreed = True
    served.attend()
    assert (
        served.lines() == [("Ann 1–0 Bo", "Ann, Bo", "From before the update: check the names")] * 3
    )
    assert "Reported by" not in served.phone("Ann").ask().text
    served.accept()
    served.accept()
    assert [(game.day.day, game.fixture) for game in scene.games()] == [(1, None), (2, 1)]


def test_neither_the_laptop_nor_the_phone_keeps_an_anonymized_name(scene, serve, home):
    zelda = scene.add("Zelda Quux")
    scene.add("Ann")
    served = serve(scene)
    phone, ann = served.phone("Zelda Quux"), served.phone("Ann")
    phone.press("I won", opponent=scene.player("Ann").uuid)
    anonymization.anonymize(scene.club, zelda)
    served.attend()
    (kept,) = (home / "reports").iterdir()
    seen = (kept.read_text(), phone.cookies, phone.ask(), ann.ask(), served.lines())
    assert "Quux" not in str(seen) and len(served.lines()) == 1


def test_a_report_outlives_a_withdrawal(scene, serve):
    event = start_event(scene, "round_robin", ["Ann", "Bo"])
    served = serve(scene)
    served.phone("Ann").press("I won")
    entries.withdraw(scene.club, event, scene.id("Ann"))
    assert [line[2] for line in served.lines()] == ["One has left"]
    served.accept()
    (game,) = scene.games()
    assert game.fixture and game.kind is Kind.RATED
    assert lines(scene) in (["Ann 1 Bo"], ["Bo 0 Ann"])
