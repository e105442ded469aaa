import threading
from datetime import date

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from elo_desk import __version__
from elo_desk.base import progress
from elo_desk.base.records import Player
from elo_desk.club.demo import create_demo
from elo_desk.club.files.clubs import open_club
from elo_desk.ui.kit.preferences import remember
from elo_desk.ui.shell.workspace import PAGES


def test_a_new_club_needs_only_a_name(launch, tmp_path, cli):
    remember("folder", str(tmp_path))
    user = launch()
    user.click("New club…")
    user.type("../Knights: A&B\n")
    user.enter("Ann", "Bob")
    path = tmp_path / "Knights A&B.elodesk"
    assert [(row["name"], row["rating"]) for row in cli("export", path, "standings").rows] == [
        ("Ann", "1516"),
        ("Bob", "1484"),
    ]
    user.menu("Close club")
    user.click("Knights A&B")
    assert user.window.windowTitle() == "../Knights: A&B – Elo Desk"


def test_a_file_that_is_no_club_is_refused_by_name_and_left_alone(launch, base, tmp_path):
    letter = tmp_path / "letter.elodesk"
    letter.write_text("Dear members")
    user = launch(base.path)
    user.menu("Open…")
    user.pick_file(letter)
    assert "letter.elodesk is damaged or is not an Elo Desk club file" in user.reads()
    assert letter.read_text() == "Dear members"
    assert user.desk.club.file.path == base.path


def test_the_demo_starts_afresh_and_leaves_nothing_behind(launch, home):
    user = launch()
    user.click("Try the demo club")
    first, count = user.desk.club.file.path, len(user.desk.ratings.games)
    user.enter("ada", "yuki")
    user.menu("Try the demo club")
    assert len(user.desk.ratings.games) == count
    user.quit()
    assert not first.exists()
    assert not list(home.rglob("*.elodesk"))


def test_the_demo_is_the_same_for_the_same_seed(tmp_path):
    histories = []
    for name in "ab":
        create_demo(tmp_path / name, date(2025, 3, 1))
        club = open_club(tmp_path / name, read_only=True)
        histories.append(club.ratings().replay.history["after"].tolist())
        club.close()
    assert histories[0] == histories[1]
    assert len(histories[0]) > 2000


def test_the_language_can_be_chosen_before_there_is_a_club(launch):
    user = launch()
    user.choose("Language", "日本語")
    assert user.find("言語", QComboBox).currentText() == "日本語"


def test_the_page_is_remembered(launch, base):
    user = launch(base.path)
    user.page("players")
    user.quit()
    assert launch().window.workspace.page_buttons["players"].isChecked()


@pytest.mark.parametrize("page", PAGES)
def test_every_page_fits_and_names_its_controls(launch, page):
    user = launch(demo=True)
    user.page(page)
    assert user.window.minimumSizeHint().width() <= 1280
    assert user.window.minimumSizeHint().height() <= 690
    kinds = (QAbstractButton, QLineEdit, QComboBox, QAbstractItemView)
    nameless = [
        control
        for control in user.window.findChildren(QWidget)
        if isinstance(control, kinds) and control.isVisible()
        if not isinstance(control, QHeaderView)
        and not isinstance(control.parent(), QLineEdit | QSpinBox)
        if not (
            control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())
        )
    ]
    assert nameless == []


def test_slow_work_shows_progress_and_cancelling_changes_nothing(launch, base):
    user, pause = launch(base.path), threading.Event()

    def slow(action):
        action.add(Player(0, "Half done"))
        for step in range(1000):
            progress.report(step, 1000)
            pause.wait(0.01)

    QTimer.singleShot(0, lambda: user.click("Cancel"))  # fires once the window is responsive again
    assert user.desk.act(lambda club: club.act("Slow", slow)) is None
    base.reopen()
    assert not base.club.contents.roster.named("Half done")


def test_starting_on_a_page_that_is_slow_to_fill(launch, base, monkeypatch):
    monkeypatch.setattr("elo_desk.ui.kit.tasks._PATIENCE_SECONDS", 0)
    remember("page", "standings")
    assert len(launch(base.path).window.workspace.page.list.table.rows) == 3


def test_help(launch, base):
    user = launch(base.path)
    user.menu("Keyboard shortcuts")
    assert "Change log\nCtrl+L" in user.reads()
    user.click("Close")
    user.menu("About")
    assert f"Elo Desk {__version__}" in user.reads()
