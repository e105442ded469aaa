"""What the stand-alone app leaves out of all that PyInstaller finds."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from babel.core import get_global

from elo_desk.base.language import LANGUAGES
from elo_desk.base.parsing.dates import MONTH_LANGUAGES
from elo_desk.ui.shell.system_libraries import QT_LIBRARIES

Entry = tuple[str, str, str]  # its name in the app, its source, its kind

UNUSED_MODULES = [
    "PIL", "setuptools", "pkg_resources", "readline", "curses", "tkinter", "pydoc_data",
    "numpy.f2py", "numpy.testing", "pydantic.v1", "pydantic.mypy",
    "pyqtgraph.examples", "pyqtgraph.opengl", "PySide6.QtDBus", "PySide6.QtTest",
]  # fmt: skip

_PLUG_INS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|wayland-generic|windows|cocoa)\."
    r"|(iconengines|imageformats)/(lib)?qsvg"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|(printsupport|styles|wayland-decoration-client)/"
    r"|wayland-shell-integration/libxdg-shell"
)
_CATALOGUES = {f"qtbase_{code}.qm" for code in LANGUAGES}
# Babel only reads and writes dates. A language falls back on its parent, as nb does on no.
_PARENTS = get_global("parent_exceptions")
_LOCALES = {
    f"{locale}.dat"
    for code in (*MONTH_LANGUAGES.split(), *LANGUAGES)
    for locale in (code, _PARENTS.get(code, "root"))
}
# Every Linux desktop has these, and its own must be used: they go with its drivers and settings.
_FROM_THE_SYSTEM = set(QT_LIBRARIES) - {"libxkbcommon.so.0"} | {
    "libX11-xcb.so.1", "libgcc_s.so.1", "libstdc++.so.6", "libgthread-2.0.so.0", "libcups.so.2",
}  # fmt: skip


def needed_modules(graph: Any) -> list[str]:
    """Each of the app's modules, and each module that they import."""
    ours = [module for module in graph.iter_graph() if module.identifier.startswith("elo_desk")]
    needed = {*ours, *(other for module in ours for other in graph.outgoing(module) if other)}
    # In `from a import b`, a `b` that is no module is listed as a missing one.
    names = {each.identifier for each in needed if type(each).__name__ != "MissingModule"}
    return sorted(names - {"elo_desk.__main__"})


def trim(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    binaries, datas = ([each for each in part if _wanted(each[0])] for part in (binaries, datas))
    if sys.platform == "linux":
        binaries = _linked_to(binaries)
        kept = {name for name, _, _ in binaries + datas}
        datas = [each for each in datas if each[2] != "SYMLINK" or each[1] in kept]
    return binaries, datas


def strip(folder: Path) -> None:
    """Removes the debugging symbols of Python and its modules. Other libraries are best left."""
    for pattern in ("libpython*", "*.cpython-*.so", "rustworkx*.so"):
        subprocess.run(["strip", "--strip-unneeded", *folder.rglob(pattern)], check=True)


def _wanted(name: str) -> bool:
    path = Path(name)
    if path.parts[:2] == ("babel", "locale-data") and path.suffix == ".dat":
        return path.name in _LOCALES
    if path.parts[0] != "PySide6":
        return path.parts[:3] != ("pyqtgraph", "icons", "peegee")  # its own logo
    if "plugins" in path.parts:
        return bool(_PLUG_INS.search(path.as_posix()))
    if "translations" in path.parts:
        return path.name in _CATALOGUES
    return path.name != "opengl32sw.dll"  # nothing is drawn with OpenGL


def _linked_to(binaries: list[Entry]) -> list[Entry]:
    """Python, its modules and Qt's plug-ins, and the libraries that those need."""
    sources = {Path(name).name: source for name, source, kind in binaries if kind == "BINARY"}
    kept = {
        source
        for name, source, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or name.startswith("libpython")
    }
    waiting = list(kept)
    while waiting:
        headers = subprocess.check_output(["objdump", "-p", waiting.pop()], text=True)
        for needed in set(re.findall(r"NEEDED\s+(\S+)", headers)) - _FROM_THE_SYSTEM:
            if needed in sources and sources[needed] not in kept:
                kept.add(sources[needed])
                waiting.append(sources[needed])
    return [each for each in binaries if each[1] in kept]
