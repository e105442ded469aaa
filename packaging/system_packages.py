"""What pip cannot install on Linux: the libraries that Qt links to, fonts and a few programs.

On Debian and Ubuntu they are installed if the user may do so; otherwise the user is told how.
"""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))  # the app is not installed yet

from elo_desk.ui.shell.system_libraries import QT_LIBRARIES, SCREEN_LIBRARIES, advice, missing

# Each table maps a thing to the Debian package that holds it.
FONTS = {"DejaVuSans.ttf": "fonts-dejavu-core", "NotoSansCJK*": "fonts-noto-cjk"}
FONT_FOLDER = Path("/usr/share/fonts")
TEST_PROGRAMS = {"chromium": "chromium", "pdftotext": "poppler-utils"}
VIRTUAL_SCREEN = {"Xvfb": "xvfb", "xdotool": "xdotool", "openbox": "openbox"}


def for_environments() -> None:
    if not find_spec("ensurepip"):  # Debian ships this part of Python separately
        _require({"ensurepip": f"python3.{sys.version_info.minor}-venv"})


def for_the_window() -> None:
    _require(missing(QT_LIBRARIES | SCREEN_LIBRARIES))


def for_the_tests() -> None:
    """The tests draw off screen. They measure text, read printouts and visit the site."""
    for_the_window()
    if sys.platform != "linux":
        return
    fonts = {name: package for name, package in FONTS.items() if not any(FONT_FOLDER.rglob(name))}
    for wanted in (fonts, _missing_programs(TEST_PROGRAMS)):
        if wanted and not _install(wanted):
            print(advice(wanted), file=sys.stderr)


def for_a_virtual_screen() -> None:
    _require(_missing_programs(VIRTUAL_SCREEN) | missing(QT_LIBRARIES | SCREEN_LIBRARIES))


def for_freezing() -> None:
    """PyInstaller copies the libraries that it finds, and reads them with objdump."""
    for_the_window()
    if sys.platform == "linux" and not shutil.which("objdump"):
        _require({"objdump": "binutils"})


def _missing_programs(programs: dict[str, str]) -> dict[str, str]:
    return {name: package for name, package in programs.items() if not shutil.which(name)}


def _require(lacking: dict[str, str]) -> None:
    if lacking and not _install(lacking):
        sys.exit(advice(lacking))


def _install(lacking: dict[str, str]) -> bool:
    if not shutil.which("apt-get"):
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    print(f"Elo Desk needs these system packages: {' '.join(lacking.values())}", file=sys.stderr)
    if os.geteuid() != 0:
        # sudo may ask for a password only where somebody is there to type it.
        sudo = ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
        if not shutil.which("sudo") or subprocess.call([*sudo, "true"]):
            return False
        apt = sudo + apt
    # One unreachable source fails the update, though the packages may well be in another.
    subprocess.call([*apt, "update"], stdout=subprocess.DEVNULL)
    install = [*apt, "install", "-y", "--no-install-recommends", *lacking.values()]
    return subprocess.call(install, stdout=subprocess.DEVNULL) == 0
