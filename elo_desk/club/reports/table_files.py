"""Saving a table as a file, never in the place of a club."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.core.club import Club
from elo_desk.formats.csv_out import Row, save_csv
from elo_desk.store.club_file import SUFFIX

_SQLITE_HEADER = b"SQLite format 3\0"


def check_target(club: Club, path: Path) -> None:
    """Refuses a club under any name, and every other file that is named like one."""
    if path.suffix.lower() == SUFFIX or _is_database(path, club.file.path):
        raise Refusal(tr("{path} is the name of a club file. Choose another name.", path=path))


def _is_database(path: Path, open_club: Path) -> bool:
    with suppress(OSError):
        if path.samefile(open_club):  # reading it here would drop SQLite's locks on it
            return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    return False


def save_table(
    club: Club, path: Path, rows: Iterable[Row], title: str, semicolons: bool = False
) -> None:
    """A workbook if the name ends in .xlsx, and otherwise CSV."""
    check_target(club, path)
    if path.suffix.lower() == ".xlsx":
        from elo_desk.formats.xlsx_out import save_xlsx

        save_xlsx(path, rows, title)
    else:
        save_csv(path, rows, semicolons)
