"""Wherever a file's cells vote on what it means, more than half decide."""

from collections.abc import Iterable


def is_most(part: int, whole: int) -> bool:
    return 2 * part > whole


def most(facts: Iterable[object]) -> bool:
    votes = list(map(bool, facts))
    return is_most(sum(votes), len(votes))
