from collections import Counter
from datetime import timedelta
from itertools import combinations, permutations
from random import Random
from statistics import fmean

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Event, Ladder, Side
from elo_desk.club.edits import ladders, players
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import absences, entries, fixtures, rounds, setup, texts
from elo_desk.club.events.state import EventState
from elo_desk.competition.protocol import NoLegalRound
from tests.club.events.running import Running, seeded
from tests.clubs import DAY


@pytest.mark.parametrize("pairing", ["close", "swiss"])
def test_c13_one_leaves_and_one_arrives_in_mid_round(scene, pairing):
    running = Running(scene, "ABCD", pairing)
    running.by_hand("AB", "CD")
    running.win("A")
    running.arrive("D", present=False)
    running.arrive("E")
    assert running.pair(rounds.pair_waiting) == {"AB", "CE"}
    assert scene.figures("AB") == [1516, 1484]
    running.win("C")
    assert sorted("".join(running.pair())) == list("ABCE")


@pytest.mark.parametrize("pairing", ["close", "swiss", "round_robin", "keizer"])
@pytest.mark.parametrize("names", ["ABCD", "ABCDE"])
def test_c14_three_rounds(scene, pairing, names):
    running = Running(scene, names, pairing)
    for number in range(3):
        if not number or pairing != "round_robin":
            running.pair()
        running.finish()
    games = [[board for board in running.round(n) if len(board) == 2] for n in (1, 2, 3)]
    assert len({board for played in games for board in played}) == 6
    out = {name for played in games for name in names if name not in "".join(played)}
    assert len(out) == (3 if len(names) == 5 else 0)


def test_boards_that_come_free_are_paired_while_others_play_on(scene):
    running = Running(scene, seeded(scene, "ABCDEF"))
    assert running.pair() == {"AB", "CD", "EF"}
    running.win("C")
    with pytest.raises(Refusal, match="already met today"):
        running.pair()
    running.win("E")
    assert running.pair() == {"CE", "DF"}
    assert [match.fixture.number for match in running.state.playing] == [1, 2, 3]


def test_last_weeks_opponents_and_sitter_out_are_remembered(scene):
    first = Running(scene, seeded(scene, "ABCDE", step=10))
    before = first.pair()
    first.finish(lambda game: 0.5)
    second = Running(scene, "", day=DAY + timedelta(7))
    second.do(entries.check_in, entries.last_time(second.state))
    assert len(second.state.here) == 5
    assert not second.pair() & before


def test_a_season_of_close_games_halves_the_gap_of_random_pairing(scene):
    random = Random(1)
    strengths = [random.gauss(1500, 250) for _ in range(40)]
    strength = {scene.add(f"P{n}", round(rating)): rating for n, rating in enumerate(strengths)}
    gaps, random_gaps = [], []

    def play(game):
        one, other = (scene.ratings.standing(player).rating for player in game.players)
        gaps.append(abs(one - other))
        return float(
            random.random() < 1 / (1 + 10 ** ((strength[game.b] - strength[game.a]) / 400))
        )

    for week in range(4):
        names = [f"P{n}" for n in range(40) if random.random() < 0.6]
        running = Running(scene, names, day=DAY + timedelta(7 * week))
        ratings = [scene.ratings.standing(player).rating for player in running.state.here]
        random_gaps += [abs(one - other) for one, other in combinations(ratings, 2)]
        for _ in range(3):
            running.pair()
            running.finish(play)
        matches = running.state.matches
        assert max(Counter(frozenset(match.game.players) for match in matches).values()) == 1
    assert fmean(gaps) <= fmean(random_gaps) / 2


@pytest.mark.parametrize("pairing", ["close", "swiss"])
def test_people_kept_apart_never_meet_even_under_a_merged_name(scene, pairing):
    running = Running(scene, seeded(scene, "ABCD"), pairing)
    usual = next(board for board in running.pair() if "A" in board)
    running.do(rounds.undo_round)
    setup.keep_apart(scene.club, scene.id("Alias"), scene.id(usual[1]))
    players.merge(scene.club, scene.id("A"), scene.id("Alias"))
    assert usual not in running.pair()


