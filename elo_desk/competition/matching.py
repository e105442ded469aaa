"""The cheapest way to split people into twos."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr

MAX_PAIRED = 500

# A cost multiplied by this outweighs any sum of costs that are not.
TIER = 1 << 24
_LOT_BITS = 20
_ABOVE_LOTS = MAX_PAIRED << _LOT_BITS


def check_count(players: int) -> None:
    if players > MAX_PAIRED:
        raise Refusal(tr("At most {limit} players can be paired at once.", limit=MAX_PAIRED))


def cheapest_matching(count: int, cost: Callable[[int, int], int | None]) -> list[tuple[int, int]]:
    """Return as many pairs (i, j), i < j < count, as can be made, at the least total cost.

    `cost` gives None for a pair that is not allowed.
    """
    import rustworkx

    check_count(count)
    costs = [(i, j, c) for i, j in combinations(range(count), 2) if (c := cost(i, j)) is not None]
    ceiling = 1 + max((c for _, _, c in costs), default=0)
    # Fixed lots settle equal costs, so that the answer never hangs on the library's own order.
    lot = Random(0).getrandbits
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(
        [(i, j, (ceiling - c) * _ABOVE_LOTS + lot(_LOT_BITS)) for i, j, c in costs]
    )
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(ends), max(ends)) for ends in matched)
