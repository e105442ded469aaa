"""What the readers share."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from elo_desk.base.errors import Refusal
from elo_desk.base.names import tidy

T = TypeVar("T")

INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_PUNCTUATION = str.maketrans("‐‑‒–—―−⁄’", "-------/'")


class Unreadable(Refusal):
    """One field or cell makes no sense. An import lists its row, and reads on."""


def fold(text: str) -> str:
    """Remove the differences of case, width, spacing and dashes."""
    plain = unicodedata.normalize("NFKC", INVISIBLE.sub("", text)).translate(_PUNCTUATION)
    return tidy(plain.casefold())


def vocabulary(meanings: Mapping[T, str]) -> dict[str, T]:
    """Turn the words for each meaning into the meaning of each word."""
    return {each: meaning for meaning, words in meanings.items() for each in words.split()}


def quoted(text: str) -> str:
    """Shorten the text to fit into a message."""
    text = tidy(text)
    return text if len(text) <= 40 else text[:40] + "…"


def is_most(part: int, whole: int) -> bool:
    return 2 * part > whole


def most(facts: Iterable[object]) -> bool:
    """Tell whether more than half are true, which decides wherever a file's cells vote."""
    votes = list(map(bool, facts))
    return is_most(sum(votes), len(votes))
