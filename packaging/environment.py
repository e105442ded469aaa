"""The clone's virtual environment, filled with the versions in constraints.txt."""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from zlib import crc32

import pythons
import system_packages

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "constraints.txt"

APP = ("--editable", ".")
TESTS = ("--editable", ".[dev]")

_NO_CONNECTION = re.compile(
    r"connection broken|failed to connect|timed out|(Connection|Proxy|SSL)Error", re.IGNORECASE
)
_NO_WHEEL = re.compile(r"No matching distribution|ResolutionImpossible|requires a different Python")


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
    if not _is_reusable(python):
        create(folder)
    install(folder, *wanted)
    done |= {f"{state} {' '.join(words)}" for words in (APP, wanted)}
    record.write_text("\n".join(sorted(done)), "utf-8")
    return python


def create(folder: Path) -> None:
    pythons.require_supported()
    system_packages.for_environments()
    # Standard output is kept for the app, whose CSV may be on its way to a file.
    if subprocess.call([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr):
        sys.exit(f"Could not create {folder}.")


def install(folder: Path, *wanted: str) -> None:
    # The path is relative because pip splits some of its settings at spaces.
    pins = PINS.relative_to(ROOT)
    command = [program(folder, "python"), "-m", "pip", "install", "--constraint", pins, *wanted]
    command += ["--only-binary", ":all:", "--quiet", "--disable-pip-version-check"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = done.stdout + done.stderr
        sys.exit(f"{said}\nCould not install the libraries. {_cause(said)}")


def _cause(pip_said: str) -> str:
    # This comes first because pip, when it is offline, also says that it found no wheel.
    if _NO_CONNECTION.search(pip_said):
        return "Check the connection and run the same command again."
    if _NO_WHEEL.search(pip_said):
        return (
            f"One of them was not found for Python {sysconfig.get_python_version()} on "
            f"{sysconfig.get_platform()}. docs/install.md lists the systems that they suit."
        )
    return "pip gives the reason above."


def program(folder: Path, name: str) -> Path:
    return folder / (f"Scripts/{name}.exe" if sys.platform == "win32" else f"bin/{name}")


def _state() -> str:
    """Changes with the pins, the dependencies, Python's version or the place of the clone."""
    facts = [PINS.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), sys.version_info[:2], ROOT]
    return f"{crc32(ascii(facts).encode()):08x}"


def _is_reusable(python: Path) -> bool:
    """Tells whether the environment has pip, and was made by the Python that is running now."""
    command: list[str | Path] = [python, "-c", "import pip, sys; print(sys.version, end='')"]
    return (
        python.exists()
        and subprocess.run(command, capture_output=True, text=True).stdout == sys.version
    )
