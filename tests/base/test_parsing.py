from datetime import date, timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.parsing.dates import read_day, read_moment
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.parsing.scores import Score, read_points, read_score
from elo_desk.base.records import Ladder


@pytest.mark.parametrize(
    ("text", "order"),
    [
        *[("令和7年3月1日", "dmy"), ("R7.3.1", "mdy"), ("2025-03-01", ""), ("1 Mar 2025", "")],
        *[("1/3/25", "dmy"), ("3/1/25", "mdy"), ("25/3/1", "ymd"), ("２０２５０３０１", "")],
    ],
)
def test_a_typed_date(text, order):
    assert read_day(text, order) == date(2025, 3, 1)


def test_a_typed_date_with_no_year_is_the_nearest():
    for days in (-200, -1, 30):
        day = date.today() + timedelta(days)
        assert read_day(f"{day.day}/{day.month}", "dmy") == day
        assert read_day(f"{day.month}月{day.day}日", "dmy") == day


def test_with_no_order_an_ambiguous_date_is_refused():
    assert read_day("18/3/2025") == date(2025, 3, 18)
    with pytest.raises(Refusal, match="unclear"):
        read_day("4/3/2025")


def test_a_sheets_date_takes_the_year_given_and_says_when_it_is_too_old():
    assert read_moment("4 Mar", "mdy", date(2025, 6, 1), 2024).day == date(2024, 3, 4)
    with pytest.raises(Refusal, match="too long ago"):
        read_moment("1699-12-31", "ymd", date(2025, 6, 1))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("1.600", 1600), ("1,600", 1600), ("1 600", 1600), ("1.600,5", 1600.5), ("12,5", 12.5)],
        *[("−２５", -25), ("0.125", 0.125), ("-12,300", -12300), ("1600.125", 1600.125)],
    ],
)
def test_a_typed_number(text, number):
    assert read_number(text) == number


def test_the_range_or_a_program_as_writer_makes_three_digits_decimals():
    assert read_number("1.200", 0, 2) == read_number("1,200", exact=True) == 1.2
    for text in ("inf", "nan", "1.2.3", "20000"):
        with pytest.raises(Refusal, match="not a number from 0 to 10000"):
            read_number(text, 0, 10_000)


@pytest.mark.parametrize(
    ("text", "score"),
    [
        *[("11-7", (11, 7)), ("11 7", (11, 7)), ("１１ー７", (11, 7)), ("1,5:0,5", (1.5, 0.5))],
        *[("2½-1½", (2.5, 1.5)), ("11/2", (11, 2)), ("3-3 (4-2)", (3, 3))],
        ("11-7 9-11 11-5", (2, 1, "11-7 9-11 11-5")),
        ("11:7,9:11, 5 : 11", (1, 2, "11-7 9-11 5-11")),
        ("7-6(5) 3-6 [10-7]", (2, 1, "7-6 3-6 10-7")),
        ("11 7 9 11 11 5", (2, 1, "11-7 9-11 11-5")),
        ("2-0 (11-7, 11-5)", (2, 0, "11-7 11-5")),
    ],
)
def test_a_typed_score(text, score):
    assert read_score(text) == Score(*score)
    assert read_score(Score(*score).text) == Score(*score)


@pytest.mark.parametrize("text", ["11", "11-7 9", "11-7-3", "won", "-3-1"])
def test_what_is_no_score(text):
    with pytest.raises(Refusal, match="both sides"):
        read_score(text)


TO_ELEVEN = Ladder(0, "", set_points=11)


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        *[("7 -9 5", "11-7 9-11 11-5"), ("7, 9, 5", "11-7 11-9 11-5"), ("-0 -12", "0-11 12-14")],
        *[("7 -9 5 -8 10", "11-7 9-11 11-5 8-11 12-10"), ("-7 9 -5 -8", "7-11 11-9 5-11 8-11")],
        *[("7 -9 5 -8", "11-7 9-11 11-5 8-11"), ("11 -7 11 -9", "11-7 11-9")],
        *[("11 7 11 9", "11-7 11-9"), ("3 1", ""), ("3 -1", ""), ("9-7 9-5", "9-7 9-5")],
    ],
)
def test_sets_by_the_losers_points(text, sets):
    assert read_score(text, TO_ELEVEN).sets == sets


@pytest.mark.parametrize("text", ["11 7 9 11 11", "11-7 9", "7", "won"])
def test_what_are_no_sets_is_refused_with_an_example(text):
    with pytest.raises(Refusal, match="like 11-7 9-11 11-5"):
        read_score(text, TO_ELEVEN)


def test_a_black_triangle_is_a_minus():
    assert list(map(read_points, ["▲20.3", "▲1000", "▲１２，３００"])) == [-20.3, -1000, -12300]
    with pytest.raises(Refusal, match="like 25000"):
        read_points("△20")  # some write it for a gain, and some for a loss
