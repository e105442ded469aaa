"""What this user's copy of the app remembers: window, language, recent clubs and the like."""

from pathlib import Path

from PySide6.QtCore import QSettings

from elo_desk.base.folders import home

_MOST_RECENT = 8


def _settings() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)


def preference(key: str, default: str = "") -> str:
    return str(_settings().value(key, default))


def remember(key: str, value: str) -> None:
    if preference(key) != value:  # writing waits for the disk
        _settings().setValue(key, value)


def recent_clubs() -> list[Path]:
    return [Path(line) for line in preference("recent").split("\n") if line]


def remember_club(path: Path) -> None:
    others = [other for other in recent_clubs() if other != path]
    remember("recent", "\n".join(map(str, [path, *others][:_MOST_RECENT])))
