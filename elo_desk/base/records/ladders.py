"""A ladder and what belongs to it, other than its games and events."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from elo_desk.base.handicaps import handicap_label
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records.references import GameId, LadderId, PlayerId

# They are stored in English, and shown in the language of whoever reads.
USUAL_SIDES = (tr_later("White"), tr_later("Black"), tr_later("Sente"), tr_later("Gote"))


class Shape(StrEnum):
    """What a ladder's games look like."""

    SINGLES = "singles"  # or doubles, where the rules allow them
    DOUBLES = "doubles"  # like singles, but partners are expected
    TEAMS = "teams"  # two sides of any size
    MANY = "many"  # any number of sides, in finishing order


class Run(NamedTuple):
    """A stretch of games with this many wins and no more losses."""

    wins: int
    losses: int = 0


class Promotion(NamedTuple):
    """The runs of which any one earns a rank, or a lower one that has no rule of its own."""

    level: int
    runs: tuple[Run, ...]


class Ladder(NamedTuple):
    id: int
    name: str
    side_a: str = ""  # empty where the sides have no names
    side_b: str = ""
    scores: bool = False  # the form asks for the score
    titles: tuple[tuple[int, str], ...] = ()  # (lowest rating, title), ascending
    archived: bool = False
    sport: str = ""  # decides its words, marks, fields and competitions; empty if unknown
    shape: Shape = Shape.SINGLES
    set_points: int = 0  # that win a set, by two clear; 0 where there is no such rule
    unlisted: bool = False  # kept off the site
    doubles_apart: bool = False  # doubles that are entered here go to a ladder of their own
    promotions: tuple[Promotion, ...] = ()  # ascending
    run_meetings: int = 0  # games a day against one opponent that count in a run; 0 for all
    run_lapse: int = 0  # days away after which a run is forgotten; 0 for never

    @property
    def side_names(self) -> tuple[str, str]:
        """The names of the sides, in the reader's language."""
        a, b = (tr(side) if side in USUAL_SIDES else side for side in (self.side_a, self.side_b))
        return a, b


class RuleSet(NamedTuple):
    id: int
    ladder: LadderId
    since: date | None  # None for the rules that the history starts with
    system: str
    settings: Mapping[str, str]  # as `--set` takes them


class Start(NamedTuple):
    """A player's own starting values on one ladder."""

    id: int
    ladder: LadderId
    player: PlayerId
    rating: float | None = None
    deviation: float | None = None
    previous_games: int = 0
    stand_in_year: int | None = None  # for an erased year of birth that had decided a junior's K


class Handicap(NamedTuple):
    id: int
    ladder: LadderId
    name: str
    points: float  # rating points that it is worth to the side that receives it
    gap: int | None = None  # it is due from this many ranks apart

    @property
    def label(self) -> str:
        """The name in the reader's language."""
        return handicap_label(self.name)


class Season(NamedTuple):
    id: int
    ladder: LadderId
    name: str
    first_day: date
    last_day: date
    pull_back: float = 0.0  # share of the way to the start that ratings move on the first day
    by_percentage: bool = False
    minimum_games: int = 0


class Rank(NamedTuple):
    """A dan or kyu rank that a player holds from a day on, on every ladder of the sport."""

    id: int
    sport: str
    player: PlayerId
    since: date | None  # None for the rank that they came with
    level: int  # 0 is 1 kyu, 1 is 1 dan and -1 is 2 kyu
    after: GameId | None = None  # that day's games up to this one were played at the old rank
    note: str = ""
