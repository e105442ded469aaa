"""A Swiss round for clubs, as one matching. It is not a FIDE-endorsed system."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.pairing.field import (
    SIDE_A,
    SIDE_B,
    Contender,
    Couple,
    Pair,
    Round,
    couple,
    seat,
    side_clash,
)
from elo_desk.pairing.matching import TIER, cheapest_matching

MAX_SIDE_LEAD = 2

_SIDES = TIER
_SCORES = TIER**2
_BYE = TIER**3


def pair_swiss(
    players: Sequence[Contender],
    met: Collection[Couple],
    apart: Collection[Couple] = frozenset(),
    names: Callable[[int], str] = str,
) -> Round:
    """The unpaired player, if any, has the bye. Refuses with the cause if no round is legal."""
    order = sorted(players, key=lambda player: (-player.points, -player.rating, player.id))
    matched = _match(order, {*met, *apart})
    if matched is None:
        raise Refusal(_obstacle(order, met, apart, names))
    games = [(order[i], order[j]) for i, j in matched if j < len(order)]
    pairs = [_seat(higher, lower, board) for board, (higher, lower) in enumerate(games)]
    return Round(pairs, [order[i].id for i, j in matched if j == len(order)])


def _barred_side(player: Contender) -> int:
    """The side that would be a third running, or put the player too far out of balance."""
    for side in (SIDE_A, SIDE_B):
        if player.sides[-2:] == (side, side):
            return side
    lead = sum(player.sides)
    return 0 if abs(lead) < MAX_SIDE_LEAD else SIDE_A if lead > 0 else SIDE_B


def _seat(higher: Contender, lower: Contender, board: int) -> Pair:
    if barred := _barred_side(higher) or -_barred_side(lower):
        return (lower.id, higher.id) if barred == SIDE_A else (higher.id, lower.id)
    return seat(higher, lower, board)


def _textbook_opponents(order: Sequence[Contender]) -> list[int]:
    """By place: in each score group the top half meets the bottom half, and an odd one drops."""
    opponents = list(range(len(order)))
    places = list(opponents)
    if len(places) % 2:
        places.remove(max(places, key=lambda place: (not order[place].had_bye, place)))
    dropped: list[int] = []
    for _, members in groupby(places, key=lambda place: order[place].points):
        group = list(members)
        pairs = [(dropped.pop(), group.pop(0))] if dropped else []
        if len(group) % 2:
            dropped.append(group.pop())
        pairs += zip(group[: len(group) // 2], group[len(group) // 2 :], strict=True)
        for one, other in pairs:
            opponents[one], opponents[other] = other, one
    return opponents


def _match(order: Sequence[Contender], banned: Collection[Couple]) -> list[tuple[int, int]] | None:
    """Pairs of places, where the place after the last is the bye."""
    count = len(order)
    textbook = _textbook_opponents(order)
    barred = [_barred_side(player) for player in order]
    dues = [player.due for player in order]

    def cost(i: int, j: int) -> int | None:
        one = order[i]
        if j == count:
            return None if one.had_bye else (one.had_free_points * count + count - i) * _BYE
        other = order[j]
        if couple(one.id, other.id) in banned or barred[i] * barred[j] > 0:
            return None
        return (
            round(2 * (one.points - other.points)) ** 2 * _SCORES
            + side_clash(dues[i], dues[j]) * _SIDES
            + abs(textbook[i] - j)
            + abs(textbook[j] - i)
        )

    matched = cheapest_matching(count + count % 2, cost)
    return matched if 2 * len(matched) >= count else None


def _obstacle(
    order: Sequence[Contender],
    met: Collection[Couple],
    apart: Collection[Couple],
    names: Callable[[int], str],
) -> str:
    """Find the rule in the way by lifting the rules one after another."""
    sideless = [player._replace(sides=()) for player in order]
    if _match(sideless, {*met, *apart}) is not None:
        return tr(
            "No legal round: someone would take the same side three times running, "
            "or three times more than the other side."
        )
    if _match(sideless, met) is not None:
        return tr("No legal round: two players who are kept apart would have to meet.")
    if _match([player._replace(had_bye=False) for player in sideless], met) is not None:
        return tr("No legal round: someone would get a second bye.")
    for player in order:
        if all(couple(player.id, other.id) in met for other in order if other is not player):
            return tr(
                "No legal round: {name} has already met everyone who is here.",
                name=names(player.id),
            )
    return tr("No legal round: two players would have to meet again.")
