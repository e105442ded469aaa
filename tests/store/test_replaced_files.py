"""Another file is put in the club's place, as a sync service does."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Option
from elo_desk.club.files import soundness
from elo_desk.club.files.backups import Backups, newest_good
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.store import club_file
from tests.club.joining.copies import copy_of, lines
from tests.damage import DAMAGE, sql
from tests.store.test_club_file import cut_off_while_saving


def games_in(path):
    return sql(path, "SELECT count(*) FROM game")[0][0]


@pytest.fixture(params=["a fine clock", "a stick's coarse clock"])
def clock(request, monkeypatch):
    if request.param != "a fine clock":
        stamp_of = club_file._stamp_of
        monkeypatch.setattr(club_file, "_stamp_of", lambda p: stamp_of(p)._replace(times=(0, 0)))


def test_a_twin_with_as_many_saves_is_noticed_before_writing(clock, base):
    twin = copy_of(base, "twin")
    base.play("C", "A")
    twin.play("B", "A", 0.5)
    twin.club.close()
    shutil.copyfile(twin.path, base.path)
    base.play("C", "B")
    assert lines(base)[3:] == ["B 0.5 A", "C 1 B"]
    assert soundness.faults(base.club) == []
    (lost,) = Backups(base.club.file).lost()
    assert sql(lost.path, "SELECT a, b FROM game WHERE id = 4") == [(3, 1)]


def test_games_lost_while_the_club_was_closed_are_named_and_come_back(scene, cli):
    older = scene.path.read_bytes()
    for _ in range(3):
        scene.play("A", "B")
    scene.club.close()
    scene.path.write_bytes(older)
    said = cli("export", scene.path, "games").err
    backup = said.split("in the backup ")[1].split(". To bring")[0]
    assert games_in(backup) == 3
    assert cli("join", scene.path, backup).code == 0
    ran = cli("export", scene.path, "games")
    assert (len(ran.rows), ran.err) == (3, "")


def test_backups_are_not_replaced_while_one_holds_lost_games(scene):
    older = scene.path.read_bytes()
    scene.play("A", "B")
    scene.path.write_bytes(older)
    scene.reopen()
    with pytest.raises(Refusal, match="Bring them back first"):
        Backups(scene.club.file).replace_all()
    assert [games_in(lost.path) for lost in Backups(scene.club.file).lost()] == [1]


@pytest.mark.parametrize("stranger", ["another club", "an empty file"])
def test_a_stranger_written_over_the_file_is_told_once_and_not_written_to(
    clock, base, tmp_path, stranger
):
    create_club(tmp_path / "other.elodesk")
    content = (tmp_path / "other.elodesk").read_bytes() if stranger == "another club" else b""
    base.path.write_bytes(content)
    with pytest.raises(Refusal, match=r"Another file has been put|not an Elo Desk club"):
        base.play("C", "A")
    base.club.changed_outside()
    assert not base.club.changed_outside()
    assert base.path.read_bytes() == content
    assert Backups(base.club.file).listed()[0].held.games == 3


def test_the_journal_of_the_file_before_is_not_played_into_its_replacement(base, cli):
    twin = copy_of(base, "twin")
    twin.play("D", "E")
    twin.club.close()
    base.play("C", "A")
    base.club.close()
    cut_off_while_saving(base.path)
    twin.path.replace(base.path)
    base.reopen()
    assert lines(base) == ["A 1 B", "B 1 C", "A 1 C", "D 1 E"]
    assert soundness.faults(base.club) == []


def test_a_damaged_file_loses_not_even_its_last_minute(base):
    Backups(base.club.file).take()
    base.play("C", "A")
    base.club.close()
    DAMAGE["cut in half"](base.path)
    assert games_in(newest_good(base.path).path) == 4


def test_a_restore_is_not_taken_for_a_loss(base):
    backups = Backups(base.club.file)
    backup = backups.take()
    base.play("C", "A")
    with closing(open_club(base.path)) as other_window:
        backups.restore(base.club, backup)
        other_window.refresh()
    base.reopen()
    assert Backups(base.club.file).lost() == []


def test_looking_for_a_missing_club_makes_no_file(tmp_path, cli):
    assert "no club file" in cli("check", tmp_path / "missing.elodesk").err
    assert list(tmp_path.iterdir()) == []


def test_a_broken_constraint_is_a_bug_and_no_refusal(base):
    with pytest.raises(sqlite3.IntegrityError):
        base.club.act("Rename club", lambda action: action.add(Option(0, "name", "Twice")))
