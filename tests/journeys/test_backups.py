import os
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from datetime import date

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QTableView

from elo_desk.club.edits import games
from elo_desk.club.files.backups import Backups
from elo_desk.store import connections
from elo_desk.store.backups import copies
from elo_desk.ui.flows.backups import keeper
from elo_desk.ui.parts.charts.rating_chart import RatingChart
from elo_desk.ui.parts.game_form.form import GameForm
from tests.damage import DAMAGE, sql

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


@pytest.fixture
def club(scene):
    for winner, loser in (("Anna", "Boris"), ("Boris", "Carla"), ("Anna", "Carla")):
        scene.play(winner, loser)
    return scene


@pytest.fixture
def prompt(monkeypatch):
    """Backups that follow a change within moments."""
    monkeypatch.setattr(keeper, "AFTER_OPENING_MS", 0)
    monkeypatch.setattr(keeper, "AFTER_CHANGE_MS", 20)


def games_in(path):
    return sql(path, "SELECT count(*) FROM game")[0][0]


def games_in_backups(folder):
    return [games_in(path) for path in sorted(folder.rglob("*.elodesk"))]


def cells(table, *columns):
    model = table.model()
    return [[model.index(n, c).data() for c in columns] for n in range(model.rowCount())]


def tables_of(user):
    return [table for table in user.window.findChildren(QTableView) if table.isVisible()]


def assert_not_saved_but_still_typed(user, cause):
    assert cause in user.reads()
    game = user.window.findChild(GameForm).game()
    assert [user.desk.ratings.name(player) for player in game.players] == ["Carla", "Anna"]
    assert game.result == 1
    assert tables_of(user)[0].model().rowCount() == 3
    assert not user.window.workspace.undo_button.isEnabled()


def test_backups_are_made_on_opening_and_after_a_change(club, launch, prompt, home, qtbot):
    user = launch(club.path)
    qtbot.waitUntil(lambda: games_in_backups(home) == [3])
    user.enter("Carla", "Anna")
    qtbot.waitUntil(lambda: games_in_backups(home) == [3, 4])


def test_closing_backs_up_the_last_changes(club, launch, home, qtbot):
    user = launch(club.path)
    user.enter("Carla", "Anna")
    user.quit()
    qtbot.waitUntil(lambda: games_in_backups(home)[-1:] == [4])


def test_entry_and_closing_do_not_wait_for_a_slow_backup(club, launch, prompt, qtbot, monkeypatch):
    begun, may_end, check = threading.Event(), threading.Event(), copies.is_sound

    def slow_check(path):
        begun.set()
        return may_end.wait(30) and check(path)

    monkeypatch.setattr(copies, "is_sound", slow_check)
    user = launch(club.path)
    qtbot.waitUntil(begun.is_set)
    user.enter("Carla", "Anna")
    user.quit()
    backups = Backups(club.club.file)
    assert (games_in(club.path), backups.listed()) == (4, [])
    may_end.set()
    qtbot.waitUntil(lambda: [held.games for _, held in backups.listed()] == [4, 3])


def test_the_demo_leaves_no_backups(launch, home):
    user = launch(demo=True)
    user.menu("Backups")
    assert "not backed up" in user.reads()
    user.click("OK")
    user.quit()
    assert not (home / "backups").exists()


def test_a_failed_backup_is_on_show_until_one_succeeds(club, launch, prompt, home, qtbot):
    shutil.rmtree(home / "backups")
    (home / "backups").write_text("in the way")
    user = launch(club.path)
    qtbot.waitUntil(lambda: "A backup failed. Could not write" in user.reads())
    user.enter("Carla", "Anna")
    assert games_in(club.path) == 4
    (home / "backups").unlink()
    qtbot.waitUntil(lambda: "A backup failed" not in user.reads())
    assert games_in_backups(home) == [4]


def test_restoring_from_the_list_and_going_back_again(club, launch):
    user = launch(club.path)
    user.menu("Backups")
    user.click("Back up now")
    user.click("Close")
    user.enter("Carla", "Anna")
    for listed, left in (([["On request", "3", "3"]], 3), ([["Before a restore", "4", "3"]], 4)):
        table = user.menu("Backups").table
        assert cells(table, 1, 2, 3)[:1] == listed
        user.click_row(table, 0)
        user.click("Restore…")
        user.click("Restore")
        assert "Restored the backup of" in user.reads()
        assert tables_of(user)[0].model().rowCount() == games_in(club.path) == left
        assert not user.window.workspace.undo_button.isEnabled()


def test_a_second_folder_gets_copies_and_is_missed(club, launch, prompt, tmp_path, qtbot):
    (stick := tmp_path / "stick").mkdir()
    user = launch(club.path)
    user.menu("Backups")
    user.click("Choose…")
    user.pick_file(stick)
    assert games_in_backups(stick) == [3]
    user.click("Close")
    stick.rename(tmp_path / "in a pocket")
    user.enter("Carla", "Anna")
    qtbot.waitUntil(lambda: "Is its stick plugged in?" in user.reads())
    user.click("Backups…")
    user.click("Stop copying")
    user.click("Close")
    qtbot.waitUntil(lambda: "A backup failed" not in user.reads())


