"""Format 2's tables as release 2.0.0 made them. They never change, whatever today's become."""

import sqlite3
from importlib.resources import files
from typing import Any

# By table and column, as the file stores them. A row in the log leaves these out.
DEFAULTS: dict[str, dict[str, Any]] = {
    "player": {
        "reading": "",
        "number": "",
        "group": "",
        "birth_year": None,
        "membership": "member",
        "unlisted": 0,
        "note": "",
        "merged_into": None,
        "uuid": "",
        "federation_id": "",
        "official_rating": None,
        "federation": "",
        "title": "",
        "sex": "",
        "birth_date": None,
        "retired_guest": 0,
    },
    "ladder": {
        "side_a": "",
        "side_b": "",
        "scores": 0,
        "titles": "[]",
        "archived": 0,
        "sport": "",
        "shape": "singles",
        "set_points": 0,
        "unlisted": 0,
        "doubles_apart": 0,
        "promotions": "[]",
        "run_meetings": 0,
        "run_lapse": 0,
    },
    "start": {"rating": None, "deviation": None, "previous_games": 0, "stand_in_year": None},
    "handicap": {"gap": None},
    "season": {"pull_back": 0.0, "by_percentage": 0, "minimum_games": 0},
    "event": {"city": "", "federation": "", "arbiter": "", "time_control": "", "seeded_from": None},
    "stage": {"settings": "{}", "number": 1, "day": None, "arranged": 0},
    "entrant": {
        "present": 1,
        "seed": 0,
        "stage_number": 1,
        "group": "",
        "byes": "[]",
        "first_round": 0,
        "withdrawn": 0,
    },
    "fixture": {
        "key": "",
        "paired": None,
        "day": None,
        "table": 0,
        "postponed": 0,
        "stand_in": 0.5,
        "handicap": None,
        "handicap_to_b": 0,
        "komi": None,
        "by_hand": 0,
    },
    "game": {
        "place": 0,
        "kind": "rated",
        "sides_known": 1,
        "more_players": "[]",
        "finish": "[]",
        "score_a": None,
        "score_b": None,
        "sets": "",
        "event": None,
        "round": None,
        "round_name": "",
        "fixture": None,
        "handicap": None,
        "handicap_to_b": 0,
        "komi": None,
        "amount": None,
        "note": "",
        "uuid": "",
    },
    "fingerprint": {"label": "", "source": 0, "marks": 0},
    "log": {"carried": 0},
}


def create(connection: sqlite3.Connection, kind: str) -> None:
    """Create each of format 2's objects of one kind, which is TABLE or INDEX."""
    script = files(__package__).joinpath("format_2.sql").read_text(encoding="utf-8")
    for statement in script.split(";"):
        if kind in statement.split()[:3]:
            connection.execute(statement)
