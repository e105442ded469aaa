"""The commands that save a table as a file, or copy the standings."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QApplication

from elo_desk.base.language import tr
from elo_desk.club.reports.player_filter import EVERYONE, Filter
from elo_desk.club.reports.table_files import save_table
from elo_desk.formats.csv_out import Row
from elo_desk.ui.kit.dialogs import choose_save_file, present
from elo_desk.ui.kit.preferences import preference
from elo_desk.ui.parts.desk import Desk


def export_table(
    desk: Desk, table: str = "standings", as_of: date | None = None, only: Filter = EVERYONE
) -> None:
    from elo_desk.ui.flows.exporting.dialog import ExportDialog

    present(ExportDialog(desk, table, as_of, only))


def export_rows(desk: Desk, title: str, rows: Sequence[Row]) -> None:
    """Save a table that is on screen. The file's name decides between a workbook and CSV."""
    form = preference("export_format")
    suffixes = ("xlsx", "csv") if form == "xlsx" else ("csv", "xlsx")

    def write(path: Path) -> Path:
        save_table(desk.club, path, rows, title, form == "semicolons")
        return path

    def save(path: Path) -> None:
        if desk.attempt(lambda: write(path)):
            desk.notify(tr("Saved {path}.", path=path))

    kinds = ";;".join(f"{suffix.upper()} (*.{suffix})" for suffix in suffixes)
    chooser = choose_save_file(desk.front, tr("Export"), f"{title}.{suffixes[0]}", kinds, save)
    chooser.filterSelected.connect(lambda kind: chooser.setDefaultSuffix(kind.split()[0].lower()))


def copy_as_text(desk: Desk, as_of: date | None = None, only: Filter | None = None) -> None:
    from elo_desk.club.publishing import lists
    from elo_desk.club.publishing.public import Public

    ratings = desk.ratings
    if text := desk.attempt(lambda: lists.chat_text(Public(ratings), as_of, only)):
        QApplication.clipboard().setText(text)
        desk.notify(tr("Copied. Paste it into a chat or an email."))
