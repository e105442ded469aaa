"""A statement of one player's rating, for a month, an event or any range of dates."""

import calendar
from datetime import date
from typing import NamedTuple

import numpy as np

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.game_rows import Rows
from elo_desk.base.language import date_text, tr, trc
from elo_desk.base.lineups import side_counts
from elo_desk.base.numbers import points_text, rating_text, signed
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.card import moves_of, opponents_text, played_text
from elo_desk.rating import history
from elo_desk.rating.performance import level_rating, performance
from elo_desk.rating.seats import Ints
from elo_desk.rating.statement import StatementLine

MAX_LINES = 500


class Span(NamedTuple):
    first_day: date = date.min
    last_day: date = date.max
    event: int | None = None  # only this event's games

    @classmethod
    def month(cls, day: date) -> "Span":
        length = calendar.monthrange(day.year, day.month)[1]
        return cls(day.replace(day=1), day.replace(day=length))

    def holds(self, days: Ints) -> np.typing.NDArray[np.bool_]:
        return (days >= self.first_day.toordinal()) & (days <= self.last_day.toordinal())


class RatingStatements:
    """One player's statements, and the spans for which there is one."""

    def __init__(self, ratings: Ratings, player: int) -> None:
        self._ratings = ratings
        rows = self._history = ratings.replay.history
        own = self._all = ratings.history_indexes(player)
        self._own = own[rows["cause"][own] == history.GAME]
        self._others = rows.take(own[rows["cause"][own] != history.GAME])
        self._days = rows["day"][self._own]
        self._games = ratings.games.take(rows["position"][self._own])
        self._basis = history.rated_from(rows, ratings.rules.system.publishes)
        self._sides = history.sides_of(rows, self._own, self._basis)

    def months(self) -> list[Span]:
        """List the months in which the rating could move, newest first."""
        days = map(date.fromordinal, np.union1d(self._days, self._others["day"])[::-1].tolist())
        return list(dict.fromkeys(map(Span.month, days)))

    def events(self) -> list[Span]:
        """List the player's events, newest first."""
        events = dict.fromkeys(self._games["event"][::-1].tolist())
        return [Span(event=event) for event in events if event]

    def statement(self, span: Span) -> Document:
        """Lay out the games, whatever else moved the rating, and the performance."""
        asked_for = span.holds(self._days)
        if span.event:
            asked_for &= self._games["event"] == span.event
        return [
            *self._first_and_last(span, self._own[asked_for]),
            *self._games_part(asked_for),
            *([] if span.event else self._other_moves(span, self._own[asked_for])),
            *self._performance(asked_for),
        ]

    def _first_and_last(self, span: Span, games: Ints) -> Document:
        """Give the player's own rating before the first move in the span, and after the last."""
        own = games if span.event else self._all[span.holds(self._history["day"][self._all])]
        if not len(own):
            return []
        ends = self._history["before"][own[0]], self._history["after"][own[-1]]
        first, last = (rating_text(None if np.isnan(end) else float(end)) for end in ends)
        text = tr("Rating at the start: {first}. At the end: {last}.", first=first, last=last)
        return [Paragraph(text)]

    def _games_part(self, asked_for: np.typing.NDArray[np.bool_]) -> Document:
        days = self._days[asked_for]
        if not len(days):
            return [Paragraph(tr("No rated games in this period."), muted=True)]
        if len(days) > MAX_LINES:
            text = tr("A sheet lists up to {n} games. Choose a shorter period.", n=MAX_LINES)
            return [Paragraph(text, muted=True)]
        start, end = (Span.month(date.fromordinal(int(day))) for day in days[[0, -1]])
        bounds = start.first_day.toordinal(), end.last_day.toordinal() + 1
        whole_months = range(*np.searchsorted(self._days, bounds))
        lines = [self._line(game, bool(asked_for[game])) for game in whole_months]
        return self._ratings.rules.system.statement(lines)

    def _other_moves(self, span: Span, games: Ints) -> Document:
        others: Rows = self._others.compress(span.holds(self._others["day"]))
        if not (moves := moves_of(self._ratings, others)):
            return []
        from_games = float(
            np.nansum(self._history["after"][games] - self._history["before"][games])
        )
        total = from_games + float(np.nansum([move.change for move in moves]))
        rows = [
            ["", trc("not their number", "Games"), signed(from_games)],
            *([date_text(m.day), played_text(m, str), signed(m.change)] for m in moves),
            [tr("Total"), "", signed(total)],
        ]
        return [Heading(tr("All changes")), Table([], rows, "llr", total=True)]

    def _line(self, game: int, asked_for: bool) -> StatementLine:
        own = self._history[self._own[game]]
        event = self._ratings.contents.events.get(int(self._games["event"][game]))
        (played,) = moves_of(self._ratings, self._history[self._own[game : game + 1]])
        return StatementLine(
            day=date.fromordinal(int(own["day"])),
            event=event.name if event else "",
            opponent=opponents_text(played, self._ratings.name),
            rating=float(self._basis[self._own[game]]),
            opponent_rating=float(self._sides.opposition[game]),
            score=float(own["score"]),
            expected=float(own["expected"]),
            k=float(own["k"]),
            change=float(own["after"] - own["before"]),
            asked_for=asked_for,
        )

    def _performance(self, asked_for: np.typing.NDArray[np.bool_]) -> Document:
        own, sides = self._history.take(self._own), self._sides
        of_two = side_counts(self._games) == 2
        worth = self._ratings.terms.handicap_points(self._games) * np.where(own["side"], -1, 1)
        level = level_rating(
            sides.opposition, worth * of_two, sides.teammates, sides.teammate_count
        )
        # The score as rated may be a share of the points, where this needs the result.
        results = np.where(of_two, np.abs(own["side"] - self._games["result"]), own["score"])
        counted = asked_for & ~np.isnan(level)
        opponents = level[counted]
        points = round(float(results[counted].sum()), 2)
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
