"""Has an installed copy import every sheet that the tests read.

Many of those are meant to be refused. The tests hold the clone to the right outcomes, so the copy
has to say of each sheet what the clone says, and neither may crash.
"""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import environment
from environment import ROOT

Outcomes = dict[str, list[str]]  # by a sheet's name: what came of it, and what was said

_TESTS_OF_IMPORT = ["tests/formats", "tests/club/importing", "tests/cli/test_import_command.py"]
_MOST_FAULTS_SHOWN = 3


def gather(folder: Path) -> Path:
    """Runs the tests of import, which leave their sheets in `folder`."""
    command = [environment.prepare(environment.TESTS), "-m", "pytest", "-q", "-n", "auto"]
    command += ["-p", "tests.kept_sheets", f"--keep-sheets={folder}", *_TESTS_OF_IMPORT]
    if subprocess.call(command, cwd=ROOT):
        sys.exit("The tests of import failed.")
    return folder


def check(installed_python: Path, folder: Path) -> None:
    """Exits with the reason if the copy fails."""
    if not any(folder.glob("*")):
        sys.exit(f"There are no sheets in {folder}.")
    pythons = (environment.prepare(environment.TESTS), installed_python)
    with ThreadPoolExecutor() as pool:
        in_clone, installed = pool.map(lambda python: _import_each(python, folder), pythons)
    if found := faults(in_clone, installed):
        shown = "\n".join(found[:_MOST_FAULTS_SHOWN])
        sys.exit(f"{shown}\n{len(found)} of the {len(installed)} sheets in {folder} went wrong.")
    counts = Counter(outcome for outcome, _ in installed.values())
    print(
        f"Of the tests' sheets, {counts['imported']} are imported and {counts['refused']} "
        "refused, all as in the clone.",
        flush=True,
    )


def faults(in_clone: Outcomes, installed: Outcomes) -> list[str]:
    found = []
    for sheet, (outcome, said) in installed.items():
        if outcome == "crashed":
            found.append(f"{sheet} crashed the import:\n{said}")
        elif [outcome, said] != in_clone[sheet]:
            expected, said_in_clone = in_clone[sheet]
            found.append(f"{sheet}, {outcome}:\n{said}In the clone, {expected}:\n{said_in_clone}")
    return found


def _import_each(python: Path, folder: Path) -> Outcomes:
    # -I keeps PYTHONPATH and the user's own packages from lending the copy anything.
    command = [python, "-I", ROOT / "packaging" / "import_each.py", folder]
    return json.loads(subprocess.check_output(command))
