"""Rows that two copies each added, and that a join made one. The change log remembers the pairs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from elo_desk.base.language import tr_later
from elo_desk.base.records import Step
from elo_desk.store import log, queries
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log import Log

# What a join works out by itself is logged under this title, a step for each row that it changes.
FITTED = tr_later("Fit two copies together")


def twin_step(one: Any, other: Any) -> Step:
    """Make the step that marks a pair of twins in such an entry. It changes nothing.

    One row given twice marks a row that must outlast the reversal of its addition, because it also
    stands for an older row, or for a game that came in another way.
    """
    return Step([one, other], [one, other])


def is_twin_step(title: str, step: Step | log.Added) -> bool:
    return title == FITTED and isinstance(step, Step) and len(step.before) == 2


class Twins:
    def __init__(self, file: ClubFile) -> None:
        self._twins: dict[tuple[type, int], set[int]] = defaultdict(set)
        for (text,) in queries.columns(file, Log, "steps", title=FITTED):
            for step in log.read_steps(text):
                if isinstance(step, Step) and is_twin_step(FITTED, step):
                    one, other = (row.id for row in step.before)
                    self._twins[step.table, one].add(other)
                    self._twins[step.table, other].add(one)

    def to_remove(self, kind: type, ids: Iterable[int]) -> set[int]:
        """Give the rows that go when their addition is reversed: these, and their twins."""
        found = latest = set(ids)
        while latest := {t for row in latest for t in self._twins.get((kind, row), ())} - found:
            found = found | latest
        return {row for row in found if row not in self._twins.get((kind, row), ())}
