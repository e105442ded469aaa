"""When two spellings are the same name, and when a few letters find one."""

import unicodedata
from collections.abc import Sequence

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
# Letters that Unicode does not split into a base and an accent.
_STROKED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
_SEARCH_FOLDING = _KATAKANA_TO_HIRAGANA | _ACCENTS | _STROKED


def tidy(text: str) -> str:
    """The spelling to keep: as typed, less stray spaces."""
    return " ".join(text.split())


def name_key(name: str) -> str:
    """Equal for spellings that differ only in letter case, character width or spacing."""
    return "".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def search_key(text: str) -> str:
    """Also ignores accents and the kind of kana. Names sort by this key too."""
    folded = unicodedata.normalize("NFKD", text).casefold().translate(_SEARCH_FOLDING)
    return tidy(unicodedata.normalize("NFC", folded))


def likely_misspelling(name: str, known_keys: Sequence[str]) -> int | None:
    """Index of the search key that `name` most likely misspells, if there is one."""
    from rapidfuzz import fuzz, process

    key = search_key(name)
    found = process.extractOne(key, known_keys, scorer=fuzz.token_sort_ratio, score_cutoff=85)
    return None if found is None else found[2]
