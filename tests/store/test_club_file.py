import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.store import connections
from elo_desk.store.errors import Unreadable
from tests.club.test_cases import BASE
from tests.damage import DAMAGE, cut, sql

posix_only = pytest.mark.skipif(os.name != "posix", reason="an open file cannot be moved here")

# A cache of one page makes SQLite write into the file long before the commit.
CUT_OFF_WRITER = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")
connection.execute("UPDATE game SET result = 0, note = hex(zeroblob(50000))")
os._exit(0)
"""


def cut_off_while_saving(path):
    before = path.read_bytes()
    subprocess.run([sys.executable, "-c", CUT_OFF_WRITER, path], check=True)
    assert path.read_bytes() != before


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_header_names_the_app_and_the_format(scene):
    scene.club.close()
    header = scene.path.read_bytes()
    assert (header[68:72], header[60:64]) == (b"EloD", b"\0\0\0\3")


def test_a_newer_format_is_refused_by_name_and_left_untouched(base, tmp_path):
    base.club.close()
    sql(base.path, "PRAGMA user_version = 4")
    sql(base.path, "PRAGMA journal_mode = WAL")
    before = files_in(tmp_path)
    with pytest.raises(Refusal, match=r"newer Elo Desk \(format 4\)") as refused:
        open_club(base.path)
    assert not isinstance(refused.value, Unreadable)  # so no older backup is offered in its place
    assert files_in(tmp_path) == before


def test_a_file_upgraded_while_it_is_open_is_not_written_to(base):
    sql(base.path, "PRAGMA user_version = 4")
    with pytest.raises(Refusal, match="newer Elo Desk"):
        base.play("A", "B")
    assert sql(base.path, "SELECT count(*) FROM game") == [(3,)]


def test_a_strangers_database_is_left_untouched(tmp_path):
    path = tmp_path / "other.elodesk"
    sql(path, "PRAGMA journal_mode = WAL")
    sql(path, "CREATE TABLE recipe (name)")
    before = files_in(tmp_path)
    with pytest.raises(Unreadable, match="not an Elo Desk club"):
        open_club(path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_recognised_on_opening_and_nothing_is_written(base, tmp_path, kind):
    base.club.close()
    DAMAGE[kind](base.path)
    before = files_in(tmp_path)
    with pytest.raises(Unreadable, match="is damaged"):
        open_club(base.path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("lost", [1, 4096, 50_000])
def test_a_file_cut_short_while_it_is_open_is_not_written_to(base, lost):
    cut(base.path, base.path.stat().st_size - lost)
    before = base.path.read_bytes()
    with pytest.raises(Unreadable):
        base.play("A", "B")
    assert base.path.read_bytes() == before


@pytest.mark.parametrize("read_only", [False, True])
def test_a_save_that_was_cut_off_is_rolled_back_on_opening(base, read_only):
    base.club.close()
    cut_off_while_saving(base.path)
    base.club = open_club(base.path, read_only)
    assert base.figures() == BASE


def test_a_new_club_is_safe_from_the_journal_of_a_deleted_one(base):
    base.club.close()
    cut_off_while_saving(base.path)
    base.path.unlink()
    create_club(base.path, "Fresh start")
    base.reopen()
    assert (base.club.contents.name, base.games()) == ("Fresh start", [])


@pytest.mark.parametrize("journal_mode", ["DELETE", "WAL"])
def test_a_copy_of_the_open_file_is_complete(scene, tmp_path, journal_mode):
    scene.club.close()
    sql(scene.path, f"PRAGMA journal_mode = {journal_mode}")  # as some database browsers leave it
    scene.reopen()
    for count in range(1, 6):
        scene.play("A", "B")
        assert list(files_in(tmp_path)) == ["club.elodesk"]
        copy = shutil.copy(scene.path, tmp_path / "copy.elodesk")
        with closing(open_club(copy)) as club:
            assert club.contents.game_count() == count
        copy.unlink()


def test_any_file_name_will_do(tmp_path):
    path = tmp_path / "囲碁 100% #1 &mode=ro.elodesk"
    create_club(path)
    with closing(open_club(path)) as club:
        assert club.contents.name == path.stem


@pytest.mark.parametrize("lock", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN"])
def test_a_locked_file_is_named_and_works_again_once_free(base, monkeypatch, lock):
    monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.02)
    base.reopen()
    with closing(sqlite3.connect(base.path, isolation_level=None)) as other:
        other.execute(lock)
        other.execute("SELECT * FROM game").fetchall()
        assert not base.club.changed_outside()
        with pytest.raises(Refusal, match="Another program has locked"):
            base.play("C", "A")
        assert base.figures() == BASE
    base.play("C", "A")
    assert sql(base.path, "SELECT count(*) FROM game") == [(4,)]


@posix_only
def test_a_stick_that_is_pulled_out_and_put_back(base, tmp_path):
    saved = base.path.read_bytes()
    base.path.unlink()
    assert not base.club.changed_outside()
    with pytest.raises(Refusal, match="stick pulled out"):
        base.play("C", "A")
    assert base.figures() == BASE
    assert files_in(tmp_path) == {}

    base.path.write_bytes(saved)  # the same name, but nothing that was open leads to it
    base.play("C", "A")
    assert sql(base.path, "SELECT count(*) FROM game") == [(4,)]


@posix_only
def test_a_newer_copy_put_in_its_place_is_picked_up(base, tmp_path):
    copy = shutil.copy(base.path, tmp_path / "synced.elodesk")
    sql(copy, "DELETE FROM game WHERE id = 1")
    copy.replace(base.path)
    assert base.club.changed_outside()
    base.club.refresh()
    assert base.figures() == [1515.26, 1516.00, 1468.74]
    assert not base.club.changed_outside()


@posix_only
def test_another_club_put_in_its_place_is_not_written_to(base, tmp_path):
    create_club(tmp_path / "other.elodesk")
    (tmp_path / "other.elodesk").replace(base.path)
    before = base.path.read_bytes()
    assert [base.club.changed_outside() for _ in range(2)] == [True, False]
    with pytest.raises(Refusal, match="Another file has been put"):
        base.add("D")
    assert base.path.read_bytes() == before
