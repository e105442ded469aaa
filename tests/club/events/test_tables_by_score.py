"""Tables by sets, goals, places and mahjong scores, and tables after an earlier round."""

import random
from contextlib import closing
from datetime import timedelta

import pytest

from elo_desk.base.document import Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.parsing.scores import read_score
from elo_desk.base.places import places_by_score
from elo_desk.base.records import Game, Side
from elo_desk.base.sports import score_example
from elo_desk.club.edits import games, ladders
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.events import documents, entries, exports, fixtures, setup
from elo_desk.club.events.earlier_state import StateAfterRound
from tests.club.events.running import Running, seeded
from tests.club.joining.copies import copy_of, faults, joined
from tests.clubs import DAY


def match(scene, a, b, text, event=None):
    score = read_score(text)
    details = {"score_a": score.a, "score_b": score.b, "sets": score.sets}
    return scene.play(a, b, score.result, event=event and event.state.event.name, **details)


def table_game(event, names, scores=None, places=None, day=DAY, scene=None):
    scene = scene or event.scene
    teams = [(scene.id(name),) for name in names]
    sides = map(Side, teams, places or places_by_score(scores), scores or [None] * len(names))
    game = Game(0, scene.ladder, day, 0, None, 0.0, event=event.id).with_sides(list(sides))
    return games.record(scene.club, game).added(Game)[0]


def column(event, heading):
    return [(name, row[heading]) for name, row in event.table().items()]


@pytest.mark.parametrize(
    ("sport", "points", "fine", "queried"),
    [
        ("tennis", 6, "6-0 7-5|7-6 6-7 6-4|6-4 4-6 10-8|6-4 4-6 12-10|2-1", "6-5 6-0|8-6 6-0|7-4"),
        ("padel", 6, "6-4|7-6(5) 3-6 [10-7]", "10-8 6-4|6-4 10-8|6-4 4-6 10-9|6-4 4-6 13-10"),
        ("badminton", 21, "21-19 30-29|30-28 22-20", "21-20 21-3|31-29 21-3|30-27|15-9 15-3"),
        ("badminton", 15, "15-13 17-15|21-20 15-0", "15-14 15-3|21-10 21-12"),
        ("squash", 11, "11-9 12-10 31-29", "11-10 11-3|11-3 3-11 10-8"),
        ("pickleball", 11, "11-0|13-11", "11-10|13-10"),
    ],
)
def test_each_sport_has_its_rule_for_a_set(new_scene, sport, points, fine, queried):
    scene = new_scene(sport=sport)
    if points == 15:
        ladders.edit(scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(set_points=15))
    assert scene.ratings.ladder.set_points == points
    for text in [*fine.split("|"), score_example(scene.ratings.ladder)]:
        match(scene, "A", "B", text)
    for text in queried.split("|"):
        with pytest.raises(Doubt, match="A set cannot end"):
            match(scene, "A", "B", text)


def test_pairs_are_parted_by_sets_or_by_games(new_scene):
    scene = new_scene(sport="padel")
    event = Running(scene, "", "round_robin", entrants="pairs")
    p, q, r = ("P", "p2"), ("Q", "q2"), ("R", "r2")
    for a, b, text in ((p, q, "6-4 6-4"), (q, r, "6-1 6-2"), (r, p, "6-3 4-6 7-5")):
        match(scene, a, b, text, event)
    assert column(event, "Set diff.") == [("P & p2", "+1"), ("Q & q2", "0"), ("R & r2", "−1")]
    event.do(setup.edit, event.state.event, "round_robin", BY_GAMES)
    assert column(event, "Game diff.") == [("Q & q2", "+5"), ("P & p2", "+1"), ("R & r2", "−6")]


BY_GAMES = {"entrants": "pairs", "tiebreaks": "game_difference"}


def test_a_lone_set_is_one_set_and_a_deciding_tie_break_one_game(new_scene):
    scene = new_scene(sport="tennis")
    event = Running(scene, "ABCD", "swiss")
    match(scene, "A", "B", "6-1", event)
    match(scene, "C", "D", "6-4 3-6 10-2", event)
    assert column(event, "Set diff.") == [("A", "+1"), ("C", "+1"), ("D", "−1"), ("B", "−1")]
    assert column(event, "Game diff.") == [("A", "+5"), ("C", "0"), ("D", "0"), ("B", "−5")]
    assert not {"BH", "BH-1", "SB", "Perf."} & event.table()["A"].keys()


