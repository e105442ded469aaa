"""Fixtures after the players of a game are corrected, and results that come after their cycle."""

from datetime import timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import change_log, games
from elo_desk.club.events import fixtures, rounds, setup, texts
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import open_fixtures
from elo_desk.competition.match import planned
from tests.club.events.running import Running, seeded
from tests.club.events.test_leagues import paired, team_match
from tests.clubs import DAY

LATER = DAY + timedelta(40)


def correct(running, game, wrong, right):
    scene = running.scene
    games.change_several(scene.club, [game.id], swap=(scene.id(wrong), scene.id(right)))


def still_to_play(running):
    return sorted("".join(sorted(names)) for names in running.games(running.state.unfinished))


def faults(running):
    return contradictions(running.scene.ratings, running.id)


@pytest.mark.parametrize("system", ["round_robin", "boxes"])
def test_a_corrected_game_closes_the_fixture_of_those_who_played(scene, system):
    league = paired(scene, "ABCD", system)
    league.result("A", "D")
    correct(league, scene.games()[0], "D", "B")
    assert still_to_play(league) == ["AC", "AD", "BC", "BD", "CD"]
    assert scene.games()[0].round == 2
    with pytest.raises(Refusal, match="all their games"):
        league.pair()
    scene.club.undo()
    assert still_to_play(league) == ["AB", "AC", "BC", "BD", "CD"]


def test_two_games_can_exchange_their_opponents(scene):
    league = paired(scene, "ABC")
    league.result("A", "B")
    league.result("C", "A")
    first, second = scene.games()
    correct(league, first, "B", "C")
    assert still_to_play(league) == ["AB", "BC"]
    correct(league, second, "C", "B")
    assert (still_to_play(league), len(league.state.matches)) == (["BC"], 3)
    assert league.points() == {"A": 1, "B": 1, "C": 0}


def test_reversing_a_correction_takes_the_game_back_to_its_fixture(scene):
    league = paired(scene, "ABC")
    league.result("A", "B")
    correct(league, scene.games()[0], "B", "X")
    correction = change_log.entries(scene.club)[0]
    league.arrive("X")
    league.pair()
    change_log.reverse(scene.club, correction)
    assert still_to_play(league) == ["AC", "AX", "BC", "BX", "CX"]


def test_a_substitute_keeps_the_board_and_the_player_replaced_can_take_another(scene):
    match = team_match(scene, "AB", "XY")
    match.win("A")
    correct(match, scene.games()[0], "X", "Z")
    match.arrive("C")
    match.pair()
    assert (match.games(match.state.matches), faults(match)) == (["AZ", "YB", "CX"], [])
    games.delete(scene.club, [scene.games()[0].id])
    assert (still_to_play(match), faults(match)) == (["AZ", "BY", "CX"], [])


def test_a_swiss_pairs_the_player_who_was_corrected_out_of_a_game(scene):
    swiss = paired(scene, "ABCD", "swiss")
    swiss.win("A")
    correct(swiss, scene.games()[0], "C", "E")
    swiss.arrive("F")
    assert swiss.pair(rounds.pair_waiting) == {"AE", "BD", "CF"}
    assert faults(swiss) == []


@pytest.mark.parametrize("with_result", [False, True])
def test_a_round_that_really_pairs_someone_twice_is_found(scene, with_result):
    swiss = paired(scene, "ABCD", "swiss")
    if with_result:
        swiss.win("A")
    extra = planned(1, [scene.id("A")], [scene.id("E")])._replace(stage=swiss.state.stage.id)
    scene.club.act("Damage", lambda action: action.add(extra._replace(number=3)))
    assert faults(swiss) == ["Swiss 2025: Paired twice in round 1: A"]


def test_a_cup_with_two_draws_is_found(scene):
    cup = paired(scene, "ABCD", "knockout")
    first, second, _ = cup.state.fixtures

    def damage(action):
        action.is_carried = True  # as a join writes, without settling
        action.add(first._replace(slots=second.slots, number=3))

    scene.club.act("Damage", damage)
    assert faults(cup) == ["Knockout 2025: It has two different draws."]


def boxes_with_a_game_left(scene, one, other, postponed):
    """A to C and D to F, where C goes down and D goes up."""
    league = paired(scene, "ABCDEF", "boxes", group_size=3, promote=1)
    for pair in sorted({"AB", "AC", "BC", "DE", "DF", "EF"} - {one + other}):
        league.result(*pair)
    if postponed:
        league.do(fixtures.postpone, league.match(one, other).fixture.id)
    groups = {"1": [*map(scene.id, "ABD")], "2": [*map(scene.id, "CEF")]}
    with pytest.raises(Refusal, match=f"1 game of this cycle has no result: .*{other}"):
        league.do(setup.next_cycle, groups, DAY + timedelta(30))
    league.do(setup.next_cycle, groups, DAY + timedelta(30), leave_open=True)
    return league


def points_by_cycle(league, name):
    cycles = (EventState(league.scene.ratings, league.id, number) for number in (1, 2))
    return [cycle.placings[league.scene.id(name)].points for cycle in cycles]


@pytest.mark.parametrize("postponed", [False, True])
def test_a_late_result_scores_in_its_own_cycle(scene, postponed):
    league = boxes_with_a_game_left(scene, "B", "C", postponed)
    scene.play("C", "B", day=LATER, event=league.state.event.name)
    assert points_by_cycle(league, "C") == [1, 0]
    assert len(league.state.matches) == 6


@pytest.mark.parametrize(("postponed", "points"), [(True, [2, 0]), (False, [1, 1])])
def test_of_two_fixtures_of_a_pair_a_postponed_one_comes_first(scene, postponed, points):
    league = boxes_with_a_game_left(scene, "A", "B", postponed)
    state, match = open_fixtures(scene.ratings, [[scene.id("A")], [scene.id("B")]])[0]
    assert texts.round_heading(state, match).startswith("Cycle 1, Round") == postponed
    scene.play("B", "A", day=LATER, event=league.state.event.name)
    assert points_by_cycle(league, "B") == points


def test_a_game_of_the_next_round_waits_for_its_table(scene):
    league = Running(scene, seeded(scene, "ABCDEF"), "round_robin")
    league.pair()
    while playing := league.state.playing:
        tables = [league.state.table_number(match) for match in playing]
        assert len(set(tables)) == len(tables)
        league.do(fixtures.set_result, playing[tables.index(min(tables))].fixture.id, 1.0, DAY)
    assert len(scene.games()) == 15
