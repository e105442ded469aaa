"""Getting each game once, and in the order in which it was played."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date
from itertools import groupby, pairwise, takewhile
from math import gcd
from operator import attrgetter

from elo_desk.base.language import tr
from elo_desk.formats.sheets.cells import is_uuid
from elo_desk.formats.sheets.entries import GameEntry, Reading, Skip
from elo_desk.formats.sheets.people import Team

_MANY_MIRRORS = 10


def drop_mirrors(reading: Reading[GameEntry], unread: Counter[tuple[Team, ...]]) -> None:
    """Keep one of each pair of rows, if nearly every row has its mirror.

    `unread` counts the names in rows that gave no game: one typo must not double all the others.
    """
    waiting: Counter[tuple[tuple[Team, ...], date, float]] = Counter()
    kept = []
    for entry in reading.entries:
        if len(entry.teams) < 2:
            kept.append(entry)
            continue
        mirror = (entry.teams[::-1], entry.day, entry.outcome.flipped().result)
        if waiting[mirror]:
            waiting[mirror] -= 1
        else:
            waiting[entry.teams, entry.day, entry.outcome.result] += 1
            kept.append(entry)
    dropped = len(reading.entries) - len(kept)
    lacking = Counter(teams[::-1] for teams, *_ in waiting.elements())
    is_mostly = dropped >= _MANY_MIRRORS and 4 * lacking.total() < dropped
    if is_mostly or all(count <= unread[pair] for pair, count in lacking.items()):
        reading.entries = kept
        reading.skipped[Skip.MIRROR] += dropped
    elif dropped:
        note = tr("Not every row has its mirror for the opponent, so each row counts as a game.")
        reading.notes.append(note)


def copies(entries: list[GameEntry]) -> set[int]:
    """Return the surplus rows if every game is there twice or more, which rematches never are."""
    first_day = takewhile(lambda entry: entry.day == entries[0].day, entries)
    if gcd(*Counter(entry[1:] for entry in first_day).values()) < 2 or entries[0].label:
        return set()
    rows = defaultdict(list)
    for entry in entries:
        rows[entry[1:]].append(entry.row)
    times = gcd(*map(len, rows.values())) if len(rows) >= _MANY_MIRRORS else 1
    return {row for own in rows.values() for row in sorted(own)[len(own) // times :]}


def put_in_order(
    reading: Reading[GameEntry], seconds: Mapping[int, int], newest_first: bool | None
) -> None:
    """Sort the games as they were played. `seconds` has the time of the rows that give one."""
    entries = reading.entries
    reading.newest_first = _runs_backwards(entries) if newest_first is None else newest_first
    if reading.newest_first:
        entries.reverse()
        reading.notes.append(tr("The newest game is first, so the rows are read from the bottom."))
    timed = entries and len(seconds) >= len(entries)
    if timed:
        entries.sort(key=lambda entry: seconds.get(entry.row, 0))
    entries.sort(key=attrgetter("day"))
    # The app's own export is in the order in which the games were rated.
    if any(map(attrgetter("details.round"), entries)) and not is_uuid(entries[0].label):
        _sort_by_round(entries, seconds if timed else {})


def _sort_by_round(entries: list[GameEntry], seconds: Mapping[int, int]) -> None:
    """Sort each event's games of one day by round, within the positions that they have."""
    places: defaultdict[tuple[date, str, int], list[int]] = defaultdict(list)
    for at, entry in enumerate(entries):
        if entry.details.round:
            places[entry.day, entry.details.event, seconds.get(entry.row, 0)].append(at)
    for own in places.values():
        ordered = sorted(map(entries.__getitem__, own), key=attrgetter("details.round"))
        for at, entry in zip(own, ordered, strict=True):
            entries[at] = entry


def _runs_backwards(entries: list[GameEntry]) -> bool:
    days = list(map(attrgetter("day"), entries))
    steps = Counter(later < earlier for (earlier, _), (later, _) in pairwise(groupby(days)))
    forgotten_slip = steps[True] == 1 and len(days) > 2 and days[-1] != days[-2]
    return steps[True] > 3 * steps[False] and not forgotten_slip
