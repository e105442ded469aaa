"""Looking through a whole club file for damage, and for rows that contradict each other."""

from collections.abc import Iterator

from elo_desk.base import progress
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import TABLES, Kind
from elo_desk.store import errors, log
from elo_desk.store.club_file import ClubFile
from elo_desk.store.queries import by_ids

_MOST_LISTED = 10
_STORED_AS = {"INTEGER": "integer", "BOOLEAN": "integer", "FLOAT": "real", "VARCHAR": "text"}
_MERGED = "(SELECT id FROM player WHERE merged_into IS NOT NULL)"
_ONE_SIDED = f"kind IN ('{Kind.BYE}', '{Kind.ADJUSTMENT}')"

# (table, which of its rows are at fault, what to say)
_INVARIANTS = (
    (
        "game",
        f"a IN {_MERGED} OR b IN {_MERGED} OR more_players <> '[]'"
        f" AND EXISTS (SELECT 1 FROM json_tree(more_players) WHERE atom IN {_MERGED})",
        tr_later("A player has been merged into another, but still has this game."),
    ),
    (
        "game",
        f"(b IS NULL) <> ({_ONE_SIDED}) OR (kind = '{Kind.ADJUSTMENT}' AND amount IS NULL)"
        f" OR (NOT {_ONE_SIDED} AND result NOT IN (0, 0.5, 1))"
        " OR (score_a IS NULL) <> (score_b IS NULL)",
        tr_later("The result is impossible."),
    ),
    (
        "game",
        "ladder <> (SELECT ladder FROM event WHERE id = game.event)"
        " OR ladder <> (SELECT ladder FROM handicap WHERE id = game.handicap)",
        tr_later("The event or handicap belongs to another ladder."),
    ),
    (
        "ladder",
        "(SELECT count(DISTINCT system) <> 1 OR sum(since IS NULL) <> 1"
        " FROM ruleset WHERE ladder = ladder.id)",
        tr_later("The rules contradict each other."),
    ),
)


def faults(file: ClubFile) -> Iterator[str]:
    """Call it inside a transaction. A value that cannot be read at all raises."""
    for (finding,) in file.query(f"PRAGMA integrity_check({_MOST_LISTED})"):
        if finding != "ok":
            yield f"SQLite: {finding}"
    for table, row, *_ in file.query(
        "SELECT * FROM pragma_foreign_key_check LIMIT ?", _MOST_LISTED
    ):
        yield _fault(table, row, tr("It refers to something that is missing."))
    for table, condition, text in _INVARIANTS:
        for (row,) in file.query(f"SELECT id FROM {table} WHERE {condition} LIMIT ?", _MOST_LISTED):
            yield _fault(table, row, tr(text))
    for table, kind in TABLES.items():
        if has_wrong_types(file, table):
            raise errors.damaged(file.path)
        ids = [row for (row,) in file.query(f"SELECT id FROM {table}")]
        for part in progress.in_parts(len(ids)):
            by_ids(file, kind, ids[part])
    # Reading the log is its check.
    log.entries(file)
    for _ in log.every_entrys_steps(file):
        pass


def has_wrong_types(file: ClubFile, table: str) -> bool:
    """SQLite lets text stand in a column of numbers, where it would only trip up a later sum."""
    columns = file.query("SELECT name, type FROM pragma_table_info(?)", table)
    misfit = " OR ".join(
        f"typeof(\"{name}\") NOT IN ('null', '{_STORED_AS[declared]}')"
        for name, declared in columns
    )
    return bool(file.query(f"SELECT 1 FROM {table} WHERE {misfit} LIMIT 1"))


def _fault(table: str, row: int, fault: str) -> str:
    return tr("Table {table}, row {row}: {fault}", table=table, row=row, fault=fault)
