"""Turns a roster's rows into players."""

import re
from datetime import date

from elo_desk.base.language import tr
from elo_desk.base.limits import EARLIEST_DAY, MAX_GAMES, MAX_RATING
from elo_desk.base.names import name_key
from elo_desk.base.records import Membership, Player
from elo_desk.club.importing.cells import (
    YES_NO,
    BadCell,
    fold,
    is_uuid,
    read_choice,
    read_name,
    read_note,
    read_number,
    read_player_name,
    read_rating,
    vocabulary,
    word,
)
from elo_desk.club.importing.choices import Choices
from elo_desk.club.importing.columns import Cells, Columns, is_total
from elo_desk.club.importing.entries import Problem, Reading, RosterEntry, Skip
from elo_desk.club.importing.headers import player_roles
from elo_desk.club.importing.layout import Layout
from elo_desk.club.importing.people import Person, check_player_count
from elo_desk.formats.sheet import Sheet

_MEMBERSHIPS = {each.value: each for each in Membership} | vocabulary(
    {Membership.GUEST: "visitor ゲスト", Membership.RETIRED: "left former 退会"}
)
_YEAR_IN_DATE = re.compile(r"(\d{4})[-/.年]\d.*|\w+[-/., ]+\w+[-/., ]+(\d{4})")
_MAX_DEVIATION = 1000
_FIRST_CJK = "\u3000"


def read_roster(sheet: Sheet, layout: Layout, choices: Choices) -> Reading[RosterEntry]:
    reading, columns = Reading[RosterEntry](), Columns(sheet, layout, choices)
    for index, row in columns:
        if len(layout.roles) == 1 and len(row) == 2 and not any(map(str.isdigit, row[1])):
            row = [", ".join(filter(None, row))]  # a lone column is saved with no quotation marks
        cells = columns.cells(row)
        try:
            columns.check(index, row)
            if entry := _entry(index, cells, choices.today):
                reading.entries.append(entry)
            else:
                reading.skipped[Skip.TEXT] += 1
        except BadCell as fault:
            reading.problems.append(Problem(index, str(fault)))
        check_player_count(len(reading.entries))
    return reading


def _entry(index: int, cells: Cells, today: date) -> RosterEntry | None:
    """None for a row that is about nobody."""
    label = read_name(cells["id"])
    name = read_player_name(cells["name"].strip() or _joined_name(cells), label)
    uuid = label if is_uuid(label) else ""
    if not uuid and _is_decoration(name, cells):
        return None
    if not name:
        raise BadCell(tr("The name is missing."))
    number = read_name(cells["number"]) or ("" if uuid else label)
    player = Player(
        0,
        name,
        reading=read_name(cells["reading"]),
        number=number,
        group=read_name(cells["group"]),
        birth_year=_birth_year(cells["birth_year"], today),
        membership=_MEMBERSHIPS.get(word(cells["membership"]), Membership.MEMBER),
        unlisted=read_choice(cells["unlisted"], YES_NO, False),
        note=read_note(cells["note"]),
        uuid=uuid,
    )
    rating = read_number(cells["rating"], 0, MAX_RATING) if uuid else read_rating(cells["rating"])
    games = read_number(cells["previous_games"], 0, MAX_GAMES, grouped=True)
    return RosterEntry(
        index,
        Person(name, name_key(name), uuid, number),
        player,
        rating,
        read_number(cells["deviation"], 1, _MAX_DEVIATION),
        None if games is None else int(games),
    )


def _is_decoration(name: str, cells: Cells) -> bool:
    """A total, another header, or a rule drawn with punctuation."""
    if any(map(is_total, (name, cells["id"], cells["number"]))) or player_roles([name]) == ["name"]:
        return True
    return not word(name) and not any(map(str.isdigit, cells["rating"]))


def _joined_name(cells: Cells) -> str:
    given, family = cells["given_name"], cells["family_name"]
    family_first = family.strip() >= _FIRST_CJK
    return f"{family} {given}" if family_first else f"{given} {family}"


def _birth_year(cell: str, today: date) -> int | None:
    if in_date := _YEAR_IN_DATE.fullmatch(fold(cell[:40])):
        cell = in_date[1] or in_date[2]
    year = read_number(cell, EARLIEST_DAY.year, today.year, grouped=True)
    return None if year is None else int(year)
