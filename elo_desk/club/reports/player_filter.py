"""Narrowing any table to a group, an age class, a rating class or a sex."""

from collections.abc import Callable
from datetime import date, timedelta
from math import inf
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.numbers import whole
from elo_desk.base.records import Player, Season
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.roster import Roster

RatingOf = Callable[[int], float | None]


class Filter(NamedTuple):
    """Who is wanted in a table. Ages go by year of birth, as federations count them.

    "Under 18" is not yet 18 when the year begins, and "50 and over" is 50 before it ends.
    Ratings count as they are shown, in whole points. Whoever has none is in no rating class.
    """

    group: str = ""
    under: int | None = None
    over: int | None = None
    sex: str = ""
    rated_under: int | None = None
    rated_from: int | None = None

    def __bool__(self) -> bool:
        return any(self[:]) or self._goes_by_rating

    @property
    def title(self) -> str:
        under = self.under and tr("Under {age}", age=self.under)
        over = self.over and tr("{age} and over", age=self.over)
        sex = {"f": tr("Female"), "m": tr("Male")}.get(self.sex)
        return " · ".join(part for part in (self.group, sex, over, under, self._class) if part)

    def checked(self) -> "Filter":
        """Return the filter, unless its rating class is one that nobody could be in."""
        least, beyond = self._ratings
        if least >= beyond:
            message = tr("No rating is at least {least} and under {beyond}.")
            raise Refusal(message.format(least=least, beyond=beyond), "rated_under")
        return self

    def players(
        self, ratings: Ratings, day: date, rating_of: RatingOf | None = None
    ) -> set[int] | None:
        """Return the ids of those who pass, or None if the filter lets everyone through."""
        return {each.id for each in self.people(ratings, day, rating_of)} if self else None

    def people(
        self, ratings: Ratings, day: date, rating_of: RatingOf | None = None
    ) -> list[Player]:
        """List those who pass on that day, by default by its ratings, in order of name."""
        people = [each for each in ratings.roster.people if self._admits(each, day)]
        if not self._goes_by_rating:
            return people
        rating_of = rating_of or (lambda player: ratings.standing(player, day).rating)
        least, beyond = self._ratings
        rated = ((each, rating_of(each.id)) for each in people)
        return [each for each, own in rated if own is not None and least <= whole(own) < beyond]

    def players_in(self, ratings: Ratings, season: Season) -> set[int] | None:
        """Return those who pass as the season begins, so that nobody plays out of their class."""
        eve = max(season.first_day, date.min + timedelta(1)) - timedelta(1)
        return self.players(ratings, season.first_day, lambda p: ratings.standing(p, eve).rating)

    def _admits(self, player: Player, day: date) -> bool:
        """Judge by all but the rating."""
        if self.group and name_key(player.group) != name_key(self.group):
            return False
        if self.sex and player.sex != self.sex:
            return False
        if not (self.under or self.over):
            return True
        if player.birth_year is None:
            return False
        age = day.year - player.birth_year
        return (self.over or age) <= age <= (self.under or age)

    @property
    def _goes_by_rating(self) -> bool:
        return self.rated_under is not None or self.rated_from is not None

    @property
    def _ratings(self) -> tuple[float, float]:
        least, beyond = self.rated_from, self.rated_under
        return -inf if least is None else least, inf if beyond is None else beyond

    @property
    def _class(self) -> str:
        least, beyond = self.rated_from, self.rated_under
        if beyond is None:
            return "" if least is None else tr("Rated {least} and over", least=least)
        if least is None:
            return tr("Rated under {beyond}", beyond=beyond)
        return tr("Rated {least} to {most}", least=least, most=beyond - 1)


EVERYONE = Filter()
_USUAL_CLASSES = (
    *(Filter(under=age) for age in range(8, 21, 2)),
    *(Filter(over=age) for age in (50, 65)),
    *(Filter(sex=sex) for sex in "fm"),
)


def usual_filters(roster: Roster, day: date) -> list[Filter]:
    """List the club's groups, and the usual age classes and the sexes that somebody is in."""
    kinds = {(player.birth_year, player.sex): player for player in roster.people}.values()
    classes = (each for each in _USUAL_CLASSES if any(each._admits(p, day) for p in kinds))
    return [*map(Filter, roster.groups), *classes]


def has_use_for_filters(ratings: Ratings) -> bool:
    """Tell whether the club keeps more than ratings: groups, ages, sexes, events or seasons."""
    details = (player.group or player.birth_year or player.sex for player in ratings.roster.people)
    return bool(ratings.events or ratings.seasons or any(details))
