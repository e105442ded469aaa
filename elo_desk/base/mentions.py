"""Finding a person's name inside free text."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import permutations

_FIRST_UNSPACED_SCRIPT = "\u2e80"
_LETTER = rf"[^\W_{_FIRST_UNSPACED_SCRIPT}-\U0003ffff]"
_MOST_WORDS_REORDERED = 4


def name_words(name: str) -> list[str]:
    """Return the words of a name that are long enough to stand for the person alone."""
    words = re.findall(r"\w+", name)
    return [w for w in words if len(w) >= (2 if w >= _FIRST_UNSPACED_SCRIPT else 3)]


def name_pattern(names: Iterable[str]) -> re.Pattern[str]:
    """Match the names as whole words: in any order, case and spacing, and without accents."""
    spellings: set[tuple[str, ...]] = set()
    for name in names:
        parts = unicodedata.normalize("NFKD", name)
        for text in (name, unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", parts))):
            words = tuple(text.replace(",", " ").split())
            few = len(words) <= _MOST_WORDS_REORDERED
            spellings.update(permutations(words) if few else [words])
    alternatives = [
        (f"(?<!{_LETTER})" if words[0] < _FIRST_UNSPACED_SCRIPT else "")
        + r"[\s,._-]*".join(map(re.escape, words))
        + (f"(?!{_LETTER})" if words[-1][-1] < _FIRST_UNSPACED_SCRIPT else "")
        for words in sorted(filter(None, spellings), key=lambda w: (-len("".join(w)), w))
    ]
    return re.compile("|".join(alternatives) or "(?!)", re.IGNORECASE)
