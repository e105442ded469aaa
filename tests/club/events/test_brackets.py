from string import ascii_uppercase

import pytest

from elo_desk.base.document import Bracket
from elo_desk.club.events import documents, fixtures, setup, texts
from elo_desk.competition.bracket import seed_lines
from elo_desk.competition.systems.groups_knockout import _qualifiers
from tests.club.events.running import Running, seeded
from tests.clubs import DAY


def cup(scene, count, system="knockout", **settings):
    running = Running(scene, seeded(scene, ascii_uppercase[:count], 30), system, **settings)
    running.pair()
    return running


def test_the_lines_of_eight_and_sixteen():
    assert seed_lines(8) == [1, 8, 4, 5, 2, 7, 3, 6]
    assert seed_lines(16) == [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]


@pytest.mark.parametrize(("third", "places"), [("off", [3, 3]), ("on", [3, 4])])
def test_of_six_the_top_two_wait_and_losers_of_a_round_share_a_place(scene, third, places):
    running = cup(scene, 6, third_place=third)
    assert running.games() == ["DE", "CF"]
    running.play_out()
    assert running.places() == dict(zip("ABCDEF", [1, 2, *places, 5, 5], strict=True))
    assert (len(scene.games()), running.state.is_over) == (5 + (third == "on"), True)


def test_double_elimination_of_eight_crosses_the_losers_over(scene):
    running, played = cup(scene, 8, lives=2), []
    while games := running.games():
        played.append(games)
        running.win(*(min(names) for names in games))
    assert played == [
        ["AH", "DE", "BG", "CF"],
        ["AD", "BC", "HE", "GF"],
        ["AB", "EC", "FD"],
        ["CD"],
        ["CB"],
        ["AB"],
    ]
    assert list(running.places().values()) == [1, 2, 3, 4, 5, 5, 7, 7]


@pytest.mark.parametrize("count", [2, 3, 5, 6, 11])
def test_if_the_unbeaten_side_loses_the_final_it_is_played_again(scene, count):
    running = cup(scene, count, lives=2)
    while running.state.playing[0].key != "final":
        running.win(min(running.games()[0]))
    running.win("B", "B")
    assert (len(scene.games()), running.state.is_over) == (2 * count - 1, True)
    assert list(running.places().items())[:2] == [("B", 1), ("A", 2)]


def test_a_draw_is_replayed_with_the_sides_changed_unless_it_is_corrected(scene):
    running = cup(scene, 2)
    drawn = running.match("A").fixture.id
    running.finish(lambda game: 0.5)
    assert running.games() == ["BA"]
    running.do(fixtures.set_result, drawn, 0.0, DAY)
    assert (len(running.state.fixtures), running.places()) == (1, {"B": 1, "A": 2})


def test_after_a_correction_unplayed_games_follow_and_played_ones_are_marked(scene):
    running = cup(scene, 4)
    running.win("A", "B")
    running.result("D", "A")
    assert running.games() == ["DB"]
    running.win("D")
    semi_final = running.match("A", "D").fixture.id
    assert running.games(running.state.resting_on(semi_final)) == ["DB"]
    running.result("A", "D")
    assert list(texts.warnings(running.state).values()) == ["Rests on a corrected result"]
    running.do(fixtures.clear_result, running.match("D", "B").fixture.id)
    assert (running.games(), texts.warnings(running.state)) == (["AB"], {})


def test_a_match_for_third_place_can_be_added_after_the_semi_finals(scene):
    running = cup(scene, 6)
    running.win("E", "C", "A", "C")
    running.arrive("DF", present=False)
    running.do(setup.edit, running.state.event, "knockout", {"third_place": "on"})
    assert (running.games(), len(scene.games())) == (["AC", "EB"], 4)


def test_after_a_double_forfeit_the_next_opponent_walks_over(scene):
    running = cup(scene, 4)
    running.do(fixtures.set_result, running.match("A").fixture.id, None, DAY)
    running.win("C")
    assert (running.places()["C"], running.state.is_over) == (1, True)


def test_the_drawn_bracket_leaves_out_byes_and_says_who_will_come(scene):
    running = cup(scene, 5)
    (bracket,) = documents.table_document(running.state)
    assert bracket.rounds == ["Quarter-final", "Semi-final", "Final"]
    assert [[side.name for side in tie.sides] for tie in bracket.ties] == [
        ["D", "E"],
        ["A", "Winner of D – E"],
        ["B", "C"],
        ["Winner of Semi-final 1", "Winner of B – C"],
    ]


def test_handicaps_are_given_as_players_reach_a_round(new_scene):
    running = cup(scene := new_scene(sport="table_tennis"), 4, handicaps=True)
    running.win("A", "C")
    assert texts.side_names(running.state, running.match("A")) == ["A", "C (1 point)"]
    running.win("A")
    assert scene.games()[-1].handicap_to_b


def test_four_groups_fill_the_bracket_as_they_finish(scene):
    running = cup(scene, 12, "groups_knockout", groups=4)
    groups = [running.names(group) for group in running.state.groups.values()]
    assert groups == ["AHI", "BGJ", "CFK", "DEL"]
    for winner, loser in ("AH", "AI", "HI"):
        running.result(winner, loser)
    quarter_finals = [texts.side_names(running.state, match) for match in running.state.rounds[4]]
    assert quarter_finals == [
        ["A", "Group C, place 2"],
        ["Group D, place 1", "Group B, place 2"],
        ["Group B, place 1", "Group D, place 2"],
        ["Group C, place 1", "H"],
    ]
    running.play_out()
    assert list(running.places().values()) == [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9]
    assert any(isinstance(b, Bracket) for b in documents.table_document(running.state))


@pytest.mark.parametrize("count", range(2, 17))
def test_a_groups_first_and_second_are_in_opposite_halves(count):
    seeds = _qualifiers({str(n): [1, 2, 3] for n in range(count)}, 2)
    lines = seed_lines(len(seeds))
    upper = [seeds[seed - 1] for seed in lines[: len(lines) // 2] if seed <= len(seeds)]
    assert sorted(int(source.split()[1]) for source in upper) == list(range(1, count + 1))
    assert seeds[:count] == [f"1 {n}" for n in range(1, count + 1)]


def test_a_match_number_is_set_off_from_a_round_number(scene):
    running = Running(scene, seeded(scene, "ABCDEFGH"), "knockout", lives=2)
    running.pair()
    state = running.state
    assert texts.side_names(state, state.ties["L2.2"][0])[0] == "Winner of Losers' round 1, match 4"
