"""The groups of columns that may hold a game's players."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from elo_desk.base.parsing.text import fold, most
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.proposals.sample import Column, names_in
from elo_desk.formats.sheets.results import WORDS, is_unplayed
from elo_desk.formats.sheets.teams import two_sides_of

_ABOUT_PEOPLE = {"player", "partner", "opponent", "team", "place", "number", "side", "game", "id"}
_IN_ORDER = attrgetter("at")


class Pool(NamedTuple):
    """Columns that draw on the same people, in the sheet's order."""

    columns: list[Column]
    is_sure: bool = True  # the headers say so, or they share names


def pools_by_header(free: list[Column], own_words: set[str]) -> list[Pool]:
    """Find the players by headers that speak only of people, or of the ladder's own sides."""
    people = [column for column in free if _is_about_people(column, own_words)]
    named = [c for c in people if "id" not in c.nouns and _holds_names(c)]
    headed = _first_kind([column for column in named if not _picks_a_side(column, people)])
    headed = headed or _first_kind([column for column in people if "id" in column.nouns])
    # Beside "Player" and "Team", an "Opponent" who is one of the teams is not the player's.
    teams = names_in(column for column in free if column.says("team", "player"))
    meets_teams = any(column.says("opponent") and column.names & teams for column in headed)
    if not headed or (meets_teams and any(column.says("player") for column in headed)):
        return []
    return _with_further_seats(headed, free)


def _with_further_seats(headed: list[Column], free: list[Column]) -> list[Pool]:
    in_order, names = any(column.words.ordinal for column in headed), names_in(headed)
    others = [c for c in free if _could_be_names(c) and c not in headed and not c.echoes(headed)]
    more = [c for c in others if most(k & names for k in c.keys if k) or (in_order and c.outcome)]
    # A column without a header is a partner's, whereas one with an unknown header may be anyone's.
    seats = [column for column in more if in_order or not column.header.strip()]
    groups = [seats] if more == seats else [seats, more]
    return [Pool(sorted(headed + group, key=_IN_ORDER)) for group in groups]


def pools_by_names(free: list[Column]) -> list[Pool]:
    """Find the players by the names that columns share. Else offer two texts, or numbers."""
    texts = list(filter(_could_be_names, free))
    if halves := _both_sides_in_one(texts):
        return [Pool(halves)]
    pools, players = [], {column for column in texts if column.says("player")}
    for group in map(_without_echoes, _linked(texts, most) or _linked(texts, any)):
        pools.append(Pool(group, is_sure=players <= set(group)))
        if len(group) % 2:  # the odd one out may be a referee
            pools.append(Pool(group[:-1], is_sure=False))
    if not pools and texts[1:]:
        pools.append(Pool(texts[:2], is_sure=False))
    numbers = [column for column in free if column.is_numbers]
    if headed := _first_kind([column for column in numbers if _is_about_people(column, set())]):
        return [*pools, Pool(headed, all(column.nouns or column.outcome for column in headed))]
    return pools or _member_numbers([c for c in numbers if not (c.header or c.counts_up)])


def _both_sides_in_one(texts: list[Column]) -> list[Column]:
    """Part the one column of cells such as "Ann - Bob" into two, with its place in the sheet."""
    versus = [column for column in texts if column.mostly(lambda text: all(two_sides_of(text)))]
    if len(versus) != 1:
        return []
    halves = zip(*map(two_sides_of, versus[0].cells), strict=True)
    return [Column(versus[0].at, "", list(half)) for half in halves]


def _member_numbers(numbers: list[Column]) -> list[Pool]:
    """Find four or two neighbouring columns in which no row has a number twice."""
    for run in (numbers[at : at + n] for n in (4, 2) for at in range(len(numbers) - n + 1)):
        if all(len(set(row)) == len(row) for row in zip(*(c.cells for c in run), strict=True)):
            return [Pool(run, is_sure=False)]
    return []


