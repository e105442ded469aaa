"""What Qt needs of Linux that pip cannot install, and what to say when it is missing.

The set-up script reads this before anything is installed, so it needs only the standard library.
"""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Each table maps a library to the Debian package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
SCREEN_LIBRARIES = {
    "libICE.so.6": "libice6",
    "libSM.so.6": "libsm6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


@contextmanager
def explained() -> Iterator[None]:
    """Wrap an import of Qt, and if it fails, exit with the list of all missing libraries.

    Qt's own error names only the first.
    """
    try:
        yield
    except ImportError:
        _require(QT_LIBRARIES | SCREEN_LIBRARIES)
        raise


def require_a_screen(platform: str) -> None:
    """Exit with advice if Qt, finding no desktop, has chosen a platform that shows nothing."""
    if not platform.startswith(("xcb", "wayland")):
        _require(SCREEN_LIBRARIES)
        sys.exit(
            "Elo Desk found no desktop to open its window on. Start it from a graphical session, "
            "or see elo-desk --help for the commands that need none."
        )


def missing(libraries: dict[str, str]) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    return {name: package for name, package in libraries.items() if not _loads(name)}


def advice(lacking: dict[str, str]) -> str:
    if not shutil.which("apt-get"):
        return (
            f"Install the system packages that provide these, then try again: {', '.join(lacking)}"
        )
    return (
        "Some system packages are missing. Run this line, then try again:\n"
        f"  sudo apt-get update && sudo apt-get install {' '.join(lacking.values())}"
    )


def _require(libraries: dict[str, str]) -> None:
    if lacking := missing(libraries):
        sys.exit(advice(lacking))


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
