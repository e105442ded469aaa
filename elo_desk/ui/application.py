"""Starting the app."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from elo_desk import __version__
from elo_desk.ui import error_log, theme, warm_up
from elo_desk.ui.preferences import preference
from elo_desk.ui.tasks import GarbageCollector
from elo_desk.ui.translation import apply_language
from elo_desk.ui.window import MainWindow


def prepare(app: QApplication) -> None:
    app.setApplicationName("Elo Desk")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("elo-desk")
    app.setWindowIcon(theme.icon("app"))
    app.setStyle("Fusion")
    GarbageCollector(app)
    # Each call into Qt hands the interpreter to a busy worker, by default for 5 ms at a time.
    sys.setswitchinterval(0.0002)


def start(
    path: Path | None = None, demo: bool = False, view: bool = False, ladder: str | None = None
) -> MainWindow:
    """The window, with the club that was asked for, or else the one that was open last time."""
    apply_language()
    window = MainWindow(view_only=view)
    last = preference("open_club")
    if demo:
        window.clubs.open_demo()
    elif path or (last and Path(last).exists()):
        window.clubs.open(path or Path(last), ladder)
    window.appear()
    return window


def run(path: Path | None, demo: bool, view: bool, ladder: str | None) -> int:
    app = QApplication(sys.argv[:1])
    prepare(app)
    error_log.install()
    window = start(path, demo, view, ladder)
    if sys.platform == "darwin":
        app.installEventFilter(_FinderOpener(window))
    # What is loaded by now lives to the end, and the collector need not look at it again.
    QTimer.singleShot(0, gc.freeze)
    code = app.exec()
    warm_up.finish()
    return code


class _FinderOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.clubs.open(Path(event.file()))
        return False
