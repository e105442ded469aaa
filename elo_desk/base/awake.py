"""Keeping the computer from going to sleep while a room depends on it."""

from collections.abc import Callable
from threading import Event, Thread


def stay_awake(screen: bool = False) -> Callable[[], None]:
    """Keep the computer awake, and its `screen` on, until the returned function is called.

    Where the system offers no way, nothing happens.
    """
    released = Event()

    def hold() -> None:
        from wakepy import keep

        with (keep.presenting if screen else keep.running)(on_fail="pass"):
            released.wait()

    # On a thread, a desktop that is slow to answer holds up neither the window nor the exit.
    Thread(target=hold, daemon=True, name="awake").start()
    return released.set