def test_who_to_play_next_skips_the_last_opponent_and_those_at_a_board(scene):
    running = Running(scene, seeded(scene, "ABCDEF"))
    running.pair()
    running.win("A", "E")
    found = running.state.competition.opponents_for(running.state, scene.id("A"), DAY)
    assert [scene.ratings.name(player) for player in found] == ["E", "F", "B"]


def test_the_weaker_go_player_takes_black_and_stones(new_scene):
    scene = new_scene(sport="go")
    scene.add("A", 1800), scene.add("B", 1550)
    running = Running(scene, "AB", handicaps=True)
    running.pair()
    running.win("B")
    (game,) = scene.games()
    assert (game.a, game.handicap_to_b) == (scene.id("B"), False)
    assert scene.club.contents.handicaps[game.handicap].name == "3 stones"
    assert scene.figures("AB") == [1784, 1566]
    assert running.state.rating_figures(scene.id("B"))[1] == 1800 - 250 + 800


def test_doubles_make_even_teams(new_scene):
    scene = new_scene(sport="foosball")
    running = Running(scene, seeded(scene, "ABCD"), doubles=True)
    running.pair()
    running.win("A")
    doubles = running.state.ratings
    assert [doubles.standing(scene.id(n)).rating for n in "ABCD"] == [2016, 1884, 1784, 1716]
    assert scene.figures("ABCD") == [2000, 1900, 1800, 1700]
    assert [line["Points"] for line in running.table().values()] == ["1", "1", "0", "0"]


def test_a_swiss_waits_for_results_and_honours_a_requested_bye(scene):
    running = Running(scene, seeded(scene, "ABCDE"), "swiss")
    assert running.pair() == {"AC", "BD", "E"}
    running.do(absences.book_byes, [scene.id("A")], [2], 0.5)
    with pytest.raises(Refusal, match="Game 1 of round 1 needs a result"):
        running.pair()
    running.win("A", "B")
    second = running.pair()
    assert second == {"BE", "CD", "A"}
    assert running.table()["A"]["2"] == "½ (bye)"
    running.do(rounds.undo_round)
    assert len(scene.games()) == 3
    assert running.pair() == second


def test_a_latecomer_to_a_swiss_meets_whoever_had_the_bye(scene):
    running = Running(scene, seeded(scene, "ABC"), "swiss")
    running.pair()
    running.arrive("D")
    assert running.pair(rounds.pair_waiting) == {"AB", "CD"}
    assert scene.games() == []


def test_taking_back_a_round_keeps_its_results(scene):
    running = Running(scene, seeded(scene, "ABCD"))
    running.pair()
    running.win("A")
    running.do(rounds.undo_round)
    assert running.round() == {"AB"}
    with pytest.raises(Refusal, match="nothing to take back"):
        running.do(rounds.undo_round)
    with pytest.raises(Refusal, match="has results"):
        running.do(setup.delete)
    running.pair()
    with pytest.raises(Refusal, match="Finish or take back"):
        running.do(setup.edit, running.state.event, "swiss")


def test_a_round_robin_in_groups_takes_in_a_latecomer(scene):
    running = Running(scene, seeded(scene, "ABCDEFG"), "round_robin", group_size=4, twice=True)
    running.pair()
    assert running.round(1) == {"AD", "BC", "FG"}
    running.finish()
    scene.add("H", 1300)
    running.arrive("H")
    running.pair()
    pairs = ["".join(map(scene.ratings.name, m.game.players)) for m in running.state.matches]
    assert sorted(pairs) == ["".join(p) for g in ("ABCD", "EFGH") for p in permutations(g, 2)]
    assert running.state.last_round == 6
    assert not texts.warnings(running.state)
    assert list(running.places().values()) == [1, 1, 3, 3, 1, 2, 2, 2]
    with pytest.raises(Refusal, match="has all their games"):
        running.pair()


def test_after_sitting_out_a_players_game_stands_under_its_own_round(scene):
    running = Running(scene, seeded(scene, "ABC"))
    (out,) = (names for names in running.pair() if len(names) == 1)
    running.finish()
    running.pair()
    running.win(out)
    assert (running.table()[out]["1"], running.table()[out]["2"][0]) == ("", "1")


