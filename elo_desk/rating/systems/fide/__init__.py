"""FIDE's arithmetic for standard chess: its table, K factors, monthly lists and first ratings."""

from elo_desk.base.language import tr_later
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.settings import OFF, Number, Setting
from elo_desk.rating import common_settings
from elo_desk.rating.protocol import System
from elo_desk.rating.systems.fide import wording
from elo_desk.rating.systems.fide.engine import FideEngine

SYSTEM = System(
    label=tr_later("FIDE"),
    summary=tr_later("The chess federation's arithmetic, with a list every month."),
    settings=(
        Setting(
            "unrated_below",
            tr_later("Unrated below"),
            tr_later("Whoever ends a month lower must earn a first rating again."),
            "1400",
            Number(0, 2200, whole=True),
            basic=True,
        ),
        Setting(
            "uncapped_from",
            tr_later("No 400-point rule from"),
            tr_later("Switch off for rapid and blitz, where the rule holds for everyone."),
            "2650",
            Number(0, MAX_RATING, whole=True, words=OFF),
        ),
        *common_settings.REQUIRED,
    ),
    engine=FideEngine,
    describe=wording.describe,
    statement=wording.statement,
    presets={"fide": {}},
    rates_any_shape=False,
    publishes=True,
    checkpoint_games=4096,
)
