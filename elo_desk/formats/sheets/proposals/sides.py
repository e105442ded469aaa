"""The ways in which columns of names make two sides, and which of those is side a."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from elo_desk.formats.sheets.headers import shared_marks, words_of
from elo_desk.formats.sheets.proposals.sample import Column
from elo_desk.formats.sheets.proposals.trial import Roles, giving

Split = tuple[list[Column], list[Column]]

_SEATS = {"attack", "defence"}
_COLOURS = {"white", "black", "red", "blue", "yellow", "green"}
_SIDE_WORDS = _COLOURS | {"home", "away", "winner", "loser", "w", "l", "own", "opponent"}
_SECOND = {"b", "2", "opponent", "loser", "l"}
# Written first, these leave it open whose "1-0" a result is.
_USUALLY_SECOND = {"black", "away", "gote", "challenged"}


class Sides:
    """The two sides' columns, side a first. `own_marks` are the ladder's words for its sides."""

    def __init__(self, written: Split, own_marks: Sequence[set[str]]) -> None:
        first, second = marks = shared_marks(*([c.words for c in s if c.header] for s in written))
        # In go and shogi circles, the side written first moves first, and that may be 黒.
        unusual = first & _USUALLY_SECOND - ({"black"} if "黒" in written[0][0].header else set())
        if first == {"winner"} and not second & {"winner", "l"}:
            second.add("loser")  # whoever stands against a winner lost, under whatever header
        numbered_second = bool(first & _SECOND and not second & _SECOND)
        self.is_turned = bool(unusual or numbered_second or "receiver" in first)
        for own, turned in ((own_marks, False), (own_marks[::-1], True)):
            if own[0] & first and own[1] & second:
                self.is_turned = turned
        self.results_are_for_b = self.is_turned and not numbered_second  # as it is written first
        self.is_doubtful = bool(self.is_turned and unusual)
        step = -1 if self.is_turned else 1
        self.columns, self.marks = written[::step], marks[::step]
        self.everyone = [*written[0], *written[1]]
        self.is_own_log = "opponent" in self.marks[1]
        self.by_outcome = bool(self.marks[0] & {"winner", "w"} and self.marks[1] & {"loser", "l"})

    def roles(self, role_a: str = "player_a", role_b: str = "player_b") -> Roles:
        (a, *partners_a), (b, *partners_b) = self.columns
        if a.at == b.at:
            return giving("winner_loser" if role_a == "winner" else "sides", a)
        of_a, of_b = ("b", "a") if role_a == "loser" else ("a", "b")
        partners = giving(f"partner_{of_a}", *partners_a) | giving(f"partner_{of_b}", *partners_b)
        return {a.at: role_a, b.at: role_b, **partners}

    def ids_and_ratings(self, free: list[Column]) -> Roles:
        """Find each side's member number and rating, and the colour in a player's own log."""
        found: dict[str, int] = {}
        for column in free:
            words, side = column.words, self.side_of(column)
            if self.is_own_log and words.says("side", "player"):
                found.setdefault("side", column.at)
            if side is None or words.unknown - self.marks[side] or words.marks[1:]:
                continue
            is_id = column.filled and ("id" in words.nouns or words.nouns >= {"player", "number"})
            if is_id and words.nouns <= {"id", "number", "player", "partner"}:
                seat = "partner" if "partner" in words.nouns else "player"
                found.setdefault(f"{seat}_{'ab'[side]}_id", column.at)
            elif words.nouns - {"player"} == {"rating"}:
                found.setdefault(f"rating_{'ab'[side]}", column.at)
        return {at: role for role, at in found.items()}

    def side_of(self, column: Column) -> int | None:
        """Return the side that the column's header is about: 0, 1 or None."""
        words = column.words
        marks = [
            mark
            for mark, owner in zip(words.marks, words.owners, strict=True)
            if len(words.marks) < 2 or owner not in ("set", "game", "round") or not mark.isdigit()
        ]
        if "opponent" in words.nouns:
            marks.append("opponent")
        if self.by_outcome:
            marks += [{"w": "winner", "l": "loser"}.get(mark, "") for mark in marks]
        found = [side for side in (0, 1) if self.marks[side].intersection(marks)]
        return found[0] if len(found) == 1 else None


def splits_by_place(names: list[Column]) -> list[Split]:
    half, is_odd = divmod(len(names), 2)
    halves, alternate = (names[:half], names[half:]), (names[::2], names[1::2])
    gaps = [n for n, (one, other) in enumerate(pairwise(names), 1) if other.at - one.at > 1]
    # Something may stand between the two sides, such as a score.
    return [] if is_odd else [halves] if half == 1 or gaps == [half] else [halves, alternate]


def splits_by_header(names: list[Column], others: list[Column]) -> list[Split]:
    """Part the columns into sides: red_1 and red_2 against blue_1 and blue_2, not 1 against 2."""
    elsewhere = {mark for c in others if c.is_numbers for mark in c.marks[:1]}
    elsewhere |= {m for c in others if c.outcome for text in c.counts for m in words_of(text).marks}
    evidence: dict[tuple[Column, ...], tuple[bool, ...]] = {}
    for position in (0, 1, -1):
        groups, owners = _grouped(names, position)
        (one, *rest), marks = groups.values(), set(groups)
        may_be_uneven = any("partner" in column.nouns for column in names)
        if len(rest) == 1 and (may_be_uneven or len(one) == len(rest[0])) and not marks & _SEATS:
            names_sides = marks <= _SIDE_WORDS or owners == {"team"}
            own = names_sides, marks <= elsewhere - {"1", "2"}, one == names[: len(one)]
            evidence[tuple(one)] = max(own, evidence.get(tuple(one), own))
    best = (one for one, own in evidence.items() if own == max(evidence.values()))
    return [(list(one), [column for column in names if column not in one]) for one in best]


def _grouped(names: list[Column], position: int) -> tuple[dict[str, list[Column]], set[str]]:
    """Group the columns by the mark at `position`. Return also the nouns before those marks."""
    groups, owners, mark = defaultdict(list), set(), ""
    partners = [column for column in names if column.says("partner")]
    for column in names:
        words = column.words
        if column in partners and partners == names[1::2]:
            pass  # of whoever stands before
        elif "opponent" in words.nouns:
            mark = "opponent"
        elif -len(words.marks) <= position < len(words.marks):
            mark = words.marks[position]
            owners.add(words.owners[position])
        elif column.header.strip():  # or else the header before it spans this column too
            mark = "" if words.marks else "own"
        groups[mark].append(column)
    return groups, owners
