"""Elo's system: a rating moves by K times the difference between score and expectation."""

import re

from elo_desk.base.language import tr, tr_later, trc_later
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.settings import Choice, Number, Setting
from elo_desk.rating import common_settings as common
from elo_desk.rating.periods import PERIOD
from elo_desk.rating.protocol import System
from elo_desk.rating.systems.elo.engine import EloEngine
from elo_desk.rating.systems.elo.wording import describe

KStep = tuple[float, float]  # K, and the games or the rating from which it applies

_K = Number(0.1, 1000)


def _step(text: str, threshold: Number) -> KStep:
    k, _, start = text.partition("@")
    return _K(k), threshold(start)


def _k_steps(text: str) -> tuple[KStep, ...]:
    if "@" not in text:
        return ((_K(text), 0),)
    try:
        parts = re.sub(r"(@\s*\d+)\s*,", r"\1;", text).split(";")  # K may have a decimal comma
        steps = [_step(part, Number(0, 1e6, whole=True)) for part in parts]
    except ValueError:
        steps = []
    starts = [start for _, start in steps]
    if starts[:1] != [0] or starts != sorted(set(starts)):
        raise ValueError(tr("steps of K above 0 by games played, rising from 0, like 32@0,16@30"))
    return tuple(steps)


def _k_top(text: str) -> KStep | None:
    try:
        return None if text == "off" else _step(text, Number(0, MAX_RATING))
    except ValueError:
        raise ValueError(tr("a K above 0 and a rating, like 10@2400, or off")) from None


_SETTINGS = (
    common.START,
    Setting(
        "k",
        tr_later("K factor"),
        tr_later(
            "The most that a game can move a rating. 40@0,20@30 means 40, then 20 from 30 games."
        ),
        "32",
        _k_steps,
        basic=True,
    ),
    Setting(
        "k_top",
        tr_later("K at the top"),
        tr_later("10@2400 means K 10 from a rating of 2400 upward."),
        "off",
        _k_top,
    ),
    Setting(
        "scale",
        trc_later("of ratings", "Scale"),
        tr_later("The rating gap at which the odds are ten to one."),
        "400",
        Number(1, 10_000),
    ),
    Setting(
        "rounding",
        tr_later("Rounding"),
        tr_later("Of each new rating. Standings show whole numbers either way."),
        "none",
        Choice(
            {
                "none": tr_later("Keep the decimals"),
                "nearest": tr_later("To the nearest whole number"),
                "truncate": tr_later("Cut off the decimals"),
            }
        ),
    ),
    common.FLOOR,
    PERIOD,
    common.SCORE,
    common.SIDE_EDGE,
    common.PROVISIONAL_GAMES,
    *common.REQUIRED,
    common.DECAY,
)

SYSTEM = System(
    label=tr_later("Elo"),
    summary=tr_later("The classic. Members can check every change on paper."),
    settings=_SETTINGS,
    engine=EloEngine,
    describe=describe,
    presets={"classic": {}, "tiered": {"start": "1200", "k": "32@0,16@30"}},
    check=common.check_floor,
    cached_from=30_000,
    checkpoint_games=8192,
)
