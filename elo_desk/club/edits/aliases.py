"""The names that stand for anonymized people. No two people of a club have the same one."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Player

_NUMBER = re.compile(r"\d+")


def free_alias(players: Iterable[Player]) -> str:
    taken = {name_key(player.name) for player in players}
    aliases = (tr("Former member {number}", number=number) for number in count(1))
    return next(alias for alias in aliases if name_key(alias) not in taken)


def latest_alias(aliases: Iterable[str]) -> str:
    """Pick the newest of the aliases that copies have for one person: its number only goes up."""
    return max(aliases, key=lambda alias: (_number(alias), alias))


def told_apart(players: Iterable[Player]) -> Iterator[tuple[Player, Player]]:
    """Give a new alias to whoever shares theirs. Yields each such player, before and after.

    Every copy of the club picks the same players and the same numbers.
    """
    anonymized = sorted((p for p in players if p.is_anonymized), key=lambda player: player.uuid)
    numbers = count(max((_number(player.name) for player in anonymized), default=0) + 1)
    taken = set()
    for player in anonymized:
        if player.merged_into:
            continue
        if player.name in taken:
            yield player, player._replace(name=_NUMBER.sub(str(next(numbers)), player.name))
        taken.add(player.name)


def _number(alias: str) -> int:
    found = _NUMBER.search(alias)
    return int(found[0]) if found else 0
