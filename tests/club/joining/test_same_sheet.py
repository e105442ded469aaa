"""Copies that each imported the same sheet, and went on from there."""

from itertools import permutations

import pytest

from elo_desk.club.edits import anonymization, games, players
from tests.club.joining.copies import copy_of, everything, faults, joined, lines

SHEET = "date,player_a,player_b,result\n2025-03-05,A,Gus Grey,1\n2025-03-05,B,C,0\n"


@pytest.fixture
def copies(base, cli, tmp_path):
    made = []

    def importing(*texts):
        for text in texts:
            made.append(copy_of(base, f"copy {len(made)}"))
            (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
            cli("import", made[-1].path, tmp_path / "sheet.csv")
            made[-1].club.refresh()
        return made[-len(texts) :]

    yield importing
    for each in made:
        each.club.close()


def correct(scene):
    game = scene.games()[-2]
    games.edit(scene.club, game, game._replace(result=0.5))


def delete(scene):
    games.delete(scene.club, [scene.games()[-2].id])


def rename(scene):
    player = scene.player("Gus Grey")
    players.edit(scene.club, player, player._replace(name="Gustav"))


def merge(scene):
    players.merge(scene.club, scene.id("C"), scene.id("Gus Grey"))


def anonymize(scene):
    anonymization.anonymize(scene.club, scene.id("Gus Grey"))


def both_ways(one, other, theirs=None):
    before = copy_of(one, "before")
    before.club.close()
    found = joined(one, other, theirs).questions
    joined(other, before, None if theirs is None else not theirs)
    assert everything(one.club) == everything(other.club)
    assert faults(one.club) == []
    return found


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (correct, ["A 0.5 Gus Grey"]),
        (delete, []),
        (rename, ["A 1 Gustav"]),
        (merge, ["A 1 C"]),
        (anonymize, ["A 1 Former member 1"]),
    ],
)
def test_what_one_copy_did_with_a_row_stands(copies, cli, tmp_path, change, left):
    one, other = copies(SHEET, SHEET)
    change(one)
    both_ways(one, other)
    cli("import", other.path, tmp_path / "sheet.csv")
    other.club.refresh()
    assert lines(other)[3:] == [*left, "B 0 C"]
    if change is anonymize:
        assert b"Grey" not in one.path.read_bytes() + other.path.read_bytes()


@pytest.mark.parametrize(("theirs", "left"), [(False, []), (True, ["A 0.5 Gus Grey"])])
def test_deleted_here_and_corrected_there_is_a_conflict(copies, theirs, left):
    one, other = copies(SHEET, SHEET)
    delete(one)
    correct(other)
    assert len(both_ways(one, other, theirs)) == 1
    assert lines(one)[3:] == [*left, "B 0 C"]


def test_one_id_with_two_results_is_a_conflict(copies):
    sheet = "id,date,player_a,player_b,result\n7,2025-03-05,A,B,{}\n"
    one, other = copies(sheet.format(1), sheet.format(0))
    assert len(both_ways(one, other, theirs=True)) == 1
    assert lines(one)[3:] == ["A 0 B"]


def test_like_games_under_two_ids_are_a_rematch(copies):
    sheet = "id,date,player_a,player_b,result\n{},2025-03-05,A,B,1\n"
    one, other = copies(sheet.format(7), sheet.format(8))
    both_ways(one, other)
    assert lines(one)[3:] == ["A 1 B", "A 1 B"]


def test_a_game_with_the_sheets_uuid_needs_no_question(copies):
    uuid = "11111111-2222-4333-8444-555555555555"
    sheet = f"id,date,player_a,player_b,result,event\n{uuid},2025-03-05,A,Gus,1,Cup\n"
    one, other = copies(sheet, sheet)
    both_ways(one, other)
    assert lines(one)[3:] == ["A 1 Gus"]


@pytest.mark.parametrize("attempt", range(6))  # which rows stay depends on their random uuids
def test_three_copies_joined_in_any_order_have_nothing_to_ask_each_other(copies, attempt):
    sheet = "date,player_a,player_b,result,event\n2025-03-05,A,Gus,1,Cup\n"
    results = []
    for first, second, third in permutations(copies(sheet, sheet, sheet)):
        results.append(own := copy_of(first, f"order {len(results)}"))
        joined(own, second)
        for earlier in [*results[:-1], third]:
            joined(own, earlier)
        assert lines(own)[3:] == ["A 1 Gus"]
        own.club.close()


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("change", "left"), [(correct, ["A 0.5 Gus Grey"]), (delete, [])])
def test_a_game_that_was_counted_once_follows_either_original(copies, first, change, left):
    made = copies(SHEET, SHEET)
    one, other = sorted(made, key=lambda scene: scene.games()[-2].uuid, reverse=bool(first))
    joined(one, other)
    change(other)
    both_ways(one, other)
    assert lines(one)[3:] == [*left, "B 0 C"]
