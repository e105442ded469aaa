"""Results by board, and the organizer's changes to a pairing."""

from collections.abc import Sequence
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import SEATS
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Board, Kind
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import games
from elo_desk.club.night.acting import (
    act_on,
    add_boards,
    stored_game,
    take_away,
    turned,
    with_handicap,
)
from elo_desk.club.night.state import Match, Night, Pairing
from elo_desk.pairing.round_robin import fit_in


def set_result(
    club: Club,
    event: int,
    board_id: int,
    result: float | None,
    day: date,
    forfeit: bool = False,
    score: tuple[float, float] | None = None,
) -> Outcome:
    """`result` is side a's, or None where both sides forfeit. A correction keeps its date."""

    def work(action: Action, night: Night) -> None:
        match, board = night.on_board(board_id)
        if match.game.b is None:
            raise Refusal(tr("This player has no opponent in this round."))
        before = stored_game(club, match) if match.game.id else None
        game = before or night.draft(board, day)
        played_kind = Kind.UNRATED if game.kind is Kind.UNRATED else Kind.RATED
        kind = Kind.FORFEIT if forfeit or result is None else played_kind
        if result is None:
            game = game._replace(score_a=0.0, score_b=0.0)
        elif score:
            game = game._replace(score_a=score[0], score_b=score[1])
        elif (game.kind, game.result) != (kind, result) or kind is Kind.FORFEIT:
            game = game._replace(score_a=None, score_b=None)
        game = games.checked(night.ratings, game._replace(kind=kind, result=result or 0.0), before)
        if before:
            action.title = tr_later("Edit game")
            action.update(before, game)
        else:
            action.add(game)

    return act_on(club, event, tr_later("Record game"), work)


def clear_result(club: Club, event: int, board_id: int) -> Outcome:
    def work(action: Action, night: Night) -> None:
        match, _ = night.on_board(board_id)
        action.delete(*club.games([match.game.id]))

    return act_on(club, event, tr_later("Delete game"), work)


def remove(club: Club, event: int, board_id: int) -> Outcome:
    def work(action: Action, night: Night) -> None:
        take_away(club, action, [_unfinished(night, board_id)[0]])

    return act_on(club, event, tr_later("Remove board"), work)


def change_sides(club: Club, event: int, board_id: int) -> Outcome:
    def work(action: Action, night: Night) -> None:
        _, board = _unfinished(night, board_id)
        if board.b:
            action.update(board, turned(board))

    return act_on(club, event, tr_later("Change sides"), work)


def set_handicap(
    club: Club, event: int, board_id: int, handicap: int | None, to_b: bool
) -> Outcome:
    def work(action: Action, night: Night) -> None:
        _, board = _unfinished(night, board_id)
        action.update(
            board, board._replace(handicap=handicap, handicap_to_b=bool(handicap and to_b))
        )

    return act_on(club, event, tr_later("Change handicap"), work)


def available(night: Night, number: int) -> dict[int, Match | None]:
    """Who can be moved within a round, and from which board if they have one."""
    rolling = night.format.pairing is Pairing.CLOSE  # there, a round is only a batch of boards
    found: dict[int, Match | None] = dict.fromkeys(night.here)
    in_round = [match for match in night.matches if match.round == number]
    for match in in_round + (night.playing if rolling else []):
        for player in match.game.players:
            if not match.is_finished and match.board:
                found[player] = match
            elif not rolling:
                found.pop(player, None)
    return found


def swap(club: Club, event: int, board_id: int, one: int, other: int, day: date) -> Outcome:
    """`one`, on this board, changes places with `other`, who may have a board, a bye or neither."""

    def work(action: Action, night: Night) -> None:
        match, _ = _unfinished(night, board_id)
        theirs = _place_of(night, match.round, other)
        changes = {one: other, other: one}
        for each in [match] if theirs in (None, match) else [match, theirs]:
            assert each and each.board
            seats = {s: changes.get(p, p) for s, p in zip(SEATS, each.game.players, strict=False)}
            moved = each.board._replace(**seats)  # type: ignore[arg-type]
            action.update(
                each.board, moved if theirs == match else with_handicap(night, moved, day)
            )
            if each.game.id:
                bye = stored_game(club, each)
                action.update(bye, bye._replace(a=moved.a))

    return act_on(club, event, tr_later("Swap players"), work)


def _hand_round(night: Night, players: Sequence[int]) -> int:
    """The round in which a board made by hand belongs."""
    if night.format.pairing is Pairing.ROUND_ROBIN:
        return fit_in([(players[0], players[1])], night.seats)[0]
    latest = max(night.last_round, 1)
    return latest if night.playing or {*players} <= available(night, latest).keys() else latest + 1


def pair_by_hand(club: Club, event: int, *players: int, day: date) -> Outcome:
    """Two or four, by seat. Any open board or bye that they have in that round is taken back."""

    def work(action: Action, night: Night) -> None:
        number = _hand_round(night, players)
        seats = dict(zip(SEATS, players, strict=False))
        board = Board(0, event, number, 0, 0)._replace(**seats)  # type: ignore[arg-type]
        games.checked(night.ratings, night.draft(board, day))
        own = (_place_of(night, number, player) for player in players)
        take_away(club, action, list({match.board: match for match in own if match}.values()))
        add_boards(action, night, [board], day)

    return act_on(club, event, tr_later("Pair by hand"), work)


def _place_of(night: Night, number: int, player: int) -> Match | None:
    places = available(night, number)
    if player not in places:
        name = night.ratings.name(player)
        raise Refusal(tr("{name} is not free in round {round}.", name=name, round=number))
    return places[player]


def _unfinished(night: Night, board_id: int) -> tuple[Match, Board]:
    match, board = night.on_board(board_id)
    if match.is_finished:
        raise Refusal(tr("This board has a result. Clear it first."))
    return match, board
