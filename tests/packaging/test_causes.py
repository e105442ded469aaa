"""The set-up script names the cause when it cannot go on."""

import os
import socket
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest


def run_as(version, scripts):
    """Runs the set-up script in a Python that gives itself out as `version`."""
    code = f"import runpy, sys; sys.version_info = {version}; runpy.run_path('run.py')"
    return subprocess.run([sys.executable, "-c", code], cwd=scripts, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("version", "cause"),
    [
        ((3, 9), "Python 3.9 is too old"),
        ((3, 10), "Python 3.10 is too old"),
        ((3, 16), "Python 3.16 is too new"),
    ],
)
def test_a_python_outside_the_range_is_named_as_the_cause(scripts, version, cause):
    done = run_as(version, scripts)
    assert done.returncode == 1
    assert done.stderr.startswith(f"{cause} for Elo Desk, which needs Python 3.11 to 3.15.")


@pytest.mark.parametrize("page", ["README.md", "README.ja.md", "docs/install.md"])
def test_the_docs_name_the_range(scripts, page):
    oldest, *_, newest = import_module("pythons").SUPPORTED
    text = (scripts.parent / page).read_text("utf-8").replace("〜", " to ")
    assert f"Python {oldest} to {newest}" in text


def needs_pip():
    if not find_spec("pip"):
        pytest.skip("needs a Python with pip")


@pytest.fixture
def failure(scripts, monkeypatch):
    """Gives the real pip something that it cannot install, and returns the script's message."""
    needs_pip()
    environment = import_module("environment")
    monkeypatch.setattr(environment, "program", lambda folder, name: sys.executable)
    for name in list(os.environ):
        if name.upper().startswith("PIP_") or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)

    def install(*wanted):
        with pytest.raises(SystemExit) as stopped:
            environment.install(scripts, "--dry-run", "--ignore-installed", *wanted)
        return str(stopped.value)

    return install


def test_an_index_that_does_not_answer_is_blamed_on_the_connection(failure):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        message = failure("--index-url", index, "--retries", "1", "--timeout", "2", "segno")
    assert message.endswith("Check the connection and run the same command again.")


def test_a_missing_wheel_is_blamed_on_this_python_and_system(failure):
    message = failure("--no-index", "segno")
    assert f"was not found for Python 3.{sys.version_info.minor} on " in message
    assert "segno" in message
    assert "connection" not in message


def test_any_other_failure_is_left_to_pips_own_words(failure, tmp_path):
    wheel = tmp_path / "damaged-1.0-py3-none-any.whl"
    wheel.write_text("not a zip")
    message = failure("--no-index", str(wheel))
    assert "is invalid" in message
    assert message.endswith("pip gives the reason above.")


def test_an_environment_of_another_python_is_not_reused(scripts, monkeypatch):
    needs_pip()
    environment = import_module("environment")
    python = Path(sys.executable)
    assert environment._is_reusable(python)
    monkeypatch.setattr(sys, "version", "3.16.0")
    assert not environment._is_reusable(python)
