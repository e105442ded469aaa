"""A private X display with a window manager, worked from outside as a person would work it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

_PATIENCE_SECONDS = 90


class CheckFailed(Exception):
    pass


def wait_until(what: str, happened: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not happened():
        if time.monotonic() > deadline:
            raise CheckFailed(f"Waited in vain for {what}.")
        time.sleep(0.1)


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Screen:
    def __init__(self, display: str, pixels: Path) -> None:
        self.variables = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "LC_ALL": "C.UTF-8"}
        self._pixels = pixels

    def title(self) -> str:
        """Of the window that has the keyboard."""
        return self.xdotool("getactivewindow", "getwindowname")

    def wait_for(self, title: str) -> None:
        wait_until(f"a window named {title!r}", lambda: self.title() == title)

    def open(self, title: str, *keys: str) -> None:
        self.press_until(f"a dialog named {title!r}", lambda: self.title() == title, *keys)

    def press_until(self, what: str, happened: Callable[[], bool], *keys: str) -> None:
        """Again and again, because a window that is showing progress ignores keys."""

        def answered() -> bool:
            self.press(*keys)
            return happened()

        wait_until(what, answered)

    def press(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def type(self, text: str) -> None:
        self.xdotool("type", "--delay", "30", text)

    def pixels_in(self, colour: str) -> int:
        """`colour` is written as rrggbb. Xvfb keeps a pixel as blue, green, red."""
        return self._pixels.read_bytes().count(bytes.fromhex(colour)[::-1])

    def xdotool(self, *words: str) -> str:
        variables = os.environ | self.variables
        done = subprocess.run(["xdotool", *words], env=variables, capture_output=True)
        return done.stdout.decode().strip()


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-fbdir", str(folder)]
    # Without -noreset, the server starts afresh each time that its last client leaves.
    with running([*xvfb, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        number = server.stdout.readline().decode().strip()
        if not number:
            raise CheckFailed("Xvfb did not start.")
        screen = Screen(f":{number}", folder / "Xvfb_screen0")
        variables = os.environ | screen.variables | {"HOME": str(folder)}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with running(["openbox"], env=variables, **quiet):
            wait_until("the window manager", lambda: screen.xdotool("get_num_desktops"))
            yield screen
