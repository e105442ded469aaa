from elo_desk.base.places import (
    places_by_lowest,
    places_by_score,
    places_of_result,
    result_of_scores,
)


def test_those_who_tie_share_a_place_and_the_next_is_left_out():
    assert places_by_score([10, 30, -5, 10]) == [2, 1, 4, 2]
    assert places_by_lowest([72, 68, 72, 80]) == [2, 1, 2, 4]


def test_a_draw_puts_both_sides_first():
    assert list(map(places_of_result, (1, 0.5, 0))) == [(1, 2), (1, 1), (2, 1)]


def test_the_higher_score_wins():
    assert [result_of_scores(*two) for two in ((11, 7), (2, 2), (-3, 0))] == [1, 0.5, 0]
