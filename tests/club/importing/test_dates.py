from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.parsing.dates import read_moment, settle_order
from elo_desk.base.parsing.text import Unreadable
from tests.club.importing.sheets import TODAY


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-03-04", "2025/3/4", "2025.03.04", "20250304", " 2025‑03‑04 ", "4.3.2025"),
        *("04/03/25", "4 Mar 2025", "04-MAR-25", "March 4th, 2025", "Tuesday, 4 March 2025"),
        *("4. März 2025", "2025年3月4日", "２０２５年３月４日（火）", "令和7年3月4日", "R7.3.4"),
        *("2025-03-04T23:30:00-08:00", "4/3/2025 7:30 PM", "45720", "45720.75"),
        *("Tue Mar 04 2025 19:30:00 GMT+0100 (CET)", "Tue Mar 4 19:30:00 CET 2025", "1741089600"),
        *("2025-03-04_19-30-00", "20250304193000", "4.3.2025, 19.30", "2025/03/04 午後 7:30"),
        *("2025년 3월 4일", "4 maart 2025", "4 марта 2025 г.", "March 4, 2025 at 7:30PM"),
    ],
)
def test_ways_to_write_the_fourth_of_march(cell):
    assert read_moment(cell, "dmy", TODAY).day == date(2025, 3, 4)


@pytest.mark.parametrize(
    "cell", ["2025-02-30", "4/3", "4 Mar", "2025", "soon", "1/2/3", "9" * 5000]
)
def test_what_is_no_date(cell):
    with pytest.raises(Unreadable, match="is not a date"):
        read_moment(cell, "dmy", TODAY)


@pytest.mark.parametrize(
    ("cells", "order"),
    [
        (["03/04/2025", "18/04/2025"], "dmy"),
        (["03/04/2025", "4/18/2025"], "mdy"),
        (["04.03.25", "18.03.25"], "dmy"),
        (["03.12.2025", "03.18.2025"], "mdy"),
        (["13/04/2025", "14/04/2025", "04/31/2025"], "dmy"),
    ],
)
def test_one_date_settles_the_column(cells, order):
    assert settle_order(cells, TODAY) == order


@pytest.mark.parametrize(
    "cells",
    [
        ["03/04/2025", "05/06/2025"],
        ["2025-04-18", "03.04.2025"],
        ["13.04.2025", "04.14.2025"],
        ["03.04.2025", "05/06/2025"],
        ["25.03.04", "25.03.18"],
        ["13/04/2025", "04/14/2025"],
        ["25/03/04", "25/03/18"],
    ],
)
def test_an_open_order_is_never_guessed(cells):
    with pytest.raises(Refusal) as refusal:
        settle_order(cells, TODAY)
    assert refusal.value.field == "date_order"


def test_no_question_where_both_orders_agree():
    assert read_moment("03/03/2025", settle_order(["03/03/2025"], TODAY), TODAY).day.month == 3


@pytest.mark.parametrize(
    "cell", ["1er août 2025", "vendredi 1er août 2025", "1º de agosto de 2025", "1.º ago 2025"]
)
def test_the_first_of_a_month(cell):
    assert read_moment(cell, "mdy", TODAY).day == date(2025, 8, 1)
