from datetime import timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import change_log, games, players
from elo_desk.club.events import entries, fixtures, setup
from tests.club.events.running import Running, seeded
from tests.clubs import DAY


@pytest.fixture
def running(scene):
    running = Running(scene, "ABCD")
    running.by_hand("AB", "CD")
    return running


def test_a_board_follows_its_game_when_that_is_corrected_or_deleted(scene, running):
    running.win("A")
    (game,) = scene.games()
    games.edit(scene.club, game, game._replace(result=0.0, b=scene.id("E")))
    assert running.round() == {"AE", "CD"}
    assert running.table()["E"]["Points"] == "1"
    games.delete(scene.club, [game.id])
    assert running.round() == {"AB", "CD"}
    assert running.match("A").is_open


def test_a_correction_on_the_board_changes_the_same_game_and_keeps_its_date(scene, running):
    running.win("A")
    running.day += timedelta(7)
    running.win("B")
    assert [(game.day, game.result) for game in scene.games()] == [(DAY, 0)]
    assert scene.figures("AB") == [1484, 1516]
    assert [done.title for done in scene.club.undoable[-2:]] == ["Record game", "Edit game"]


def test_a_result_typed_elsewhere_closes_its_board_but_not_a_later_one(scene):
    running = Running(scene, "AB")
    running.pair()
    scene.play("B", "A", event=running.state.event.name)
    assert not running.state.playing
    running.pair()
    assert [match.round for match in running.state.playing] == [2]


def test_changing_a_result_that_was_typed_elsewhere_is_logged_as_an_edit(scene):
    running = Running(scene, "AB")
    running.pair()
    scene.play("B", "A", event=running.state.event.name)
    running.win("A")
    assert scene.figures("AB") == [1516, 1484]
    assert change_log.entries(scene.club)[0].title == "Edit game"


def test_a_game_typed_before_the_pairing_is_not_its_result(scene):
    running = Running(scene, "AB")
    scene.play("B", "A", event=running.state.event.name)
    running.pair()
    assert len(running.state.playing) == 1


def test_a_double_forfeit_scores_nothing_and_can_be_corrected(scene, running):
    running.do(fixtures.set_result, running.match("A").fixture.id, None, DAY)
    assert [running.table()[name]["Points"] for name in "AB"] == ["0", "0"]
    running.win("B", forfeit=True)
    assert [running.table()[name]["Points"] for name in "AB"] == ["0", "1"]


def test_a_draw_is_refused_where_the_ladder_has_none(new_scene):
    running = Running(new_scene(draws="off"), "AB")
    running.pair()
    with pytest.raises(Refusal, match="no draws"):
        running.finish(lambda game: 0.5)


def test_swapping_moves_a_bye_and_spares_finished_boards(scene):
    running = Running(scene, "ABCDE", "swiss")
    assert running.pair() == {"AC", "BD", "E"}

    def swap(one, other):
        running.do(
            fixtures.swap, running.match(one).fixture.id, scene.id(one), scene.id(other), DAY
        )
        return running.round()

    assert swap("A", "B") == {"BC", "AD", "E"}
    assert swap("A", "E") == {"BC", "DE", "A"}
    assert [running.table()[name]["Points"] for name in "AE"] == ["1", "0"]
    running.win("B")
    with pytest.raises(Refusal, match="C is not free"):
        swap("D", "C")


def test_a_merged_guest_keeps_their_board_and_a_retired_player_is_not_paired(scene):
    running = Running(scene, "AB")
    running.do(entries.add_guest, "Cee", 1200)
    running.by_hand(("A", "Cee"))
    players.merge(scene.club, scene.id("C"), scene.id("Cee"))
    players.set_retired(scene.club, [scene.player("B")], True)
    assert running.state.here == {scene.id("A"), scene.id("C")}
    running.win("C")
    assert scene.figures("C") == [1227.17]


def test_a_tick_made_by_mistake_leaves_no_trace(scene):
    running = Running(scene, "AB")
    running.arrive("B", present=False)
    players.delete(scene.club, scene.player("B"))
    running.do(setup.delete)
    assert not scene.club.contents.events


def test_a_board_made_by_hand_after_a_finished_swiss_round_spares_its_bye(scene):
    running = Running(scene, "ABC", "swiss")
    assert running.pair() == {"AB", "C"}
    running.win("A")
    running.by_hand("CA")
    assert (running.round(1), running.round(2)) == ({"AB", "C"}, {"AC"})


def test_a_board_made_by_hand_leaves_a_round_robins_schedule_alone(scene):
    running = Running(scene, "ABCD", "round_robin")
    running.pair()
    running.by_hand("AB")
    assert (len(running.round(3)), running.round(4)) == (2, {"AB"})


def test_swapping_two_players_of_different_groups_changes_their_groups(scene):
    running = Running(scene, seeded(scene, "ABCDEF"), "round_robin", groups=2)
    running.pair()

    def swap(one, other):
        running.do(fixtures.swap, running.match(one).fixture.id, *map(scene.id, (one, other)), DAY)

    swap("B", "E")
    assert [running.names(group) for group in running.state.groups.values()] == ["AEC", "DBF"]
    pairs = {"".join(sorted(names)) for names in running.games(running.state.matches)}
    assert pairs == {"AC", "AE", "CE", "BD", "BF", "DF"}
    running.result("A", "E")
    for refused in (lambda: swap("A", "D"), lambda: running.by_hand("AD")):
        with pytest.raises(Refusal, match="no table"):
            refused()


def test_a_game_moved_to_another_event_opens_its_fixture_again(scene, running):
    running.win("A")
    games.change_several(scene.club, [scene.games()[0].id], event="Other")
    assert running.match("A").is_open
    running.win("B")
    assert len(scene.games()) == 2
