"""What pip cannot install on Linux: the libraries that Qt links to, fonts and a few programs.

On Debian and Ubuntu they are installed if the user may do so; otherwise the user is told how.
"""

import ctypes
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

# Each table maps a thing to the Debian package that holds it.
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
FONTS = {"DejaVuSans.ttf": "fonts-dejavu-core", "NotoSansCJK*": "fonts-noto-cjk"}
FONT_FOLDER = Path("/usr/share/fonts")
VIRTUAL_SCREEN = {"Xvfb": "xvfb", "xdotool": "xdotool", "openbox": "openbox"}


def for_environments() -> None:
    if not find_spec("ensurepip"):  # Debian ships this part of Python separately
        _require({"ensurepip": f"python3.{sys.version_info.minor}-venv"})


def for_the_window() -> None:
    _require(_missing_libraries(QT_LIBRARIES | SCREEN_LIBRARIES))


def for_the_tests() -> None:
    """The tests draw off screen. They measure text, so they should have the usual fonts."""
    _require(_missing_libraries(QT_LIBRARIES))
    if sys.platform != "linux":
        return
    fonts = {name: package for name, package in FONTS.items() if not any(FONT_FOLDER.rglob(name))}
    if fonts and not _install(fonts):
        print(_advice(fonts), file=sys.stderr)


def for_a_virtual_screen() -> None:
    programs = {name: package for name, package in VIRTUAL_SCREEN.items() if not shutil.which(name)}
    _require(programs | _missing_libraries(QT_LIBRARIES | SCREEN_LIBRARIES))


def for_freezing() -> None:
    """PyInstaller copies the libraries that it finds, and reads them with objdump."""
    for_the_window()
    if sys.platform == "linux" and not shutil.which("objdump"):
        _require({"objdump": "binutils"})


def _missing_libraries(libraries: dict[str, str]) -> dict[str, str]:
    if sys.platform != "linux":
        return {}
    return {name: package for name, package in libraries.items() if not _loads(name)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _require(missing: dict[str, str]) -> None:
    if missing and not _install(missing):
        sys.exit(_advice(missing))


def _install(missing: dict[str, str]) -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Elo Desk needs these system packages: {' '.join(missing.values())}", file=sys.stderr)
    if os.geteuid() != 0:
        # sudo may ask for a password only where somebody is there to type it.
        sudo = ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
        if not shutil.which("sudo") or subprocess.call([*sudo, "true"]):
            return False
        apt = sudo + apt
    # One unreachable source fails the update, though the packages may well be in another.
    subprocess.call([*apt, "update"], stdout=subprocess.DEVNULL)
    install = [*apt, "install", "-y", "--no-install-recommends", *missing.values()]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0


def _advice(missing: dict[str, str]) -> str:
    if not shutil.which("apt-get"):
        return (
            f"Install the system packages that provide these, then try again: {', '.join(missing)}"
        )
    return (
        "Some system packages are missing. Run this line, then try again:\n"
        f"  sudo apt-get update && sudo apt-get install {' '.join(missing.values())}"
    )
