"""Every visible string passes through here, to gettext.

The catalogue is collected from the literal arguments of these functions. A language is one
catalogue in assets/translations.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, lru_cache, partial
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
    marks: dict[int, int]  # its own for the comma and point in 1,000.5; empty if they are the same


class _Number(NamedTuple):
    """A number that fills a placeholder with the language's marks."""

    value: float

    def __format__(self, form: str) -> str:
        return number_text(self.value, form)


_language = _Language("en", NullTranslations(), date.isoformat, {})
_other: ContextVar[_Language] = ContextVar("other language")


def install_catalogue(code: str, english_date: Callable[[date], str] = date.isoformat) -> None:
    """Use a language from now on. English dates differ by country, so they are given."""
    global _language
    _language = _loaded(code, english_date)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language inside this, in this thread alone."""
    token = _other.set(_language if code == _language.code else _loaded(code, date.isoformat))
    try:
        yield
    finally:
        _other.reset(token)


@lru_cache(8)
def _loaded(code: str, english_date: Callable[[date], str]) -> _Language:
    if code == "en":
        return _Language(code, NullTranslations(), english_date, {})
    from babel.dates import format_date

    catalogue = _catalogue(code)
    sample = catalogue.gettext(_SAMPLE_NUMBER)[-7:]
    marks = str.maketrans(",.", sample[1] + sample[5]) if sample != "1,000.5" else {}
    return _Language(code, catalogue, lru_cache(4096)(partial(format_date, locale=code)), marks)


def own_name(code: str) -> str:
    """Return what a language calls itself."""
    return _catalogue(code).info().get("language-team", "English")


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    with (TRANSLATIONS / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def in_every_language(text: str) -> Iterator[str]:
    """Yield a marked constant in each language, English first."""
    for code in LANGUAGES:
        yield _catalogue(code).gettext(text).rpartition(_AFTER_CONTEXT)[2]


def current() -> str:
    return _other.get(_language).code


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its {placeholders}."""
    found = text and _other.get(_language).catalogue.gettext(text)  # "" is the header's key
    translated = found.rpartition(_AFTER_CONTEXT)[2]
    return _filled(translated, values) if values else translated


def trc(context: str, text: str, /, **values: object) -> str:
    """Translate a text that has several meanings. The context tells translators which this is."""
    return tr(trc_later(context, text), **values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate like `tr`, for a text that counts something as {n}."""
    text = _other.get(_language).catalogue.ngettext(one, many, n)
    return _filled(text, {"n": number_text(n, ","), **values})


def _filled(text: str, values: dict[str, object]) -> str:
    if _other.get(_language).marks:
        values = {k: _Number(v) if isinstance(v, int | float) else v for k, v in values.items()}
    return text.format_map(values)


def number_text(value: float, form: str = "") -> str:
    """Write a number for people as `format` does, but with the language's own marks."""
    marks = _other.get(_language).marks
    return format(value, form).translate(marks) if marks else format(value, form)


def tr_later(text: str) -> str:
    """Mark a constant for the catalogue. Pass it to `tr` when it is shown."""
    return text


def trc_later(context: str, text: str) -> str:
    """Mark a constant as `tr_later` does, with a context."""
    return f"{context}{_AFTER_CONTEXT}{text}"


_SAMPLE_NUMBER = trc_later("how numbers are written", "1,000.5")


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
