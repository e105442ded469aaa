"""A fixture together with its game."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import combinations, product
from statistics import mode
from typing import NamedTuple

from elo_desk.base.records import Fixture, Game, Kind
from elo_desk.base.records.events import Slot
from elo_desk.competition.field import SIDE_A, SIDE_B, Couple, couple
from elo_desk.competition.teams import Party, Sides, slot_of
from elo_desk.competition.tiebreaks import How, Outing

PLAYED = (Kind.RATED, Kind.UNRATED)
FORFEITS = (Kind.FORFEIT, Kind.DOUBLE_FORFEIT)

Meeting = frozenset[frozenset[int]]


class Match(NamedTuple):
    """A fixture, a game, or both. Once there is a game, it has the last word on who played."""

    game: Game  # a draft with id 0 until there is a result
    sides: Sides  # a side is empty while it is not known
    fixture: Fixture | None = None
    position: int | None = None  # among the ladder's games
    due: Sides = ()  # once there is a game: whom its fixture calls for
    stale: bool = False  # played, but by others than the corrected results send here
    is_walkover: bool = False  # a side has withdrawn, so the draft game is a forfeit
    is_struck: bool = False  # it counts in no table, because a competitor withdrew early
    turned: bool = False  # a handicap has put its sides the other way round from its slots

    @property
    def round(self) -> int:
        return self.fixture.round if self.fixture else self.game.round or 0

    @property
    def key(self) -> str:
        """Its place in a bracket; empty outside one."""
        return self.fixture.key if self.fixture else ""

    @property
    def competitors(self) -> Party:
        return sum(self.sides, ())

    @property
    def is_bye(self) -> bool:
        return len(self.sides) < 2

    @property
    def is_pending(self) -> bool:
        """Whether another result has yet to say who plays."""
        return not all(self.sides)

    @property
    def is_open(self) -> bool:
        """Whether its sides are known, and have yet to play."""
        return not (self.game.id or self.is_walkover) and len(self.sides) > 1 and all(self.sides)

    @property
    def is_finished(self) -> bool:
        """Whether it has a stored result between sides, which pairing must never take away."""
        return bool(self.game.id and self.game.b)

    @property
    def is_decided(self) -> bool:
        return self.is_finished or self.is_walkover

    @property
    def is_forfeit(self) -> bool:
        return self.game.kind in FORFEITS

    @property
    def is_postponed(self) -> bool:
        return bool(self.fixture and self.fixture.postponed and not self.is_decided)

    @property
    def facing(self) -> list[Couple]:
        """Every two competitors who are on different sides."""
        return [couple(*two) for sides in combinations(self.sides, 2) for two in product(*sides)]

    @property
    def meeting(self) -> Meeting:
        return meeting(self.sides)

    @property
    def results(self) -> tuple[float, ...]:
        """Each side's result, from 0 to 1. Of many sides it is the share of the others beaten."""
        game = self.game
        if game.kind is Kind.DOUBLE_FORFEIT:
            return (0.0,) * len(self.sides)
        if not game.finish:
            return game.result, 1 - game.result
        places = [place for place, _ in game.finish]
        beaten = (sum(own < p for p in places) + (places.count(own) - 1) / 2 for own in places)
        return tuple(count / (len(places) - 1) for count in beaten)

    @property
    def outings(self) -> dict[int, Outing]:
        """What it came to for each of its competitors; nothing until it is decided."""
        if self.is_bye:
            how = How.BYE if self.game.result == 1 else How.AWAY
            return dict.fromkeys(self.competitors, Outing(how, self.game.result))
        if not self.is_decided:
            return {}
        how, everyone, found = How.FORFEIT if self.is_forfeit else How.PLAYED, self.competitors, {}
        a, b = self.game.score_a or 0, self.game.score_b or 0  # neither, of more than two sides
        for number, (party, result) in enumerate(zip(self.sides, self.results, strict=True)):
            opponents = tuple(other for other in everyone if other not in party)
            scores = (a, b) if number == 0 else (b, a)
            found.update(dict.fromkeys(party, Outing(how, result, opponents, *scores)))
        return found

    def is_free_of(self, busy: Collection[int]) -> bool:
        """Tell whether none of its competitors is busy, or is on two sides after a merge."""
        return len(set(self.competitors).difference(busy)) == len(self.competitors)

    def side_of(self, competitor: int) -> int:
        return next(side for side, party in enumerate(self.sides) if competitor in party)


def meeting(sides: Iterable[Iterable[int]]) -> Meeting:
    """Return a value that is equal for the same sides, whichever way round."""
    return frozenset(map(frozenset, sides))


def planned(number: int, *sides: Iterable[int] | str, key: str = "") -> Fixture:
    """Return a fixture of that round, yet to be stored. A side is its competitors, or a source."""
    slots = (Slot(source=side) if isinstance(side, str) else slot_of(side) for side in sides)
    return Fixture(0, 0, number, 0, tuple(slots), key)


def sides_taken(matches: Iterable[Match]) -> dict[int, list[int]]:
    """Return, by competitor, the side that they had in each game that was really played."""
    taken = defaultdict(list)
    for match in matches:
        if match.game.b and match.game.kind in PLAYED and match.game.sides_known:
            for side, party in zip((SIDE_A, SIDE_B), match.sides, strict=False):
                for competitor in party:
                    taken[competitor].append(side)
    return taken


def day_of(matches: Sequence[Match]) -> date | None:
    """Return the day on which most of the matches were played, or else the first planned."""
    days = sorted(m.game.day for m in matches if m.is_finished)
    planned_days = (m.fixture.day or m.fixture.paired for m in matches if m.fixture)
    return mode(days) if days else min(filter(None, planned_days), default=None)


def is_same_day(one: date, other: date) -> bool:
    """Tell whether two dates may be one evening, which can run past midnight."""
    return abs((one - other).days) <= 1
