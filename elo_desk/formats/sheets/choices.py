"""What the user has decided about an import. The defaults decide nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum

from elo_desk.formats.sheet import Row


class Verdict(Enum):
    """What the user wants done with a problem row."""

    SKIP = "skip"
    NEW = "new"  # a game or a player, although it looks like one that the club had
    CORRECTION = "correction"  # of the game that it looks like


@dataclass(frozen=True)
class Choices:
    roster: bool | None = None  # None leaves it to the sheet
    columns: tuple[str, ...] | None = None  # a role for each column
    header: bool | None = None  # whether the table starts with one, where that is unclear
    answers: tuple[int, ...] = ()  # to the layout's questions, in the order asked
    day: date | None = None  # of games that have no date
    year: int | None = None  # of the first game, where the dates have none
    date_order: str = ""
    newest_first: bool | None = None
    skip_bad: bool = False
    ratings_include_games: bool | None = None
    seed_ratings: bool = False  # new players start at the ratings beside their games
    split_teams: bool | None = None  # whether "Ann & Bob" against "Cy & Di" is a doubles game
    any_ladder: bool = False  # none was chosen, so the sheet's events may tell which is meant
    asks_again: bool = False  # what the club remembers of this header is set aside
    # These two go by the row's index in the sheet.
    edits: Mapping[int, Row] = field(default_factory=dict)
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    verdict: Verdict | None = None  # on every other row that can take it
    respelt: frozenset[str] = frozenset()  # new names accepted as the misspellings they seem
    today: date = field(default_factory=date.today)

    def verdict_on(self, row: int) -> Verdict | None:
        return self.verdicts.get(row, self.verdict)