@pytest.mark.parametrize(
    ("order", "expected"), [("difference,scored", "BACD"), ("direct,difference", "ABCD")]
)
def test_goals(new_scene, order, expected):
    scene = new_scene()
    event = Running(scene, "ABCD", "round_robin", scoring="3-1-0", tiebreaks=order)
    for game in ("AB1-0", "CD2-2", "AC0-1", "BD5-0", "AD2-1", "BC2-1"):
        match(scene, game[0], game[1], game[2:], event)
    assert "".join(event.places()) == expected
    assert event.points() == {"A": 6, "B": 6, "C": 4, "D": 1}
    assert dict(column(event, "Diff.")) == {"A": "+1", "B": "+5", "C": "0", "D": "−6"}


def test_a_racket_sport_has_courts(new_scene):
    scene = new_scene(sport="squash")
    event = Running(scene, "ABCD", tables=1)
    event.pair()
    printed = documents.pairings_document(event.state)
    assert next(block for block in printed if isinstance(block, Table)).header[0] == "Court"
    with pytest.raises(Refusal, match=r"Courts \(tables\)"):
        Running(scene, "", tables="many")
    for system in ("close", "americano"):
        labels = [setting.label for setting in setup.offered_settings(scene.ratings, system)]
        assert "Courts" in labels and "Tables" not in labels


EVEN = {"start": 30000, "uma": "15,5,-5,-15"}


@pytest.mark.parametrize("unit", [1, 1000])
@pytest.mark.parametrize(
    ("rules", "thousands", "places", "points"),
    [
        ({}, (42.3, 28.1, 19.6, 10), None, [62.3, 8.1, -20.4, -50]),
        ({}, (35, 35, 20, 10), None, [35, 35, -20, -50]),
        ({}, (35, 35, 20, 10), (1, 2, 3, 4), [55, 15, -20, -50]),
        (EVEN, (45, 27, 27, 21), None, [30, -3, -3, -24]),
    ],
)
def test_mahjong_points(new_scene, unit, rules, thousands, places, points):
    event = Running(new_scene(sport="mahjong"), "", scoring="uma", **rules)
    table_game(event, "ABCD", [round(score * unit, 1) for score in thousands], places)
    assert event.points() == dict(zip("ABCD", points, strict=True))


@pytest.mark.parametrize(
    ("scoring", "places", "points"),
    [
        ("5-3-2-1", (1, 1, 3, 4), [4, 4, 2, 1]),
        ("5-3-2-1", (1, 2, 3), [5, 3, 2]),
        ("5-3-2-1", (1, 2, 3, 4, 4, 6), [5, 3, 2, 0.5, 0.5, 0]),
        ("3-1-0", (3, 2, 1), [0, 1, 3]),
        ("3-1-0", (2, 1), [1, 3]),
    ],
)
def test_points_by_place(new_scene, scoring, places, points):
    event = Running(new_scene(sport="board_games"), "", scoring=scoring)
    table_game(event, "ABCDEF"[: len(places)], places=places)
    assert event.points() == dict(zip("ABCDEF", points, strict=False))


def test_uma_needs_scores_that_add_up(new_scene):
    event = Running(new_scene(sport="mahjong"), "")
    table_game(event, "ABCD", places=(1, 2, 3, 4))
    event.do(setup.edit, event.state.event, "close", {"scoring": "uma"})
    *_, legend = documents.table_document(event.state)
    assert isinstance(legend, Paragraph) and "1 game is not counted." in legend.text
    with pytest.raises(Refusal, match="needs everyone's score"):
        table_game(event, "ABCD", places=(1, 2, 3, 4))
    with pytest.raises(Refusal, match="for 4 players, not 3"):
        table_game(event, "ABC", (35000, 25000, 15000))
    for scores in ((42300, 28100, 19600, 1000), (423, 281, 196, 100), (42.3, 28100, 19600, 10000)):
        with pytest.raises(Doubt, match="add up to"):
            table_game(event, "ABCD", scores)


@pytest.mark.parametrize(
    ("sport", "settings"),
    [
        ("chess", {"scoring": "uma"}),
        ("chess", {"scoring": "5-3-2-1"}),
        ("mahjong", {"scoring": "ittf"}),
        ("mahjong", {"scoring": "1-2-3-4"}),
        ("mahjong", {"scoring": "uma", "uma": "30,10,-10"}),
        ("mahjong", {"scoring": "uma", "start": "25"}),
    ],
)
def test_a_scoring_that_cannot_work_is_refused(new_scene, sport, settings):
    with pytest.raises(Refusal, match="cannot be"):
        Running(new_scene(sport=sport), "", **settings)


