"""A ladder's events on the site. Each competition lays out its own table."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

from elo_desk.base.language import date_text
from elo_desk.base.records import Event
from elo_desk.club.night.sheets import pairings_document, table_document
from elo_desk.club.night.state import last_active, latest_first
from elo_desk.club.publishing.ladder_pages import LadderPages
from elo_desk.club.publishing.layout import Around, Draft, Entry, document_html, neighbours
from elo_desk.club.publishing.stamps import stamp
from elo_desk.club.reports.describing import games_text


class EventPages:
    def __init__(self, ladder: LadderPages) -> None:
        self._ladder = ladder
        self._ratings = ratings = ladder.ratings
        self._records: dict[int, list[Any]] = defaultdict(list)  # by event
        contents = ratings.contents
        records: list[Any] = [*contents.stages.values(), *contents.entrants.values()]
        for record in records:
            self._records[record.event].append(record)
        for fixture in contents.fixtures.values():
            self._records[contents.stages[fixture.stage].event].append(fixture)
        begun = (e for e in ratings.events if e.id in self._records or self._games_in(e))
        self._events = latest_first(ratings, begun)[::-1]
        self.entries = [
            Entry(
                f"events/{event.id}.html",
                event.name,
                f"{date_text(last_active(ratings, event))} · {games_text(self._games_in(event))}",
            )
            for event in self._events
        ]

    def drafts(self) -> Iterator[Draft]:
        for event, (entry, around) in zip(self._events, neighbours(self.entries), strict=True):
            values = partial(self._values, event, entry, around)
            own = stamp(self._shown(event), entry, around)
            yield Draft(entry.path, "text.html", values, own, 4 * self._games_in(event))

    def _shown(self, event: Event) -> Any:
        """All that its tables rest on."""
        ratings, positions = self._ratings, self._ratings.positions_in(event.id)
        played = self._ladder.parts.stamp_until(int(positions[-1]) + 1 if len(positions) else 0)
        return played, event, self._records.get(event.id), ratings.contents.option("tie_breaks")

    def _games_in(self, event: Event) -> int:
        return len(self._ratings.positions_in(event.id))

    def _values(self, event: Event, entry: Entry, around: Around) -> dict[str, Any]:
        table = table_document(self._ratings, event.id)
        rounds = pairings_document(self._ratings, event.id, every_round=True)
        return {
            "title": event.name,
            "summary": entry.remark,
            "remark": entry.remark,
            "text": document_html([*table, *rounds], self._ladder.rows),
            "around": around,
        }
