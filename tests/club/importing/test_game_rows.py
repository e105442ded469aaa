from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Kind
from elo_desk.formats.sheets.entries import Skip
from tests.club.importing.sheets import PLAIN, games, read

DAY = "2025-03-04"
ANN_WINS = [(DAY, "Ann", "Bob", 1)]


def outcome(cell, header="date,player_a,player_b,result"):
    reading = read(f'{header}\n{DAY},Ann,Bob,"{cell}"\n')
    return reading.problems[0].cause if reading.problems else reading.entries[0].outcome[:4]


@pytest.mark.parametrize(
    ("result", "cells"),
    [
        (1, ["1", "1.0", "１", "1-0", "1 – 0", "1:0", "'1-0", "W", "Won", "○", "勝ち", " ANN "]),
        (0.5, ["0.5", "0,5", "½", "1/2", "½-½", "1/2-1/2", "0,5-0,5", "=", "D", "△", "引き分け"]),
        (0, ["0", "0-1", "l", "Loss", "●", "×", "Bob", "B"]),
    ],
)
def test_ways_to_write_a_result(result, cells):
    assert [outcome(cell) for cell in cells] == [(result, Kind.RATED, None, None)] * len(cells)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("11-7", (1, Kind.RATED, 11, 7)),
        ("2:2", (0.5, Kind.RATED, 2, 2)),
        ("0-0", (0.5, Kind.RATED, 0, 0)),
        ("6-4, 3-6, 5-7", (0, Kind.RATED, 1, 2)),
        ("3-1 (11-7, 9-11, 11-2, 11-5)", (1, Kind.RATED, 3, 1)),
        ("+/-", (1, Kind.FORFEIT, None, None)),
        ("0-1 (forfeit)", (0, Kind.FORFEIT, None, None)),
        ("1F-0F", (1, Kind.FORFEIT, None, None)),
        ("-/-", (0, Kind.DOUBLE_FORFEIT, None, None)),
    ],
)
def test_scores_and_forfeits(cell, expected):
    assert outcome(cell) == expected


def test_nil_nil_in_chess_is_no_draw():
    assert outcome("0-0", "Date,White,Black,Result") == (0, Kind.DOUBLE_FORFEIT, None, None)


@pytest.mark.parametrize(
    "cell", ["2025-03-01", "01-Mar", "1/3/2025", "3月1日", "03:01:00", "45717"]
)
def test_a_score_that_became_a_date_is_named(cell):
    assert "into a date" in outcome(cell)


@pytest.mark.parametrize("cell", ["2", "0.7", "maybe", "nan", "#N/A", "Cid"])
def test_unreadable_results(cell):
    assert outcome(cell) == f"“{cell}” is not a result."


@pytest.mark.parametrize(
    "text",
    [
        f"Date,White,Black,Result\n{DAY},Ann,Bob,1-0",
        f"result,player_b,player_a,date\n1,Bob,Ann,{DAY}",
        f"DATE ,Player 1,Player 2,Winner\n{DAY},Ann,Bob,ann",
        f"Date,Winner,Loser\n{DAY},Ann,Bob",
        f"Date,Home team,Away team,Result\n{DAY},Ann,Bob,H",
        f"Date,Home,Home goals,Away goals,Away\n{DAY},Ann,3,1,Bob",
        f"Date,Player,Score,Player,Score\n{DAY},Ann,11,Bob,7",
        f"Date (yyyy-mm-dd),Player (White),Player (Black),Score\n{DAY},Ann,Bob,1",
        f"対局日,先手,後手,勝敗\n{DAY},Ann,Bob,先手勝ち",
        f"日付,黒,白,結果\n{DAY},Ann,Bob,黒中押し勝ち",
        f"日付,勝者,敗者\n{DAY},Ann,Bob",
        f"Date,Player,Colour,Opponent,Result\n{DAY},Bob,black,Ann,L",
        f"Our ladder\n\n;;Games\nNo.;Date;White;Black;Result\n1;{DAY};Ann;Bob;1\nTotal;;;;1",
        f"```\n{PLAIN}{DAY},Ann,Bob,1\n{PLAIN}```",
        f"{PLAIN}{DAY},,,\nRound 1,,,\n,Ann,Bob,1",
    ],
)
def test_sheets_as_people_keep_them(text):
    assert games(text) == ANN_WINS


@pytest.mark.parametrize("top", ["", "Kierros,Valkea,Musta,Tulos,Päivä\n", "Title\n\n"])
def test_columns_by_role_with_or_without_a_header(top):
    columns = ("-", "player_a", "player_b", "result", "date")
    assert games(f"{top}1,Ann,Bob,1-0,{DAY}", columns=columns) == ANN_WINS


