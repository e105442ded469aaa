"""The records of the change log, which says what each action did, and the text of its steps."""

import json
import uuid
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.columns import column
from elo_desk.base.records import TABLES, Step, table_name
from elo_desk.store.codec import from_rows, to_json, to_row

# A larger addition is logged by its ids alone: the rows themselves are in their table.
_MOST_ROWS_SPELLED_OUT = 200


class Log(NamedTuple):
    """A row of the log, as the file has it."""

    id: int
    at: str
    title: str
    mode: str
    note: str
    alerts: str
    counts: str
    steps: str
    uuid: str = ""
    carried: bool = False  # it only carried out other entries, as a join does


class Identity(NamedTuple):
    """What a row with no `uuid` of its own is called in every copy. It outlives the row."""

    id: int
    table: str
    row: int
    uuid: str


ALL_TABLES: dict[str, Any] = TABLES | {"log": Log, "identity": Identity}


class Alert(NamedTuple):
    ladder: int
    player: int
    line: float


class LogEntry(NamedTuple):
    """A row of the log as it is listed: with its values read, and without its steps."""

    id: int
    at: datetime
    title: str  # in English, and never with a name in it
    mode: str  # do, undo, redo or reverse
    note: str
    alerts: tuple[Alert, ...]
    counts: dict[str, int]  # rows touched, by table
    carried: bool


class Added(NamedTuple):
    """A large addition, as it is logged."""

    table: Any
    ids: Sequence[int]


def new_row(
    title: str,
    steps: Sequence[Step] = (),
    mode: str = "do",
    note: str = "",
    alerts: Sequence[Alert] = (),
    carried: bool = False,
) -> Log:
    counts = Counter[str]()
    for step in steps:
        counts[table_name(step.table)] += step.size
    at = datetime.now(UTC).isoformat(timespec="seconds")
    texts = (to_json(alerts), to_json(counts), steps_text(steps))
    return Log(0, at, title, mode, note, *texts, str(uuid.uuid4()), carried)


def read_steps(text: str) -> list[Step | Added]:
    steps: list[Step | Added] = []
    for logged in json.loads(text):
        kind = TABLES[logged["table"]]
        if "added" in logged:
            ids = [i for first, last in logged["added"] for i in range(first, last + 1)]
            steps.append(Added(kind, ids))
        else:
            steps.append(Step(from_rows(kind, logged["before"]), from_rows(kind, logged["after"])))
    return steps


def steps_text(steps: Iterable[Step | Added]) -> str:
    return to_json([{"table": table_name(step.table), **_logged(step)} for step in steps])


def _logged(step: Step | Added) -> dict[str, object]:
    if isinstance(step, Added):
        return {"added": _ranges(step.ids)}
    if not step.before and len(step.after) > _MOST_ROWS_SPELLED_OUT:
        return {"added": _ranges(column(step.after, "id"))}
    return {"before": list(map(to_row, step.before)), "after": list(map(to_row, step.after))}


def _ranges(ids: Sequence[int]) -> list[list[int]]:
    if isinstance(ids, range):
        return [[ids[0], ids[-1]]]
    ordered = np.sort(ids)
    runs = np.split(ordered, np.flatnonzero(np.diff(ordered) > 1) + 1)
    return [[int(run[0]), int(run[-1])] for run in runs if len(run)]
