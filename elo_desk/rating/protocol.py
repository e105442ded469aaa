"""What every rating system provides. Nothing outside `rating` asks which system it has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from elo_desk.base.document import Document
from elo_desk.base.settings import Setting
from elo_desk.rating.seats import Floats
from elo_desk.rating.statement import StatementLine, plain_statement

# Days are `date.toordinal()` numbers. Players are small positive numbers, and 0 is nobody.
RATED_GAME = np.dtype(
    [
        ("day", "i4"),
        ("a", "i4"),
        ("b", "i4"),
        ("lineup", "i4"),  # see `base.lineups`; 0 for one against one
        ("event", "i4"),  # 0 for none
        # The rest is said of two sides only.
        ("score", "f8"),  # of side a, from 0 to 1: the result, or the share of the points
        ("handicap", "f8"),  # rating points in favour of side a; may be negative
        ("sides_known", "?"),  # a side edge applies only where this is true
        ("margin_in_sets", "?"),  # the margin is the winner's share of all the sets' points
        ("margin", "f8"),  # of the winner; NaN where the score is not known
    ],
    align=True,
)
Games = NDArray[np.void]


def duels(rows: Sequence[tuple[int, int, int, float]], **alike: float) -> Games:
    """Make games of one against one from (day, a, b, score), with other fields `alike` in all."""
    games = np.zeros(len(rows), RATED_GAME)
    games["day"], games["a"], games["b"], games["score"] = np.reshape(rows, (-1, 4)).T
    for name, value in {"margin": np.nan, **alike}.items():
        games[name] = value
    return games


def edges(games: Games, side_edge: float) -> Floats:
    """Return each game's points in favour of side a: the handicap and the side edge."""
    points: Floats = games["handicap"] + np.where(games["sides_known"], side_edge, 0)
    return points


Values = Mapping[str, Any]  # parsed settings by key
Names = Callable[[int], str]


class Newcomer(NamedTuple):
    """What is known of a player before their first game."""

    rating: float | None = None
    deviation: float | None = None
    previous_games: int = 0
    birth_year: int | None = None


class Standing(NamedTuple):
    rating: float | None  # None while unrated
    provisional: bool
    deviation: float | None = None
    published: float | None = None  # where the system has a list apart from the live figure
    progress: str = ""  # towards a first rating, such as "3 of 5 games"


class Moves(NamedTuple):
    """What games did, a value per seat, in the order of `Seating`.

    A column may also be a single number that holds for all seats. NaN stands for "none".
    """

    expected: ArrayLike  # the seat's own side's forecast, made before the game
    k: ArrayLike  # the effective K where the system has no K of its own
    before: ArrayLike  # running totals, also inside a frozen period
    after: ArrayLike
    provisional: ArrayLike  # after the game
    deviation: ArrayLike = np.nan  # after the game
    frozen: ArrayLike = np.nan  # the rating that the forecast used, where that is not `before`


class Rated(NamedTuple):
    moves: Moves
    chances: Floats  # the forecast for each of `Seating.pairs`


class Engine(Protocol):
    """The state of all ratings at one point of a replay.

    Calls come in order of date. How the games are cut into calls of `play`, when a player
    is entered and whether the engine was copied on the way must not change any figure.
    """

    def copy(self) -> Self:
        """Return an independent engine. This is called often, so share what never changes."""

    def use(self, values: Values) -> None:
        """Apply other settings of the same system from here on."""

    def enter(self, player: int, newcomer: Newcomer) -> None:
        """Add a player. This is called once, some time before any other mention of them."""

    def play(self, games: Games) -> Rated: ...

    def shift(self, player: int, amount: float, day: int) -> None:
        """Move a rating by an adjustment, a decay step or a season's pull-back."""

    def standing(self, player: int, day: int) -> Standing:
        """Return the standing on `day`, which is not before the last game. Change nothing."""

    def explain(self, games: Games, names: Names) -> list[Document]:
        """Say what each game would do if these were played next, and why. Change nothing."""


@dataclass(frozen=True)
class System:
    """A rating system. Each module of `rating.systems` declares one as `SYSTEM`."""

    label: str  # `label` and `summary` are marked with `tr_later`
    summary: str
    settings: tuple[Setting, ...]  # its own, followed by those of `common_settings` that apply
    engine: Callable[[Values], Engine]
    describe: Callable[[Values], Document]  # "How our ratings work", the system's own part
    presets: Mapping[str, Mapping[str, str]]  # by name: the settings that differ from the defaults
    check: Callable[[Values], None] = field(default=lambda values: None)  # raises `Refusal`
    statement: Callable[[Sequence[StatementLine]], Document] = (
        plain_statement  # one player's games, summed up
    )
    rates_any_shape: bool = True  # or only one against one
    publishes: bool = False  # fills in `Standing.published`
    has_deviation: bool = False
    can_learn_side_edge: bool = False
    sports: tuple[str, ...] = ()  # offered only for these, and in no comparison; empty for all
    # Under go's point system: by the gap, Black's stones and the komi that White gives.
    stones: Callable[[Values, int], tuple[int, float]] | None = None
    rank_start: Callable[[Values, int], float] | None = None  # by the level of a held rank
    cached_from: int = 4000  # games; fewer are replayed too fast to be kept between runs
    checkpoint_games: int = 1024  # games between saved states: cost of a copy against a replay
    last_checkpoint_games: int = 256  # the same, at the very end
