from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QTabWidget

from elo_desk.base.document import Document
from elo_desk.base.language import date_text, tr
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.night import events, exports, sheets
from elo_desk.club.night.state import Pairing, is_same_evening, last_active, latest_first
from elo_desk.club.reports.saving import save_table
from elo_desk.ui.desk import Desk
from elo_desk.ui.events.boards import Boards
from elo_desk.ui.events.check_in import CheckIn
from elo_desk.ui.events.cross_table import CrossTableView
from elo_desk.ui.events.evening import Evening
from elo_desk.ui.events.event_dialogs import PAIRING_LABELS, EventDialog
from elo_desk.ui.kit.dialogs import choose_save_file, present
from elo_desk.ui.kit.panel import Panel
from elo_desk.ui.kit.widgets import (
    Banner,
    OneLine,
    Picker,
    button,
    column,
    empty_state,
    holder,
    icon_button,
    label,
    menu_button,
    row,
    split,
)
from elo_desk.ui.lazy import lazy


class NightPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.evening = evening = Evening(desk)
        self.events = Picker(tr("Event"), changed=lambda: self.show_event(self.events.value()))
        self.about = OneLine(role="muted")
        self.check_in, self.boards = CheckIn(evening), Boards(evening)
        self.cross_table = CrossTableView(evening)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.boards, tr("Boards"))
        self.tabs.addTab(self.cross_table, tr("Cross-table"))
        self.tabs.currentChanged.connect(self._show_tab)
        new = button(tr("New event…"), self._new, "add")
        self._start = start = button(tr("Start a club night…"), self._new, role="primary")
        start.setAutoDefault(True)
        edit = icon_button("edit", tr("Edit event"), self._edit)
        delete = icon_button("delete", tr("Delete event"), lambda: evening.act(events.delete))
        for control in (new, start, edit, delete):
            control.setEnabled(not desk.read_only)
        hint = tr("Tick who is here, and get close games, a round robin or a Swiss.")
        self._body = QStackedWidget()
        self._body.addWidget(empty_state(tr("Who plays whom?"), hint, start))
        self._body.addWidget(split((self.check_in, 26), (self.tabs, 74)))
        self._over = Banner(action=tr("Start a club night…"), clicked=self._new)
        self._date = holder(row(label(tr("Date of games"), "muted"), evening.date))
        self._tools = holder(
            row(
                row(edit, delete, spacing=0),
                (self.about, 1),
                self._date,
                *self._menus(),
            )
        )
        top = row(self.events, (self._tools, 1), new)
        top.addStretch()  # counts only while the tools are hidden
        self.setLayout(column(top, self._over, (self._body, 1)))

    def refresh(self) -> None:
        ratings = self.desk.ratings
        listed = [(event.name, event.id) for event in latest_first(ratings, ratings.events)]
        chosen = self.evening.event
        if chosen not in {event for _, event in listed}:
            current = sheets.current_event(ratings)
            chosen = current.id if current else None
        self.events.set_choices(listed if chosen else [(tr("Choose an event"), None), *listed])
        self.events.setVisible(bool(listed))
        self.show_event(chosen)

    def show_event(self, event: int | None) -> None:
        self.events.set_value(event)
        self.evening.follow(event)
        self._tools.setVisible(event is not None)
        self._body.setCurrentIndex(int(event is not None))
        self._show_if_over()
        if event is None:
            return
        night = self.evening.night
        paired = bool(night.event.pairing)
        way = tr(PAIRING_LABELS[night.format.pairing])
        self.about.setText(tr("Pairing: {way}", way=way) if paired else "")
        self.tabs.setTabVisible(0, paired)
        self._date.setVisible(paired)
        self._show_tab()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Hands on to where the work is. A focus proxy would make Tab skip all before that."""
        if self.evening.event is None:
            self._start.setFocus()
        elif self.tabs.currentWidget() is self.cross_table:
            self.cross_table.table.setFocus()
        else:
            (self.boards.table if self.evening.night.playing else self.check_in.field).setFocus()

    def _show_if_over(self) -> None:
        """Or last week's evening, with all still ticked, would be taken for tonight's."""
        ratings = self.desk.ratings
        event = sheets.current_event(ratings)
        is_over = False
        if event and event.id == self.evening.event and event.pairing == Pairing.CLOSE:
            day = last_active(ratings, event)
            self._over.text.setText(tr("This evening was on {date}.", date=date_text(day)))
            is_over = not is_same_evening(day, date.today())
        self._over.setVisible(is_over and not self.desk.read_only)

    def _show_tab(self) -> None:
        """The table takes the whole width."""
        on_boards = self.tabs.currentWidget() is self.boards
        self.check_in.setVisible(on_boards)
        for part in (self.check_in, self.boards) if on_boards else (self.cross_table,):
            part.show_night()

    def _new(self) -> None:
        present(EventDialog(self.desk, None, self._started))

    def _started(self, event: int) -> None:
        self.show_event(event)
        self.tabs.setCurrentWidget(self.boards)
        self.check_in.field.setFocus()

    def _edit(self) -> None:
        present(EventDialog(self.desk, self.evening.night, self.show_event))

    def _menus(self) -> list[QPushButton]:
        printed = (
            (tr("Pairings…"), sheets.pairings_document),
            (tr("All rounds…"), partial(sheets.pairings_document, every_round=True)),
            (tr("Result slips…"), sheets.slips_document),
            (tr("Cross-table…"), sheets.table_document),
        )
        saved = (
            ("CSV", partial(self._save, "csv")),
            (tr("CSV with semicolons, for European Excel"), partial(self._save, "csv", True)),
            (tr("Excel workbook (XLSX)"), partial(self._save, "xlsx")),
            (tr("Tournament report (TRF)"), partial(self._save, "trf")),
        )
        return [
            menu_button(tr("Print"), [(t, partial(self._print, of)) for t, of in printed], "print"),
            menu_button(tr("Export"), saved, "export"),
        ]

    def _print(self, sheet: Callable[[Ratings, int], Document]) -> None:
        night = self.evening.night
        document = self.desk.attempt(lambda: sheet(night.ratings, night.event.id))
        if document:
            lazy("printing:print_document")(self.desk, night.event.name, document)
        elif document is not None:
            self.desk.notify(warning=tr("There is nothing to print. Pair a round first."))

    def _save(self, suffix: str, semicolons: bool = False) -> None:
        desk, night = self.desk, self.evening.night

        def write(path: Path) -> Path:
            if suffix == "trf":
                exports.save_trf(desk.club, night, path)
            else:
                save_table(desk.club, path, exports.table_rows(night), night.event.name, semicolons)
            return path

        def chosen(path: Path) -> None:
            if desk.attempt(lambda: write(path)):
                desk.notify(tr("Saved {path}.", path=path))

        name, kinds = f"{night.event.name}.{suffix}", f"{suffix.upper()} (*.{suffix})"
        choose_save_file(self, tr("Export"), name, kinds, chosen)
