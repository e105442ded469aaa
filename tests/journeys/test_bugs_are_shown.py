"""No bug is silent, whatever is in front and whichever thread it is on."""

import gc
import logging
from threading import Thread

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from elo_desk.ui.kit.dialogs import tell
from elo_desk.ui.kit.tasks import Task
from elo_desk.ui.shell import application, error_log

pytestmark = pytest.mark.qt_no_exception_capture


def bug(*_, **__):
    raise LookupError("on purpose")


@pytest.fixture
def user(launch, base, reporting):
    return launch(base.path)


def read_the_message(user):
    gc.collect()
    user.settle()
    assert "LookupError: on purpose" in user.reads()
    assert "in bug" in error_log.log_path().read_text()
    user.click("OK")


@pytest.mark.parametrize(
    ("command", "broken"),
    [
        ("Import…", "elo_desk.ui.flows.importing.dialog.read_file"),
        ("Open…", "elo_desk.ui.shell.open_club.open_club"),
    ],
)
def test_after_a_chooser_has_closed(user, monkeypatch, tmp_path, command, broken):
    monkeypatch.setattr(broken, bug)
    # On a desktop, no window is active until the window manager has dealt with the chooser.
    monkeypatch.setattr(QApplication, "activeWindow", lambda: None)
    (sheet := tmp_path / "games.csv").write_text("a,b")
    for _ in ("the first time", "and again"):
        user.menu(command)
        user.pick_file(sheet)
        read_the_message(user)


def test_while_recording_a_game_whose_slip_stays(user, monkeypatch):
    monkeypatch.setattr("elo_desk.club.edits.games.enter", bug)
    user.enter("a", "b")
    read_the_message(user)
    assert user.window.workspace.page.entry.form.lineup.sides[0].seats[0].text() == "A"


def test_in_a_dialog_that_closes_all_the_same(user):
    dialog = user.menu("Adjust")
    dialog.action.clicked.connect(bug)
    dialog.action.clicked.connect(dialog.reject)
    user.click(dialog.action)
    read_the_message(user)


def test_behind_another_message(user):
    tell(user.window, "Something else")
    user.desk.changed.connect(bug)
    user.desk.changed.emit()
    read_the_message(user)
    assert "Something else" in user.reads()


@pytest.mark.parametrize("kind", [Thread, Task])
def test_in_background_work_that_nobody_asks_about(user, kind):
    worker = Task(bug) if kind is Task else Thread(target=bug)
    if kind is Thread:
        worker.start()
    worker.join()
    read_the_message(user)


def test_a_bug_that_repeats_has_one_message(user):
    user.desk.changed.connect(bug)
    for _ in range(3):
        user.desk.changed.emit()
    read_the_message(user)
    assert not user.dialog


def test_what_a_library_catches_is_written_down(user):
    try:
        bug()
    except LookupError:
        logging.getLogger("elo_desk.web.app").exception("Exception on /me")
    assert "LookupError: on purpose" in error_log.log_path().read_text()


def test_while_starting(app, reporting, monkeypatch):
    shown = []

    def read_and_close():
        box = QApplication.activeModalWidget()
        shown.append(isinstance(box, QMessageBox) and box.text())
        box.accept()

    monkeypatch.setattr(application, "Application", lambda: app)
    monkeypatch.setattr(application, "prepare", lambda app: None)
    monkeypatch.setattr(application, "start", bug)
    monkeypatch.setattr(app, "exec", read_and_close)
    assert application.run(None, False, False, None) == 1
    assert "LookupError: on purpose" in shown[0]
