"""Builds the stand-alone app for this platform in dist/, checks it, and packs it for handing on."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import environment
import main_job
import system_packages
from environment import ROOT
from virtual_screen import virtual_screen

BUILD, DIST, RECIPES = ROOT / "build", ROOT / "dist", ROOT / "packaging" / "app"
# An environment without the development tools, so that none of them can be swept in.
VENV = BUILD / "venv"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--licences",
        type=Path,
        default=Path("/usr/share/common-licenses"),
        metavar="FOLDER",
        help="holds the files GPL-3 and LGPL-3, which must go with Qt but are not in its wheel",
    )
    licences = parser.parse_args().licences.absolute()
    if not all((licences / name).exists() for name in ("GPL-3", "LGPL-3")):
        parser.error(f"{licences} lacks GPL-3 or LGPL-3. Name another folder with --licences.")
    app, program = _build(licences)
    _run_the_trial()
    main_job.check(program, environment.program(VENV, "python"))
    archive = _pack(app, program)
    size = sum(path.lstat().st_size for path in app.rglob("*") if not path.is_dir())
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, {size / 1e6:.0f} MB unpacked")


def _build(licences: Path) -> tuple[Path, Path]:
    """The app's folder, and its command line."""
    system_packages.for_freezing()
    environment.create(VENV)
    environment.install(VENV, ".", "pyinstaller", "pillow")
    command: list[str | Path] = [environment.program(VENV, "pyinstaller"), "--noconfirm", "--clean"]
    command += ["--log-level", "ERROR", RECIPES / "elo-desk.spec", "--", licences]
    if subprocess.call(command, cwd=ROOT, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}):
        sys.exit("PyInstaller failed.")
    if sys.platform == "darwin":
        return DIST / "Elo Desk.app", DIST / "Elo Desk.app" / "Contents" / "MacOS" / "elo-desk"
    app = DIST / "elo-desk"
    if sys.platform == "win32":
        return app, app / "elo-desk.exe"
    shutil.copy(RECIPES / "add-to-desktop", app)
    shutil.move(app / "_internal" / "THIRD-PARTY-NOTICES.txt", app)
    return app, app / "elo-desk"


def _run_the_trial() -> None:
    with ExitStack() as stack:
        variables = dict(os.environ)
        if sys.platform == "linux":
            system_packages.for_a_virtual_screen()
            variables |= stack.enter_context(virtual_screen(BUILD)).variables
        if subprocess.call([DIST / "trial" / "trial"], env=variables):
            sys.exit(f"The app lacks something. See what {RECIPES / 'trimming.py'} leaves out.")
    shutil.rmtree(DIST / "trial")


def _pack(app: Path, program: Path) -> Path:
    version = subprocess.check_output([program, "--version"], text=True).split()[-1]
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    stem = DIST / f"elo-desk-{version}-{system}-{platform.machine().lower()}"
    # A zip made here would lose the links and permissions that Linux and macOS need.
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(stem), kind, DIST, app.name))


if __name__ == "__main__":
    main()
