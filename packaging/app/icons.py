"""The program's icon for Windows and macOS, drawn from the one master. Linux uses the master."""

import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader


def render(master: Path, folder: Path) -> str | None:
    """A large PNG. PyInstaller has Pillow turn it into the platform's own format."""
    if sys.platform == "linux":
        return None
    reader, picture = QImageReader(str(master)), str(folder / "elo-desk.png")
    reader.setScaledSize(QSize(1024, 1024))
    if not reader.read().save(picture):
        sys.exit(f"Could not draw {master}: {reader.errorString()}")
    return picture
