import re
import socket
import subprocess
import sys
import time
from contextlib import closing
from datetime import date
from urllib.parse import urljoin

import pytest

from elo_desk.base.records import Ladder, Shape
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import fixtures
from elo_desk.club.publishing.public import set_left_off
from tests.club.publishing.reading import Page
from tests.web.phones import Phone, ladder_key, start_event


@pytest.fixture
def paired(scene, serve):
    """Ann, at 1600, plays Bo."""
    scene.add("Ann", 1600)
    scene.add("Bo", 1500)
    start_event(scene, "swiss", ["Ann", "Bo"], first_side="a", rounds=3)
    return serve(scene)


def test_a_report_waits_until_it_is_accepted_and_can_be_undone(paired):
    ann, scene = paired.phone("Ann"), paired.scene
    assert "Table 1, against Bo" in ann.ask().text
    news = ann.ask("news").html
    ann.press("I won")
    paired.attend()
    assert not scene.games() and paired.lines() == [("Ann 1–0 Bo", "Ann", "")]
    assert "Waiting for the organizer" in ann.ask().text and ann.ask("news").html != news
    paired.accept()
    assert "1612" in ann.ask().text and "+11.5 Beat Bo" in ann.ask().text  # 32 × (1 − 0.64)
    assert scene.games()[0].fixture and not paired.lines()
    scene.club.undo()
    paired.attend()
    assert not scene.games() and ann.form("I won")


def test_only_what_both_sides_agree_on_goes_in_by_itself(paired):
    paired.room.accepts_agreed = True
    ann, bo = paired.phone("Ann"), paired.phone("Bo")
    ann.press("I won")
    bo.press("I won")
    paired.attend()
    doubt = "The reports disagree"
    assert paired.lines() == [("Ann 1–0 Bo", "Ann", doubt), ("Ann 0–1 Bo", "Bo", doubt)]
    assert doubt in ann.ask().text
    ann.press("Change my report to this")
    paired.attend()
    assert [game.result for game in paired.scene.games()] == [0] and not paired.lines()


def test_one_phone_cannot_agree_with_itself_or_speak_for_another(paired):
    paired.room.accepts_agreed = True
    ann = paired.phone("Ann")
    ann.press("I won")
    ann.be(paired.scene.player("Bo").uuid).press("I lost")
    paired.attend()
    assert paired.lines() == [("Ann 1–0 Bo", "Bo", "")]
    paired.room.callers.hear("Bo's own", paired.scene.player("Bo").uuid, "another address")
    paired.phone("Ann").press("That is right")
    paired.attend()
    assert paired.lines() == [("Ann 1–0 Bo", "Bo, Ann", "Two phones claim one name")]


def test_nobody_reports_or_withdraws_what_is_not_their_own(paired):
    paired.scene.add("Cy")
    paired.attend()
    ann, cy = paired.phone("Ann"), paired.phone("Cy")
    assert cy.ask("me", ann.form("I won")).status == 400
    ann.press("I won")
    assert cy.ask("me", ann.form("I lost")).status == 400
    for other in (cy, paired.phone("Bo")):
        other.ask("me", ann.form("Take my report back", sure="yes"))
    question = ann.press("Take my report back")
    assert len(paired.lines()) == 1
    ann.answer(question, "Yes, take it back")
    assert not paired.lines()


def test_a_slip_typed_in_meanwhile_settles_the_report(paired):
    paired.phone("Ann").press("I won")
    (line,) = paired.room.waiting()
    fixtures.set_result(paired.scene.club, 1, line.reported.fixture, 0.5, date.today())
    assert not paired.lines()
    paired.room.accept(line.reported, line.result, paired.perform)
    assert [game.result for game in paired.scene.games()] == [0.5]


def test_reports_outlast_the_app(paired, serve):
    paired.phone("Ann").press("I won")
    again = serve(paired.scene)
    assert again.server.address.split("/")[3] != paired.server.address.split("/")[3]
    again.accept()
    assert len(paired.scene.games()) == 1


