"""The sports. One record says all that follows from what is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from elo_desk.base.handicaps import PIECES, stones_name
from elo_desk.base.language import current, tr_later
from elo_desk.base.records import Ladder, Shape
from elo_desk.base.records.ladders import Promotion, Run

Settings = Mapping[str, str]  # as `--set` takes them

# Those of the Takashimadaira shogi club: up to 10, 5 and 1 kyu, and then for each dan.
USUAL_PROMOTIONS = (
    Promotion(-9, (Run(3),)),
    *(
        Promotion(level, (Run(in_a_row), Run(wins, 2)))
        for level, in_a_row, wins in (
            *((-4, 5, 8), (0, 7, 10), (1, 8, 13), (2, 10, 14)),
            *((3, 12, 15), (4, 15, 18), (5, 18, 24)),
        )
    ),
)
_CIRCLES = ("○", "△", "●")
_PLAIN = Ladder(0, "", doubles_apart=True)


@dataclass(frozen=True)
class Sport:
    label: str  # it and the other words are marked with `tr_later`
    competitions: Mapping[str, Settings]  # those that suit it, the most usual first

    # A new ladder's first choices, all of which a club can change
    ladder: Ladder = _PLAIN
    rules: Settings = field(default_factory=dict)
    handicaps: Mapping[str, int] = field(default_factory=dict)  # in rating points, by name
    rank_bands: bool = False  # bands of ratings are named like dan and kyu

    # Its words, marks and fields
    marks: tuple[str, str, str] | None = None  # of a win, a draw and a loss, in place of figures
    at_boards: bool = False  # "Board 3" rather than "Table 3"
    sets: bool = False  # a match may be typed as its sets
    federation: bool = False  # federation details, TRF and tie-breaks such as Buchholz
    table_size: int = 4  # where games have many sides
    full_tables: bool = False  # a table takes exactly its number, and the rest sit out
    japanese: bool = False  # its players' names have readings, in any language
    first_dan: int | None = None  # where ranks are held: the rating that 1 dan starts with
    level_game: str = tr_later("None")  # the word for no handicap
    komi: float | None = None  # of a level game

    @property
    def ranks(self) -> bool:
        return self.first_dan is not None

    @property
    def readings(self) -> bool:
        """Whether to ask how a name is read."""
        return self.japanese or current() == "ja"


def _plainly(*competitions: str) -> dict[str, Settings]:
    return {name: {} for name in competitions}


_DOJO = _plainly("close", "round_robin", "knockout", "swiss")
_NO_DRAWS, _DOUBLES = {"draws": "off"}, {"draws": "off", "doubles": "on"}
_BY_ITTF = {"scoring": "ittf"}
_BY_GOALS = {"scoring": "3-1-0", "tiebreaks": "difference,scored,direct"}
SPORTS = {
    "chess": Sport(
        tr_later("Chess"),
        _plainly("close", "swiss", "keizer", "round_robin", "knockout", "team_match"),
        _PLAIN._replace(side_a="White", side_b="Black"),
        at_boards=True,
        federation=True,
    ),
    "go": Sport(
        tr_later("Go"),
        _DOJO,
        _PLAIN._replace(side_a="Black", side_b="White"),
        _NO_DRAWS,
        {stones_name(stones): 100 * stones - 50 for stones in range(1, 10)},
        rank_bands=True,
        marks=_CIRCLES,
        at_boards=True,
        first_dan=2100,
        level_game=tr_later("Even game"),
        komi=6.5,
    ),
    "shogi": Sport(
        tr_later("Shogi"),
        _DOJO,
        _PLAIN._replace(side_a="Sente", side_b="Gote", promotions=USUAL_PROMOTIONS),
        _NO_DRAWS,
        dict(zip(PIECES, (100, 250, 300, 400, 600, 800, 1000, 1200, 1400), strict=True)),
        marks=_CIRCLES,
        at_boards=True,
        japanese=True,
        first_dan=1900,
        level_game=tr_later("Even"),
    ),
    "table_tennis": Sport(
        tr_later("Table tennis"),
        {
            "close": {},
            "groups_knockout": _BY_ITTF,
            "boxes": {},
            "round_robin": _BY_ITTF,
            "knockout": {},
            "team_match": {"order": "nine_singles"},
        },
        _PLAIN._replace(scores=True, set_points=11),
        _DOUBLES,
        {"1 point": 70} | {f"{points} points": 70 * points for points in range(2, 8)},
        sets=True,
    ),
    "foosball": Sport(
        tr_later("Foosball"),
        _plainly("close", "round_robin", "knockout", "groups_knockout"),
        _PLAIN._replace(scores=True),
        _DOUBLES,
        sets=True,
    ),
    "mahjong": Sport(
        tr_later("Mahjong"),
        _plainly("close"),
        Ladder(0, "", scores=True, shape=Shape.MANY),
        {"k": "12"},  # where luck decides much, K 32 forecasts worse than a coin
        full_tables=True,
    ),
    "board_games": Sport(
        tr_later("Board games"), _plainly("close"), Ladder(0, "", shape=Shape.MANY), {"k": "24"}
    ),
    "team_sports": Sport(
        tr_later("Team sports"),
        {
            "close": {},
            "round_robin": _BY_GOALS,
            "knockout": {},
            "groups_knockout": _BY_GOALS,
            "boxes": _BY_GOALS,
        },
        Ladder(0, "", scores=True, shape=Shape.TEAMS),
    ),
    "other": Sport(
        tr_later("Other"),
        _plainly("close", "round_robin", "swiss", "knockout"),
        sets=True,
        federation=True,
    ),
}


def sport_of(ladder: Ladder) -> Sport:
    return SPORTS.get(ladder.sport, SPORTS["other"])
