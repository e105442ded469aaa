"""The club remembers how a sheet is read, so that next week's needs no question."""

import pytest

from tests.club.importing.sheets import PLAIN, answering, imported, planned
from tests.club.joining.copies import lines

HEADER = "Date,Player 1,Player 2,Resigned,Remark on it\n"
FIRST = HEADER + "2025-03-04,Ann,Bob,Bob,\n2025-03-04,Cy,Ann,Cy,"
NEXT = HEADER + "2025-03-11,Ann,Cy,Ann,\n2025-03-11,Bob,Cy,Cy,"


def answered(scene):
    imported(scene, FIRST, **answering(FIRST, "names the loser"))


def test_next_weeks_sheet_is_read_like_this_weeks(scene):
    answered(scene)
    scene.reopen()
    plan = imported(scene, "March\n" + NEXT.upper().replace("ANN", "Ann"))
    assert lines(scene) == ["Ann 1 Bob", "Cy 0 Ann", "Ann 0 Cy", "Bob 1 Cy"]
    assert "The columns are read as last time: Date · Player 1 · Player 2 · Loser." in plan.notes


def test_another_header_is_asked_about_and_so_is_this_one_after_undo(scene):
    answered(scene)
    assert planned(scene, NEXT.replace("Resigned", "Cheered")).question
    assert planned(scene, NEXT, asks_again=True).question
    scene.club.undo()
    assert planned(scene, NEXT).question


@pytest.mark.parametrize("news", ["walkover", "cancelled", "4-3"])
def test_something_new_in_a_column_that_was_left_out_is_not_passed_over(scene, news):
    answered(scene)
    assert not planned(scene, NEXT + "a fine game").question
    assert planned(scene, NEXT + news).question


def test_the_same_header_may_mean_something_else_in_golf_or_on_another_ladder(scene):
    text = "Date,P1,P2,Score 1,Score 2\n2025-03-04,Ann,Bob,70,80"
    lowest = ("date", "player_a", "player_b", "penalty_a", "penalty_b")
    imported(scene, text, source="golf.csv", columns=lowest)
    assert [planned(scene, text, source=s).is_as_before for s in ("golf 2.csv", "pool.csv")] == [
        True,
        False,
    ]
    ladder = scene.ratings.ladder
    scene.club.act("Rename", lambda action: action.update(ladder, ladder._replace(name="Darts")))
    assert planned(scene, text, source="golf.csv").question


def test_columns_that_are_named_win_and_are_remembered_in_turn(scene, cli, tmp_path):
    answered(scene)
    (tmp_path / "a.csv").write_text(NEXT)
    (tmp_path / "b.csv").write_text(HEADER + "2025-03-18,Bob,Ann,Bob,")
    cli("import", scene.path, tmp_path / "a.csv", "--columns=date,player_a,player_b,winner")
    cli("import", scene.path, tmp_path / "b.csv")
    scene.club.refresh()
    assert lines(scene)[2:] == ["Ann 1 Cy", "Bob 0 Cy", "Bob 1 Ann"]


def test_the_apps_own_header_always_means_the_same(scene):
    swapped = ("date", "player_b", "player_a", "result")
    imported(scene, PLAIN + "2025-03-04,Ann,Bob,1", columns=swapped)
    imported(scene, PLAIN + "2025-03-11,Ann,Bob,1")
    assert lines(scene) == ["Bob 1 Ann", "Ann 1 Bob"]


def test_a_sheet_without_a_header_goes_by_its_files_name(scene):
    text = "2025-03-04,Ann,Bob\n2025-03-04,Bob,Cy"
    imported(scene, text, source="week 1.csv", answers=(0,))
    assert not planned(scene, text.replace("04", "11"), source="week 2.csv").question
    assert planned(scene, text, source="losers first.csv").question


def test_whether_a_dash_makes_a_pair_is_asked_once(scene):
    header = "Date,Team 1,Team 2,Score\n"
    text = header + "2025-03-04,Ann - Bob,Cy - Di,10-7"
    assert "a pair of players" in planned(scene, text).question.text
    imported(scene, text, **answering(text, "A pair"))
    imported(scene, header + "2025-03-11,Ed - Bob,Cy - Flo,10-7")
    assert len(scene.club.contents.players) == 6


def test_no_members_name_is_kept_with_the_answer(scene):
    text = "Date,Quux,Frob\n2025-03-04,10,7"
    imported(scene, text, **answering(text, "lowest"))
    assert "Quux" not in str(scene.club.contents.options)


def test_a_second_player_may_be_named_without_a_first_beside_winner_and_loser(scene):
    text = "Day,W,L,Away\n2025-03-04,Ann,Bob,Bob\n2025-03-05,Bob,Cy,Cy"
    imported(scene, text, columns=("date", "winner", "loser", "player_b"))
    assert lines(scene) == ["Ann 1 Bob", "Bob 1 Cy"]
