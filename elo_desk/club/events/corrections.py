"""What becomes of a fixture when the players of its game are corrected.

The game moves to the open fixture of its new players, if they have one. Otherwise it leaves a
round robin's fixture, whose players still have to meet, but stays the result of any other board.
"""

from collections import Counter
from collections.abc import Collection

from elo_desk.base.records.events import Slot
from elo_desk.club.events.editor import Editing
from elo_desk.club.events.state import EventState
from elo_desk.competition.stage_view import Match, line_up


def release_corrected(editing: Editing, games: Collection[int]) -> None:
    """Takes those of the games off their fixtures that now belong elsewhere."""
    state = editing.state
    corrected = (m for m in state.finished if m.game.id in games and m.fixture)
    # The round of a schedule's game is that of its fixture.
    fields = {"fixture": None, "round": None} if state.system.scheduled else {"fixture": None}
    editing.change_games({m.game.id: fields for m in corrected if _belongs_elsewhere(state, m)})


def _belongs_elsewhere(state: EventState, match: Match) -> bool:
    if state.system.rolling or match.line_up == line_up(match.due):
        return False
    if state.system.all_play_all and not match.key:
        return True
    others = state.matches if state.system.scheduled else state.rounds[match.round]
    return any(other.is_open and other.line_up == match.line_up for other in others)


def free_replaced(editing: Editing) -> None:
    """Takes a player off the board that another played for them, once they have a new board.

    The board then names those who played. If they too have another in that round, it goes, and
    its game stays in the round as one that was typed in.
    """
    state = editing.state
    if state.system.rolling:
        return
    boards = [match for match in state.matches if match.fixture and not match.key]
    seats = Counter((match.round, player) for match in boards for player in _named(match))
    for match in boards:
        named, played, number = _named(match), set(match.players), match.round
        if not match.fixture or not any(seats[number, player] > 1 for player in named - played):
            continue
        seats.subtract((number, player) for player in named)
        if any(seats[number, player] for player in played - named):
            editing.change_games({match.game.id: {"fixture": None, "round": number}})
            editing.action.delete(match.fixture)
        else:
            editing.change_fixtures([match.fixture], slots=tuple(map(Slot, match.sides)))
            seats.update((number, player) for player in played)


def _named(match: Match) -> set[int]:
    return {player for team in match.due or match.sides for player in team}
