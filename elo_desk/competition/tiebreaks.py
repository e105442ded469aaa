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
    DIFFERENCE = "difference"
    SCORED = "scored"
    GAME_DIFFERENCE = "game_difference"


USUAL_ORDER = (
    TieBreak.DIRECT,
    TieBreak.BUCHHOLZ_CUT,
    TieBreak.BUCHHOLZ,
    TieBreak.SONNEBORN_BERGER,
    TieBreak.WINS,
)
BY_OPPONENTS = (TieBreak.BUCHHOLZ_CUT, TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER)
BY_SETS = (TieBreak.DIFFERENCE, TieBreak.GAME_DIFFERENCE, TieBreak.DIRECT)
DIRECT_AGAIN = "direct_again"  # the figure of those whom the direct encounter first left level


class How(Enum):
    PLAYED = auto()
    FORFEIT = auto()
    BYE = auto()  # given by the pairing
    AWAY = auto()  # a requested bye, or a round missed


class Outing(NamedTuple):
    """One competitor's round."""

    how: How
    points: float
    opponents: tuple[int, ...] = ()  # several where partners change, or there are many sides
    scored: float = 0  # goals, or sets
    conceded: float = 0

    @property
    def given_up(self) -> bool:
        return self.how is How.AWAY or (self.how is How.FORFEIT and not self.points)


Figures = dict[str, float]


class Placing(NamedTuple):
    competitor: int
    place: int  # shared by those whom nothing parts
    points: float
    figures: Figures  # by column; direct encounter only where it applied


Cards = Mapping[int, Sequence[Outing]]  # each competitor's rounds, in order


def place(
    cards: Cards,
    order: Sequence[TieBreak],
    swiss: bool,
    among: Sequence[int] = (),
    points: Mapping[int, float] | None = None,
    figures: Mapping[int, Figures] | None = None,
) -> list[Placing]:
    """Place everyone, or those `among`, best first. Those who stay level keep the order given.

    In a Swiss an unplayed round counts as a game against a stand-in. Elsewhere a forfeit counts
    as a game, and a bye only for its points. `points` are by default the sums of the cards.
    `figures` are those that the cards cannot tell.
    """
    points = points or {c: sum(outing.points for outing in card) for c, card in cards.items()}
    strength = (
        {competitor: _strength(card) for competitor, card in cards.items()} if swiss else points
    )
    values = {
        competitor: _values(cards[competitor], strength, swiss) for competitor in among or cards
    }
    if figures:
        values = {competitor: own | figures[competitor] for competitor, own in values.items()}
    groups = split_by(list(values), points)
    for tiebreak in order:
        parted = []
        for group in groups:
            if tiebreak is TieBreak.DIRECT:
                parted += _direct_encounter(group, cards, swiss, values)
            else:
                parted += split_by(group, {each: values[each].get(tiebreak, 0) for each in group})
        groups = parted
    return placed(groups, points, values)


def placed(
    levels: Iterable[Sequence[int]], points: Mapping[int, float], values: Mapping[int, Figures]
) -> list[Placing]:
    """Number the levels, best first. Those of one level share a place."""
    placings: list[Placing] = []
    for level in levels:
        shared = len(placings) + 1
        placings += [
            Placing(competitor, shared, points[competitor], values[competitor])
            for competitor in level
        ]
    return placings


def split_by(group: Sequence[int], value: Mapping[int, float]) -> list[list[int]]:
    """Split a group into levels of equal value, the highest first."""

    def key(competitor: int) -> float:
        return -round(value[competitor], 6)

    return [list(level) for _, level in groupby(sorted(group, key=key), key)]


def _strength(card: Sequence[Outing]) -> float:
    """Return a score as opponents count it: rounds missed after withdrawing are draws (16.3)."""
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
        # The stand-in has one's own score, up to what the missed opponent was worth (16.4).
        faced.append((min(own, worth) if swiss and outing.how is not How.PLAYED else worth, outing))
    worths = [worth for worth, _ in faced]
    given_up = [worth for worth, outing in faced if swiss and outing.given_up]  # cut first (16.5)
    return {
        TieBreak.BUCHHOLZ: sum(worths),
        TieBreak.BUCHHOLZ_CUT: sum(worths) - min(given_up or worths, default=0),
        TieBreak.SONNEBORN_BERGER: sum(worth * outing.points for worth, outing in faced),
        TieBreak.WINS: sum(outing.points == 1 for outing in card),
        TieBreak.DIFFERENCE: sum(outing.scored - outing.conceded for outing in card),
        TieBreak.SCORED: sum(outing.scored for outing in card),
    }


def _direct_encounter(
    group: list[int], cards: Cards, swiss: bool, values: Mapping[int, Figures]
) -> list[list[int]]:
    """Part a tied group by its own games, again and again while that parts anyone (6)."""
    if len(group) < 2:
        return [group]
    members = set(group)
    scored, unmet = {}, {}
    for competitor in group:
        against = defaultdict(list)
        for outing in cards[competitor]:
            if outing.how is How.PLAYED or not swiss:
                for other in members.intersection(outing.opponents):
                    against[other].append(outing.points)
        scored[competitor] = sum(map(fmean, against.values()))
        unmet[competitor] = len(group) - 1 - len(against)
    levels = split_by(group, scored)
    if any(unmet.values()):
        # Only a leader whom the missing games could not catch is placed.
        leader = levels[0][0]
        rest = [competitor for competitor in group if competitor != leader]
        if any(scored[competitor] + unmet[competitor] >= scored[leader] for competitor in rest):
            return [group]
        levels = [[leader], rest]
    for competitor in group:
        if TieBreak.DIRECT not in values[competitor]:
            values[competitor][TieBreak.DIRECT] = scored[competitor]
        elif len(levels) > 1:
            values[competitor].setdefault(DIRECT_AGAIN, scored[competitor])
    if len(levels) == 1:
        return levels
    return [part for level in levels for part in _direct_encounter(level, cards, swiss, values)]
