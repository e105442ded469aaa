"""Installs Elo Desk into a clean environment outside the clone, and runs its main job there."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import environment
import main_job
import sample_sheets
from environment import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", choices=("wheel", "git"), help="a wheel built now, or the clone's last commit"
    )
    parser.add_argument(
        "--sheets",
        type=Path,
        metavar="FOLDER",
        help="where a run of the tests kept its sheets; by default the tests of import are run",
    )
    arguments = parser.parse_args()
    source = arguments.source
    with TemporaryDirectory(prefix="elo-desk-install-") as name:
        folder = Path(name)
        wanted = str(_build_wheel(folder)) if source == "wheel" else f"git+{ROOT.as_uri()}"
        environment.create(folder / "venv")
        environment.install(folder / "venv", wanted)
        if source == "wheel":
            _compare_files(next(folder.glob("venv/[Ll]ib/**/site-packages")))
        python = environment.program(folder / "venv", "python")
        main_job.check(environment.program(folder / "venv", "elo-desk"), python)
        sample_sheets.check(python, arguments.sheets or sample_sheets.gather(folder / "sheets"))


def _build_wheel(folder: Path) -> Path:
    """By way of a source archive, which checks that too."""
    python = environment.prepare(environment.TESTS)
    subprocess.run([python, "-m", "build", "--quiet", "--outdir", folder], cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


def _compare_files(installed: Path) -> None:
    files = [path.relative_to(ROOT) for path in (ROOT / "elo_desk").rglob("*")]
    # Hidden files and caches are the system's and Python's, not ours.
    ours = [f for f in files if "__pycache__" not in f.parts and not f.name.startswith(".")]
    if missing := [str(file) for file in ours if not (installed / file).exists()]:
        sys.exit(f"These files were not installed: {', '.join(missing)}")


if __name__ == "__main__":
    main()
