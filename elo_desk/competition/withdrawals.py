"""What a withdrawal means for the games of a schedule.

Walkovers are worked out on reading and never stored, so a player who comes back has their games.
"""

from collections.abc import Sequence

from elo_desk.base.records import Kind
from elo_desk.competition.stage_view import FORFEITS, Contest, Match


def walked_over(contest: Contest, match: Match) -> Match:
    """Turns an open match into a forfeit by each side that has withdrawn."""
    if not match.is_open or len(match.sides) != 2 or contest.withdrawn.isdisjoint(match.players):
        return match
    a_stays, b_stays = (contest.withdrawn.isdisjoint(team) for team in match.sides)
    kind = Kind.FORFEIT if a_stays or b_stays else Kind.DOUBLE_FORFEIT
    game = match.game._replace(kind=kind, result=float(a_stays))
    return match._replace(game=game, is_walkover=True)


def with_early_leavers_struck(contest: Contest, matches: list[Match]) -> list[Match]:
    """Strikes out the group games of whoever withdrew with fewer than half of them played."""
    early = {player for player in contest.withdrawn if _played_under_half(player, matches)}
    return [
        match if match.key or early.isdisjoint(match.players) else match._replace(is_struck=True)
        for match in matches
    ]


def _played_under_half(player: int, matches: Sequence[Match]) -> bool:
    own = [m for m in matches if player in m.players and not m.key and not m.is_bye]
    played = sum(match.is_finished and match.game.kind not in FORFEITS for match in own)
    return 2 * played < len(own)
