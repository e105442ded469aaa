"""Groups' tables, boxes, team matches, and the queue for tables."""

from datetime import date, timedelta
from itertools import pairwise
from string import ascii_uppercase

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records.events import Presence
from elo_desk.club.edits import players
from elo_desk.club.events import (
    absences,
    documents,
    entries,
    fixtures,
    rounds,
    setup,
    sheets,
    texts,
)
from elo_desk.club.events.attendance import attendance_rows
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import whereabouts_in
from tests.club.events.running import Running, seeded
from tests.clubs import DAY


def paired(scene, names, system="round_robin", **settings):
    running = Running(scene, seeded(scene, names, 20), system, **settings)
    running.pair()
    return running


def test_ittf_parts_three_by_the_ratio_of_their_sets(scene):
    group = paired(scene, "ABCD", scoring="ittf")
    for result in ("A D 3-0", "B D 3-0", "C D 3-2", "A B 3-0", "B C 3-1", "C A 3-2"):
        group.result(*result.split())
    assert list(group.points().items()) == [("A", 5), ("C", 5), ("B", 5), ("D", 3)]


def test_ittf_starts_again_once_a_step_has_placed_someone(scene):
    group = paired(scene, "BAC", scoring="ittf")
    group.result("A", "B", "11-3 11-3 11-3")
    group.result("B", "C", "11-5 11-5 11-6")
    group.result("C", "A", "11-1 11-1 11-1")
    assert group.places() == {"C": 1, "A": 2, "B": 3}


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        ("ittf", [4, 3, 1]),
        ("7-1 6-2 5-3", [11, 7, 3]),
        ("3-0=5-1,3-1=5-2,3-2=5-3", [10, 7, 3]),
        ("3-1-0", [6, 3, 0]),
    ],
)
def test_points_by_the_score_and_for_a_walkover(scene, scoring, points):
    group = paired(scene, "ABC", scoring=scoring)
    group.result("A", "B", "3-1")
    group.result("B", "C", "3-2")
    group.result("A", "C", forfeit=True)
    assert list(group.points().values()) == points


def test_two_go_up_and_two_go_down(scene):
    league = paired(scene, "ABCDEFGHIJKLMNO", "boxes")
    league.play_out()
    groups = league.state.competition.next_groups(league.state)
    assert [league.names(box) for box in groups.values()] == ["ABCFG", "DEHKL", "IJMNO"]
    league.do(setup.next_cycle, groups, DAY + timedelta(30))
    assert (len(league.state.unfinished), set(league.points().values())) == (30, {0})
    first_cycle = documents.table_document(EventState(scene.ratings, league.id, 1))
    assert [row[2] for row in first_cycle[2].rows] == list("ABCDE")


def test_a_postponed_game_blocks_nothing_and_rounds_have_dates(scene):
    league = paired(scene, "ABCD")
    league.do(rounds.set_round_days, {2: DAY + timedelta(7)})
    league.do(fixtures.postpone, league.match("A", "D").fixture.id)
    league.win("B")
    assert league.games() == ["DC", "AB"]
    assert documents.pairings_document(league.state)[0].text == "Round 2 · 2025-03-08"


def team_match(scene, home, away, **settings):
    match = Running(scene, home + away, "team_match", **settings)
    match.do(entries.arrange, {"Us": [*map(scene.id, home)], "Them": [*map(scene.id, away)]})
    match.pair()
    return match


@pytest.mark.parametrize(
    ("order", "games"),
    [
        ("boards", "AX YB CZ"),
        ("five_singles", "AX BY CZ AY BX"),
        ("corbillon", "AX BY ABXY AY BX"),
        ("olympic", "BCYZ AX CZ AY BX"),
        ("nine_singles", "AX BY CZ BX AZ CY BZ CX AY"),
        ("scheveningen", "AX YB CZ YA BZ CX AZ BX YC"),
    ],
)
def test_the_orders_of_a_team_match(scene, order, games):
    match = team_match(scene, "ABC", "XYZ", order=order)
    assert match.games(match.state.matches) == games.split()


@pytest.mark.parametrize(
    ("winners", "verdict"), [("AXYD", "Them"), ("ABYZ", "Us"), ("WBYD", "Them")]
)
def test_a_drawn_match_goes_by_board_count_and_then_without_the_bottom_board(
    scene, winners, verdict
):
    match = team_match(scene, "ABCD", "WXYZ", board_count=True)
    match.win(*winners)
    table, text = documents.table_document(match.state)
    assert (table.rows[-1][2], text.text) == ("2 – 2", f"{verdict} wins by the top games.")


