from datetime import date
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_desk.base import progress
from elo_desk.club.edits import change_log, games, players
from elo_desk.club.importing.import_action import apply_plan
from elo_desk.formats.sheets.choices import Verdict
from elo_desk.formats.sheets.entries import Skip
from tests.club.importing.sheets import BASE, BASE_FIGURES, PLAIN, causes, imported, planned

WITH_IDS = "id,date,player_a,player_b,result\n"


def test_the_same_file_adds_nothing_and_a_grown_one_its_new_rows(scene):
    imported(scene, BASE)
    assert imported(scene, BASE).reading.skipped[Skip.KNOWN] == 3
    assert scene.figures() == BASE_FIGURES
    assert len(scene.club.undoable) == 1
    grown = BASE + "2025-03-01,A,C,1\n"
    assert [len(imported(scene, grown).games) for _ in range(2)] == [1, 0]


def test_a_sheet_with_a_row_per_player_grows(scene):
    both = "2025-03-01,A,B,W\n2025-03-01,B,A,L\n"
    text = "Date,Player,Opponent,Result\n" + both
    for grown in (text, text + both, text + both + "2025-03-01,A,C,W"):
        assert len(imported(scene, grown).games) == 1


def test_corrections_are_not_brought_back(scene):
    imported(scene, BASE)
    first, second, _ = scene.games()
    games.edit(scene.club, first, first._replace(result=0.0))
    games.delete(scene.club, [second.id])
    assert not imported(scene, BASE).games
    # The first game now looks like this new row, but it stands for its own.
    assert len(imported(scene, BASE + "2025-03-01,A,B,0\n").games) == 1


def test_a_sheet_that_was_corrected_too(scene):
    imported(scene, BASE)
    first = scene.games()[0]
    games.edit(scene.club, first, first._replace(result=0.0))
    assert not imported(scene, BASE.replace("A,B,1", "A,B,0")).games


def test_new_rows_follow_a_renamed_player(scene):
    imported(scene, BASE)
    players.edit(scene.club, scene.player("A"), scene.player("A")._replace(name="Anna"))
    assert not imported(scene, BASE + "2025-03-02,A,B,1\n").newcomers
    assert scene.rows()["Anna"].games == 3


def test_a_namesake_who_joins_later_spoils_only_new_rows(scene):
    imported(scene, BASE)
    scene.add("A")
    assert list(causes(planned(scene, BASE + "2025-03-02,A,B,1\n"))) == [5]


def test_games_typed_by_hand_are_skipped_and_stay_skipped(base):
    assert imported(base, BASE).reading.skipped[Skip.KNOWN] == 3
    games.delete(base.club, [base.games()[0].id])
    assert not planned(base, BASE).games


def test_sides_matter_only_where_both_are_known(base):
    assert len(planned(base, PLAIN + "2025-03-01,B,A,0").games) == 1
    base.play("C", "D", 0)
    assert not planned(base, "date,winner,loser\n2025-03-01,D,C").games


def test_undo_and_reversing_forget_the_fingerprints(scene):
    imported(scene, BASE)
    scene.club.undo()
    assert not scene.club.contents.players
    imported(scene, BASE)
    change_log.reverse(scene.club, change_log.entries(scene.club)[0])
    assert len(planned(scene, BASE).games) == 3


def test_different_ids_are_different_games(scene):
    imported(scene, WITH_IDS + "1,2025-03-01,A,B,1\n1,2025-03-01,A,B,1")
    assert len(imported(scene, WITH_IDS + "2,2025-03-01,A,B,1").games) == 1
    assert len(scene.games()) == 2
    assert not planned(scene, PLAIN + "2025-03-01,A,B,1\n" * 2).games


def test_a_taken_id_is_a_new_game_or_a_correction_as_the_user_says(scene):
    imported(scene, WITH_IDS + "1,2025-03-01,A,B,1")
    other = WITH_IDS + "1,2025-03-08,A,C,0"
    assert causes(planned(scene, other)) == {2: "Another game has the id 1."}
    imported(scene, other, verdicts={1: Verdict.NEW})
    assert len(scene.games()) == 2
    assert not planned(scene, other).problems
    scene.club.undo()
    imported(scene, other, verdicts={1: Verdict.CORRECTION})
    assert [(g.day, g.b, g.result) for g in scene.games()] == [(date(2025, 3, 8), scene.id("C"), 0)]
    again = planned(scene, other)
    assert not again.problems and not again.games


ROWS = st.tuples(
    st.sampled_from("12"), st.sampled_from(["A,B", "B,A", "B,C"]), st.sampled_from("01")
)


@given(st.lists(ROWS, min_size=1, max_size=12), st.data())
def test_a_sheet_imported_as_it_grows_has_each_row_once(new_scene, rows, data):
    scene = new_scene()
    lines = [f"2025-03-0{day},{pair},{result}\n" for day, pair, result in rows]
    imported(scene, PLAIN + "".join(lines[: data.draw(st.integers(1, len(lines)))]))
    games.delete(scene.club, [data.draw(st.sampled_from(scene.games())).id])
    imported(scene, PLAIN + "".join(lines))
    assert len(scene.games()) == len(rows) - 1


def test_an_import_of_several_parts_is_stored_whole_and_can_be_reversed(scene):
    count = 2 * progress.PART + 7
    odd = {1, progress.PART - 2, count - 2}  # first and last of each part stay alike
    rows = (f"2025-03-01,A,B,{'0,Cup' if n in odd else '1,'}\n" for n in range(count))
    text = "date,player_a,player_b,result,event\n" + "".join(rows)
    imported(scene, text)
    scene.reopen()
    stored = scene.games()
    assert [game.place for game in stored] == list(range(1, count + 1))
    assert [(game.result, bool(game.event)) for game in stored] == [
        (0, True) if n in odd else (1, False) for n in range(count)
    ]
    assert len({UUID(game.uuid) for game in stored}) == count
    assert not planned(scene, text).games
    change_log.reverse(scene.club, change_log.entries(scene.club)[0])
    assert not scene.games()


@pytest.mark.parametrize(("known", "doubted"), [(3, 0), (4, 4)])
def test_a_grown_sheet_whose_scores_now_come_from_other_columns(scene, known, doubted):
    def sheet(count):
        rows = (f"2025-03-{10 + n},Ann,Bob,3,1,44,{30 + n}\n" for n in range(count))
        return "Date,P1,P2,Sets 1,Sets 2,Points 1,Points 2\n" + "".join(rows)

    def plan(count, *scores):
        columns = ("date", "player_a", "player_b", *scores)
        return planned(scene, sheet(count), source="ladder.csv", columns=columns)

    apply_plan(scene.club, plan(known, "-", "-", "score_a", "score_b"))
    assert len(plan(12, "score_a", "score_b").problems) == doubted
