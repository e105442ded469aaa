"""How the columns of names group into two sides, and which is side a."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, named
from elo_desk.formats.sheets.titles import shared_marks, title_of

Sides = tuple[list[Column], list[Column]]
Verdicts = list[float | None]  # side a's result, for each row of the sample

_SEATS = {"attack", "defence"}
_COLOURS = {"white", "black", "red", "blue", "yellow", "green"}
_SIDE_WORDS = _COLOURS | {"home", "away", "winner", "loser", "w", "l", "own", "opponent"}
_SECOND = {"b", "2", "opponent", "loser", "l"}
# Written first, these leave it open whose "1-0" a result is.
_USUALLY_SECOND = {"black", "away", "gote", "challenged"}


class Opponents:
    """The two sides' columns, side a first."""

    def __init__(self, sides: Sides, own_marks: Sequence[set[str]]) -> None:
        """`sides` are in the sheet's order, and `own_marks` are the ladder's words for its own."""
        first, second = marks = shared_marks(*([c.title for c in s if c.header] for s in sides))
        # In go and shogi circles, the side written first moves first, and that may be 黒.
        unusual = first & _USUALLY_SECOND - ({"black"} if "黒" in sides[0][0].header else set())
        # Whoever stands against a winner lost, under whatever header.
        for one, other in (marks, marks[::-1]):
            if one == {"winner"} and not other & {"winner", "loser", "l"}:
                other.add("loser")
        numbered_second = bool(first & _SECOND and not second & _SECOND)
        self.turned = bool(unusual or numbered_second or "receiver" in first)
        for own, turned in ((own_marks, False), (own_marks[::-1], True)):
            if own[0] & first and own[1] & second:
                self.turned = turned
        self.results_for_b = self.turned and not numbered_second  # since it is written first
        self.is_doubtful = bool(self.turned and unusual)
        step = -1 if self.turned else 1
        self.sides, self.marks = sides[::step], marks[::step]
        self.everyone = [*sides[0], *sides[1]]
        self.by_outcome = bool(self.marks[0] & {"winner", "w"} and self.marks[1] & {"loser", "l"})
        # As far as the columns found so far tell.
        self.verdicts: Verdicts = [1.0] * len(sides[0][0].cells) if self.by_outcome else []

    def side_of(self, column: Column) -> int | None:
        """Whom its header is about."""
        title = column.title
        marks = [
            mark
            for mark, owner in zip(title.marks, title.owners, strict=True)
            if len(title.marks) < 2 or owner not in ("set", "game", "round") or not mark.isdigit()
        ]
        marks += ["opponent"] * ("opponent" in title.nouns)
        if self.by_outcome:
            marks += [{"w": "winner", "l": "loser"}.get(mark, "") for mark in marks]
        found = [side for side in (0, 1) if self.marks[side].intersection(marks)]
        return found[0] if len(found) == 1 else None


def agree(one: Verdicts, other: Verdicts) -> bool:
    """Nearly always, where both say something."""
    both = [(a, b) for a, b in zip(one, other, strict=False) if a is not None and b is not None]
    return sum(a == b for a, b in both) > 0.9 * len(both)


def flipped(verdicts: Verdicts) -> Verdicts:
    return [None if each is None else 1 - each for each in verdicts]


def by_titles(guess: Guess, names: list[Column]) -> Sides | None:
    """Of "red_1, red_2, blue_1, blue_2", it is red against blue, and not 1 against 2."""
    if len(names) == 2:
        return [names[0]], [names[1]]
    elsewhere = {mark for column in guess.free(Holds.NUMBERS) for mark in column.title.marks[:1]}
    few_words = (text for c in guess.free(Holds.TEXT) if len(c.counts) < 4 for text in c.counts)
    elsewhere.update(mark for text in few_words for mark in title_of(text).marks)
    weights: dict[tuple[Column, ...], int] = {}
    for position in (0, 1, -1):
        groups, owners = _grouped(names, position)
        one, *others = groups.values()
        uneven = any("partner" in column.title.nouns for column in names)
        if len(others) == 1 and (uneven or len(one) == len(others[0])):
            weight = _weight(set(groups), owners, elsewhere) + (one == names[: len(one)])
            weights[tuple(one)] = max(weight, weights.get(tuple(one), weight))
    if not weights:
        return None
    best, *rest = sorted(weights, key=weights.__getitem__, reverse=True)
    lead = 1 if list(best) == names[: len(best)] else 3
    if rest and weights[best] - weights[rest[0]] < lead:
        return None
    return list(best), [column for column in names if column not in best]


def _grouped(names: list[Column], position: int) -> tuple[dict[str, list[Column]], set[str]]:
    """By one of their headers' marks, with the nouns before those marks."""
    groups, owners, mark = defaultdict(list), set(), ""
    partners = [column for column in names if column.title.says("partner")]
    for column in names:
        title = column.title
        if column in partners and partners == names[1::2]:
            pass  # of whoever stands before
        elif "opponent" in title.nouns:
            mark = "opponent"
        elif -len(title.marks) <= position < len(title.marks):
            mark = title.marks[position]
            owners.add(title.owners[position])
        elif column.header.strip():  # or else the header before it spans this column too
            mark = "" if title.marks else "own"
        groups[mark].append(column)
    return groups, owners


def _weight(marks: set[str], owners: set[str], elsewhere: set[str]) -> int:
    """How likely two marks are to name sides rather than seats."""
    weight = 4 * (marks <= _SIDE_WORDS or owners == {"team"}) - 6 * bool(marks & _SEATS)
    return weight + (marks <= elsewhere) * (1 if any(map(str.isdigit, marks)) else 4)


def without_titles(guess: Guess, names: list[Column]) -> Sides | None:
    half, odd = divmod(len(names), 2)
    if odd:
        return None
    halves, alternate = (names[:half], names[half:]), (names[::2], names[1::2])
    if [b.at - a.at > 1 for a, b in pairwise(names)] == [n == half for n in range(1, len(names))]:
        return halves  # something stands between the two sides, such as a score
    for shows in (_shows_in_singles, _fills_from_the_left):
        if len(shown := list(filter(shows, (halves, alternate)))) == 1:
            return shown[0]
    example = guess.example(names)
    answers = [
        (tr("{one} against {other}", one=named(a, example), other=named(b, example)), (a, b))
        for a, b in (halves, alternate)
    ]
    return guess.ask(tr("Who played against whom in this game?"), example, *answers)


def _fills_from_the_left(sides: Sides) -> bool:
    """A short side leaves its last seat empty, but for a slip or two."""
    seats = (zip(a.keys, b.keys, strict=True) for side in sides for a, b in pairwise(side))
    return sum(bool(after and not before) for own in seats for before, after in own) < 3


def _shows_in_singles(sides: Sides) -> bool:
    """In a singles game each side has one name, once or twice."""
    a, b = (
        [frozenset().union(*keys) for keys in zip(*(c.keys for c in s), strict=True)] for s in sides
    )
    singles = [(one, other) for one, other in zip(a, b, strict=True) if len(one | other) == 2]
    return bool(singles) and all(len(one) == len(other) == 1 for one, other in singles)
