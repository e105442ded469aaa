"""Teams written in one cell, as "Ann & Bob"."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice

from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import most

Split = Callable[[str], list[str]]

_PLAIN = r"[&/+＆／＋、;|\n]| and "
# Names have these too: "Souza, Ana", "Ortega y Gasset", "Jean-Luc".
_COMMA, _JOINING_WORDS = r"[,，]", r" (?:und|et|en|och|og|y|e|i|и|-|–) |・"
_DOUBTFUL = (_COMMA, _JOINING_WORDS, "-", "_", r"\s")
_LETTER = re.compile(r"[^\W\d]")
_NUMBERS = re.compile(r"(?!.*(?:\d{4}/|/0))\d[\d\W]*")  # but 2019/45 and 19/045 are one member's
_LIST = re.compile(r"[\[{(](.*,.*|['\"].*)[\]})]")
BEAT = r"(?i) (?:over|beats?|def\.?|defeat(?:s|ed)) "
_VERSUS = re.compile(rf"{BEAT}| (?:-|–|vs?\.?|x|gegen|contre|contra|tegen|mot) |対")
SAMPLED_GAMES = 2000


def whole(cell: str) -> list[str]:
    return [cell]


def two_sides_of(cell: str) -> tuple[str, str]:
    """Part "Ann - Bob" or "Ann vs Bob". For any other cell the second part is empty."""
    first, *rest = _VERSUS.split(cell)
    return (first.strip(), rest[0].strip()) if len(rest) == 1 else (cell, "")


def splitter(between: str) -> Split:
    pattern = re.compile(between)

    @lru_cache(SAMPLED_GAMES)
    def split(cell: str) -> list[str]:
        if listed := _LIST.fullmatch(cell.strip()):
            return [name.strip(" '\"") for name in listed[1].split(",")]
        names = [name for name in pattern.split(cell.strip()) if name.strip()]
        is_team = all(map(_LETTER.search, names)) or _NUMBERS.fullmatch(cell.strip())
        return names if names and is_team and cell.strip().lower() != "n/a" else [cell]

    return split


PLAIN, LISTED = splitter(_PLAIN), splitter(f"{_PLAIN}|{_COMMA}")
JOINED = splitter(f"{_PLAIN}|{_JOINING_WORDS}")


def find_teams(games: Iterable[Sequence[str]], headed: bool) -> tuple[Split, str]:
    """Return how the cells of the games' sides part into names.

    Where they may as well be single names, return also one such cell to ask about.
    """
    sample = [sides for sides in islice(games, SAMPLED_GAMES) if all(map(str.strip, sides))]
    cells = dict.fromkeys(cell for sides in sample for cell in sides)
    for mark in (mark for mark in _DOUBTFUL if any(map(re.compile(mark).search, cells))):
        split = splitter(mark)
        teams = {tuple(map(name_key, split(cell))) for cell in cells}
        is_sure = _mix(teams) or (mark == _COMMA and (headed or _are_lists(teams)))
        if _teams_meet(split, sample) and (is_sure or _may_be_teams(teams, mark)):
            example = "" if is_sure else next(cell for cell in cells if split(cell)[1:])
            return splitter(f"{_PLAIN}|{mark}"), example
    return PLAIN if _has_plain_teams(sample, cells) else whole, ""


def _has_plain_teams(games: list[Sequence[str]], cells: Iterable[str]) -> bool:
    """Tell whether marks such as & and / join teammates here, rather than parts of one name."""
    teams = {tuple(map(name_key, PLAIN(cell))) for cell in cells}
    alone = {team[0] for team in teams if len(team) == 1}
    play_alone = any(team[1:] and alone.issuperset(team) for team in teams)
    return _teams_meet(PLAIN, games) or play_alone or _mix(teams)


def _are_lists(teams: set[tuple[str, ...]]) -> bool:
    """Tell whether commas part people. One name has two parts at most, and one is a single word."""
    return most(team[2:] or all(" " in name for name in team) for team in teams if team[1:])


def _may_be_teams(teams: set[tuple[str, ...]], mark: str) -> bool:
    names = {name for team in teams for name in team}
    recombine = len(names) < len(teams) and most(team[2:] for team in teams)
    return recombine or mark == _JOINING_WORDS or (mark == "-" and most(t[1:] for t in teams))


def _teams_meet(split: Split, games: list[Sequence[str]]) -> bool:
    """Tell whether pairs mostly meet pairs. "Trinidad & Tobago" mostly meets "Peru"."""
    counts = (sum(len(split(cell)) > 1 for cell in sides) for sides in games)
    return most(count > 1 for count in counts if count)


def _mix(teams: set[tuple[str, ...]]) -> bool:
    """Tell whether most names come both first and last, with changing company."""
    larger = [team for team in teams if team[1:]]
    both_ends = {team[0] for team in larger} & {team[-1] for team in larger}
    return most(name in both_ends for name in {name for team in larger for name in team})
