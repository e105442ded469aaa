"""Reading all of a ladder's games into its array, which is most of the work of opening a club."""

from typing import Any

import numpy as np

from elo_desk.base import lineups, progress
from elo_desk.base.game_rows import (
    GAME_ROW,
    KINDS,
    SPARSE_FIELDS,
    Rows,
    in_replay_order,
    joined,
)
from elo_desk.base.records import Game
from elo_desk.store.bulk import quoted
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import GAME_HAS_DETAILS, decoded, defaults

_EVERY_GAME = {
    "id": "id",
    "day": "CAST(julianday(day) - 1721424.5 AS INTEGER)",
    "a": "a",
    "b": "ifnull(b, 0)",
    "result": "CAST(2 * result AS INTEGER)",
    "place": "place",
}
_SOME_GAMES = {
    "id": "id",
    "kind": "CASE kind " + " ".join(f"WHEN '{k}' THEN {i}" for i, k in enumerate(KINDS)) + " END",
    **{n: n for n in ("result", "sides_known", "handicap_to_b", "score_a", "score_b", "amount")},
    **{name: f"ifnull({name}, 0)" for name in ("event", "round", "fixture", "handicap")},
    "lineup": "more_players <> '[]'",
}


def game_rows(file: ClubFile, ladder: int) -> Rows:
    """Return a ladder's games in replay order. Call it inside a transaction."""
    last = file.query("SELECT ifnull(max(id), 0) FROM game")[0][0]
    parts = [np.empty(0, GAME_ROW)]
    for ids in progress.in_parts(last):
        parts.append(_part(file, f"ladder = {ladder:d} AND id > {ids.start} AND id <= {ids.stop}"))
    return in_replay_order(joined(parts, GAME_ROW))


def _part(file: ClubFile, where: str) -> Rows:
    # A column as one text is read twice as fast as a tuple for each row.
    columns = ", ".join(f"group_concat({expression})" for expression in _EVERY_GAME.values())
    ((count, *texts),) = file.query(f"SELECT count(*), {columns} FROM game WHERE {where}")
    rows = np.zeros(count, GAME_ROW)
    for name, text in zip(_EVERY_GAME, texts, strict=True):
        rows[name] = np.fromstring(text or "", np.int64, sep=",").reshape(count)
    rows["result"] /= 2
    rows["sides_known"] = True
    rows["score_a"] = rows["score_b"] = rows["amount"] = np.nan

    detailed = f"FROM game WHERE {where} AND ({GAME_HAS_DETAILS})"
    found = file.connection.execute(
        f"SELECT {', '.join(_SOME_GAMES.values())} {detailed} ORDER BY id"
    )
    details = np.fromiter(found, [(name, GAME_ROW[name]) for name in _SOME_GAMES])
    positions = np.searchsorted(rows["id"], details["id"])
    for name in _SOME_GAMES:
        rows[name][positions] = details[name]
    if len(larger := np.flatnonzero(rows["lineup"])):
        sql = f"SELECT more_players, finish {detailed} AND more_players <> '[]' ORDER BY id"
        more, finish = zip(*file.query(sql), strict=True)
        read = zip(
            decoded(Game, "more_players", more), decoded(Game, "finish", finish), strict=True
        )
        rows["lineup"][larger] = lineups.numbered(read)
    return rows


def sparse_fields(file: ClubFile) -> dict[str, dict[int, Any]]:
    """Return the values that the arrays leave out, by field and game."""
    empty = {name: defaults(Game)[name] for name in SPARSE_FIELDS}
    where = " OR ".join(f"{name} IS NOT ?" for name in empty)
    sql = f"SELECT {quoted(empty)}, id FROM game WHERE ({GAME_HAS_DETAILS}) AND ({where})"
    rows = file.query(sql, *empty.values())
    return {
        name: {row[-1]: row[column] for row in rows if row[column] != nothing}
        for column, (name, nothing) in enumerate(empty.items())
    }
