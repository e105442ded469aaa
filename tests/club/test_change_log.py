from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game
from elo_desk.club.edits import change_log, games, ladders, players
from elo_desk.club.events import fixtures
from tests.club.events.running import Running
from tests.clubs import DAY


def entry(scene, title):
    return next(each for each in change_log.entries(scene.club) if each.title == title)


def lines(scene, title):
    return change_log.details(scene.club, entry(scene, title))[-1].rows


def test_it_says_from_what_to_what(base):
    first = base.games()[0]
    games.edit(base.club, first, first._replace(result=0, note="slip misread"))
    ladders.change_rules(
        base.club, base.ladder, base.ratings.rules.changed({"k": "20"}), date(2025, 4, 1)
    )
    ladders.change_rules(
        base.club, base.ladder, base.ratings.rules.changed({"k": "24"}), date(2025, 5, 1)
    )
    base.reopen()
    assert lines(base, "Edit game") == [
        ["2025-03-01", "A 1–0 B", "A 0–1 B"],
        ["2025-03-01, A 0–1 B: Note", "", "slip misread"],
    ]
    assert lines(base, "Change rules") == [
        ["Applies from", "", "2025-05-01"],
        ["K factor", "20", "24"],
    ]


def test_a_deleted_game_returns_to_its_place_weeks_later(base):
    games.delete(base.club, [base.games()[0].id])
    base.play("D", "E", day=date(2025, 4, 1))
    base.reopen()
    change_log.reverse(base.club, entry(base, "Delete game"))
    assert base.figures("ABCD") == [1530.50, 1500.74, 1468.77, 1516]


def test_a_restored_game_follows_a_merge(scene):
    games.delete(scene.club, [scene.play("Anne", "B").id])
    players.merge(scene.club, scene.id("Ann"), scene.id("Anne"))
    change_log.reverse(scene.club, entry(scene, "Delete game"))
    assert scene.figures(["Ann"]) == [1516]


def test_reversing_a_merge_keeps_later_work(scene):
    scene.play("Ann", "B")
    old = scene.play("Anne", "C")
    players.merge(scene.club, scene.id("Ann"), scene.id("Anne"))
    merged = scene.games()[1]
    games.edit(scene.club, merged, merged._replace(result=0))
    scene.play("Ann", "D")
    scene.reopen()
    change_log.reverse(scene.club, entry(scene, "Merge players"))
    assert scene.games()[1] == old._replace(result=0)
    assert [scene.rows()[name].games for name in ("Ann", "Anne")] == [2, 1]


def test_a_large_addition_can_be_reversed_and_brought_back(scene):
    many = [Game(0, scene.ladder, DAY, scene.id("A"), scene.id("B"), n % 2) for n in range(500)]
    scene.club.act("Add many", lambda action: action.add_all(many))
    later = scene.play("A", "C")
    before = scene.games()
    scene.reopen()
    change_log.reverse(scene.club, entry(scene, "Add many"))
    assert scene.games() == [later]
    change_log.reverse(scene.club, change_log.entries(scene.club)[0])
    assert scene.games() == before


def test_the_log_still_names_a_deleted_player(scene):
    games.delete(scene.club, [scene.play("Ann", "Typo").id])
    players.delete(scene.club, scene.player("Typo"))
    assert (
        change_log.summary(scene.club, entry(scene, "Record game")) == "Record game (Ann 1–0 Typo)"
    )


def test_reversing_twice_is_refused(base):
    games.delete(base.club, [base.games()[0].id])
    deletion = entry(base, "Delete game")
    change_log.reverse(base.club, deletion)
    with pytest.raises(Refusal, match="nothing left"):
        change_log.reverse(base.club, deletion)


def test_reaching_the_alert_line_is_logged_once(new_scene):
    scene = new_scene(alert_line=1510)
    scene.play("A", "B")
    scene.play("A", "B")
    alerts = [alert for each in change_log.entries(scene.club) for alert in each.alerts]
    assert [(alert.player, alert.line) for alert in alerts] == [(scene.id("A"), 1510)]


def test_an_event_is_logged_by_name(scene):
    event = Running(scene, "ABC")
    event.by_hand("AB")
    event.do(fixtures.change_sides, event.match("A").fixture.id)
    event.arrive("A", present=False)
    said = [change_log.summary(scene.club, entry(scene, t)) for t in ("Check in", "Check out")]
    assert said == ["Check in (3 players)", "Check out (A)"]
    assert lines(scene, "Pair by hand") == [["A – B", "", "Added"]]
    assert lines(scene, "Change sides") == [["Pairing", "A – B", "B – A"]]
    assert lines(scene, "Check out") == [[f"A ({event.state.event.name}): Here", "Yes", "No"]]


def test_a_game_returns_before_the_one_that_has_taken_its_place(base):
    games.delete(base.club, [base.games()[2].id])
    deletion = change_log.entries(base.club)[0]
    base.play("C", "B")
    change_log.reverse(base.club, deletion)
    name = base.ratings.name
    assert [(name(game.a), game.place) for game in base.games()[2:]] == [("A", 3), ("C", 4)]
