"""What the members' screen may know of a ladder."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cached_property

from elo_desk.base.document import Document, Heading
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import documents
from elo_desk.club.events.lookup import current_event, last_active, running_events
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import Whereabouts, whereabouts_in
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.standings import Row

_EVENT_STAYS = timedelta(days=14)


class MembersView:
    """Shows nothing private, as the site does, but leaves nobody off: they need their boards."""

    def __init__(self, ratings: Ratings) -> None:
        self._search = ratings.roster.search
        self.public = Public(ratings, everyone=True)
        self.ratings = self.public.ratings
        self._order = ratings.roster.order

    @cached_property
    def rows(self) -> list[Row]:
        return self.public.standings()

    @cached_property
    def events(self) -> list[EventState]:
        """Today's events on any ladder, or else this ladder's that is on or has just ended."""
        ratings = self.ratings
        events = running_events(ratings, date.today(), every_ladder=True)
        latest = None if events else current_event(ratings)
        if latest and ratings.as_of - last_active(ratings, latest) <= _EVENT_STAYS:
            events = [latest]
        states = (EventState(ratings, event.id) for event in events)
        return sorted(
            states, key=lambda s: (not s.pacing.holds_the_room(s), s.ladder.id != ratings.ladder.id)
        )

    @cached_property
    def row_of(self) -> dict[int, Row]:
        return {row.player.id: row for row in self.rows}

    def find(self, text: str) -> list[int]:
        """Search by name or reading, also among newcomers who are only in an event so far."""
        people = self.row_of.keys() | {p for state in self.events for p in state.players}
        return sorted(people.intersection(self._search(text)), key=self._order.__getitem__)

    def whereabouts(self, player: int) -> list[Whereabouts]:
        """Say where the player should be: first a game that is called, last an event with none."""
        states = sorted(
            self.events,
            key=lambda s: (
                not s.pacing.holds_the_room(s),
                not any(player in m.game.players for m in s.playing),
            ),
        )
        found = filter(None, (whereabouts_in(state, player) for state in states))
        return sorted(found, key=lambda each: not each.match)

    def explanations(self, player: int) -> Document:
        def explanation(state: EventState) -> Document:
            own = state.teams.of_player(player)
            return state.competition.explain(state, own) if own in state.placings else []

        return self._of_each(explanation)

    def pairings(self) -> Document:
        """Return the pairings of the events that are going on, or else of those that are over."""
        going_on = [state for state in self.events if not state.is_over] or self.events
        return self._of_each(lambda s: documents.pairings_document(s) if s in going_on else [])

    def event_tables(self) -> Document:
        return self._of_each(documents.table_document)

    def _of_each(self, write: Callable[[EventState], Document]) -> Document:
        """Write each event under its name, which joins its first heading to save a line."""
        blocks: Document = []
        for state in self.events:
            match write(state):
                case [Heading(text), *rest]:
                    blocks += [Heading(f"{state.event.name} · {text}"), *rest]
                case [_, *_] as own:
                    blocks += [Heading(state.event.name), *own]
        return blocks
