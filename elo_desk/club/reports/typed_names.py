"""Whom a typed name may mean: a member, somebody new, or either."""

from collections.abc import Collection
from typing import NamedTuple

from elo_desk.base.names import search_key
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.searches import likely_players

_MOST_MEMBERS = 7


class Meanings(NamedTuple):
    members: list[int]  # the likeliest first
    may_be_new: bool
    is_unclear: bool  # so that none of them may be taken without asking


def meanings(ratings: Ratings, typed: str, taken: Collection[int | None], adds: bool) -> Meanings:
    """Find whom the text may mean. The `taken` come last, and only if it `adds` can it be new."""
    roster = ratings.roster
    may_be_new = adds and bool(typed) and not roster.named(typed)
    if members := likely_players(ratings, typed, taken, _MOST_MEMBERS):
        is_unclear = may_be_new and _is_another_name(typed, ratings.name(members[0]))
        return Meanings(members, may_be_new, is_unclear)
    if similar := roster.near_duplicate(typed):
        return Meanings([similar], may_be_new, True)
    # Without a letter it is more likely a wrong member number, or a result in the wrong field.
    return Meanings([], may_be_new, not any(map(str.isalpha, typed)))


def _is_another_name(typed: str, member: str) -> bool:
    """Tell a name of its own, as Ann is beside Annabel, from an abbreviation.

    It is written with a capital, unlike "ann" or the initials "AB", and has a word that the
    member's name lacks, unlike Ann beside Ann Lee. An initial, as in "Ann L", is no such word.
    """
    if not typed[0].isupper() or typed.isupper():
        return False
    own = set(_words(member))
    return any(len(word) > 1 and word not in own for word in _words(typed))


def _words(name: str) -> list[str]:
    return "".join(c if c.isalnum() else " " for c in search_key(name)).split()
