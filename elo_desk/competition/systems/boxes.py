"""Boxes or divisions by strength, with promotion and relegation from one cycle to the next."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby, pairwise

from elo_desk.base.language import tr_later
from elo_desk.base.records import Ladder
from elo_desk.base.settings import Number, Setting
from elo_desk.competition import queue
from elo_desk.competition.match import Match
from elo_desk.competition.protocol import GROUP, Arrangement, Command, Groups
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.systems.round_robin import AllPlayAll, RoundRobin, settings_of_groups

_IN_DIVISIONS = {
    GROUP: tr_later("Division"),
    "Number of groups": tr_later("Number of divisions"),
    "How many. Otherwise the size of a group decides.": tr_later(
        "How many. Otherwise the size of a division decides."
    ),
    "Players in a group": tr_later("Players in a division"),
    "The most in one group.": tr_later("The most in one division."),
    "Groups are made": tr_later("Divisions are made"),
    "Add a group": tr_later("Add a division"),
    "Give each group a name of its own.": tr_later("Give each division a name of its own."),
    "A player can be in one group only.": tr_later("A player can be in one division only."),
}


class _SelfArranged(AllPlayAll):
    """Its sides choose when to play. Without `tables`, a game is on only on its own date."""

    def in_play(self, state: StageView) -> list[Match]:
        return queue.in_play(state, lambda fixture: fixture.day == date.today())

    def current(self, state: StageView) -> list[Match]:
        return state.playing or state.matches  # they are played in any order

    def playable(self, state: StageView) -> list[Match]:
        return state.playing if state.playing or state.queue_tables else state.unfinished

    def table_number(self, state: StageView, match: Match) -> int:
        is_placed = state.queue_tables or match in state.playing
        return super().table_number(state, match) if is_placed else 0


class Boxes(RoundRobin):
    label = tr_later("Division league")
    summary = tr_later(
        "Small round robins by strength. After each cycle, some go up and some down."
    )
    settings = (
        *settings_of_groups("5", "rating"),
        Setting(
            "promote",
            tr_later("Go up and down"),
            tr_later("How many change places between two divisions after a cycle."),
            "2",
            Number(0, 10, whole=True),
            basic=True,
        ),
        Setting(
            "minimum_games",
            tr_later("Games needed to go up"),
            tr_later("Whoever played fewer is not promoted."),
            "0",
            Number(0, 100, whole=True),
        ),
    )
    pacing = _SelfArranged()
    arrangement = Arrangement(tr_later("Divisions"), None)
    commands = (Command.WITHDRAW, Command.NEXT_CYCLE)
    group_name = staticmethod(lambda index: str(index + 1))
    words = (_IN_DIVISIONS,)

    def usual(self, ladder: Ladder) -> dict[str, str]:
        return super().usual(ladder) | ({"scoring": "7-1 6-2 5-3"} if ladder.set_points else {})

    def carried_over(self, latest: Mapping[str, str]) -> dict[str, str]:
        return {}  # an evening's tables mean nothing to a month's boxes

    def group_heading(self, name: str) -> str:
        return self.say(tr_later("Division {name}"), name=name) if name.isdecimal() else name

    def next_groups(self, state: StageView) -> Groups:
        """Promote and relegate. Whoever has withdrawn is left out, and newcomers start last."""
        staying = [c for c, entrant in state.entrants.items() if not entrant.withdrawn]
        boxes = {
            name: [placing.competitor for placing in placings if placing.competitor in staying]
            for name, placings in state.ranking.groups.items()
            if name
        }
        moved = {competitor: name for name, box in boxes.items() for competitor in box}
        for (above, upper), (below, lower) in pairwise(boxes.items()):
            earned = [c for c in lower if _games(state, c) >= state.settings["minimum_games"]]
            count = min(state.settings["promote"], len(upper) // 2, len(lower) // 2, len(earned))
            moved |= dict.fromkeys(upper[len(upper) - count :], below)
            moved |= dict.fromkeys(earned[:count], above)
        for last in list(boxes)[-1:]:
            moved |= {c: last for c in staying if c not in moved and c in state.here}
        return {
            name: [competitor for competitor in moved if moved[competitor] == name]
            for name in boxes
        }

    def parted_by_seed(self, state: StageView) -> list[list[int]]:
        box_of = {c: name for name, box in self.next_groups(state).items() for c in box}
        levels = (
            [placing.competitor for placing in level if placing.competitor in box_of]
            for name, placings in state.ranking.groups.items()
            if name
            for _, level in groupby(placings, lambda placing: placing.place)
        )
        return [level for level in levels if len({box_of[competitor] for competitor in level}) > 1]


def _games(state: StageView, competitor: int) -> int:
    return sum(match.is_finished for match in state.by_competitor.get(competitor, ()))


SYSTEM = Boxes()
