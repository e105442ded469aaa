"""A club saved in format 1. Every later release must open it, and find the same in it."""

import csv
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from elo_desk.club.edits import change_log, pin
from elo_desk.club.events.state import EventState
from elo_desk.club.files import soundness
from elo_desk.club.files.clubs import open_club
from elo_desk.club.reports import seasons
from elo_desk.club.reports.exports import standings_table
from elo_desk.club.reports.player_filter import EVERYONE
from tests.club.test_cases import BASE
from tests.damage import sql

FOLDER = Path(__file__).parent / "format_1"
CLUB, SHEET, PIN = FOLDER / "club.elodesk", FOLDER / "imported.csv", "2468"


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(CLUB, tmp_path / "format 1.elodesk"))


@pytest.fixture
def club(path):
    with closing(open_club(path)) as club:
        yield club


def tables(club):
    """What a release must make of the club, as text, by file name."""
    found = {"standings.csv": [], "events.csv": [], "seasons.csv": []}
    for ladder in club.contents.ladders.values():
        ratings = club.ratings(ladder.id)
        header, *rows = standings_table(club, ratings, None, EVERYONE)
        for row in rows:
            cells = dict(zip(header, row, strict=True))
            columns = "rank name rating_exact games wins draws losses status published title"
            found["standings.csv"].append([ladder.name, *map(cells.get, columns.split())])
        for event in ratings.events:
            found["events.csv"] += (
                [event.name, each.place, ratings.name(each.competitor), each.points]
                for each in EventState(ratings, event.id).placings.values()
            )
        for season in ratings.seasons:
            found["seasons.csv"] += (
                [season.name, row.rank, ratings.name(row.player), row.points, row.games]
                for row in seasons.season_table(ratings, season).rows
            )
    return {
        name: [["" if cell is None else str(cell) for cell in row] for row in rows]
        for name, rows in found.items()
    }


def expected(name):
    with (FOLDER / name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def test_it_gives_the_same_standings_and_tables(club):
    for name, rows in tables(club).items():
        assert rows == expected(name)
    assert [round(float(row[3]), 2) for row in expected("standings.csv")[:3]] == BASE


def test_it_is_sound_and_its_log_and_pin_still_work(club):
    assert soundness.faults(club) == []
    assert (pin.pin_fits(club.contents, PIN), pin.pin_fits(club.contents, "0000")) == (True, False)
    count = club.contents.game_count()
    entries = change_log.entries(club)
    change_log.reverse(club, next(entry for entry in entries if entry.title == "Delete game"))
    assert club.contents.game_count() == count + 1


def test_it_remembers_what_was_imported(path, cli):
    before = sql(path, "SELECT * FROM game")
    assert cli("import", path, SHEET, "--ladder", "Blitz").code == 0
    assert sql(path, "SELECT * FROM game") == before
