"""What is played decides a new ladder's first choices. All can be changed later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from elo_desk.base.language import tr, tr_later, trn
from elo_desk.rating.rules import DEFAULT_PRESET, Rules, preset

# Japanese has a word for each.
_DAN = (
    *(tr_later("1 dan"), tr_later("2 dan"), tr_later("3 dan"), tr_later("4 dan")),
    *(tr_later("5 dan"), tr_later("6 dan"), tr_later("7 dan")),
)


@dataclass(frozen=True)
class Sport:
    label: str
    sides: tuple[str, str] = ("", "")
    scores: bool = False
    settings: Mapping[str, str] = field(default_factory=dict)
    handicaps: tuple[tuple[str, float], ...] = ()
    titles: tuple[tuple[int, str], ...] = ()

    def rules(self, preset_name: str = DEFAULT_PRESET) -> Rules:
        return preset(preset_name).changed(self.settings)


def sports() -> dict[str, Sport]:
    """Handicap values are starting points, for each club to tune."""
    stones = tuple((trn("{n} stone", "{n} stones", n), 100.0 * n - 50) for n in range(2, 10))
    pieces = (
        (tr("Lance"), 100.0),
        (tr("Bishop"), 250.0),
        (tr("Rook"), 300.0),
        (tr("Rook and lance"), 400.0),
        (tr("Two pieces"), 600.0),
        (tr("Four pieces"), 800.0),
        (tr("Six pieces"), 1000.0),
    )
    points = tuple((trn("{n} point", "{n} points", n), 70.0 * n) for n in range(1, 8))
    no_draws = {"draws": "off"}
    doubles = {"draws": "off", "doubles": "on"}
    return {
        "chess": Sport(tr("Chess"), (tr("White"), tr("Black"))),
        "go": Sport(
            tr("Go"),
            (tr("Black"), tr("White")),
            False,
            no_draws,
            ((tr("No komi"), 50.0), *stones),
            dan_and_kyu(),
        ),
        "shogi": Sport(tr("Shogi"), (tr("Sente"), tr("Gote")), False, no_draws, pieces),
        "table_tennis": Sport(tr("Table tennis"), scores=True, settings=doubles, handicaps=points),
        "foosball": Sport(tr("Foosball"), scores=True, settings=doubles),
        "other": Sport(tr("Other")),
    }


def dan_and_kyu(first_dan: int = 2100, step: int = 100) -> tuple[tuple[int, str], ...]:
    kyu = [(first_dan - step * n, tr("{n} kyu", n=n)) for n in range(20, 0, -1)]
    dan = [(first_dan + step * (n - 1), tr(title)) for n, title in enumerate(_DAN, 1)]
    return (*kyu, *dan)


def mid_ratings(titles: Sequence[tuple[int, str]]) -> list[tuple[str, int]]:
    """For each title, a rating that does not lose it with the first defeat."""
    widths = [higher[0] - lower[0] for lower, higher in pairwise(titles)]
    widths += widths[-1:] or [0]  # the highest has no end
    return [
        (title, start + width // 2) for (start, title), width in zip(titles, widths, strict=True)
    ]
