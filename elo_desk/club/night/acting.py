"""What the actions of a club night have in common."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date

from elo_desk.base.errors import Outdated
from elo_desk.base.records import Board, Entrant, Game
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.night.state import Match, Night, Pairing
from elo_desk.club.reports.forecast import even_handicap


def act_on(club: Club, event: int, title: str, work: Callable[[Action, Night], object]) -> Outcome:
    """Like `Club.act`, handing over the event as it stands once the file is locked."""

    def on_night(action: Action) -> None:
        if event not in action.contents.events:
            raise Outdated
        work(action, Night(club.ratings(action.contents.events[event].ladder), event))

    return club.act(title, on_night)


def change_entries(
    action: Action, night: Night, players: Iterable[int], change: Callable[[int, Entrant], Entrant]
) -> None:
    """Whoever is not yet an entrant becomes one."""
    before, after, new = [], [], []
    for player in players:
        if player not in action.contents.players:
            raise Outdated
        entries = night.entries.get(player, [])
        before += entries
        after += [change(player, entry) for entry in entries]
        if not entries:
            new.append(change(player, Entrant(0, night.event.id, player)))
    action.update_all(before, after)
    action.add_all(new)


def take_away(club: Club, action: Action, matches: Sequence[Match]) -> None:
    """Remove boards that are not finished, with any byes on them."""
    action.delete(*club.games(match.game.id for match in matches if match.game.id))
    action.delete(*(match.board for match in matches if match.board))


def add_boards(action: Action, night: Night, boards: Sequence[Board], day: date) -> list[Board]:
    """Each gets the lowest number that no board of its round, and no game in play, has."""
    kept = [m for m in night.matches if m.board and m.board.id in action.contents.boards]
    taken = {(m.round, m.board.number) for m in kept if m.board}
    rolling = night.format.pairing is Pairing.CLOSE
    in_play = {m.board.number for m in kept if m.board and m.is_open and rolling}
    numbered = []
    for board in boards:
        number = 1 if board.b else 0
        while number and ((board.round, number) in taken or number in in_play):
            number += 1
        taken.add((board.round, number))
        numbered.append(with_handicap(night, board._replace(number=number), day))
    _note_pairing(action, night, boards, day)
    return action.add_all(numbered)


def _note_pairing(action: Action, night: Night, boards: Sequence[Board], day: date) -> None:
    """A game typed in before now is not the result of a new board, except in a round robin."""
    event = action.contents.events[night.event.id]
    older = set(event.options.get("older_games", ()))
    if night.format.pairing is not Pairing.ROUND_ROBIN:
        paired = {two for board in boards for two in Match(night.draft(board)).facing}
        older |= {m.game.id for m in night.matches if not m.board and paired.intersection(m.facing)}
    options = {**event.options, "day": day.isoformat(), "older_games": sorted(older)}
    action.update(event, event._replace(options=options))


def with_handicap(night: Night, board: Board, day: date) -> Board:
    """Where the event uses handicaps. In close games, the side that takes one becomes side a."""
    board = board._replace(handicap=None, handicap_to_b=False)
    if not night.format.handicaps or board.b is None:
        return board
    suggested = even_handicap(night.ratings, night.draft(board, day))
    if suggested and suggested[1] and night.format.pairing is Pairing.CLOSE:
        board = turned(board)
        suggested = even_handicap(night.ratings, night.draft(board, day))
    if not suggested:
        return board
    return board._replace(handicap=suggested[0].id, handicap_to_b=suggested[1])


def turned(board: Board) -> Board:
    """With the sides changed over. A handicap stays with its player."""
    assert board.b is not None
    return board._replace(
        a=board.b,
        b=board.a,
        partner_a=board.partner_b,
        partner_b=board.partner_a,
        handicap_to_b=bool(board.handicap) and not board.handicap_to_b,
    )


def stored_game(club: Club, match: Match) -> Game:
    (game,) = club.games([match.game.id])
    return game
