"""Pairing a round, and taking it back."""

from collections.abc import Sequence
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Board, Kind
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.night import contenders
from elo_desk.club.night.acting import act_on, add_boards, change_entries, take_away
from elo_desk.club.night.schedule import complete_schedule
from elo_desk.club.night.state import Match, Night, Pairing, kept_apart
from elo_desk.pairing.close_games import pair_close, pair_doubles
from elo_desk.pairing.swiss import pair_swiss

BYE_POINTS, REQUESTED_BYE_POINTS = 1.0, 0.5


def pair_next(club: Club, event: int, day: date) -> Outcome:
    """A new round for whoever is free; for a round robin, every game that has no board yet."""

    def work(action: Action, night: Night) -> None:
        number = night.last_round + 1
        if night.format.pairing is Pairing.ROUND_ROBIN:
            complete_schedule(action, night, day)
        elif night.format.pairing is Pairing.CLOSE:
            take_away(club, action, night.abandoned)
            _pair_close(action, night, night.abandoned, night.free, number, day)
        else:
            _check_finished(night)
            resting = night.resting(number)
            _check_enough(night.here - resting, 2)
            _pair_swiss(action, night, [], night.here - resting, number, day)
            _give_byes(action, night, sorted(resting), REQUESTED_BYE_POINTS, number, day)

    return act_on(club, event, tr_later("Pair round"), work)


def pair_waiting(club: Club, event: int, day: date) -> Outcome:
    """Fill up the latest round with latecomers, whoever sat out, and those left at a board."""

    def work(action: Action, night: Night) -> None:
        number, waiting = night.last_round, night.waiting
        alone = [m for m in night.matches if m.round == number and m.game.b is None]
        gone = night.abandoned + [match for match in alone if match.game.a in waiting]
        take_away(club, action, gone)
        if night.format.pairing is Pairing.SWISS:
            _check_enough(waiting, 1)
            _pair_swiss(action, night, gone, waiting, number, day)
        else:
            _pair_close(action, night, gone, waiting, number, day)

    return act_on(club, event, tr_later("Fill up round"), work)


def undo_round(club: Club, event: int) -> Outcome:
    """Take back the latest round, or a round robin's schedule. Results already entered stay."""

    def work(action: Action, night: Night) -> None:
        whole = night.format.pairing is Pairing.ROUND_ROBIN
        latest = [m for m in night.matches if m.board and (whole or m.round == night.last_round)]
        unfinished = [match for match in latest if not match.is_finished]
        if len(unfinished) < len(latest):
            unfinished = [match for match in unfinished if match.is_open]
        elif whole:
            change_entries(
                action, night, night.sections, lambda _, e: e._replace(section=0, seed=0)
            )
        if not unfinished:
            raise Refusal(tr("There is nothing to take back: boards with a result stay."))
        take_away(club, action, unfinished)

    return act_on(club, event, tr_later("Take back round"), work)


def _pair_close(
    action: Action, night: Night, gone: Sequence[Match], who: set[int], number: int, day: date
) -> None:
    _check_enough(who, 4 if night.format.doubles else 2)
    kept = [match for match in night.matches if match not in gone]
    players, past = contenders.for_close_games(night, kept, who, day)
    blank = Board(0, night.event.id, number, 0, 0)
    if night.format.doubles:
        games, unpaired = pair_doubles(players, past)
        boards = [blank._replace(a=a[0], partner_a=a[1], b=b[0], partner_b=b[1]) for a, b in games]
    else:
        # While other boards are in play, waiting for one of them beats a rematch.
        pairs, unpaired = pair_close(players, past, not any(match.is_open for match in kept))
        boards = [blank._replace(a=a, b=b) for a, b in pairs]
    if not boards:
        raise Refusal(tr("Those who are free have already met tonight, or are kept apart."))
    add_boards(action, night, boards + [blank._replace(a=player) for player in unpaired], day)


def _pair_swiss(
    action: Action, night: Night, gone: Sequence[Match], who: set[int], number: int, day: date
) -> None:
    kept = [match for match in night.matches if match not in gone]
    met = {two for match in kept for two in match.facing}
    players = contenders.for_swiss(night, kept, who, day)
    pairs, unpaired = pair_swiss(players, met, kept_apart(night.ratings), night.ratings.name)
    add_boards(action, night, [Board(0, night.event.id, number, 0, a, b) for a, b in pairs], day)
    _give_byes(action, night, unpaired, BYE_POINTS, number, day)


def _give_byes(
    action: Action, night: Night, who: Sequence[int], points: float, number: int, day: date
) -> None:
    boards = action.add_all([Board(0, night.event.id, number, 0, player) for player in who])
    action.add_all([night.draft(b, day)._replace(kind=Kind.BYE, result=points) for b in boards])


def _check_enough(who: set[int], needed: int) -> None:
    if len(who) < needed:
        raise Refusal(tr("Too few players are here and free to make a game."))


def _check_finished(night: Night) -> None:
    for match in night.playing:
        assert match.board
        message = tr(
            "Board {board} of round {round} needs a result first.",
            board=match.board.number,
            round=match.round,
        )
        raise Refusal(message)
