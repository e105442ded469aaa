from datetime import timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import change_log, games, players
from elo_desk.club.night import boards, events
from tests.club.night.evenings import Evening
from tests.clubs import DAY


@pytest.fixture
def evening(scene):
    evening = Evening(scene, "ABCD")
    evening.by_hand("AB", "CD")
    return evening


def test_a_board_follows_its_game_when_that_is_corrected_or_deleted(scene, evening):
    evening.win("A")
    (game,) = scene.games()
    games.edit(scene.club, game, game._replace(result=0.0, b=scene.id("E")))
    assert evening.round() == {"AE", "CD"}
    assert evening.table()["E"]["Points"] == "1"
    games.delete(scene.club, [game.id])
    assert evening.round() == {"AB", "CD"}
    assert evening.match("A").is_open


def test_a_correction_on_the_board_changes_the_same_game_and_keeps_its_date(scene, evening):
    evening.win("A")
    evening.day += timedelta(7)
    evening.win("B")
    assert [(game.day, game.result) for game in scene.games()] == [(DAY, 0)]
    assert scene.figures("AB") == [1484, 1516]
    assert [done.title for done in scene.club.undoable[-2:]] == ["Record game", "Edit game"]


def test_a_result_typed_elsewhere_closes_its_board_but_not_a_later_one(scene):
    evening = Evening(scene, "AB")
    evening.pair()
    scene.play("B", "A", event=evening.night.event.name)
    assert not evening.night.playing
    evening.pair()
    assert [match.round for match in evening.night.playing] == [2]


def test_changing_a_result_that_was_typed_elsewhere_is_logged_as_an_edit(scene):
    evening = Evening(scene, "AB")
    evening.pair()
    scene.play("B", "A", event=evening.night.event.name)
    evening.win("A")
    assert scene.figures("AB") == [1516, 1484]
    assert change_log.entries(scene.club)[0].title == "Edit game"


def test_a_game_typed_before_the_pairing_is_not_its_result(scene):
    evening = Evening(scene, "AB")
    scene.play("B", "A", event=evening.night.event.name)
    evening.pair()
    assert len(evening.night.playing) == 1


def test_a_double_forfeit_scores_nothing_and_can_be_corrected(scene, evening):
    evening.do(boards.set_result, evening.match("A").board.id, None, DAY)
    assert [evening.table()[name]["Points"] for name in "AB"] == ["0", "0"]
    evening.win("B", forfeit=True)
    assert [evening.table()[name]["Points"] for name in "AB"] == ["0", "1"]


def test_a_draw_is_refused_where_the_ladder_has_none(new_scene):
    evening = Evening(new_scene(draws="off"), "AB")
    evening.pair()
    with pytest.raises(Refusal, match="no draws"):
        evening.finish(lambda game: 0.5)


def test_swapping_moves_a_bye_and_spares_finished_boards(scene):
    evening = Evening(scene, "ABCDE", "swiss")
    assert evening.pair() == {"AC", "BD", "E"}

    def swap(one, other):
        evening.do(boards.swap, evening.match(one).board.id, scene.id(one), scene.id(other), DAY)
        return evening.round()

    assert swap("A", "B") == {"BC", "AD", "E"}
    assert swap("A", "E") == {"BC", "DE", "A"}
    assert [evening.table()[name]["Points"] for name in "AE"] == ["1", "0"]
    evening.win("B")
    with pytest.raises(Refusal, match="C is not free"):
        swap("D", "C")


def test_a_merged_guest_keeps_their_board_and_a_retired_player_is_not_paired(scene):
    evening = Evening(scene, "AB")
    evening.do(events.add_guest, "Cee", 1200)
    evening.by_hand(("A", "Cee"))
    players.merge(scene.club, scene.id("C"), scene.id("Cee"))
    players.set_retired(scene.club, [scene.player("B")], True)
    assert evening.night.here == {scene.id("A"), scene.id("C")}
    evening.win("C")
    assert scene.figures("C") == [1227.17]


def test_a_tick_made_by_mistake_leaves_no_trace(scene):
    evening = Evening(scene, "AB")
    evening.arrive("B", present=False)
    players.delete(scene.club, scene.player("B"))
    evening.do(events.delete)
    assert not scene.club.contents.events


def test_a_board_made_by_hand_after_a_finished_swiss_round_spares_its_bye(scene):
    evening = Evening(scene, "ABC", "swiss")
    assert evening.pair() == {"AB", "C"}
    evening.win("A")
    evening.by_hand("CA")
    assert (evening.round(1), evening.round(2)) == ({"AB", "C"}, {"AC"})


def test_a_board_made_by_hand_leaves_a_round_robins_schedule_alone(scene):
    evening = Evening(scene, "ABCD", "round_robin")
    evening.pair()
    evening.by_hand("AB")
    assert (len(evening.round(3)), evening.round(4)) == (2, {"AB"})
