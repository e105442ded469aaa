import shutil
from contextlib import closing

import pytest

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.club.edits import anonymization, change_log, games, players
from elo_desk.club.files import soundness
from elo_desk.club.files.backups import Backups, newest_good
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.store.backups.copies import stand_in
from elo_desk.store.backups.folder import Reason
from elo_desk.store.errors import Unreadable
from tests.club.test_cases import BASE
from tests.damage import DAMAGE, spoil_an_index, sql
from tests.store.test_club_file import cut_off_while_saving


@pytest.fixture
def backups(base):
    return Backups(base.club.file)


@pytest.fixture
def stick(backups, tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()
    backups.set_second_folder(folder)
    return folder


def held(backups):
    return [(backup.reason, held.games, held.players) for backup, held in backups.listed()]


def files_with(text, folder):
    return [path for path in folder.rglob("*") if path.is_file() and text in path.read_bytes()]


def test_a_backup_is_taken_only_after_a_change_and_outside_the_clubs_folder(base, backups, home):
    first = backups.take()
    assert backups.take() == first
    base.play("C", "D")
    backups.take()
    assert held(backups) == [(Reason.AUTOMATIC, 4, 4), (Reason.AUTOMATIC, 3, 3)]
    assert first.path.is_relative_to(home)
    assert list(base.path.parent.iterdir()) == [base.path]


def test_a_merge_and_its_reversal_are_backed_up_first(base, backups):
    base.play("Bee", "D")
    backups.take()
    players.merge(base.club, base.id("B"), base.id("Bee"))
    change_log.reverse(base.club, change_log.entries(base.club)[0])
    assert held(backups) == [(Reason.BEFORE_CHANGE, 4, 4), (Reason.BEFORE_CHANGE, 4, 5)]


def test_a_failed_backup_is_told_but_does_not_stop_the_merge(base, home, caplog):
    shutil.rmtree(home / "backups")
    (home / "backups").write_text("in the way")
    players.merge(base.club, base.id("A"), base.id("Ay"))
    assert "A backup failed. Could not write" in caplog.text
    assert len(base.club.contents.roster.people) == 3


def test_backups_can_be_left_off(base, home):
    ay = base.id("Ay")
    shutil.rmtree(home / "backups")
    with closing(open_club(base.path, backed_up=False)) as club:
        players.merge(club, base.id("A"), ay)
    assert list(home.iterdir()) == []


def test_old_backups_are_thinned_and_nothing_else_is_deleted(base, backups):
    (backups.take().path.parent / "mine.elodesk").write_text("put here by the user")
    for _ in range(9):
        base.play("A", "B")
        backups.take()
    counts = [games for _, games, _ in held(backups)]
    assert counts[:5] == [12, 11, 10, 9, 8]
    assert len(counts) <= 6  # the hour may have turned
    assert (backups.folder / "mine.elodesk").exists()


def test_a_save_during_a_backup_goes_through_and_is_in_it(base, backups):
    sql(base.path, "UPDATE log SET note = hex(zeroblob(1500000)) WHERE id = 1")
    saved = []

    def save_once(done, total):
        if not saved and done < total:
            saved.append(None)
            base.play("C", "A")

    with progress.watched_by(save_once):
        backups.take()
    assert held(backups) == [(Reason.AUTOMATIC, 4, 3)]


def test_damage_found_by_a_backup_stops_all_writing_and_is_not_kept(base, backups):
    good = backups.take()
    base.play("C", "A")
    spoil_an_index(base.path)
    before = base.path.read_bytes()
    with pytest.raises(Unreadable, match=r"club\.elodesk is damaged"):
        backups.take()
    with pytest.raises(Unreadable):
        base.play("C", "A")
    assert base.path.read_bytes() == before
    assert sorted(backups.folder.iterdir()) == [good.path, backups.folder / "latest.mirror"]


def test_restoring_keeps_what_it_replaces_and_can_be_taken_back(base, backups):
    backup = backups.take()
    late = base.play("D", "A")
    with closing(open_club(base.path)) as other_window:
        backups.restore(base.club, backup)
        assert other_window.changed_outside()
    base.club.refresh()
    assert (base.figures(), list(base.rows()), base.club.undoable) == (BASE, list("ABC"), [])
    assert change_log.entries(base.club)[0].title == "Restore backup"
    assert held(backups)[0] == (Reason.BEFORE_RESTORE, 4, 4)
    assert base.add("E") > late.a  # an id that another window may still hold is not used again

    backups.restore(base.club, backups.listed()[0][0])
    base.reopen()
    assert base.games()[-1] == late
    assert soundness.faults(base.club) == []


def test_a_cancelled_restore_changes_nothing(base, backups):
    backup = backups.take()
    base.play("C", "A")

    def cancel_among_the_players(done, total):
        if total == 3:
            raise Cancelled

    with pytest.raises(Cancelled), progress.watched_by(cancel_among_the_players):
        backups.restore(base.club, backup)
    base.reopen()
    assert len(base.games()) == 4


def test_a_damaged_backup_is_not_restored(base, backups):
    backup = backups.take()
    spoil_an_index(backup.path)
    base.play("C", "A")
    with pytest.raises(Refusal, match=r"automatic\.elodesk is damaged"):
        backups.restore(base.club, backup)
    base.play("C", "A")
    assert len(base.games()) == 5


def test_nothing_is_restored_unless_the_present_state_can_be_kept(base, backups, stick):
    backups.take_everywhere()
    shutil.rmtree(backups.folder)
    backups.folder.write_text("in the way")
    base.play("C", "A")
    with pytest.raises(Refusal, match="Could not write"):
        backups.restore(base.club, backups.listed()[0][0])
    base.reopen()
    assert len(base.games()) == 4


@pytest.mark.parametrize("kind", DAMAGE)
def test_the_newest_good_backup_stands_in_and_the_damaged_file_is_kept(base, backups, kind):
    good = backups.take()
    base.play("C", "A")
    DAMAGE["cut in half"](backups.take().path)
    base.club.close()
    DAMAGE["cut in half"](backups.folder / "latest.mirror")
    DAMAGE[kind](base.path)
    damaged = base.path.read_bytes()
    assert newest_good(base.path) == good
    assert stand_in(good.path, base.path).read_bytes() == damaged
    base.reopen()
    assert base.figures() == BASE


def test_a_damaged_files_journal_is_not_played_into_the_backup(base, backups):
    good = backups.take()
    games.delete(base.club, [1])
    base.club.close()
    cut_off_while_saving(base.path)
    DAMAGE["header zeroed"](base.path)
    stand_in(good.path, base.path)
    base.reopen()
    assert base.figures() == BASE


def test_backups_follow_a_moved_file(base, backups, tmp_path):
    backup = backups.take()
    base.club.close()
    moved = base.path.rename(tmp_path / "renamed.elodesk")
    with closing(open_club(moved)) as club:
        assert held(Backups(club.file)) == [(Reason.AUTOMATIC, 3, 3)]
    DAMAGE["page zeroed"](moved)
    assert newest_good(moved) == backup


def test_a_practice_copy_neither_thins_out_nor_stands_in_for_the_real_backups(base, backups):
    real = backups.take()
    base.club.close()
    original, base.path = base.path, shutil.copy(base.path, base.path.with_stem("practice"))
    base.reopen()
    for _ in range(7):
        base.play("C", "A")
        Backups(base.club.file).take()
    assert newest_good(original) == real


def test_an_old_copy_put_over_the_file_does_not_push_out_the_later_games(base, backups):
    old_copy = base.path.read_bytes()
    base.play("D", "E")
    backups.take()
    base.club.close()
    base.path.write_bytes(old_copy)
    base.reopen()
    for _ in range(7):
        Backups(base.club.file).take()
        base.play("A", "B")
    assert held(backups)[-1] == (Reason.REPLACED, 4, 5)


def test_an_earlier_club_at_the_same_path_is_not_offered(base, backups):
    backups.take()
    base.club.close()
    base.path.unlink()
    create_club(base.path)
    DAMAGE["page zeroed"](base.path)
    assert newest_good(base.path) is None


def test_a_backup_opens_for_viewing_only(backups):
    with closing(open_club(backups.take().path)) as club:
        assert club.file.read_only


def test_the_second_folder_catches_up_once_its_stick_is_back(base, backups, stick):
    pocket = stick.rename(stick.with_name("pocket"))
    stick.mkdir()  # an empty mount point, or somebody else's stick
    with pytest.raises(Refusal, match=r"second folder, .*stick, cannot be reached"):
        backups.take_everywhere()
    stick.rmdir()
    pocket.rename(stick)
    backup = backups.take_everywhere()
    (copy,) = stick.rglob("*.elodesk")
    assert sql(copy, "SELECT count(*) FROM game") == [(3,)]
    assert held(backups) == [(Reason.AUTOMATIC, 3, 3)]
    DAMAGE["emptied"](backup.path)
    (backups.folder / "latest.mirror").unlink()
    assert newest_good(base.path).path == copy


def test_replacing_the_backups_leaves_an_erased_name_nowhere(base, backups, stick, home):
    base.play("Wilhelmina", "A")
    backups.take_everywhere()
    base.play("Wilhelmina", "B")
    shutil.copy(backups.take_everywhere().path, backups.folder / ".elo-desk-cut-off.tmp")
    anonymization.anonymize(base.club, base.id("Wilhelmina"))
    assert len(files_with(b"Wilhelmina", home) + files_with(b"Wilhelmina", stick)) == 5
    backups.replace_all()
    assert files_with(b"Wilhelmina", home) + files_with(b"Wilhelmina", stick) == []
    assert held(backups) == [(Reason.BY_HAND, 5, 4)]
    assert len(list(stick.rglob("*.elodesk"))) == 1


@pytest.mark.parametrize("kind", ["garbled index", "cut in half", "header zeroed"])
def test_a_file_damaged_while_it_is_open_is_set_aside_by_a_restore(base, backups, kind):
    backup = backups.take()
    base.play("C", "A")
    DAMAGE[kind](base.path)
    damaged = base.path.read_bytes()
    assert backups.restore(base.club, backup).read_bytes() == damaged
    assert base.club.changed_outside()
    base.club.refresh()
    assert base.figures() == BASE
    base.play("C", "A")
    assert soundness.faults(base.club) == []
