"""The change log: what each action did, from what to what."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.records import TABLES, Step, table_name
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import from_rows, to_json, to_rows
from elo_desk.store.reading import by_ids

# A larger addition is logged by its ids alone: the rows themselves are in their table.
_MOST_ROWS_SPELLED_OUT = 200


class Alert(NamedTuple):
    ladder: int
    player: int
    line: float


class Entry(NamedTuple):
    id: int
    at: datetime
    title: str  # in English, and never with a name in it
    mode: str  # do, undo, redo or reverse
    note: str
    alerts: tuple[Alert, ...]
    counts: dict[str, int]  # rows touched, by table


def append(
    file: ClubFile, title: str, mode: str, note: str, alerts: Sequence[Alert], steps: Sequence[Step]
) -> None:
    counts = Counter[str]()
    for step in steps:
        counts[table_name(step.table)] += len(step.before or step.after)
    at = datetime.now(UTC).isoformat(timespec="seconds")
    row = (at, title, mode, note, to_json(alerts), to_json(counts), _to_text(steps))
    file.query("INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *row)


def entries(file: ClubFile) -> list[Entry]:
    """Newest first."""
    rows = file.query(f"SELECT {', '.join(Entry._fields)} FROM log ORDER BY id DESC")
    return [
        Entry(
            number,
            datetime.fromisoformat(at),
            title,
            mode,
            note,
            tuple(Alert(*alert) for alert in json.loads(alerts)),
            json.loads(counts),
        )
        for number, at, title, mode, note, alerts, counts in rows
    ]


def steps_of(file: ClubFile, entry_id: int) -> list[Step]:
    """A large addition comes back as those of its rows that remain, as they are now."""
    steps = []
    for logged in json.loads(file.query("SELECT steps FROM log WHERE id = ?", entry_id)[0][0]):
        kind = TABLES[logged["table"]]
        if "added" in logged:
            ids = (i for first, last in logged["added"] for i in range(first, last + 1))
            steps.append(Step([], by_ids(file, kind, ids)))
        else:
            steps.append(Step(from_rows(kind, logged["before"]), from_rows(kind, logged["after"])))
    return [step for step in steps if step.before or step.after]


def logged_records(file: ClubFile, kind: Any) -> Iterator[Any]:
    """Every version of every record of one type that the log spells out."""
    table = table_name(kind)
    for (text,) in file.query("SELECT steps FROM log WHERE instr(counts, ?)", f'"{table}"'):
        for logged in json.loads(text):
            if logged["table"] == table and "added" not in logged:
                yield from from_rows(kind, logged["before"] + logged["after"])


def rewrite(file: ClubFile, record: Callable[[Any], Any], note: Callable[[str], str]) -> None:
    """Pass every logged record and note through a filter."""
    for number, old_note, old_text in file.query("SELECT id, note, steps FROM log"):
        steps = json.loads(old_text)
        for logged in steps:
            for side in logged.keys() & {"before", "after"}:
                records = from_rows(TABLES[logged["table"]], logged[side])
                logged[side] = to_rows([record(each) for each in records])
        new = (note(old_note), to_json(steps))
        if new != (old_note, old_text):
            file.query("UPDATE log SET note = ?, steps = ? WHERE id = ?", *new, number)


def _to_text(steps: Sequence[Step]) -> str:
    return to_json(
        [
            {"table": table_name(step.table), "added": _ranges([r.id for r in step.after])}
            if not step.before and len(step.after) > _MOST_ROWS_SPELLED_OUT
            else {
                "table": table_name(step.table),
                "before": to_rows(step.before),
                "after": to_rows(step.after),
            }
            for step in steps
        ]
    )


def _ranges(ids: list[int]) -> list[list[int]]:
    ordered = np.sort(ids)
    runs = np.split(ordered, np.flatnonzero(np.diff(ordered) > 1) + 1)
    return [[int(run[0]), int(run[-1])] for run in runs]
