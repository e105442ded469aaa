"""What becomes of a fixture when the players of its game are corrected.

The game moves to the open fixture of its new players, if they have one. Otherwise it leaves a
round robin's fixture, whose players still have to meet, but stays the result of any other board.
"""

from collections import Counter
from collections.abc import Collection

from elo_desk.club.events.editor import EventEditor
from elo_desk.competition.match import Match
from elo_desk.competition.teams import slot_of


def release_corrected(editor: EventEditor, games: Collection[int]) -> None:
    """Take those of the games off their fixtures that now belong elsewhere."""
    state = editor.state
    corrected = (match for match in state.finished if match.game.id in games and match.fixture)
    leaving = (match for match in corrected if state.pacing.leaves_fixture(state, match))
    # The round of a schedule's game is only that of its fixture.
    fields = {"fixture": None, "round": None} if state.pacing.is_drawn(state) else {"fixture": None}
    editor.change_games({match.game.id: fields for match in leaving})


def free_replaced(editor: EventEditor) -> None:
    """Take someone off the board that another played for them, once they have a new board.

    The board then names those who played. If they too have another in that round, it goes, and
    its game stays in the round as one that was typed in.
    """
    state = editor.state
    if not state.pacing.has_strict_rounds:
        return
    boards = [match for match in state.matches if match.fixture and not match.key]
    seats = Counter((match.round, each) for match in boards for each in _named(match))
    for match in boards:
        named, played, number = _named(match), set(match.competitors), match.round
        if not match.fixture or not any(seats[number, each] > 1 for each in named - played):
            continue
        seats.subtract((number, each) for each in named)
        if any(seats[number, each] for each in played - named):
            editor.change_games({match.game.id: {"fixture": None, "round": number}})
            editor.action.delete(match.fixture)
        else:
            editor.change_fixtures([match.fixture], slots=tuple(map(slot_of, match.sides)))
            seats.update((number, each) for each in played)


def _named(match: Match) -> set[int]:
    return {competitor for party in match.due or match.sides for competitor in party}
