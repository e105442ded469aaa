"""Every visible string passes through here, to gettext.

The catalogue is collected from the literal arguments of these functions. A language is one
catalogue in assets/translations.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from itertools import islice
from typing import NamedTuple

from elo_desk.base.folders import ASSETS

TRANSLATIONS = ASSETS / "translations"
LANGUAGES = ("en", *sorted(path.stem for path in TRANSLATIONS.glob("*.mo")))
_AFTER_CONTEXT = "\x04"  # as gettext joins a context to its text


class _Language(NamedTuple):
    code: str
    catalogue: NullTranslations
    spell_date: Callable[[date], str]


_language = _Language("en", NullTranslations(), date.isoformat)
_other: ContextVar[_Language] = ContextVar("other language")


def install_catalogue(code: str, spell_date: Callable[[date], str] = date.isoformat) -> None:
    global _language
    _language = _Language(code, _catalogue(code), spell_date)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language inside this, in this thread alone."""
    other = _Language(code, _catalogue(code), date.isoformat)
    token = _other.set(_language if code == _language.code else other)
    try:
        yield
    finally:
        _other.reset(token)


def own_name(code: str) -> str:
    """Return what a language calls itself."""
    return _catalogue(code).info().get("language-team", "English")


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def current() -> str:
    return _other.get(_language).code


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its {placeholders}."""
    found = text and _other.get(_language).catalogue.gettext(text)  # "" is the header's key
    translated = found.rpartition(_AFTER_CONTEXT)[2]
    return translated.format(**values) if values else translated


def trc(context: str, text: str, /, **values: object) -> str:
    """Translate a text that has several meanings. The context tells translators which this is."""
    return tr(trc_later(context, text), **values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate like `tr`, for a text that counts something as {n}."""
    return _other.get(_language).catalogue.ngettext(one, many, n).format(n=f"{n:,}", **values)


def tr_later(text: str) -> str:
    """Mark a constant for the catalogue. Pass it to `tr` when it is shown."""
    return text


def trc_later(context: str, text: str) -> str:
    """Mark a constant as `tr_later` does, with a context."""
    return f"{context}{_AFTER_CONTEXT}{text}"


def short_list_text(texts: Iterable[str], most: int) -> str:
    """List the first `most` texts, and then "…" if there are more."""
    first = list(islice(texts, most + 1))
    return list_text([*first[:most], "…"] if first[most:] else first)


def list_text(items: Iterable[str]) -> str:
    return tr(", ").join(items)


def labelled(label: str, value: object) -> str:
    """Join a label and its value, with the language's own colon and spacing."""
    return tr("{label}: {value}", label=label, value=value)


def date_text(day: date) -> str:
    return _other.get(_language).spell_date(day)
