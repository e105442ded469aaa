"""Every visible string passes through here.

The window plugs in Qt's translator, so the layers below it need no Qt to speak the user's
language. The catalogue is collected from the literal arguments of these functions.
"""

from collections.abc import Callable
from datetime import date

_translate: Callable[[str], str] = str
_spell_date: Callable[[date], str] = date.isoformat


def install(translate: Callable[[str], str], spell_date: Callable[[date], str]) -> None:
    global _translate, _spell_date
    _translate, _spell_date = translate, spell_date


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its {placeholders}."""
    return _translate(text).format(**values) if values else _translate(text)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, for a text that counts something as {n}."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def tr_later(text: str) -> str:
    """Mark a constant for the catalogue. Pass it to `tr` when it is shown."""
    return text


def date_text(day: date) -> str:
    return _spell_date(day)
