"""The club remembers how a sheet is read, so that next week's needs no question."""

from elo_desk.base.records import Kind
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
    assert "The columns are read as they were last time." in plan.notes


def test_another_header_is_asked_about_and_so_is_this_one_after_undo(scene):
    answered(scene)
    assert planned(scene, NEXT.replace("Resigned", "Cheered")).question
    assert planned(scene, NEXT, asks_again=True).question
    scene.club.undo()
    assert planned(scene, NEXT).question


def test_a_column_that_was_empty_may_mark_a_walkover_later(scene):
    answered(scene)
    imported(scene, NEXT + "walkover")
    assert [game.kind for game in scene.games()][2:] == [Kind.RATED, Kind.FORFEIT]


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
