"""An event as a FIDE tournament report file (TRF16)."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import tidy
from elo_desk.base.records import Kind

MAX_PLAYERS = 9999
MAX_ROUNDS = 99  # the points field holds no more

_CODES = {  # by points: 0, ½, 1
    Kind.RATED: "0=1",
    Kind.UNRATED: "LDW",
    Kind.FORFEIT: "-D+",
    Kind.BYE: "ZHU",
}


class TrfRound(NamedTuple):
    kind: Kind | None = Kind.BYE  # None for a game still in play
    points: float = 0.0
    opponent: int = 0  # start number
    first_side: bool = False


class TrfPlayer(NamedTuple):
    name: str
    rating: int | None
    rank: int
    rounds: Sequence[TrfRound]


def check_size(players: int, rounds: int) -> None:
    if players > MAX_PLAYERS or rounds > MAX_ROUNDS:
        raise Refusal(
            tr(
                "A TRF file holds at most {players} players and {rounds} rounds.",
                players=MAX_PLAYERS,
                rounds=MAX_ROUNDS,
            )
        )


def to_trf(event: str, days: Sequence[date | None], players: Sequence[TrfPlayer]) -> str:
    """`days` has a date for each round, and `players` come in order of start number."""
    lines = [f"012 {tidy(event)}"]
    if known := [day for day in days if day]:
        lines += [f"042 {min(known):%Y/%m/%d}", f"052 {max(known):%Y/%m/%d}"]
    lines += [
        f"062 {len(players)}",
        f"072 {sum(bool(player.rating) for player in players)}",
        "132".ljust(89) + "".join(f"  {day:%y/%m/%d}" if day else " " * 10 for day in days),
        f"142 {len(days)}",
        f"XXR {len(days)}",
    ]
    lines += [_player_line(number, player) for number, player in enumerate(players, 1)]
    return "".join(f"{line}\r\n" for line in lines)


def _player_line(number: int, player: TrfPlayer) -> str:
    rating = player.rating if player.rating and 0 < player.rating <= 9999 else ""
    points = sum(played.points for played in player.rounds)
    line = f"001 {number:4}      {tidy(player.name):33.33} {rating:>4}".ljust(80)
    return line + f"{points:4.1f} {player.rank:4}" + "".join(map(_round_field, player.rounds))


def _round_field(played: TrfRound) -> str:
    code = _CODES[played.kind][round(2 * played.points)] if played.kind else " "
    if not played.opponent:
        return f"  0000 - {code}"
    return f"  {played.opponent:4} {'w' if played.first_side else 'b'} {code}"
