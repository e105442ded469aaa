"""What is played decides a new ladder's first choices. All can be changed later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from elo_desk.base.handicaps import PIECES, stones_name
from elo_desk.base.language import tr
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import Handicap, Ladder, Shape
from elo_desk.base.records.ladders import Promotion, Run
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.handicaps import USUAL_GAPS
from elo_desk.rating.rules import DEFAULT_PRESET, Rules, preset, presets

SPORT_SETTINGS = ("draws", "doubles")  # they follow from what is played, under any system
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


@dataclass(frozen=True)
class Setup:
    """A ladder to be, less its name and its rating system."""

    ladder: Ladder
    settings: Mapping[str, str] = field(default_factory=dict)
    handicaps: tuple[Handicap, ...] = ()

    @property
    def label(self) -> str:
        if self.ladder.name:
            return tr("As on “{ladder}”", ladder=self.ladder.name)
        return tr(sport_of(self.ladder).label)

    def shaped(self, shape: Shape) -> "Setup":
        partners = {"doubles": "on"} if shape is Shape.DOUBLES else {}
        return Setup(
            self.ladder._replace(shape=shape), {**self.settings, **partners}, self.handicaps
        )

    def rules(self, preset_name: str = DEFAULT_PRESET) -> Rules:
        """The sport's K is for the default preset only; the others bring their own."""
        own = self.settings.keys() if preset_name == DEFAULT_PRESET else SPORT_SETTINGS
        return preset(preset_name).changed({k: v for k, v in self.settings.items() if k in own})


def sports() -> dict[str, Setup]:
    """Handicap values are starting points, for each club to tune."""
    stones = {stones_name(n): 100 * n - 50 for n in range(1, 10)}
    pieces = dict(zip(PIECES, (100, 250, 300, 400, 600, 800, 1000, 1200, 1400), strict=True))
    points = {f"{n} point{'s' * (n > 1)}": 70 * n for n in range(1, 8)}
    no_draws = {"draws": "off"}
    doubles = {"draws": "off", "doubles": "on"}
    new = Ladder(0, "", doubles_apart=True)
    scored, many = new._replace(scores=True), new._replace(shape=Shape.MANY, doubles_apart=False)
    setups = (
        Setup(new._replace(sport="chess", side_a="White", side_b="Black")),
        Setup(
            new._replace(sport="go", side_a="Black", side_b="White", titles=dan_and_kyu()),
            no_draws,
            _table(stones),
        ),
        Setup(
            new._replace(sport="shogi", side_a="Sente", side_b="Gote", promotions=USUAL_PROMOTIONS),
            no_draws,
            _table(pieces),
        ),
        Setup(scored._replace(sport="table_tennis", set_points=11), doubles, _table(points)),
        Setup(scored._replace(sport="foosball"), doubles),
        # Where luck decides much, K 32 forecasts worse than a coin.
        Setup(many._replace(sport="mahjong", scores=True), {"k": "12"}),
        Setup(many._replace(sport="board_games"), {"k": "24"}),
        Setup(scored._replace(sport="team_sports", shape=Shape.TEAMS, doubles_apart=False)),
        Setup(new._replace(sport="other")),
    )
    return {setup.ladder.sport: setup for setup in setups}


def presets_for(ladder: Ladder) -> list[tuple[str, Rules]]:
    return [(name, rules) for name, rules in presets(ladder.sport) if suits(rules, ladder)]


def suits(rules: Rules, ladder: Ladder) -> bool:
    fits_shape = ladder.shape is Shape.SINGLES or rules.system.rates_any_shape
    return fits_shape and ladder.sport in (rules.system.sports or [ladder.sport])


def like(ratings: Ratings) -> Setup:
    """A second ladder is most often for the same game."""
    settings = {key: ratings.rules.settings[key] for key in SPORT_SETTINGS}
    ladder = ratings.ladder._replace(archived=False, titles=())
    return Setup(ladder, settings, tuple(ratings.handicaps))


def _table(worth: Mapping[str, int]) -> tuple[Handicap, ...]:
    return tuple(
        Handicap(0, 0, name, float(points), USUAL_GAPS.get(name)) for name, points in worth.items()
    )


def dan_and_kyu(first_dan: int = 2100, step: int = 100) -> tuple[tuple[int, str], ...]:
    """Titles from 20 kyu to 7 dan."""
    return tuple((first_dan + step * (level - 1), rank_text(level)) for level in range(-19, 8))


def mid_ratings(titles: Sequence[tuple[int, str]]) -> list[tuple[str, int]]:
    """For each title, a rating that does not lose it with the first defeat."""
    widths = [higher[0] - lower[0] for lower, higher in pairwise(titles)]
    widths += widths[-1:] or [0]  # the highest has no end
    return [
        (title, start + width // 2) for (start, title), width in zip(titles, widths, strict=True)
    ]
