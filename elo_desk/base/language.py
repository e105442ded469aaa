"""Every visible string passes through here.

The window plugs in Qt's translator, so the layers below it need no Qt to speak the user's
language. The catalogue is collected from the literal arguments of these functions.
"""

import json
from collections.abc import Callable, Iterable
from datetime import date
from typing import NamedTuple

from elo_desk.base.folders import ASSETS

LANGUAGES = {"en": "English", "ja": "日本語"}
TRANSLATIONS = ASSETS / "translations"


class _Language(NamedTuple):
    code: str
    translate: Callable[[str], str]
    spell_date: Callable[[date], str]


_language = _Language("en", str, date.isoformat)


def install(code: str, translate: Callable[[str], str], spell_date: Callable[[date], str]) -> None:
    global _language
    _language = _Language(code, translate, spell_date)


def install_catalogue(code: str) -> None:
    """For the command line, which never loads Qt: the same translations as a plain table."""
    table = {} if code == "en" else json.loads((TRANSLATIONS / f"{code}.json").read_bytes())
    install(code, lambda text: table.get(text, text), date.isoformat)


def current() -> str:
    return _language.code


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its {placeholders}."""
    translated = _language.translate(text)
    return translated.format(**values) if values else translated


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, for a text that counts something as {n}."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def tr_later(text: str) -> str:
    """Mark a constant for the catalogue. Pass it to `tr` when it is shown."""
    return text


def list_text(items: Iterable[str]) -> str:
    return tr(", ").join(items)


def date_text(day: date) -> str:
    return _language.spell_date(day)
