import pytest

from elo_desk.rating.performance import performance
from tests.rating.vectors import PERFORMANCES


@pytest.mark.parametrize(("opponents", "points", "published"), PERFORMANCES)
def test_published_performances(opponents, points, published):
    assert performance(opponents, points) == published


def test_halves_go_up():
    # An average of 1500.5 is 1501, and 3 of 8 is 0.38, which the table prices at −87.
    assert performance([1500, 1501] * 4, 3) == 1414


def test_no_games_show_nothing():
    assert performance([], 0) is None
