"""FIDE's tournament report file, TRF16 and TRF26: a line per player, in fixed columns."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple
from unicodedata import normalize

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind, Player
from elo_desk.formats.sheet import Sheet, Starter, Tournament
from elo_desk.formats.trf_names import FullNames

_HEADER = (
    *("date", "player_a", "player_b", "result", "kind", "event", "round", "sides_known"),
    *("rating_a", "rating_b", "player_a_id", "player_b_id"),
)
_DETAILS = {"022": "city", "032": "federation", "102": "arbiter", "122": "time_control"}
_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WF": "WFM"}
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
    **dict.fromkeys(("--", "00", "LL"), ("0", Kind.DOUBLE_FORFEIT)),
    **dict.fromkeys(("  ", "ZZ"), ("*", Kind.RATED)),
}
_ORDER = {"W": 0, "-": 1, " ": 1, "B": 2}  # of a game's two players, by colour
_DUMMIES = {"spielfrei", "bye", "dummy"}


class _Round(NamedTuple):
    opponent: int = 0
    colour: str = " "
    code: str = " "


class _Entrant(NamedTuple):
    line: int
    text: str
    name: str
    rating: str
    fide_id: str
    points: str
    rounds: dict[int, _Round]


_NOBODY = _Entrant(0, "", "", "", "", "", {})


def is_trf(text: str) -> bool:
    return bool(_FIRST_LINE.match(text) and _PLAYER_LINE.search(text))


def read_trf(text: str, file_stem: str = "") -> Sheet:
    """Return a sheet with a row for each game and bye, round by round."""
    lines = text.split("\n")
    about = {line[:3]: line for line in lines}
    entrants = _entrants(lines)
    rounds = max((max(e.rounds, default=0) for e in entrants.values()), default=0)
    if not entrants:
        raise Refusal(tr("The file has no games."))
    sheet = Sheet()
    sheet.add(0, _HEADER, len(lines))
    event, first_day = (about.get(code, "")[4:].strip() for code in ("012", "042"))
    event = event or file_stem
    days = _round_dates(about.get("132", ""), first_day, rounds) if rounds else []
    if first_day and rounds and not days:
        sheet.notes.append(tr("The rounds have no dates, so all take the event's first day."))
    ids = _ids_of_namesakes(entrants)
    sheet.tournament = tournament = _tournament(event, about, entrants, ids)
    for round_number, a, b in sorted(_boards(entrants)):
        result, kind, fault = _outcome(entrants, round_number, a, b)
        first, second = entrants[a], entrants.get(b, _NOBODY)
        sides_known = "1" if first.rounds[round_number].colour in "WB" else "0"
        cells = [days[round_number - 1] if days else first_day, first.name, second.name, result]
        cells += [kind.value, event, str(round_number), sides_known, first.rating, second.rating]
        cells += [ids.get(a, ""), ids.get(b, "")]
        if result == "*":
            tournament.unplayed.append((round_number, a, b))
        if fault:
            sheet.faults[len(sheet.rows)] = fault
        sheet.add(first.line, cells, len(lines))
    if "XXS" not in about and "162" not in about:
        _check_totals(sheet, entrants)
    return sheet


def _ids_of_namesakes(entrants: dict[int, _Entrant]) -> dict[int, str]:
    """Return IDs to keep namesakes apart. Others get none, as it is not their member number."""
    names = Counter(name_key(entrant.name) for entrant in entrants.values())
    return {n: e.fide_id or str(n) for n, e in entrants.items() if names[name_key(e.name)] > 1}


def _tournament(
    name: str, about: dict[str, str], entrants: dict[int, _Entrant], ids: dict[int, str]
) -> Tournament:
    said = {code: line[4:].strip() for code, line in about.items()}
    settings = {}
    if rounds := re.match(r"[1-9]\d?\b", said.get("142") or said.get("XXR", "")):
        settings["rounds"] = rounds[0]
    if colour := re.search(r"\b[wb]", (said.get("152") or said.get("XXC", "")).lower()):
        settings["first_side"] = "a" if colour[0] == "w" else "b"
    people = {n: each for n, each in entrants.items() if name_key(each.name) not in _DUMMIES}
    is_official = said.get("032") != "Lichess"
    return Tournament(
        name,
        [Starter(n, ids.get(n, ""), _player(each, is_official)) for n, each in people.items()],
        settings,
        {key: said[code] for code, key in _DETAILS.items() if said.get(code)},
        [
            (at, number)
            for number, each in people.items()
            for at, own in each.rounds.items()
            if not own.opponent and own.code in "Z-"
        ],
        [],
    )


def _player(entrant: _Entrant, is_official: bool) -> Player:
    text, born = entrant.text, [int(part) for part in re.findall(r"\d+", entrant.text[69:79])]
    born = born[::-1] if born and born[-1] > 31 else born
    year = born[0] if born and 1900 <= born[0] <= date.today().year else None
    birth_date = None
    with suppress(ValueError, TypeError):
        birth_date = date(*born) if year else None
    title = text[10:13].strip().upper()
    return Player(
        0,
        entrant.name,
        birth_year=year,
        birth_date=birth_date,
        federation_id=entrant.fide_id,
        official_rating=int(entrant.rating) if entrant.rating.isdecimal() and is_official else None,
        federation=text[53:56].strip(),
        title=_TITLES.get(title, title),
        sex={"m": "m", "w": "f", "f": "f"}.get(text[9:10].lower(), ""),
    )


def _entrants(lines: list[str]) -> dict[int, _Entrant]:
    entrants: dict[int, _Entrant] = {}
    full_names = FullNames(lines)
    for line, text in enumerate(lines, 1):
        if not text.startswith("001"):
            continue
        try:
            number, entrant = int(text[4:8]), _entrant(line, _realigned(text))
        except ValueError as error:
            message = tr("Line {line}: the columns are not where TRF puts them.", line=line)
            raise Refusal(message) from error
        entrant = entrant._replace(name=full_names.of(number, entrant.name))
        if number < 1 or entrants.setdefault(number, entrant) is not entrant:
            raise Refusal(tr("Line {line}: the start number is 0 or used twice.", line=line))
    return entrants


def _realigned(text: str) -> str:
    """Put a player's columns back in place, where accents in the name have moved them."""
    # Some programs pad a name by bytes, which pulls the later columns to the left.
    if text[82:83] != "." and text.encode()[82:83] == b".":
        name = text.encode()[:47].decode(errors="ignore")
        return name.ljust(47) + text[len(name) :]
    # Accents that have become characters of their own push them to the right.
    return composed if (composed := normalize("NFC", text))[82:83] == "." != text[82:83] else text


