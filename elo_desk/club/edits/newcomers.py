"""New players who join the club with their first game, in the same action."""

from collections.abc import Iterable
from functools import cached_property

from elo_desk.base.errors import Outdated
from elo_desk.base.names import name_key
from elo_desk.base.records import Game, Player, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import players


class Newcomers:
    """New players, each with a stand-in id, so that their game can be checked and forecast."""

    def __init__(self, without: Ratings, names: Iterable[str]) -> None:
        self.without, self.names = without, list(names)
        self._players: dict[str, Player] = {}
        first = max(without.contents.players, default=0) + 1
        for name in self.names:
            self._players.setdefault(name_key(name), Player(first + len(self._players), name))

    @cached_property
    def ratings(self) -> Ratings:
        """The ladder as it would be with them."""
        if not self._players:
            return self.without
        contents = self.without.contents.after(Step([], list(self._players.values())))
        return Ratings(contents, self.without.ladder.id, self.without)

    def id_of(self, who: int | str) -> int:
        """Return a newcomer's stand-in id for their name. A member's id stays as it is."""
        return who if isinstance(who, int) else self._players[name_key(who)].id

    def add(self, action: Action, game: Game) -> Game:
        """Add those who are in the game, and return it with their real ids."""
        playing = [player for player in self._players.values() if player.id in game.players]
        if any(action.contents.roster.named(player.name) for player in playing):
            raise Outdated  # another window has added them meanwhile
        added = action.add_all([players.checked(player) for player in playing])
        ids = {stand_in.id: real.id for stand_in, real in zip(playing, added, strict=True)}
        return game.with_players(lambda player: ids.get(player, player)) if ids else game
