"""The menus' commands whose code is slow to load. Each loads it when first chosen."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from elo_desk.base.language import tr
from elo_desk.store.club_file import SUFFIX
from elo_desk.ui.kit.dialogs import choose_file
from elo_desk.ui.parts.desk import Desk


def club_files() -> str:
    """Return the filter that makes a file dialog show clubs."""
    return f"{tr('Elo Desk clubs')} (*{SUFFIX})"


def import_file(desk: Desk, path: Path | None = None) -> None:
    """Import a file, asking for one if none is given. A club file is joined instead."""
    from elo_desk.ui.flows.importing import dialog

    dialog.import_file(desk, path, take_club=partial(join_copy, desk))


def join_copy(desk: Desk, path: Path | None = None) -> None:
    from elo_desk.ui.flows.joining import dialog

    if path:
        dialog.join_copy(desk, path)
    else:
        choose_file(desk.front, tr("Join another copy"), club_files(), partial(join_copy, desk))


def import_cells(desk: Desk) -> None:
    from elo_desk.ui.flows.importing import dialog

    dialog.import_pasted(desk, QApplication.clipboard().text())


def add_player(desk: Desk) -> None:
    from elo_desk.ui.pages.players import dialog

    dialog.edit_player(desk)


def open_members_screen(desk: Desk) -> None:
    from elo_desk.ui.pages.members import screen

    screen.open_members_screen(desk)


def edit_pin(desk: Desk) -> None:
    from elo_desk.ui.pages.members import pin

    pin.edit_pin(desk)
