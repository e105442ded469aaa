"""A rating with no K to choose: it learns from the club's own results how fast to move."""

from dataclasses import replace

from elo_desk.base.language import tr_later
from elo_desk.base.settings import Choice, Number
from elo_desk.rating import common_settings as common
from elo_desk.rating.protocol import System
from elo_desk.rating.systems.adaptive.engine import AdaptiveEngine
from elo_desk.rating.systems.adaptive.wording import describe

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
            parse=Number(-400, 400, words={common.LEARN: common.LEARN}),
            basic=True,
        ),
        replace(
            common.SCORE,
            help=tr_later("With margins, 11–9 moves ratings less than 11–2, if that proves right."),
            parse=Choice({**common.SCORES, common.LEARN: tr_later("The result and its margin")}),
        ),
        common.PROVISIONAL_GAMES,
        *common.REQUIRED,
    ),
    engine=AdaptiveEngine,
    describe=describe,
    presets={"adaptive": {"score": common.LEARN}},
    has_deviation=True,
    can_learn_side_edge=True,
    cached_from=100,
    checkpoint_games=4096,
    last_checkpoint_games=64,
)
