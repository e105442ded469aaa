"""A member learns where they stand, what became of their report, and what to do next."""

from datetime import date

import pytest

from elo_desk.club.events import fixtures
from elo_desk.club.events.whereabouts import is_out
from elo_desk.web.app import create_app
from tests.club.events.running import Running, seeded
from tests.web.phones import start_event


@pytest.fixture
def paired(new_scene, serve):
    """Ann has White against Bo."""
    scene = new_scene(sport="chess")
    scene.add("Ann", 1600)
    scene.add("Bo", 1500)
    start_event(scene, "swiss", ["Ann", "Bo"], first_side="a", rounds=3)
    return serve(scene)


def discard(served):
    line = served.room.waiting()[0]
    served.room.reports.discard(line.reported.number, line.result)
    served.attend()


def test_chess_players_are_told_their_colour(paired):
    assert "Board 1, against Bo. You play White" in paired.phone("Ann").ask().text
    assert "Board 1, against Ann. You play Black" in paired.phone("Bo").ask().text


def test_a_disagreement_shows_one_s_own_version_first_and_then_who_was_right(paired):
    ann, bo = paired.phone("Ann"), paired.phone("Bo")
    ann.press("I won")
    bo.press("I won")
    text = bo.ask().text
    order = ["Talk it over", "Your report", "Ann 0–1 Bo", "by Ann", "Ann 1–0 Bo", "Change my"]
    assert sorted(order, key=text.index) == order and "That is right" not in text
    paired.accept()
    assert "Your result is recorded. Ann 1–0 Bo" in ann.ask().text
    assert "another result. Ann 1–0 Bo You reported Ann 0–1 Bo." in bo.ask().text
    paired.scene.club.undo()
    paired.attend()
    assert "not among the results" in ann.ask().text and ann.form("I won")


def test_a_discarded_report_is_told_of_even_after_a_restart_until_the_next(paired, serve):
    ann = paired.phone("Ann")
    ann.press("I won")
    news = ann.ask("news").html
    discard(paired)
    assert ann.ask("news").html != news and "discarded" not in paired.phone("Bo").ask().text
    ann = serve(paired.scene).phone("Ann")
    assert "has discarded your report. Ann 1–0 Bo If the game was played" in ann.ask().text
    ann.press("Draw")
    assert "discarded" not in ann.ask().text


@pytest.mark.parametrize(
    ("slip", "told"), [(1.0, "Your result is recorded."), (0.5, "another result. Ann ½–½ Bo")]
)
def test_the_organizer_s_own_slip_is_told_of(paired, slip, told):
    ann = paired.phone("Ann")
    ann.press("I won")
    fixtures.set_result(paired.scene.club, 1, 1, slip, date.today())
    paired.attend()
    assert told in ann.ask().text


def test_a_casual_report_that_the_organizer_had_typed_is_not_asked_for_again(base, serve):
    served = serve(base)
    phone = served.phone("B")
    phone.press("I won", opponent=base.player("A").uuid)
    base.play("B", "A", day=date.today())
    discard(served)
    assert "recorded already" in phone.ask().text and "report it again" not in phone.ask().text


@pytest.mark.parametrize("sets", ["11-7 9-11", "11-7 11-5 9-11"])
def test_an_unfinished_match_is_queried_and_then_left_to_the_organizer(new_scene, serve, sets):
    scene = new_scene(sport="table_tennis")
    start_event(scene, "round_robin", ["Ann", "Bo"])
    served = serve(scene)
    served.room.accepts_agreed = True
    ann = served.phone("Ann")
    question = ann.press("I won", score=sets)
    assert "unfinished match" in question.text and not served.lines()
    ann.answer(question, "Yes, send it")
    served.phone("Bo").press("That is right")
    served.attend()
    assert "unfinished match" in served.lines()[0][2]
    served.accept()
    assert len(scene.games()[0].sets.split()) == len(sets.split())


def test_a_beaten_cup_player_is_out_unless_a_game_is_left(scene, serve):
    cup = Running(scene, seeded(scene, "ABCDEFGH"), "knockout", date.today(), third_place="on")
    cup.pair()
    for _ in range(2):
        for match in [each for each in cup.state.matches if each.is_open]:
            result = float(match.game.a < match.game.b)  # the better seed wins
            fixtures.set_result(scene.club, cup.id, match.fixture.id, result, cup.day)
    served = serve(scene)
    assert [name for name in "ABCDEFGH" if "You are out" in served.phone(name).ask().text] == [
        *"EFGH"
    ]


def test_nobody_is_out_of_the_groups_until_they_are_over(scene):
    day = Running(scene, seeded(scene, "ABCDEFGH"), "groups_knockout", date.today())
    day.pair()
    for match in [each for each in day.state.matches if not each.key]:
        assert not any(is_out(day.state, scene.id(name)) for name in "ABCD")
        result = float(match.game.a < match.game.b)
        fixtures.set_result(scene.club, day.id, match.fixture.id, result, day.day)
    if not day.state.ties:
        day.pair()
    assert [name for name in "ABCDEFGH" if is_out(day.state, scene.id(name))] == [*"EFGH"]


@pytest.mark.parametrize(
    ("answer", "left"), [("Yes, take it back", 0), ("No, A really did this", 1)]
)
def test_this_is_not_me_takes_back_the_check_in_and_the_reports(base, serve, answer, left):
    start_event(base)
    served = serve(base)
    phone = served.phone("A")
    phone.press("Check in")
    phone.press("I won", opponent=base.player("B").uuid)
    served.attend()
    question = phone.press("This is not me")
    assert "Checked in for Club evening" in question.text and "A 1–0 B" in question.text
    phone.answer(question, answer)
    served.attend()
    assert len(base.club.contents.entrants) == len(served.lines()) == left
    assert "Who are you?" in phone.ask().text


def test_this_is_not_me_leaves_what_others_did(paired):
    paired.phone("Bo").press("I won")
    assert paired.phone("Ann").press("This is not me").status == 303
    paired.attend()
    assert len(paired.lines()) == 1 and len(paired.room.view.events[0].here) == 2


def test_two_browsers_of_one_phone_are_one_member(paired):
    paired.room.accepts_agreed = True
    scanner, browser = paired.phone("Ann"), paired.phone("Ann")
    scanner.press("I lost")
    browser.press("I won")
    assert paired.lines() == [("Ann 1–0 Bo", "Ann", "")]
    paired.phone("Bo").press("That is right")
    paired.attend()
    assert [game.result for game in paired.scene.games()] == [1]


def test_a_name_on_two_phones_holds_its_results_back_until_one_gives_it_up(paired):
    paired.room.accepts_agreed = True
    other = create_app(paired.room, "secret").test_client()
    other.environ_base["REMOTE_ADDR"] = "another address"
    other.get("/secret/")
    other.post("/secret/me", data={"member": paired.scene.player("Ann").uuid})
    paired.phone("Ann").press("I won")
    paired.phone("Bo").press("That is right")
    paired.attend()
    assert paired.lines()[0][2] == "Two phones claim one name"
    other.post("/secret/me", data={"member": "0"})
    paired.attend()
    assert len(paired.scene.games()) == 1
