"""An event as a FIDE tournament report file (TRF16)."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import tidy
from elo_desk.base.records import Event, Kind, Player
from elo_desk.formats.trf_names import NAME_WIDTH, in_ascii, last_first, latin_name, name_comment

MAX_PLAYERS = 9999
MAX_ROUNDS = 99  # the points field holds no more

_CODES = {  # by points: 0, ½, 1
    Kind.RATED: "0=1",
    Kind.UNRATED: "LDW",
    Kind.FORFEIT: "-D+",
    Kind.DOUBLE_FORFEIT: "---",
    Kind.BYE: "ZHF",
}


class TrfRound(NamedTuple):
    kind: Kind | None = Kind.BYE  # None for a game still in play
    points: float = 0.0
    opponent: int = 0  # start number
    first_side: bool = False
    is_pairing_bye: bool = False  # the odd one out's, of which a round has one at most


class TrfPlayer(NamedTuple):
    person: Player
    rating: int | None
    rank: int
    rounds: Sequence[TrfRound]


class TrfEvent(NamedTuple):
    event: Event
    type: str  # in English words
    days: Sequence[date | None]  # one for each round so far
    rounds: int = 0  # planned, if that is known
    first_side: str = ""  # of the top seed in round 1: a or b
    apart: Sequence[tuple[int, int]] = ()  # start numbers
    type_code: str = ""  # FIDE's, such as FIDE_DUTCH


def check_size(players: int, rounds: int) -> None:
    if players > MAX_PLAYERS or rounds > MAX_ROUNDS:
        raise Refusal(
            tr(
                "A TRF file holds at most {players} players and {rounds} rounds.",
                players=MAX_PLAYERS,
                rounds=MAX_ROUNDS,
            )
        )


def to_trf(about: TrfEvent, players: Sequence[TrfPlayer]) -> str:
    """Return the file's text. `players` come in order of start number."""
    event, days, known = about.event, about.days, list(filter(None, about.days))
    rounds = max(about.rounds, len(days))
    head = {
        "012": event.name,
        "022": event.city,
        "032": event.federation,
        "042": f"{min(known):%Y/%m/%d}" if known else "",
        "052": f"{max(known):%Y/%m/%d}" if known else "",
        "062": str(len(players)),
        "072": str(sum(bool(player.rating) for player in players)),
        "092": about.type,
        "102": event.arbiter,
        "122": event.time_control,
        "142": str(rounds or ""),
        "152": {"a": "W", "b": "B"}.get(about.first_side, ""),
        "192": about.type_code,
        "XXR": str(rounds or ""),
    }
    lines = [f"{code} {tidy(text)}" for code, text in head.items() if text]
    if known:
        lines.append("132".ljust(89) + "".join(f"  {d:%y/%m/%d}" if d else " " * 10 for d in days))
    lines += [_player_line(number, player) for number, player in enumerate(players, 1)]
    lines += [f"260   1 {max(rounds, 1):3} {a:4} {b:4}" for a, b in about.apart]
    for number, player in enumerate(players, 1):
        written, full = _name(number, player.person), last_first(player.person.name)
        if written != full:
            lines.append(name_comment(number, written, full))
    return "".join(f"{line}\r\n" for line in lines)


def _name(number: int, person: Player) -> str:
    return (latin_name(person) or f"Player {number}")[:NAME_WIDTH]


def _player_line(number: int, player: TrfPlayer) -> str:
    person, points = player.person, sum(played.points for played in player.rounds)
    rating = player.rating if player.rating and 0 < player.rating <= 9999 else ""
    born = f"{person.birth_year}/00/00" if person.birth_year else ""
    return (
        f"001 {number:4} {person.sex.replace('f', 'w'):1.1}{in_ascii(person.title):>3.3}"
        f" {_name(number, person):{NAME_WIDTH}} {rating:>4} {in_ascii(person.federation):3.3}"
        f" {in_ascii(person.federation_id):>11.11}"
        f" {f'{person.birth_date:%Y/%m/%d}' if person.birth_date else born:10}"
        f" {points:4.1f} {player.rank:4}{''.join(map(_round_field, player.rounds))}"
    )


def _round_field(played: TrfRound) -> str:
    code = _CODES[played.kind][round(2 * played.points)] if played.kind else " "
    if not played.opponent:
        return f"  0000 - {'U' if played.is_pairing_bye else code}"
    return f"  {played.opponent:4} {'w' if played.first_side else 'b'} {code}"
