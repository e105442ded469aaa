"""What other rules would do to the standings."""

from datetime import date
from typing import NamedTuple

from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import ladders
from elo_desk.club.reports.standings import Row, standings
from elo_desk.rating.common_settings import PROVISIONAL_GAMES, REQUIRED
from elo_desk.rating.rules import Rules


class Shift(NamedTuple):
    now: Row
    then: Row

    @property
    def change(self) -> float | None:
        now, then = self.now.rating, self.then.rating
        return None if now is None or then is None else then - now

    @property
    def differs(self) -> bool:
        marks = [(row.rank, row.status, row.decays_on) for row in self]
        return abs(self.change or 0) >= 0.5 or marks[0] != marks[1]


def preview(ratings: Ratings, rules: Rules, since: date | None) -> tuple[date, list[Shift]]:
    """Return the first day on which the new rules can differ, and its standings under both."""
    other = ladders.preview_rules(ratings, rules, since)
    day = max(ratings.as_of, since or date.min)
    now = {row.player.id: row for row in standings(ratings, day)}
    then = now.values() if other.terms.rules == ratings.terms.rules else standings(other, day)
    return day, [Shift(now[row.player.id], row) for row in then]


def moves_ratings(old: Rules, new: Rules) -> bool:
    """Tell whether a change of rules can move ratings, and not only marks such as provisional."""
    harmless = {setting.key for setting in (*REQUIRED, PROVISIONAL_GAMES)}
    if new.decay:
        harmless.remove("inactive_days")
    changed = {key for key, value in new.values.items() if old.values.get(key) != value}
    return old.system_name != new.system_name or not changed <= harmless
