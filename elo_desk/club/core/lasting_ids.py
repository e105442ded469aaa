"""Keys that name a row in every copy of a club, for whatever is kept outside its file."""

from typing import Any

from elo_desk.base.records import Player
from elo_desk.club.core.contents import Contents
from elo_desk.store import queries


class LastingIds:
    """Translates between one snapshot's row ids and their keys, for the given kinds of record.

    A key is a player's uuid, or the identity that a join keeps. A row that the club was made with
    has neither, but has one id in every copy, so that id is its key.
    """

    def __init__(self, contents: Contents, *kinds: Any, earlier: "LastingIds | None" = None):
        """Read the keys, taking those of unchanged tables from an `earlier` snapshot."""
        self.contents = contents
        self._keys: dict[Any, dict[int, str]] = {}
        self._rows: dict[Any, dict[str, int]] = {}
        for kind in kinds:
            if earlier and earlier.contents.tables[kind] is contents.tables[kind]:
                self._keys[kind], self._rows[kind] = earlier._keys[kind], earlier._rows[kind]
            else:
                self._keys[kind] = _read_keys(contents, kind)
                self._rows[kind] = {key: row for row, key in self._keys[kind].items()}

    def key(self, kind: Any, row: int) -> str:
        """Return the row's key, or an empty text if this file has never had the row."""
        return self._keys[kind].get(row, "")

    def row(self, kind: Any, key: str) -> int | None:
        """Return the id of the row with that key, which may have been deleted since."""
        return self._rows[kind].get(key)

    def person(self, key: str) -> int | None:
        """Return the player with that uuid, or the one whom they have been merged into."""
        player = self.row(Player, key)
        return player and self.contents.roster.survivor(player)


def _read_keys(contents: Contents, kind: Any) -> dict[int, str]:
    if kind is Player:
        return {player.id: player.uuid for player in contents.players.values()}
    unnamed = {row: str(row) for row in contents.tables[kind]}
    return unnamed | queries.identities(contents.file, kind)
