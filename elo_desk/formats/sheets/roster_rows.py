"""Turns a roster's rows into players."""

import re
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import EARLIEST_DAY, MAX_GAMES, MAX_RATING
from elo_desk.base.names import name_key
from elo_desk.base.parsing.dates import day_or_none, settle_order
from elo_desk.base.parsing.text import Unreadable, fold, vocabulary
from elo_desk.base.records import Membership, Player
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets.cells import (
    YES_NO,
    is_blank,
    is_uuid,
    read_choice,
    read_figure,
    read_name,
    read_note,
    read_official_rating,
    read_player_name,
    read_rating,
    word,
)
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.columns import Cells, Columns, is_total
from elo_desk.formats.sheets.entries import Problem, Reading, RosterEntry, Skip
from elo_desk.formats.sheets.labels import meanings, memberships
from elo_desk.formats.sheets.people import Person, check_player_count
from elo_desk.formats.sheets.roles import Layout
from elo_desk.formats.sheets.roster_layout import player_roles

_SEXES = vocabulary({"m": "m h j hombre varón 男", "f": "f w v woman mujer feminino 女"})
_YEAR_IN_DATE = re.compile(r"(\d{4})[-/.年]\d.*|\w+[-/., ]+\w+[-/., ]+(\d{4})")
_STANDINGS = {"rank", "name", "rating", "games", "wins"}  # headers of that export, which has no ids
_MAX_DEVIATION = 1000
_FIRST_CJK = "\u3000"


def read_roster(sheet: Sheet, layout: Layout, choices: Choices) -> Reading[RosterEntry]:
    reading, columns = Reading[RosterEntry](), Columns(sheet, layout, choices)
    order = choices.date_order or _order_of_birthdays(columns)
    sexes = _sexes(columns)
    for index, row in columns:
        if len(row) == 2 and len(row := as_one_cell(row, layout)) == 1:
            columns.faults.pop(index, None)
        try:
            columns.check(index)
            if entry := _entry(index, columns.cells(row), layout, order, choices.today, sexes):
                reading.entries.append(entry)
            else:
                reading.skipped[Skip.TEXT] += 1
        except Unreadable as fault:
            reading.problems.append(Problem(index, str(fault)))
        check_player_count(len(reading.entries))
    return reading


def as_one_cell(row: Row, layout: Layout) -> Row:
    """Mend a lone column's "Lee, Ann", which is saved with no quotation marks."""
    is_parted = len(layout.roles) == 1 and not any(map(str.isdigit, "".join(row[1:])))
    return (", ".join(filter(None, row)),) if is_parted else row


def _order_of_birthdays(columns: Columns) -> str:
    """Return the order of day and month, or "" if it is unclear. Then only years are kept."""
    try:
        return settle_order(columns.distinct("birth_date", "birth_year"), columns.choices.today)
    except Refusal:
        return ""


def _sexes(columns: Columns) -> dict[str, str]:
    """Return what the column's words mean. M is a man beside F or W, but a "mujer" beside H."""
    sexes = _SEXES | meanings([("m", tr_later("Male")), ("f", tr_later("Female"))])
    used, headers = set(map(word, columns.distinct("sex"))), set(map(word, columns.layout.header))
    is_spanish = bool(headers & {"sexo", "género"})
    if used & {"f", "w", "masculino", "femenino"}:
        return sexes
    if used & {"h", "hombre", "varón"} or (is_spanish and "v" in used):
        return sexes | {"m": "f", "v": "m"}  # V is for "varón" here, and not the Dutch "vrouw"
    return sexes | {"m": "f"} if "j" in used else sexes  # "jongen" and "meisje"


def _entry(
    index: int, cells: Cells, layout: Layout, order: str, today: date, sexes: dict[str, str]
) -> RosterEntry | None:
    """Return the row's player, or None for a row that is about nobody."""
    label = read_name(cells["id"])
    text, is_export = cells["name"].strip() or _joined_name(cells), {*layout.header} >= _STANDINGS
    name = read_name(text) if is_export else read_player_name(text, label, layout.has_own_header)
    uuid = label if is_uuid(label) else ""
    if not (uuid or is_export) and _is_decoration(name, cells, layout):
        return None
    if not name:
        raise Unreadable(tr("The name is missing."))
    number = read_name(cells["number"]) or ("" if uuid else label)
    born = cells["birth_date"].strip() or cells["birth_year"]
    birth_date = day_or_none(born, order, today, None) if order and len(born) > 4 else None
    player = Player(
        0,
        name,
        reading=read_name(cells["reading"]),
        number=number,
        group=read_name(cells["group"]),
        birth_year=birth_date.year if birth_date else _birth_year(born, today),
        birth_date=birth_date,
        membership=memberships().get(word(cells["membership"]), Membership.MEMBER),
        unlisted=read_choice(cells["unlisted"], YES_NO, False),
        note=read_note(cells["note"]),
        uuid=uuid,
        federation_id=_id(cells["federation_id"]),
        official_rating=read_official_rating(cells["official_rating"]),
        national_id=_id(cells["national_id"]),
        national_rating=read_official_rating(cells["national_rating"]),
        federation=_text(cells["federation"]),
        title=_text(cells["title"]),
        sex=sexes.get(word(cells["sex"]), ""),
    )
    rating = read_figure(cells["rating"], 0, MAX_RATING) if uuid else read_rating(cells["rating"])
    games = read_figure(cells["previous_games"], 0, MAX_GAMES, exact=False)
    nicknames = tuple(filter(None, map(_text, cells.all("nickname"))))
    return RosterEntry(
        index,
        Person(
            name, name_key(name), uuid, number, player.federation_id, player.national_id, nicknames
        ),
        player,
        rating,
        read_figure(cells["deviation"], 1, _MAX_DEVIATION),
        None if games is None else int(games),
        _text(cells["rank"]),
    )


def _text(cell: str) -> str:
    return "" if is_blank(cell) else read_name(cell)


def _id(cell: str) -> str:
    return "" if cell.strip() == "0" else _text(cell)


def _is_decoration(name: str, cells: Cells, layout: Layout) -> bool:
    """Tell whether the row is a total, another header, or a rule drawn with punctuation."""
    if name and layout.has_own_header:
        return False
    if any(map(is_total, (name, cells["id"], cells["number"]))):
        return True
    if player_roles([name]) == ["name"]:
        return not any(cells[role].strip().isdigit() for role in layout.roles)
    return not word(name) and not any(map(str.isdigit, cells["rating"]))


def _joined_name(cells: Cells) -> str:
    given, family = cells["given_name"], cells["family_name"]
    family_first = family.strip() >= _FIRST_CJK
    name = f"{family} {given}" if family_first else f"{given} {family}"
    return name.strip() or cells["nickname"]


def _birth_year(cell: str, today: date) -> int | None:
    if in_date := _YEAR_IN_DATE.fullmatch(fold(cell[:40])):
        cell = in_date[1] or in_date[2]
    year = read_figure(cell, EARLIEST_DAY.year, today.year, exact=False)
    return None if year is None else int(year)
