"""The change log: what each action did, from what to what."""

import json
import sqlite3
import uuid
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.columns import column
from elo_desk.base.records import TABLES, Step, table_name
from elo_desk.store import identities, writing
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import from_rows, to_json, to_rows
from elo_desk.store.log_rows import Log
from elo_desk.store.queries import by_ids, columns

# A larger addition is logged by its ids alone: the rows themselves are in their table.
_MOST_ROWS_SPELLED_OUT = 200


class Alert(NamedTuple):
    ladder: int
    player: int
    line: float


class LogEntry(NamedTuple):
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


def append(
    file: ClubFile,
    title: str,
    mode: str = "do",
    note: str = "",
    alerts: Sequence[Alert] = (),
    steps: Sequence[Step] = (),
    carried: bool = False,
) -> Log:
    row = new_row(title, steps, mode, note, alerts)
    row = row._replace(id=writing.next_id(file, Log), carried=carried)
    store(file.connection, row, steps)
    return row


def store(connection: sqlite3.Connection, row: Log, steps: Iterable[Step]) -> None:
    writing.write(connection, Step([], [row]))
    for step in steps:
        if not step.before and row.mode == "do" and not row.carried:  # not one that comes back
            table, ids = table_name(step.table), column(step.after, "id")
            identities.name_new_rows(connection, row.uuid, table, ids)


def new_row(
    title: str,
    steps: Sequence[Step],
    mode: str = "do",
    note: str = "",
    alerts: Sequence[Alert] = (),
) -> Log:
    counts = Counter[str]()
    for step in steps:
        counts[table_name(step.table)] += len(step.before or step.after)
    at = datetime.now(UTC).isoformat(timespec="seconds")
    texts = (to_json(alerts), to_json(counts), steps_text(steps))
    return Log(0, at, title, mode, note, *texts, str(uuid.uuid4()))


def entries(file: ClubFile) -> list[LogEntry]:
    """Newest first."""
    return [
        LogEntry(
            number,
            datetime.fromisoformat(at),
            title,
            mode,
            note,
            tuple(Alert(*alert) for alert in json.loads(alerts)),
            json.loads(counts),
            bool(carried),
        )
        for number, at, title, mode, note, alerts, counts, carried in reversed(
            columns(file, Log, *LogEntry._fields)
        )
    ]


def own_entries(file: ClubFile) -> dict[str, int]:
    """The ids, by uuid, of those that changed something of their own accord."""
    return dict(columns(file, Log, "uuid", "id", carried=0))


def logged_steps(file: ClubFile, entry_id: int) -> list[Step | Added]:
    ((text,),) = columns(file, Log, "steps", id=entry_id)
    return read_steps(text)


def steps_of(file: ClubFile, entry_id: int) -> list[Step]:
    """A large addition comes back as those of its rows that remain, as they are now."""
    steps = (
        Step([], by_ids(file, *step)) if isinstance(step, Added) else step
        for step in logged_steps(file, entry_id)
    )
    return [step for step in steps if step.before or step.after]


def every_entrys_steps(file: ClubFile) -> Iterator[tuple[int, list[Step | Added]]]:
    return ((number, read_steps(text)) for number, text in columns(file, Log, "id", "steps"))


def steps_in(file: ClubFile, kind: Any) -> Iterator[Step]:
    """Every step of one table that the log spells out, oldest first."""
    sql = "SELECT steps FROM log WHERE instr(counts, ?) ORDER BY id"
    for (text,) in file.query(sql, f'"{table_name(kind)}"'):
        yield from (s for s in read_steps(text) if isinstance(s, Step) and s.table is kind)


def logged_records(file: ClubFile, kind: Any) -> Iterator[Any]:
    """Every version of every record of one type that the log spells out."""
    return (record for step in steps_in(file, kind) for side in step for record in side)


def has_text(file: ClubFile, kind: Any, text: str) -> bool:
    """Whether any entry about that table holds the text, as a whole value."""
    sql = "SELECT 1 FROM log WHERE instr(counts, ?) AND instr(steps, ?) LIMIT 1"
    return bool(file.query(sql, f'"{table_name(kind)}"', to_json(text)))


def changed_ids(file: ClubFile, kind: Any) -> set[int]:
    """The rows that have ever been updated."""
    pairs = (pair for step in steps_in(file, kind) for pair in zip(*step, strict=False))
    return {new.id for old, new in pairs if old != new}


def rewrite(file: ClubFile, record: Callable[[Any], Any], note: Callable[[str], str]) -> None:
    """Pass every logged record and note through a filter."""
    for number, old_note, old_text in columns(file, Log, "id", "note", "steps"):
        steps = [
            Step(*(list(map(record, side)) for side in step)) if isinstance(step, Step) else step
            for step in read_steps(old_text)
        ]
        new = (note(old_note), steps_text(steps))
        if new != (old_note, old_text):
            file.query("UPDATE log SET note = ?, steps = ? WHERE id = ?", *new, number)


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
    return {"before": to_rows(step.before), "after": to_rows(step.after)}


def _ranges(ids: Sequence[int]) -> list[list[int]]:
    if isinstance(ids, range):
        return [[ids[0], ids[-1]]]
    ordered = np.sort(ids)
    runs = np.split(ordered, np.flatnonzero(np.diff(ordered) > 1) + 1)
    return [[int(run[0]), int(run[-1])] for run in runs if len(run)]
