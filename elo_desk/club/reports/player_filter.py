"""Narrowing any table to a group or an age class."""

from datetime import date
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Player
from elo_desk.club.core.roster import Roster


class Filter(NamedTuple):
    """A group or an age class. Ages go by year of birth, as federations count them.

    "Under 18" is not yet 18 when the year begins, and "50 and over" is 50 before it ends.
    """

    group: str = ""
    under: int | None = None
    over: int | None = None

    def __bool__(self) -> bool:
        return any(self[:])

    @property
    def title(self) -> str:
        under = self.under and tr("Under {age}", age=self.under)
        over = self.over and tr("{age} and over", age=self.over)
        return " · ".join(part for part in (self.group, over, under) if part)

    def admits(self, player: Player, day: date) -> bool:
        if self.group and name_key(player.group) != name_key(self.group):
            return False
        if not (self.under or self.over):
            return True
        if player.birth_year is None:
            return False
        age = day.year - player.birth_year
        return (self.over or age) <= age <= (self.under or age)

    def players(self, roster: Roster, day: date) -> set[int] | None:
        """Return the ids of those who pass, or None if the filter lets everyone through."""
        return {each.id for each in roster.people if self.admits(each, day)} if self else None


EVERYONE = Filter()
_AGE_CLASSES = (
    *(Filter(under=age) for age in range(8, 21, 2)),
    *(Filter(over=age) for age in (50, 65)),
)


def usual_filters(roster: Roster, day: date) -> list[Filter]:
    """List the club's groups, and the usual age classes that somebody is in."""
    born = {player.birth_year: player for player in roster.people}.values()
    ages = (each for each in _AGE_CLASSES if any(each.admits(player, day) for player in born))
    return [*map(Filter, roster.groups), *ages]
