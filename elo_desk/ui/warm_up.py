"""The first write needs sqlmodel and the first chart pyqtgraph. Neither should wait for it."""

from importlib import import_module
from threading import Thread


def _load() -> None:
    import_module("elo_desk.ui.charts.rating_chart")


_loading = Thread(target=_load)


def start() -> None:
    if _loading.ident is None:
        _loading.start()


def finish() -> None:
    """Qt must not be taken down while pyqtgraph is still loading."""
    if _loading.is_alive():
        _loading.join()
