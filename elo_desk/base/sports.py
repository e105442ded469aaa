"""The sports. One record says all that follows from what is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from elo_desk.base import sport_words as says
from elo_desk.base.handicaps import PIECES, stones_name
from elo_desk.base.language import current, tr, tr_later, trc, trc_later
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
class SetRule:
    """A set is won at the ladder's `set_points`, by two clear. These are the exceptions."""

    caps: Mapping[int, int] = field(default_factory=dict)  # by `set_points`: where one clear wins
    decider: int = 0  # the points of a tie-break that may be played in place of a last set

    def can_end(self, points: int, winner: float, loser: float) -> bool:
        if not points:
            return winner > loser
        two_clear = max(points, loser + 2)
        return loser < winner == min(two_clear, self.caps.get(points, two_clear))

    def is_decider(self, sets: Sequence[tuple[float, float]]) -> bool:
        """Tell whether the last of these is such a tie-break, played with the sets level."""
        *earlier, last = sets
        is_level = 2 * sum(a > b for a, b in earlier) == len(earlier)
        return bool(self.decider) and is_level and max(last) == max(self.decider, min(last) + 2)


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
    words: Sequence[says.Words] = ()  # in place of general texts; applied in this order
    at_boards: bool = False  # a club has enough of those, so their number is asked last
    on_courts: bool = False  # a lone score such as 6-4 is one set, and tables go by sets
    sets: bool = False  # a match may be typed as its sets
    set_rule: SetRule = SetRule()
    federation: bool = False  # federation details, TRF, FIDE's ratings, and Perf. in tables
    by_score: bool = False  # its tables go by what was scored, never by the opponents' strength
    table_size: int = 4  # where games have many sides
    full_tables: bool = False  # a table takes exactly its number, and the rest sit out
    uma: bool = False  # a league may go by mahjong's scores
    japanese: bool = False  # its players' names have readings, in any language
    first_dan: int | None = None  # where ranks are held: the rating that 1 dan starts with
    level_game: str = trc_later("handicap", "None")  # the word for no handicap
    komi: float | None = None  # of a level game

    def offers(self, preset: str) -> bool:
        """Tell whether a preset of rating rules is proposed to its clubs."""
        return self.federation or preset != "fide"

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
_TOURNAMENTS = ("round_robin", "knockout", "groups_knockout")
_FOR_SINGLES = ("close", "challenge", "boxes", *_TOURNAMENTS)
_FOR_PAIRS = ("americano", "mexicano", "close", "challenge", *_TOURNAMENTS)
_TENNIS_SETS = SetRule({4: 5, 6: 7, 8: 9}, decider=10)


def _racket_sport(
    label: str, competitions: Sequence[str], set_points: int, rule: SetRule, shape: Shape
) -> Sport:
    return Sport(
        label,
        _plainly(*competitions),
        _PLAIN._replace(scores=True, set_points=set_points, shape=shape),
        _DOUBLES,
        words=(says.ON_COURTS, says.IN_SETS, says.IN_BOXES),
        on_courts=True,
        sets=True,
        set_rule=rule,
        by_score=True,
    )


SPORTS = {
    "chess": Sport(
        tr_later("Chess"),
        _plainly("close", "swiss", "keizer", "round_robin", "knockout", "team_match"),
        _PLAIN._replace(side_a="White", side_b="Black"),
        words=(says.AT_BOARDS, says.OF_CHESS),
        at_boards=True,
        federation=True,
    ),
    "go": Sport(
        trc_later("the board game", "Go"),
        _DOJO,
        _PLAIN._replace(side_a="Black", side_b="White"),
        _NO_DRAWS,
        {stones_name(stones): 100 * stones - 50 for stones in range(1, 10)},
        rank_bands=True,
        marks=_CIRCLES,
        words=(says.AT_BOARDS, says.OF_GO),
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
        words=(says.AT_BOARDS,),
        at_boards=True,
        japanese=True,
        first_dan=1900,
        level_game=trc_later("no handicap", "Even"),
    ),
    "table_tennis": Sport(
        tr_later("Table tennis"),
        {
            "close": {},
            "groups_knockout": _BY_ITTF,
            "boxes": {},
            "challenge": {},
            "round_robin": _BY_ITTF,
            "knockout": {},
            "team_match": {"order": "nine_singles"},
        },
        _PLAIN._replace(scores=True, set_points=11),
        _DOUBLES,
        {"1 point": 70} | {f"{points} points": 70 * points for points in range(2, 8)},
        words=(says.WITH_ITTF, says.IN_SETS, says.IN_BOXES),
        sets=True,
    ),
    "tennis": _racket_sport(
        tr_later("Tennis"), (*_FOR_SINGLES, "americano"), 6, _TENNIS_SETS, Shape.SINGLES
    ),
    "padel": _racket_sport(tr_later("Padel"), _FOR_PAIRS, 6, _TENNIS_SETS, Shape.DOUBLES),
    "badminton": _racket_sport(
        tr_later("Badminton"),
        (*_FOR_SINGLES, "americano"),
        21,
        SetRule({21: 30, 15: 21}),
        Shape.SINGLES,
    ),
    "squash": _racket_sport(tr_later("Squash"), _FOR_SINGLES, 11, SetRule(), Shape.SINGLES),
    "pickleball": _racket_sport(tr_later("Pickleball"), _FOR_PAIRS, 11, SetRule(), Shape.DOUBLES),
    "foosball": Sport(
        tr_later("Foosball"),
        _plainly("close", "round_robin", "knockout", "groups_knockout", "challenge", "americano"),
        _PLAIN._replace(scores=True),
        _DOUBLES,
        sets=True,
    ),
    "mahjong": Sport(
        tr_later("Mahjong"),
        _plainly("close"),
        Ladder(0, "", scores=True, shape=Shape.MANY),
        {"k": "12"},  # where luck decides much, K 32 forecasts worse than a coin
        by_score=True,
        full_tables=True,
        uma=True,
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
        words=(says.ON_PITCHES, says.IN_GOALS),
    ),
    "other": Sport(  # it may be anything, so nothing is kept from it
        trc_later("sport", "Other"),
        _plainly("close", "round_robin", "swiss", "knockout"),
        words=(says.OF_CHESS, says.WITH_ITTF),
        sets=True,
        federation=True,
        uma=True,
    ),
}


def score_example(ladder: Ladder) -> str:
    """Return a score as it could be typed: a match of three sets, where they have a rule."""
    if not (points := ladder.set_points):
        return "3-1"
    close = max(points - 2, 0)
    first, third = min(points * 2 // 3, close), min(points // 2, close)
    return f"{points}-{first} {close}-{points} {points}-{third}"


def draw_word(ladder: Ladder) -> str:
    """Return the word for a drawn game, of which some languages have one for board games alone."""
    return trc("at a board", "Draw") if sport_of(ladder).at_boards else tr("Draw")


def sport_of(ladder: Ladder) -> Sport:
    return SPORTS.get(ladder.sport, SPORTS["other"])
