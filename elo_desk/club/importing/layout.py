"""Where a sheet's table starts, what it lists, and which column is which."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.club.importing.cells import BadCell
from elo_desk.club.importing.choices import Choices
from elo_desk.club.importing.headers import (
    GAME_ROLES,
    IGNORED,
    PLAYER_ROLES,
    game_roles,
    player_roles,
)
from elo_desk.club.importing.results import ResultReader
from elo_desk.formats.sheet import Sheet

_HEADER_SEARCH_ROWS = 50
_MOST_COLUMNS = 500  # Excel saves all 16,384 of a row that has been formatted as a whole
_RESULT_ROLES = {"result", "score", "winner"}


@dataclass(frozen=True)
class Layout:
    roster: bool
    roles: tuple[str, ...]
    header: Sequence[str]  # empty if there is none
    first_row: int

    def title(self, role: str) -> str:
        """The header over a role's column."""
        return dict(zip(self.roles, self.header, strict=False)).get(role, "")

    @property
    def left_out(self) -> list[str]:
        """The headers of the ignored columns."""
        titled = zip(self.roles, self.header, strict=False)
        return [title for role, title in titled if role == IGNORED and title.strip()]

    @property
    def side_roles(self) -> tuple[str, str]:
        return _side_roles(self.roles)

    @property
    def lack(self) -> str:
        """What has to be named before the rows can be read; empty if nothing."""
        return _lack(self.roles, self.roster)


def find_layout(sheet: Sheet, choices: Choices, side_names: tuple[str, str] = ("", "")) -> Layout:
    top = [row[:_MOST_COLUMNS] for row in sheet.rows[:_HEADER_SEARCH_ROWS]]
    roster, columns = choices.roster, choices.columns
    if roster is None and columns and not GAME_ROLES.keys() >= set(columns) - {IGNORED}:
        roster = PLAYER_ROLES.keys() >= set(columns) - {IGNORED}
    found = _by_header(top, bool(roster), side_names)
    if roster and not columns and found.lack and is_list(sheet):
        columns = ("name",)
    if roster is None and not columns and _is_roster(found, other := _by_header(top, True)):
        found = other
    return _by_roles(top, columns, found) if columns else found


def is_list(sheet: Sheet) -> bool:
    """Whether it has a single column."""
    return all(len(row) == 1 for row in sheet.rows)


def _side_roles(roles: Collection[str]) -> tuple[str, str]:
    by_result = "loser" in roles and not ("player_a" in roles and "player_b" in roles)
    return ("winner", "loser") if by_result else ("player_a", "player_b")


def _lack(roles: Collection[str], roster: bool) -> str:
    present = set(roles)
    if roster:
        named = present & {"name", "given_name", "family_name"}
        return "" if named else tr("It is not clear which column holds the names.")
    if not present.issuperset(_side_roles(roles)):
        return tr("It is not clear which columns hold the players.")
    if not present & _RESULT_ROLES and not present >= {"score_a", "score_b"}:
        return tr("It is not clear which column holds the result.")
    return ""


def _by_header(
    top: list[list[str]], roster: bool, side_names: tuple[str, str] = ("", "")
) -> Layout:
    """The first complete header, or else the nearest thing to one."""
    layouts = [
        Layout(roster, tuple(player_roles(row) if roster else game_roles(row, side_names)), row, at)
        for at, row in enumerate(top, 1)
    ]
    if not roster and (complete := next((each for each in layouts if not each.lack), None)):
        return complete
    # A title such as "Members" would pass for a roster's header, so the fullest one counts.
    best = max(layouts, key=lambda layout: (not layout.lack, _named(layout)))
    if _named(best) >= 2 or not best.lack:
        return best
    return Layout(roster, (IGNORED,) * max(map(len, top)), (), 0)


def _named(layout: Layout) -> int:
    return len(layout.roles) - layout.roles.count(IGNORED)


def _is_roster(as_games: Layout, as_roster: Layout) -> bool:
    of_games = {"result", "winner", "player_b", "date"}.intersection(game_roles(as_roster.header))
    plain = _named(as_roster) >= 2 or len(as_roster.roles) == 1
    return bool(as_games.lack) and not as_roster.lack and not of_games and plain


def _by_roles(top: list[list[str]], columns: tuple[str, ...], found: Layout) -> Layout:
    known = PLAYER_ROLES if found.roster else GAME_ROLES
    for role in columns:
        if role != IGNORED and (role not in known or columns.count(role) > 1):
            message = tr(
                "“{role}” is not a role, or is given twice. The roles are: {roles}.",
                role=role,
                roles=", ".join([*known, IGNORED]),
            )
            raise Refusal(message)
    first = found.first_row
    if found.lack and not _lack(columns, found.roster):
        is_data = _is_player if found.roster else _is_game
        rows = (dict(zip(columns, row, strict=False)) for row in top)
        first = next((at for at, cells in enumerate(rows) if is_data(cells, columns)), first)
    header = top[first - 1] if first else ()
    width = len(header) if len(header) > 1 else len(top[min(first, len(top) - 1)])
    return Layout(found.roster, columns + (IGNORED,) * (width - len(columns)), header, first)


def _is_game(cells: dict[str, str], roles: Sequence[str]) -> bool:
    """Tells a row of data, even a faulty one, from a title or a header in unknown words."""
    names = [name_key(cells.get(role, "")) for role in _side_roles(roles)]
    if not all(names):
        return False
    if _has_digit(cells.get("date", "") + cells.get("result", "") + cells.get("score", "")):
        return True
    if cells.get("score_a", "").strip().isdigit():
        return True
    for role in _RESULT_ROLES.intersection(cells):
        if name_key(cells[role]) in names:
            return role != "winner" or "loser" not in roles or "date" not in roles
        with suppress(BadCell):
            return bool(ResultReader("", "", ()).result(cells[role]))
    return False


def _is_player(cells: dict[str, str], roles: Sequence[str]) -> bool:
    figures = [cells.get(role, "") for role in ("rating", "birth_year", "previous_games")]
    headed = any(cell.strip() and not _has_digit(cell) for cell in figures)
    return not headed and len(cells) == len(roles)


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
