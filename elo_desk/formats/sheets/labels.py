"""The app's own labels as a sheet's words, in all of its languages, whichever is in use."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from elo_desk.base.language import in_every_language, tr_later
from elo_desk.base.parsing.text import most, vocabulary
from elo_desk.base.records import Membership
from elo_desk.formats.sheets.cells import word
from elo_desk.formats.sheets.headers import HeaderWords, words_of
from elo_desk.formats.sheets.roles import GAME_ROLES, IGNORED, PERSON_ROLES, PLAYER_ROLES

T = TypeVar("T")

_STARTING_RATING, _NUMBER = tr_later("Starting rating"), tr_later("Number")
_STATUS = tr_later("Status")
# What the table of players and a player's dialog call some of the fields.
_FIELDS = (
    ("birth_year", tr_later("Born")),
    ("rating", _STARTING_RATING),
    ("number", _NUMBER),
    ("membership", _STATUS),
    ("unlisted", tr_later("Left off published lists")),
)
# A person's name stands over most of these, and only its values tell a kind of game.
_NOT_BY_LABEL = {*PERSON_ROLES, "against", "kind"}


def meanings(labels: Iterable[tuple[T, str]]) -> dict[str, T]:
    """Turn the label of each meaning into the meaning of each translation, as a `word`."""
    return {word(text): meaning for meaning, label in labels for text in in_every_language(label)}


@cache
def _player_roles() -> dict[str, str]:
    return meanings([*_FIELDS, *PLAYER_ROLES.items()])


@cache
def _game_roles() -> dict[str, str]:
    return meanings(GAME_ROLES.items())


@cache
def _spellings(label: str) -> set[str]:
    return set(map(word, in_every_language(label)))


@cache
def memberships() -> dict[str, Membership]:
    shown = {
        Membership.MEMBER: tr_later("Member"),
        Membership.GUEST: tr_later("Guest"),
        Membership.RETIRED: tr_later("Retired"),
    }
    others = {Membership.GUEST: "visitor ゲスト", Membership.RETIRED: "left former 退会"}
    return meanings(shown.items()) | vocabulary(others)


def player_role(header: str) -> str:
    return _player_roles().get(word(header[:100]), IGNORED)


def is_starting_rating(header: str) -> bool:
    return word(header[:100]) in _spellings(_STARTING_RATING)


def means_something_else(header: str, cells: Iterable[str]) -> bool:
    """Tell whether "Number" only counts the rows, or "Status" is about fees or the like."""
    filled = filter(None, map(word, cells))
    if word(header[:100]) in _spellings(_NUMBER):
        return most(cell == str(count) for count, cell in enumerate(filled, 1))
    if word(header[:100]) in _spellings(_STATUS):
        return not most(cell in memberships() for cell in filled)
    return False


def game_roles(header: Iterable[str]) -> tuple[str, ...]:
    """Return the roles of a header made of labels alone, or else nothing.

    Everyday labels such as "Score 1" may be anyone's, so one must be the app's very own.
    """
    roles = []
    for text in header:
        if text and word(text[:100]) not in _game_roles():
            return ()
        role = _game_roles().get(word(text[:100]), IGNORED)
        roles.append(IGNORED if role in _NOT_BY_LABEL else role)
    english = (_english(role) for role in roles if role != IGNORED)
    is_ours = any(text.count(" ") > 1 or words_of(text).unknown for text in english)
    return tuple(roles) if is_ours else ()


def words_of_column(header: str) -> HeaderWords:
    """Take a header apart. A label in words that are not known is read as the English one."""
    words = words_of(header)
    if words.unknown and (role := _game_roles().get(word(header[:100]))):
        english = words_of(_english(role))
        return words if english.unknown else english
    return words


def _english(role: str) -> str:
    return next(in_every_language(GAME_ROLES[role]))
