"""Reading the rows that a join compares.

Those are all rows of the small tables, and the games and fingerprints that either copy has touched.
"""

from elo_desk.base.records import Fingerprint, Game, Record
from elo_desk.club.core.action import Action
from elo_desk.club.edits.erasure import FEW_TEXTS
from elo_desk.club.joining.news import News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.club.joining.tables import KINDS, Tables, with_fields
from elo_desk.store import queries

_LARGE: list[type[Record]] = [Game, Fingerprint]


def their_rows(theirs: News, numbering: Numbering) -> Tables:
    """Read the other copy's rows, and translate them and its news into this copy's ids."""
    rows = Tables()
    for kind in KINDS:
        if kind in _LARGE:
            found = queries.by_ids(theirs.file, kind, theirs.touches[kind])
        else:
            found = queries.find(theirs.file, kind)
        numbering.learn(kind, [*theirs.touches[kind], *(row.id for row in found)])
        rows.add(map(numbering.record, found))
    theirs.rewrite(numbering.record, numbering.number)
    return rows


def add_their_texts(rows: Tables, theirs: News, numbering: Numbering) -> None:
    """Add each game and fingerprint that has a text, since erasing a name in it is not logged."""
    for kind, texts in FEW_TEXTS.items():
        found: list[Record] = queries.filled(theirs.file, kind, *texts)
        numbering.learn(kind, (row.id for row in found))
        rows.add(map(numbering.record, found))


def my_rows(action: Action, mine: News, theirs: News, their_rows: Tables) -> Tables:
    rows = Tables(row for table in action.contents.tables.values() for row in table.values())
    for kind in _LARGE:
        ids = sorted({*mine.touches[kind], *theirs.touches[kind], *their_rows[kind]})
        rows.add(queries.by_ids(action.file, kind, ids))
    return rows


def add_their_untouched(their_rows: Tables, my_rows: Tables, mine: News, theirs: News) -> None:
    """Add the rows that only this copy has changed, as the other copy must still have them."""
    for kind in _LARGE:
        for number, row in my_rows[kind].items():
            touch = mine.touches[kind].get(number)
            if touch and touch.existed is not False and number not in theirs.touches[kind]:
                their_rows[kind].setdefault(number, with_fields(row, touch.was))
