"""Which phones are in the room, and whose they say they are."""

import time
from collections import Counter
from typing import NamedTuple

from elo_desk.club.core.lasting_ids import LastingIds

_LISTENING_SECONDS = 60
_MOST_PHONES = 2000


class _Heard(NamedTuple):
    player: str  # by their lasting key
    address: str
    time: float


class Callers:
    """The phones, by their cookies. Those of one name and address are one phone's browsers."""

    def __init__(self) -> None:
        self._heard: dict[str, _Heard] = {}

    def hear(self, phone: str, player: str, address: str) -> None:
        if phone in self._heard or len(self._heard) < _MOST_PHONES:
            self._heard[phone] = _Heard(player, address, time.monotonic())

    @property
    def listening(self) -> int:
        since = time.monotonic() - _LISTENING_SECONDS
        return sum(heard.time > since for heard in list(self._heard.values()))

    def browsers(self, phone: str) -> set[str]:
        """Return the phone with its other browsers, such as the one inside a QR scanner."""
        heard = self._heard.copy()
        own = heard[phone][:2] if phone in heard else None
        return {phone} | {other for other, each in heard.items() if each[:2] == own}

    def claimed_twice(self, ids: LastingIds) -> set[int]:
        """Return the players whose name is chosen at more than one address."""
        claims = {(ids.person(each.player), each.address) for each in list(self._heard.values())}
        counts = Counter(player for player, _ in claims)
        return {player for player, count in counts.items() if player and count > 1}
