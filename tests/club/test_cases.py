"""Situations that organizers have reported of other programs, each with its right result."""

from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Handicap, Kind
from elo_desk.club.edits import anonymization, change_log, games, ladders, players
from elo_desk.club.reports import exports
from elo_desk.club.reports.explanations import explain
from elo_desk.club.reports.forecast import forecast
from elo_desk.club.reports.player_filter import EVERYONE
from elo_desk.club.reports.standings import Status
from tests.clubs import DAY

BASE = [1530.50, 1500.74, 1468.77]


def test_the_base(base):
    assert base.figures() == BASE


def test_flipping_an_old_game_moves_a_third_player_too(base):
    first = base.games()[0]
    outcome = games.edit(base.club, first, first._replace(result=0))
    assert base.figures() == [1500.03, 1531.26, 1468.70]
    assert [base.ratings.name(player) for player, _ in outcome.moved(base.ladder)] == [
        "B",
        "A",
        "C",
    ]
    base.club.undo()
    assert base.figures() == BASE


def test_deleting_a_game(base):
    games.delete(base.club, [base.games()[0].id])
    assert base.figures() == [1515.26, 1516.00, 1468.74]
    assert [base.rows()[name].games for name in "ABC"] == [1, 1, 2]
    base.club.undo()
    assert base.figures() == BASE


def test_a_forgotten_slip_replays_first(base):
    base.play("C", "A", day=date(2025, 2, 22))
    assert base.figures() == [1516.63, 1500.77, 1482.60]


def test_order_within_a_day_survives_reopening_and_editing(base):
    games.reorder(base.club, base.games()[2].id, 0)
    first = base.games()[0]
    games.edit(base.club, first, first, event="Cup")
    assert base.figures() == [1531.26, 1500.70, 1468.03]
    base.reopen()
    assert base.figures() == [1531.26, 1500.70, 1468.03]


def test_a_rematch_is_kept_and_recognised(scene):
    game = scene.play("A", "B")
    assert games.repeats(scene.ratings, game) == 1
    assert games.repeats(scene.ratings, game._replace(a=game.b, b=game.a, result=0)) == 1
    assert games.repeats(scene.ratings, game._replace(result=0)) == 0
    scene.play("A", "B")
    assert scene.figures("AB") == [1530.53, 1469.47]
    scene.club.undo()
    assert scene.figures("AB") == [1516, 1484]


@pytest.fixture
def two_spellings(scene):
    for winner, loser in (("Mira Holt", "B"), ("B", "C"), ("Mira Hollt", "C")):
        scene.play(winner, loser)
    return scene


def test_merging_two_spellings(two_spellings):
    scene = two_spellings
    players.merge(scene.club, scene.id("Mira Holt"), scene.id("Mira Hollt"))
    assert scene.figures(["Mira Holt", "B", "C"]) == BASE
    assert scene.rows()["Mira Holt"].games == 2
    assert "Mira Hollt" not in scene.rows()
    scene.club.undo()
    assert scene.figures(["Mira Holt", "Mira Hollt"]) == [1516.00, 1515.23]


def test_two_who_have_met_cannot_be_merged(two_spellings):
    scene = two_spellings
    scene.play("Mira Holt", "Mira Hollt")
    before = scene.games()
    with pytest.raises(Refusal, match="2025-03-01, Mira Holt 1–0 Mira Hollt"):
        players.merge(scene.club, scene.id("Mira Holt"), scene.id("Mira Hollt"))
    assert scene.games() == before


def test_renaming(base):
    players.edit(base.club, base.player("A"), base.player("A")._replace(name="Ann"))
    assert base.figures(["Ann", "B", "C"]) == BASE
    assert [row[2] for row in exports.games_table(base.club, base.ratings, None, EVERYONE)][1:] == [
        "Ann",
        "B",
        "Ann",
    ]


