"""Reading the rows that a join has to compare."""

from typing import Any

from elo_desk.base.records import TABLES, Fingerprint, Game
from elo_desk.club.core.action import Action
from elo_desk.club.edits.erasure import FEW_TEXTS
from elo_desk.club.joining.draft import Tables
from elo_desk.club.joining.id_map import Numbering
from elo_desk.club.joining.news import News
from elo_desk.store import queries


def their_rows(action: Action, theirs: News, numbering: Numbering) -> Tables:
    """In this copy's ids, as their news are from here on."""
    file, rows = theirs.file, {}
    for kind in TABLES.values():
        if kind in action.contents.tables:
            found = queries.find(file, kind)
        else:
            found = queries.by_ids(file, kind, theirs.touches[kind])
        numbering.learn(kind, [*theirs.touches[kind], *(row.id for row in found)])
        rows[kind] = {row.id: row for row in map(numbering.record, found)}
    theirs.rewrite(numbering.record, numbering.number)
    return rows


def add_texts(rows: Tables, theirs: News, numbering: Numbering) -> None:
    """Erasing words leaves no steps in the log, so every text has to be compared."""
    for kind, texts in FEW_TEXTS.items():
        found: list[Any] = queries.filled(theirs.file, kind, *texts)
        numbering.learn(kind, (row.id for row in found))
        rows[kind] |= {row.id: row for row in map(numbering.record, found)}


def my_rows(action: Action, mine: News, theirs: News, others: Tables) -> Tables:
    """Adds to `others` the games that only this copy has changed, as they were before that."""
    held: Tables = {kind: dict(rows) for kind, rows in action.contents.tables.items()}
    large: tuple[Any, ...] = (Game, Fingerprint)
    for kind in large:
        touches, their_touches = mine.touches[kind], theirs.touches[kind]
        ids = sorted({*touches, *their_touches, *others[kind]})
        held[kind] = {row.id: row for row in queries.by_ids(action.file, kind, ids)}
        for number, row in held[kind].items():
            is_common = number in touches and touches[number].existed is not False
            if is_common and number not in their_touches:
                others[kind].setdefault(number, row._replace(**touches[number].was))
    return held
