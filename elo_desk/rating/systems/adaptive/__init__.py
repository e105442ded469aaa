"""A rating with no K to choose: it learns from the club's own results how fast to move."""

from dataclasses import replace

from elo_desk.base.language import tr_later
from elo_desk.base.settings import Number
from elo_desk.rating import common_settings as common
from elo_desk.rating.protocol import System
from elo_desk.rating.systems.adaptive.engine import AdaptiveEngine
from elo_desk.rating.systems.adaptive.wording import LEARN, describe

SYSTEM = System(
    label=tr_later("Adaptive"),
    summary=tr_later("Tunes itself to your club and places people fastest. No K to choose."),
    settings=(
        replace(
            common.START,
            help=tr_later("For the first players. Later newcomers are placed by how others did."),
        ),
        replace(
            common.SIDE_EDGE,
            help=tr_later("What moving first, or playing at home, is worth: points, or “learn”."),
            parse=Number(-400, 400, words={LEARN: LEARN}),
            basic=True,
        ),
        common.SCORE,
        common.PROVISIONAL_GAMES,
        *common.REQUIRED,
    ),
    engine=AdaptiveEngine,
    describe=describe,
    presets={"adaptive": {}},
    has_deviation=True,
    checkpoint_games=4096,
)