def _could_be_names(column: Column) -> bool:
    return column.is_text and column.nouns <= _ABOUT_PEOPLE and not _is_no_name(column)


def _is_no_name(column: Column) -> bool:
    """Tell whether the column holds places, or only says "vs"."""
    are_places = "place" in column.nouns and column.filled and column.holds_figures
    return are_places or column.mostly(lambda text: is_unplayed(text) or text == "x")


def _is_about_people(column: Column, own_words: set[str]) -> bool:
    is_person = column.nouns & {"player", "partner", "opponent", "team"}
    marks = column.marks
    has_seat = (is_person and marks) if "game" in column.nouns else (is_person or marks)
    is_known = column.words.unknown <= own_words and column.nouns <= _ABOUT_PEOPLE
    return bool(is_known and has_seat) and not _is_no_name(column)


def _holds_names(column: Column) -> bool:
    results = WORDS.keys() & map(fold, column.counts)  # a single one is someone called Victoria
    is_name = all(map(str.isalpha, column.counts)) and len(results) < 2
    return column.is_text or is_name or column.header in ("player_a", "player_b")


def _picks_a_side(column: Column, people: list[Column]) -> bool:
    """Tell whether it only picks among others, as "Winner" does by a name, "red" or "yes"."""
    others = [c for c in people if c.is_text and not c.outcome and c is not column]
    if len(others) < 2 or not (column.outcome or "side" in column.nouns):
        return False
    marks = {mark for other in others for mark in other.marks}
    names_side = column.mostly(lambda text: marks.intersection(words_of(text).marks))
    return names_side or column.is_yes_or_no or column.echoes(others)


def _first_kind(columns: list[Column]) -> list[Column]:
    """Return the columns of players if there are two; else of winners and losers; else of teams."""
    plain, by_outcome = [c for c in columns if not c.outcome], [c for c in columns if c.outcome]
    people = ([c for c in own if not _is_team(c)] for own in (plain, by_outcome))
    for found in (*people, by_outcome, [c for c in plain if not c.says("player")]):
        if sum(bool(column.filled) or not column.cells[1:] for column in found) > 1:
            return _without_clubs(found)
    return []


def _without_clubs(columns: list[Column]) -> list[Column]:
    """Drop a plain "Home" beside "Home player", if they share no names: it is the club."""
    players = [column for column in columns if "player" in column.nouns]
    marks, names = {column.marks for column in players}, names_in(players)
    return [c for c in columns if c.nouns or c.marks not in marks or c.names & names]


def _is_team(column: Column) -> bool:
    """Tell "Team 1", "Team name" and "Player 1 team" from "Team 1 player"."""
    header = column.header.casefold()
    is_name = column.words.owners in ((), ("player",)) or (
        "name" in header and "player" not in header
    )
    is_side = bool(column.nouns & {"team", "side"}) and len(column.marks) < 2
    return is_side and (is_name or "player" not in column.nouns)


def _linked(texts: list[Column], enough: Callable[[Iterable[bool]], bool]) -> list[list[Column]]:
    """Group the columns that have enough of their names in common."""

    def share_names(*two: Column) -> bool:
        fewer, more = sorted((column.names for column in two), key=len)
        return enough(name in more for name in fewer)

    groups: list[list[Column]] = []
    for column in texts:
        near = [group for group in groups if any(share_names(column, other) for other in group)]
        groups = [group for group in groups if group not in near]
        groups.append(sorted((column, *(c for group in near for c in group)), key=_IN_ORDER))
    return [group for group in groups if group[1:]]


def _without_echoes(columns: list[Column]) -> list[Column]:
    """Drop the columns that repeat another's player: first winners and losers, then the last."""
    for column in sorted(columns, key=lambda own: (not own.outcome, -own.at)):
        others = [other for other in columns if other is not column]
        columns = others if others[1:] and column.echoes(others) else columns
    return columns
