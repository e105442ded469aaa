"""Work that may be slow runs on a thread, so the window never freezes."""

import gc
from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled
from elo_desk.base.language import tr
from elo_desk.ui.kit.widgets import STRETCH, button, column, label, row

T = TypeVar("T")

_PATIENCE_SECONDS = 0.15
_STEPS = 1000


class Task(Thread, Generic[T]):
    """Starts at once. It must not touch widgets; poll it from the window's thread."""

    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__(daemon=True)
        self.fraction: float | None = None
        self._work, self._cancelled = work, False
        self._error: BaseException | None = None
        self.start()

    def run(self) -> None:
        try:
            with progress.watched_by(self._watch):
                self._value = self._work()
        except BaseException as error:
            self._error = error

    def cancel(self) -> None:
        self._cancelled = True

    def result(self) -> T:
        self.join()
        if self._error:
            raise self._error
        return self._value

    def show_in(self, bar: QProgressBar) -> None:
        bar.setMaximum(0 if self.fraction is None else _STEPS)
        bar.setValue(int((self.fraction or 0) * _STEPS))

    def _watch(self, done: int, total: int) -> None:
        if self._cancelled:
            raise Cancelled
        self.fraction = done / total if total else None


def wait_for(parent: QWidget | None, work: Callable[[], T]) -> T:
    """Like calling `work`, except that a slow one shows progress and can be `Cancelled`."""
    task = Task(work)
    task.join(_PATIENCE_SECONDS)
    if task.is_alive():
        dialog = ProgressDialog(parent, task)
        dialog.exec()
        dialog.deleteLater()
    return task.result()


class ProgressDialog(QDialog):
    def __init__(self, parent: QWidget | None, task: Task[T]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Working…"))
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self.setMinimumWidth(340)
        self._task, self._bar = task, QProgressBar()
        self._bar.setAccessibleName(tr("Working…"))
        self.cancel_button = button(tr("Cancel"), self.reject)
        # Someone typing ahead must not cancel with a space or Enter; Escape does.
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(
            column(label(tr("Working…")), self._bar, row(STRETCH, self.cancel_button), margin=18)
        )
        timer = QTimer(self)
        timer.timeout.connect(self._poll)
        timer.start(20)

    def reject(self) -> None:
        """The dialog stays until the work has really stopped."""
        self._task.cancel()
        self.cancel_button.setEnabled(False)

    def _poll(self) -> None:
        self._task.show_in(self._bar)
        if not self._task.is_alive():
            self.accept()


class GarbageCollector(QObject):
    """Python collects on whichever thread is running, and a widget freed on a worker crashes Qt."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        timer = QTimer(self)
        timer.timeout.connect(self._collect)
        timer.start(1000)

    def _collect(self) -> None:
        due = [
            count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)
        ]
        if due[0]:
            gc.collect(2 if due[2] else 1 if due[1] else 0)
