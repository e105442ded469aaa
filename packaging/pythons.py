"""The versions of Python that the pins suit. Older Pythons must be able to load this file."""

import sys

SUPPORTED = ("3.11", "3.12", "3.13", "3.14", "3.15")


def require_supported() -> None:
    """Exits with the cause if this Python is too old or too new."""
    major, minor = sys.version_info[:2]
    version, oldest, newest = f"{major}.{minor}", SUPPORTED[0], SUPPORTED[-1]
    if version in SUPPORTED:
        return
    is_old = (major, minor) < tuple(map(int, oldest.split(".")))
    command = f"py -{newest}" if sys.platform == "win32" else f"python{newest}"
    sys.exit(
        f"Python {version} is too {'old' if is_old else 'new'} for Elo Desk, which needs "
        f"Python {oldest} to {newest}. Install Python {newest} beside it, "
        f'and start the command with "{command}".'
    )
