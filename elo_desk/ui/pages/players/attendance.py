"""Who came how often, between two dates."""

from datetime import date

from elo_desk.base.document import Document, Paragraph
from elo_desk.base.language import date_text, tr
from elo_desk.club.events.attendance import attendance_document, attendance_rows
from elo_desk.club.reports.player_columns import left_off_remark
from elo_desk.club.reports.player_filter import Filter
from elo_desk.ui.flows.exporting.flow import export_rows
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import label, letter_width, named
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.filter_picker import FilterPicker


class AttendanceDialog(Dialog):
    def __init__(self, desk: Desk, only: Filter) -> None:
        """Open on the season under way, if there is one."""
        super().__init__(desk.front, tr("Attendance"))
        self._desk, ratings = desk, desk.ratings
        running = (
            s for s in reversed(ratings.seasons) if s.first_day <= ratings.as_of <= s.last_day
        )
        first_day = next((season.first_day for season in running), None)
        self.first = named(DateField(first_day, placeholder=tr("Any date")), tr("First day"))
        self.last = named(DateField(None, placeholder=tr("Any date")), tr("Last day"))
        for field in (self.first, self.last):
            field.editingFinished.connect(self._show)
        self.filter, self.view = FilterPicker(self._show), DocumentView(tr("Attendance"))
        self.add_button(tr("Print…"), self._print)
        self.add_button(tr("Export…"), self._export)
        self.lay_out(row(self.first, label("–"), self.last, self.filter, STRETCH), (self.view, 1))
        self.resize(
            min(letter_width(self) * 96, desk.window.width()), desk.window.height() * 4 // 5
        )
        self.filter.follow(ratings, ratings.as_of)
        self.filter.choose(only)

    def _scope(self) -> tuple[set[int] | None, date | None, date | None]:
        ratings, last = self._desk.ratings, self.last.day_if_valid()
        players = self.filter.only.players(ratings, last or ratings.as_of)
        return players, self.first.day_if_valid(), last

    def _document(self, players: set[int] | None) -> Document:
        ratings, (_, first, last) = self._desk.ratings, self._scope()
        found = self._desk.attempt(lambda: attendance_document(ratings, players, first, last))
        return found or [Paragraph(tr("Nobody matches."), muted=True)]

    def _show(self) -> None:
        self.view.show_document(self._document(self._scope()[0]))

    def _print(self) -> None:
        (players, first, last), roster = self._scope(), self._desk.ratings.roster
        wanted = set(roster.order) if players is None else players
        listed = {player for player in wanted if not roster.players[player].unlisted}
        document = [*self._document(listed), *left_off_remark(listed != wanted)]
        days = " – ".join(date_text(day) if day else "…" for day in (first, last))
        about = (days if first or last else "", self.filter.only.title)
        club = self._desk.ratings.contents.name  # it counts every ladder
        print_document(self._desk, tr("Attendance"), document, about=about, club=club)

    def _export(self) -> None:
        rows = list(attendance_rows(self._desk.ratings, *self._scope()))
        export_rows(self._desk, tr("Attendance"), rows)