def test_games_outside_an_event_count_once_each(base, serve):
    served = serve(base)
    a, b = served.phone("A"), served.phone("B")
    form = a.form("I won", opponent=base.player("B").uuid)
    assert [a.ask("me", form).status for _ in range(2)] == [303, 303]  # a double tap
    b.answer(b.press("I lost", opponent=base.player("A").uuid), "It is the same game")
    assert served.lines() == [("A 1–0 B", "A, B", "Agreed")]
    a.ask("me", form | {"turn": "1"})  # their second game
    served.accept()
    assert served.lines() == [("A 1–0 B", "A", "Such a game is recorded already")]


def test_sets_are_typed_from_one_s_own_side(new_scene, serve):
    scene = new_scene(sport="table_tennis")
    start_event(scene, "round_robin", ["Ann", "Bo"])
    served = serve(scene)
    second = scene.ratings.name(scene.club.contents.fixtures[1].slots[1].players[0])
    phone = served.phone(second)
    assert "own points first" in phone.press("I won", score="7-11 9-11").text
    assert "cannot end" in phone.press("I won", score="11-10 11-3").text
    phone.press("I won", score="11-7 9-11 11-5")
    served.accept()
    assert [(game.result, game.sets) for game in scene.games()] == [(0, "7-11 11-9 5-11")]


def test_a_table_of_four_reports_its_scores(new_scene, serve):
    scene = new_scene(sport="mahjong")
    assert scene.ratings.ladder.shape is Shape.MANY
    start_event(scene, "close", "ABCD")
    served = serve(scene)
    assert served.phone("A").press("Send").status == 400
    served.phone("A").press("Send", score0="100", score1="-50", score2="100", score3="300")
    served.accept()
    assert [side.place for side in scene.games()[0].sides] == [2, 4, 2, 1]


def test_checking_in_and_leaving(base, serve):
    start_event(base)
    served = serve(base)
    a = served.phone("A")
    a.press("Check in")
    served.attend()
    assert "You are checked in" in a.ask().text
    assert [entrant.player for entrant in base.club.contents.entrants.values()] == [base.id("A")]
    a.press("I am leaving")
    served.attend()
    assert not base.club.contents.entrants


@pytest.mark.parametrize("path", ["/", "/me", "/index.html", "/elo-desk.css", "/x/", "/%E3%81%82/"])
def test_without_the_secret_nothing_is_served(paired, path):
    for form in (None, {"member": 1}):
        answer = paired.phone().ask(path, form)
        assert answer.status == 404 and not re.search("Ann|Test club", answer.html)
        assert not {"Set-Cookie", "Location"} & answer.headers.keys()


def test_nothing_but_the_site_can_be_reached_or_changed(paired):
    phone, before = paired.phone("Ann"), paired.scene.club.contents
    for path in ("club.elodesk", "../club.elodesk", "page.html", "elo-desk.json", "players/"):
        assert phone.ask(path).status == 404
    assert {phone.ask("index.html", {}, way).status for way in ("POST", "PUT", "DELETE")} == {405}
    odd = [{}, {"fixture": "9" * 30}, {"waiting": "²"}, {"present": "yes", "event": 7}]
    own = {"ladder": ladder_key(paired.scene), "opponent": paired.scene.player("Ann").uuid}
    odd += [own | {"result": "won"}, phone.form("I won", result="nan")]
    assert {phone.ask("me", form).status for form in odd} == {400}
    paired.attend()
    assert paired.scene.club.contents is before and not paired.lines()


