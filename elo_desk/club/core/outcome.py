"""What an action did: its steps, and what they mean for the ratings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from elo_desk.base.records import Game, R, Step
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.roster import Roster
from elo_desk.store.log import Alert

_NOTICEABLE = 0.005


@dataclass(frozen=True)
class Outcome:
    title: str  # marked with `tr_later`
    mode: str  # do, undo, redo or reverse
    steps: Sequence[Step]
    before: Mapping[int, Ratings]  # by ladder
    after: Mapping[int, Ratings]
    remarks: Sequence[str] = ()

    def added(self, kind: type[R]) -> list[R]:
        additions = (step for step in self.steps if step.table is kind and not step.before)
        return [record for step in additions for record in step.after]

    def moved(self, ladder: int) -> list[tuple[int, float]]:
        """Return (player, change) for everyone whose present rating moved, the largest first."""
        if ladder not in self.before or ladder not in self.after:
            return []
        old, new = self.before[ladder], self.after[ladder]
        day = max(old.as_of, new.as_of)
        totals = [ratings.cursor_on(day).players["rating"] for ratings in (old, new)]
        size = max(map(len, totals))
        was, now = (np.pad(np.nan_to_num(total), (0, size - len(total))) for total in totals)
        changes, formers = [], _former_rows(old.roster, new.roster)
        for player in np.flatnonzero(was != now).tolist():
            # Someone who has not played has no running total, and stands at their start.
            former = formers.get(player, player)
            before = float(was[former] if former < size else 0) or old.standing(former, day).rating
            after = float(now[player]) or new.standing(player, day).rating
            is_person = player in new.roster.order
            if is_person and before and after and abs(after - before) >= _NOTICEABLE:
                changes.append((player, after - before))
        return sorted(changes, key=lambda change: -abs(round(change[1], 6)))

    @cached_property
    def ladders_with_changed_games(self) -> set[int]:
        steps = (step for step in self.steps if step.table is Game)
        return {game.ladder for step in steps for games in step for game in games}

    @cached_property
    def alerts(self) -> list[Alert]:
        """The players who reach the alert line, and did not before this action."""
        found = []
        for ladder, ratings in self.after.items():
            line = ratings.rules["alert_line"]
            if line is None or not ratings.is_replayed:
                continue
            reached = _reaching(ratings, line, ratings.replay.rows_reused)
            if reached and ladder in self.before:
                earlier = self.before[ladder]
                if earlier.rules["alert_line"] is not None:
                    reached -= _reaching(earlier, min(line, earlier.rules["alert_line"]), 0)
            found += [Alert(ladder, player, line) for player in sorted(reached)]
        return found


def _former_rows(old: Roster, new: Roster) -> dict[int, int]:
    """Return the row that each person had before, where a join has given them another."""
    joined = {
        new.survivor(row): row
        for row in old.order.keys() & new.players.keys()
        if new.survivor(row) not in old.players
    }
    return joined | {
        row: old.survivor(row)
        for row in new.order.keys() & old.players.keys()
        if old.survivor(row) not in new.players
    }


def _reaching(ratings: Ratings, line: float, first_row: int) -> set[int]:
    rows = ratings.replay.history[first_row:]
    return set(rows["player"][rows["after"] >= line - 0.5].tolist())  # as displayed
