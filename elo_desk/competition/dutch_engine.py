"""The gacrux library's pairing, made so that it can be cancelled. No other module knows gacrux.

A field of hundreds can take half a minute, in weighing every possible game and in networkx's
matching. Neither library reports progress, so each is given a part that does.
"""

from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

import networkx
from gacrux import pairingdutch
from gacrux.crosstabledutch import crosstable_dutch
from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.trf2json import trf2json

from elo_desk.base import progress


def boards(trf: str, number: int, apart: Iterable[list[int]]) -> list[tuple[int, int]] | None:
    """Return a round's White and Black by start number, with 0 against a bye; or None."""
    reader = trf2json()
    reader.parse_file(trf, 0)
    tournament = reader.get_tournament(1)
    tournament["prohibited"] = [
        {"firstRound": number, "lastRound": number, "competitors": two} for two in apart
    ]
    try:
        engine = _Pairing(tournament, number, {"experimental": [], "verbose": 0})
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    pairs = (pair for bracket in brackets for pair in bracket["pairs"])
    return [(pair["w"], pair["b"]) for pair in sorted(pairs, key=lambda pair: pair["board"])]


class _Pairing(pairingdutch.pairing_dutch):  # type: ignore[misc]
    def get_crosstable(self, *options: Any) -> "_Crosstable":
        return _Crosstable(*options)


class _Crosstable(crosstable_dutch):  # type: ignore[misc]
    def get_edge_quality(self, edge: Any) -> Any:
        progress.report(0, 0)
        return super().get_edge_quality(edge)


class _Graph(networkx.Graph):  # type: ignore[misc]
    def neighbors(self, node: int) -> Any:
        progress.report(0, 0)
        return iter(self[node])

    def __getitem__(self, node: int) -> Any:
        """Return a node's edges as they are: wrapping them took a third of the matching's time."""
        return self._adj[node]


def _lightest_matching(graph: Any) -> Any:
    """Match as `networkx.min_weight_matching` does, but on our own kind of graph."""
    edges, inverse = list(graph.edges(data="weight")), _Graph()
    ceiling = 1 + max((weight for _, _, weight in edges), default=0)
    inverse.add_weighted_edges_from((a, b, ceiling - weight) for a, b, weight in edges)
    try:
        return networkx.max_weight_matching(inverse, maxcardinality=True)
    finally:  # graphs hold cycles, and the window does not look for any among so many objects
        graph.clear()
        inverse.clear()


pairingdutch.nx = SimpleNamespace(Graph=networkx.Graph, min_weight_matching=_lightest_matching)
