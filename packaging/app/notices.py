"""The licences of everything that the stand-alone app carries, taken from what was packed."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import qVersion

_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice)", re.IGNORECASE)
_QT = """\
Qt, PySide6 and Shiboken are copyright The Qt Company Ltd and others. They are used, unchanged,
under the GNU Lesser General Public License, version 3, which follows with the GNU General Public
License that it builds on. They are separate files in this app, and you may replace them with
builds of your own.

Their source: https://download.qt.io/archive/qt/ and
https://download.qt.io/official_releases/QtForPython/
What Qt itself contains, and on what terms: https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def write(target: Path, packed: list[Path], licences: Path) -> None:
    sections = [
        (f"Qt {qVersion()}", _QT + _read(licences / "LGPL-3", licences / "GPL-3")),
        (f"Python {platform.python_version()}", _python_licence()),
        *_python_packages(set(packed)),
        *_system_libraries(packed),
    ]
    rule = "=" * 80
    text = "".join(f"\n{rule}\n{title}\n{rule}\n\n{body}\n" for title, body in sections)
    target.write_text(f"Elo Desk contains the following work of others.\n{text}", "utf-8")


def _python_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _read(next(Path(folder).glob("LICENSE*.txt")))  # conda calls it LICENSE_PYTHON.txt


def _python_packages(packed: set[Path]) -> Iterator[tuple[str, str]]:
    for package in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files, name = package.files or [], package.name.lower()
        # PyInstaller supplies the program file itself.
        used = name == "pyinstaller" or any(Path(file.locate()) in packed for file in files)
        if not used or name.startswith(("elo", "pyside6", "shiboken6")):
            continue
        texts = [
            Path(file.locate())
            for file in files
            if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(file.as_posix())
        ]
        if not texts:
            sys.exit(f"{package.name} is in the app, but its wheel holds no licence.")
        yield f"{package.name} {package.version}", _read(*texts)


def _system_libraries(packed: list[Path]) -> Iterator[tuple[str, str]]:
    """Those copied from the building machine, if it is a Debian or Ubuntu one."""
    names = [f"*/{path.name}" for path in packed if re.match(r"(/usr)?/lib/.*\.so\.", str(path))]
    if names and shutil.which("dpkg-query"):
        owners = subprocess.check_output(["dpkg-query", "--search", *names], text=True)
        for package in sorted({line.partition(":")[0] for line in owners.splitlines()}):
            yield package, _read(Path("/usr/share/doc", package, "copyright"))


def _read(*paths: Path) -> str:
    return "".join(f"\n{path.read_text('utf-8', 'replace')}" for path in paths)
