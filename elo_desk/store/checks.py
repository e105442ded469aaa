"""Looking through a whole club file for damage, and for rows that contradict each other."""

from collections.abc import Iterator
from typing import Any

from sqlmodel import and_, col, exists, func, or_, select

from elo_desk.base import progress
from elo_desk.base.language import tr
from elo_desk.base.records import TABLES, Kind, table_name
from elo_desk.store import errors, queries
from elo_desk.store.club_file import ClubFile
from elo_desk.store.sessions import session_on
from elo_desk.store.tables import Event, Game, Handicap, Ladder, Player, RuleSet

_MOST_LISTED = 10


def faults(file: ClubFile) -> Iterator[str]:
    """Yield what is wrong with a file, inside a transaction. A value that is unreadable raises."""
    integrity = func.pragma_integrity_check().table_valued("integrity_check").c
    dangling = func.pragma_foreign_key_check().table_valued("table", "rowid").c
    with session_on(file.in_use) as session:
        findings = session.exec(select(integrity.integrity_check).limit(_MOST_LISTED)).all()
        missing = session.exec(select(dangling.table, dangling.rowid).limit(_MOST_LISTED)).all()
        found = [f"SQLite: {finding}" for finding in findings if finding != "ok"]
        found += (_fault(*row, tr("It refers to something that is missing.")) for row in missing)
        for model, condition, text in _contradictions():
            rows = session.exec(select(model.id).where(condition).limit(_MOST_LISTED))
            found += (_fault(table_name(model), row, text) for row in rows)
    yield from found
    _read_everything(file)


def _contradictions() -> Iterator[tuple[Any, Any, str]]:
    """Yield a table, the condition that finds its faulty rows, and what to say of each."""
    merged = select(Player.id).where(col(Player.merged_into).is_not(None))
    others = func.json_tree(Game.more_players).table_valued("atom")
    has_merged_player = or_(
        col(Game.a).in_(merged),
        col(Game.b).in_(merged),
        and_(Game.more_players != [], exists().where(others.c.atom.in_(merged))),
    )
    text = tr("A player has been merged into another, but still has this game.")
    yield Game, has_merged_player, text

    is_one_sided = col(Game.kind).in_([Kind.BYE, Kind.ADJUSTMENT])
    is_impossible = or_(
        col(Game.b).is_(None) != is_one_sided,
        and_(Game.kind == Kind.ADJUSTMENT, col(Game.amount).is_(None)),
        and_(~is_one_sided, col(Game.result).not_in([0, 0.5, 1])),
        col(Game.score_a).is_(None) != col(Game.score_b).is_(None),
    )
    yield Game, is_impossible, tr("The result is impossible.")

    is_astray = or_(
        exists().where(col(Event.id) == Game.event, col(Event.ladder) != Game.ladder),
        exists().where(col(Handicap.id) == Game.handicap, col(Handicap.ladder) != Game.ladder),
    )
    yield Game, is_astray, tr("The event or handicap belongs to another ladder.")

    systems = func.count(col(RuleSet.system).distinct())
    first_rules = func.count().filter(col(RuleSet.since).is_(None))
    rules_clash = select(or_(systems != 1, first_rules != 1)).where(RuleSet.ladder == Ladder.id)
    yield Ladder, rules_clash.scalar_subquery(), tr("The rules contradict each other.")


def _read_everything(file: ClubFile) -> None:
    """Read every row and the whole log as the app would, which fails on a garbled value."""
    for kind in TABLES.values():
        if queries.has_wrong_types(file, kind):
            raise errors.damaged(file.path)
        ids = [row for (row,) in queries.columns(file, kind, "id")]
        for part in progress.in_parts(len(ids)):
            queries.by_ids(file, kind, ids[part])
    file.log.entries()
    for _ in file.log.all_steps():
        pass


def _fault(table: str, row: int, fault: str) -> str:
    return tr("Table {table}, row {row}: {fault}", table=table, row=row, fault=fault)
