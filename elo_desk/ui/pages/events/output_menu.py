"""An event on paper and in files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from elo_desk.base.language import tr
from elo_desk.base.sports import sport_of
from elo_desk.club.events import exports, federation_report, sheets
from elo_desk.formats.csv_out import Row
from elo_desk.ui.flows.exporting.flow import export_rows
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit.dialogs import choose_save_file, tell
from elo_desk.ui.kit.widgets import menu_button
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.pages.events.table_tab import TableTab


class Outputs:
    """The Print and Export menus."""

    def __init__(self, event: OpenEvent, table: TableTab) -> None:
        self._event, self._table, self._desk = event, table, event.desk
        printed: dict[str, Callable[[], object]] = {
            tr("Pairings…"): partial(self._print, sheets.pairings_sheet),
            tr("All rounds…"): partial(self._print, sheets.pairings_sheet, True),
            tr("Result slips…"): partial(self._print, sheets.slips_sheet),
            tr("Cross-table…"): self._print_table,
            tr("How the points add up…"): self._print_explanation,
            tr("A card for each player…"): partial(self._print, sheets.cards_sheet),
        }
        saved: dict[str, Callable[[], object]] = {
            tr("Cross-table…"): self._export_table,
            tr("All rounds…"): lambda: self._export(lambda: [*exports.fixture_rows(event.state)]),
            tr("Tournament report (TRF)…"): self._export_report,
        }
        self.button = menu_button(tr("Print"), printed.items(), "print")
        self.export_menu = QMenu(tr("Export"), self.button)
        for title, save in saved.items():
            self.export_menu.addAction(title, save)
        for menu in (self.button.menu(), self.export_menu):
            menu.aboutToShow.connect(self._offer)

    def _offer(self) -> None:
        pairings, rounds, _, layout, explanation, cards = self.button.menu().actions()
        table, fixtures, report = self.export_menu.actions()
        by_challenge = self._event.state.pacing.is_open_ended
        every_game = tr("All challenges…") if by_challenge else tr("All rounds…")
        pairings.setText(tr("Open challenges…") if by_challenge else tr("Pairings…"))
        rounds.setText(every_game)
        fixtures.setText(every_game)
        table.setText(f"{self._table.title()}…" if by_challenge else tr("Cross-table…"))
        explanation.setText(
            tr("How the place came about…") if by_challenge else tr("How the points add up…")
        )
        layout.setText(f"{self._table.title()}…")
        explanation.setVisible(bool(self._table.explanation_document()))
        cards.setVisible(explanation.isVisible())
        report.setVisible(sport_of(self._event.state.ladder).federation)

    def _print(self, write: Callable[..., sheets.Sheet], *options: bool) -> None:
        state = self._event.state
        self._print_sheet(lambda: write(state, *options))

    def _print_table(self) -> None:
        state, only = self._table.chosen_state(), self._table.only()
        self._print_sheet(lambda: sheets.table_sheet(state, only), self._table.remark())

    def _print_explanation(self) -> None:
        state, document = self._table.chosen_state(), self._table.explanation_document()
        self._print_sheet(lambda: sheets.standing_sheet(state, document))

    def _print_sheet(self, write: Callable[[], sheets.Sheet], narrowed: str = "") -> None:
        sheet, event = self._desk.attempt(write), self._event.state.event.name
        if sheet and sheet.document:
            about = (narrowed, sheet.rounds)
            print_document(self._desk, event, sheet.document, about=about, day=sheet.day)
        elif sheet:
            self._desk.notify(warning=tr("There is nothing to print. Pair a round first."))

    def _export_table(self) -> None:
        state, only = self._table.chosen_state(), self._table.only()
        self._export(lambda: [*exports.table_rows(state, only)])

    def _export(self, rows: Callable[[], list[Row]]) -> None:

        if found := self._desk.attempt(rows):
            export_rows(self._desk, self._event.state.event.name, found)

    def _export_report(self) -> None:
        desk, state = self._desk, self._table.chosen_state()

        def write(path: Path) -> str:
            federation_report.save_trf(desk.club, state, path)
            return tr("Saved {path}.", path=path)

        def chosen(path: Path) -> None:
            if saved := desk.attempt(lambda: write(path)):
                desk.notify(saved)
                if gaps := federation_report.trf_gaps(state):
                    advice = tr(
                        "The arbiter is entered under “Edit event”, and a player's details "
                        "on the Players page."
                    )
                    tell(desk.front, "\n\n".join([saved, *gaps, advice]))

        choose_save_file(desk.front, tr("Export"), f"{state.event.name}.trf", "TRF (*.trf)", chosen)
