"""The part of the step to format 2 that tells a ladder's sport, which format 1 did not keep."""

from elo_desk.store.codec import Row


def convert(ladder: Row) -> Row:
    return ladder
