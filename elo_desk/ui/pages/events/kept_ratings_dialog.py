"""The official ratings with which an event is played, for the organizer to correct."""

from functools import partial
from typing import Any

from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text
from elo_desk.base.records.players import RATING_FIELDS
from elo_desk.club.events import kept_ratings
from elo_desk.club.events.state import EventState
from elo_desk.formats.sheets.cells import read_official_rating
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import label
from elo_desk.ui.pages.events.open_event import OpenEvent


class KeptRatingsDialog(Dialog):
    def __init__(self, event: OpenEvent, state: EventState) -> None:
        super().__init__(event.desk.window, tr("Official ratings in this event"), tr("Save"))
        self._event, self._state = event, state
        self._rows = dict(state.official_ratings)
        titles = zip(RATING_FIELDS, (tr("Official rating"), tr("National rating")), strict=True)
        columns: list[Column[int]] = [Column(tr("Name"), state.ratings.name)]
        columns += [
            Column(title, partial(self._text, field), 12, "r", edit=partial(self._edit, field))
            for field, title in titles
        ]
        self.table = Table(tr("Players"), columns, int)
        people = state.ratings.roster.people
        self.table.set_rows([p.id for p in people if p.id in self._rows and not p.is_anonymized])
        about = tr(
            "The event keeps the ratings that it began with. Double-click a wrong one to correct "
            "it. Pairings and fixed seeds stay as they are."
        )
        self.add_button(tr("Take today's ratings"), self._take_todays)
        self.lay_out(label(about, wrap=True), (self.table, 1))
        self.resize(560, 520)

    def _text(self, field: str, player: int) -> str:
        return rating_text(rating) if (rating := getattr(self._rows[player], field)) else ""

    def _edit(self, field: str, player: int, text: str) -> None:
        self.attempt(lambda: self._set(field, player, read_official_rating(text)))

    def _set(self, field: str, player: int, rating: Any) -> None:
        self._rows[player] = self._rows[player]._replace(**{field: rating})

    def _take_todays(self) -> None:
        for player in self.table.rows:
            for field in RATING_FIELDS:
                self._set(field, player, getattr(self._state.ratings.roster.players[player], field))
        self.table.set_rows(list(self.table.rows))

    def save(self) -> None:
        state = self._state
        changed = [row for p, row in self._rows.items() if row != state.official_ratings[p]]
        self._event.perform(kept_ratings.correct, state.stage_number, changed)
