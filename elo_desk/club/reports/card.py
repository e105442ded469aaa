"""One player's record: their curve, peak, streaks, opponents and partners."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby, repeat
from math import isnan
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.language import labelled, list_text, tr
from elo_desk.base.lineups import seats_of
from elo_desk.base.places import result_of_scores
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.descriptions import Names, side_text
from elo_desk.rating import history
from elo_desk.rating.seats import Floats


class Played(NamedTuple):
    """A rated game from one player's side, or whatever else moved their rating."""

    position: int
    day: date
    change: float
    cause: int = history.GAME
    result: float = 0.0  # 1 for first place alone, and 0.5 for a shared one
    opponents: tuple[int, ...] = ()
    partners: tuple[int, ...] = ()
    place: int = 0  # of over two sides, as are the next two
    sides: int = 2
    results: tuple[float, ...] = ()  # against each opponent

    def result_against(self, opponent: int) -> float:
        return self.results[self.opponents.index(opponent)] if self.results else self.result


class Balance(NamedTuple):
    player: int
    wins: int
    draws: int
    losses: int
    change: float

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


@dataclass(frozen=True)
class Card:
    moves: list[Played]  # oldest first
    games: list[Played]  # the games among them
    peak: tuple[float, date] | None
    streak: tuple[float, int] | None  # the latest result, and how many in a row
    longest_winning_run: int
    best_win: tuple[Played, float] | None  # with the opposing side's rating before it
    opponents: list[Balance]  # most games first
    partners: list[Balance]


def card(ratings: Ratings, player: int, as_of: date | None = None) -> Card:
    rows = ratings.history_of(player, as_of)
    moves = moves_of(ratings, rows)
    games = [move for move in moves if move.cause == history.GAME]
    runs = [(result, len(list(run))) for result, run in groupby(game.result for game in games)]
    points, peak = curve_points(rows), peak_point(rows)
    return Card(
        moves,
        games,
        None if peak is None else (float(points[peak]), moves[max(peak - 1, 0)].day),
        runs[-1] if runs else None,
        max((length for result, length in runs if result == 1), default=0),
        _best_win(ratings, player, games),
        _balances((o, g.result_against(o), g.change) for g in games for o in g.opponents),
        _balances((partner, g.result, g.change) for g in games for partner in g.partners),
    )


def curve_points(rows: Rows) -> Floats:
    """Point 0 is the rating before the first row; point n is the rating after row n - 1."""
    return np.concatenate([rows["before"][:1], rows["after"]])


def peak_point(rows: Rows) -> int | None:
    points = curve_points(rows)
    return None if np.isnan(points).all() else int(np.nanargmax(points))


def moves_of(ratings: Ratings, rows: Rows) -> list[Played]:
    """Return a `Played` for each row of the history."""
    # Decay and a new season point at the next game, which there may not be.
    games, is_b = ratings.games.take(rows["position"], mode="clip"), rows["seat"] == 1
    moves = list(
        map(
            Played,
            rows["position"].tolist(),
            map(date.fromordinal, rows["day"].tolist()),
            (rows["after"] - rows["before"]).tolist(),
            repeat(history.GAME),
            np.where(is_b, 1 - games["result"], games["result"]).tolist(),
            zip(np.where(is_b, games["a"], games["b"]).tolist()),
        )
    )
    is_game = rows["cause"] == history.GAME
    for index in np.flatnonzero(~is_game).tolist():
        moves[index] = Played(*moves[index][:3], int(rows["cause"][index]))
    larger = np.flatnonzero(is_game & (games["lineup"] > 0))
    if not len(larger):
        return moves
    tables = groupby(seats_of(games.take(larger)).tolist(), itemgetter(0))
    for index, seat, (_, table) in zip(
        larger.tolist(), rows["seat"][larger].tolist(), tables, strict=True
    ):
        moves[index] = _among(moves[index], seat, list(table))
    return moves


def move_text(ratings: Ratings, row: Rows, names: Names) -> str:
    """Say what one history row, given as an array of one, was from its player's side."""
    return played_text(moves_of(ratings, row)[0], names)


def played_text(game: Played, names: Names) -> str:
    match game.cause:
        case history.ADJUSTMENT:
            return tr("Adjustment")
        case history.DECAY:
            return tr("Decay")
        case history.SEASON:
            return tr("New season")
    opponents = opponents_text(game, names)
    if game.place:
        text = tr("Place {place} of {sides}", place=game.place, sides=game.sides)
        return labelled(text, opponents)
    if game.result == 0.5:
        return tr("Drew with {name}", name=opponents)
    return (
        tr("Beat {name}", name=opponents) if game.result else tr("Lost to {name}", name=opponents)
    )


def opponents_text(game: Played, names: Names) -> str:
    if game.place:
        return list_text(map(names, game.opponents))
    return side_text(names, *game.opponents)


def _among(move: Played, seat: int, table: list[tuple[int, int, int, int, float]]) -> Played:
    """Complete the move of a game with over two players. `table` has each one's `lineups.SEAT`."""
    _, me, own_side, own_place, _ = table[seat]
    others = [(player, place) for _, player, side, place, _ in table if side != own_side]
    results = tuple(result_of_scores(-own_place, -place) for _, place in others)  # the lower wins
    sides = 1 + max(side for _, _, side, _, _ in table)
    return Played(
        *move[:4],
        min(results),
        tuple(player for player, _ in others),
        tuple(player for _, player, side, _, _ in table if side == own_side and player != me),
        *((own_place, sides, results) if sides > 2 else (0, 2, ())),
    )


def _best_win(ratings: Ratings, player: int, games: list[Played]) -> tuple[Played, float] | None:
    everyone = ratings.replay.history
    own = ratings.history_indexes(player)
    own = own[everyone["cause"][own] == history.GAME][: len(games)]
    against = history.sides_of(everyone, own, everyone["before"]).opposition
    against[np.array([game.result != 1 for game in games], bool)] = np.nan
    if np.isnan(against).all():
        return None
    best = int(np.nanargmax(against))
    return games[best], float(against[best])


def _balances(meetings: Iterable[tuple[int, float, float]]) -> list[Balance]:
    """Add up meetings, each a player, a result and a change. The most frequent come first."""
    results, changes = defaultdict(list), defaultdict[int, float](float)
    for player, result, change in meetings:
        results[player].append(result)
        changes[player] += 0 if isnan(change) else change
    balances = (
        Balance(player, own.count(1), own.count(0.5), own.count(0), changes[player])
        for player, own in results.items()
    )
    return sorted(balances, key=lambda balance: -balance.games)
