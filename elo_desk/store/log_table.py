"""Looking through a club's change log, and erasing from it."""

import json
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from sqlmodel import col, func, select, update

from elo_desk.base.records import Step, table_name
from elo_desk.store.codec import to_json
from elo_desk.store.log import Added, Alert, LogEntry, read_steps, steps_text
from elo_desk.store.sessions import Lender, session_on
from elo_desk.store.tables import Log


class LogTable:
    def __init__(self, lender: Lender) -> None:
        self._lender = lender

    def entries(self) -> list[LogEntry]:
        """Return every entry without its steps, the newest first."""
        columns = [getattr(Log, name) for name in LogEntry._fields]
        return [
            LogEntry(*row)._replace(
                at=datetime.fromisoformat(row.at),
                alerts=tuple(Alert(*alert) for alert in json.loads(row.alerts)),
                counts=json.loads(row.counts),
            )
            for row in self._all(select(*columns).order_by(col(Log.id).desc()))
        ]

    def own_entries(self) -> dict[str, int]:
        """Return the entries' ids by uuid, less those that only carried out other entries."""
        return dict(self._all(select(Log.uuid, Log.id).where(~col(Log.carried))))

    def steps_of(self, entry_id: int) -> list[Step | Added]:
        (text,) = self._all(select(Log.steps).where(Log.id == entry_id))
        return read_steps(text)

    def all_steps(self) -> Iterator[tuple[int, list[Step | Added]]]:
        """Yield each entry's id and steps, the oldest first."""
        for number, text in self._all(select(Log.id, Log.steps).order_by(col(Log.id))):
            yield number, read_steps(text)

    def has_text(self, kind: type, text: str) -> bool:
        """Tell whether any entry about a table holds the text, as a whole value."""
        is_about = func.instr(Log.counts, to_json(table_name(kind)))
        holding = select(Log.id).where(is_about, func.instr(Log.steps, to_json(text)))
        return bool(self._all(holding.limit(1)))

    def rewrite(self, record: Callable[[Any], Any], note: Callable[[str], str]) -> None:
        """Pass every logged record, and every entry's note, through a filter."""
        changed = []
        for number, old_note, old_text in self._all(select(Log.id, Log.note, Log.steps)):
            steps = [
                Step(*(list(map(record, side)) for side in step))
                if isinstance(step, Step)
                else step
                for step in read_steps(old_text)
            ]
            new_note, new_text = note(old_note), steps_text(steps)
            if (new_note, new_text) != (old_note, old_text):
                changed.append({"id": number, "note": new_note, "steps": new_text})
        if changed:
            with session_on(self._lender) as session:
                session.exec(update(Log), params=changed)

    def _all(self, query: Any) -> list[Any]:
        with session_on(self._lender) as session:
            return list(session.exec(query).all())
