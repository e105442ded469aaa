"""What a tournament report file says besides its games."""

from typing import NamedTuple

from elo_desk.base.records import Player


class Starter(NamedTuple):
    number: int
    label: str  # what tells them from a namesake in the sheet's rows
    player: Player


class Tournament(NamedTuple):
    """Players are given by their start numbers."""

    name: str
    starters: list[Starter]
    settings: dict[str, str]
    details: dict[str, str]
    absences: list[tuple[int, int]]  # round and player
    unplayed: list[tuple[int, int, int]]  # round, White and Black
