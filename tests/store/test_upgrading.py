"""Upgrading files that release 1.0.0 wrote.

In `released`, organizer.elodesk has an import of sheet.csv, a merge, a deleted game and a Swiss
with one of three boards finished; backup.elodesk is its backup from just after the import. Then
deputy.elodesk was copied from it. The organizer flipped the first game and entered Gus Hale's. The
deputy drew both open boards, entered Hal Ito's game, deleted the second game, and anonymized Flo.
"""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import open_club
from elo_desk.store.backups.folder import Reason
from tests.club.joining.copies import everything
from tests.damage import sql

RELEASED = Path(__file__).parent / "released"
# As that release exported them.
RATINGS = {"Bob Roy": 1532, "Gus Hale": 1517, "Di Marsh": 1500, "Ann Lee": 1500}
RATINGS |= {"Flo Quixote": 1484, "Ed Finch": 1484, "Cy Dunn": 1483}

KILLED_WHILE_UPGRADING = """
import os, sqlite3, sys
from pathlib import Path
from elo_desk.club.files.clubs import open_club
class Dying:
    def __init__(self, connection): self.real = connection
    def __getattr__(self, name): return getattr(self.real, name)
    def backup(self, target):
        target.execute("PRAGMA cache_size = 1")
        die = lambda _, left, total: total - left >= int(sys.argv[2]) and os._exit(9)
        self.real.backup(target, pages=1, progress=die)
file = open_club(Path(sys.argv[1])).file
file.connection = Dying(file.connection)
file.upgrade()
"""


def released(name, folder, called=None):
    return Path(shutil.copy(RELEASED / f"{name}.elodesk", folder / f"{called or name}.elodesk"))


@pytest.fixture
def path(tmp_path):
    return released("organizer", tmp_path)


def ratings(cli, path):
    return {row["name"]: int(row["rating"]) for row in cli("export", path, "standings").rows}


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def test_reading_and_refusals_leave_the_file_as_it_is(path, cli, tmp_path):
    (tmp_path / "bad.csv").write_text("date,player_a,player_b,result\n2025-03-01,A,A,1\n")
    assert ratings(cli, path) == RATINGS
    assert cli("check", path).code == 0
    assert cli("join", path, RELEASED / "deputy.elodesk", "--dry-run").code == 0
    assert cli("import", path, tmp_path / "bad.csv").code == 1
    assert path.read_bytes() == (RELEASED / "organizer.elodesk").read_bytes()


def test_the_first_change_upgrades_it_after_a_backup_and_says_so(path, cli, tmp_path, home):
    (tmp_path / "new.csv").write_text("date,player_a,player_b,result\n2025-04-01,X,Y,1\n")
    assert "can no longer open it" in cli("import", path, tmp_path / "new.csv").err
    (backup,) = home.rglob("*before-upgrade.elodesk")
    assert (version(path), version(backup)) == (3, 1)
    assert ratings(cli, backup) == RATINGS
    assert ratings(cli, path) == RATINGS | {"X": 1516, "Y": 1484}


def test_it_is_not_upgraded_without_a_backup(path, home):
    (home / "backups").write_text("in the way")
    with closing(open_club(path)) as club, pytest.raises(Refusal, match="Could not write"):
        club.file.upgrade()
    assert version(path) == 1


@pytest.mark.parametrize("pages", [1, 30, 1000])
def test_killed_while_upgrading_it_is_whole_in_one_format(path, cli, pages):
    root = Path(__file__).parents[2]
    ran = subprocess.run([sys.executable, "-c", KILLED_WHILE_UPGRADING, path, str(pages)], cwd=root)
    assert cli("check", path).code == 0
    assert (ran.returncode, version(path)) == ((0, 3) if pages == 1000 else (9, 1))
    assert ratings(cli, path) == RATINGS


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")
def test_out_of_disk_it_stays_whole_and_is_upgraded_later(path, cli):
    from tests.store.test_failing_disks import no_file_larger_than

    with closing(open_club(path)) as club:
        with no_file_larger_than(path.stat().st_size + 4096), pytest.raises(Refusal):
            club.file.upgrade()
        assert (version(path), ratings(cli, path)) == (1, RATINGS)
        club.file.upgrade()
        assert Backups(club.file).listed()[0].backup.reason is Reason.BEFORE_UPGRADE
    assert (version(path), ratings(cli, path)) == (3, RATINGS)


@pytest.mark.parametrize("upgraded_first", [False, True])
def test_copies_that_parted_under_format_1_join(path, cli, tmp_path, upgraded_first):
    deputy = released("deputy", tmp_path)
    others = [released(name, tmp_path, f"{name} 2") for name in ("deputy", "organizer")]
    for other in others if upgraded_first else ():
        with closing(open_club(other)) as club:
            club.file.upgrade()
    for own, other in zip((path, deputy), others, strict=True):
        before = other.read_bytes()
        assert cli("join", own, other).code == 0
        assert other.read_bytes() == before
        assert cli("check", own).code == 0
        assert b"Quixote" not in own.read_bytes()
    played = [
        (g["player_a"], g["result"], g["player_b"]) for g in cli("export", path, "games").rows
    ]
    assert played == [
        ("Ann Lee", "0", "Bob Roy"),
        ("Ann Lee", "1", "Cy Dunn"),
        ("Ed Finch", "0", "Former member 1"),
        ("Bob Roy", "1", "Former member 1"),
        ("Ann Lee", "1", "Former member 1"),
        ("Cy Dunn", "0.5", "Bob Roy"),
        ("Di Marsh", "0.5", "Ed Finch"),
        ("Gus Hale", "1", "Ann Lee"),
        ("Hal Ito", "1", "Cy Dunn"),
    ]
    with closing(open_club(path)) as one, closing(open_club(deputy)) as other:
        assert everything(one) == everything(other)


def test_a_users_own_view_and_index_do_not_stand_in_the_way(path, cli):
    sql(path, "CREATE VIEW names AS SELECT name FROM player")
    sql(path, 'CREATE INDEX "by note" ON game (note)')
    names = sql(path, "SELECT * FROM names ORDER BY name")
    with closing(open_club(path)) as club:
        club.file.upgrade()
    assert (version(path), ratings(cli, path)) == (3, RATINGS)
    assert sql(path, "SELECT * FROM names ORDER BY name") == names
