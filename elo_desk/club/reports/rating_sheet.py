"""A player's sheet for a month, an event or any range of dates."""

import calendar
from datetime import date
from typing import NamedTuple

import numpy as np

from elo_desk.base.document import Document, Heading, Paragraph
from elo_desk.base.language import tr
from elo_desk.base.numbers import points_text, rating_text
from elo_desk.club.core.ratings import Ratings
from elo_desk.rating import history
from elo_desk.rating.performance import level_rating, performance
from elo_desk.rating.seats import Floats, Ints
from elo_desk.rating.sheet import Line

MAX_LINES = 500


class Span(NamedTuple):
    first_day: date = date.min
    last_day: date = date.max
    event: int | None = None  # only this event's games

    @classmethod
    def month(cls, day: date) -> "Span":
        length = calendar.monthrange(day.year, day.month)[1]
        return cls(day.replace(day=1), day.replace(day=length))


class Statements:
    """The rated games of one player."""

    def __init__(self, ratings: Ratings, player: int) -> None:
        self._ratings = ratings
        rows = self._history = ratings.replay.history
        own = ratings.history_indexes(player)
        self._own = own[rows["cause"][own] == history.GAME]
        self._days = rows["day"][self._own]
        self._games = ratings.games.take(rows["position"][self._own])
        # A game's rows lie together in order of seat, so the others are found by counting.
        seats = rows["seat"][self._own]
        self._opponent = self._own - seats + (1 - seats % 2)
        self._second_opponent = self._opponent + 2 * (self._games["partner_a"] > 0)
        self._opposition = (self._basis(self._opponent) + self._basis(self._second_opponent)) / 2

    def months(self) -> list[Span]:
        """Those with games, newest first."""
        days = map(date.fromordinal, np.unique(self._days)[::-1].tolist())
        return list(dict.fromkeys(map(Span.month, days)))

    def events(self) -> list[Span]:
        """Newest first."""
        events = dict.fromkeys(self._games["event"][::-1].tolist())
        return [Span(event=event) for event in events if event]

    def sheet(self, span: Span) -> Document:
        asked_for = (self._days >= span.first_day.toordinal()) & (
            self._days <= span.last_day.toordinal()
        )
        if span.event:
            asked_for &= self._games["event"] == span.event
        days = self._days[asked_for]
        if not len(days):
            return [Paragraph(tr("No rated games in this period."), muted=True)]
        if len(days) > MAX_LINES:
            text = tr("A sheet lists up to {n} games. Choose a shorter period.", n=MAX_LINES)
            return [Paragraph(text, muted=True), *self._performance(asked_for)]
        start, end = (Span.month(date.fromordinal(int(day))) for day in days[[0, -1]])
        bounds = start.first_day.toordinal(), end.last_day.toordinal() + 1
        whole_months = range(*np.searchsorted(self._days, bounds))
        lines = [self._line(game, bool(asked_for[game])) for game in whole_months]
        return [*self._ratings.rules.system.sheet(lines), *self._performance(asked_for)]

    def _basis(self, rows: Ints) -> Floats:
        """The ratings that the games were rated from."""
        frozen: Floats = self._history["frozen"][rows]
        if self._ratings.rules.system.publishes:
            return frozen
        return np.where(np.isnan(frozen), self._history["before"][rows], frozen)

    def _line(self, game: int, asked_for: bool) -> Line:
        own = self._history[self._own[game]]
        event = self._ratings.contents.events.get(int(self._games["event"][game]))
        met = self._history["player"][[self._opponent[game], self._second_opponent[game]]]
        return Line(
            day=date.fromordinal(int(own["day"])),
            event=event.name if event else "",
            opponent=" & ".join(map(self._ratings.name, dict.fromkeys(met.tolist()))),
            rating=float(self._basis(self._own[game : game + 1])[0]),
            opponent_rating=float(self._opposition[game]),
            score=float(own["score"]),
            expected=float(own["expected"]),
            k=float(own["k"]),
            change=float(own["after"] - own["before"]),
            asked_for=asked_for,
        )

    def _performance(self, asked_for: np.typing.NDArray[np.bool_]) -> Document:
        seats, in_doubles = self._history["seat"][self._own], self._games["partner_a"] > 0
        partner = self._basis(self._own + in_doubles * ((seats ^ 2) - seats))
        worth = self._ratings.terms.handicap_points(self._games) * np.where(seats % 2, -1, 1)
        level = level_rating(self._opposition, worth, partner, in_doubles)
        counted = asked_for & ~np.isnan(level)
        opponents = level[counted]
        points = float(np.abs(seats % 2 - self._games["result"])[counted].sum())
        shown = performance(opponents.tolist(), points)
        if shown is None:
            return []
        text = tr(
            "{points} out of {games} against an average of {average}. A performance says how well"
            " these games went. It is not a rating and moves none.",
            points=points_text(points),
            games=len(opponents),
            average=rating_text(float(opponents.mean())),
        )
        return [Heading(tr("Performance: {rating}", rating=shown)), Paragraph(text, muted=True)]
