"""The commands that take a file or the clipboard to the preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from elo_desk.base.language import tr
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.planner import likely_sheets, plan_import
from elo_desk.formats.file_types import SUFFIXES, read_file, read_pasted
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.store.club_file import is_club_file
from elo_desk.store.errors import read_only
from elo_desk.ui.flows.importing.dialog import ImportDialog, Read, first_choices
from elo_desk.ui.kit.dialogs import choose_file, present
from elo_desk.ui.parts.desk import Desk


def import_file(desk: Desk, path: Path | None, take_club: Callable[[Path], object]) -> None:
    """Preview a file, asking for one if none is given. A club file goes to `take_club` instead."""
    if not path:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = f"{tr('Spreadsheets and tournament files')} ({patterns});;{tr('All files')} (*)"
        chosen = partial(import_file, desk, take_club=take_club)
        choose_file(desk.window, tr("Import games or players"), kinds, chosen)
    elif is_club_file(path):
        take_club(path)
    else:
        _preview(desk, tr("Import {name}", name=path.name), partial(read_file, path))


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
