"""Limiting how often a caller may make requests."""

import time
from threading import Lock

_MOST_CALLERS = 10_000


class Allowance:
    """A token bucket for each caller."""

    def __init__(self, at_once: int, a_second: float) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._buckets: dict[str, tuple[float, float]] = {}  # what was left, and when
        self._lock = Lock()

    def admits(self, caller: str) -> bool:
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(caller, (self._at_once, now))
            left = min(self._at_once, left + (now - then) * self._a_second)
            self._buckets[caller] = (left - 1 if left >= 1 else left, now)
            if len(self._buckets) > _MOST_CALLERS:
                del self._buckets[next(iter(self._buckets))]
            return left >= 1
