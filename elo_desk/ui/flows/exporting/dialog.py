from datetime import date
from pathlib import Path

from elo_desk.base.language import date_text, tr
from elo_desk.club.publishing.screen_tables import ON_SCREEN
from elo_desk.club.reports import exports
from elo_desk.club.reports.player_filter import Filter, has_use_for_filters
from elo_desk.club.reports.table_files import save_table
from elo_desk.ui.kit.dialogs import Dialog, choose_save_file
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Picker, label
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.filter_picker import FilterPicker


class ExportDialog(Dialog):
    def __init__(self, desk: Desk, table: str, as_of: date | None, only: Filter) -> None:
        super().__init__(desk.front, tr("Export"), tr("Save…"))
        self._desk = desk
        tables = [
            (tr("Standings"), "standings"),
            (tr("Results"), "games"),
            (tr("Players"), "players"),
            (tr("Rating history"), "history"),
        ]
        formats = [
            ("CSV", "csv"),
            (tr("CSV with semicolons, for European Excel"), "semicolons"),
            (tr("Excel workbook (XLSX)"), "xlsx"),
        ]
        columns = [(tr("All columns"), False), (tr("The columns on screen"), True)]
        self.table = self.form.add(tr("What"), Picker("", tables, self._follow_choices))
        self.columns = self.form.add(tr("Columns"), Picker("", columns, self._follow_choices))
        self.filter = FilterPicker(self._follow_choices)
        if has_use_for_filters(desk.ratings) or only:
            self.form.add(tr("Players"), self.filter)
        self.format = self.form.add(tr("Format"), Picker("", formats))
        latest = date_text(desk.ratings.as_of)
        self.as_of = self.form.add(tr("As of"), DateField(as_of, "as_of", latest), "as_of")
        self._remark = label(role="muted", wrap=True)
        self._remark.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.table.set_value(table)
        self.format.set_value(preference("export_format"))
        self.lay_out(self.form, self._remark)
        if self.filter.parent():
            self.filter.follow(desk.ratings, as_of or desk.ratings.as_of)
            self.filter.choose(only)
        self._follow_choices()

    def submit(self) -> None:
        """Ask for the file. The dialog stays open behind the chooser, to show a refusal."""
        self.attempt(self._choose_file)

    def _choose_file(self) -> None:
        ratings, suffix = self._desk.ratings, "xlsx" if self.format.value() == "xlsx" else "csv"
        day = self._day() or ratings.as_of
        name = f"{ratings.contents.name[:35]} {self.table.value()} {day}.{suffix}"
        choose_save_file(self, tr("Export"), name, f"{suffix.upper()} (*.{suffix})", self._export)

    def _day(self) -> date | None:
        return self.as_of.day() if self.as_of.isEnabled() and self.as_of.text().strip() else None

    def _follow_choices(self) -> None:
        table = self.table.value()
        if table not in ON_SCREEN:
            self.columns.set_value(False)
        self.columns.setEnabled(table in ON_SCREEN)
        self.as_of.setEnabled(table != "players")
        if table not in ("games", "players"):
            self._remark.setText("")
        elif self.columns.value():
            self._remark.setText(tr("This file may hold private details, such as notes."))
        else:
            self._remark.setText(
                tr("This file can be imported again. It may hold private details, such as notes.")
            )

    def _export(self, path: Path) -> None:
        if self.attempt(lambda: self._write(path)):
            self.accept()

    def _write(self, path: Path) -> None:
        club, ratings, table = self._desk.club, self._desk.ratings, self.table.value()
        as_of, form = self._day(), self.format.value()
        if self.columns.value():
            rows = ON_SCREEN[table](ratings, as_of, self.filter.only)
        else:
            rows = exports.TABLES[table](club, ratings, as_of, self.filter.only)
        self._desk.wait(lambda: save_table(club, path, rows, table, form == "semicolons"))
        remember("export_format", form)
        self._desk.notify(tr("Saved {path}.", path=path))
