"""What the user has decided about an import. The defaults decide nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum


class Verdict(Enum):
    """On a problem row."""

    SKIP = "skip"
    NEW_GAME = "new game"  # although its id is taken
    CORRECTION = "correction"  # of the game that has its id


@dataclass(frozen=True)
class Choices:
    roster: bool | None = None  # None leaves it to the headers
    columns: tuple[str, ...] | None = None  # a role for each column
    day: date | None = None  # of games that have no date
    date_order: str = ""
    newest_first: bool | None = None
    skip_bad: bool = False
    ratings_include_games: bool | None = None  # unanswered counts as no
    seed_ratings: bool = False  # new players start at the ratings beside their games
    split_pairs: bool = True  # "Ann & Bob" against "Cy & Di" is a doubles game
    # These two go by the row's index in the sheet.
    edits: Mapping[int, list[str]] = field(default_factory=dict)
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    respelt: frozenset[str] = frozenset()  # new names accepted as the misspellings they seem
    today: date = field(default_factory=date.today)
