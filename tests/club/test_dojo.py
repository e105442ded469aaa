"""Ranks, handicaps and promotion. The figures are those that the named clubs publish."""

from datetime import date, timedelta
from random import Random

import pytest

from elo_desk.base import language
from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.handicaps import means_level
from elo_desk.base.ranks import LEVELS, parse_rank, rank_text
from elo_desk.base.records import Game, Kind
from elo_desk.base.records.ladders import Promotion, Run
from elo_desk.club.edits import games, ladders, ranks
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events.texts import side_names
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site import Site, ladders_of
from elo_desk.club.reports import handicaps
from elo_desk.club.reports.ranks import (
    NamesInGames,
    Proposals,
    held_rank,
    promotion_text,
    prospect,
    rank_history,
    rank_list,
    ranked_names,
)
from tests.club.events.running import Running
from tests.clubs import DAY


@pytest.fixture
def japanese():
    language.install_catalogue("ja")
    yield
    language.install_catalogue("en")


@pytest.fixture
def dojo(new_scene):
    return new_scene(sport="shogi")


def hold(scene, **held):
    levels = {scene.id(name): parse_rank(rank) for name, rank in held.items()}
    scene.club.act("Ranks", lambda action: ranks.set_ranks(action, scene.ladder, levels))


def due(scene, a, b):
    """Side a, the handicap, who receives it, and who moves first."""
    draft = Game(0, scene.ladder, DAY, scene.id(a), scene.id(b), 1.0)
    game = handicaps.handicapped(ratings := scene.ratings, draft)
    names = [ratings.name(player) for player in game.players]
    assert names[game.result == 0] == a  # the winner is still the winner
    receiver = names[game.handicap_to_b] if game.handicap else None
    text = handicaps.handicap_text(ratings, game)
    return names[0], text, receiver, names[handicaps.first_mover(ratings, game)]


def play(scene, results, day=DAY, opponent="B"):
    return [scene.play("A", opponent, float(each == "W"), day) for each in results.replace(" ", "")]


def progress(scene):
    return promotion_text(scene.ratings, scene.id("A"))


def set_up(scene, **changes):
    ladders.edit(scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(**changes))


@pytest.mark.parametrize(
    ("level", "spellings"),
    [
        (1, "初段 1段 １段 一段 1d 1dan Shodan アマ初段"),
        (2, "二段 弐段 2D 2nddan"),
        (0, "1級 一級 １級 1k 1-kyu"),
        (-9, "十級 10級"),
        (-14, "十五級 15kyu"),
        (-19, "二十級"),
        (None, "0級 3 12d 段 Dan 1500 三段目 GM"),
    ],
)
def test_spellings_of_ranks(level, spellings):
    assert {parse_rank(text) for text in spellings.split()} == {level}


def test_every_rank_reads_back_in_japanese(japanese):
    assert [parse_rank(rank_text(level)) for level in LEVELS] == list(LEVELS)


@pytest.mark.parametrize(
    ("sport", "name", "spellings"),
    [
        ("shogi", "Rook", "飛落 飛落ち 飛車落 飛車落ち 飛 rook"),
        ("shogi", "Rook and lance", "飛香落ち 飛香 一丁半"),
        ("shogi", "Two pieces", "二枚落ち 2枚落 ２枚 飛車角落ち"),
        ("shogi", "Ten pieces", "十枚落ち 10枚"),
        ("go", "2 stones", "二子 2子 ２子 二子局 2stones"),
        ("go", "9 stones", "九子 星目"),
        ("go", "No komi", "先 定先"),
    ],
)
def test_spellings_of_handicaps(new_scene, sport, name, spellings):
    ratings = new_scene(sport=sport).ratings
    assert {handicaps.handicap_named(ratings, text).name for text in spellings.split()} == {name}
    assert not any(map(means_level, spellings.split()))


def test_a_club_made_in_one_language_reads_in_the_other(new_scene, japanese):
    ratings = new_scene(sport="go").ratings
    assert (ratings.handicaps[2].label, ratings.ladder.side_names) == ("3子", ("黒番", "白番"))
    language.install_catalogue("en")
    assert (ratings.handicaps[2].label, ratings.ladder.side_names[0]) == ("3 stones", "Black")


def test_the_shogi_kaikans_table(dojo, japanese):
    table = "香落ち 角落ち 飛車落ち 飛香落ち 二枚落ち 二枚落ち 四枚落ち 四枚落ち 六枚落ち 六枚落ち"
    hold(dojo, Top="二段", Equal="二段", Next="初段", **{f"K{n}": f"{n}級" for n in range(1, 11)})
    assert due(dojo, "Top", "Equal") == ("Top", "平手", None, "Top")
    assert due(dojo, "Top", "Next") == ("Next", "平手", None, "Next")
    for kyu, handicap in enumerate(table.split(), 1):
        weaker = f"K{kyu}"
        assert due(dojo, weaker, "Top") == ("Top", handicap, weaker, "Top")
        assert due(dojo, "Top", weaker) == ("Top", handicap, weaker, "Top")