def test_a_damaged_file_is_offered_its_backup(club, launch):
    Backups(club.club.file).take()
    club.club.close()
    DAMAGE["cut in half"](club.path)
    damaged = club.path.read_bytes()
    user = launch(club.path)
    assert "is damaged" in user.reads()
    assert "3 games and 3 players" in user.reads()
    user.click("Cancel")
    assert (user.desk, club.path.read_bytes()) == (None, damaged)

    user.menu("Open…")
    user.pick_file(club.path)
    user.click("Use the backup")
    (kept,) = club.path.parent.glob("club.damaged-*.elodesk")
    assert kept.name in user.reads()
    assert kept.read_bytes() == damaged
    user.click("OK")
    user.enter("Carla", "Anna")
    assert games_in(club.path) == 4


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (DAMAGE["page zeroed"], "is damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 7"), "newer Elo Desk (format 7)"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(club, launch, home, spoil, said):
    club.club.close()
    shutil.rmtree(home / "backups")
    spoil(club.path)
    user = launch(club.path)
    assert said in user.reads()
    user.click("OK")
    assert user.desk is None


def test_anonymizing_offers_to_replace_the_backups(club, launch, home):
    Backups(club.club.file).take()
    user = launch(club.path)
    user.click_row(user.page("players").table, 1)
    user.click("Anonymize…")
    user.click("Anonymize")
    assert "Older backups still hold the name" in user.reads()
    user.click("Replace the backups")
    (backup,) = home.rglob("*.elodesk")
    assert b"Anna" in backup.read_bytes()
    assert b"Boris" not in backup.read_bytes()


def test_the_backups_can_be_replaced_later(club, launch):
    Backups(club.club.file).take()
    club.play("Carla", "Anna")
    user = launch(club.path)
    table = user.menu("Backups").table
    user.click("Replace all…")
    user.click("Replace the backups")
    assert cells(table, 1, 2) == [["On request", "4"]]


@posix_only
def test_a_full_disk_leaves_the_result_in_the_form(club, launch):
    from tests.store.test_failing_disks import no_file_larger_than

    user = launch(club.path)
    user.type("Carla\nAnna\n")
    with no_file_larger_than(10_000):
        user.type("1")
    assert_not_saved_but_still_typed(user, "full")
    user.press("Return")
    assert games_in(club.path) == 4


@posix_only
def test_a_removed_stick_leaves_the_result_in_the_form(club, launch):
    user = launch(club.path)
    saved = club.path.read_bytes()
    club.path.unlink()
    user.enter("Carla", "Anna")
    assert_not_saved_but_still_typed(user, "stick pulled out")
    club.path.write_bytes(saved)
    user.desk.pick_up_outside_changes()
    assert user.window.findChild(GameForm).game().result == 1
    user.press("Return")
    assert games_in(club.path) == 4


def test_a_locked_file_leaves_the_result_in_the_form(club, launch, monkeypatch):
    monkeypatch.setattr(connections, "LOCK_WAIT_SECONDS", 0.02)
    user = launch(club.path)
    with closing(sqlite3.connect(club.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        user.enter("Carla", "Anna")
        assert_not_saved_but_still_typed(user, "Another program has locked")
    user.press("Return")
    assert games_in(club.path) == 4


def test_the_window_picks_up_outside_changes_and_refuses_a_stale_undo(club, launch, qtbot):
    user = launch(club.path)
    user.enter("Carla", "Anna")
    club.club.refresh()
    typed = club.games()[-1]
    games.edit(club.club, typed, typed._replace(result=0))
    club.play("Boris", "Anna")
    qtbot.waitUntil(lambda: tables_of(user)[0].model().rowCount() == 5)
    user.click(user.window.workspace.undo_button)
    assert "no longer applies" in user.reads()
    assert games_in(club.path) == 5


def test_a_read_only_file_opens_for_viewing(club, launch):
    user = launch(Backups(club.club.file).take().path)  # read-only even for an administrator
    assert "open for viewing" in user.reads()
    assert not user.window.findChild(GameForm).isEnabled()
    assert tables_of(user)[0].model().rowCount() == 3
    user.click_row(user.menu("Backups").table, 0)
    assert not user.dialog.restore_button.isEnabled()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged(club, launch, reporting, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    monkeypatch.setattr(games, "enter", lambda *_: 1 / 0)
    user = launch(club.path)
    user.enter("Carla", "Anna")
    assert "ZeroDivisionError" in user.reads()
    user.click("OK")
    assert_not_saved_but_still_typed(user, "")
    user.menu("Error log")
    with open(opened[0].toLocalFile(), encoding="utf-8") as log:  # noqa: PTH123
        assert "ZeroDivisionError" in log.read()


@posix_only
def test_a_game_entered_late_in_los_angeles_keeps_its_date_in_tokyo(scene, launch, cli, request):
    request.addfinalizer(time.tzset)
    for name in ("Anna", "Boris"):
        scene.add(name)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "PST8")
        time.tzset()
        patch.setattr(time, "time", lambda: 1740900600.0)  # 07:30 on 2 March in Greenwich
        assert time.strftime("%d %H:%M", time.localtime(time.time())) == "01 23:30"
        user = launch(scene.path)
        user.enter("Anna", "Boris")
        user.quit()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        user = launch(scene.path)
        assert cells(tables_of(user)[0], 0) in ([["1 Mar 2025"]], [["Mar 1, 2025"]])
        (curve,) = user.page("standings").findChild(RatingChart).curves[:1]
        assert date.fromordinal(int(curve.x[-1])) == date(2025, 3, 1)
        for table, column in (("games", "date"), ("history", "date"), ("standings", "last_played")):
            assert {row[column] for row in cli("export", scene.path, table).rows} == {"2025-03-01"}
