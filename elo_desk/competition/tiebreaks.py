"""Points, tie-breaks and places. Unplayed rounds follow FIDE's tie-break regulations (C.07)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from itertools import groupby
from statistics import fmean
from typing import NamedTuple


class TieBreak(StrEnum):
    DIRECT = "direct"
    BUCHHOLZ_CUT = "buchholz_cut"
    BUCHHOLZ = "buchholz"
    SONNEBORN_BERGER = "sonneborn_berger"
    WINS = "wins"


DIRECT_AGAIN = "direct_again"  # the figure of those whom the direct encounter first left level


class How(Enum):
    PLAYED = auto()
    FORFEIT = auto()
    BYE = auto()  # given by the pairing
    AWAY = auto()  # a requested bye, or a round missed


class Outing(NamedTuple):
    """One player's round."""

    how: How
    points: float
    opponents: tuple[int, ...] = ()  # several against a team, or in a game of many sides

    @property
    def given_up(self) -> bool:
        return self.how is How.AWAY or (self.how is How.FORFEIT and not self.points)


Figures = dict[str, float]


class Placing(NamedTuple):
    player: int
    place: int  # shared by those whom nothing parts
    points: float
    figures: Figures  # by column; direct encounter only where it applied


Cards = Mapping[int, Sequence[Outing]]  # each player's rounds, in order


def place(
    cards: Cards,
    order: Sequence[TieBreak],
    swiss: bool,
    among: Sequence[int] = (),
    points: Mapping[int, float] | None = None,
) -> list[Placing]:
    """Everyone, or those `among`, best first. Players who stay level keep the order given.

    In a Swiss an unplayed round counts as a game against a stand-in. Elsewhere a forfeit counts
    as a game, and a bye only for its points. `points` are by default the sums of the cards.
    """
    points = points or {p: sum(outing.points for outing in card) for p, card in cards.items()}
    strength = {player: _strength(card) for player, card in cards.items()} if swiss else points
    values = {player: _values(cards[player], strength, swiss) for player in among or cards}
    groups = split_by(list(values), points)
    for tiebreak in order:
        parted = []
        for group in groups:
            if tiebreak is TieBreak.DIRECT:
                parted += _direct_encounter(group, cards, swiss, values)
            else:
                parted += split_by(group, {player: values[player][tiebreak] for player in group})
        groups = parted
    return placed(groups, points, values)


def placed(
    levels: Iterable[Sequence[int]], points: Mapping[int, float], values: Mapping[int, Figures]
) -> list[Placing]:
    """Those of one level share a place."""
    placings: list[Placing] = []
    for level in levels:
        shared = len(placings) + 1
        placings += [Placing(player, shared, points[player], values[player]) for player in level]
    return placings


def split_by(group: Sequence[int], value: Mapping[int, float]) -> list[list[int]]:
    """Into levels, the highest first."""

    def key(player: int) -> float:
        return -round(value[player], 6)

    return [list(level) for _, level in groupby(sorted(group, key=key), key)]


def _strength(card: Sequence[Outing]) -> float:
    """A score as opponents count it: rounds missed after withdrawing are draws (16.3)."""
    stayed = max((n for n, outing in enumerate(card) if not outing.given_up), default=-1)
    return sum(
        0.5 if n > stayed and outing.how is How.AWAY else outing.points
        for n, outing in enumerate(card)
    )


def _values(card: Sequence[Outing], strength: Mapping[int, float], swiss: bool) -> Figures:
    own = sum(outing.points for outing in card)
    faced = []
    for outing in card:
        if outing.opponents:
            worth = sum(strength[other] for other in outing.opponents) / len(outing.opponents)
        elif swiss:
            worth = len(card) / 2
        else:
            continue
        # The stand-in has the player's own score, up to what the missed opponent was worth (16.4).
        faced.append((min(own, worth) if swiss and outing.how is not How.PLAYED else worth, outing))
    worths = [worth for worth, _ in faced]
    given_up = [worth for worth, outing in faced if swiss and outing.given_up]  # cut first (16.5)
    return {
        TieBreak.BUCHHOLZ: sum(worths),
        TieBreak.BUCHHOLZ_CUT: sum(worths) - min(given_up or worths, default=0),
        TieBreak.SONNEBORN_BERGER: sum(worth * outing.points for worth, outing in faced),
        TieBreak.WINS: sum(outing.points == 1 for outing in card),
    }


def _direct_encounter(
    group: list[int], cards: Cards, swiss: bool, values: Mapping[int, Figures]
) -> list[list[int]]:
    """Part a tied group by its own games, again and again while that parts anyone (6)."""
    if len(group) < 2:
        return [group]
    members = set(group)
    scored, unmet = {}, {}
    for player in group:
        against = defaultdict(list)
        for outing in cards[player]:
            if outing.how is How.PLAYED or not swiss:
                for other in members.intersection(outing.opponents):
                    against[other].append(outing.points)
        scored[player] = sum(map(fmean, against.values()))
        unmet[player] = len(group) - 1 - len(against)
    levels = split_by(group, scored)
    if any(unmet.values()):
        # Only a leader whom the missing games could not catch is placed.
        leader = levels[0][0]
        rest = [player for player in group if player != leader]
        if any(scored[player] + unmet[player] >= scored[leader] for player in rest):
            return [group]
        levels = [[leader], rest]
    for player in group:
        if TieBreak.DIRECT not in values[player]:
            values[player][TieBreak.DIRECT] = scored[player]
        elif len(levels) > 1:
            values[player].setdefault(DIRECT_AGAIN, scored[player])
    if len(levels) == 1:
        return levels
    return [part for level in levels for part in _direct_encounter(level, cards, swiss, values)]
