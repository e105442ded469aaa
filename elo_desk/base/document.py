"""Text with a little structure, for the window, the printer and the site to render alike.

All strings are plain text; renderers escape them.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self


class Linked(str):
    """A cell that links to a player, or with `fixture` to their result in it."""

    player: int | None  # in an event's table it may be a team, whose number is negative
    fixture: int | None

    def __new__(cls, text: str, player: int | None = None, fixture: int | None = None) -> Self:
        made = super().__new__(cls, text)
        made.player, made.fixture = player, fixture
        return made


@dataclass(frozen=True)
class Heading:
    text: str


class Chapter(Heading):
    """A heading that begins a page of its own on paper."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    muted: bool = False


@dataclass(frozen=True)
class Table:
    header: Sequence[str]  # may be empty
    rows: Sequence[Sequence[str]]
    align: str = ""  # a letter a column: l, c or r; left where none is given
    total: bool = False  # the last row stands out
    key_columns: Sequence[int] = ()  # such as name and points: bold, and kept in view on a phone
    wraps: bool = False  # its cells are phrases, which paper breaks rather than shrink its type
    grid: range = range(0)  # the columns that are ruled into boxes, one for each opponent
    number_column: int | None = None  # the rows' numbers, if cells refer to them


@dataclass(frozen=True)
class Slip(Table):
    """A table that is to be cut off, and filled in by hand."""

    caption: str = ""  # what it belongs to, since it leaves its page


class Contestant(NamedTuple):
    name: str  # or where they will come from, such as "Winner of group A"
    score: str = ""
    won: bool = False
    known: bool = True


class Tie(NamedTuple):
    """One box of a bracket."""

    key: Hashable
    round: int  # its column, from 0
    sides: Sequence[Contestant]
    after: Sequence[Hashable] = ()  # the ties whose winners come here, the upper one first
    note: str = ""  # above the box, such as "Table 3" or "Third place"
    fixture: int | None = None  # which a click on it leads to


class Placed(NamedTuple):
    """A tie and the rows that it takes up, which are those of the ties before it."""

    tie: Tie
    top: int
    rows: int
    leads_to: Tie | None


@dataclass(frozen=True)
class Bracket:
    """A knockout's ties, without byes. One that leads nowhere, such as a final, roots a tree."""

    rounds: Sequence[str]
    ties: Sequence[Tie]

    def placed(self) -> list[Placed]:
        """Lay the ties out. Each comes after those that lead to it."""
        by_key = {tie.key: tie for tie in self.ties}
        found: list[Placed] = []

        def place(tie: Tie, top: int, leads_to: Tie | None) -> int:
            bottom = top
            for key in tie.after:
                if key in by_key:
                    bottom = place(by_key[key], bottom, tie)
            found.append(Placed(tie, top, max(1, bottom - top), leads_to))
            return top + found[-1].rows

        feeding, top = {key for tie in self.ties for key in tie.after}, 0
        for tie in self.ties:
            if tie.key not in feeding:
                top = place(tie, top, None)
        return found


Block = Heading | Paragraph | Table | Bracket
Document = list[Block]
