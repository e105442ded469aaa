"""A ladder's games as one numpy array in replay order: all but the text of each `Game`."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

import numpy as np
from numpy.typing import NDArray

from elo_desk.base import lineups, progress
from elo_desk.base.columns import all_alike, by_field
from elo_desk.base.records import Game, Kind

# Absent ids and rounds are 0, absent figures NaN, and a day is its `date.toordinal()`.
GAME_ROW = np.dtype(
    [
        ("id", "i4"),
        ("day", "i4"),
        ("a", "i4"),
        ("b", "i4"),
        ("result", "f8"),
        ("place", "i4"),
        ("kind", "i1"),
        ("sides_known", "?"),
        ("handicap_to_b", "?"),
        ("score_a", "f8"),
        ("score_b", "f8"),
        ("event", "i4"),
        ("round", "i4"),
        ("fixture", "i4"),
        ("lineup", "i4"),  # see `base.lineups`
        ("handicap", "i4"),
        ("amount", "f8"),
    ],
    align=True,
)
Rows = NDArray[np.void]
# Few games have these, so they are kept by id beside the array.
SPARSE_FIELDS = ("note", "sets", "round_name", "komi")

KINDS = tuple(Kind)  # by the number in the `kind` column
RATED, UNRATED, FORFEIT, BYE, ADJUSTMENT, DOUBLE_FORFEIT = range(len(KINDS))


def game_rows(games: Sequence[Game]) -> Rows:
    rows = np.zeros(len(games), GAME_ROW)
    for part in progress.in_parts(len(games)):
        _fill(rows[part], games[part])
    return rows


def _fill(rows: Rows, games: Sequence[Game]) -> None:
    columns = by_field(games)
    if any(columns["more_players"]):
        each = zip(columns["more_players"], columns["finish"], strict=True)
        rows["lineup"] = lineups.numbered(each)
    for name in columns.keys() & set(GAME_ROW.names or ()):
        values = columns[name][:1] if all_alike(columns[name]) else columns[name]
        if name == "day":
            rows[name] = list(map(date.toordinal, values))
        elif name == "kind":
            rows[name] = list(map(KINDS.index, values))
        else:
            is_figure = GAME_ROW[name].kind == "f"
            rows[name] = values if is_figure else [value or 0 for value in values]


def count_played(rows: Rows, positions: NDArray[Any] | None = None) -> int:
    """Count the games, leaving out the byes and adjustments that are listed among them."""
    return int(np.count_nonzero(rows["b"] if positions is None else rows["b"][positions]))


def in_replay_order(rows: Rows) -> Rows:
    key = (rows["day"].astype(np.int64) << 32) + rows["place"]
    return rows if (key[1:] > key[:-1]).all() else rows.take(np.lexsort((rows["id"], key)))


def common_start(one: Rows, other: Rows) -> int:
    """Count the rows at the start that are the same in both."""
    length = min(len(one), len(other))
    if not length or one.ctypes.data == other.ctypes.data:
        return length
    differs = one[:length].view(np.uint64) != other[:length].view(np.uint64)
    return first_true(differs) * 8 // one.itemsize


def first_true(flags: NDArray[np.bool_]) -> int:
    """Return the index of the first true flag, or the length if there is none."""
    return int(flags.argmax()) if flags.any() else len(flags)


def joined(parts: Iterable[Rows], dtype: np.dtype[np.void]) -> Rows:
    """Concatenate as raw bytes; numpy would copy field by field, ten times slower."""
    raw = [np.ascontiguousarray(part).view(np.uint8) for part in parts]
    return np.concatenate([np.empty(0, np.uint8), *raw]).view(dtype)


def involving(rows: Rows, players: Iterable[int]) -> NDArray[np.bool_]:
    wanted = list(players)
    found: NDArray[np.bool_] = np.isin(rows["a"], wanted) | np.isin(rows["b"], wanted)
    if wanted and len(larger := np.flatnonzero(rows["lineup"])):
        seats = lineups.seats_of(rows.take(larger))
        found[larger[seats["game"][np.isin(seats["player"], wanted)]]] = True
    return found