def test_someone_left_out_of_the_line_ups_is_not_drawn_back_in(scene):
    match = Running(scene, "ABXYZ", "team_match")
    match.do(entries.arrange, {"Us": [*map(scene.id, "AB")], "Them": [*map(scene.id, "YZ")]})
    match.pair()
    assert (match.games(), match.state.pacing.next_step(match.state)) == (["AY", "ZB"], "")


def test_games_queue_for_tables_with_a_rest_between(scene):
    league = paired(scene, "ABCDEFGH", tables=2, groups=2)

    def where(name):
        return whereabouts_in(league.state, scene.id(name)).text

    assert league.games() == ["AD", "BC"]
    assert (where("C"), where("H")) == ("Table 2, against B", "You are next, against E")
    league.win("B")
    assert where("E") == "Table 2, against H"
    scene.club.undo()
    assert league.games() == ["AD", "BC"]
    while playing := league.state.playing:
        assert len({league.state.table_number(match) for match in playing}) == len(playing) <= 2
        league.do(fixtures.set_result, min(playing, key=lambda m: m.round).fixture.id, 1.0, DAY)
    games = [set(game.players) for game in scene.games()]
    assert len(games) == 12
    assert not any(one & following for one, following in pairwise(games))


def test_two_events_share_the_tables_and_the_players(scene):
    first = paired(scene, "AB", tables=2)
    second = Running(scene, "ACDE", "knockout", tables=2)
    second.pair()
    assert [(second.games(), second.state.playing[0].fixture.table)] == [(["CD"], 2)]
    with pytest.raises(Refusal, match="No table is free"):
        second.do(fixtures.call, second.match("A").fixture.id)
    first.win("A")
    assert second.games() == ["AE", "CD"]


def test_attendance_counts_games_check_ins_and_reasons(scene):
    scene.play("A", "B", day=DAY - timedelta(7))
    running = Running(scene, "")
    running.do(entries.check_in, [scene.id("A"), scene.id("C")], day=DAY)
    running.do(absences.set_presence, [scene.id("B")], [DAY], Presence.EXCUSED)
    scene.play("A", "D")
    assert [row[:4] for row in attendance_rows(scene.ratings)] == [
        ["name", "group", "present", "excused"],
        ["A", "", 2, 0],
        ["B", "", 1, 1],
        ["C", "", 1, 0],
        ["D", "", 1, 0],
    ]


def test_someone_entered_under_two_spellings_does_not_hold_up_a_cup(scene):
    running = Running(scene, seeded(scene, "ABCD"), "knockout")
    running.pair()
    players.merge(scene.club, scene.id("A"), scene.id("D"))
    assert "AA" not in running.games(running.state.unfinished)
    running.play_out()
    assert running.state.is_over
    assert running.places()["A"] == 1


def test_an_event_without_a_queue_claims_no_table_of_one_that_has(scene):
    league = Running(scene, seeded(scene, "AB"), "round_robin")
    assert whereabouts_in(league.state, scene.id("A")) is None
    league.pair()
    Running(scene, seeded(scene, "CD"), "knockout", tables=1).pair()
    assert whereabouts_in(league.state, scene.id("A")).text == "Round 1, against B"


def test_the_round_is_named_where_two_rounds_have_the_same_table_number(scene):
    running = Running(scene, seeded(scene, "ABCDE"), "knockout")
    running.pair()
    texts = [whereabouts_in(running.state, scene.id(name)).text for name in "BD"]
    assert texts == ["Semi-final · Table 2, against C", "Quarter-final · Table 1, against E"]


@pytest.mark.parametrize(("groups", "tables"), [(5, 5), (1, 3)])
def test_the_queue_is_the_order_in_which_games_are_called(scene, groups, tables):
    names = ascii_uppercase[: 22 if groups > 1 else 7]
    league = paired(scene, names, groups=groups, tables=tables)
    called, queues = league.games(), []
    for names in called:  # which grows, as the games end in the order begun
        queues.append((len(called), league.games(league.state.queue)))
        league.result(*names)
        playing = sorted(league.state.playing, key=league.state.table_number)
        called += [game for game in league.games(playing) if game not in called]
    assert league.state.is_over
    assert [queue for _, queue in queues] == [called[count:] for count, _ in queues]


def test_a_game_of_a_box_takes_a_table_only_on_its_day(scene):
    league = paired(scene, "ABCD", "boxes")
    match = league.match("A", "B")
    assert (league.games(), texts.state_text(league.state, match)) == ([], "")
    assert whereabouts_in(league.state, scene.id("A")).text == "Round 1, against D"
    assert len(sheets.slips_sheet(league.state).document) == 6
    league.do(fixtures.set_day, match.fixture.id, date.today())
    assert league.games() == ["AB"]