def test_two_who_met_only_in_doubles_are_paired_in_singles(new_scene):
    scene = new_scene(doubles="on")
    running = Running(scene, seeded(scene, "ABCD"))
    scene.play(("A", "C"), ("B", "D"), event=running.state.event.name)
    running.by_hand("CD")
    assert "AB" in running.pair()


def test_a_swiss_ends_after_its_rounds_and_gives_a_latecomer_points(scene):
    running = Running(scene, seeded(scene, "ABCDEF")[:5], "swiss", rounds=2, late_points=0.5)
    running.pair()
    running.finish()
    running.arrive("F")
    running.pair()
    assert running.points()["F"] == 0.5
    running.finish()
    assert running.state.is_over
    with pytest.raises(Refusal, match="All 2 rounds"):
        running.pair()


@pytest.mark.parametrize(("stand_in", "second"), [(1.0, {"AB", "CD"}), (0.0, {"BC", "AD"})])
def test_a_swiss_pairs_on_with_a_stand_in_result(scene, stand_in, second):
    running = Running(scene, seeded(scene, "ABCD"), "swiss")
    assert running.pair() == {"AC", "BD"}
    running.win("B")
    running.do(fixtures.postpone, running.match("A").fixture.id, stand_in=stand_in)
    assert running.pair() == second
    assert running.points() == {"A": 0, "B": 1, "C": 0, "D": 0}


def test_without_a_legal_round_the_nearest_is_offered_with_the_rule_it_breaks(scene):
    running = Running(scene, "AB", "swiss")
    running.pair()
    running.win("A")
    with pytest.raises(NoLegalRound, match="A and B would have to meet again"):
        running.pair()
    running.pair(nearest=True)
    assert (running.games(), list(texts.warnings(running.state).values())) == (["BA"], ["Rematch"])


def test_another_ladder_can_seed_an_event(scene):
    seeded(scene, "DCBA")
    blitz = ladders.add(scene.club, "Blitz", sports()["chess"], scene.ratings.rules).added(Ladder)[
        0
    ]
    started = setup.start(scene.club, blitz.id, "Cup", "swiss", {}, DAY, seeded_from=scene.ladder)
    event = started.added(Event)[0].id
    entries.check_in(scene.club, event, list(scene.club.contents.players))
    entrants = EventState(scene.club.ratings(blitz.id), event).entrants
    assert "".join(map(scene.ratings.name, entrants)) == "DCBA"


@pytest.mark.parametrize(
    ("count", "sizes"), [(3, [3]), (5, [5]), (6, [3, 3]), (7, [4, 3]), (9, [5, 4]), (11, [4, 4, 3])]
)
def test_everyone_is_seated_at_tables_of_three_to_five(new_scene, count, sizes):
    running = Running(new_scene(sport="board_games"), "ABCDEFGHIJK"[:count])
    running.pair()
    assert [len(match.sides) for match in running.state.playing] == sizes


def test_sixteen_at_tables_of_four_meet_nobody_twice_in_three_rounds(new_scene):
    running = Running(new_scene(sport="mahjong"), "ABCDEFGHIJKLMNOP")
    for _ in range(3):
        running.pair()
        for match in running.state.playing:
            sides = [Side(team, place) for place, team in enumerate(match.sides, 1)]
            running.do(
                fixtures.record, match.fixture.id, match.game.with_sides(sides)._replace(day=DAY)
            )
    assert set(Counter(two for m in running.state.matches for two in m.facing).values()) == {1}
    assert sum(row.points for row in running.state.placings.values()) == pytest.approx(24)


def test_those_present_are_split_into_the_most_even_teams(new_scene):
    scene = new_scene(sport="team_sports")
    for name, rating in zip("ABCDEF", (1900, 1650, 1600, 1550, 1500, 1400), strict=True):
        scene.add(name, rating)
    running = Running(scene, "ABCDEF")
    running.pair()
    assert sorted(map(running.names, running.state.playing[0].sides)) == ["AEF", "BCD"]
