"""Withdrawing from a schedule, and coming back."""

import pytest

from elo_desk.base.document import Paragraph
from elo_desk.base.records import Kind
from elo_desk.club.events import documents, entries, texts
from elo_desk.competition import match_texts
from tests.club.events.test_brackets import cup
from tests.club.events.test_leagues import paired


def withdraw(running, name):
    running.do(entries.withdraw, running.scene.id(name))


@pytest.mark.parametrize("back", ["undo", "check in"])
def test_in_a_cup_the_opponent_walks_over_until_the_player_is_back(scene, back):
    running = cup(scene, 4, tables=2)
    withdraw(running, "A")
    note = match_texts.note(running.state, running.match("A"))
    assert (running.games(), note, scene.games()) == (["BC"], "Withdrawn: A", [])
    assert texts.side_names(running.state, running.state.matches[-1])[0] == "D"
    if back == "undo":
        scene.club.undo()
    else:
        running.arrive("A")
    assert running.games() == ["AD", "BC"]


def test_a_walkover_stands_once_the_next_round_has_been_played(scene):
    running = cup(scene, 4)
    withdraw(running, "A")
    running.win("B", "D")
    running.arrive("A")
    assert running.places() == {"D": 1, "B": 2, "A": 3, "C": 3}
    assert running.state.is_over
    assert [game.kind for game in scene.games()].count(Kind.FORFEIT) == 1


def test_with_two_lives_someone_who_has_withdrawn_is_never_called(scene):
    running = cup(scene, 5, lives=2)
    withdraw(running, "A")
    running.play_out()
    assert not any(scene.id("A") in game.players for game in scene.games())
    assert (running.places()["B"], running.state.is_over) == (1, True)


def test_under_half_played_the_games_count_for_ratings_only(scene):
    league = paired(scene, "ABCDE")
    league.result("E", "A")
    ratings = scene.figures("AE")
    withdraw(league, "E")
    league.play_out()
    assert league.points() == {"A": 3, "B": 2, "C": 1, "D": 0, "E": 0}
    row = league.table()["E (withdrawn)"]
    assert [row[column] for column in "1234"] == ["(1)", "–", "–", "–"]
    assert (scene.figures("E"), league.state.is_over) == (ratings[1:], True)
    league.arrive("E")
    assert (league.points()["E"], len(league.state.unfinished)) == (1, 3)


def test_with_half_played_the_results_stand_and_the_rest_are_walkovers(scene):
    league = paired(scene, "ABCDE")
    league.result("E", "A")
    league.result("B", "E")
    withdraw(league, "E")
    assert league.points() == {"A": 0, "B": 1, "C": 1, "D": 1, "E": 1}


@pytest.mark.parametrize(
    ("system", "scoring", "points"),
    [("round_robin", "ittf", [2, 2, 2, 1]), ("boxes", "7-1 6-2 5-3", [7, 5, 5, 1])],
)
def test_other_scorings_count_every_game_and_give_walkovers(scene, system, scoring, points):
    league = paired(scene, "ABCD", system, scoring=scoring)
    league.result("A", "D", "3-0")
    withdraw(league, "D")
    assert [league.points()[name] for name in "ABCD"] == points


def test_a_game_played_before_the_withdrawal_can_still_be_typed(scene):
    league = paired(scene, "ABC", scoring="3-1-0")
    withdraw(league, "C")
    scene.play("C", "A", event=league.state.event.name)
    assert league.points() == {"A": 0, "B": 3, "C": 3}


def groups_played(scene):
    """A, D and E stand in that order in one group, and B, C and F in the other."""
    running = cup(scene, 6, "groups_knockout", groups=2)
    for pair in ("AD", "AE", "DE", "BC", "BF", "CF"):
        running.result(*pair)
    assert running.games() == ["AC", "BD"]
    return running


def test_the_next_of_the_group_goes_on_for_someone_who_withdraws(scene):
    running = groups_played(scene)
    withdraw(running, "A")
    assert running.games() == ["DC", "BE"]


@pytest.mark.parametrize(("winners", "games"), [("B", ["CB"]), ("AB", [])])
def test_a_withdrawal_does_not_upset_a_bracket_that_the_group_has_begun(scene, winners, games):
    running = groups_played(scene)
    running.win(*winners)
    withdraw(running, "A")
    assert (running.games(), running.state.stale) == (games, [])
    document = documents.table_document(running.state)
    assert (Paragraph("Winner: B") in document) == (not games)
