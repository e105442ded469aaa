"""FIDE's tournament report file, TRF16 and TRF26: a line per player, in fixed columns."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind
from elo_desk.formats.sheet import Sheet

_HEADER = [
    *("Date", "White", "Black", "Result", "Kind", "Event", "Round", "Sides known"),
    *("White Elo", "Black Elo", "White ID", "Black ID"),
]
_FIRST_LINE = re.compile(r"\s*(\d{3}|XX[A-Z]|###)\s")
_PLAYER_LINE = re.compile(r"^001 [ \d]{4} ", re.MULTILINE)
_FIRST_ROUND, _ROUND_WIDTH = 91, 10
_POINTS = dict.fromkeys("1+WFU", 1.0) | dict.fromkeys("=DH", 0.5) | dict.fromkeys("0-LZ ", 0.0)
# Both players' codes, and what they make together.
_GAMES = {
    "10": ("1", Kind.RATED),
    "==": ("0.5", Kind.RATED),
    "01": ("0", Kind.RATED),
    "WL": ("1", Kind.UNRATED),
    "DD": ("0.5", Kind.UNRATED),
    "LW": ("0", Kind.UNRATED),
    "+-": ("1", Kind.FORFEIT),
    "-+": ("0", Kind.FORFEIT),
    **dict.fromkeys(("--", "00", "LL"), ("-/-", Kind.FORFEIT)),
    **dict.fromkeys(("  ", "ZZ"), ("*", Kind.RATED)),
}
_DUMMIES = {"spielfrei", "bye", "dummy"}


class _Round(NamedTuple):
    opponent: int = 0
    colour: str = " "
    code: str = " "


class _Entrant(NamedTuple):
    line: int
    name: str
    rating: str
    fide_id: str
    points: str
    rounds: dict[int, _Round]


def is_trf(text: str) -> bool:
    return bool(_FIRST_LINE.match(text) and _PLAYER_LINE.search(text))


def read_trf(text: str) -> Sheet:
    """A row per game and bye, round by round."""
    lines = text.split("\n")
    about = {line[:3]: line for line in lines}
    entrants = _entrants(lines)
    rounds = max((max(e.rounds, default=0) for e in entrants.values()), default=0)
    if not rounds:
        raise Refusal(tr("The file has no games."))
    sheet = Sheet()
    sheet.add(0, _HEADER.copy(), len(lines))
    event, first_day = (about.get(code, "")[4:].strip() for code in ("012", "042"))
    days = _round_dates(about.get("132", ""), first_day, rounds)
    if first_day and not days:
        sheet.notes.append(tr("The rounds have no dates, so all take the event's first day."))
    names = Counter(name_key(entrant.name) for entrant in entrants.values())
    # An ID is not the club's member number, so it is given only to keep namesakes apart.
    ids = {n: e.fide_id or str(n) for n, e in entrants.items() if names[name_key(e.name)] > 1}
    for round_number, a, b in _boards(entrants):
        first, second = entrants[a], entrants.get(b)
        result, kind, fault = _outcome(entrants, round_number, a, b)
        cells = [days[round_number - 1] if days else first_day, first.name]
        cells += [second.name if second and kind != Kind.BYE else "", result, kind.value, event]
        cells += [str(round_number), "1" if first.rounds[round_number].colour in "WB" else "0"]
        cells += [first.rating, second.rating if second else "", ids.get(a, ""), ids.get(b, "")]
        if fault:
            sheet.faults[len(sheet.rows)] = fault
        sheet.add(first.line, cells, len(lines))
    if "XXS" not in about and "162" not in about:
        _check_totals(sheet, entrants)
    return sheet


def _entrants(lines: list[str]) -> dict[int, _Entrant]:
    entrants: dict[int, _Entrant] = {}
    for line, text in enumerate(lines, 1):
        if not text.startswith("001"):
            continue
        try:
            number, entrant = int(text[4:8]), _entrant(line, _realigned(text))
        except ValueError as error:
            message = tr("Line {line}: the columns are not where TRF puts them.", line=line)
            raise Refusal(message) from error
        if number < 1 or entrants.setdefault(number, entrant) is not entrant:
            raise Refusal(tr("Line {line}: the start number is 0 or used twice.", line=line))
    return entrants


def _realigned(text: str) -> str:
    """Some programs pad a name by bytes, which pulls the later columns to the left."""
    shortfall = len(text.encode()) - len(text)
    if shortfall and text[82:83] != "." and text.encode()[82:83] == b".":
        name = text.encode()[:47].decode(errors="ignore")
        return name.ljust(47) + text[len(name) :]
    return text


def _entrant(line: int, text: str) -> _Entrant:
    rounds = {}
    for number, at in enumerate(range(_FIRST_ROUND, len(text.rstrip()), _ROUND_WIDTH), 1):
        cell = text[at - 1 : at + 9].upper().ljust(_ROUND_WIDTH)
        if cell[6] not in "WB- " or cell[8] not in _POINTS or (cell[0] + cell[5::2]).strip():
            raise ValueError(cell)
        rounds[number] = _Round(int(cell[1:5].strip() or 0), cell[6], cell[8])
    rating, fide_id = (part.strip().lstrip("0") for part in (text[48:52], text[57:68]))
    return _Entrant(line, text[14:47].strip(), rating, fide_id, text[80:84].strip(), rounds)


def _boards(entrants: dict[int, _Entrant]) -> list[tuple[int, int, int]]:
    """(round, a, b) once for each pairing, White first; b is 0 for a bye."""

    def boards() -> Iterator[tuple[int, int, int]]:
        for number, entrant in entrants.items():
            for at, own in entrant.rounds.items():
                opponent = entrants.get(own.opponent)
                if name_key(entrant.name) in _DUMMIES:
                    continue
                if not own.opponent or (opponent and name_key(opponent.name) in _DUMMIES):
                    if _POINTS[own.code] or own.code == "0":
                        yield at, number, 0
                    continue
                other = opponent.rounds.get(at, _Round()) if opponent else _Round()
                leads = (own.colour != "W", own.colour == "B", number) <= (
                    other.colour != "W",
                    other.colour == "B",
                    own.opponent,
                )
                if leads or other.opponent != number:
                    yield at, number, own.opponent

    return sorted(boards())


def _outcome(entrants: dict[int, _Entrant], at: int, a: int, b: int) -> tuple[str, Kind, str]:
    """The result for a, the kind of game, and what is wrong with it."""
    own = entrants[a].rounds[at]
    if not b:
        return f"{_POINTS[own.code]:g}", Kind.BYE, ""
    other = entrants[b].rounds.get(at, _Round()) if b in entrants else _Round()
    if other.opponent == a and (game := _GAMES.get(own.code + other.code)):
        return *game, ""
    return "?", Kind.RATED, tr("The two players' lines disagree about round {round}.", round=at)


def _round_dates(line: str, first_day: str, rounds: int) -> list[str]:
    """ISO dates, if the line has them. Programs differ in the order of year, month and day."""
    cells = [
        re.sub(r"\D", "/", line[at : at + 8].strip())
        for at in range(_FIRST_ROUND, _FIRST_ROUND + rounds * _ROUND_WIDTH, _ROUND_WIDTH)
    ]
    year = re.search(r"\d{4}", first_day)
    for layout in ("%y/%m/%d", "%d/%m/%y", "%y/%d/%m"):
        with suppress(ValueError):
            days = [datetime.strptime(cells[0], layout).date()]
            for cell in cells[1:]:
                days.append(datetime.strptime(cell, layout).date() if cell else days[-1])
            if not year or days[0].year == int(year[0]):
                return [day.isoformat() for day in days]
    return []


def _check_totals(sheet: Sheet, entrants: dict[int, _Entrant]) -> None:
    wrong = [
        entrant.name
        for entrant in entrants.values()
        if entrant.points
        not in ("", f"{sum(_POINTS[r.code] for r in entrant.rounds.values()):.1f}")
    ]
    if wrong:
        names = "; ".join(wrong[:5]) + ("…" if len(wrong) > 5 else "")
        sheet.notes.append(tr("The points do not add up to the total for: {names}", names=names))
