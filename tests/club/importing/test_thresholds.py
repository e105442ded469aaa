"""Each number on which a reading depends, tried just on either side."""

import pytest

from elo_desk.base.parsing.text import is_most
from elo_desk.formats.sheets.headers import words_of
from tests.club.importing.sheets import PLAIN, games, read

DAY = "2025-03-04"


def test_most_is_more_than_half():
    assert [is_most(part, 20) for part in (10, 11)] == [False, True]


@pytest.mark.parametrize(("back", "on", "is_newest_first"), [(6, 2, False), (7, 2, True)])
def test_a_log_runs_backwards_with_over_three_steps_back_for_one_on(back, on, is_newest_first):
    days = [*range(20, 20 - back - 1, -1), *range(25, 25 + on)]
    text = PLAIN + "".join(f"2025-03-{day},Ann,Bob,1\n" for day in days)
    assert read(text).newest_first is is_newest_first


@pytest.mark.parametrize(
    ("mirrored", "alone", "count"), [(10, 1, 11), (9, 1, 19), (13, 3, 16), (12, 3, 27)]
)
def test_a_few_rows_may_lack_their_mirror(mirrored, alone, count):
    both = "".join(f"{DAY},Ann,P{n},W\n{DAY},P{n},Ann,L\n" for n in range(mirrored))
    single = "".join(f"{DAY},Bob,P{n},W\n" for n in range(alone))
    assert len(games(f"Date,Player,Opponent,Result\n{both}{single}")) == count


@pytest.mark.parametrize(("decided", "is_draw"), [(4, True), (5, False)])
def test_nil_nil_is_unplayed_after_five_scores_without_a_draw(decided, is_draw):
    rows = "".join(f"{DAY},Ann,Bob,11,{n}\n" for n in range(decided))
    found = games(f"date,player_a,player_b,score_a,score_b\n{rows}{DAY},Ann,Bob,0,0")
    assert len(found) == decided + is_draw


@pytest.mark.parametrize(("losing", "bad_rows"), [(range(5), 0), (range(6), 6)])
def test_stars_mark_winners_where_over_a_third_of_the_figures_have_one(losing, bad_rows):
    rows = "".join(f"{DAY},Ann,Bob,{10 + n % 3}*,{n}\n" for n in losing)
    assert len(read(f"date,player_a,player_b,score_a,score_b\n{rows}").problems) == bad_rows


@pytest.mark.parametrize(("second", "year"), [("9 Jun", "2023"), ("9 May", "2024")])
def test_a_date_half_a_year_back_is_next_years(second, year):
    text = f"Date,Winner,Loser\n28 Nov,A,B\n{second},A,B"
    assert year in {
        day[:4] for day, *_ in games(text, year=2023, newest_first=False) if day[5:7] != "11"
    }


@pytest.mark.parametrize(("winner", "bad_rows"), [("Lee", 0), ("Li", 1)])
def test_a_part_of_a_winners_name_needs_three_letters(winner, bad_rows):
    text = f"Date,P1,P2,Winner\n{DAY},Li Lee,Bob Ray,{winner}"
    assert len(read(text, columns=("date", "player_a", "player_b", "winner")).problems) == bad_rows


@pytest.mark.parametrize(("stray", "year"), [("9 Oct", "2024"), ("9 Nov", "2023")])
def test_a_date_ten_months_on_was_entered_late(stray, year):
    text = f"Date,Winner,Loser\n28 Dec,A,B\n5 Jan,A,B\n{stray},C,D"
    assert [
        day[:4] for day, name, *_ in games(text, year=2023, newest_first=False) if name == "C"
    ] == [year]


def test_a_compound_header_has_five_letters_or_more():
    assert [words_of(text).marks for text in ("teama", "seta")] == [("a",), ("seta",)]
