"""The people whom a sheet names, before they are matched with the club's players."""

import re
from dataclasses import dataclass
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import number_text, tr
from elo_desk.base.limits import MAX_PLAYERS
from elo_desk.base.names import name_key
from elo_desk.formats.sheets.cells import is_uuid, read_name, read_player_name

_MARK = re.compile(r"^[*†]+ ?| ?(?:[*†]+|\[\d+\])$")


@dataclass(eq=False, slots=True)
class Person:
    """Somebody whom a sheet names. All mentions share one object, which compares by identity."""

    name: str  # the first spelling met
    key: str
    uuid: str = ""
    number: str = ""
    federation_id: str = ""
    national_id: str = ""
    nicknames: tuple[str, ...] = ()
    seed: tuple[date, float] | None = None  # the earliest rating given beside a game


Team = tuple[Person, ...]


class People:
    def __init__(self) -> None:
        self._met: dict[tuple[str, str], Person] = {}

    def person(self, name_cell: str, id_cell: str = "", is_declared: bool = False) -> Person | None:
        """Return the person, or None for a blank. An id that is no UUID is a member number."""
        label = read_name(id_cell)
        if not (name := read_player_name(name_cell, label, is_declared)):
            return None
        key = name_key(name)
        if (key, label) not in self._met:
            check_player_count(len(self._met) + 1)
            uuid, number = (label, "") if is_uuid(label) else ("", label)
            self._met[key, label] = Person(name, key, uuid, number)
        return self._met[key, label]

    def marked(self) -> set[Person]:
        """Return those such as Ann* beside Ann. The mark may mean anything, even another person."""
        met = self._met
        return {p for (key, id_), p in met.items() if met.get((_MARK.sub("", key), id_), p) != p}


def check_player_count(count: int) -> None:
    if count > MAX_PLAYERS:
        raise Refusal(
            tr("An import is limited to {limit} players.", limit=number_text(MAX_PLAYERS, ","))
        )
