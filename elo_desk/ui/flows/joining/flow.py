"""The commands that join another copy of the club."""

from pathlib import Path

from elo_desk.club.joining import join, wording
from elo_desk.ui.flows.joining.dialog import JoinDialog, carry_out
from elo_desk.ui.kit.dialogs import present, tell
from elo_desk.ui.parts.desk import Desk


def join_copy(desk: Desk, path: Path) -> None:
    if preview := _preview(desk, path):
        if preview.draft:
            present(JoinDialog(desk, path, preview))
        else:
            tell(desk.front, wording.summary(preview))


def bring_back(desk: Desk, path: Path) -> None:
    """Join a backup that holds lost changes: at once, unless there is something to choose."""
    if preview := _preview(desk, path):
        if preview.questions:
            present(JoinDialog(desk, path, preview))
        else:
            desk.telling(lambda: carry_out(desk, path, {}, preview))


def _preview(desk: Desk, path: Path) -> join.Joined | None:
    return desk.attempt(lambda: join.rehearse(desk.club, path, {}))
