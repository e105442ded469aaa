"""What is played decides a new ladder's first choices. All can be changed later."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from elo_desk.base.language import tr, trn
from elo_desk.rating.rules import DEFAULT_PRESET, Rules, preset


@dataclass(frozen=True)
class Sport:
    label: str
    sides: tuple[str, str] = ("", "")
    scores: bool = False
    settings: Mapping[str, str] = field(default_factory=dict)
    handicaps: tuple[tuple[str, float], ...] = ()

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
            tr("Go"), (tr("Black"), tr("White")), False, no_draws, ((tr("No komi"), 50.0), *stones)
        ),
        "shogi": Sport(tr("Shogi"), (tr("Sente"), tr("Gote")), False, no_draws, pieces),
        "table_tennis": Sport(tr("Table tennis"), scores=True, settings=doubles, handicaps=points),
        "foosball": Sport(tr("Foosball"), scores=True, settings=doubles),
        "other": Sport(tr("Other")),
    }


def dan_and_kyu(first_dan: int = 2100, step: int = 100) -> tuple[tuple[int, str], ...]:
    kyu = [(first_dan - step * n, tr("{n} kyu", n=n)) for n in range(20, 0, -1)]
    dan = [(first_dan + step * (n - 1), tr("{n} dan", n=n)) for n in range(1, 8)]
    return (*kyu, *dan)
