"""Ways in which a club file goes wrong."""

import sqlite3
from contextlib import closing

PAGE = 4096


def sql(path, statement):
    """As another program would run it: without foreign keys, and with no entry in the log."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def cut(path, size):
    with path.open("r+b") as file:
        file.truncate(size)


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def start_of(path, table_or_index):
    ((page,),) = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table_or_index}'")
    return (page - 1) * PAGE


def change_within(path, table_or_index, old, new):
    start = start_of(path, table_or_index)
    overwrite(path, path.read_bytes().index(old, start, start + PAGE), new)


def spoil_an_index(path):
    """Only SQLite's full check notices this."""
    ((uuid,),) = sql(path, "SELECT min(uuid) FROM game")
    change_within(path, "sqlite_autoindex_game_1", uuid.encode(), b"!")


DAMAGE = {
    "emptied": lambda path: cut(path, 0),
    "cut in its header": lambda path: cut(path, 60),
    "cut in half": lambda path: cut(path, path.stat().st_size // 2),
    "one byte short": lambda path: cut(path, path.stat().st_size - 1),
    "header zeroed": lambda path: overwrite(path, 0, bytes(100)),
    "page zeroed": lambda path: overwrite(path, start_of(path, "game"), bytes(PAGE)),
    "saved over by a spreadsheet": lambda path: path.write_text("date,a,b\n" * 99),
    "garbled date": lambda path: change_within(path, "game", b"2025-03-01", b"2025-X3-01"),
    "garbled text": lambda path: change_within(path, "ladder", b"Main", b"M\xffin"),
    "garbled rules": lambda path: change_within(path, "ruleset", b'"start"', b'"stArt"'),
    "garbled index": spoil_an_index,
    "text for a number": lambda path: sql(path, "UPDATE player SET birth_year = 'old'"),
    "table dropped": lambda path: sql(path, "DROP TABLE season"),
    "log dropped": lambda path: sql(path, "DROP TABLE log"),
    "player deleted": lambda path: sql(path, "DELETE FROM player WHERE name = 'B'"),
    "merged in a circle": lambda path: sql(path, "UPDATE player SET merged_into = id % 3 + 1"),
}
