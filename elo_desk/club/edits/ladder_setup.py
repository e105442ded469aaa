"""What a new ladder starts with: as its sport has it, or as another ladder does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import Handicap, Ladder, Shape
from elo_desk.base.sports import SPORTS, sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.handicaps import USUAL_GAPS
from elo_desk.rating.rules import DEFAULT_PRESET, Rules, preset, presets

SPORT_SETTINGS = ("draws", "doubles")  # they follow from what is played, under any system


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
        """Return the preset's rules for this sport. Only the default preset takes its K."""
        own = self.settings.keys() if preset_name == DEFAULT_PRESET else SPORT_SETTINGS
        return preset(preset_name).changed({k: v for k, v in self.settings.items() if k in own})


def sports() -> dict[str, Setup]:
    """Return a new ladder for each sport."""
    return {
        key: Setup(
            sport.ladder._replace(sport=key, titles=dan_and_kyu() if sport.rank_bands else ()),
            sport.rules,
            _table(sport.handicaps),
        )
        for key, sport in SPORTS.items()
    }


def presets_for(ladder: Ladder) -> list[tuple[str, Rules]]:
    return [(name, rules) for name, rules in presets(ladder.sport) if suits(rules, ladder)]


def suits(rules: Rules, ladder: Ladder) -> bool:
    fits_shape = ladder.shape is Shape.SINGLES or rules.system.rates_any_shape
    return fits_shape and ladder.sport in (rules.system.sports or [ladder.sport])


def like(ratings: Ratings) -> Setup:
    """Return the set-up of a second ladder for the same game."""
    settings = {key: ratings.rules.settings[key] for key in SPORT_SETTINGS}
    ladder = ratings.ladder._replace(archived=False, titles=())
    return Setup(ladder, settings, tuple(ratings.handicaps))


def _table(worth: Mapping[str, int]) -> tuple[Handicap, ...]:
    return tuple(
        Handicap(0, 0, name, float(points), USUAL_GAPS.get(name)) for name, points in worth.items()
    )


def dan_and_kyu(first_dan: int = 2100, step: int = 100) -> tuple[tuple[int, str], ...]:
    """Return bands from 20 kyu to 7 dan."""
    return tuple((first_dan + step * (level - 1), rank_text(level)) for level in range(-19, 8))


def mid_ratings(titles: Sequence[tuple[int, str]]) -> list[tuple[str, int]]:
    """Return, for each band, a rating that does not drop out of it with the first defeat."""
    widths = [higher[0] - lower[0] for lower, higher in pairwise(titles)]
    widths += widths[-1:] or [0]  # the highest has no end
    return [
        (title, start + width // 2) for (start, title), width in zip(titles, widths, strict=True)
    ]
