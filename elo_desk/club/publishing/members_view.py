"""What the members' screen may know of a ladder."""

from datetime import timedelta
from functools import cached_property

from elo_desk.base.document import Document, Paragraph
from elo_desk.base.records import Event, Step
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.night.sheets import current_event, pairings_document, table_document
from elo_desk.club.night.state import last_active
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.standings import Row

_EVENT_STAYS = timedelta(days=14)


class MembersView:
    """Nothing private, as on the site. But the room sees everyone: they need their boards."""

    def __init__(self, ratings: Ratings) -> None:
        self._search = ratings.roster.search
        if unlisted := [player for player in ratings.roster.people if player.unlisted]:
            listed = [player._replace(unlisted=False) for player in unlisted]
            contents = ratings.contents.after(Step(unlisted, listed))
            ratings = Ratings(contents, ratings.ladder.id, ratings).under(ratings.terms)
        self.public = Public(ratings)
        self.ratings = self.public.ratings
        self._order = ratings.roster.order

    @cached_property
    def rows(self) -> list[Row]:
        return self.public.standings()

    @cached_property
    def event(self) -> Event | None:
        """The one that is going on, or has just ended."""
        event = current_event(self.ratings)
        if event and self.ratings.as_of - last_active(self.ratings, event) <= _EVENT_STAYS:
            return event
        return None

    def find(self, text: str) -> list[Row]:
        """In order of name. A reading finds its player too, without being shown."""
        found = self._search(text)
        rows = (row for row in self.rows if row.player.id in found)
        return sorted(rows, key=lambda row: self._order[row.player.id])

    def pairings(self) -> Document:
        return self._titled(pairings_document(self.ratings, self.event.id)) if self.event else []

    def event_table(self) -> Document:
        return self._titled(table_document(self.ratings, self.event.id)) if self.event else []

    def _titled(self, document: Document) -> Document:
        assert self.event
        return [Paragraph(self.event.name, muted=True), *document]
