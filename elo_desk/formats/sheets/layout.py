"""Where a sheet's table starts, what it lists, and which column is which."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.formats.sheet import Row, Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.guessing import others, players_in_a_row, sides
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.grid import find_grid
from elo_desk.formats.sheets.guessing.guess import Asker, Guess
from elo_desk.formats.sheets.guessing.names import find_names
from elo_desk.formats.sheets.guessing.row_per_player import find_row_per_player, is_one_seat
from elo_desk.formats.sheets.guessing.table import SEARCHED_ROWS, Table, find_table
from elo_desk.formats.sheets.guessing.two_sides import find_two_sides
from elo_desk.formats.sheets.roles import (
    GAME_ROLES,
    IGNORED,
    PLAYER_ROLES,
    REPEATABLE,
    Form,
    Layout,
)
from elo_desk.formats.sheets.roster_titles import player_roles
from elo_desk.formats.sheets.titles import title_of

_MOST_READINGS = 8  # for one answer
_NOT_IN_A_ROSTER = {"date", "result", "opponent"}


class Habits(NamedTuple):
    """What a ladder leads one to expect of its sheets."""

    side_names: tuple[str, str] = ("", "")
    has_handicaps: bool = False


def find_layout(sheet: Sheet, choices: Choices, habits: Habits = Habits()) -> Layout:  # noqa: B008
    roster, columns = choices.roster, choices.columns
    if roster is None and columns and not GAME_ROLES.keys() >= set(columns) - {IGNORED}:
        roster = PLAYER_ROLES.keys() >= set(columns) - {IGNORED}
    if columns:
        _check_roles(columns, bool(roster))
    if roster:
        return _roster(sheet, columns)
    if not columns and (plain := _plain(sheet)):
        return plain
    asker = Asker(choices.answers)
    if not columns and (grid := _grid(sheet, asker)):
        return grid
    table = find_table(sheet, asker, choices.header)
    if columns:
        return _with_roles(sheet, table, columns, habits, asker)
    layout = _guessed(sheet, table, habits, asker)
    if roster is None and (layout.lack or layout.asked):
        return other if _is_roster(sheet, other := _roster(sheet, None)) else layout
    return layout


def readings(sheet: Sheet, choices: Choices, habits: Habits) -> list[tuple[list[str], Layout]]:
    """Complete ways to answer the open questions, with some for each answer to the first."""

    def follow(answers: tuple[int, ...], labels: list[str]) -> Iterator[tuple[list[str], Layout]]:
        layout = find_layout(sheet, replace(choices, answers=answers), habits)
        if len(layout.asked) <= len(answers):
            yield from [] if layout.lack else [(labels, layout)]
            return
        for number, label in enumerate(layout.asked[len(answers)].answers):
            yield from islice(follow((*answers, number), [*labels, label]), _MOST_READINGS)

    return list(follow(choices.answers, []))


def is_list(sheet: Sheet) -> bool:
    """Whether it has a single column."""
    return all(len(row) == 1 for row in sheet.rows)


def _plain(sheet: Sheet) -> Layout | None:
    """A header of nothing but roles, as the exports have, is taken at its word."""
    header = sheet.rows[0]
    layout = Layout(False, header, header, 1)
    is_ours = GAME_ROLES.keys() >= set(header) and len(set(header)) == len(header)
    whole = {"player_a", "player_b", "result"} <= set(header) or {"id", "player"} <= set(header)
    return layout if is_ours and whole and not layout.lack else None


def _grid(sheet: Sheet, asker: Asker) -> Layout | None:
    """Its header is names or numbers, so it is looked for apart from other tables."""
    rows = sheet.rows
    for at, row in enumerate(rows[:6]):
        if len(row) >= len(rows) - at - 6 and len(row) > 2:
            for header, first in ((row, at + 1), ((), at)):
                guess = Guess(sheet, header, first, asker)
                if find_grid(guess):
                    return _layout(guess, Table(header, first))
    return None


def _guessed(sheet: Sheet, table: Table, habits: Habits, asker: Asker) -> Layout:
    guess = Guess(sheet, *table, asker)
    own_marks = [set(title_of(name).marks) for name in habits.side_names]
    others.find_dates(guess)
    people = players_in_a_row.person_columns(guess)
    names = find_names(guess, set.union(*own_marks))
    names = [] if is_one_seat(guess, names) else names
    if names and not players_in_a_row.heads_other_columns(people, names):
        if two := _two_sides(guess, names):
            find_two_sides(guess, sides.Opponents(two, own_marks))
            role = _handicap_role(_layout(guess, table), habits)
            others.find_handicap(guess, role, habits.has_handicaps)
    elif names or not find_row_per_player(guess):
        is_listing = any(
            c.title.says("player") or c.title.says("team") for c in guess.free(Holds.TEXT)
        )
        if people and not is_listing:
            players_in_a_row.find_column_per_person(guess, people)
    if not _layout(guess, table).lack:
        others.find_details(guess)
    return _layout(guess, table)


def _two_sides(guess: Guess, names: list[Column]) -> sides.Sides | None:
    """None where the games have more, whose roles it then gives, or where nothing fits."""
    if two := sides.by_titles(guess, names):
        return two
    if players_in_a_row.find_players_in_a_row(guess, names):
        return None
    rest = [column for column in guess.free() if column not in names]
    scored = any(c.holds in (Holds.NUMBERS, Holds.RESULTS) and not c.counts_up for c in rest)
    decided = scored or any(column.title.outcome for column in rest)
    if not decided and players_in_a_row.ask_if_in_order(guess, names):
        return None
    return sides.without_titles(guess, names)


def _layout(guess: Guess, table: Table) -> Layout:
    roles = tuple(role or IGNORED for role in guess.roles)
    return Layout(False, roles, *table, tuple(guess.asker.asked))


def _handicap_role(layout: Layout, habits: Habits) -> str:
    is_go = "black" in title_of(habits.side_names[0]).marks
    in_japanese = any("黒" in title for title in layout.titles(*layout.side_roles))
    return others.receiver(layout.side_marks, is_go or in_japanese)


def _check_roles(columns: tuple[str, ...], roster: bool) -> None:
    known = PLAYER_ROLES if roster else GAME_ROLES
    for role in columns:
        if role != IGNORED and (
            role not in known or (columns.count(role) > 1 and role not in REPEATABLE)
        ):
            message = tr(
                "“{role}” is not a role, or is given twice. The roles are: {roles}.",
                role=role,
                roles=", ".join([*known, IGNORED]),
            )
            raise Refusal(message)


def _with_roles(
    sheet: Sheet, table: Table, columns: tuple[str, ...], habits: Habits, asker: Asker
) -> Layout:
    if "against" in columns and (grid := _grid(sheet, asker)):
        return replace(grid, roles=columns + (IGNORED,) * (len(grid.roles) - len(columns)))
    width = len(table.header) or len(sheet.rows[min(table.first_row, len(sheet.rows) - 1)])
    roles = columns + (IGNORED,) * (width - len(columns))
    layout = Layout(False, roles, *table, tuple(asker.asked))
    if layout.form is Form.TWO_SIDES and "handicap" in roles and "handicap_to" not in roles:
        implied = _handicap_role(layout, habits)
        return replace(layout, roles=tuple(implied if r == "handicap" else r for r in roles))
    return layout


def _roster(sheet: Sheet, columns: tuple[str, ...] | None) -> Layout:
    top = sheet.rows[:SEARCHED_ROWS]
    headed = [Layout(True, tuple(player_roles(row)), row, at) for at, row in enumerate(top, 1)]
    # A title such as "Members" would pass for a header, so the fullest one counts.
    best = max(headed, key=lambda layout: (not layout.lack, _named(layout)))
    if best.lack and not columns and is_list(sheet):
        columns = ("name",)
    if not columns:
        unknown = Layout(True, (IGNORED,) * max(map(len, top)), (), 0)
        return best if _named(best) > 1 or not best.lack else unknown
    first = best.first_row
    if best.lack:
        first = next((at for at, row in enumerate(top) if _is_player(row, columns)), 0)
    header = top[first - 1] if first else ()
    width = len(header) if len(header) > 1 else len(top[min(first, len(top) - 1)])
    return Layout(True, columns + (IGNORED,) * (width - len(columns)), header, first)


def _named(layout: Layout) -> int:
    return len(layout.roles) - layout.roles.count(IGNORED)


def _is_roster(sheet: Sheet, layout: Layout) -> bool:
    titles = [title_of(text) for text in layout.titles(IGNORED)]
    of_games = any(title.says(noun) for title in titles for noun in _NOT_IN_A_ROSTER)
    is_clear = _named(layout) > 1 or len(layout.header) == 1
    seats = [at for at, role in enumerate(layout.roles) if role == "name"]
    names = [row[at] for row in sheet.rows for at in seats if row[at:] and row[at]]
    return not layout.lack and not of_games and is_clear and len(names) <= 3 * len(set(names))


def _is_player(row: Row, roles: tuple[str, ...]) -> bool:
    cells = zip(roles, row, strict=False)
    figures = [c for role, c in cells if role in ("rating", "birth_year", "previous_games")]
    headed = any(cell.strip() and not any(map(str.isdigit, cell)) for cell in figures)
    return not headed and len(row) >= len(roles)
