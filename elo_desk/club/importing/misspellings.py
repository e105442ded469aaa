"""Which new names are probably other spellings of known ones."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from elo_desk.base import progress
from elo_desk.base.names import likely_misspelling, search_key

_ALL_PAIRS_LIMIT = 50_000
_INDEXED_LETTERS = 24
_BUCKET_SIZE = 8
_WORD = re.compile(r"[^\W\d]+")
_NOT_DIGIT = re.compile(r"\(\d{3,4}\)$|\D")  # nor is a rating in brackets a part of the name


def find_misspellings(known: Sequence[str], new: Sequence[str], among_new: bool) -> dict[int, int]:
    """Map each index in `new` to the name that it resembles, as an index in `known + new`.

    With `among_new`, a new name may also resemble an earlier new one. Long lists are searched
    only for names about one letter apart, which needs no comparison of all pairs.
    """
    if not new or not (known or among_new):
        return {}
    names = [*known, *new]
    all_pairs = len(new) * len(names) <= _ALL_PAIRS_LIMIT
    keys: list[str] = []
    buckets: defaultdict[str, list[int]] = defaultdict(list)
    found = {}
    unspaced: dict[str, int] = {}
    for index, name in enumerate(names):
        if not index % 1000:
            progress.report(index, len(names))
        key = " ".join(sorted(_WORD.findall(search_key(name))))
        keys.append(key)
        is_new = index >= len(known)
        twin = unspaced.setdefault(search_key(name).replace(" ", ""), index)
        if is_new and twin < (index if among_new else len(known)):
            found[index - len(known)] = twin  # as Li Na and Lina
            continue
        # "Table 1" does not misspell "Table 2".
        digits = _NOT_DIGIT.sub("", name)
        near = [buckets[digits + each] for each in ([""] if all_pairs else _less_a_letter(key))]
        if is_new and (match := _closest(key, near, keys)) is not None:
            found[index - len(known)] = match
        elif among_new or not is_new:
            for bucket in near:
                if all_pairs or len(bucket) < _BUCKET_SIZE:
                    bucket.append(index)
    return found


def _closest(key: str, buckets: list[list[int]], keys: list[str]) -> int | None:
    """Return the index in `keys` that `key` most likely misspells, among those in the buckets."""
    others = sorted({index for bucket in buckets for index in bucket}) if key else []
    match = likely_misspelling(key, [keys[other] for other in others]) if others else None
    return None if match is None else others[match]


def _less_a_letter(key: str) -> Iterator[str]:
    yield key
    for at in range(min(len(key), _INDEXED_LETTERS)):
        yield key[:at] + key[at + 1 :]
