"""An exception in a slot would vanish and the app carry on, so each is shown and written down."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QMessageBox

from elo_desk import __version__
from elo_desk.base.folders import home
from elo_desk.base.language import tr
from elo_desk.ui.kit.dialogs import tell


def log_path() -> Path:
    return home() / "errors.log"


def install() -> None:
    sys.excepthook = report


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    details = "".join(traceback.format_exception(kind, error, trace))
    with suppress(OSError):  # a full disk must not hide the message
        _append(f"{datetime.now():%Y-%m-%d %H:%M:%S} Elo Desk {__version__}\n{details}\n")
    front = QApplication.activeModalWidget() or QApplication.activeWindow()
    if not isinstance(front, QMessageBox):  # an error while painting would repeat without end
        message = tr(
            "Something went wrong in Elo Desk. Check that your last change is there; everything "
            "before it is safe. Help › Error log has the details.\n\n{error}",
            error=f"{kind.__name__}: {error}"[:300],
        )
        tell(front, message)


def open_log() -> None:
    _append("")
    QDesktopServices.openUrl(QUrl.fromLocalFile(log_path()))


def _append(text: str) -> None:
    home().mkdir(parents=True, exist_ok=True)
    with log_path().open("a", encoding="utf-8") as log:
        log.write(text)