def test_the_table_can_start_at_one_rank_apart(dojo):
    hold(dojo, A="1 dan", B="1 kyu")
    lance, *others = dojo.ratings.handicaps
    ladder = dojo.ratings.ladder
    ladders.edit(dojo.club, ladder, ladder, [lance._replace(gap=1), *others])
    assert due(dojo, "B", "A") == ("A", "Lance", "B", "A")
    with pytest.raises(Refusal, match="same gap"):
        ladders.edit(dojo.club, ladder, ladder, [lance._replace(gap=3), *others])


def test_in_go_the_weaker_is_black_and_white_starts_against_stones(new_scene, japanese):
    club = new_scene(sport="go")
    hold(club, A="初段", B="初段", C="1級", D="2級", E="20級")
    assert due(club, "A", "B") == ("A", "互先", None, "A")
    assert due(club, "A", "C") == ("C", "定先", "C", "C")
    assert due(club, "A", "D") == ("D", "2子", "D", "A")
    assert due(club, "A", "E") == ("E", "9子", "E", "A")
    game = club.play("D", "A", handicap=handicaps.handicap_named(club.ratings, "二子").id)
    assert handicaps.side_names(club.ratings, game) == ("黒番", "白番・先着")


@pytest.mark.parametrize(
    ("preset", "gap", "text"),
    [
        ("points", 6, "2 stones, komi 5"),
        ("points", 11, "2 stones"),
        ("points", 12, "2 stones, reverse komi 1"),
        ("points12", 0, "Even game, komi 6"),
        ("points12", 21, "2 stones, reverse komi 3"),
        ("points12", 112, "7 stones, reverse komi 34"),
    ],
)
def test_the_published_cases_of_the_point_system(new_scene, preset, gap, text):
    club = new_scene(preset, sport="go")
    club.add("Black", 200)
    club.add("White", 200 + gap)
    assert due(club, "Black", "White")[:2] == ("Black", text)


def test_points_start_from_the_rank_and_move_by_one_or_below_dan_by_two(new_scene):
    club = new_scene("points12", sport="go")
    hold(club, A="2 dan", B="2 kyu")
    play(club, "WWL")
    assert club.figures("AB") == [212 + 1, 176 - 2]
    assert due(club, "A", "B")[:2] == ("B", "4 stones, komi 3")


def test_a_new_ladder_starts_from_the_ranks_held_today(new_scene):
    club, go = new_scene(sport="go"), sports()["go"]
    hold(club, A="1 kyu", B="1 kyu")
    ranks.give(club.club, club.ladder, club.id("A"), parse_rank("2 dan"), DAY, "")
    with pytest.raises(Refusal, match="different scales"):
        ladders.add(club.club, "Points", go, go.rules("points"), club.ladder)
    ladders.add(club.club, "Points", go, go.rules("points"))
    ratings = club.club.ratings(club.club.ladder_named("Points"))
    assert [ratings.standing(club.id(name)).rating for name in "AB"] == [311, 289]


def test_the_point_system_is_for_go_alone(new_scene):
    with pytest.raises(Refusal, match="cannot rate"):
        new_scene("points", sport="chess")


def test_a_rank_sets_the_starting_rating_only_of_someone_yet_to_play(dojo):
    dojo.play("C", "D")
    hold(dojo, A="1 dan", B="3 kyu", C="3 dan")
    dojo.play("A", "B", kind=Kind.UNRATED)
    assert [dojo.ratings.standing(dojo.id(name)).rating for name in "ABC"] == [1900, 1600, 1516]
    assert ranked_names(dojo.ratings)(dojo.id("C")) == "C 3 dan"
    assert ranked_names(dojo.ratings)(dojo.id("D")) == "D"


def test_five_in_a_row_or_eight_to_two_promotes_at_the_twelfth_game(dojo):
    hold(dojo, A="7 kyu")
    played = play(dojo, "LL WW L WWW L W")
    assert progress(dojo) == "2 more wins to 6 kyu"
    played += play(dojo, "W")
    assert (progress(dojo), Proposals(dojo.ratings).waiting) == ("1 more win to 6 kyu", [])
    played += play(dojo, "W")
    (earned,) = Proposals(dojo.ratings).waiting
    assert [result.game for result in earned.stretch] == [game.id for game in played[2:]]
    assert held_rank(dojo.ratings, dojo.id("A")) == "7 kyu"

    play(dojo, "W")  # before the organizer got to it
    ranks.settle(dojo.club, dojo.ladder, earned)
    assert progress(dojo) == "4 more wins to 5 kyu"
    assert rank_history(dojo.ratings, dojo.id("A"))[1].rows == [
        ["2025-03-01", "6 kyu"],
        ["On joining", "7 kyu"],
    ]
    play(dojo, "LLLLLL")
    games.delete(dojo.club, [played[-1].id])
    assert rank_list(dojo.ratings)[0].rows[0][:2] == ["A", "6 kyu"]
    assert held_rank(dojo.ratings, dojo.id("A"), DAY - timedelta(1)) == "7 kyu"


