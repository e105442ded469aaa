"""Where the app keeps what belongs to the user rather than to a club, and what it ships with."""

import os
from pathlib import Path

ASSETS = Path(__file__).parent.parent / "assets"


def home() -> Path:
    """Return the folder of settings, backups and the error log. ELO_DESK_HOME moves it."""
    from platformdirs import user_data_path

    return Path(os.environ.get("ELO_DESK_HOME") or user_data_path("elo-desk", appauthor=False))


def cache() -> Path:
    """Return the folder for what can be made again."""
    if moved := os.environ.get("ELO_DESK_HOME"):
        return Path(moved) / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("elo-desk", appauthor=False)