@pytest.mark.parametrize("seed", range(3))
def test_uma_sums_to_zero_through_corrections_undo_and_a_join(new_scene, seed):
    scene, chance = new_scene(sport="mahjong"), random.Random(seed)
    event = Running(scene, "ABCDEFG", scoring="uma")

    def scores():
        three = [chance.randrange(-1, 9) * 5000 for _ in range(3)]  # so that some tie
        return [*three, 100_000 - sum(three)]

    def play(copy, day):
        names = chance.sample("ABCDEFG", 4)
        return table_game(event, names, scores(), day=DAY + timedelta(day), scene=copy)

    for day in range(12):
        before, game = event.points(), play(scene, day)
        if chance.random() < 0.4:
            new = scores()
            after = game.with_sides(list(map(Side, game.teams, places_by_score(new), new)))
            games.edit(scene.club, game, after)
        elif day and chance.random() < 0.4:
            scene.club.undo()
            assert event.points() == before
        assert sum(event.points().values()) == pytest.approx(0, abs=0.05)
    deputy = copy_of(scene, "deputy")
    with closing(deputy.club):
        play(deputy, 20)
        event.do(entries.check_in, [scene.id("A")], False)
        play(scene, 21)
        joined(scene, deputy)
    rows = event.state.placings.values()
    assert sum(row.points for row in rows) == pytest.approx(0, abs=1e-6)
    assert sum(row.figures["games"] for row in rows) == 4 * len(scene.games())
    assert not faults(scene.club) and not event.state.is_over


@pytest.mark.parametrize("system", ["swiss", "keizer", "round_robin", "knockout", "close"])
def test_the_table_after_a_round_is_the_one_that_stood_then(new_scene, system):
    scene = new_scene(sport="chess")
    event, stood = Running(scene, seeded(scene, "ABCDEFGH"), system), {}
    for number in (1, 2, 3):
        if number == 3 and system in ("swiss", "keizer", "close"):
            event.arrive("I")
        if not event.state.unfinished:
            event.pair()
        event.win(*(event.names(m.sides[1]) for m in event.state.rounds[number] if m.is_open))
        stood[number] = list(exports.table_rows(event.state))
    for number, rows in stood.items():
        assert list(exports.table_rows(StateAfterRound(event.state, number))) == rows


@pytest.mark.parametrize("system", ["americano", "mexicano"])
def test_the_table_after_a_round_of_rotating_partners(new_scene, system):
    scene = new_scene(sport="padel")
    event, stood = Running(scene, seeded(scene, "ABCDEFGHI"), system), {}
    for number in (1, 2, 3):
        if not event.state.unfinished:
            event.pair()
        for own in filter(lambda each: each.is_open, event.state.rounds[number]):
            game = own.game._replace(day=DAY, result=1.0, score_a=12 + number, score_b=12 - number)
            event.do(fixtures.record, own.fixture.id, game)
        stood[number] = list(exports.table_rows(event.state))
    for number, rows in stood.items():
        assert list(exports.table_rows(StateAfterRound(event.state, number))) == rows


def test_after_round_on_the_command_line(scene, cli):
    for number, winner, loser in ((1, "A", "B"), (2, "B", "A"), (3, "B", "A")):
        scene.play(winner, loser, event="Cup", round=number)
    scene.play("A", "B", event="Night")

    def export(*words):
        return cli("export", scene.path, *words)

    rows = export("table", "--event", "Cup", "--after-round", 1).rows
    assert [(row["name"], row["points"]) for row in rows] == [("A", "1"), ("B", "0")]
    for number in (0, 4):
        assert (
            "round 1 to round 3" in export("table", "--event", "Cup", "--after-round", number).err
        )
    assert "outside any round" in export("table", "--event", "Night", "--after-round", 1).err
    assert "does not take" in export("games", "--after-round", 1).err


def league_of_places(new_scene, *finishes):
    scene = new_scene(sport="board_games")
    league = Running(scene, "ABCD", scoring="5-3-2-1")
    for places in finishes:
        (match,) = league.pair() and league.state.playing
        own = [places["ABCD".index(league.names(side))] for side in match.sides]
        result = (1 + (own[0] < own[1]) - (own[0] > own[1])) / 2
        game = match.game._replace(finish=tuple((place, None) for place in own), result=result)
        league.do(fixtures.record, match.fixture.id, game._replace(day=league.day))
    return league


def test_a_league_by_places_has_even_decimals_and_counts_first_places_once(new_scene):
    league = league_of_places(new_scene, (1, 2, 2, 4), (4, 2, 3, 1), (4, 3, 2, 1))
    table = league.table()
    assert [table[name]["Points"] for name in "ABCD"] == ["7.0", "7.5", "7.5", "11.0"]
    assert [table[name]["Mean"] for name in "ABCD"] == ["2.33", "2.50", "2.50", "3.67"]
    assert league.state.competition.label == "League"

    table = league_of_places(new_scene, (1, 2, 3, 4), (4, 2, 3, 1)).table()  # three on 6 points
    assert [table[name]["Place"] for name in "ADB"] == ["1", "1", "3"]
    assert list(table["A"]) == ["Place", "Name", "Games", "Points", "Mean", "#1", "#2", "#3", "#4"]
