"""Rounds of rotating partners for any number of courts, after any games already played.

Whoever has played least plays. Partners are new wherever that can be found, and then opponents.
"""

from collections.abc import Sequence
from itertools import product
from random import Random

from elo_desk.competition.whist import Four, Round

Pools = Sequence[Sequence[int]]  # everyone, numbered from 0; or the two kinds that make a pair

_MOST_MEETINGS = 3  # of two opponents
_CROWDED = 10**4  # the cost of a meeting beyond those
_REPEATED = 10**5  # the cost of a partner again
_EFFORT = 60_000  # swaps weighed, after which no other attempt is begun
_REPAIRS = 8  # in a round, for each court


def searched(pools: Pools, courts: int, rounds: int, earlier: Sequence[Four]) -> list[Round]:
    """Return the best of several attempts. The same question always gets the same answer."""
    lot, attempts, effort = Random(0), [], 0
    while effort < _EFFORT:
        attempt = _Attempt(pools, earlier, lot)
        schedule = [attempt.next_round(courts) for _ in range(rounds)]
        if not attempt.faults:
            return schedule
        attempts.append((attempt.faults, schedule))
        effort += attempt.effort
    return min(attempts)[1]


class _Attempt:
    def __init__(self, pools: Pools, earlier: Sequence[Four], lot: Random) -> None:
        self._pools, self._lot = pools, lot
        size = 1 + max(player for group in (*pools, *earlier) for player in group)
        self._games = [0] * size
        self._met = [[0] * size for _ in range(size)]
        self._with = [[0] * size for _ in range(size)]  # the cost of two as partners
        self._against = [[0] * size for _ in range(size)]  # and as opponents
        self.faults = self.effort = 0
        for four in earlier:
            self._note(four)

    def next_round(self, courts: int) -> Round:
        playing, spare = [], []
        for pool in self._pools:
            line = sorted(self._lot.sample(pool, len(pool)), key=self._games.__getitem__)
            count = 4 * courts // len(self._pools)
            playing.append(line[:count])
            most = self._games[line[count - 1]]
            spare.append([player for player in line[count:] if self._games[player] == most])
        games = [self._game(playing[0], playing[-1]) for _ in range(courts)]
        for _ in range(_REPAIRS * courts):
            if not (faulty := [game for game in games if self._cost(game) >= _CROWDED]):
                break
            self._repair(self._lot.choice(faulty), games, spare)
        for game in games:
            self.faults += self._cost(game) // _CROWDED
            self._note(game)
        return list(map(tuple, games))

    def _game(self, firsts: list[int], seconds: list[int]) -> list[int]:
        """Take four players out of the lists, each the best fit with those before."""
        a = firsts.pop(0)
        seconds.remove(b := min(seconds, key=self._with[a].__getitem__))
        to_a, to_b = self._against[a], self._against[b]
        firsts.remove(c := min(firsts, key=lambda p: to_a[p] + to_b[p]))
        with_c = self._with[c]
        seconds.remove(d := min(seconds, key=lambda p: with_c[p] + to_a[p] + to_b[p]))
        return [a, b, c, d]

    def _repair(self, game: list[int], games: list[list[int]], spare: list[list[int]]) -> None:
        """Swap one of the game's players with whoever helps most, or at least does no harm."""
        seat, kinds, swaps = self._lot.randrange(4), len(self._pools), []
        bench, own = spare[seat % kinds], self._cost(game)
        for other in games:
            before = own + self._cost(other)
            for place in range(seat % kinds, 4, kinds):
                if other is not game or place // 2 != seat // 2:
                    game[seat], other[place] = other[place], game[seat]
                    swaps.append((self._cost(game) + self._cost(other) - before, other, place))
                    game[seat], other[place] = other[place], game[seat]
        if bench and self._games[game[seat]] == self._games[bench[0]]:
            for place, player in enumerate(bench):
                changed = [*game[:seat], player, *game[seat + 1 :]]
                swaps.append((self._cost(changed) - own, bench, place))
        self.effort += len(swaps)
        change, other, place = min(swaps, key=lambda swap: swap[0])
        if change < _CROWDED // 2:
            game[seat], other[place] = other[place], game[seat]

    def _cost(self, game: Sequence[int]) -> int:
        a, b, c, d = game
        to_a, to_b = self._against[a], self._against[b]
        return self._with[a][b] + self._with[c][d] + to_a[c] + to_a[d] + to_b[c] + to_b[d]

    def _note(self, game: Sequence[int]) -> None:
        self.effort += 10  # about what it takes to make a game
        for player in game:
            self._games[player] += 1
        for a, b in (game[:2], game[2:]):
            self._with[a][b] = self._with[b][a] = 2 * self._with[a][b] + _REPEATED
        for a, b in product(game[:2], game[2:]):
            met = self._met[a][b] = self._met[b][a] = self._met[a][b] + 1
            cost = met**3 if met < _MOST_MEETINGS else _CROWDED * (met + 1 - _MOST_MEETINGS)
            self._against[a][b] = self._against[b][a] = cost
