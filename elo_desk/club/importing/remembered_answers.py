"""The club remembers how a sheet was read, so that next week's needs no question."""

import re
from dataclasses import replace
from hashlib import blake2b
from pathlib import PurePosixPath
from typing import Any

from elo_desk.base.records import Kind
from elo_desk.club.core.action import Action
from elo_desk.club.core.ratings import Ratings
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.cells import word
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.declared import by_own_header
from elo_desk.formats.sheets.kinds import kind_in
from elo_desk.formats.sheets.proposals import details, doubts
from elo_desk.formats.sheets.proposals.sample import Sample
from elo_desk.formats.sheets.proposals.table_start import possible_tables
from elo_desk.formats.sheets.roles import IGNORED, Form, Layout

_PREFIX = "sheet_columns "


class RememberedAnswers:
    """What the organizer said last time about a ladder's sheets. Each is looked up only once."""

    def __init__(self, ratings: Ratings) -> None:
        self._ratings = ratings
        self._found: list[tuple[Sheet, dict[str, Any] | None]] = []

    def added_to(self, choices: Choices, sheet: Sheet) -> Choices | None:
        """Return the choices with last time's answers, if those still cover the sheet."""
        if choices.columns or choices.roster or choices.asks_again:
            return None
        if not any(seen is sheet for seen, _ in self._found):
            self._found.append((sheet, self._look_up(sheet)))
        if not (memory := next(found for seen, found in self._found if seen is sheet)):
            return None
        splits = memory["pairs"] if choices.split_teams is None else choices.split_teams
        roles = tuple(memory["roles"])
        return replace(choices, columns=roles, header=memory["header"], split_teams=splits)

    def _look_up(self, sheet: Sheet) -> dict[str, Any] | None:
        contents = self._ratings.contents
        has_any = any(option.key.startswith(_PREFIX) for option in contents.options.values())
        if not has_any or by_own_header(sheet):
            return None
        if not (memory := contents.option(_key(self._ratings, sheet))):
            return None
        sample = Sample(sheet, *possible_tables(sheet)[-1 if memory["header"] else 0])
        return memory if _signs(sample, memory["roles"]) <= set(memory["signs"]) else None


def remember(action: Action, ratings: Ratings, sheet: Sheet, layout: Layout) -> None:
    if layout.form in (Form.ROSTER, Form.GRID) or by_own_header(sheet):
        return
    key, roles = _key(ratings, sheet), list(layout.roles)
    signs = _signs(Sample(sheet, tuple(layout.header), layout.first_row), roles)
    if (earlier := action.contents.option(key)) and earlier["roles"] == roles:
        signs.update(earlier["signs"])
    table = {"roles": roles, "header": bool(layout.header), "pairs": layout.splits_pairs}
    action.set_option(key, table | {"signs": sorted(signs)})


def _key(ratings: Ratings, sheet: Sheet) -> str:
    """Know a sheet by its header; or, without one, by its file's name and its kinds of column.

    Another ladder, or a sheet that speaks of golf, may use the same header for something else.
    """
    sample = Sample(sheet, *possible_tables(sheet)[0])
    name = PurePosixPath(sheet.source.partition("/")[0]).stem
    kinds = [column.holds.name if column.filled else "" for column in sample.columns]
    parts = [*map(word, sample.header)] or [re.sub(r"[\W\d_]", "", name) or name, *kinds]
    return _PREFIX + _digest(ratings.ladder.name, str(sample.lowest_may_win), *parts)


def _signs(sample: Sample, roles: list[str]) -> set[str]:
    """Find what the roles pass over but could call for a question, such as a first walkover."""
    given = {at: role for at, role in enumerate(roles[: len(sample.columns)]) if role != IGNORED}
    found = {"mirrors"} if any(doubts.mirrors(sample, given)) else set()
    for column in (c for c in sample.columns if given.get(c.at, "note") == "note"):
        is_marked = details.kind_role(column) or any(doubts.marks(sample, given, column))
        if column.filled and (is_marked or not column.is_text):
            marks = (text for text in column.every_text if kind_in(text) is not Kind.RATED)
            found |= {_digest(str(column.at), word(text)) for text in ("", *marks)}
    return found


def _digest(*parts: str) -> str:
    # A header or a note may hold members' names, which must not be kept here.
    return blake2b("\t".join(parts).rstrip().encode(), digest_size=6).hexdigest()
