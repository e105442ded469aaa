"""Text with a little structure, for the window, the printer and the site to render alike.

All strings are plain text; renderers escape them.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    text: str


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


Block = Heading | Paragraph | Table
Document = list[Block]
