"""The one step that turns any format's rows into games."""

from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.columns import Columns
from elo_desk.formats.sheets.entries import GameEntry, Reading
from elo_desk.formats.sheets.grid import GridReader
from elo_desk.formats.sheets.many_sides import ColumnPerPerson, PlayersInARow
from elo_desk.formats.sheets.people import People
from elo_desk.formats.sheets.roles import Form, Layout
from elo_desk.formats.sheets.row_per_player import RowPerPlayer
from elo_desk.formats.sheets.two_sides import TwoSides

_READERS = {
    Form.TWO_SIDES: TwoSides,
    Form.ROW_PER_PLAYER: RowPerPlayer,
    Form.PLAYERS_IN_A_ROW: PlayersInARow,
    Form.COLUMN_PER_PERSON: ColumnPerPerson,
    Form.GRID: GridReader,
}


def read_games(
    sheet: Sheet, layout: Layout, choices: Choices, people: People | None = None
) -> Reading[GameEntry]:
    """Read the games. Where the user must say more, the refusal's field names the choice."""
    return _READERS[layout.form](Columns(sheet, layout, choices), people or People()).read()
