"""Columns of numbers that come in pairs, one for each side: scores, and sets."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.formats.sheets.proposals.sample import Column
from elo_desk.formats.sheets.proposals.sides import Sides
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, ground_of

Pair = tuple[Column, Column]  # side a's first
Stem = tuple[frozenset[str], tuple[str, ...]]  # the nouns and marks that its two headers share


def from_pairs(sides: Sides, free: list[Column], lowest_may_win: bool) -> Iterator[Proposal]:
    pairs = list(_pairs(sides, free))
    series: dict[object, list[Pair]] = defaultdict(list)
    for pair, (nouns, marks) in pairs:
        series[nouns | pair[0].nouns, pair[0].words.unknown.intersection(marks)].append(pair)
    for own in (own for own in series.values() if own[1:]):
        proposal = _from_a_series(sides, own, lowest_may_win)
        yield proposal
        if proposal.ground > Ground.VALUES:
            pairs = [(pair, stem) for pair, stem in pairs if pair not in own]
    for (a, b), stem in pairs:
        ground = Ground.VALUES if lowest_may_win else _ground_of_pair(sides, a, b, stem)
        labels = {"one": a.label, "other": b.label}
        why = tr("the higher of “{one}” and “{other}” wins", **labels)
        if stem == (frozenset({"place"}), ()) and sides.side_of(a) == 0 and a.values <= {1, 2}:
            ground = Ground.WINNER
        else:
            yield Proposal({a.at: "score_a", b.at: "score_b"}, ground, why)
        if ground in (Ground.VALUES, Ground.WINNER):
            why = tr("the lower of “{one}” and “{other}” wins", **labels)
            yield Proposal({a.at: "penalty_a", b.at: "penalty_b"}, ground, why)


def _ground_of_pair(sides: Sides, a: Column, b: Column, stem: Stem) -> Ground:
    nouns, marks = stem
    if a.outcome != b.outcome and not sides.by_outcome:
        # "Won" and "Lost" are one player's counts, but "Winner's score" says nothing of who won.
        as_counts = Ground.RESULT if sides.is_own_log else Ground.VALUES
        return as_counts if nouns <= {"set", "game"} else Ground.NOTHING
    if marks == ("winner",) and nouns <= {"set", "game"}:
        return Ground.RESULT
    are_conceded = "opponent" in a.nouns and "opponent" in b.nouns
    could_be_places = "result" in nouns and a.values | b.values <= {1, 2}
    if marks or are_conceded or could_be_places:  # a mark may be the "left" of "Points left"
        return Ground.VALUES
    is_for_and_against = not nouns and "opponent" in b.nouns
    return Ground.SCORE if is_for_and_against else ground_of(a.words)


def _from_a_series(sides: Sides, pairs: list[Pair], lowest_may_win: bool) -> Proposal:
    """Read several like pairs as sets; or as each player's own goals, such as "A1 goals"."""
    words = pairs[0][0].words
    by_player = 2 * len(pairs) == len(sides.everyone) and not words.nouns & {"set", "game"}
    is_known = words.nouns & {"set", "game", "score", "points"} and words.is_scoring
    ground = Ground.POINTS if by_player else Ground.SETS
    if not is_known or lowest_may_win or words.unknown - set.union(*sides.marks):
        ground = Ground.VALUES
    role = "score" if by_player else "set"
    roles = {c.at: f"{role}_{side}" for pair in pairs for side, c in zip("ab", pair, strict=True)}
    return Proposal(roles, ground, tr("the scores add up") if by_player else tr("the sets decide"))


def _pairs(sides: Sides, free: list[Column]) -> Iterator[tuple[Pair, Stem]]:
    groups: dict[Stem, list[Column]] = defaultdict(list)
    for column in free:
        if _could_be_scores(column):
            groups[_stem(sides, column)].append(column)
    leftovers = []
    for stem, columns in groups.items():
        if len(columns) % 2:  # the odd one may be a row's number, or a total
            leftovers += [c for c in columns if c.filled and not (columns[1:] and c.counts_up)]
            columns = [c for c in columns if (c.marks if c.header else not c.counts_up)]
        for two in () if len(columns) % 2 else zip(columns[::2], columns[1::2], strict=True):
            leftovers = [column for column in leftovers if column not in two]
            yield _side_a_first(sides, *two), stem
    for number, two in enumerate(pairwise(leftovers)):
        yield _side_a_first(sides, *two), (frozenset({str(number)}), ("unknown",))


def _could_be_scores(column: Column) -> bool:
    is_about_play = "other" in column.nouns or not column.nouns & {"rating", "id", "number"}
    has_figures = column.holds_figures and not column.is_results
    return is_about_play and has_figures and bool(column.filled or column.nouns)


def _stem(sides: Sides, column: Column) -> Stem:
    words, side = column.words, sides.side_of(column)
    nouns, marks = words.nouns - {"player", "team", "opponent"}, list(words.marks)
    own = [] if side is None else [mark for mark in marks if mark in sides.marks[side]]
    usual = [mark for mark in marks if mark in ("a", "b", "w", "l", "winner", "loser")]
    if telling := own or usual or (marks[-1:] if nouns or marks[1:] else []):
        marks.remove(telling[-1])
    return nouns, tuple(marks)


def _side_a_first(sides: Sides, one: Column, other: Column) -> Pair:
    whose = sides.side_of(one), sides.side_of(other)
    if whose[0] != whose[1]:
        is_turned = whose[0] == 1 or whose[1] == 0
    elif one.outcome or other.outcome:
        is_turned = one.outcome == "loser" or other.outcome == "winner"
    elif ("opponent" in one.nouns) != ("opponent" in other.nouns):
        is_turned = "opponent" in one.nouns
    else:  # "Score 1" is that of whoever is written first, unless they are "Player 2"
        is_second = bool({"b", "2"} & set(one.marks) - set(other.marks))
        is_turned = is_second != (sides.results_are_for_b if one.marks else sides.is_turned)
    return (other, one) if is_turned else (one, other)
