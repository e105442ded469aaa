import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from elo_desk.base import language
from elo_desk.ui import application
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
    monkeypatch.setattr("elo_desk.ui.workspace._AHEAD_MS", 1_000_000)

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
