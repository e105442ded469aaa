"""When two spellings are the same name, and when a few letters find one."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any

from elo_desk.base.language import current

_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
# Letters that Unicode does not split into a base and an accent.
_STROKED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)
# The common form finds the old one, but they are different names.
VARIANT_KANJI = str.maketrans(
    "髙﨑嵜邊邉齋齊斎澤濱濵廣國櫻嶋嶌𠮷德眞惠瀨栁冨",
    "高崎崎辺辺斉斉斉沢浜浜広国桜島島吉徳真恵瀬柳富",
)
SEARCH_FOLDING = _KATAKANA_TO_HIRAGANA | _ACCENTS | _STROKED
_SPACED_SCRIPTS = "a-zß-\u10ff\u1e00-\u1fff"  # those that put spaces between words
_IDLE_SPACE = re.compile(f"(?<![{_SPACED_SCRIPTS}]) | (?![{_SPACED_SCRIPTS}])")
_AFTER_THE_NAME = re.compile(r",? (?:[js]r\.?|jun\.|sen\.|ii|iii|iv|\(.*\))$", re.IGNORECASE)
PARTICLES = {
    *("da", "de", "del", "den", "der", "di", "dos", "du", "el", "la", "las", "le", "los"),
    *("ter", "van", "von", "y"),
}

Collation = Callable[[str], Any]  # gives a sort key


def tidy(text: str) -> str:
    """Remove stray spaces."""
    return " ".join(text.split())


def name_key(name: str) -> str:
    """Return a key that ignores letter case, character width and spacing.

    A space between two words counts, so Li Na is not Lina; 山田 太郎 is 山田太郎.
    """
    folded = unicodedata.normalize("NFKC", name).replace("’", "'").casefold()
    return _IDLE_SPACE.sub("", tidy(folded))


def search_key(text: str) -> str:
    """Return a key that ignores case, width, accents and the kind of kana."""
    folded = unicodedata.normalize("NFKD", text).casefold().translate(SEARCH_FOLDING)
    return tidy(unicodedata.normalize("NFC", folded))


def family_first(name: str) -> str:
    """Turn Ann van der Berg into "Berg Ann van der". "Berg, Ann" and 山田 太郎 keep their order.

    A capital binds a particle to the name, as in Le Gall. In Spanish, people have two family names.
    """
    name = _AFTER_THE_NAME.sub("", name)
    if "," in name or unicodedata.east_asian_width(name[:1] or " ") in "WH":
        return name.replace(",", "")
    words = name.split()
    main = [number for number, word in enumerate(words) if word.lower() not in PARTICLES] or [0]
    start = main[-2] if current() == "es" and len(main) > 2 else main[-1]
    while start > 1 and words[start - 1].lower() in PARTICLES and words[start - 1].istitle():
        start -= 1
    return " ".join([*words[start:], *words[:start]])


_make_collation: Callable[[], Collation] | None = None


def collate_with(make: Callable[[], Collation] | None) -> None:
    """Sort names by the computer's alphabet. Each sort calls `make`, on its own thread."""
    global _make_collation
    _make_collation = make


def collation(otherwise: Collation = search_key) -> Collation:
    return _make_collation() if _make_collation else otherwise


def likely_misspelling(name: str, known_keys: Sequence[str]) -> int | None:
    """Return the index of the search key that `name` most likely misspells, if any."""
    from rapidfuzz import fuzz, process

    key = search_key(name)
    found = process.extractOne(key, known_keys, scorer=fuzz.token_sort_ratio, score_cutoff=85)
    return None if found is None else found[2]
