"""Shows every bug to the user and writes it down, on whichever thread it happens."""

import logging
import sys
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox

from elo_desk import __version__
from elo_desk.base.folders import home
from elo_desk.base.language import tr
from elo_desk.ui.kit.dialogs import message_box


def log_path() -> Path:
    return home() / "errors.log"


def install() -> "Reporter":
    """Send every uncaught exception to a reporter. Call it on the window's thread."""
    reporter = Reporter()
    sys.excepthook = lambda kind, error, trace: reporter.report(error)
    threading.excepthook = lambda failure: reporter.report(failure.exc_value)
    logging.getLogger().addHandler(_LoggedErrors(logging.ERROR))
    return reporter


class Reporter(QObject):
    _failed = Signal(str)  # carries the message over to the window's thread

    def __init__(self) -> None:
        super().__init__()
        self._box: QMessageBox | None = None
        self._failed.connect(self._show)

    def report(self, error: BaseException | None) -> None:
        if error:
            _write_down("".join(traceback.format_exception(error)))
            self._failed.emit(f"{type(error).__name__}: {error}"[:300])

    def _show(self, error: str) -> None:
        if self._box and self._box.isVisible():
            return  # an error while painting would repeat without end
        message = tr(
            "Something went wrong in Elo Desk. Check that your last change is there; everything "
            "before it is safe. Help › Error log has the details.\n\n{error}",
            error=error,
        )
        # No window can be its parent: just after a chooser has closed none is active, and a dialog
        # that is closing would take the box along. Without a parent it lives only while it is held.
        self._box = message_box(None, message)
        self._box.addButton(QMessageBox.StandardButton.Ok)
        self._box.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._box.show()


class _LoggedErrors(logging.Handler):
    """Writes down what libraries catch and log, such as a bug in a phone's page.

    The phone shows that error itself. A box would let any phone interrupt the organizer.
    """

    def emit(self, record: logging.LogRecord) -> None:
        _write_down(self.format(record) + "\n")


def _write_down(details: str) -> None:
    with suppress(OSError):  # a full disk must not hide the message
        _append(f"{datetime.now():%Y-%m-%d %H:%M:%S} Elo Desk {__version__}\n{details}\n")


def open_log() -> None:
    _append("")
    QDesktopServices.openUrl(QUrl.fromLocalFile(log_path()))


def _append(text: str) -> None:
    home().mkdir(parents=True, exist_ok=True)
    with log_path().open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(text)
