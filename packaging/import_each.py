"""Imports each sheet of a folder into a new club, and prints what came of them as JSON.

sample_sheets.py runs this with the Python of the copy in question. One process takes all the
sheets, because starting one takes longer than an import.
"""

import io
import json
import os
import shutil
import sys
import traceback
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from elo_desk import cli

# These answer the commonest refusals, so that a sheet without dates is read to its end too.
ANSWERS = ["--date=2025-03-04", "--year=2025", "--date-order=dmy", "--skip-bad"]


def main(folder: Path) -> None:
    with TemporaryDirectory(prefix="elo-desk-sheets-") as scratch, chdir(scratch):
        os.environ["ELO_DESK_HOME"] = str(Path(scratch, "home"))
        _run("new", "empty.elodesk")
        outcomes = {sheet.name: _outcome(sheet) for sheet in sorted(folder.iterdir())}
    print(json.dumps(outcomes))


def _outcome(sheet: Path) -> tuple[str, str]:
    """Returns "imported", "refused" or "crashed", and all that the command said."""
    club = shutil.copy("empty.elodesk", f"for-{sheet.name}.elodesk")
    said = ""
    try:
        for options in ([], ANSWERS):
            status, text = _run("import", club, str(sheet), *options)
            said += text
            if status == 0:
                return "imported", said
    except Exception:
        return "crashed", traceback.format_exc()
    return "refused", said


def _run(*words: str) -> tuple[int, str]:
    with redirect_stdout(io.StringIO()) as said, redirect_stderr(said):
        return cli.main(words), said.getvalue()


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
