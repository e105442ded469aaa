"""Starting the app."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from elo_desk import __version__
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import preference
from elo_desk.ui.kit.tasks import GarbageCollector, Waiting
from elo_desk.ui.kit.translation import apply_language
from elo_desk.ui.shell import error_log, system_libraries, warm_up
from elo_desk.ui.shell.window import MainWindow

_RETRY_MS = 50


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
    """Show the window, with the club that was asked for or else the one that was open last."""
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
    app = Application()
    if sys.platform == "linux" and not os.environ.get("QT_QPA_PLATFORM"):
        system_libraries.require_a_screen(app.platformName())
    prepare(app)
    reporter = error_log.install()
    try:
        app.window = start(path, demo, view, ladder)
    except Exception as error:
        reporter.report(error)
        app.exec()  # until the message has been read
        return 1
    # What is loaded by now lives to the end, and the collector need not look at it again.
    QTimer.singleShot(0, gc.freeze)
    code = app.exec()
    warm_up.finish()
    return code


class Application(QApplication):
    """The application, which also opens the files that macOS hands over on a double click."""

    window: MainWindow | None = None

    def __init__(self) -> None:
        super().__init__(sys.argv)  # a file that Qt finds among them is not handed over again

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_when_free(Path(event.file()))
            return True
        return super().event(event)

    def _open_when_free(self, path: Path) -> None:
        if self.window and not Waiting.count:
            self.window.clubs.open(path)
        else:
            QTimer.singleShot(_RETRY_MS, self, lambda: self._open_when_free(path))