@pytest.mark.parametrize(
    ("rank", "in_a_row", "with_two_losses"),
    [
        *(("11k", 3, None), ("10k", 5, 8), ("6k", 5, 8), ("5k", 7, 10), ("2k", 7, 10)),
        *(("1k", 8, 13), ("1d", 10, 14), ("2d", 12, 15), ("3d", 15, 18), ("4d", 18, 24)),
    ],
)
def test_the_takashimadaira_rules(dojo, rank, in_a_row, with_two_losses):
    hold(dojo, A=rank)
    assert progress(dojo).startswith(f"{in_a_row} more")
    if with_two_losses:
        half = with_two_losses // 2
        rows = [1.0] * half + [0.0] * 2 + [1.0] * (with_two_losses - half - 1)
        draft = Game(0, dojo.ladder, DAY, dojo.id("A"), dojo.id("B"), 1.0)
        dojo.club.act("Games", lambda a: a.add_all([draft._replace(result=r) for r in rows]))
        assert progress(dojo).startswith("1 more")


def test_two_promotions_in_a_day_and_one_turned_down(dojo):
    hold(dojo, A="15 kyu")
    play(dojo, "W" * 10)
    for promote in (True, False, True):
        (earned,) = Proposals(dojo.ratings).waiting
        ranks.settle(dojo.club, dojo.ladder, earned, promote)
    assert progress(dojo) == "2 more wins to 12 kyu"
    with pytest.raises(Outdated):
        ranks.settle(dojo.club, dojo.ladder, earned)
    ranks.give(dojo.club, dojo.ladder, dojo.id("A"), parse_rank("14k"), DAY, "")
    assert progress(dojo) == "3 more wins to 13 kyu"


def test_what_does_not_count_in_a_run(new_scene):
    dojo = new_scene(sport="shogi", draws="on")
    hold(dojo, A="7 kyu")
    set_up(dojo, run_meetings=2, run_lapse=60)
    play(dojo, "WWW")
    dojo.play("A", "C", 0.5)
    dojo.play("A", "C", kind=Kind.FORFEIT)
    play(dojo, "W", DAY + timedelta(60))
    assert progress(dojo) == "2 more wins to 6 kyu"
    play(dojo, "W", DAY + timedelta(121))
    assert progress(dojo) == "4 more wins to 6 kyu"


def test_a_roster_of_today_earns_nothing_from_old_games_and_twice_changes_nothing(dojo):
    play(dojo, "WWWWW")
    hold(dojo, A="7 kyu")
    hold(dojo, A="7 kyu")
    assert [rank.since for rank in dojo.club.contents.ranks.values()] == [date.today()]
    assert progress(dojo) == "5 more wins to 6 kyu"


def test_rules_of_promotion_as_typed():
    expected = Promotion(-4, (Run(5), Run(8, 2)))
    for runs in ("5, 8-2", "5 in a row or 8–2", "5連勝、8勝2敗", "五連勝・八勝二敗"):
        assert ranks.read_promotion("5級", runs) == expected
    for rank, runs in (("5", "5"), ("5k", ""), ("5k", "0"), ("5k", "2-8")):
        with pytest.raises(Refusal):
            ranks.read_promotion(rank, runs)


def test_the_count_agrees_with_trying_every_stretch(dojo):
    def is_met(results):
        stretches = (results[a:b] for b in range(len(results) + 1) for a in range(b))
        return any(s == "WWWWW" or (s.count("W") >= 8 and s.count("L") <= 2) for s in stretches)

    random = Random(14)
    records = {f"P{n}": "".join(random.choices("WL", (2, 1), k=n % 20)) for n in range(40)}
    hold(dojo, **dict.fromkeys(records, "7 kyu"))
    played = [
        Game(0, dojo.ladder, DAY, dojo.id(name), dojo.id("B"), float(result == "W"))
        for name, results in records.items()
        for result in results
    ]
    dojo.club.act("Games", lambda action: action.add_all(played))
    for name, results in records.items():
        needed = next(more for more in range(6) if is_met(results + "W" * more))
        assert prospect(dojo.ratings, dojo.id(name)).wins_needed == needed, results


def test_a_finished_game_keeps_the_ranks_that_it_was_played_at(dojo):
    hold(dojo, A="12 kyu", B="12 kyu")
    event = Running(dojo, "AB")
    for _ in range(3):
        event.pair()
        event.win("A")
    ranks.settle(dojo.club, dojo.ladder, prospect(dojo.ratings, dojo.id("A")))
    play(dojo, "W")  # on the same day

    names = NamesInGames(dojo.ratings)
    assert [names(n)(dojo.id("A")) for n in range(4)] == ["A 12 kyu"] * 3 + ["A 11 kyu"]
    assert "A 12 kyu" in event.table()
    assert "A 12 kyu" in side_names(event.state, event.state.finished[-1])
    results = Site(ladders_of(dojo.club), Scope()).pages["results.html"].make()
    assert (results.count("A</a> 12 kyu"), results.count("A</a> 11 kyu")) == (3, 1)
