"""Dan and kyu as levels, one apart: 0 is 1 kyu, 1 is 1 dan and -1 is 2 kyu."""

import re

from elo_desk.base.language import tr, tr_later
from elo_desk.base.names import name_key

# Japanese has a word for each.
_DAN = (
    *(tr_later("1 dan"), tr_later("2 dan"), tr_later("3 dan"), tr_later("4 dan")),
    *(tr_later("5 dan"), tr_later("6 dan"), tr_later("7 dan"), tr_later("8 dan")),
    tr_later("9 dan"),
)
LEVELS = range(-49, len(_DAN) + 1)
_DIGITS = str.maketrans("一二三四五六七八九壱弐参", "123456789123")
_RANK = re.compile(r"(?:アマ)?(\d\d?)(?:st|nd|rd|th|\.|-)?(?:(段|dan|d|단)|級|级|kyu|kyū|k|급)")


def rank_text(level: int | None) -> str:
    if level is None:
        return ""
    return tr(_DAN[level - 1]) if level > 0 else tr("{n} kyu", n=1 - level)


def parse_rank(text: str) -> int | None:
    """Return the level of 初段, 三段, ３級, 十五級, "3 dan" or "15k", or else None."""
    found = _RANK.fullmatch(re.sub("初|sho", "1", in_digits(name_key(text))))
    if not found or not (number := int(found[1])):
        return None
    level = number if found[2] else 1 - number
    return level if level in LEVELS else None


def band_label(title: str) -> str:
    """Translate the name of a band of ratings such as "3 kyu". Any other stays as it is."""
    is_usual = re.fullmatch(r"\d+ (kyu|dan)", title)
    return (rank_text(parse_rank(title)) if is_usual else "") or title


def in_digits(text: str) -> str:
    """Replace the numerals 一 to 九十九 with 1 to 99."""
    tens = re.compile("([1-9]?)十([1-9]?)")
    return tens.sub(lambda ten: (ten[1] or "1") + (ten[2] or "0"), text.translate(_DIGITS))
