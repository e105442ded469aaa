"""Clubs that release 2.0.0 wrote. Every later release must find the same in them, and go on.

format_2/make.py tells their story.
"""

import csv
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from elo_desk.club.edits import change_log
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import open_club
from elo_desk.club.publishing.scope import Scope, club_mark
from elo_desk.store.backups.folder import MIRROR, Backup, Reason
from elo_desk.web.room import Room
from tests.club.joining.copies import everything
from tests.damage import sql
from tests.store.test_upgrading import upgraded, version

FOLDER = Path(__file__).parent / "format_2"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
EVENTS = list(EXPECTED["events"])
LADDERS = {"Boxes": "Table tennis", "Open": "Table tennis"}
LADDERS |= {"Doubles cup": "Doubles", "Doubles evening": "Doubles"}

# Where the release was wrong. Its other exports stand as they are.
RIGHT_TABLES = {
    # It scored the open round. This is the list after round 1, from values of 11 down to 5 by seed.
    "Keizer": [
        "place,name,points",
        "1,Bob Roy,21",  # 10, and Ann's 11
        "2,Cy Dunn,13",  # 9, and half of Di's 8
        "3,Former member 1,13",  # 6, and Ed's 7
        "4,Di Marsh,12.5",
        "5,Ann Lee,11",
        "6,Gus Hale,8.3333",  # 5, and two thirds of it for the bye
        "7,Ed Finch,7",
    ],
    # It counted the win of Di, who withdrew with fewer than half of her games played.
    "League with a leaver": [
        "place,name,points",
        "1,Bob Roy,1",
        "2,Ann Lee,0",
        "2,Cy Dunn,0",
        "2,Di Marsh,0",
    ],
}
RIGHT_FIXTURES = {
    # It still called the games of someone who had withdrawn. They are walkovers.
    "2,1,Di Marsh,Cy Dunn,,,playing,,,A,,": "2,1,Di Marsh,Cy Dunn,0,,done,,,A,,",
    "3,1,Bob Roy,Di Marsh,,,waiting,,,A,,": "3,1,Bob Roy,Di Marsh,1,,done,,,A,,",
    # It had games at a table that have no date to be played now.
    "4,3,Bob Roy,Cy Dunn,,,playing,,,A,,": "4,3,Bob Roy,Cy Dunn,,,waiting,,,A,,",
    "2,1,Ann Lee,Bob Roy,,,playing,,,1,,": "2,1,Ann Lee,Bob Roy,,,waiting,,,1,,",
    "2,2,Cy Dunn,Di Marsh,,,playing,,,2,,": "2,2,Cy Dunn,Di Marsh,,,waiting,,,2,,",
}


def released(name, folder):
    return Path(shutil.copy(FOLDER / f"{name}.elodesk", folder))


@pytest.fixture
def old(tmp_path):
    return released("club", tmp_path)


@pytest.fixture
def path(old):
    return upgraded(old)


def assert_same(ran, lines):
    """Compare with what the release printed. Columns may have been added since."""
    assert ran.code == 0, ran.err
    expected = list(csv.DictReader(lines))
    columns = lines[0].split(",")
    assert [{name: row.get(name) for name in columns} for row in ran.rows] == expected


def assert_same_standings(cli, path, expected=EXPECTED):
    for ladder, lines in expected["standings"].items():
        assert_same(cli("export", path, "standings", "--ladder", ladder), lines)


def assert_same_fixtures(cli, path, event, expected=EXPECTED):
    lines = [RIGHT_FIXTURES.get(line, line) for line in expected["events"][event]["fixtures"]]
    assert_same(cli("export", path, "fixtures", "--event", event), lines)


def test_reading_gives_the_same_ratings_and_leaves_the_file_as_it_is(old, cli):
    assert_same_standings(cli, old)
    assert cli("check", old).code == 0
    assert cli("join", old, FOLDER / "deputy.elodesk", "--dry-run").code == 0
    assert cli("pair", old, "Evening", "--dry-run").code == 0
    assert old.read_bytes() == (FOLDER / "club.elodesk").read_bytes()


def test_the_first_change_upgrades_it_after_a_backup(old, cli, home):
    assert "can no longer open it" in cli("ladder", old, "Blitz").err
    (backup,) = home.rglob("*before-upgrade.elodesk")
    assert (version(old), version(backup)) == (3, 2)
    assert_same_standings(cli, old)
    assert cli("check", old).code == 0


@pytest.mark.parametrize("event", EVENTS)
def test_each_event_is_as_it_was(path, cli, event):
    table = RIGHT_TABLES.get(event, EXPECTED["events"][event]["table"])
    assert_same(cli("export", path, "table", "--event", event), table)
    assert_same_fixtures(cli, path, event)


