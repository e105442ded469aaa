"""What a withdrawal means for the games of a schedule.

Walkovers are worked out on reading and never stored, so whoever comes back has their games.
"""

from collections.abc import Sequence

from elo_desk.base.records import Kind
from elo_desk.competition.match import Match
from elo_desk.competition.stage_view import StageView


def walked_over(state: StageView, match: Match) -> Match:
    """Turn an open match into a forfeit by each side that has withdrawn."""
    if not match.is_open or len(match.sides) != 2 or state.withdrawn.isdisjoint(match.competitors):
        return match
    a_stays, b_stays = (state.withdrawn.isdisjoint(party) for party in match.sides)
    kind = Kind.FORFEIT if a_stays or b_stays else Kind.DOUBLE_FORFEIT
    game = match.game._replace(kind=kind, result=float(a_stays))
    return match._replace(game=game, is_walkover=True)


def with_early_leavers_struck(state: StageView, matches: list[Match]) -> list[Match]:
    """Strike out the group games of whoever withdrew with fewer than half of them played."""
    early = {
        competitor for competitor in state.withdrawn if _played_under_half(competitor, matches)
    }
    return [
        match
        if match.key or early.isdisjoint(match.competitors)
        else match._replace(is_struck=True)
        for match in matches
    ]


def _played_under_half(competitor: int, matches: Sequence[Match]) -> bool:
    own = [m for m in matches if competitor in m.competitors and not m.key and not m.is_bye]
    played = sum(match.is_finished and not match.is_forfeit for match in own)
    return 2 * played < len(own)
