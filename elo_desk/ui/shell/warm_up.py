"""Loading sqlmodel and pyqtgraph ahead, so that the first game and chart need not wait."""

import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from threading import Thread

from PySide6.QtCore import QTimer

_USED_BY_PYQTGRAPH = ("Core", "Gui", "Widgets", "Svg", "OpenGL", "OpenGLWidgets", "Test")
_SLICE_SECONDS = 0.005


def _qt_types() -> Iterator[object]:
    """PySide makes a type when it is first asked for, and crashes if two threads do so at once."""
    for part in _USED_BY_PYQTGRAPH:
        with suppress(ImportError):  # pyqtgraph does without the last ones
            module = import_module(f"PySide6.Qt{part}")
            yield from (getattr(module, name) for name in dir(module))


def _load() -> None:
    import elo_desk.store.writer
    import elo_desk.ui.pages.standings.page  # noqa: F401


_types = _qt_types()
_loading = Thread(target=_load)


def start() -> None:
    """Qt's types are made here, a few at a time, and the rest is loaded on a thread."""
    deadline = time.monotonic() + _SLICE_SECONDS
    for _ in _types:
        if time.monotonic() > deadline:
            QTimer.singleShot(0, start)
            return
    if _loading.ident is None:
        _loading.start()


def is_done() -> bool:
    return _loading.ident is not None and not _loading.is_alive()


def finish() -> None:
    """Qt must not be taken down while pyqtgraph is still loading."""
    if _loading.is_alive():
        _loading.join()
