from collections import Counter
from datetime import timedelta
from functools import partial
from itertools import combinations, permutations
from random import Random
from statistics import fmean

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import players
from elo_desk.club.night import boards, events, rounds
from elo_desk.club.night.contenders import suggested_opponents
from elo_desk.club.night.state import Format, Pairing
from tests.club.night.evenings import Evening
from tests.clubs import DAY


def ladder_of(scene, names, step=100):
    for place, name in enumerate(names):
        scene.add(name, 2000 - step * place)
    return names


@pytest.mark.parametrize("pairing", ["close", "swiss"])
def test_c13_one_leaves_and_one_arrives_in_mid_round(scene, pairing):
    evening = Evening(scene, "ABCD", pairing)
    evening.by_hand("AB", "CD")
    evening.win("A")
    evening.arrive("D", present=False)
    evening.arrive("E")
    assert evening.pair(rounds.pair_waiting) == {"AB", "CE"}
    assert scene.figures("AB") == [1516, 1484]
    evening.win("C")
    assert sorted("".join(evening.pair())) == list("ABCE")


@pytest.mark.parametrize("pairing", Pairing)
@pytest.mark.parametrize("names", ["ABCD", "ABCDE"])
def test_c14_three_rounds(scene, pairing, names):
    evening = Evening(scene, names, pairing)
    for number in range(3):
        if not number or pairing is not Pairing.ROUND_ROBIN:
            evening.pair()
        evening.finish()
    games = [[board for board in evening.round(n) if len(board) == 2] for n in (1, 2, 3)]
    assert len({board for played in games for board in played}) == 6
    out = {name for played in games for name in names if name not in "".join(played)}
    assert len(out) == (3 if len(names) == 5 else 0)


def test_boards_that_come_free_are_paired_while_others_play_on(scene):
    evening = Evening(scene, ladder_of(scene, "ABCDEF"))
    assert evening.pair() == {"AB", "CD", "EF"}
    evening.win("C")
    with pytest.raises(Refusal, match="already met tonight"):
        evening.pair()
    evening.win("E")
    assert evening.pair() == {"CE", "DF"}
    assert [match.board.number for match in evening.night.playing] == [1, 2, 3]


def test_last_weeks_opponents_and_sitter_out_are_remembered(scene):
    first = Evening(scene, ladder_of(scene, "ABCDE", step=10))
    before = first.pair()
    first.finish(lambda game: 0.5)
    second = Evening(scene, "", day=DAY + timedelta(7))
    second.do(events.check_in, events.last_time(second.night))
    assert len(second.night.here) == 5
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

    for week in range(12):
        names = [f"P{n}" for n in range(40) if random.random() < 0.6]
        evening = Evening(scene, names, day=DAY + timedelta(7 * week))
        ratings = [scene.ratings.standing(player).rating for player in evening.night.here]
        random_gaps += [abs(one - other) for one, other in combinations(ratings, 2)]
        for _ in range(3):
            evening.pair()
            evening.finish(play)
        matches = evening.night.matches
        assert max(Counter(frozenset(match.game.players) for match in matches).values()) == 1
    assert fmean(gaps) <= fmean(random_gaps) / 2


@pytest.mark.parametrize("pairing", ["close", "swiss"])
def test_people_kept_apart_never_meet_even_under_a_merged_name(scene, pairing):
    evening = Evening(scene, ladder_of(scene, "ABCD"), pairing)
    usual = next(board for board in evening.pair() if "A" in board)
    evening.do(rounds.undo_round)
    events.keep_apart(scene.club, scene.id("Alias"), scene.id(usual[1]))
    players.merge(scene.club, scene.id("A"), scene.id("Alias"))
    assert usual not in evening.pair()


def test_who_to_play_next_skips_the_last_opponent_and_those_at_a_board(scene):
    evening = Evening(scene, ladder_of(scene, "ABCDEF"))
    evening.pair()
    evening.win("A", "E")
    found = suggested_opponents(evening.night, scene.id("A"), DAY)
    assert [scene.ratings.name(player) for player in found] == ["E", "F", "B"]


def test_the_weaker_go_player_takes_black_and_stones(new_scene):
    scene = new_scene(sport="go")
    scene.add("A", 1800), scene.add("B", 1550)
    evening = Evening(scene, "AB", handicaps=True)
    evening.pair()
    evening.win("B")
    (game,) = scene.games()
    assert (game.a, game.handicap_to_b) == (scene.id("B"), False)
    assert scene.club.contents.handicaps[game.handicap].name == "3 stones"
    assert scene.figures("AB") == [1784, 1566]
    assert evening.table()["B"]["Perf."] == str(1800 - 250 + 800)


