import subprocess
import sys

from elo_desk import __version__


def test_the_package_runs_as_a_module_and_knows_its_version(tmp_path):
    command = [sys.executable, "-m", "elo_desk", "--version"]
    shown = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert shown == f"Elo Desk {__version__}\n"
