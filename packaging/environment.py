"""The clone's virtual environment, filled with the versions in constraints.txt."""

import subprocess
import sys
from pathlib import Path
from zlib import crc32

import system_packages

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "constraints.txt"

APP = ("--editable", ".")
TESTS = ("--editable", ".[dev]")


def prepare(wanted: tuple[str, ...] = APP) -> Path:
    """The Python of .venv, with `wanted` installed. Does nothing if that was done before."""
    folder = ROOT / ".venv"
    python = program(folder, "python")
    record = folder / "installed.txt"
    state = _state()
    lines = record.read_text("utf-8").splitlines() if record.exists() and python.exists() else []
    done = {line for line in lines if line.startswith(state)}
    if f"{state} {' '.join(wanted)}" in done:
        return python
    print("Setting up Elo Desk in .venv. This takes a minute or two, once.", file=sys.stderr)
    record.unlink(missing_ok=True)  # an install that is cut short must not count as done
    if not _has_pip(python):
        create(folder)
    install(folder, *wanted)
    done |= {f"{state} {' '.join(words)}" for words in (APP, wanted)}
    record.write_text("\n".join(sorted(done)), "utf-8")
    return python


def create(folder: Path) -> None:
    system_packages.for_environments()
    _run([sys.executable, "-m", "venv", "--clear", folder], f"Could not create {folder}.")


def install(folder: Path, *wanted: str) -> None:
    # The path is relative because pip splits some of its settings at spaces.
    pins = PINS.relative_to(ROOT)
    command = [program(folder, "python"), "-m", "pip", "install", "--constraint", pins, *wanted]
    _run(
        [*command, "--quiet", "--disable-pip-version-check"],
        "Could not install the libraries. Check the connection and run the same command again.",
    )


def program(folder: Path, name: str) -> Path:
    return folder / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


def _state() -> str:
    """Changes with the pins, the dependencies, Python's version or the place of the clone."""
    facts = [PINS.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), sys.version_info[:2], ROOT]
    return f"{crc32(ascii(facts).encode()):08x}"


def _has_pip(python: Path) -> bool:
    command: list[str | Path] = [python, "-m", "pip", "--version"]
    return python.exists() and subprocess.run(command, capture_output=True).returncode == 0


def _run(command: list[str | Path], failure: str) -> None:
    # Standard output is kept for the app, whose CSV may be on its way to a file.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(failure)
