"""A club saved in format 1. Every later release must open it, and find the same in it."""

import csv
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from elo_desk.base.records import TABLES, Kind, Membership
from elo_desk.club.edits import change_log, pin, seasons
from elo_desk.club.files import checking
from elo_desk.club.files.opening import open_club
from elo_desk.club.night.state import Night
from elo_desk.club.night.table import cross_table
from elo_desk.club.reports.exports import standings_table
from elo_desk.rating.systems import system_names
from tests.club.test_cases import BASE
from tests.damage import sql

FOLDER = Path(__file__).parent / "format_1"
CLUB, SHEET, PIN = FOLDER / "club.elodesk", FOLDER / "imported.csv", "2468"
MANUAL = Path(__file__).parents[2] / "docs" / "file-format.md"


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
        header, *rows = standings_table(club, ratings, None)
        for row in rows:
            cells = dict(zip(header, row, strict=True))
            columns = "rank name rating_exact games wins draws losses status published title"
            found["standings.csv"].append([ladder.name, *map(cells.get, columns.split())])
        for event in ratings.events:
            for group in cross_table(Night(ratings, event.id)).groups:
                found["events.csv"] += (
                    [event.name, line.rank, ratings.name(line.player), line.points]
                    for line in group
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
    assert checking.faults(club) == []
    assert (pin.pin_fits(club.contents, PIN), pin.pin_fits(club.contents, "0000")) == (True, False)
    count = club.contents.game_count()
    entries = change_log.entries(club)
    change_log.reverse(club, next(entry for entry in entries if entry.title == "Delete game"))
    assert club.contents.game_count() == count + 1


def test_it_remembers_what_was_imported(path, cli):
    before = sql(path, "SELECT * FROM game")
    assert cli("import", path, SHEET, "--ladder", "Blitz").code == 0
    assert sql(path, "SELECT * FROM game") == before


def test_it_uses_every_table_and_kind(path):
    for table in TABLES:
        assert sql(path, f"SELECT id FROM {table}"), table
    assert {kind for (kind,) in sql(path, "SELECT kind FROM game")} == set(Kind)
    assert {kind for (kind,) in sql(path, "SELECT membership FROM player")} == set(Membership)
    assert {name for (name,) in sql(path, "SELECT system FROM ruleset")} == set(system_names())


def test_the_tables_do_not_change_without_a_new_format(path, scene):
    def schema(file):
        names = sql(file, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
        return [sql(file, f"PRAGMA table_info({name})") for (name,) in names]

    same_format = sql(scene.path, "PRAGMA user_version") == [(1,)]
    assert (schema(scene.path) == schema(path)) == same_format


def test_the_manual_names_every_column_and_its_query_runs(path):
    manual = MANUAL.read_text(encoding="utf-8")
    for table in (*TABLES, "log"):
        section = manual.split(f"### {table}\n")[1].split("\n#")[0]
        for _, column, *_ in sql(path, f"PRAGMA table_info({table})")[1:]:
            assert f"`{column}`" in section, (table, column)
    (query,) = re.findall(r"```sql\n(.*?)```", manual, re.DOTALL)
    assert sql(path, query)[0] == ("Main", "2025-03-01", "A", "B", 1.0, "rated")
