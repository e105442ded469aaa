"""The club remembers how a sheet was read, so that next week's needs no question."""

import re
from dataclasses import replace
from hashlib import blake2b

from elo_desk.club.core.action import Action
from elo_desk.club.core.contents import Contents
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.cells import word
from elo_desk.formats.sheets.choices import OPEN, Choices
from elo_desk.formats.sheets.declared import by_own_header
from elo_desk.formats.sheets.proposals import details, doubts
from elo_desk.formats.sheets.proposals.header import possible_tables
from elo_desk.formats.sheets.proposals.sample import Holds, Sample
from elo_desk.formats.sheets.roles import IGNORED, Form, Layout

_PREFIX = "sheet_columns "


def recalled(contents: Contents, sheet: Sheet, choices: Choices) -> Choices | None:
    """Give the choices with what the organizer said last time, unless they say otherwise now."""
    if choices.columns or choices.roster or choices.asks_again or not _has_memories(contents):
        return None
    if by_own_header(sheet) or not (memory := contents.option(_key(sheet))):
        return None
    splits = memory["pairs"] if choices.split_teams is None else choices.split_teams
    return replace(
        choices, columns=tuple(memory["roles"]), header=memory["header"], split_teams=splits
    )


def remember(action: Action, sheet: Sheet, layout: Layout, choices: Choices) -> None:
    """Keep the layout, if the organizer had a say in it."""
    had_a_say = choices.columns or choices.answers or choices.split_teams is not None
    if not had_a_say or layout.form in (Form.ROSTER, Form.GRID) or by_own_header(sheet):
        return
    sample = Sample(sheet, tuple(layout.header), layout.first_row)
    given = {at: role for at, role in enumerate(layout.roles) if role != IGNORED}
    # A column that was left out and marks no game stays open: next week it may say "walkover".
    marking = (
        c for c in sample.columns if details.kind_role(c) or any(doubts.marks(sample, given, c))
    )
    settled = {column.at: IGNORED for column in marking} | given
    roles = [settled.get(at, OPEN) for at in range(len(layout.roles))]
    memory = {"roles": roles, "header": bool(layout.header), "pairs": layout.splits_pairs}
    action.set_option(_key(sheet), memory)


def _has_memories(contents: Contents) -> bool:
    return any(option.key.startswith(_PREFIX) for option in contents.options.values())


def _key(sheet: Sheet) -> str:
    """Know a sheet by its header; or, without one, by its file's name and its kinds of column.

    The key is a digest, since a header may hold members' names.
    """
    header, first_row = possible_tables(sheet)[0]
    parts = list(map(word, header))
    if not header:
        kinds = (column.holds for column in Sample(sheet, (), first_row).columns)
        parts = [re.sub(r"[\W\d_]", "", sheet.source)]
        parts += [kind.name for kind in kinds if kind is not Holds.NOTHING]
    return _PREFIX + blake2b("\t".join(parts).rstrip().encode(), digest_size=6).hexdigest()
