"""A setting is declared once; the declaration serves validation, the form and `--set`."""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from elo_desk.base.errors import Refusal
from elo_desk.base.language import number_text, tr, tr_later
from elo_desk.base.parsing.numbers import read_number


@dataclass(frozen=True)
class Number:
    """Parses a number within bounds, or one of `words`."""

    lowest: float
    highest: float
    whole: bool = False
    words: Mapping[str, Any] = field(default_factory=dict)  # such as {"off": None}

    def __call__(self, text: str) -> Any:
        if text in self.words:
            return self.words[text]
        value = self.read(text, exact=True)
        if value is None or (self.whole and value % 1):
            bounds = {
                "lowest": number_text(self.lowest, "g"),
                "highest": number_text(self.highest, "g"),
            }
            wanted = (
                tr("a whole number from {lowest} to {highest}", **bounds)
                if self.whole
                else tr("a number from {lowest} to {highest}", **bounds)
            )
            raise ValueError(tr(" or ").join([wanted, *self.words]))
        return int(value) if self.whole else value

    def read(self, text: str, exact: bool) -> float | None:
        try:
            return read_number(text, self.lowest, self.highest, exact=exact)
        except Refusal:
            return None


@dataclass(frozen=True)
class Choice:
    """Parses one of a few words."""

    labels: Mapping[str, str]  # by word, marked with `tr_later`
    unlisted: Collection[str] = ()  # words that a form shows only where they are already set

    def __call__(self, text: str) -> Any:
        if text not in self.labels:
            raise ValueError(tr(" or ").join(self.labels))
        return text


_SWITCHED = dict.fromkeys(("yes", "true", "1"), "on") | dict.fromkeys(("no", "false", "0"), "off")


class Switch(Choice):
    def __init__(self) -> None:
        super().__init__({"on": tr_later("On"), "off": tr_later("Off")})

    def __call__(self, text: str) -> Any:
        return super().__call__(_SWITCHED.get(text, text)) == "on"


OFF = {"off": None}


@dataclass(frozen=True)
class Setting:
    key: str
    label: str  # `label` and `help` are marked with `tr_later`
    help: str
    default: str
    parse: Callable[[str], Any]  # raises ValueError with what it wanted, unless `help` says it
    basic: bool = False  # shown without unfolding "More settings"
    only_with: tuple[str, str] | None = None  # shown only while that other key has that word

    def without(self, *words: str) -> "Setting":
        """Return the choice with these words left out of its form. It still takes them."""
        assert isinstance(self.parse, Choice)
        return replace(self, parse=Choice(self.parse.labels, words))

    def worded(self, word: Callable[[str], str]) -> "Setting":
        """Return the setting with each of its texts passed through `word`."""
        parse = self.parse
        if type(parse) is Choice:
            parse = replace(parse, labels={key: word(text) for key, text in parse.labels.items()})
        return replace(self, label=word(self.label), help=word(self.help), parse=parse)

    def as_stored(self, typed: str) -> str:
        """Return the text to store. A typed 1.600 becomes 1600 if that is in range, as meant."""
        if isinstance(self.parse, Number):
            meant = self.parse.read(typed, exact=False)
            if meant != self.parse.read(typed, exact=True):
                return f"{meant:.12g}"
        return _SWITCHED.get(typed.lower(), typed) if isinstance(self.parse, Switch) else typed

    def value_of(self, text: str) -> Any:
        try:
            return self.parse(unicodedata.normalize("NFKC", text).strip().lower())
        except ValueError as wanted:
            message = tr(
                "{label} ({key}) cannot be “{text}”. It takes {wanted}.",
                label=tr(self.label),
                key=self.key,
                text=text,
                wanted=str(wanted) or tr(self.help),
            )
            raise Refusal(message, self.key) from None