@pytest.mark.parametrize("event", EVENTS)
def test_each_event_goes_on_as_it_would_have(old, cli, tmp_path, event):
    expected, sheet = EXPECTED["going on"][event], tmp_path / "results.csv"
    sheet.write_text("\n".join(expected["results"]), encoding="utf-8")
    ran = cli("import", old, sheet, "--ladder", LADDERS.get(event, "Main"))
    assert (ran.code, version(old)) == (0, 3), ran.err
    assert_same(cli("export", old, "table", "--event", event), expected["table"])
    if expected["paired"]:
        assert_same(cli("pair", old, event, "--date", "2025-06-01"), expected["paired"])
    assert cli("check", old).code == 0


def test_slots_have_a_place_for_a_team_in_the_fixtures_and_the_log(path):
    logged = [
        row["slots"]
        for (steps,) in sql(path, "SELECT steps FROM log")
        for step in json.loads(steps)
        if step["table"] == "fixture"
        for row in step["before"] + step["after"]
    ]
    stored = [slots for (slots,) in sql(path, "SELECT slots FROM fixture")]
    for texts in (logged, stored):
        assert {tuple(slot[2:]) for text in texts for slot in json.loads(text)} == {(None,)}


def test_the_log_can_still_be_reversed(path, cli):
    def last_league_game():
        last = cli("export", path, "fixtures", "--event", "League").rows[-1]
        return last["player_a"], last["player_b"]

    assert last_league_game() == ("Ann Lee", "Ed Finch")
    with closing(open_club(path)) as club:
        changed_sides, deleted_game = change_log.entries(club)[:2]
        change_log.reverse(club, changed_sides)
        change_log.reverse(club, deleted_game)
    assert last_league_game() == ("Ed Finch", "Ann Lee")
    (game,) = (row for row in cli("export", path, "games").rows if row["date"] == "2025-03-02")
    assert (game["player_a"], game["result"], game["player_b"]) == ("Ed Finch", "0.5", "Gus Hale")
    assert cli("check", path).code == 0


def test_the_waiting_report_can_be_accepted(path, cli, home):
    with closing(open_club(path)) as club:
        (home / "reports").mkdir()
        shutil.copy(FOLDER / "reports.json", home / "reports" / f"{club_mark(club.contents)}.json")
        room = Room(club, Scope())
        (line,) = room.waiting()
        room.accept(line.reported, line.result, lambda work: work(club))
        assert room.waiting() == []
    last = cli("export", path, "fixtures", "--event", "Match").rows[-1]
    assert [last["player_a"], last["player_b"], last["result"]] == [*EXPECTED["reported"], "1"]


@pytest.mark.parametrize("upgraded_first", ["", "own", "other", "own and other"])
def test_copies_that_parted_under_format_2_join_both_ways(cli, tmp_path, upgraded_first):
    joined = []
    for names in (("club", "deputy"), ("deputy", "club")):
        (folder := tmp_path / names[0]).mkdir()
        own, other = (released(name, folder) for name in names)
        for role, each in (("own", own), ("other", other)):
            if role in upgraded_first:
                upgraded(each)
        before = other.read_bytes()
        assert cli("join", own, other).code == 0
        assert other.read_bytes() == before
        assert cli("check", own).code == 0
        assert_same_standings(cli, own, EXPECTED["joined"])
        for event in ("Cup", "Keizer", "League"):
            assert_same_fixtures(cli, own, event, EXPECTED["joined"])
        with closing(open_club(own)) as club:
            joined.append(everything(club))
    assert joined[0] == joined[1]


def test_a_backup_of_format_2_is_restored_into_format_3(path, cli, tmp_path):
    assert cli("join", path, FOLDER / "deputy.elodesk").code == 0
    with closing(open_club(path)) as club:
        (backup,) = (each.backup for each in Backups(club.file).listed() if each.backup.number == 1)
        assert (backup.reason, version(backup.path)) == (Reason.BEFORE_UPGRADE, 2)
        Backups(club.file).restore(club, backup)
    assert version(path) == 3
    assert_same_standings(cli, path)
    assert cli("check", path).code == 0


def mirror_of(path, source):
    with closing(open_club(path)) as club:
        folder = Backups(club.file).folder
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(source, folder / MIRROR))


def test_a_mirror_of_format_2_follows_the_upgrade(old, cli):
    mirror = mirror_of(old, old)
    assert "replaced" not in cli("pair", old, "Evening", "--date", "2025-06-01").err
    assert version(mirror) == 3
    for table in ("fixture", "entrant", "log"):
        assert sql(mirror, f"SELECT * FROM {table}") == sql(old, f"SELECT * FROM {table}")


def test_changes_that_only_a_mirror_of_format_2_holds_come_back(path, cli):
    mirror_of(path, FOLDER / "deputy.elodesk")
    said = cli("export", path, "games").err
    backup = Path(said.split("in the backup ")[1].split(". To bring")[0])
    assert Backup.at(backup).reason is Reason.REPLACED
    assert cli("join", path, backup).code == 0
    assert_same_standings(cli, path, EXPECTED["joined"])
