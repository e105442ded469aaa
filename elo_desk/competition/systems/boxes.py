"""Boxes or divisions by strength, with promotion and relegation from one cycle to the next."""

from itertools import groupby, pairwise

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Ladder
from elo_desk.base.settings import Number, Setting
from elo_desk.competition.protocol import Groups
from elo_desk.competition.stage_view import Contest
from elo_desk.competition.systems.round_robin import RoundRobin, settings_of_groups


class Boxes(RoundRobin):
    label = tr_later("Boxes or divisions")
    summary = tr_later(
        "Small round robins by strength. After each cycle, some go up and some down."
    )
    settings = (
        *settings_of_groups("5", "rating"),
        Setting(
            "promote",
            tr_later("Go up and down"),
            tr_later("How many change places between two boxes after a cycle."),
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
    has_cycles = self_arranged = True
    arrangement = tr_later("Divisions")
    group_name = staticmethod(lambda index: str(index + 1))

    def usual(self, ladder: Ladder) -> dict[str, str]:
        return {"scoring": "7-1 6-2 5-3"} if ladder.set_points else {}

    def group_title(self, name: str) -> str:
        return tr("Division {name}", name=name) if name.isdecimal() else name

    def next_groups(self, contest: Contest) -> Groups:
        """Those who have withdrawn are left out, and newcomers start at the bottom."""
        staying = [p for p, entrant in contest.entrants.items() if not entrant.withdrawn]
        boxes = {
            name: [placing.player for placing in placings if placing.player in staying]
            for name, placings in contest.ranking.groups.items()
            if name
        }
        moved = {player: name for name, box in boxes.items() for player in box}
        for (above, upper), (below, lower) in pairwise(boxes.items()):
            earned = [p for p in lower if _games(contest, p) >= contest.settings["minimum_games"]]
            count = min(contest.settings["promote"], len(upper) // 2, len(lower) // 2, len(earned))
            moved |= dict.fromkeys(upper[len(upper) - count :], below)
            moved |= dict.fromkeys(earned[:count], above)
        for last in list(boxes)[-1:]:
            moved |= {p: last for p in staying if p not in moved and p in contest.here}
        return {name: [player for player in moved if moved[player] == name] for name in boxes}

    def parted_by_seed(self, contest: Contest) -> list[list[int]]:
        box_of = {p: name for name, box in self.next_groups(contest).items() for p in box}
        levels = (
            [placing.player for placing in level if placing.player in box_of]
            for name, placings in contest.ranking.groups.items()
            if name
            for _, level in groupby(placings, lambda placing: placing.place)
        )
        return [level for level in levels if len({box_of[player] for player in level}) > 1]


def _games(contest: Contest, player: int) -> int:
    return sum(match.is_finished for match in contest.by_player.get(player, ()))


SYSTEM = Boxes()