def test_doubles_make_even_teams(new_scene):
    scene = new_scene(sport="foosball")
    evening = Evening(scene, ladder_of(scene, "ABCD"), doubles=True)
    evening.pair()
    evening.win("A")
    assert scene.figures("ABCD") == [2016, 1884, 1784, 1716]
    assert [line["Points"] for line in evening.table().values()] == ["1", "1", "0", "0"]


def test_a_swiss_waits_for_results_and_honours_a_requested_bye(scene):
    evening = Evening(scene, ladder_of(scene, "ABCDE"), "swiss")
    assert evening.pair() == {"AC", "BD", "E"}
    evening.do(events.request_bye, scene.id("A"))
    with pytest.raises(Refusal, match="Board 1 of round 1 needs a result"):
        evening.pair()
    evening.win("A", "B")
    second = evening.pair()
    assert second == {"BE", "CD", "A"}
    assert evening.table()["A"]["2"] == "½ (bye)"
    evening.do(rounds.undo_round)
    assert len(scene.games()) == 3
    assert evening.pair() == second


def test_a_latecomer_to_a_swiss_meets_whoever_had_the_bye(scene):
    evening = Evening(scene, ladder_of(scene, "ABC"), "swiss")
    evening.pair()
    evening.arrive("D")
    assert evening.pair(rounds.pair_waiting) == {"AB", "CD"}
    assert scene.games() == []


def test_taking_back_a_round_keeps_its_results(scene):
    evening = Evening(scene, ladder_of(scene, "ABCD"))
    evening.pair()
    evening.win("A")
    evening.do(rounds.undo_round)
    assert evening.round() == {"AB"}
    with pytest.raises(Refusal, match="nothing to take back"):
        evening.do(rounds.undo_round)
    with pytest.raises(Refusal, match="has results"):
        evening.do(events.delete)
    with pytest.raises(Refusal, match="cannot change"):
        evening.do(events.edit, "Other", Format(Pairing.SWISS))


def test_a_round_robin_in_groups_takes_in_a_latecomer(scene):
    evening = Evening(scene, ladder_of(scene, "ABCDEFG"), "round_robin", group_size=4, twice=True)
    evening.pair()
    assert evening.round(1) == {"AD", "BC", "FG"}
    evening.finish()
    scene.add("H", 1300)
    evening.arrive("H")
    evening.pair()
    pairs = ["".join(map(scene.ratings.name, m.game.players)) for m in evening.night.matches]
    assert sorted(pairs) == ["".join(p) for g in ("ABCD", "EFGH") for p in permutations(g, 2)]
    assert evening.night.last_round == 6
    assert not evening.night.rematches
    assert [line["Place"] for line in evening.table().values()] == list("1133" + "1222")
    with pytest.raises(Refusal, match="has all their games"):
        evening.pair()


@pytest.mark.parametrize("pairing", Pairing)
@pytest.mark.parametrize("seed", range(3))
def test_no_sequence_of_actions_loses_a_result_or_seats_anyone_twice(scene, pairing, seed):
    random, names = Random(seed), ladder_of(scene, "ABCDEFGHI")
    evening = Evening(scene, names[:6], pairing)
    results = set()
    for _ in range(80):
        one, other = map(scene.id, random.sample(names, 2))
        night = evening.night
        match = random.choice(night.playing or night.matches or [None])
        steps = [(events.check_in, [one], random.random() < 0.7), (rounds.pair_next, DAY)]
        steps += [(rounds.undo_round,), (partial(boards.pair_by_hand, day=DAY), one, other)]
        if match:
            steps += [(boards.set_result, match.board.id, 1.0, DAY)] * 4
            steps += [(boards.swap, match.board.id, match.game.a, other, DAY)]
            steps += [(rounds.pair_waiting, DAY)]
        try:
            evening.do(*random.choice(steps))
        except Refusal:
            continue
        night = evening.night
        assert results <= (results := {m.game.id for m in night.matches if m.is_finished})
        rolling = pairing is Pairing.CLOSE
        counted = [m for m in night.matches if m.is_open or not rolling]
        seats = [(rolling or m.round, player) for m in counted for player in m.game.players]
        assert len(seats) == len(set(seats))
        evening.table()
