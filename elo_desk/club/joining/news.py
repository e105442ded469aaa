"""What one copy has done that the other has not seen, read from its change log."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from elo_desk.base.records import R, Record, Step
from elo_desk.club.edits.twins import FITTED, is_twin_step
from elo_desk.store import log, queries
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log import Added, Log


@dataclass(slots=True)
class Touch:
    """What one copy's news did to one row."""

    at: str = ""  # when it was last touched
    was: dict[str, object] = field(default_factory=dict)  # the changed fields' first values
    existed: bool | None = None  # before the news; None if they neither added nor deleted it
    was_fitted: bool = False  # the last touch was an earlier join's, and not a person's
    was_changed_by_hand: bool = False


class News:
    """The log entries that only one copy has, and what they did to each row."""

    def __init__(self, file: ClubFile, entry_ids: Iterable[int]) -> None:
        self.file = file
        self.entries = queries.by_ids(file, Log, sorted(entry_ids))
        self.steps = [log.read_steps(entry.steps) for entry in self.entries]
        self._index()

    def touch(self, row: Record) -> Touch:
        return self.touches[type(row)].get(row.id) or Touch()

    def versions(self, kind: type[R]) -> dict[int, list[R]]:
        """Return each row's logged versions, oldest first. A large addition logs only ids."""
        return self._versions[kind]

    def rewrite(
        self, record: Callable[[Record], Record], number: Callable[[type[Record], int], int]
    ) -> None:
        """Pass every logged record through `record`, and every bare id through `number`."""
        self.steps = [
            [
                Added(step.table, [number(step.table, row) for row in step.ids])
                if isinstance(step, Added)
                else Step(*(list(map(record, side)) for side in step))
                for step in steps
            ]
            for steps in self.steps
        ]
        self._index()

    def _index(self) -> None:
        self.touches: dict[type, dict[int, Touch]] = defaultdict(lambda: defaultdict(Touch))
        self._versions: dict[type, dict[int, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self.born: dict[type, set[int]] = defaultdict(set)  # added anew, and not by an undo
        for entry, steps in zip(self.entries, self.steps, strict=True):
            for step in steps:
                if is_twin_step(entry.title, step):
                    continue
                if isinstance(step, Added):
                    for row in step.ids:
                        self._note(entry, step.table, row, existed=False)
                elif step.before and step.after:
                    for old, new in zip(*step, strict=True):
                        self._change(entry, old, new)
                else:
                    for record in step.before or step.after:
                        self._add_or_delete(entry, record, bool(step.before))

    def _add_or_delete(self, entry: Log, record: Record, existed: bool) -> None:
        versions = self._versions[type(record)][record.id]
        if versions and not existed:  # it may come back otherwise than it went
            self._change(entry, versions[-1], record)
        versions.append(record)
        self._note(entry, type(record), record.id, existed)

    def _change(self, entry: Log, old: Record, new: Record) -> None:
        self._versions[type(new)][new.id] += [old, new]
        touch = self._note(entry, type(new), new.id)
        touch.was_changed_by_hand |= not touch.was_fitted
        for name, was, now in zip(new._fields, old, new, strict=True):
            if was != now:
                touch.was.setdefault(name, was)

    def _note(self, entry: Log, kind: type, row: int, existed: bool | None = None) -> Touch:
        touch = self.touches[kind][row]
        touch.at, touch.was_fitted = max(touch.at, entry.at), entry.title == FITTED
        if existed is False and entry.mode == "do":
            self.born[kind].add(row)
        if touch.existed is None:
            touch.existed = existed
        return touch
