"""Shows what an import would do. Every choice plans it afresh, and only Import writes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTabWidget

from elo_desk.base.errors import Cancelled, Outdated
from elo_desk.base.language import tr, trc, trn
from elo_desk.base.sports import sport_of
from elo_desk.club.importing import wording
from elo_desk.club.importing.import_action import apply_plan
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.planner import likely_sheets, plan_import
from elo_desk.formats.federation_files import is_federation_list, is_whole_list
from elo_desk.formats.file_types import SUFFIXES, read_file, read_pasted
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.roster_layout import is_list
from elo_desk.store.club_file import is_club_file
from elo_desk.store.errors import read_only
from elo_desk.ui.flows.importing.columns_tab import ColumnsTab
from elo_desk.ui.flows.importing.official_ratings import update_official_ratings
from elo_desk.ui.flows.importing.options import Options, QuestionCard
from elo_desk.ui.flows.importing.previews import GamesTab, PlayersTab
from elo_desk.ui.flows.importing.queries import MisspellingsTab, ProblemsTab
from elo_desk.ui.kit.dialogs import Dialog, choose_file, present
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.widgets import Banner, label
from elo_desk.ui.parts.desk import Desk

Read = Callable[[str], list[Sheet]]  # in that encoding, or else in the likeliest
_Tab = ColumnsTab | GamesTab | PlayersTab | MisspellingsTab | ProblemsTab


def import_file(desk: Desk, path: Path | None, take_club: Callable[[Path], object]) -> None:
    """Preview a file, asking for one if none is given. A club file goes to `take_club` instead."""
    if not path:
        patterns = " ".join(f"*{suffix}" for suffix in (*SUFFIXES, ".zip"))
        kinds = f"{tr('Spreadsheets and tournament files')} ({patterns});;{tr('All files')} (*)"
        chosen = partial(import_file, desk, take_club=take_club)
        choose_file(desk.window, tr("Import games or players"), kinds, chosen)
    elif is_club_file(path):
        take_club(path)
    else:
        title, read = tr("Import {name}", name=path.name), partial(read_file, path)
        as_sheet = partial(_preview, desk, title, read)
        if sport_of(desk.ratings.ladder).federation and is_federation_list(path):
            update_official_ratings(desk, path, None if is_whole_list(path) else as_sheet)
        else:
            as_sheet()


def import_pasted(desk: Desk, text: str) -> None:
    if text.strip():
        _preview(desk, tr("Import pasted cells"), lambda encoding: read_pasted(text))
    else:
        desk.notify(warning=tr("Copy some cells in a spreadsheet first."))


def _preview(desk: Desk, title: str, read: Read) -> None:
    def work() -> tuple[list[Sheet], Plan]:
        if desk.read_only:
            raise read_only(desk.club.file.path)
        sheets, known = read(""), KnownGames(desk.club.file, desk.ratings)
        sheet = likely_sheets(known, sheets, Choices())[0]
        return sheets, plan_import(known, sheet, first_choices(sheet))

    if found := desk.attempt(work):
        present(ImportDialog(desk, title, read, *found))


def first_choices(sheet: Sheet) -> Choices:
    """Return the choices that a preview starts with. A lone column is a list of names."""
    return Choices(roster=is_list(sheet) or None)


class ImportDialog(Dialog):
    def __init__(self, desk: Desk, title: str, read: Read, sheets: list[Sheet], plan: Plan) -> None:
        if len(plan.ratings.contents.open_ladders()) > 1:
            title = f"{title} → {plan.ratings.ladder.name}"
        super().__init__(desk.window, title, trc("verb", "Import"))
        self._desk, self._read, self.plan = desk, read, plan
        self._sheet, self._choices = plan.sheet, plan.choices  # ahead of the plan for a moment
        # A cell's editor is still closing when it reports its text, so planning waits its turn.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self._replan)

        self.options = Options(sheets, self._choose_sheet, self._choose_encoding, self._choose)
        self.banner, self.notes = Banner(), label(role="muted", wrap=True)
        self.question = QuestionCard(self._choose)
        self.summary = label(wrap=True)
        self.columns, self.games, self.players = ColumnsTab(self._choose), GamesTab(), PlayersTab()
        self.misspellings, self.problems = MisspellingsTab(self._choose), ProblemsTab(self._choose)
        self._tabs: list[_Tab] = [self.columns, self.games, self.players]
        self._tabs += [self.misspellings, self.problems]
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Preview"))
        for tab in self._tabs:
            self.tabs.addTab(tab, "")
        self.lay_out(
            self.options, self.question, self.banner, (self.tabs, 1), self.notes, self.summary
        )
        self.resize(1060, 600)
        self._show()
        self._turn_to_what_matters()
        if not plan.obstacle or plan.obstacle.field not in ("answers", "year", "day"):
            (self.action if self.action.isEnabled() else self.tabs).setFocus()

    def save(self) -> None:
        if self._soon.isActive():
            raise Cancelled  # the last choice has not been previewed yet
        plan = self.plan
        text = "✓  " + tr("Imported: {summary}.", summary=wording.summary(plan))
        try:
            outcome = self._desk.perform(lambda club: apply_plan(club, plan), text)
        except Outdated:
            self._soon.start()
            raise
        if not outcome.steps:
            self._desk.notify(tr("The club already has all of this."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Ignore Enter: the one that ends a cell or a date must not start the import."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)

    def _choose(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        self.error.hide()
        self._soon.start()

    def _choose_sheet(self, sheet: Sheet) -> None:
        self._sheet, self._choices = sheet, first_choices(sheet)
        self._soon.start()

    def _choose_encoding(self, encoding: str) -> None:
        if sheets := self._desk.attempt(lambda: self._read(encoding)):
            self._choose_sheet(sheets[0])
        else:
            self.options.show_plan(self.plan)

    def _replan(self) -> None:
        desk, old, sheet, choices = self._desk, self.plan, self._sheet, self._choices

        def work() -> Plan:
            is_current = old.ratings is desk.ratings
            known = old.known if is_current else KnownGames(desk.club.file, desk.ratings)
            return plan_import(known, sheet, choices)

        self.plan = desk.attempt(work) or old
        self._sheet, self._choices = self.plan.sheet, self.plan.choices
        shown = self.tabs.currentIndex()
        self._show()
        answered = old.obstacle and old.obstacle.field != "columns"
        mended = old.open_problems and not self.plan.open_problems
        is_new = self.plan.question or self.plan.sheet is not old.sheet
        if answered or mended or is_new or not self.tabs.isTabVisible(shown):
            self._turn_to_what_matters()

    def _show(self) -> None:
        plan = self.plan
        self.options.show_plan(plan)
        for index, tab in enumerate(self._tabs):
            title = tab.show_plan(plan)
            self.tabs.setTabText(index, title)
            self.tabs.setTabVisible(index, bool(title))
        self.question.show_plan(plan)
        obstacle = self._obstacle()
        self.banner.say("" if plan.question else obstacle)
        self.notes.setText(" ".join(plan.notes))
        self.notes.setVisible(bool(plan.notes))
        self.summary.setText("" if plan.obstacle else wording.summary(plan))
        self.action.setEnabled(not obstacle)

    def _obstacle(self) -> str:
        """Return what the user must settle before importing, or an empty text."""
        plan = self.plan
        if plan.obstacle:
            advice = {
                "columns": tr("Choose what each column holds, below."),
                "day": tr("Give the date above."),
                "year": tr("Give the year above."),
                "date_order": tr("Choose the order above."),
            }
            return f"{plan.obstacle} {advice.get(plan.obstacle.field, '')}"
        if count := len(plan.open_problems):
            return trn(
                "{n} row has a problem. Fix it or skip it.",
                "{n} rows have problems. Fix them or skip them.",
                count,
            )
        if plan.ratings_meet_games and plan.choices.ratings_include_games is None:
            return tr(
                "These players have both ratings and games. "
                "Say above which came first, so that no game counts twice."
            )
        return ""

    def _turn_to_what_matters(self) -> None:
        plan = self.plan
        wanted = (
            (self.columns, plan.obstacle),
            (self.problems, plan.open_problems),
            (self.misspellings, plan.misspellings),
            (self.players, plan.layout.roster),
        )
        self.tabs.setCurrentWidget(next((tab for tab, needed in wanted if needed), self.games))
