"""Where the stand-alone app starts."""

import os
import sys
from pathlib import Path

from elo_desk.cli import console

if sys.stdout is None:  # the Windows program that has no console
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115

if sys.platform == "linux":
    # The browser or editor that the app opens must load the system's libraries, not the app's.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    os.environ.pop("QT_PLUGIN_PATH", None)

sys.exit(console())
