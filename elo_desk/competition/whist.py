"""The fullest schedule of rotating partners: one round, turned round the players.

For 4k or 4k+1 players it is a whist tournament: each partners each other once, and opposes them
twice. For 4k+2 or 4k+3, nobody has a partner twice, and opponents meet once or twice. Above 24
players the same holds for partners, but some opponents meet more often.
"""

from collections import Counter
from itertools import product
from math import gcd
from random import Random

Four = tuple[int, ...]  # the first two play the last two
Round = list[Four]

# Found by search. Player 0 is a, player 1 is b, and so on. Where turning one round would let
# someone rest twice before all have rested, there are several, each turned by that many places.
_FIRST_ROUNDS = {
    4: "abcd",
    5: "cbad",
    6: "eacd, fdbe, acfb, cfde, dacb, abef",
    7: "eafc, bdga, cegd, efbg, dfbc, bagc, afed",
    8: "gbch efad",
    9: "bcdg eifh",
    10: "hagc dbfe",
    11: "hedb fagc",
    12: "ljdh keab igcf",
    13: "dcbh ajeg fkli",
    14: "hcam ndfl kejg, ifcj mlhg bdea",
    15: "jcgi bkad hlef",
    16: "mkba hojg dipe lfnc",
    17: "adbh lmgo kfjc npie",
    18: "gain eofc bpml jhdk",
    19: "fapi gmlo cnjh bkde",
    20: "bhcd frjm alni sqpg teko",
    21: "cpmi datr bhqg onel jskf",
    22: "lovu srpj dfea ctmk gnib, chiu gtdv qkfs aoep jrbn",
    23: "qgrm ectf bnkl ohdj iaps",
    24: "docu qiea pbxg mwhj tsfv rlkn",
}
_EFFORT = 8000  # swaps tried, times the games of a round


def round_count(players: int) -> int:
    return players if players % 4 else players - 1


def full_schedule(players: int) -> list[Round]:
    """Return the rounds for players numbered from 0, in an order that spreads the rests."""
    circle = round_count(players)  # of 4k players, the last stands outside it
    if text := _FIRST_ROUNDS.get(players):
        firsts = [
            [tuple(ord(letter) - ord("a") for letter in four) for four in first.split()]
            for first in text.split(",")
        ]
    else:
        firsts = [_first_round(players)]

    def moved(player: int, step: int) -> int:
        if players == 9:  # no circle serves nine, so they stand in a square
            return (player // 3 + step // 3) % 3 * 3 + (player + step) % 3
        return (player + step) % circle if player < circle else player

    # Stepping on by the number who rest gives each their turn, as those stand side by side.
    stride = players % 4 or 1
    steps = [
        (start + n * stride) % circle
        for start in range(gcd(stride, circle))
        for n in range(circle // gcd(stride, circle))
    ]
    return [
        [tuple(moved(player, step) for player in four) for four in first]
        for first in firsts
        for step in (steps if len(firsts) == 1 else range(0, circle, len(firsts)))
    ]


def _first_round(players: int) -> Round:
    """Make a round whose partners all stand at different distances round the circle."""
    circle, games, lot = round_count(players), players // 4, Random(0)
    if circle % 2:
        pairs = [(n, 4 * games - 1 - n) for n in range(2 * games)]
        if circle < players:
            pairs = [(0, circle), *((n, circle - n) for n in range(1, 2 * games))]
    else:
        pairs = [(n, circle - n) for n in range(1, games + 1)]
        pairs += [(2 * games + 1 - n, 2 * games + 2 + n) for n in range(games)]

    def crowding() -> int:
        """Count the meetings of opponents beyond their second, the later ones for more."""
        facing = (two for n in range(0, len(pairs), 2) for two in product(*pairs[n : n + 2]))
        gaps = (gap for a, b in facing if circle > max(a, b) for gap in (a - b, b - a))
        met = Counter(gap % circle for gap in gaps)
        return sum((count - 2) ** 3 for count in met.values() if count > 2)

    least = crowding()
    for _ in range(_EFFORT // games):
        one, other = lot.sample(range(len(pairs)), 2)
        pairs[one], pairs[other] = pairs[other], pairs[one]
        if (now := crowding()) <= least:
            least = now
        else:
            pairs[one], pairs[other] = pairs[other], pairs[one]
    return [pairs[n] + pairs[n + 1] for n in range(0, len(pairs), 2)]
