"""What a game is called in an address.

Its place in the record moves with a late result, and its row id with a join. Its uuid stays.
Release 2.0.0 used the first two, as `#p12` and `#g12`, so no anchor may look like those.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from elo_desk.base.records import Game
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.publishing.scope import public_mark
from elo_desk.store import queries


class GameAnchors:
    def __init__(self, ratings: Ratings) -> None:
        self._file, self._ladder = ratings.contents.file, ratings.ladder.id
        self.key: Callable[[int], str] = cache(self._key)

    def of(self, game: int) -> str:
        return f"game-{self.key(game)}"

    def _key(self, game: int) -> str:
        return public_mark(self._uuids.get(game, ""))[:12]

    def uuids(self, games: Iterable[int]) -> list[str | None]:
        return list(map(self._uuids.get, games))

    @cached_property
    def _uuids(self) -> dict[int, str]:
        """The ladder's uuids by id, which a snapshot does not hold."""
        return dict(queries.columns(self._file, Game, "id", "uuid", ladder=self._ladder))
