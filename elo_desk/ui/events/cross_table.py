"""The Cross-table tab."""

from collections.abc import Sequence
from operator import itemgetter

from PySide6.QtWidgets import QWidget

from elo_desk.base import document
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.club.night import sheets
from elo_desk.club.night.table import cross_table
from elo_desk.ui.events.evening import Evening
from elo_desk.ui.events.event_dialogs import TieBreakDialog
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import PADDING
from elo_desk.ui.kit.widgets import Picker, button, column, label, row

_LONGEST_NAME = 30  # characters


class CrossTableView(QWidget):
    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self._evening, desk = evening, evening.desk
        self.table: Table[Sequence[str]] = Table(tr("Cross-table"), key=itemgetter(2))
        self.table.setShowGrid(True)
        self.groups = Picker(tr("Group"), changed=self.show_night)
        self.legend = label(role="muted", wrap=True)
        order = button(tr("Tie-breaks…"), lambda: present(TieBreakDialog(desk)))
        order.setEnabled(not desk.read_only)
        layout = column(row(self.groups, (self.legend, 1), order), (self.table, 1))
        layout.setContentsMargins(0, 8, 0, 0)
        self.setLayout(layout)

    def show_night(self) -> None:
        night = self._evening.night
        self.table.empty_text = tr("The table appears once a round is paired.")
        try:
            table = self._evening.desk.wait(lambda: cross_table(night))
        except (Refusal, Cancelled) as stop:
            table, self.table.empty_text = None, str(stop)
        count = len(table.groups) if table else 0
        self.groups.set_choices((tr("Group {number}", number=n + 1), n) for n in range(count))
        self.groups.setVisible(count > 1)
        self.legend.setText(sheets.legend(night.ratings.ladder, table) if table and count else "")
        if table and count:
            lines = table.groups[self.groups.value()]
            self._fill(sheets.group_table(night.ratings, table, lines))
        else:
            self._fill(document.Table([], []))

    def _fill(self, sheet: document.Table) -> None:
        stressed = (tr("Name"), tr("Points"))
        headings = enumerate(zip(sheet.header, sheet.align, strict=True))
        self.table.set_columns(
            [
                Column(title, itemgetter(n), 2, align, bold=_always if title in stressed else None)
                for n, (title, align) in headings
            ]
        )
        self.table.set_rows(sheet.rows)
        metrics = self.table.fontMetrics()
        for number, cells in enumerate(zip(sheet.header, *sheet.rows, strict=True)):
            widest = max(metrics.horizontalAdvance(cell[:_LONGEST_NAME]) for cell in {*cells})
            widest = max(widest, metrics.horizontalAdvance("00"))
            boldness = 1.15 if cells[0] in stressed else 1
            self.table.setColumnWidth(number, round(widest * boldness) + 2 * PADDING + 4)


def _always(cells: Sequence[str]) -> bool:
    return True
