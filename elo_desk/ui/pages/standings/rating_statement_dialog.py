"""A player's rating sheet for a month, an event or a range of dates."""

from PySide6.QtCore import QLocale

from elo_desk.base.document import Document, Paragraph
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.club.reports.rating_statement import RatingStatements, Span
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.layouts import flexible, holder, row
from elo_desk.ui.kit.widgets import OneLine, Picker, label, letter_width
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.document_view import DocumentView


class RatingStatementDialog(Dialog):
    def __init__(self, desk: Desk, player: int) -> None:
        super().__init__(desk.front, tr("Rating sheet"))
        ratings = desk.ratings
        self._statements = RatingStatements(ratings, player)
        months = self._statements.months()
        spans = [
            *((_month_text(span), span) for span in months),
            *((ratings.contents.events[s.event or 0].name, s) for s in self._statements.events()),
        ]
        self.span = Picker(tr("Period"), [(tr("Between two dates"), None), *spans], self._show)
        self.span.set_value(months[0] if months else None)
        self.first = DateField(ratings.as_of.replace(month=1, day=1))
        self.last = DateField(ratings.as_of)
        for field, name in ((self.first, tr("First day")), (self.last, tr("Last day"))):
            field.setAccessibleName(name)
            field.editingFinished.connect(self._show)
        self._dates = holder(row(self.first, label("–"), self.last))
        name_label = flexible(OneLine(ranked_names(ratings)(player), heading_size=1.15))
        self.statement = DocumentView(tr("Rating sheet"))
        self.add_button(tr("Print…"), lambda: self._print(desk, ratings.name(player)))
        self.lay_out(row((name_label, 1), self.span, self._dates), (self.statement, 1))
        self.resize(
            min(letter_width(self) * 116, desk.window.width()), desk.window.height() * 4 // 5
        )
        self._show()

    def _show(self) -> None:
        self._dates.setVisible(self.span.value() is None)
        self.statement.show_document(self._document())

    def _print(self, desk: Desk, name: str) -> None:
        days = f"{self.first.text()} – {self.last.text()}"
        about = (tr("Rating sheet"), self.span.currentText() if self.span.value() else days)
        print_document(desk, name, self._document(), about=about)

    def _document(self) -> Document:
        try:
            span = self.span.value() or Span(self.first.day(), self.last.day())
            return self._statements.statement(span)
        except Refusal as refusal:
            return [Paragraph(str(refusal))]


def _month_text(span: Span) -> str:
    day = span.first_day
    return tr("{month} {year}", month=QLocale().standaloneMonthName(day.month), year=day.year)
