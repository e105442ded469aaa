"""Long loops say how far they are; whoever runs them may watch, and cancel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Watcher = Callable[[int, int], None]

PART = 5000

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


def report(done: int, total: int) -> None:
    """Tell the watcher, who may raise `Cancelled`. So call it only where stopping is safe."""
    if watcher := _watcher.get():
        watcher(done, total)


def in_parts(total: int) -> Iterator[slice]:
    """Yield slices and report before each, so that bulk work does not hold up the window."""
    for start in range(0, total, PART):
        report(start, total)
        yield slice(start, start + PART)


@contextmanager
def watched_by(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)