def test_a_faulty_first_row_is_not_taken_for_a_header():
    columns = ("date", "player_a", "player_b", "result")
    reading = read(f"2025-02-30,Ann,Bob,maybe\n{DAY},Ann,Bob,1", columns=columns)
    assert [problem.row for problem in reading.problems] == [0]


def test_a_fuller_header_further_down_hides_no_games():
    text = f"{PLAIN}{DAY},Ann,Bob,1\ndate,white,black,result,event\n{DAY},Ann,Bob,1"
    assert len(read(text).entries) == 2


def test_letters_are_results_even_for_a_player_called_d():
    assert games(f"{PLAIN}{DAY},C,D,D\n{DAY},C,D,W") == [(DAY, "C", "D", 0.5), (DAY, "C", "D", 1)]


def test_a_score_beside_the_winner_may_be_from_the_winners_side():
    (entry,) = read(f"Date,Player 1,Player 2,Winner,Score\n{DAY},Ann,Bob,Bob,11-7").entries
    assert entry.outcome[:4] == (0, Kind.RATED, 7, 11)


def test_winner_and_loser_leave_the_sides_unknown_and_may_draw():
    (entry,) = read(f"Date,Winner,Loser,Draw?\n{DAY},Ann,Bob,yes").entries
    assert (entry.outcome.result, entry.details.sides_known) == (0.5, False)


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        (PLAIN, f"{DAY},Ann,ANN,1", "against themselves"),
        (PLAIN, f"{DAY},Ann,,1", "player is missing"),
        (PLAIN, f"{DAY},Ann,Bob,0,5", "more cells"),
        (PLAIN, f"{DAY},#REF!,Bob,1", "spreadsheet's error"),
        (PLAIN, f"{DAY},{'n' * 201},Bob,1", "longer than 200"),
        (PLAIN, "2052-03-04,Ann,Bob,1", "future"),
        ("date,a,b,winner\n", f"{DAY},Ann,Bob,Cid", "neither player"),
        ("date,a,b,score_a,score_b\n", f"{DAY},Ann,Bob,3,", "scores is missing"),
        ("date,player_a,player_b,result,score_a,score_b\n", f"{DAY},Ann,Bob,1,2,3", "disagree"),
    ],
)
def test_bad_rows(header, row, cause):
    (problem,) = read(header + row).problems
    assert cause in problem.cause


def test_byes_and_games_to_come_are_counted():
    reading = read(f"{PLAIN}{DAY},Ann,BYE,1\n2030-01-01,Ann,Bob,\n{DAY},Ann,Bob,*\n")
    assert (reading.entries, reading.skipped) == ([], {Skip.BYE: 1, Skip.UNPLAYED: 2})


def test_no_dates_asks_for_one():
    with pytest.raises(Refusal) as refusal:
        read("White,Black,Result\nAnn,Bob,1")
    assert refusal.value.field == "day"
    assert games("White,Black,Result\nAnn,Bob,1", day=date(2025, 3, 4)) == ANN_WINS


def test_rows_under_a_bad_date_do_not_take_an_earlier_one():
    reading = read(f"{PLAIN}{DAY},Ann,Bob,1\n2025-03-32,Ann,Bob,1\n,Ann,Bob,0")
    assert [problem.row for problem in reading.problems] == [2, 3]


def order(rows, **choices):
    text = PLAIN + "".join(f"2025-03-{day},{name},Z,1\n" for name, day in rows.items())
    return "".join(game[1] for game in games(text, **choices))


def test_order_of_play():
    assert order({"A": "18", "B": "18", "C": "04", "D": "04"}) == "DCBA"
    assert order({"A": "18", "B": "18", "C": "04", "D": "04"}, newest_first=False) == "CDAB"
    assert order({"A": "18", "B": "18", "C": "04"}) == "CAB"  # a slip that turned up late
    assert order({"A": "04 21:00", "B": "04 7:30 pm", "C": "04 20:00"}) == "BCA"


MIRRORED = f"{DAY},Ann,Bob,W\n{DAY},Ann,Bob,W\n{DAY},Bob,Ann,L\n{DAY},Bob,Ann,L\n"


def test_mirrored_rows_are_one_game_only_if_all_are_and_the_headers_say_so():
    per_player = "Date,Player,Opponent,Result\n"
    assert games(per_player + MIRRORED) == ANN_WINS * 2
    assert len(games(PLAIN + MIRRORED)) == 4
    assert len(games(f"{per_player}{MIRRORED}{DAY},Ann,Cid,W")) == 5


def test_a_typo_in_one_mirror_does_not_double_the_rest():
    text = f"Date,Player,Opponent,Result\n{MIRRORED}{DAY},Ann,Cid,W\n{DAY},Cid,Ann,LL"
    assert len(read(text).entries) == 3
