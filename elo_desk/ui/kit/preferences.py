"""What this user's copy of the app remembers: window, language, recent clubs and the like."""

from PySide6.QtCore import QSettings

from elo_desk.base.folders import home


def _settings() -> QSettings:
    return QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)


def preference(key: str, default: str = "") -> str:
    return str(_settings().value(key, default))


def remember(key: str, value: str) -> None:
    if preference(key) != value:  # writing waits for the disk
        _settings().setValue(key, value)
