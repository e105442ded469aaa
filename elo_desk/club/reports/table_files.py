"""Saving a table as a file, never in the place of a club."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.core.club import Club
from elo_desk.formats.csv_out import Row, save_csv
from elo_desk.store.club_file import is_club_file


def check_target(club: Club, path: Path) -> None:
    """Refuse to save over a club under any name, or under a name that is like a club's."""
    is_open_club = False
    with suppress(OSError):  # looking inside the open club would drop SQLite's locks on it
        is_open_club = path.samefile(club.file.path)
    if is_open_club or is_club_file(path):
        raise Refusal(tr("{path} is the name of a club file. Choose another name.", path=path))


def save_table(
    club: Club, path: Path, rows: Iterable[Row], title: str, semicolons: bool = False
) -> None:
    """Save the rows as a workbook if the name ends in .xlsx, and otherwise as CSV."""
    check_target(club, path)
    if path.suffix.lower() == ".xlsx":
        from elo_desk.formats.xlsx_out import save_xlsx

        save_xlsx(path, rows, title)
    else:
        save_csv(path, rows, semicolons)
