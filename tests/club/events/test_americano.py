"""Americano and Mexicano, from the first pairing to the table."""

import os
from collections import Counter
from contextlib import suppress
from copy import copy
from functools import partial
from random import Random

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Shape
from elo_desk.club.edits import games, players, typed_changes
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.events import entries, fixtures, rounds
from elo_desk.club.events.contradictions import contradictions
from tests.club.events.running import Running, seeded
from tests.club.events.test_pairs_and_teams import Desk
from tests.club.joining.copies import copy_of, faults, joined
from tests.clubs import DAY

RUNS = int(os.environ.get("ELO_DESK_EVENT_RUNS", "2"))  # of each form


@pytest.fixture
def scene(new_scene):
    return new_scene(sport="padel")


def scored(game, own):
    result = 0.5 if own == 12 else float(own > 12)
    return game._replace(day=DAY, score_a=own, score_b=24 - own, result=result)


def play(event, *scores):
    for match, own in zip(event.state.playing, scores, strict=False):
        event.do(fixtures.record, match.fixture.id, scored(match.game, own))


def typed(event, names, own):
    ids = list(map(event.scene.id, names))
    game = Game(0, event.ladder, DAY, 0, None, 0).with_teams([ids[:2], ids[2:]])
    return scored(game, own)


def test_39_in_three_games_beats_50_in_four(scene):
    event = Running(scene, seeded(scene, "ABCDEFGH"), "mexicano")
    for names, own in [("ACDE", 13)] * 3 + [("BFGH", 12), ("BFGH", 13)] * 2:
        games.record(scene.club, typed(event, names, own), event.state.event.name)
    table = event.table()
    assert [table["A"][key] for key in ("Place", "Games", "Points", "Mean")] == [
        *("1", "3", "39", "13.00")
    ]
    assert [table["B"][key] for key in ("Place", "Points", "Mean")] == ["3", "50", "12.50"]


def test_a_result_needs_its_score_and_two_pairs(scene):
    event = Running(scene, seeded(scene, "ABCD"), "americano")
    event.pair()
    match, name = event.state.playing[0], event.state.event.name
    with pytest.raises(Refusal, match="needs the rallies"):
        event.do(fixtures.set_result, match.fixture.id, 1.0, DAY)
    with pytest.raises(Refusal, match="two against two"):
        scene.play("A", "B", event=name)
    with pytest.raises(Doubt, match="add up to 25, not 24"):
        games.record(scene.club, typed(event, "ABCD", 15)._replace(score_b=10), name)
    play(event, 12)
    assert set(event.points().values()) == {12}
    typed_changes.retype(scene.club, scene.games()[0].id, "result", "2")
    assert event.points() == {"A": 2, "B": 2, "C": 22, "D": 22}


def test_mexicano_takes_fours_down_the_table(scene):
    event = Running(scene, seeded(scene, "ABCDEFGHI"), "mexicano", rounds=2)
    event.pair()
    assert event.games() == ["ADBC", "EHFG"]
    with pytest.raises(Refusal, match="1 needs a result"):
        event.pair()
    play(event, 10, 20)
    event.pair()
    # The table is E H B C A D F G I, and H sits out as the last seed who has played.
    assert event.games() == ["EABC", "DIFG"]
    play(event, 24, 13)
    assert event.state.is_over
    with pytest.raises(Refusal, match="Every round"):
        event.pair()


def test_pairing_again_leaves_the_rounds_that_have_begun(scene):
    names = seeded(scene, "ABCDEFGHIJ")
    event = Running(scene, names[:9], "americano", rounds=6)
    event.pair()
    play(event, 15, 9)
    play(event, 12)
    kept = [fixture for fixture in event.state.fixtures if fixture.round < 3]
    assert event.state.pacing.next_step(event.state) == ""
    event.arrive("J")
    event.do(entries.withdraw, scene.id("A"))
    assert event.state.pacing.next_step(event.state) == "Pair again from round 3"
    event.pair()
    state = event.state
    assert [fixture for fixture in state.fixtures if fixture.round < 3] == kept
    assert [sorted("".join(event.round(n))) for n in range(3, 8)] == [[*"BCDEFGHIJ"]] * 4 + [[]]
    pairs = [frozenset(side) for match in state.matches for side in match.sides if side[1:]]
    assert len(set(pairs)) == len(pairs) == 24
    assert state.pacing.next_step(state) == ""


def test_courts_limit_a_round_and_are_known_ahead(scene):
    event = Running(scene, seeded(scene, "ABCDEFGHIJKL"), "americano", tables=2)
    event.pair()
    state = event.state
    courts = [[state.table_number(m) for m in own if m.is_open] for own in state.rounds.values()]
    assert courts == [[1, 2]] * 12
    assert [match.round for match in state.playing] == [1, 1]
    assert not state.queue


def test_mixed_names_those_whose_sex_is_missing(scene):
    for name, sex in zip("ABCDE", ["f", "f", "m", "m", ""], strict=True):
        scene.add(name, sex=sex)
    event = Running(scene, "ABCDE", "americano", mixed=True)
    with pytest.raises(Refusal, match=r"for: E\."):
        event.pair()
    players.edit(scene.club, scene.player("E"), scene.player("E")._replace(sex="m"))
    event.pair()
    pairs = [event.names(side) for m in event.state.unfinished for side in m.sides]
    assert sorted(pairs) == ["AC", "AD", "AE", "BC", "BD", "BE"]


