"""Who competes in an event: single players, or pairs and teams of them.

A competitor is an int. A player goes by their own id and a team by the negative of its id, so
the two never clash. Games name only players, and a side of a game counts for the team that has
most of its players. So a team may field a substitute, or only a part of its squad.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from elo_desk.base.records import Entrant, Team
from elo_desk.base.records.events import Slot

Party = tuple[int, ...]  # the competitors on one side: several only where partners change
Sides = tuple[Party, ...]


class Entrants(StrEnum):
    """What an event's competitors are."""

    PLAYERS = "players"
    PAIRS = "pairs"
    TEAMS = "teams"


def is_team(competitor: int) -> bool:
    return competitor < 0


def competitor_of(team: Team) -> int:
    return -team.id


def slot_of(party: Iterable[int], source: str = "") -> Slot:
    """Return a side of a fixture as it is stored."""
    party = tuple(party)
    return Slot((), source, -party[0]) if party and is_team(party[0]) else Slot(party, source)


def stored_party(slot: Slot) -> Party:
    """Return whom a slot names, without following merged players."""
    return (-slot.team,) if slot.team else slot.players


def new_entrant(event: int, competitor: int, stage_number: int) -> Entrant:
    if is_team(competitor):
        return Entrant(0, event, None, stage_number=stage_number, team=-competitor)
    return Entrant(0, event, competitor, stage_number=stage_number)


class Teams:
    """Translates between an event's competitors and the players whom its records name.

    This is the one place where an event follows merged players, by `survivor`.
    """

    def __init__(self, teams: Iterable[Team], survivor: Callable[[int], int]) -> None:
        self._survivor = survivor
        self.records = {competitor_of(team): team for team in teams}
        self._teams_of: dict[int, list[int]] = defaultdict(list)
        for competitor in self.records:
            for player in self.members(competitor):
                self._teams_of[player].append(competitor)

    def members(self, competitor: int) -> tuple[int, ...]:
        if not is_team(competitor):
            return (competitor,)
        return tuple(dict.fromkeys(map(self._survivor, self.records[competitor].members)))

    def players(self, competitors: Iterable[int]) -> tuple[int, ...]:
        return tuple(player for each in competitors for player in self.members(each))

    def of_player(self, player: int) -> int:
        """Return the player's team, or the player where they have none. A team stays itself."""
        player = player if is_team(player) else self._survivor(player)
        return self._teams_of.get(player, [player])[0]

    def is_squad(self, competitor: int) -> bool:
        """Tell whether it is a team that can play without one of its members."""
        return len(self.members(competitor)) > 2

    def shared_players(self) -> list[int]:
        """Return who is in several teams, as joining two copies may leave someone."""
        return [player for player, teams in self._teams_of.items() if len(teams) > 1]

    def of_entrant(self, entrant: Entrant) -> int:
        return -entrant.team if entrant.team else self._survivor(entrant.player or 0)

    def of_slot(self, slot: Slot) -> Party:
        return (-slot.team,) if slot.team else tuple(map(self._survivor, slot.players))

    def claiming(self, players: Sequence[int]) -> list[int]:
        """Return the teams that have most of these players: none, one, or several that tie."""
        counts = Counter(team for player in players for team in self._teams_of.get(player, ()))
        most = max(counts.values(), default=0)
        return [team for team, count in counts.items() if count == most]

    def sides(self, teams: Sequence[Sequence[int]]) -> Sides:
        """Return whom each side of a game counts for: one team, or else its own players.

        Of teams that tie it is the first entered, so that a substitute can form a pair later.
        """
        if not self.records:
            return tuple(map(tuple, teams))
        return tuple(
            (max(claim),) if (claim := self.claiming(players)) else tuple(players)
            for players in teams
        )

    def with_strangers(self, sides: Iterable[Sequence[int]]) -> "Teams":
        """Return these teams and those that the sides would add, under made-up ids."""
        first = 1 + max((team.id for team in self.records.values()), default=0)
        new = (Team(n, 0, side) for n, side in enumerate(self.strangers(sides), first))
        return Teams([*self.records.values(), *new], self._survivor)

    def strangers(self, sides: Iterable[Sequence[int]]) -> list[tuple[int, ...]]:
        """Return the sides that would be new teams, as none of their players is in one yet."""
        known, found = set(self._teams_of), []
        for players in sides:
            if len(players) > 1 and known.isdisjoint(players):
                found.append(tuple(players))
                known.update(players)
        return found
