import gc
import logging
import sys
import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from elo_desk.base import language
from elo_desk.ui.shell import application, error_log
from tests.journeys.user import User


@pytest.fixture(scope="session")
def app(qapp):
    application.prepare(qapp)
    return qapp


@pytest.fixture
def launch(app, qtbot, monkeypatch):
    """Starts the real window as the command would: `launch(scene.path)`, `launch(demo=True)`."""
    users = []
    # Or which pages exist would depend on how fast the machine is.
    monkeypatch.setattr("elo_desk.ui.shell.workspace._AHEAD_MS", 1_000_000)

    def start(path=None, **options):
        window = application.start(path, **options)
        window.resize(1280, 720)  # the offscreen display is smaller
        users.append(User(window, qtbot))
        return users[-1]

    yield start
    for user in users:
        user.quit()
    for widget in QApplication.topLevelWidgets():
        widget.hide()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    language.install_catalogue("en")


@pytest.fixture
def reporting(app, monkeypatch):
    """Bugs are shown and logged as in the app. Mark the test `qt_no_exception_capture`."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # so that they are put back
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    error_log.install()
