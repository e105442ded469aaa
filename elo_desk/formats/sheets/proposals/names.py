"""The groups of columns that may hold a game's players."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheets.cells import most
from elo_desk.formats.sheets.proposals.sample import Column, Holds
from elo_desk.formats.sheets.results import WORDS, is_unplayed
from elo_desk.formats.sheets.teams import two_sides_of
from elo_desk.formats.sheets.titles import title_of

_ABOUT_PEOPLE = {"player", "partner", "opponent", "team", "place", "number", "side", "game", "id"}
_IN_ORDER = attrgetter("at")


class Pool(NamedTuple):
    """Columns that draw on the same people, in the sheet's order."""

    columns: list[Column]
    is_sure: bool = True  # the headers say so, or they share names


def titled_pools(free: list[Column], own_words: set[str]) -> list[Pool]:
    """Find them by headers that speak of nothing but people, or of the ladder's own sides."""
    people = [column for column in free if _is_about_people(column, own_words)]
    texts = [c for c in people if _holds_names(c) and not _points_at(c, people)]
    ids = [c for c in people if c.holds is Holds.NUMBERS and "id" in c.title.nouns]
    titled = _first_kind([c for c in texts if "id" not in c.title.nouns]) or _first_kind(
        texts + ids
    )
    teams = {
        name for column in free if column.title.says("team", "player") for name in column.names
    }
    # Beside "Player" and "Team", an "Opponent" who is one of the teams is not the player's.
    is_own = any(column.title.says("player") for column in titled)
    if not titled or (
        is_own
        and any(column.title.nouns == {"opponent"} and column.names & teams for column in titled)
    ):
        return []
    names = frozenset().union(*(column.names for column in titled))
    in_order = any(column.title.ordinal for column in titled)
    more = [
        column
        for column in filter(_could_be_names, free)
        if column not in titled and not column.echoes(titled)
        if most(keys & names for keys in column.keys if keys) or (in_order and column.title.outcome)
    ]
    unnamed = [column for column in more if not column.header.strip() or in_order]
    groups = [titled + unnamed] + [titled + more] * (more != unnamed)
    return [Pool(sorted(group, key=_IN_ORDER)) for group in groups]


def untitled_pools(free: list[Column]) -> list[Pool]:
    """Find them by the names that they share. Or else offer any two texts, or member numbers."""
    texts = list(filter(_could_be_names, free))
    numbers = [c for c in free if c.holds is Holds.NUMBERS and _is_about_people(c, set())]
    ids = [
        Pool(own, all(c.title.nouns or c.title.outcome for c in own))
        for own in [_first_kind(numbers)]
        if own
    ]
    if not texts and not any(column.header for column in free):
        ids += [Pool(own, False) for own in _member_numbers(free)]
    if halves := _in_one_cell(texts):
        return [Pool(halves)]
    linked = [_without_echoes(group) for group in _linked(texts, most) or _linked(texts, any)]
    has_player = any(column.title.says("player") for column in texts)
    pools = [
        Pool(group, not has_player or any(c.title.says("player") for c in group))
        for group in linked
    ]
    for group in linked:  # the odd one out may be a referee
        pools += [Pool(group[:-1], False)] * (len(group) % 2)
    return (pools or [Pool(texts[:2], False)] * (len(texts) > 1)) + ids


def _member_numbers(free: list[Column]) -> list[list[Column]]:
    """Find four or two neighbouring columns of numbers in which no row has a number twice."""
    numbers = [column for column in free if column.holds is Holds.NUMBERS and not column.counts_up]
    runs = (numbers[at : at + size] for size in (4, 2) for at in range(len(numbers) - size + 1))
    rows = ((run, zip(*(column.cells for column in run), strict=True)) for run in runs)
    return [run for run, cells in rows if all(len(set(row)) == len(row) for row in cells)][:1]


def _could_be_names(column: Column) -> bool:
    is_figure = column.is_yes_or_no or ("place" in column.title.nouns and column.holds_figures)
    return column.holds is Holds.TEXT and column.title.nouns <= _ABOUT_PEOPLE and not is_figure


def _is_about_people(column: Column, own_words: set[str]) -> bool:
    title = column.title
    if not (title.unknown <= own_words and title.nouns <= _ABOUT_PEOPLE):
        return False
    if column.filled and (
        ("place" in title.nouns and column.holds_figures) or column.mostly(is_unplayed)
    ):
        return False  # places, or a column that only says "vs"
    if title.nouns & {"player", "partner", "opponent", "team"}:
        return "game" not in title.nouns or bool(title.marks)
    return bool(title.marks) and "game" not in title.nouns


def _holds_names(column: Column) -> bool:
    """One word for a result, among names or alone, is someone called Victoria or D."""
    is_letters = all(map(str.isalpha, column.counts))
    is_name = is_letters and len(WORDS.keys() & map(fold, column.counts)) == 1
    is_own = column.header in ("player_a", "player_b")
    return column.holds in (Holds.TEXT, Holds.NOTHING) or is_name or is_own


def _points_at(column: Column, people: Sequence[Column]) -> bool:
    """Tell whether it only picks among others, as "Winner" does by a name, "red" or "yes"."""
    others = [
        c for c in people if c.holds is Holds.TEXT and not c.title.outcome and c is not column
    ]
    if len(others) < 2 or not (column.title.outcome or "side" in column.title.nouns):
        return False
    marks = {mark for other in others for mark in other.title.marks}
    names_side = column.mostly(lambda text: marks.intersection(title_of(text).marks))
    return names_side or column.is_yes_or_no or column.echoes(others)


def _first_kind(columns: list[Column]) -> list[Column]:
    """Players come before winners and losers, and those before teams."""
    kinds: list[Callable[[Column], bool]] = [
        lambda column: not column.title.outcome and not _is_team(column),
        lambda column: bool(column.title.outcome) and not _is_team(column),
        lambda column: bool(column.title.outcome),
        lambda column: not column.title.outcome and not column.title.says("player"),
    ]
    for fits in kinds:
        found = list(filter(fits, columns))
        if sum(bool(column.filled) or not column.cells[1:] for column in found) > 1:
            # Beside "Home player", a plain "Home" that shares no names with it is the club.
            players = [column for column in found if "player" in column.title.nouns]
            marks = {column.title.marks for column in players}
            return [
                c
                for c in found
                if c.title.nouns
                or c.title.marks not in marks
                or any(c.names & p.names for p in players)
            ]
    return []


def _is_team(column: Column) -> bool:
    title, header = column.title, column.header.casefold()
    is_side = bool(title.nouns & {"team", "side"}) and len(title.marks) < 2
    return is_side and (
        "player" not in title.nouns or ("name" in header and "player" not in header)
    )


def _linked(texts: list[Column], enough: Callable[[Iterable[bool]], bool]) -> list[list[Column]]:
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
    """Drop those that repeat a player: first winners and losers, and then the last columns."""
    kept = columns
    for column in sorted(columns, key=lambda own: (not own.title.outcome, -own.at)):
        others = [other for other in kept if other is not column]
        kept = others if others[1:] and column.echoes(others) else kept
    return kept


def _in_one_cell(texts: list[Column]) -> list[Column]:
    """Part a lone column of "Ann - Bob" in two, which have one place in the sheet."""
    both = [column for column in texts if column.mostly(lambda text: all(two_sides_of(text)))]
    halves = zip(*map(two_sides_of, both[0].cells), strict=True) if len(both) == 1 else ()
    return [Column(both[0].at, "", list(half)) for half in halves]
