"""What the commands share."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.parsing.dates import read_day
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.files import backups
from elo_desk.club.files.clubs import open_club, upgrade_text
from elo_desk.formats.csv_out import Row, write_csv


@contextmanager
def opened(arguments: argparse.Namespace, write: bool = False) -> Iterator[tuple[Club, Ratings]]:
    """Open the club, and yield it with the ladder that was asked for."""
    with closing(open_club(arguments.club, read_only=not write)) as club:
        _say_what_was_replaced(backups.Backups(club.file))
        yield club, club.ratings(club.ladder_named(arguments.ladder) if arguments.ladder else None)
        if club.file.was_upgraded:
            say(upgrade_text())
        if write:
            backups.after_command(club.file)


def _say_what_was_replaced(own: backups.Backups) -> None:
    if former := own.of_former_club():
        say(backups.former_club_text(former))
    for backup in own.lost():
        text = tr(
            "The club file has been replaced by a copy that lacks your latest changes. "
            "They are safe in the backup {path}.",
            path=backup.path,
        )
        say(f"{text} {tr('To bring them back, use elo-desk join.')}")


def iso_date(text: str) -> date:
    try:
        return read_day(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def print_csv(rows: Iterable[Row]) -> None:
    """Print the rows in plain UTF-8, whatever the terminal's own encoding is."""
    write_csv(sys.stdout.buffer, rows, line_end="\n")
    sys.stdout.flush()


def point_out_missing_seeds(ratings: Ratings) -> None:
    if ratings.lacks_seeds:
        say(tr("Nobody has a rating yet, and only games against rated players count."))
        say(tr("Import a roster with a rating column to give starting ratings."))


def say(message: str) -> None:
    print(message, file=sys.stderr)