def _entrant(line: int, text: str) -> _Entrant:
    rounds = {}
    for number, at in enumerate(range(_FIRST_ROUND, len(text.rstrip()), _ROUND_WIDTH), 1):
        cell = text[at - 1 : at + 9].upper().ljust(_ROUND_WIDTH)
        if cell[6] not in "WB- " or cell[8] not in _POINTS or (cell[0] + cell[5::2]).strip():
            raise ValueError(cell)
        rounds[number] = _Round(int(cell[1:5].strip() or 0), cell[6], cell[8])
    rating, fide_id = (part.strip().lstrip("0") for part in (text[48:52], text[57:68]))
    return _Entrant(line, text, text[14:47].strip(), rating, fide_id, text[80:84].strip(), rounds)


def _boards(entrants: dict[int, _Entrant]) -> Iterator[tuple[int, int, int]]:
    """Yield (round, a, b) once for each pairing, White first; b is 0 for a bye."""
    dummies = {number for number, each in entrants.items() if name_key(each.name) in _DUMMIES}
    for number in entrants.keys() - dummies:
        for at, own in entrants[number].rounds.items():
            if not own.opponent or own.opponent in dummies:
                if _POINTS[own.code] or own.code == "0":
                    yield at, number, 0
                continue
            other = entrants.get(own.opponent, _NOBODY).rounds.get(at, _Round())
            is_first = (_ORDER[own.colour], number) <= (_ORDER[other.colour], own.opponent)
            if is_first or other.opponent != number:
                yield at, number, own.opponent


def _outcome(entrants: dict[int, _Entrant], at: int, a: int, b: int) -> tuple[str, Kind, str]:
    """Return the result for a, the kind of game, and what is wrong with it."""
    own = entrants[a].rounds[at]
    if not b:
        return f"{_POINTS[own.code]:g}", Kind.BYE, ""
    other = entrants.get(b, _NOBODY).rounds.get(at, _Round())
    if other.opponent == a and (game := _GAMES.get(own.code + other.code)):
        return *game, ""
    return "?", Kind.RATED, tr("The two players' lines disagree about round {round}.", round=at)


def _round_dates(line: str, first_day: str, rounds: int) -> list[str]:
    """Return the rounds' ISO dates, if the line has any. Programs differ in their format."""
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
