"""The part of the step to format 2 that turns boards into stages and fixtures."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from elo_desk.store.codec import Row, to_json

RENAMED = {"board": "fixture"}
SHARING_IDS = (("event", "stage"),)  # (old table, a new one whose rows take its ids)
_SWITCHES = {"close": ("handicaps", "doubles"), "round_robin": ("handicaps", "twice")}


def convert(table: str, row: Row) -> Iterator[tuple[str, Row]]:
    """Yield what a row becomes, in the tables and the log alike. Columns left out get defaults."""
    if table == "event":
        yield table, {name: row[name] for name in ("id", "ladder", "name")}
        if row["pairing"]:
            yield "stage", _stage(row)
    elif table == "entrant":
        yield table, _entrant(row)
    elif table == "board":
        teams = ([row[seat] for seat in (side, f"partner_{side}") if row[seat]] for side in "ab")
        slots = to_json([[team, ""] for team in teams if team])
        yield "fixture", {**row, "stage": row["event"], "slots": slots, "by_hand": 1}
    elif table == "game":
        game = {**row, "fixture": row["board"]}
        if (row["kind"], row["result"], row["score_b"]) == ("forfeit", 0, 0):
            game |= {"kind": "double_forfeit", "score_a": None, "score_b": None}
        yield table, game
    else:
        yield table, row


def _stage(event: Row) -> Row:
    options, system = json.loads(event["options"]), event["pairing"]
    settings = {key: "on" for key in _SWITCHES.get(system, ("handicaps",)) if options.get(key)}
    if system == "round_robin" and options.get("group_size"):
        settings["group_size"] = str(max(2, min(options["group_size"], 50)))
    own = {"system": system, "settings": to_json(settings), "day": options.get("day")}
    return {"id": event["id"], "event": event["id"], **own}


def _entrant(row: Row) -> Row:
    section, byes = row["section"], json.loads(row["options"]).get("byes", ())
    return {
        **{name: row[name] for name in ("id", "event", "player", "present")},
        "seed": section and 100 * section + row["seed"],  # they were counted within each group
        "group": str(section or ""),
        "byes": to_json([[number, 0.5] for number in byes]),
    }


def tables_added_to(table: str, title: str) -> tuple[str, ...]:
    """Return the new tables that hold the rows which a log entry added to an old one."""
    if (table, title) == ("event", "Start event"):
        return table, "stage"
    return (RENAMED.get(table, table),)


def finish(connection: sqlite3.Connection, old: str) -> None:
    """Convert what spans several rows. `old` is the prefix of format 1's tables."""
    _keep_apart(connection)
    # A game that was typed in before its players were paired closed no board.
    options = connection.execute(f"SELECT options FROM {old}event")
    older = {game for (text,) in options for game in json.loads(text).get("older_games", ())}
    _link_typed_games(connection, older)


def _keep_apart(connection: sqlite3.Connection) -> None:
    players = {player for (player,) in connection.execute("SELECT id FROM player")}
    for (value,) in connection.execute(
        "SELECT value FROM option WHERE key = 'keep_apart'"
    ).fetchall():
        couples = [two for two in json.loads(value) if players.issuperset(two)]
        connection.executemany("INSERT INTO apart (one, other) VALUES (?, ?)", couples)
    connection.execute("DELETE FROM option WHERE key = 'keep_apart'")


def _link_typed_games(connection: sqlite3.Connection, older: set[int]) -> None:
    """Link each game from the Results page to its fixture, which format 1 only inferred."""
    merged = dict(connection.execute("SELECT id, merged_into FROM player WHERE merged_into"))

    def survivor(player: int) -> int:
        return survivor(merged[player]) if player in merged else player

    def key(event: int, teams: Any) -> object:
        return event, frozenset(frozenset(map(survivor, team)) for team in teams)

    waiting: dict[object, list[int]] = {}
    for fixture, event, slots in connection.execute(
        "SELECT id, stage, slots FROM fixture WHERE number > 0"
        " AND id NOT IN (SELECT fixture FROM game WHERE fixture)"
        " ORDER BY round, number, id"
    ):
        waiting.setdefault(key(event, (slot[0] for slot in json.loads(slots))), []).append(fixture)
    loose = connection.execute(
        "SELECT id, event, a, b, more_players FROM game WHERE event IN (SELECT stage FROM fixture)"
        " AND b AND coalesce(fixture, 0) NOT IN (SELECT id FROM fixture)"
        " ORDER BY day, place, id"
    )
    for game, event, a, b, more in loose.fetchall():
        teams = [
            [first, *partner]
            for first, partner in zip_longest((a, b), json.loads(more), fillvalue=())
        ]
        own = waiting.get(key(event, teams))
        if own and game not in older:
            connection.execute("UPDATE game SET fixture = ? WHERE id = ?", [own.pop(0), game])
