"""Reading records. This goes through the driver: model objects take over ten times as long."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np

from elo_desk.base import progress
from elo_desk.base.game_rows import (
    GAME_ROW,
    KINDS,
    SPARSE_FIELDS,
    Rows,
    in_replay_order,
    set_lineups,
)
from elo_desk.base.records import Game, table_name
from elo_desk.store.club_file import ClubFile
from elo_desk.store.codec import decode, decoded, defaults

T = TypeVar("T")


def find(file: ClubFile, kind: type[T], **equal: object) -> list[T]:
    """In order of id."""
    return decode(kind, columns(file, kind, *_names(kind), **equal))


def columns(file: ClubFile, kind: type, *names: str, **equal: object) -> list[Any]:
    """Tuples of some fields as the file has them, in order of id."""
    where = " AND ".join(f'"{name}" IS ?' for name in equal) or "1"
    sql = f"SELECT {listed(names)} FROM {table_name(kind)} WHERE {where} ORDER BY id"
    return file.query(sql, *equal.values())


def by_ids(file: ClubFile, kind: type[T], ids: Iterable[int]) -> list[T]:
    """In the order asked for, less any that do not exist."""
    sql = (
        f"SELECT {listed(_names(kind), 'row.')} FROM json_each(?) AS wanted"
        f" CROSS JOIN {table_name(kind)} AS row ON row.id = wanted.value"
    )
    return decode(kind, file.query(sql, json.dumps(list(ids))))


def filled(file: ClubFile, kind: type[T], *texts: str) -> list[T]:
    """The records that have any of these texts."""
    where = " OR ".join(f"{name} <> ''" for name in texts)
    sql = f"SELECT {listed(_names(kind))} FROM {table_name(kind)} WHERE {where}"
    return decode(kind, file.query(sql))


def sparse_fields(file: ClubFile) -> dict[str, dict[int, Any]]:
    """By field, the games that have a value in it."""
    empty = {name: defaults(Game)[name] for name in SPARSE_FIELDS}
    where = " OR ".join(f"{name} IS NOT ?" for name in empty)
    rows = file.query(f"SELECT {listed(empty)}, id FROM game WHERE {where}", *empty.values())
    return {
        name: {row[-1]: row[column] for row in rows if row[column] != nothing}
        for column, (name, nothing) in enumerate(empty.items())
    }


_EVERY_GAME = {
    "id": "id",
    "day": "CAST(julianday(day) - 1721424.5 AS INTEGER)",
    "a": "a",
    "b": "ifnull(b, 0)",
    "result": "result",
    "place": "place",
}
_SOME_GAMES = {
    "id": "id",
    "kind": "CASE kind " + " ".join(f"WHEN '{k}' THEN {i}" for i, k in enumerate(KINDS)) + " END",
    **{name: name for name in ("sides_known", "handicap_to_b", "score_a", "score_b", "amount")},
    **{name: f"ifnull({name}, 0)" for name in ("event", "round", "board", "fixture", "handicap")},
    "lineup": "more_players <> '[]'",
}
_HAS_DETAILS = (
    "kind <> 'rated' OR NOT sides_known OR handicap_to_b OR more_players <> '[]'"
    " OR coalesce(score_a, score_b, event, round, board, fixture, handicap, amount) IS NOT NULL"
)


def game_rows(file: ClubFile, ladder: int) -> Rows:
    """Most games leave most columns empty, so those are read only for the games that use them."""
    plain = _table(file, _EVERY_GAME, f"ladder = {ladder:d}")
    details = _table(file, _SOME_GAMES, f"ladder = {ladder:d} AND ({_HAS_DETAILS})")
    rows = np.zeros(len(plain), GAME_ROW)
    rows["sides_known"] = True
    rows["score_a"] = rows["score_b"] = rows["amount"] = np.nan
    for name in _EVERY_GAME:
        rows[name] = plain[name]
    detailed = np.searchsorted(plain["id"], details["id"])
    for name in _SOME_GAMES:
        rows[name][detailed] = details[name]
    if len(larger := np.flatnonzero(rows["lineup"])):
        sql = "SELECT more_players, finish FROM game WHERE ladder = ? AND more_players <> '[]'"
        texts = file.query(sql + " ORDER BY id", ladder)
        more, finish = zip(*(distinct := list(dict.fromkeys(texts))), strict=True)
        read = zip(
            decoded(Game, "more_players", more), decoded(Game, "finish", finish), strict=True
        )
        part = rows[larger]
        set_lineups(part, list(map(dict(zip(distinct, read, strict=True)).__getitem__, texts)))
        rows[larger] = part
    return in_replay_order(rows)


def _table(file: ClubFile, expressions: dict[str, str], where: str) -> Rows:
    dtype = np.dtype([(name, GAME_ROW[name]) for name in expressions])
    sql = f"SELECT {', '.join(expressions.values())} FROM game WHERE {where} AND id > ? AND id <= ?"
    parts = [np.empty(0, dtype)]
    with file.transaction():
        last = file.query("SELECT ifnull(max(id), 0) FROM game")[0][0]
        for ids in progress.in_parts(last):
            found = file.connection.execute(sql + " ORDER BY id", (ids.start, ids.stop))
            parts.append(np.fromiter(found, dtype))
    return np.concatenate(parts)


def _names(kind: Any) -> tuple[str, ...]:
    return tuple(kind._fields)


def listed(names: Iterable[str], prefix: str = "") -> str:
    return ", ".join(f'{prefix}"{name}"' for name in names)
