"""The app in a process of its own, since there can be only one application in each."""

import os
import subprocess
import sys

import pytest

from elo_desk.club.files.clubs import create_club

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")

# The file arrives while the club that was open last time is still loading.
DOUBLE_CLICK = """
import sys, time
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from elo_desk.ui.kit import preferences
from elo_desk.ui.shell import open_club
from elo_desk.ui.shell import application

last, clicked = sys.argv[1:]
preferences.remember("open_club", last)
opening, starting = open_club.open_club, application.start
open_club.open_club = lambda *words: (time.sleep(0.3), opening(*words))[1]

def start(*words):
    app = application.QApplication.instance()
    QTimer.singleShot(0, lambda: app.sendEvent(app, QFileOpenEvent(clicked)))
    window = starting(*words)
    window.clubs.changed.connect(lambda: QTimer.singleShot(0, window.close))
    return window

application.start = start
application.run(None, False, False, None)
print(Path(preferences.preference("open_club")).name)
"""


def python(*words, **variables):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(
        command, env=os.environ | variables, capture_output=True, text=True, timeout=120
    )


def test_a_double_clicked_club_opens_while_the_last_one_is_slow(tmp_path):
    clubs = [tmp_path / "last.elodesk", tmp_path / "clicked.elodesk"]
    for club in clubs:
        create_club(club)
    assert python("-c", DOUBLE_CLICK, *clubs).stdout == "clicked.elodesk\n"


@linux_only
@pytest.mark.parametrize("library", ["libxcb-cursor", "libEGL"])
def test_a_missing_library_is_named(tmp_path, library):
    for version in (0, 1):
        (tmp_path / f"{library}.so.{version}").write_text("found first, and cannot be loaded")
    no_desktop = {"QT_QPA_PLATFORM": "", "DISPLAY": "", "WAYLAND_DISPLAY": "none"}
    ran = python("-m", "elo_desk", LD_LIBRARY_PATH=str(tmp_path), **no_desktop)
    assert ran.returncode == 1
    assert "try again:" in ran.stderr
    assert library.lower() in ran.stderr.partition("try again:")[2].lower()


@linux_only
def test_without_a_desktop_it_says_so_and_ends():
    ran = python("-m", "elo_desk", QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="none")
    assert ran.returncode == 1
    assert "found no desktop" in ran.stderr


WARMING_UP = """
import sys
from PySide6 import QtWidgets
from elo_desk.ui.shell import warm_up

app = QtWidgets.QApplication([])
print("QDial" in vars(QtWidgets))
warm_up._loading.start = lambda: (print("QDial" in vars(QtWidgets)), app.quit())
warm_up.QTimer.singleShot(0, warm_up.start)
app.exec()
"""


def test_qts_types_are_made_before_another_thread_can_ask_for_them():
    assert python("-c", WARMING_UP).stdout.split() == ["False", "True"]
