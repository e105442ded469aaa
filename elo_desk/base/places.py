"""Finishing places. Those who tie share a place, and the next is left out: 1, 2, 2, 4."""

from collections.abc import Sequence


def places_by_lowest(figures: Sequence[float]) -> list[int]:
    """Return each side's place, where the lowest figure comes first."""
    in_order = sorted(figures)
    return [in_order.index(figure) + 1 for figure in figures]


def places_by_score(scores: Sequence[float]) -> list[int]:
    """Return each side's place, where the highest score comes first."""
    return places_by_lowest([-score for score in scores])


def places_of_result(result: float) -> tuple[int, int]:
    """Return the places of two sides, given the first side's result: 1, ½ or 0."""
    return (2 if result == 0 else 1), (2 if result == 1 else 1)


def result_of_scores(score_a: float, score_b: float) -> float:
    """Return the first side's result, where the higher score wins."""
    return 0.5 if score_a == score_b else 1.0 if score_a > score_b else 0.0
