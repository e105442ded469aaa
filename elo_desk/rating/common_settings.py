"""Settings that mean the same under every system. Change a default with `dataclasses.replace`."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later, trc_later
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.settings import OFF, Choice, Number, Setting, Switch
from elo_desk.rating.protocol import Values

LEARN = "learn"  # in place of a value, where a system can find it from the games

_RANKED = Choice({"marked": tr_later("Marked"), "unranked": tr_later("Listed without a rank")})

START = Setting(
    "start",
    tr_later("Starting rating"),
    tr_later("For a newcomer who has no starting rating of their own."),
    "1500",
    Number(0, MAX_RATING),
    basic=True,
)
FLOOR = Setting(
    "floor",
    trc_later("lowest rating", "Floor"),
    tr_later("A rating never falls below it."),
    "100",
    Number(0, MAX_RATING, words=OFF),
)
SCORES = {"result": tr_later("Win, draw or loss"), "share": tr_later("Share of the points")}
SCORE = Setting(
    "score",
    tr_later("What counts"),
    tr_later("With the share of points, 11–9 moves ratings less than 11–2."),
    "result",
    Choice(SCORES),
)
SIDE_EDGE = Setting(
    "side_edge",
    tr_later("Edge of the first side"),
    tr_later("Rating points that moving first, or playing at home, is worth."),
    "0",
    Number(-400, 400),
)
PROVISIONAL_GAMES = Setting(
    "provisional_games",
    tr_later("Provisional under (games)"),
    tr_later("A rating that rests on fewer games is marked as provisional."),
    "10",
    Number(0, 1000, whole=True),
)
DECAY = Setting(
    "decay",
    tr_later("Decay (%)"),
    tr_later("Every 30 days an inactive player's rating moves this far down towards the mean."),
    "off",
    Number(0, 100, words=OFF),
)

# The replay and the standings read these, so every system has them.
REQUIRED = (
    Setting(
        "draws",
        trc_later("whether games can be drawn", "Draws"),
        tr_later("Switch off for games that always have a winner."),
        "on",
        Switch(),
        basic=True,
    ),
    Setting(
        "doubles",
        tr_later("Doubles"),
        tr_later("The form offers a partner for each side."),
        "off",
        Switch(),
        basic=True,
    ),
    Setting(
        "provisional",
        tr_later("Provisional players are"),
        tr_later("Whether a provisional rating earns a rank in the standings."),
        "marked",
        _RANKED,
    ),
    Setting(
        "inactive_days",
        tr_later("Inactive after (days)"),
        tr_later("The rating is kept, and one game makes the player active again."),
        "365",
        Number(1, 36500, whole=True),
    ),
    Setting(
        "inactive",
        tr_later("Inactive players are"),
        tr_later("Whether an inactive player keeps a rank in the standings."),
        "marked",
        _RANKED,
    ),
    Setting(
        "alert_line",
        tr_later("Alert line"),
        tr_later("No ceiling, but you are told when a rating reaches it."),
        "3000",
        Number(0, MAX_RATING, words=OFF),
    ),
)


def check_floor(values: Values) -> None:
    if values["floor"] is not None and values["floor"] > values["start"]:
        message = tr(
            "The floor ({floor:g}) cannot be above the starting rating ({start:g}).",
            floor=values["floor"],
            start=values["start"],
        )
        raise Refusal(message, "floor")