def test_anonymizing_leaves_no_trace_in_the_files_bytes(scene):
    leaver = scene.add("Bertha Oldname", reading="べるた", number="77123", birth_year=1987)
    players.edit(
        scene.club,
        scene.player("Bertha Oldname"),
        scene.player("Bertha Oldname")._replace(name="Bértha Quill"),
    )
    scene.play(
        "A", "Bértha Quill", note="BERTHA was late, no. 77123", event="Bértha Quill memorial"
    )
    scene.play("Berta Qwill", "C")
    scene.play("A", "C")
    games.delete(scene.club, [scene.play("A", "C", note="asked by quill").id])
    players.merge(scene.club, leaver, scene.id("Berta Qwill"))

    anonymization.anonymize(scene.club, leaver, anonymization.mentions(scene.club, leaver))

    assert scene.figures(["A", "Former member 1", "C"]) == BASE
    assert not scene.club.undoable
    scene.reopen()
    assert scene.games()[0].note == "Former member 1 was late, no. Former member 1"
    assert all(change_log.summary(scene.club, entry) for entry in change_log.entries(scene.club))
    assert scene.player("Former member 1").birth_year is None
    scene.club.close()
    stored = scene.path.read_bytes().lower()
    for trace in (
        "bertha",
        "bértha",
        "berta",
        "oldname",
        "quill",
        "qwill",
        "べるた",
        '"77123',
        ",1987,",
    ):
        assert trace.encode() not in stored


def test_anonymizing_a_junior_changes_no_fide_rating(new_scene):
    scene = new_scene("fide")
    junior = scene.add("Kim", 1892, previous_games=50, birth_year=2013)
    scene.add("Lee", 2025, previous_games=50)
    scene.play("Kim", "Lee")
    anonymization.anonymize(scene.club, junior)
    assert scene.figures(["Former member 1"]) == [1919]  # K 40; an adult would have 1906
    assert scene.ratings.starts[junior].stand_in_year == 2025 - 18


def test_doubles(scene):
    for name, rating in zip("ABCD", (1600, 1400, 1450, 1350), strict=True):
        scene.add(name, rating)
    scene.play(("A", "B"), ("C", "D"))
    assert scene.figures("ABCD") == [1611.52, 1411.52, 1438.48, 1338.48]
    assert round(scene.ratings.replay.history["expected"][0], 4) == 0.6401


def test_forfeits_byes_and_unrated_games_move_nothing(scene):
    scene.play("A", "B")
    scene.play("C", "D", kind=Kind.FORFEIT)
    scene.play("E", None, kind=Kind.BYE)
    scene.play("D", "A", kind=Kind.UNRATED)
    assert scene.figures("ABCDE") == [1516, 1484, 1500, 1500, 1500]
    assert [scene.rows()[name].games for name in "ABCDE"] == [1, 1, 0, 0, 0]


def test_too_few_games_for_a_rank(base):
    base.play("D", "A")
    rules = base.ratings.rules.changed({"provisional_games": "2", "provisional": "unranked"})
    ladders.change_rules(base.club, base.ladder, rules, None)
    assert base.figures("ABCD") == [1513.10, 1500.74, 1468.77, 1517.40]
    assert [base.rows()[name].rank for name in "ABCD"] == [1, 2, 3, None]


def test_inactivity_is_judged_at_the_lists_date(base):
    base.play("D", "A", day=date(2026, 4, 1))
    assert [name for name, row in base.rows().items() if Status.INACTIVE in row.status] == [
        "B",
        "C",
    ]
    assert base.figures("BC") == BASE[1:]
    assert not any(Status.INACTIVE in row.status for row in base.rows(DAY).values())
    assert "D" not in base.rows(DAY)


@pytest.mark.parametrize(("result", "figures"), [(1, [1781.71, 1518.29]), (0, [1813.71, 1486.29])])
def test_a_handicap_counts_in_the_expectation(scene, result, figures):
    ladder = scene.ratings.ladder
    ladders.edit(scene.club, ladder, ladder, [Handicap(0, ladder.id, "3 stones", 250)])
    scene.add("A", 1800)
    stones = scene.ratings.handicaps[0].id
    game = scene.play("B", "A", result, handicap=stones)
    assert scene.figures("AB") == figures
    assert "worth 250 points to B" in str(explain(scene.ratings, 0))
    scene.club.undo()
    assert round(forecast(scene.ratings, game).chances[0], 4) == 0.4285
    scene.play("A", "B", 1 - result, handicap=stones, handicap_to_b=True)
    assert scene.figures("AB") == figures


def test_equal_ratings_share_a_rank(scene):
    scene.play("C", "D")
    scene.play("A", "B")
    assert [(name, row.rank) for name, row in scene.rows().items()] == [
        ("A", 1),
        ("C", 1),
        ("B", 3),
        ("D", 3),
    ]


def test_rare_kanji_are_found_and_never_folded_into_common_ones(scene):
    for name in ("髙橋", "𠮷田", "高橋", "吉田"):
        scene.add(name)
    roster = scene.club.contents.roster
    assert [roster.name(player) for player in roster.search("髙")] == ["髙橋"]
    assert [roster.name(player) for player in roster.search("𠮷")] == ["𠮷田"]
