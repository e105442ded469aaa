"""A roster of pairs or teams, rewritten as one of single players."""

from collections.abc import Callable
from typing import NamedTuple

from elo_desk.base.names import name_key
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets.cells import is_blank, read_name
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.roles import IGNORED, Layout
from elo_desk.formats.sheets.roster_layout import player_roles, roster_layout
from elo_desk.formats.sheets.roster_rows import as_one_cell
from elo_desk.formats.sheets.teams import LISTED, PLAIN

_SEARCHED_ROWS = 5  # for a header, which may have a title above it
_SHARED = ("rating", "group")  # what a row of several players says of each of them


class TeamRoster(NamedTuple):
    sheet: Sheet  # with a row for each player
    teams: list[tuple[str, list[int]]]  # each one's name, if it has one, and its rows in `sheet`


def team_roster(sheet: Sheet, is_team_name: Callable[[str], bool] = lambda _: False) -> TeamRoster:
    """Find who belongs together: by a column "team", as "Ann & Bob", or side by side in a row.

    Where no column names players, one called "Pair" or "Team" holds them, unless `is_team_name`.
    """
    if not sheet.rows:
        return TeamRoster(sheet, [])
    layout = _layout(sheet)
    team_column, name_columns = _columns(layout)
    header = ["name", *(layout.header or [""] * len(layout.roles))]
    single = Sheet(sheet.name, source=sheet.source, notes=sheet.notes)
    single.add(0, header if name_columns else header[1:], 0)
    teams: dict[object, tuple[str, list[int]]] = {}
    for number in range(layout.first_row, len(sheet.rows)):
        row, first = as_one_cell(sheet.rows[number], layout), len(single.rows)
        cell = "".join(row[at] for at in team_column if at < len(row))
        name = "" if is_blank(cell) else read_name(cell)
        players = _single_rows(row, layout, name_columns)
        if name and name_columns == team_column:
            name, players = (name, []) if is_team_name(name) else ("", players)
        for own in players:
            single.add(sheet.lines[number], own, 0)
        if number in sheet.faults:
            single.faults[first] = sheet.faults[number]
        _, rows = teams.setdefault(name_key(name) or number, (name, []))
        rows += range(first, len(single.rows))
    return TeamRoster(single, list(teams.values()))


def _layout(sheet: Sheet) -> Layout:
    """Find the header, which unlike a plain roster's may be "Pair" or "Player 1, Player 2"."""
    plain = roster_layout(sheet, None)
    if plain.header and not plain.lack and len(plain.header) > 1:
        return plain
    top = enumerate(sheet.rows[:_SEARCHED_ROWS], 1)
    at, header = max(top, key=lambda each: sum(map(bool, map(_subject, each[1]))))
    return (
        Layout(True, tuple(player_roles(header)), header, at)
        if any(map(_subject, header))
        else plain
    )


def _subject(header: str) -> str:
    """Return "team" or "player" for a header that says just that, and otherwise ""."""
    words = words_of(header)
    if words.is_only("player", "partner", "team") and words.nouns:
        return "team" if words.says("team", "player") else "player"
    return ""


def _columns(layout: Layout) -> tuple[list[int], list[int]]:
    """Return the column that names the team, if there is one, and those that name players."""
    subjects = [*map(_subject, layout.header)] or [""] * len(layout.roles)
    columns = list(enumerate(zip(layout.roles, subjects, strict=False)))
    team = [at for at, own in columns if own == (IGNORED, "team")][:1]
    people = [at for at, own in columns if own[0] == "name" or own == (IGNORED, "player")]
    if people or {"given_name", "family_name"}.intersection(layout.roles):
        return team, people
    return team, team


def _single_rows(row: Row, layout: Layout, name_columns: list[int]) -> list[list[str]]:
    """Return a row for each player, with their name in a new first column."""
    if not name_columns:
        return [list(row)]
    cells = [row[at] for at in name_columns if at < len(row) and not is_blank(row[at])]
    # One comma is more often in a name, as in "Lee, Ann".
    names = [n for cell in cells for n in (LISTED if cell.count(",") > 1 else PLAIN)(cell)]
    kept = set(layout.roles) - {"name"} if len(names) == 1 else _SHARED
    details = [cell if role in kept else "" for role, cell in zip(layout.roles, row, strict=False)]
    surplus = row[len(layout.roles) :]  # for which the roster's reader refuses the row
    return [[name, *details, *surplus] for name in names]
