"""A game while it is being typed: what is due in it, and what it would mean."""

import math
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from elo_desk.base.language import tr
from elo_desk.base.limits import EARLIEST_DAY
from elo_desk.base.numbers import percent, rating_text, signed
from elo_desk.base.records import Game, Handicap, Kind, Shape
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports import handicaps
from elo_desk.club.reports.descriptions import side_labels, side_text, team_names
from elo_desk.club.reports.forecast import Forecast, even_handicap, forecast
from elo_desk.club.reports.ranks import held_rank
from elo_desk.club.reports.standings import shown_band


class Draft:
    """A game as `typed`, and as `arranged` for the handicap that is due, which may swap the sides.

    Everything but `arranged` is given in the order in which the sides were typed.
    """

    def __init__(
        self, ratings: Ratings, typed: Game, as_due: bool, ahead: bool, planned: Game | None = None
    ) -> None:
        """`planned` is the fixture that the game closes. Without `ahead`, nothing is forecast."""
        if planned:
            typed = typed._replace(event=planned.event, round=planned.round, round_name="")
        self._ratings, self.typed = ratings, typed
        self._is_near = ahead and _is_near(typed.day)
        self._due = None
        if self._is_near:
            self._due = (
                _as_planned(typed, planned) if planned else handicaps.by_rule(ratings, typed)
            )
        self.arranged = self._due if self._due and as_due else typed
        self._is_swapped = self.arranged.a != typed.a

    @property
    def due_text(self) -> str:
        """The handicap that is due, whether or not it is taken."""
        return handicaps.handicap_text(self._ratings, self._due) if self._due else ""

    @property
    def suggestion(self) -> tuple[Handicap, bool] | None:
        """Where none is due, the handicap that would even the game, and whether side b takes it."""
        return even_handicap(self._ratings, self.typed) if self._is_near and not self._due else None

    @property
    def side_labels(self) -> tuple[str, str]:
        own = handicaps.side_names(self._ratings, self.arranged)
        a, b = own if all(own) else side_labels(self._ratings.ladder)
        return (b, a) if self._is_swapped else (a, b)

    @cached_property
    def forecast(self) -> Forecast | None:
        if not self._is_near or self.typed.kind is not Kind.RATED:
            return None
        ahead = forecast(self._ratings, self.arranged)
        if not self._is_swapped:
            return ahead
        stakes = {1 - result: own[1::-1] for result, own in ahead.stakes.items()}
        return Forecast(ahead.chances[::-1], stakes[self.typed.result], stakes)

    def prospect_text(self, side: int) -> str:
        """Return a side's chance or, where the places are known already, its change."""
        if not (ahead := self.forecast):
            return ""
        if self._ratings.ladder.shape is Shape.MANY:
            return signed(ahead.changes[side])
        chance = ahead.chances[side]
        return "" if math.isnan(chance) else tr("{chance} chance", chance=percent(chance))


def ratings_text(ratings: Ratings, team: Sequence[int], day: date) -> str:
    """Write each player's rating with their rank or band, or for a larger team the mean."""
    own = [ratings.standing(player, day).rating for player in team] if _is_near(day) else []
    if len(own) > 2:
        return rating_text(None if None in own else sum(filter(None, own)) / len(own))
    parts = (
        (rating_text(rating), held_rank(ratings, player, day) or shown_band(ratings, rating))
        for player, rating in zip(team, own, strict=False)
    )
    return " & ".join(" · ".join(filter(None, each)) for each in parts)


def short_names(
    ratings: Ratings, teams: Sequence[Sequence[int]], labels: tuple[str, str], event: int | None
) -> tuple[str, str]:
    """Name the sides for buttons: by team name, by their one or two players, or else by label."""
    named = team_names(ratings.contents, event, teams)
    a, b = (
        name or (side_text(ratings.name, *team) if 0 < len(team) <= 2 else text)
        for name, team, text in zip(named, teams, labels, strict=True)
    )
    return a, b


def _as_planned(game: Game, planned: Game) -> Game:
    """Give a game its fixture's handicap and sides. A level game keeps its sides as typed."""
    if (planned.handicap or planned.komi is not None) and game.a not in planned.teams[0]:
        game = handicaps.turned_round(game)
    given = {field: getattr(planned, field) for field in ("handicap", "handicap_to_b", "komi")}
    return game._replace(**given)


def _is_near(day: date) -> bool:
    # A half-typed year would have the ratings worked out for centuries.
    return EARLIEST_DAY.year <= day.year <= date.today().year + 1
