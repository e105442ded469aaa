"""The first chart needs pyqtgraph, and should not wait for it."""

from threading import Thread


def _load() -> None:
    import elo_desk.ui.standings.page  # noqa: F401


_loading = Thread(target=_load)


def start() -> None:
    if _loading.ident is None:
        _loading.start()


def is_done() -> bool:
    return _loading.ident is not None and not _loading.is_alive()


def finish() -> None:
    """Qt must not be taken down while pyqtgraph is still loading."""
    if _loading.is_alive():
        _loading.join()
