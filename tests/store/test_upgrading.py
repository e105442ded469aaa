"""Upgrading files that earlier releases wrote. Most are of format 1, and so take every step.

In `released`, organizer.elodesk has an import of sheet.csv, a merge, a deleted game and a Swiss
with one of three boards finished; backup.elodesk is its backup from just after the import. Then
deputy.elodesk was copied from it. The organizer flipped the first game and entered Gus Hale's. The
deputy drew both open boards, entered Hal Ito's game, deleted the second game, and anonymized Flo.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import open_club
from elo_desk.store import codec, upgrades
from elo_desk.store.backups.folder import Reason
from elo_desk.store.log import ALL_TABLES
from elo_desk.store.upgrades import format_2_schema
from tests.club.joining.copies import everything
from tests.damage import sql

RELEASED = Path(__file__).parent / "released"
# As that release exported them.
RATINGS = {"Bob Roy": 1532, "Gus Hale": 1517, "Di Marsh": 1500, "Ann Lee": 1500}
RATINGS |= {"Flo Quixote": 1484, "Ed Finch": 1484, "Cy Dunn": 1483}

SCHEMA = "SELECT type, name, sql FROM sqlite_master ORDER BY name"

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


def upgraded(path):
    with closing(open_club(path)) as club:
        club.file.upgrade()
    return path


@pytest.fixture(params=["format_1", "format_2"])
def old(request, tmp_path):
    source = Path(__file__).parent / request.param / "club.elodesk"
    return Path(shutil.copy(source, tmp_path / "old.elodesk"))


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
def test_killed_while_upgrading_it_is_whole_in_one_format(old, cli, pages):
    root, before = Path(__file__).parents[2], (version(old), cli("export", old, "games").out)
    ran = subprocess.run([sys.executable, "-c", KILLED_WHILE_UPGRADING, old, str(pages)], cwd=root)
    assert cli("check", old).code == 0
    assert (ran.returncode, version(old)) == ((0, 3) if pages == 1000 else (9, before[0]))
    assert cli("export", old, "games").out == before[1]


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
        upgraded(other)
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


def test_an_upgraded_club_has_the_tables_of_a_new_one(old, scene):
    assert sql(upgraded(old), SCHEMA) == sql(scene.path, SCHEMA)
    assert version(old) == 3


def test_the_step_from_format_1_gives_the_tables_that_release_2_made(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        upgrades.upgrade(connection, 1, 2)
    assert sql(path, SCHEMA) == sql(RELEASED.parent / "format_2" / "club.elodesk", SCHEMA)


def test_a_value_that_format_2_left_out_of_its_log_still_means_the_same():
    for table, defaults in format_2_schema.DEFAULTS.items():
        assert defaults.items() <= codec.defaults(ALL_TABLES[table]).items()


def test_the_ids_of_deleted_rows_are_not_used_again(old):
    sql(old, "UPDATE sqlite_sequence SET seq = 5000 WHERE name IN ('entrant', 'game')")
    counters = dict(sql(upgraded(old), "SELECT name, seq FROM sqlite_sequence"))
    assert (counters["entrant"], counters["game"]) == (5000, 5000)


def test_a_users_own_view_and_index_come_along(old):
    sql(old, "CREATE VIEW seeded AS SELECT name FROM entrant JOIN player ON player.id = player")
    sql(old, 'CREATE INDEX "by seed" ON entrant (seed)')
    names = sql(old, "SELECT * FROM seeded ORDER BY name")
    assert sql(upgraded(old), "SELECT * FROM seeded ORDER BY name") == names != []
    assert sql(old, "SELECT name FROM pragma_index_info('by seed')") == [("seed",)]


@pytest.mark.parametrize("kind", ["TABLE", "VIEW"])
def test_a_users_own_table_gives_way_to_a_new_one_of_its_name(old, cli, kind):
    sql(old, f"CREATE {kind} Team AS SELECT 'Rooks' AS name")
    assert sql(upgraded(old), "SELECT * FROM own_team") == [("Rooks",)]
    assert cli("check", old).code == 0


def test_a_view_of_a_users_view_follows_it_to_its_new_name(old):
    sql(old, "CREATE VIEW team AS SELECT 'Rooks' AS name")
    sql(old, "CREATE VIEW names AS SELECT team.name FROM team")
    assert sql(upgraded(old), "SELECT * FROM names") == [("Rooks",)]


@pytest.mark.parametrize(
    ("declared", "value"),
    [("TEXT DEFAULT 'no'", "no"), ("TEXT DEFAULT due", "due"), ("INT DEFAULT -1", -1)],
)
def test_a_users_column_keeps_its_default_and_is_no_damage(tmp_path, cli, declared, value):
    old = Path(shutil.copy(RELEASED.parent / "format_2" / "club.elodesk", tmp_path))
    sql(old, f"ALTER TABLE entrant ADD COLUMN paid {declared}")
    default = "SELECT dflt_value FROM pragma_table_info('entrant') WHERE name = 'paid'"
    assert sql(upgraded(old), default) == [(declared.split()[-1],)]
    assert sql(old, "SELECT DISTINCT paid FROM entrant") == [(value,)]
    assert cli("check", old).code == 0


def test_a_table_that_is_rebuilt_keeps_a_users_column_and_trigger(tmp_path):
    old = Path(shutil.copy(RELEASED.parent / "format_2" / "club.elodesk", tmp_path))
    sql(old, "ALTER TABLE entrant ADD COLUMN paid INTEGER")
    sql(old, "UPDATE entrant SET paid = 5 WHERE id = 2")
    sql(old, "CREATE TRIGGER kept BEFORE DELETE ON entrant BEGIN SELECT raise(FAIL, 'kept'); END")
    assert sql(upgraded(old), "SELECT id, paid FROM entrant WHERE paid") == [(2, 5)]
    with pytest.raises(sqlite3.IntegrityError, match="kept"):
        sql(old, "DELETE FROM entrant")


@pytest.mark.parametrize("newcomer", ["a copy", "an upgraded copy", "another club"])
def test_a_file_that_replaces_one_in_mid_upgrade_is_spared_its_journal(
    old, base, cli, tmp_path, newcomer
):
    other = Path(shutil.copy(base.path if newcomer == "another club" else old, tmp_path / "other"))
    if newcomer == "a copy":
        sql(other, "UPDATE log SET title = 'Edit game' WHERE id = (SELECT max(id) FROM log)")
    if newcomer == "an upgraded copy":
        upgraded(other)
    content, root = other.read_bytes(), Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", KILLED_WHILE_UPGRADING, old, "30"], cwd=root)
    assert Path(f"{old}-journal").exists()
    other.replace(old)
    assert cli("check", old).code == 0
    assert old.read_bytes() == content
