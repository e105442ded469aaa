"""Long loops say how far they are; whoever runs them may watch, and cancel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[int, int], None]

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def report(done: int, total: int) -> None:
    """Raises `Cancelled` if the watcher wants to stop, so call it only where stopping is safe."""
    if watcher := _watcher.get():
        watcher(done, total)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
