"""Work that may be slow runs on a thread, so the window never freezes."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget
from shiboken6 import delete, isValid

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.widgets import button, label, named

T = TypeVar("T")

_PATIENCE_SECONDS = 0.15
_TYPING_AHEAD_SECONDS = 3
_STEPS = 1000
_BULK_OBJECTS = 200_000
_HELD_BACK = {
    *(QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick, QEvent.Type.TouchBegin),
    *(QEvent.Type.Wheel, QEvent.Type.ContextMenu, QEvent.Type.ShortcutOverride),
    *(QEvent.Type.Drop, QEvent.Type.Close),
}

_may_handle_events = ContextVar("may_handle_events", default=True)


class Task(Thread, Generic[T]):
    """A thread that starts at once, and is polled from the window's. It must not touch widgets."""

    def __init__(self, work: Callable[[], T], is_awaited: bool = False) -> None:
        """Start the work. A bug in it is reported at once, unless the result `is_awaited`."""
        super().__init__(daemon=True)
        self._is_awaited = is_awaited
        self.fraction: float | None = None
        self._work, self._cancelled = work, False
        self._error: BaseException | None = None
        self.start()

    def run(self) -> None:
        try:
            with progress.watched_by(self._watch):
                self._value = self._work()
        except Cancelled:
            self._error = Cancelled()  # without the traceback, which would keep all the work alive
        except BaseException as error:
            self._error = error
            if not (self._is_awaited or isinstance(error, Refusal)):
                raise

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


@contextmanager
def without_events() -> Iterator[None]:
    """Make `wait_for` block inside this, rather than handle events.

    Use it in `showEvent`: Qt is walking lists of children, and crashes if an event frees one.
    """
    token = _may_handle_events.set(False)
    try:
        yield
    finally:
        _may_handle_events.reset(token)


def wait_for(parent: QWidget | None, work: Callable[[], T]) -> T:
    """Call `work` on a thread and return its result. If slow, it shows progress and Cancel."""
    task = Task(work, is_awaited=True)
    task.join(_PATIENCE_SECONDS if _may_handle_events.get() else None)
    if not task.is_alive():
        return task.result()
    started = time.monotonic()
    waiting = Waiting(parent, task)
    typed = waiting.until_done()
    delete(waiting)  # left for later, it could go while Qt is walking its parent's children
    value = task.result()
    # A slow disk must not eat the start of the next slip. After a long wait, or a failure,
    # the keys would land where nobody meant them to.
    if time.monotonic() - started < _TYPING_AHEAD_SECONDS:
        for window, key in typed:
            QApplication.postEvent(window, key)
    return value


class Waiting(QDialog):
    """A progress window that holds back all input itself, as a modal one would lose the keys."""

    count = 0  # of waits under way

    def __init__(self, parent: QWidget | None, task: Task[T]) -> None:
        super().__init__(parent, Qt.WindowType.Dialog | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Working…"))
        self.setMinimumWidth(340)
        self._task, self._loop = task, QEventLoop()
        self._typed: list[tuple[QObject, QKeyEvent]] = []
        self._bar = named(QProgressBar(), tr("Working…"))
        self.cancel_button = button(tr("Cancel"), self.reject)
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Escape is its key
        buttons = row(STRETCH, self.cancel_button)
        self.setLayout(column(label(tr("Working…")), self._bar, buttons, margin=18))

    def until_done(self) -> list[tuple[QObject, QKeyEvent]]:
        """Handle events until the task ends, and return the keys that were typed meanwhile."""
        timer = QTimer(self)
        timer.timeout.connect(self._poll)
        timer.start(20)
        # Not the whole application: PySide crashes when it is shown objects that are being freed.
        windows = [w.windowHandle() for w in QApplication.topLevelWidgets() if w.isVisible()]
        for window in windows:
            window.installEventFilter(self)
        Waiting.count += 1
        self.show()
        self._loop.exec()
        Waiting.count -= 1
        for window in filter(isValid, windows):
            window.removeEventFilter(self)
        timer.stop()
        self.hide()
        return [(window, key) for window, key in self._typed if isValid(window)]

    def reject(self) -> None:
        """Cancel the task. The window stays until the work has really stopped."""
        self._task.cancel()
        self.cancel_button.setEnabled(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() == Qt.Key.Key_Escape:
                self.reject()
            elif not event.isAutoRepeat():
                key = QKeyEvent(kind, event.key(), event.modifiers(), event.text())
                self._typed.append((watched, key))
        elif kind not in _HELD_BACK:
            return False
        # Accepting a shortcut's override stops the shortcut; ignoring the rest refuses them.
        event.setAccepted(kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress))
        return True

    def _poll(self) -> None:
        self._task.show_in(self._bar)
        if not self._task.is_alive():
            self._loop.quit()


class GarbageCollector(QObject):
    """Collects garbage on the window's thread only: a widget freed on a worker crashes Qt."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        timer = QTimer(self)
        timer.timeout.connect(self._collect)
        timer.start(1000)

    def _collect(self) -> None:
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        young, middle, old = (count > limit for count, limit in counts)
        if gc.get_count()[0] > _BULK_OBJECTS:
            gc.freeze()  # an import's rows hold no cycles, and searching them would take a second
        elif young:
            gc.collect(2 if old else 1 if middle else 0)
