"""Glicko-2: each rating carries a deviation, and moves fast for as long as that is wide."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.settings import Number, Setting
from elo_desk.rating import common_settings as common
from elo_desk.rating.periods import PERIOD
from elo_desk.rating.protocol import System, Values
from elo_desk.rating.systems.glicko2.engine import Glicko2Engine
from elo_desk.rating.systems.glicko2.wording import describe

_DEVIATION = Number(1, 1000)

_SETTINGS = (
    common.START,
    Setting(
        "deviation",
        tr_later("Starting deviation"),
        tr_later("How unsure a newcomer's rating is. Idle time never widens one beyond this."),
        "350",
        _DEVIATION,
        basic=True,
    ),
    PERIOD,
    Setting(
        "provisional_deviation",
        tr_later("Provisional from (deviation)"),
        tr_later("A rating this unsure is marked as provisional."),
        "110",
        _DEVIATION,
    ),
    Setting(
        "lowest_deviation",
        tr_later("Lowest deviation"),
        tr_later("When rating game by game, this keeps busy players' ratings moving."),
        "45",
        _DEVIATION,
    ),
    Setting(
        "period_days",
        tr_later("Days to a period"),
        tr_later("When rating game by game, fewer days make an idle deviation grow faster."),
        "4.665",
        Number(0.1, 3650),
    ),
    Setting(
        "volatility",
        tr_later("Starting volatility"),
        tr_later("How much a player's strength is thought to change in one period."),
        "0.06",
        Number(0.001, 0.1),
    ),
    Setting(
        "tau",
        tr_later("Tau"),
        tr_later("How fast volatility may change. Usually from 0.3 to 1.2."),
        "0.5",
        Number(0.01, 2),
    ),
    common.FLOOR,
    common.SCORE,
    common.SIDE_EDGE,
    *common.REQUIRED,
    common.DECAY,
)


def _check(values: Values) -> None:
    common.check_floor(values)
    if values["period"] != "game":
        return
    if values["lowest_deviation"] > values["deviation"]:
        message = tr("The lowest deviation cannot be above the starting deviation.")
        raise Refusal(message, "lowest_deviation")
    if values["provisional_deviation"] <= values["lowest_deviation"]:
        message = tr("Every rating would stay provisional: no deviation can fall that low.")
        raise Refusal(message, "provisional_deviation")


SYSTEM = System(
    label=tr_later("Glicko-2"),
    summary=tr_later("Knows how sure each rating is, so newcomers find their level quickly."),
    settings=_SETTINGS,
    engine=Glicko2Engine,
    describe=describe,
    presets={"glicko2": {}},
    check=_check,
    has_deviation=True,
    checkpoint_games=4096,
)
