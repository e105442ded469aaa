"""Loads the pages and pyqtgraph in the background after launch, so that no first visit waits."""

import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from threading import Thread

from PySide6.QtCore import QTimer

from elo_desk.rating.rules import presets

_USED_BY_PYQTGRAPH = ("Core", "Gui", "Widgets", "Svg", "OpenGL", "OpenGLWidgets", "Test")
_SLICE_SECONDS = 0.005


def _qt_types() -> Iterator[object]:
    """Ask for each Qt type that pyqtgraph may use, which makes PySide create it.

    PySide crashes if two threads create a type at once, so the window's thread does it first.
    """
    for part in _USED_BY_PYQTGRAPH:
        with suppress(ImportError):  # pyqtgraph does without the last ones
            module = import_module(f"PySide6.Qt{part}")
            yield from (getattr(module, name) for name in dir(module))


def _load() -> None:
    import_module("elo_desk.store.writer")
    for page in ("standings", "events", "players", "settings", "lab"):
        import_module(f"elo_desk.ui.pages.{page}.page")
    list(presets(None))  # which loads every rating system


_types = _qt_types()
_loading = Thread(target=_load)


def start() -> None:
    """Create Qt's types, a few at a time, and then load the pages on a thread."""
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
    """Wait for the loading to end. Qt must not be taken down before then."""
    if _loading.is_alive():
        _loading.join()