def test_it_needs_a_ladder_that_rates_doubles(new_scene):
    squash = new_scene(sport="badminton")
    event = Running(squash, seeded(squash, "ABCD"), "americano")
    assert (squash.ratings.ladder.shape, event.state.ladder.shape) == (Shape.SINGLES, Shape.DOUBLES)
    with pytest.raises(Refusal, match="Doubles need a ladder"):
        Running(new_scene("fide", sport="chess"), "", "americano")


@pytest.mark.parametrize("run", range(2 * RUNS))
@pytest.mark.parametrize("system", ["americano", "mexicano"])
def test_two_copies_join_at_any_point(scene, system, run):
    random, names = Random(f"join {system} {run}"), seeded(scene, "ABCDEFGHIJKL", 50)
    event = Running(scene, names[:9], system)
    event.pair()

    def act(own, count):
        for _ in range(count):
            with suppress(Refusal):
                random_action(own, random, names)()

    scene.club.forget_undo()
    act(event, random.randrange(12))
    other = copy(event)
    other.scene = copy_of(scene, "deputy")
    for own in (event, other):
        act(own, 8)
    joined(scene, other.scene, theirs=True, alike=False)
    other.scene.club.close()
    assert faults(scene.club) == []
    # A game whose pairing gave way to the other copy's stays as a friendly.
    counted = [game for game in scene.games() if game.event]
    assert sum(event.points().values()) == 48 * len(counted)


def test_on_the_command_line(cli, scene, tmp_path):
    roster, results = tmp_path / "roster.csv", tmp_path / "results.csv"
    roster.write_text("name,sex\nAnn,F\nBob,M\nCy,male\nDee,female\n", "utf-8")
    cli("event", scene.path, "Mix", "--system=americano", "--set=mixed=on", "--enter", roster)
    paired = cli("pair", scene.path, "Mix").rows
    assert [row["round"] for row in paired] == ["1", "2"]

    def run_import(*scores):
        lines = [
            f"{DAY},Mix,{row['player_a']},{row['player_b']},{score}\n"
            for row, score in zip(paired, scores, strict=True)
        ]
        results.write_text("date,event,player_a,player_b,score\n" + "".join(lines), "utf-8")
        return cli("import", scene.path, results)

    queried = run_import("12-12", "16-9")
    assert queried.code == 1 and "Line 3: The scores add up to 25, not 24" in queried.err
    assert run_import("12-12", "16-8").code == 0
    table = cli("export", scene.path, "table", "--event=Mix").rows
    assert [(row["points"], row["mean"]) for row in table] == [("28", "14")] * 2 + [
        ("20", "10")
    ] * 2
    assert {row["state"] for row in cli("export", scene.path, "fixtures", "--event=Mix").rows} == {
        "done"
    }


def random_action(event, random, names):
    state, club, do = event.state, event.scene.club, event.do
    four = random.sample(names, 4)
    one, *others = map(event.scene.id, four)
    choices = [
        (5, partial(do, rounds.pair_next, DAY)),
        (2, partial(do, entries.check_in, [one], random.random() < 0.8)),
        (1, partial(do, entries.withdraw, one, random.random() < 0.7)),
        (0.5, partial(do, fixtures.pair_by_hand, [[one, others[0]], others[1:]], DAY)),
        (0.5, partial(do, rounds.undo_round)),
        (0.5, partial(games.record, club, typed(event, four, 20), state.event.name)),
        (1.5 if club.undoable else 0, club.undo),
    ]
    for match in state.playing[:1]:
        game, fixture = scored(match.game, random.randint(0, 24)), match.fixture.id
        choices += [
            (12, partial(do, fixtures.record, fixture, game)),
            (1, partial(do, fixtures.swap, fixture, match.competitors[0], one, DAY)),
            (0.5, partial(do, fixtures.postpone, fixture)),
        ]
    for game in random.sample(played := event.scene.games(), min(1, len(played))):
        choices += [
            (2, partial(games.edit, club, game, game._replace(a=one))),
            (2, partial(games.edit, club, game, scored(game, random.randint(0, 24)))),
            (1, partial(games.delete, club, [game.id])),
        ]
    weights, actions = zip(*choices, strict=True)
    return random.choices(actions, weights)[0]


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize("settings", [{}, {"tables": 2, "rounds": 9}])
@pytest.mark.parametrize("system", ["americano", "mexicano"])
def test_the_table_follows_the_games_whatever_is_done(scene, system, settings, run):
    random, names = Random(f"{system} {settings} {run}"), seeded(scene, "ABCDEFGHIJKLMN", 50)
    event = Running(scene, names[: random.randint(6, 13)], system, **settings)
    event.pair()
    scene.club.forget_undo()
    for _ in range(60):
        action, before = random_action(event, random, names), scene.games()
        with suppress(Refusal):
            action()
        state, points, count = event.state, Counter(), Counter()
        assert contradictions(state.ratings, event.id) == [], action
        if getattr(action, "args", ())[:1] == (rounds.pair_next,):
            assert [game.sides for game in scene.games()] == [game.sides for game in before]
        for game in scene.games():
            for team, score in zip(game.teams, (game.score_a, game.score_b), strict=True):
                points.update(dict.fromkeys(team, score))
                count.update(team)
        assert {c: state.placings[c].points for c in count} == points
        means = [points[each] / count[each] for each in state.placings if count[each]]
        assert means == sorted(means, reverse=True)
        assert all(state.competition.explain(state, each) for each in count)


def test_a_game_with_its_partners_mixed_up_is_pointed_out(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "padel")
    desk.start("mexicano", desk.file("name,rating", "A,1900", "B,1800", "C,1700", "D,1600"))
    assert desk.pair() == [("A & D", "B & C")]
    desk.results("A & B,C & D,15-9")
    assert "A & B – C & D counts as an extra game: the pairing was A & D – B & C." in desk.said
