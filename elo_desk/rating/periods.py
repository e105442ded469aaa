"""Rating periods: values frozen for an event or a month, while running totals move on."""

from datetime import date
from functools import cache
from typing import Generic, Self, TypeVar

from elo_desk.base.language import tr_later
from elo_desk.base.settings import Choice, Setting

T = TypeVar("T")

PERIOD = Setting(
    "period",
    tr_later("Ratings stay frozen for"),
    tr_later("All games of a period are rated from the ratings at its start."),
    "game",
    Choice(
        {"game": tr_later("One game"), "event": tr_later("An event"), "month": tr_later("A month")}
    ),
)


@cache
def month_of(day: int) -> int:
    """Count the months since the year 0, so that differences count months."""
    calendar_day = date.fromordinal(day)
    return calendar_day.year * 12 + calendar_day.month - 1


def period_of(period: str, day: int, event: int) -> int:
    """Return a key for the game's period. Games with no event form one period a day."""
    # Events count down from -1, months up from 20,000 and days up from 600,000.
    return month_of(day) if period == "month" else -event or day


class Frozen(Generic[T]):
    """Remembers what each player's value was when each period began.

    Events may overlap and last for years, so any period can still be asked for. Each player
    has a chain of superseded values, newest first, which copies share.
    """

    def __init__(self) -> None:
        self._began: dict[int, int] = {}  # period -> how many periods had begun by then
        self._superseded: dict[int, tuple[int, T, object]] = {}

    def copy(self) -> Self:
        twin = type(self)()
        twin._began, twin._superseded = self._began.copy(), self._superseded.copy()
        return twin

    def begin(self, period: int) -> None:
        self._began.setdefault(period, len(self._began) + 1)

    def supersede(self, player: int, value: T) -> None:
        """Remember a player's value, just before it changes."""
        newest = self._superseded.get(player)
        if newest is None or newest[0] < len(self._began):
            self._superseded[player] = (len(self._began), value, newest)

    def value(self, player: int, period: int, current: T) -> T:
        began = self._began.get(period)
        link = self._superseded.get(player) if began else None
        while link and began and link[0] >= began:
            _, current, link = link  # type: ignore[assignment]
        return current
