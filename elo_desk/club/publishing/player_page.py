"""What a player's page shows: the curve, every game with its sum, and head-to-head."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import cache
from itertools import groupby
from math import inf, isnan
from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.game_rows import ADJUSTMENT, RATED, Rows
from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import rating_text, signed
from elo_desk.club.publishing.player_sheet import balance_cells, facts
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.card import Played, card, move_text, played_text
from elo_desk.club.reports.describing import KIND_LABELS, game_text
from elo_desk.club.reports.standings import Row
from elo_desk.rating import history


class Line(NamedTuple):
    """A game, or anything else that moved the rating."""

    day: date
    position: int
    point: int  # on the curve, from 1; 0 if it has none
    date: str
    what: str
    change: str
    rating: str
    why: str  # plain text, or markup


class PlayerPages:
    def __init__(self, public: Public, explanations: Mapping[int, str]) -> None:
        """`explanations` are by position. A game without one gets its sum in a line."""
        self._public, self._ratings, self._explanations = public, public.ratings, explanations
        self._date_text: Callable[[date], str] = cache(date_text)
        self._name: Callable[[int], str] = cache(self._ratings.name)
        self._unrated = self._unrated_lines()

    def values(self, row: Row) -> dict[str, Any]:
        player = row.player.id
        record, moves = card(self._ratings, player), self._ratings.history_of(player)
        lines = [*self._lines(moves, iter(record.games)), *self._unrated.get(player, ())]
        # Decay and a pull-back have the position of the game that follows them.
        lines.sort(key=lambda line: (line.day, line.position, line.point or inf))
        years = groupby(reversed(lines), lambda line: line.day.year)
        balances = {tr("Head to head"): record.opponents, tr("Partners"): record.partners}
        return {
            "title": row.name,
            "facts": facts(self._public, row, record),
            "curve": _curve(moves),
            "years": [(year, list(own)) for year, own in years],
            "balances": {
                heading: [
                    (each.player, self._name(each.player), *balance_cells(each))
                    for each in own
                    if each.player in self._public.shown
                ]
                for heading, own in balances.items()
            },
        }

    def _lines(self, moves: Rows, games: Iterator[Played]) -> Iterator[Line]:
        wanted = ["cause", "day", "position", "score", "expected", "k", "before", "after"]
        for index, (cause, ordinal, position, *figures) in enumerate(moves[wanted].tolist()):
            before, after = figures[-2:]
            if cause == history.GAME:
                game = next(games)
                day, what = game.day, played_text(game, self._name)
                why = self._explanations.get(position) or _sum_text(*figures)
            else:
                day, why = date.fromordinal(ordinal), _step_text(before, after)
                what = move_text(self._ratings, moves[index : index + 1], self._name)
            shown = (self._date_text(day), what, signed(after - before), rating_text(after))
            yield Line(day, position, index + 1, *shown, why)

    def _unrated_lines(self) -> dict[int, list[Line]]:
        """By player: unrated games, forfeits and byes."""
        lines = defaultdict(list)
        why = tr("Unrated games, forfeits and byes are kept, and move no rating.")
        kinds = self._ratings.games["kind"]
        for position in np.flatnonzero((kinds != RATED) & (kinds != ADJUSTMENT)).tolist():
            game = self._ratings.game_at(position)
            what = game_text(self._name, game)
            if game.b:
                what = f"{tr(KIND_LABELS[game.kind])}: {what}"
            for player in game.players:
                lines[player].append(
                    Line(game.day, position, 0, self._date_text(game.day), what, "", "", why)
                )
        return lines


def _sum_text(score: float, expected: float, k: float, before: float, after: float) -> str:
    if isnan(change := k * (score - expected)):
        return _step_text(before, after)
    text = tr(
        "K × (score − expected) = {k:.4g} × ({score:.4g} − {expected:.4f}) = {change}. {step}",
        k=k,
        score=score,
        expected=expected,
        change=signed(change, 2),
        step=_step_text(before, after),
    )
    if abs(before + change - after) >= 0.01:
        return f"{text} ({tr('after rounding, or a limit in the rules')})"
    return text


def _step_text(before: float, after: float) -> str:
    return f"{rating_text(before, 2)} → {rating_text(after, 2)}"


def _curve(moves: Rows) -> dict[str, Any] | None:
    """Columns for the chart, with days counted from 1970. Point 0 is the rating at the start."""
    points = np.flatnonzero(~np.isnan(moves["after"]))
    if not len(points):
        return None
    rows = moves.take(points)
    curve = {
        "point": points + 1,
        "day": rows["day"] - date(1970, 1, 1).toordinal(),
        "rating": rows["after"].round(1),
        "provisional": rows["provisional"].astype(int),
        "deviation": np.nan_to_num(rows["deviation"]).round().astype(int),
    }
    if not isnan(start := round(float(rows["before"][0]), 1)):
        first = {"point": 0, "rating": start}
        curve = {key: np.insert(c, 0, first.get(key, c[0])) for key, c in curve.items()}
    return {key: column.tolist() for key, column in curve.items()}
