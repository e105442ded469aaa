"""Two windows on one real file, and the command line beside a window."""

import copy
from concurrent.futures import ThreadPoolExecutor

import pytest

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.club.edits import anonymization, change_log, games, ladders, players
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.files import soundness
from elo_desk.club.files.clubs import open_club
from tests.club.test_cases import BASE
from tests.damage import sql


@pytest.fixture
def other(base):
    second = copy.copy(base)
    second.club = open_club(base.path)
    yield second
    second.club.close()


def test_each_builds_on_what_the_other_has_saved(base, other):
    games.delete(base.club, [2, 3])
    assert other.club.changed_outside()
    assert not base.club.changed_outside()
    other.play("B", "C")
    base.play("A", "C")
    other.club.refresh()
    assert base.figures() == other.figures() == BASE


def test_writing_at_the_same_time_loses_nothing(base, other):
    def enter(scene, note):
        for number in range(15):
            scene.play("A", "B", note=f"{note} {number}")

    with ThreadPoolExecutor() as pool:
        list(pool.map(enter, (base, other), ("one", "other")))
    counted = "SELECT count(DISTINCT note), count(DISTINCT place) FROM game WHERE note <> ''"
    assert sql(base.path, counted) == [(30, 30)]


def test_an_import_beside_a_window_is_picked_up_and_backed_up(base, cli, tmp_path, home):
    sheet = tmp_path / "games.csv"
    sheet.write_text("date,player_a,player_b,result\n2025-02-22,C,A,1\n")
    assert cli("import", base.path, sheet).code == 0
    assert base.club.changed_outside()
    base.club.refresh()
    assert base.figures() == [1516.63, 1500.77, 1482.60]
    backups = sorted(home.rglob("*.elodesk"))
    assert [sql(backup, "SELECT count(*) FROM game") for backup in backups] == [[(3,)], [(4,)]]


def test_an_edit_does_not_overwrite_the_others(base, other):
    first = base.games()[0]
    games.edit(other.club, first, first._replace(result=0))
    with pytest.raises(Outdated):
        games.edit(base.club, first, first._replace(note="Mine"))
    assert (base.games()[0].result, base.games()[0].note) == (0, "")


def test_an_undo_that_no_longer_applies_is_refused_and_earlier_ones_still_work(base, other):
    last = base.games()[2]
    games.edit(other.club, last, last._replace(result=0))
    with pytest.raises(Outdated):
        base.club.undo()
    base.club.undo()
    assert [(game.id, game.result) for game in base.games()] == [(1, 1), (3, 0)]


def test_a_player_who_has_played_in_the_other_window_cannot_be_undone(base, other):
    base.add("D")
    other.club.refresh()
    other.play("D", "A")
    with pytest.raises(Outdated):
        base.club.undo()
    assert soundness.faults(base.club) == []


def test_undo_gives_no_game_to_someone_who_was_merged_since(base, other):
    game = base.play("Bee", "A")
    games.delete(base.club, [game.id])
    players.merge(other.club, base.id("B"), game.a)
    with pytest.raises(Outdated):
        base.club.undo()
    assert soundness.faults(base.club) == []


def test_redo_does_not_merge_two_players_into_each_other(base, other):
    one, two = base.add("Dee"), base.add("D")
    players.merge(base.club, one, two)
    base.club.undo()
    players.merge(other.club, two, one)
    with pytest.raises(Outdated):
        base.club.redo()


def test_the_log_does_not_merge_two_players_into_each_other(base):
    one, two = base.add("Dee"), base.add("D")
    players.merge(base.club, one, two)
    change_log.reverse(base.club, change_log.entries(base.club)[0])
    parting = change_log.entries(base.club)[0]
    players.merge(base.club, two, one)
    with pytest.raises(Outdated):
        change_log.reverse(base.club, parting)


def test_undo_does_not_bring_back_a_name_that_the_other_window_erased(base, other):
    erased = base.add("Wilhelmina")
    games.delete(base.club, [base.play("A", "B", note="Wilhelmina kept the score").id])
    anonymization.anonymize(other.club, erased)
    with pytest.raises(Outdated):
        base.club.undo()
    assert b"Wilhelmina" not in base.path.read_bytes()


def test_a_game_for_a_ladder_that_is_gone_is_refused(base, other):
    ladders.add(other.club, "Blitz", sports()["chess"], sports()["chess"].rules())
    base.club.refresh()
    other.club.undo()
    with pytest.raises(Refusal):
        base.play("A", "B", ladder=2)


def test_an_edit_of_a_game_whose_event_is_gone_is_refused(base, other):
    game = other.play("A", "B", event="Cup")
    other.club.undo()
    with pytest.raises(Outdated):
        games.edit(base.club, game, game._replace(result=0), "Cup")
