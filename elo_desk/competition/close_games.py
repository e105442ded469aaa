"""Pair whoever is free so that the games are as even as they can be.

Costs are in squared rating points, so two gaps of 50 are preferred to one of 0 and one of 100.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from elo_desk.competition.field import Contender, Couple, Round, by_rating, couple, seat, side_clash
from elo_desk.competition.matching import TIER, cheapest_matching

RECENT_DAYS = 4  # playing days for which an opponent counts as recent
RECENT_COST = 120**2  # of meeting last time's opponent; it halves with each playing day since
SIDE_COST = 25**2  # for each step of `side_clash`

_CLAIM = TIER**2
_REMATCH = TIER**3

Partners = tuple[int, int]


@dataclass(frozen=True)
class Past:
    """Who has met whom, and who must not."""

    today: Mapping[Couple, int] = field(default_factory=dict)  # games as opponents
    recent: Mapping[Couple, int] = field(default_factory=dict)  # playing days ago, from 1
    partners: Mapping[Couple, int] = field(default_factory=dict)  # today's games as a team
    apart: Collection[Couple] = frozenset()

    def staleness(self, two: Couple) -> int:
        days = self.recent.get(two)
        return RECENT_COST >> (days - 1) if days else 0


def pair_close(players: Sequence[Contender], past: Past, rematches: bool = True) -> Round:
    """Pair for, in falling weight: most games, fewest rematches, fair sitting out, evenness."""
    order = by_rating(players)
    dues = [player.due for player in order]

    def cost(i: int, j: int) -> int | None:
        one, other = order[i], order[j]
        two = couple(one.id, other.id)
        met = past.today.get(two, 0)
        if two in past.apart or (met and not rematches):
            return None
        return (
            met * _REMATCH
            - (one.claim + other.claim) * _CLAIM
            + round((one.rating - other.rating) ** 2)
            + past.staleness(two)
            + side_clash(dues[i], dues[j]) * SIDE_COST
        )

    matched = cheapest_matching(len(order), cost)
    pairs = [seat(order[i], order[j], board) for board, (i, j) in enumerate(matched)]
    playing = {player for pair in pairs for player in pair}
    return Round(pairs, [player.id for player in order if player.id not in playing])


def next_opponents(player: Contender, others: Sequence[Contender], past: Past) -> list[int]:
    """Return everyone whom `player` may meet, the best game first."""

    def cost(other: Contender) -> tuple[int, float, int]:
        two = couple(player.id, other.id)
        gap = (player.rating - other.rating) ** 2
        return past.today.get(two, 0), gap + past.staleness(two), other.id

    allowed = (o for o in others if o.id != player.id and couple(player.id, o.id) not in past.apart)
    return [other.id for other in sorted(allowed, key=cost)]


def pair_doubles(
    players: Sequence[Contender], past: Past
) -> tuple[list[tuple[Partners, Partners]], list[int]]:
    """Make teams of like strength with fresh partners, and return their games and who sits out."""
    waiting_order = sorted(players, key=lambda player: (player.claim, player.id))
    order = by_rating(waiting_order[len(players) % 4 :])
    usual_total = 2 * fmean(player.rating for player in order) if order else 0

    def team_cost(i: int, j: int) -> int | None:
        two = couple(order[i].id, order[j].id)
        if two in past.apart:
            return None
        off = order[i].rating + order[j].rating - usual_total
        return past.partners.get(two, 0) * _REMATCH + round(off**2)

    teams = [(order[i], order[j]) for i, j in cheapest_matching(len(order), team_cost)]
    as_one = [
        Contender(number, (one.rating + other.rating) / 2, one.sides + other.sides)
        for number, (one, other) in enumerate(teams)
    ]

    def game_cost(i: int, j: int) -> int | None:
        facing = [couple(one.id, other.id) for one in teams[i] for other in teams[j]]
        if any(two in past.apart for two in facing):
            return None
        # Facing one of the same people again is hard to avoid in doubles, so it only costs.
        again = sum(RECENT_COST * past.today.get(two, 0) + past.staleness(two) for two in facing)
        return round((as_one[i].rating - as_one[j].rating) ** 2) + again // len(facing)

    ids = [(one.id, other.id) for one, other in teams]
    matched = cheapest_matching(len(teams), game_cost)
    seated = (seat(as_one[i], as_one[j], board) for board, (i, j) in enumerate(matched))
    games = [(ids[a], ids[b]) for a, b in seated]
    playing = {player for a, b in games for player in a + b}
    return games, [player.id for player in by_rating(players) if player.id not in playing]
