"""Teams written in one cell, as "Ann & Bob"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import islice

from elo_desk.base.names import name_key

Split = Callable[[str], list[str]]

_PLAIN = r"[&/+＆／＋、;|\n]| and "
# Names have these too: "Souza, Ana", "Ortega y Gasset", "Jean-Luc".
_DOUBTFUL = (r"[,，]", r" (?:und|et|en|och|og|y|e|i|и|-) |・", r"-", r"_", r"\s")
_LETTER = re.compile(r"[^\W\d]")
_NUMBERS = re.compile(r"(?!.*(?:\d{4}/|/0))\d[\d\W]*")  # but 2019/45 and 19/045 are one member's
_LIST = re.compile(r"[\[{(](.*,.*|['\"].*)[\]})]")
_VERSUS = re.compile(r"(?i) (?:-|–|vs?\.?|x|gegen|contre|contra|tegen|mot) |対")
_SAMPLE = 2000


def whole(cell: str) -> list[str]:
    return [cell]


def two_sides_of(cell: str) -> tuple[str, str]:
    """Of "Ann - Bob" or "Ann vs Bob"; the second is empty for anything else."""
    first, *rest = _VERSUS.split(cell)
    return (first.strip(), rest[0].strip()) if len(rest) == 1 else (cell, "")


def splitter(between: str) -> Split:
    pattern = re.compile(between)

    @lru_cache(_SAMPLE)
    def split(cell: str) -> list[str]:
        if listed := _LIST.fullmatch(cell.strip()):
            return [name.strip(" '\"") for name in listed[1].split(",")]
        names = [name for name in pattern.split(cell.strip()) if name.strip()]
        is_team = all(map(_LETTER.search, names)) or _NUMBERS.fullmatch(cell.strip())
        return names if names and is_team and cell.strip().lower() != "n/a" else [cell]

    return split


PLAIN = splitter(_PLAIN)


def team_splitter(games: Iterable[Sequence[str]], titled: bool) -> Split:
    """From the cells of each game's sides. `titled` is whether their headers speak of teams."""
    sample = [sides for sides in islice(games, _SAMPLE) if all(map(str.strip, sides))]
    cells = {cell for sides in sample for cell in sides}
    for doubtful in _DOUBTFUL:
        if any(map(re.compile(doubtful).search, cells)):
            own = splitter(doubtful)
            teams = {tuple(map(name_key, own(cell))) for cell in cells}
            is_list = doubtful == _DOUBTFUL[0] and _are_lists(teams, titled)
            if (is_list or _mix(teams, doubtful in _DOUBTFUL[:2])) and _fits(own, sample):
                return splitter(f"{_PLAIN}|{doubtful}")
    split = PLAIN
    teams = {tuple(map(name_key, split(cell))) for cell in cells}
    if all(len(team) == 1 for team in teams):
        return whole
    alone = {team[0] for team in teams if len(team) == 1}
    play_alone = any(len(team) > 1 and alone.issuperset(team) for team in teams)
    return split if _teams_meet(split, sample) or play_alone or _mix(teams, True) else whole


def _teams_meet(split: Split, games: list[Sequence[str]]) -> bool:
    """Pairs mostly meet pairs, whereas "Trinidad & Tobago" mostly meets "Peru"."""
    counts = Counter(min(sum(len(split(cell)) > 1 for cell in sides), 2) for sides in games)
    return counts[2] > counts[1]


def _fits(split: Split, games: list[Sequence[str]]) -> bool:
    """Two people may share a given name, but nobody is on both sides."""
    names = ([name_key(name) for cell in sides for name in set(split(cell))] for sides in games)
    twice = sum(len(set(each)) < len(each) for each in names)
    return twice <= len(games) // 50 and _teams_meet(split, games)


def _are_lists(teams: set[tuple[str, ...]], titled: bool) -> bool:
    """A person has two parts at most, and seldom several words in both."""
    lists = sum(len(team) > 2 or all(" " in name for name in team) for team in teams if team[1:])
    return titled or 2 * lists > len(teams)


def _mix(teams: set[tuple[str, ...]], lenient: bool) -> bool:
    """Whether the same names come first and last, with changing company."""
    larger = [team for team in teams if len(team) > 1]
    uses = Counter(name for team in larger for name in team)
    both_ends = {team[0] for team in larger} & {team[-1] for team in larger}
    mixing = sum(count > 1 for count in uses.values())
    if lenient:
        return 2 * mixing > len(uses) and 5 * len(both_ends) >= len(uses)
    return len(larger) > len(uses) and 3 * len(both_ends) > len(uses)
