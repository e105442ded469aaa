"""One row of a sheet that both copies imported is one game, whatever became of it afterwards."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from elo_desk.base.records import Fingerprint


def same_rows(
    mine: Iterable[Fingerprint],
    theirs: Iterable[Fingerprint],
    key: Callable[[Fingerprint], Hashable],
    fit: Callable[[int, int], bool],
) -> Iterator[tuple[int, int]]:
    """Pairs of games, this copy's first. Each game is in one at most."""
    waiting, taken = defaultdict(list), set()
    for mark in theirs:
        waiting[key(mark)].append(mark)
    for own in mine:
        for other in waiting.get(key(own), ()):
            is_free = own.game not in taken and other.game not in taken
            ids_agree = len({own.label, other.label} - {""}) < 2
            if is_free and ids_agree and fit(own.game, other.game):
                taken |= {own.game, other.game}
                yield own.game, other.game
