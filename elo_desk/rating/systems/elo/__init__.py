"""Elo's system: a rating moves by K times the difference between score and expectation."""

from elo_desk.base.language import tr_later
from elo_desk.rating.common_settings import check_floor
from elo_desk.rating.protocol import System
from elo_desk.rating.systems.elo.engine import EloEngine
from elo_desk.rating.systems.elo.settings import SETTINGS
from elo_desk.rating.systems.elo.wording import describe

SYSTEM = System(
    label=tr_later("Elo"),
    summary=tr_later("The classic. Members can check every change on paper."),
    settings=SETTINGS,
    engine=EloEngine,
    describe=describe,
    presets={"classic": {}, "tiered": {"start": "1200", "k": "32@0,16@30"}},
    check=check_floor,
    cached_from=30_000,
    checkpoint_games=8192,
)