def test_size_and_rate_are_limited_and_others_go_on(paired):
    assert paired.phone("Ann").press("I won", score="1" * 3000).status == 413
    with closing(socket.create_connection(("127.0.0.1", paired.port), 20)) as huge:
        huge.sendall(b"POST /me HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 1000000\r\n\r\n")
        assert b" 413 " in huge.recv(100)  # without waiting for the body
    greedy = paired.phone("Bo")
    refused = next(a for _ in range(2000) if (a := greedy.ask("news")).status != 200)
    assert (refused.status, refused.headers["Retry-After"]) == (429, "2")
    assert paired.phone("Ann").ask().status == 200


def test_stuck_phones_hold_up_nobody_and_are_cut_off_with_the_rest(paired):
    stuck = [socket.create_connection(("127.0.0.1", paired.port), 20) for _ in range(40)]
    for each in stuck:
        each.sendall(b"POST /me HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 100\r\n\r\nres")
    assert paired.phone("Ann").press("I won").status == 303
    paired.server.stop()
    for each in stuck:
        with closing(each):
            assert each.recv(1) == b""
    with pytest.raises(ConnectionError):
        paired.phone().ask()


def test_no_served_byte_is_private(scene, serve):
    hostile, club = "<script>alert(1)</script>", scene.club
    private = {"reading": "ひみつ", "group": "Secret group", "note": "Secret note", "sex": "f"}
    private |= {"birth_date": date(1987, 6, 5), "birth_year": 1987, "federation": "QQQ"}
    for number in ("Secret-1", "Secret-2"):
        scene.add("Ann", number=number, federation_id=f"{number}0", official_rating=2345, **private)
    scene.add("Secretan, Shy", unlisted=True)
    scene.play("Ann", "Secretan, Shy", event="Simul by Shy Secretan", note="Secret remark")
    scene.play("Ann", hostile, event=hostile)
    scene.adjust("Ann", 5)
    setup = sports()["other"]
    hidden = ladders.add(club, "Secret ladder", setup, setup.rules()).added(Ladder)[0].id
    scene.play("Ann", "Secret visitor", ladder=hidden, event="Secret cup")
    set_left_off(club, {}, {hidden: True})
    start_event(scene, "swiss", ["Ann", "Secretan, Shy"], name="Shy Secretan Trophy")
    served, served_bytes, paths = serve(scene), [], set()
    for player in club.contents.players.values():
        phone = served.phone().be(player.uuid)
        if form := phone.form("I won", score=hostile):
            served_bytes += [phone.ask("me", form).html, phone.press("I won").html]
        served_bytes.append(str(phone.ask()))
    wanted = {"", "news", "chart.js", "players/index.js", *served.room.view.site.pages}
    while wanted:
        paths.add(path := wanted.pop())
        answer = served.phone("Ann").ask(path)
        assert answer.status == 200, path
        served_bytes.append(f"{answer.html}{answer.headers}")
        links = (link.partition("#")[0] for link in Page(answer.html).links if ":" not in link)
        wanted |= {urljoin(path, link) for link in links} - paths
    # A page may happen to be as many bytes long as a private figure.
    everything = re.sub(r"'Content-Length': '\d+'", "", "".join(served_bytes))
    assert "Ann (1)" in everything and "against Unnamed member" in everything
    assert not re.findall(r"Secret|Shy|ひみつ|\b(?:1987|2345)\b|QQQ|Reason|<script>", everything)


def test_the_command_prints_its_address_and_takes_answers(base):
    command = [sys.executable, "-m", "elo_desk", "serve", base.path, "--port", "0"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*command, "--language", "en"], **pipes) as serving:
        try:
            phone = Phone(serving.stdout.readline().decode().strip()).be(base.player("C").uuid)
            phone.press("I won", opponent=base.player("A").uuid)
            assert any(line.startswith(b"1: A 0") for line in serving.stderr)
            serving.stdin.write(b"1\n")
            serving.stdin.flush()
            assert any(time.sleep(0.2) or "Beat A" in phone.ask().text for _ in range(50))
            phone.connection.close()
        finally:
            serving.terminate()
    base.reopen()
    assert len(base.games()) == 4
