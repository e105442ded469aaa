"""A game, and its sides."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from elo_desk.base.places import places_of_result
from elo_desk.base.records.references import EventId, FixtureId, HandicapId, LadderId, PlayerId


class Kind(StrEnum):
    RATED = "rated"
    UNRATED = "unrated"
    FORFEIT = "forfeit"
    BYE = "bye"
    ADJUSTMENT = "adjustment"
    DOUBLE_FORFEIT = "double_forfeit"


class Side(NamedTuple):
    players: tuple[int, ...]
    place: int = 1  # 1 is best, and equal places tie
    score: float | None = None


class Game(NamedTuple):
    """A line of the record: a game, or a bye or an adjustment, which have no `b`.

    One against one takes only `a`, `b`, `result` and the scores, so it pays nothing for larger
    games. Read any game through `sides`, `teams` or `players`, and change it with `with_sides`,
    `with_teams` or `with_players`.
    """

    id: int
    ladder: LadderId
    day: date
    a: PlayerId  # the first player of the first side
    b: PlayerId | None
    result: float  # 1, 0.5 or 0 for side a against side b; a bye's points
    place: int = 0  # order within the day; 0 asks for the day's last place
    kind: Kind = Kind.RATED
    sides_known: bool = True  # not for games given as winner and loser
    more_players: tuple[tuple[PlayerId, ...], ...] = ()  # by side, all but a and b
    finish: tuple[tuple[int, float | None], ...] = ()  # each place and score, of over two sides
    score_a: float | None = None  # of two sides; for a match, the sets won
    score_b: float | None = None
    sets: str = ""  # such as "11-7 9-11 11-5", side a first
    event: EventId | None = None
    round: int | None = None
    round_name: str = ""  # such as "QF"
    fixture: FixtureId | None = None
    handicap: HandicapId | None = None
    handicap_to_b: bool = False
    komi: float | None = None  # points that side b receives; may be negative
    amount: float | None = None  # of an adjustment
    note: str = ""
    uuid: str = ""

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The players of each side."""
        firsts = ((self.a,), (self.b,)) if self.b else ((self.a,),)
        if not self.more_players:
            return firsts
        return tuple(
            one + more for one, more in zip_longest(firsts, self.more_players, fillvalue=())
        )

    @property
    def players(self) -> tuple[int, ...]:
        """Everyone in order of seat: the first of each side, then the second of each, and so on."""
        return tuple(player for seats in zip_longest(*self.teams) for player in seats if player)

    @property
    def sides(self) -> tuple[Side, ...]:
        finish = self.finish or zip(
            places_of_result(self.result), (self.score_a, self.score_b), strict=True
        )
        return tuple(Side(team, *end) for team, end in zip(self.teams, finish, strict=False))

    def with_teams(self, teams: Sequence[Sequence[int]]) -> "Game":
        """Return the game with other players, and the same result."""
        more = tuple(tuple(team[1:] if side < 2 else team) for side, team in enumerate(teams))
        b = teams[1][0] if len(teams) > 1 else None
        return self._replace(a=teams[0][0], b=b, more_players=more if any(more) else ())

    def with_players(self, instead: Callable[[int], int]) -> "Game":
        return self.with_teams([list(map(instead, team)) for team in self.teams])

    def with_sides(self, sides: Sequence[Side]) -> "Game":
        """Return the game with the players, places and scores of two or more sides."""
        a, b, *others = sides
        return self.with_teams([side.players for side in sides])._replace(
            result=0.5 if a.place == b.place else float(a.place < b.place),
            finish=tuple((side.place, side.score) for side in sides) if others else (),
            score_a=None if others else a.score,
            score_b=None if others else b.score,
        )
