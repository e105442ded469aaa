"""Doubles written with both partners in one cell, as "Ann & Bob"."""

import re
from collections import Counter
from functools import cache

from elo_desk.club.importing.columns import Columns

_BETWEEN = re.compile(r"[&/+＆／＋、]| and ")
_LETTER = re.compile(r"[^\W\d]")
_NO_PAIRS_BESIDE = ("partner_a", "partner_b", "player_a_id", "player_b_id")


def split_pair(cell: str) -> tuple[str, str]:
    """The player and the partner, who is empty unless the cell has exactly two names."""
    names = _BETWEEN.split(cell)
    if len(names) == 2 and all(map(_LETTER.search, names)) and cell.strip().lower() != "n/a":
        return names[0], names[1]
    return cell, ""


def has_pairs(columns: Columns, side_roles: tuple[str, str]) -> bool:
    """Pairs mostly meet pairs, whereas "Trinidad & Tobago" mostly meets "Peru"."""
    is_pair = cache(lambda cell: bool(split_pair(cell)[1]))
    if any(role in columns for role in _NO_PAIRS_BESIDE):
        return False
    if not any(map(is_pair, columns.distinct(side_roles[0]))):
        return False
    a, b = map(columns.cell, side_roles)
    rows = Counter(is_pair(a(row)) + is_pair(b(row)) for _, row in columns if b(row).strip())
    return rows[2] > rows[1]
