"""The cross-table of any event, whether it was paired here, typed in or imported."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import isnan
from statistics import fmean
from typing import NamedTuple

import numpy as np

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.night.state import Match, Night, Pairing
from elo_desk.pairing.tiebreaks import How, Outing, TieBreak, place
from elo_desk.rating import history
from elo_desk.rating.performance import level_rating, performance

TIE_BREAKS = "tie_breaks"  # the key of a club-wide option
MAX_GAMES = 20_000


class Layout(Enum):
    ROUNDS = auto()  # a column a round, as in a Swiss
    GRID = auto()  # a column an opponent, as in a round robin
    GAMES = auto()  # each player's games in the order played


class Line(NamedTuple):
    player: int
    rank: int
    points: float
    tie_breaks: Mapping[TieBreak, float]
    rating: float | None  # before the player's first game of the event
    performance: int | None
    change: float | None
    matches: Sequence[Match]


class CrossTable(NamedTuple):
    layout: Layout
    tie_breaks: list[TieBreak]
    groups: list[list[Line]]  # each with the best first


def tie_break_order(ratings: Ratings) -> list[TieBreak]:
    return [TieBreak(value) for value in ratings.contents.option(TIE_BREAKS, list(TieBreak))]


def outings(match: Match) -> dict[int, Outing]:
    """What a match came to for each of its players; nothing while it is open."""
    game = match.game
    if game.b is None:
        return {game.a: Outing(How.BYE if game.result == 1 else How.AWAY, game.result)}
    if match.is_open:
        return {}
    how = How.FORFEIT if game.kind is Kind.FORFEIT else How.PLAYED
    both_forfeit = how is How.FORFEIT and not game.result and game.score_b == 0
    points = (game.result, 0.0 if both_forfeit else 1 - game.result)
    players = game.players
    return {p: Outing(how, points[n % 2], players[1 - n % 2 :: 2]) for n, p in enumerate(players)}


def cross_table(night: Night) -> CrossTable:
    ratings = night.ratings
    if len(ratings.positions_in(night.event.id)) > MAX_GAMES:
        raise Refusal(tr("An event with over {limit:,} games has no table.", limit=MAX_GAMES))
    own: dict[int, list[Match]] = defaultdict(list)
    for match in night.matches:
        for player in dict.fromkeys(match.game.players):
            own[player].append(match)
    layout = _layout(night, own)
    order = tie_break_order(ratings)
    if layout is Layout.GRID:  # everyone has the same opponents
        order = [t for t in order if t not in (TieBreak.BUCHHOLZ, TieBreak.BUCHHOLZ_CUT)]
    before, changes = _rating_moves(night)
    for player in own.keys() - before.keys():
        before[player] = ratings.standing(player, own[player][0].game.day).rating
    seeding = sorted(own, key=lambda player: (-(before[player] or 0), ratings.roster.order[player]))
    cards = _cards(night, layout, seeding)
    sections: dict[int, list[int]] = defaultdict(list)
    for player in seeding:
        sections[night.sections.get(player, 0)].append(player)

    def line(player: int, rank: int, points: float, values: Mapping[TieBreak, float]) -> Line:
        shown = _performance(ratings, player, own[player], before)
        figures = (before[player], shown, changes.get(player))
        return Line(player, rank, points, values, *figures, own[player])

    placed = (place(cards, order, layout is Layout.ROUNDS, sections[n]) for n in sorted(sections))
    return CrossTable(layout, order, [[line(*placing) for placing in group] for group in placed])


def has_rounds(night: Night) -> bool:
    """Whether every match has a round, and nobody is in one round twice."""
    numbers = {match.round for match in night.matches}
    # Far-off numbers are labels of some other kind, such as years.
    counted = 0 not in numbers and max(numbers, default=0) <= 2 * len(numbers) + 10
    return counted and len(night.seats) == sum(len(match.game.players) for match in night.matches)


def _layout(night: Night, own: Mapping[int, Sequence[Match]]) -> Layout:
    if night.event.pairing == Pairing.CLOSE or any(m.game.partner_a for m in night.matches):
        return Layout.GAMES
    met = Counter(two for match in night.matches for two in match.facing)
    all_play_all = len(own) > 2 and len(met) == len(own) * (len(own) - 1) // 2
    if night.event.pairing == Pairing.ROUND_ROBIN or (
        not night.event.pairing and all_play_all and max(met.values()) <= 4
    ):
        return Layout.GRID
    return Layout.ROUNDS if has_rounds(night) else Layout.GAMES


def _cards(night: Night, layout: Layout, players: Sequence[int]) -> dict[int, list[Outing]]:
    cards: dict[int, list[Outing]] = {player: [] for player in players}
    by_round = defaultdict(list)
    for match in night.matches:
        by_round[match.round].append(match)
    for _, matches in sorted(by_round.items()):
        for match in matches:
            for player, outing in outings(match).items():
                cards[player].append(outing)
        if layout is Layout.ROUNDS:
            for absent in cards.keys() - {p for match in matches for p in match.game.players}:
                cards[absent].append(Outing(How.AWAY, 0.0))
    return cards


def _rating_moves(night: Night) -> tuple[dict[int, float | None], dict[int, float]]:
    """By player: the rating before their first rated game, and what the games changed in all."""
    before: dict[int, float | None] = {}
    changes: dict[int, float] = {}
    positions = night.ratings.positions_in(night.event.id)
    if len(positions):
        rows = night.ratings.replay.history
        first = bisect_left(rows["position"], positions[0])
        rows = rows[first : bisect_right(rows["position"], positions[-1])]
        rows = rows[np.isin(rows["position"], positions) & (rows["cause"] == history.GAME)]
        for player, was, now in rows[["player", "before", "after"]].tolist():
            before.setdefault(player, None if isnan(was) else was)
            if not isnan(now - was):
                changes[player] = changes.get(player, 0.0) + now - was
    return before, changes


def _performance(
    ratings: Ratings, player: int, matches: Sequence[Match], before: Mapping[int, float | None]
) -> int | None:
    """Against the rating that would have made each game even, given partner and handicap."""
    opposition, points = [], 0.0
    for match in matches:
        game = match.game
        if not match.is_finished or game.kind is not Kind.RATED:
            continue
        players = game.players
        side = players.index(player) % 2
        own, against = ([before[p] for p in players[s::2] if p != player] for s in (side, 1 - side))
        if None not in own + against:
            odds = ratings.contents.handicaps[game.handicap].points if game.handicap else 0
            odds *= 1 if game.handicap_to_b == side else -1
            mean = fmean(rating or 0 for rating in against)
            opposition.append(level_rating(mean, odds, sum(filter(None, own)), bool(own)))
            points += 1 - game.result if side else game.result
    return performance(opposition, points)
