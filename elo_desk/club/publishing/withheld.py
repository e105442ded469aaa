"""Keeping members and ladders off a site, whichever copy of the club publishes it next.

A site's record gives the mark of each row that is left off, with the marks of the log entries that
left it off. A copy that would show such a row has either listed it again, and then its log holds
those entries, or has never heard that it was left off.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder, Player
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.publishing.left_off import left_off_people
from elo_desk.club.publishing.scope import Scope, public_mark
from elo_desk.store import queries

Record = Mapping[str, Any]
Row = tuple[type, int]

_KEY = "withheld"


class Withheld:
    """What one copy keeps off a site, and what its change log knows about that."""

    def __init__(self, contents: Contents, scope: Scope, leave_off: Collection[int] = ()) -> None:
        """`leave_off` is for this once, so it cannot bind the next copy that publishes."""
        self._contents, self._ids = contents, LastingIds(contents, Player, Ladder)
        self._scope, self._leave_off = scope, leave_off

    def check(self, place: Path | str, record: Record) -> None:
        """Refuse to show what was left off that site by a change that this copy lacks."""
        if not (unseen := self._unseen(record)):
            return
        contents = self._contents
        ladders = self._scope.listed(contents)
        if any(self._mark((Ladder, ladder.id)) in unseen for ladder in ladders):
            message = tr(
                "This copy of the club still shows a ladder that is kept off the site in "
                "{path}. First join the copy that published it.",
                path=place,
            )
            raise Refusal(message, "folder")
        hidden = self._rows_of(left_off_people(contents, self._leave_off))
        named = {(Player, p.id) for p in contents.players.values() if not p.is_anonymized}
        if ladders and any(self._mark(row) in unseen for row in named - hidden):
            message = tr(
                "This copy of the club still names someone who is left off the site in "
                "{path}. First join the copy that published it.",
                path=place,
            )
            raise Refusal(message, "folder")

    def record(self, earlier: Iterable[Record]) -> dict[str, Any]:
        """Return this part of a site's record. It passes on what only the `earlier` ones know."""
        marks = {row: own for record in earlier for row, own in self._unseen(record).items()}
        rows = self._rows_of(left_off_people(self._contents))
        rows |= {(Ladder, each.id) for each in self._contents.ladders.values() if each.unlisted}
        marks |= {self._mark(row): sorted(self.entries[row]) for row in rows}
        return {_KEY: dict(sorted(marks.items()))} if marks else {}

    def _unseen(self, record: Record) -> dict[str, list[str]]:
        """Return the part of a record that rests on entries which this copy lacks."""
        if not isinstance(marks := record.get(_KEY), dict):
            return {}
        seen = {entry for own in self.entries.values() for entry in own}
        lists = ((row, own) for row, own in marks.items() if isinstance(own, list))
        return {row: own for row, own in lists if not seen.issuperset(map(str, own))}

    @cached_property
    def entries(self) -> dict[Row, set[str]]:
        """The marks of the entries that left each row off, or merged it into one that may be."""
        found: dict[Row, set[str]] = defaultdict(set)
        for entry, old, new in queries.logged_changes(self._contents.file, Player):
            if (new.unlisted and not old.unlisted) or (new.merged_into and not old.merged_into):
                found[Player, new.id].add(public_mark(entry))
        for entry, before, after in queries.logged_changes(self._contents.file, Ladder):
            if after.unlisted and not before.unlisted:
                found[Ladder, after.id].add(public_mark(entry))
        return found

    def _rows_of(self, people: Iterable[int]) -> set[Row]:
        return {(Player, row) for person in people for row in self._contents.roster.ids_of(person)}

    def _mark(self, row: Row) -> str:
        return public_mark(self._ids.key(*row))
