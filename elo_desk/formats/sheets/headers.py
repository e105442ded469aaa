"""A header, taken apart: "red_score" and "Punkte Rot" are both a score, marked red."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from elo_desk.base.names import search_key
from elo_desk.base.parsing.text import vocabulary
from elo_desk.formats.sheets import header_vocabulary

_NOUNS, _MARKS = (
    vocabulary({meaning: search_key(words) for meaning, words in table.items()})
    for table in (header_vocabulary.NOUNS, header_vocabulary.MARKS)
)
_FILLERS, _ORDINALS = (
    set(header_vocabulary.FILLERS.split()),
    set(header_vocabulary.ORDINALS.split()),
)
_KNOWN = _NOUNS.keys() | _MARKS.keys()
# Between the words of camelCase, and the letters of initials such as WO and LD.
_JOINT = re.compile(
    r"(?<=[a-zß-ÿ])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2}|[\u3000-\ud7ff])|(?<=^[WLRB])(?=[ODAF]$)"
)
_TOKEN = re.compile(r"[^\W\d_]+|\d+|#")
_FORMAT = re.compile(r"[(\[][^)\]]*(?:yy|mm|/|,|=| or )[^)\]]*[)\]]", re.IGNORECASE)
_PHRASE = re.compile(
    r"(?<![a-z])(w(?=/o)|full|half|tie|first|last|runner)[ _/-]?(o|time|break|name|up)(?![a-z])"
)
_WON_OR_LOST = re.compile(r"\bw\W+(?:d\W+)?l\b")
_AFTER_A_NAME = re.compile(
    r"(?i)('s)?[ _]*\(?(scores?|points|pts|vp|strokes|place|rank|punkte|の?(得点|点数|順位))\)?$"
)
_FIRST_UNSPACED = "\u3000"  # from here on, scripts have no spaces between words
_LONGEST = 100
_SCORING = {"score", "points", "set", "game", "result", "total", "player", "team", "opponent"}


class HeaderWords(NamedTuple):
    nouns: frozenset[str]
    marks: tuple[str, ...]  # in order: sides, numbers, and all unknown words
    owners: tuple[str, ...]  # the noun just before each mark
    unknown: frozenset[str]
    ordinal: bool  # as in "2nd"

    @property
    def outcome(self) -> str:
        """The mark "winner" or "loser", if the header has one."""
        return next((mark for mark in self.marks if mark in ("winner", "loser")), "")

    @property
    def is_scoring(self) -> bool:
        """Whether all its nouns could stand over a game's score."""
        return self.nouns <= _SCORING

    def is_only(self, *nouns: str) -> bool:
        """Tell whether the header has no other nouns, and no unknown words."""
        return not self.unknown and self.nouns.issubset(nouns)

    def says(self, noun: str, *others: str) -> bool:
        """Tell whether the header has the noun, perhaps the others, and nothing else."""
        return noun in self.nouns and not self.marks and self.nouns <= {noun, *others}


@lru_cache(4096)
def words_of(text: str) -> HeaderWords:
    parts = _split(text)
    nouns, marks, owners, unknown, owner, ordinal = set(), [], [], set(), "", False
    for before, word in zip(["", *parts], parts, strict=False):
        is_suffix = before.isdigit() and len(word) == 2 and word in _ORDINALS
        ordinal |= is_suffix or (len(word) > 2 and word in _ORDINALS)
        if is_suffix or word in _FILLERS:
            continue
        if word in _NOUNS or word == "#":
            nouns.add(owner := _NOUNS.get(word, "number"))
            continue
        if word not in _MARKS and not word.isdigit() and not (word.isascii() and len(word) == 1):
            unknown.add(word)
        marks.append(_MARKS.get(word, word))
        owners.append(owner)
        owner = ""
    # "Time 1" is Portuguese for "Team 1".
    if "time" in parts and marks and not unknown and nouns <= {"time", "score", "player"}:
        nouns, owners = nouns - {"time"} | {"team"}, [o.replace("time", "team") for o in owners]
    if {"winner", "loser"} <= set(marks):
        return HeaderWords(frozenset({"result"}), (), (), frozenset(), False)
    return HeaderWords(frozenset(nouns), tuple(marks), tuple(owners), frozenset(unknown), ordinal)


def _split(text: str) -> list[str]:
    """Return a header's words, without a remark on the format such as "(dd/mm)"."""
    spaced = search_key(_JOINT.sub(" ", _FORMAT.sub("", text[:_LONGEST]).strip()))
    phrases = header_vocabulary.PHRASES
    spaced = _PHRASE.sub(lambda found: f" {phrases.get(found[1] + found[2], found[0])} ", spaced)
    tokens = _TOKEN.findall(_WON_OR_LOST.sub("wl", spaced))
    return [part for token in tokens for part in _parts(token)]


def _parts(token: str) -> list[str]:
    """Split a compound such as "homescore" or 先手名 into known words."""
    if token in _KNOWN or not token.isalpha():
        return [token]
    unspaced = token >= _FIRST_UNSPACED
    if unspaced or len(token) > 4:
        for cut in range(len(token) - 1, 0, -1):
            head, rest = token[:cut], token[cut:]
            if head in _KNOWN and (unspaced or cut > 2 or rest in _KNOWN):
                tail = _parts(rest)
                if unspaced or all(part in _KNOWN for part in tail):
                    return [head, *tail]
    if unspaced:
        for cut in range(1, len(token) - 1):
            if token[cut:] in _KNOWN:
                return [token[:cut], token[cut:]]
    return [token]


def person_in(header: str) -> str:
    """Return the name in a header such as "Ann" or "Ann's score", or "" if it cannot be one."""
    name = _AFTER_A_NAME.sub("", header.strip())
    words = words_of(name)
    is_name = words.unknown or (words.marks and words.nouns <= {"player"} and not name.isdigit())
    is_figure = words.nouns & {"rating", "score", "points", "total", "number", "id"}
    if name.casefold() in (*_FILLERS, *header_vocabulary.ALSO_NAMES.split()):
        return name
    return name if is_name and not is_figure and not words.outcome else ""


def shared_marks(
    one: Sequence[HeaderWords], other: Sequence[HeaderWords]
) -> tuple[set[str], set[str]]:
    """Return the marks that all of a side's headers have in one position, and the other's lack."""

    def common(headers: Sequence[HeaderWords]) -> set[tuple[int, str]]:
        each = [
            set(enumerate(_side_words(words))) for words in headers if not words.says("partner")
        ]
        return set.intersection(*each) if each else set()

    a, b = common(one), common(other)
    return {mark for _, mark in a - b}, {mark for _, mark in b - a}


def _side_words(words: HeaderWords) -> tuple[str, ...]:
    return words.marks or (("opponent",) if "opponent" in words.nouns else ())
