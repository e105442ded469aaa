"""One player's record: their curve, peak, streaks, opponents and partners."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.language import tr
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.describing import Names, side_text
from elo_desk.rating import history


class Played(NamedTuple):
    """A rated game from one player's side."""

    position: int
    day: date
    result: float
    opponent: int
    other_opponent: int  # 0 in singles, as is `partner`
    partner: int
    change: float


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
    games: list[Played]  # oldest first
    peak: tuple[float, date] | None
    streak: tuple[float, int] | None  # the latest result, and how many in a row
    longest_winning_run: int
    best_win: tuple[Played, float] | None  # with the opposing side's rating before it
    opponents: list[Balance]  # most games first
    partners: list[Balance]


def card(ratings: Ratings, player: int, as_of: date | None = None) -> Card:
    rows = ratings.history_of(player, as_of)
    games = played(ratings, rows)
    runs = [(result, len(list(run))) for result, run in groupby(game.result for game in games)]
    peak = peak_index(rows)
    return Card(
        games,
        None if peak is None else (float(rows["after"][peak]), date.fromordinal(rows["day"][peak])),
        runs[-1] if runs else None,
        max((length for result, length in runs if result == 1), default=0),
        _best_win(ratings, player, games),
        _balances([(o, game) for game in games for o in (game.opponent, game.other_opponent)]),
        _balances([(game.partner, game) for game in games]),
    )


def peak_index(rows: Rows) -> int | None:
    return None if np.isnan(rows["after"]).all() else int(np.nanargmax(rows["after"]))


def played(ratings: Ratings, rows: Rows) -> list[Played]:
    """The games among history rows."""
    rows = rows.compress(rows["cause"] == history.GAME)
    games = ratings.games.take(rows["position"])
    seated = np.stack([games["a"], games["b"], games["partner_a"], games["partner_b"]], axis=1)
    line, seat = np.arange(len(rows)), rows["seat"]
    other_side = (seat + 1) % 2
    return list(
        map(
            Played,
            rows["position"].tolist(),
            map(date.fromordinal, rows["day"].tolist()),
            np.abs(seat % 2 - games["result"]).tolist(),
            seated[line, other_side].tolist(),
            seated[line, other_side + 2].tolist(),
            seated[line, seat ^ 2].tolist(),
            (rows["after"] - rows["before"]).tolist(),
        )
    )


def move_text(ratings: Ratings, row: Rows, names: Names) -> str:
    """What one history row (as an array of one) was, from its player's side."""
    match int(row["cause"][0]):
        case history.ADJUSTMENT:
            return tr("Adjustment")
        case history.DECAY:
            return tr("Decay")
        case history.SEASON:
            return tr("New season")
    return played_text(played(ratings, row)[0], names)


def played_text(game: Played, names: Names) -> str:
    opponents = side_text(names, game.opponent, game.other_opponent)
    if game.result == 0.5:
        return tr("Drew with {name}", name=opponents)
    return (
        tr("Beat {name}", name=opponents) if game.result else tr("Lost to {name}", name=opponents)
    )


def _best_win(ratings: Ratings, player: int, games: list[Played]) -> tuple[Played, float] | None:
    everyone = ratings.replay.history
    own = ratings.history_indexes(player)
    own = own[everyone["cause"][own] == history.GAME][: len(games)]
    seat = everyone["seat"][own]
    first_opponent = own - seat + (seat + 1) % 2
    second_opponent = first_opponent + 2 * np.array([bool(game.partner) for game in games], np.intp)
    against = (everyone["before"][first_opponent] + everyone["before"][second_opponent]) / 2
    against[np.array([game.result != 1 for game in games], bool)] = np.nan
    if np.isnan(against).all():
        return None
    best = int(np.nanargmax(against))
    return games[best], float(against[best])


def _balances(games: list[tuple[int, Played]]) -> list[Balance]:
    by_player = defaultdict(list)
    for player, game in games:
        if player:
            by_player[player].append(game)
    balances = []
    for player, own in by_player.items():
        results = [game.result for game in own]
        change = sum(game.change for game in own if game.change == game.change)
        balances.append(
            Balance(player, results.count(1), results.count(0.5), results.count(0), change)
        )
    return sorted(balances, key=lambda balance: -balance.games)
