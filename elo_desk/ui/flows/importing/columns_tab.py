"""The sheet as it is, with a drop-down over each column."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QShowEvent

from elo_desk.base.language import tr, trc
from elo_desk.club.importing.plan import Plan
from elo_desk.formats.sheets.roles import GAME_ROLES, IGNORED, PLAYER_ROLES, REPEATABLE
from elo_desk.ui.flows.importing.options import Choose
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.table import Column, Table, muted
from elo_desk.ui.kit.widgets import Picker

T = TypeVar("T")

MOST_COLUMNS = 100
_WIDTH = 17
_GAP = 3
_OF_EXPORTS = {
    "round_number",
    "pull_backs",
    "handicap_points",
    "sides_known",
    "partner_a_id",
    "partner_b_id",
}
_USUALLY_ONCE = {"player_a", "player_b", "winner", "loser"}  # the others of a side are partners


def line_column(plan: Plan, row_of: Callable[[T], int]) -> Column[T]:
    def text(item: T) -> str:
        return str(plan.sheet.lines[row_of(item)] or "")

    return Column(trc("of a file", "Line"), text, 6, "r", colour=muted)


def cell_text(plan: Plan, column: int, index: int) -> str:
    """Return a cell of the sheet, as the user has edited it."""
    cells = plan.choices.edits.get(index, plan.sheet.rows[index])
    return cells[column] if column < len(cells) else ""


def edit_cell(plan: Plan, choose: Choose, column: int, index: int, text: str) -> None:
    cells = list(plan.choices.edits.get(index, plan.sheet.rows[index]))
    cells += [""] * (column + 1 - len(cells))
    cells[column] = text
    choose(edits={**plan.choices.edits, index: tuple(cells)})


class ColumnsTab(Table[int]):
    """The tab that shows the sheet. Each of its rows is the index of a row there."""

    def __init__(self, choose: Choose) -> None:
        super().__init__(tr("Columns"), key=int)
        self._choose = choose
        self.pickers: list[Picker] = []
        self.horizontalHeader().sectionResized.connect(self._place_pickers)
        self.horizontalScrollBar().valueChanged.connect(self._place_pickers)

    def show_plan(self, plan: Plan) -> str:
        self._plan, layout = plan, plan.layout
        roles = layout.roles[:MOST_COLUMNS]
        labels = PLAYER_ROLES if layout.roster else GAME_ROLES
        offered = (role for role in labels if role in roles or role not in _OF_EXPORTS)
        choices = [(tr("Ignore"), IGNORED), *((tr(labels[role]), role) for role in offered)]
        while len(self.pickers) > len(roles):
            self.pickers.pop().deleteLater()
        for number in range(len(self.pickers), len(roles)):
            picker = Picker(
                tr("Column {number}", number=number + 1), (), partial(self._map, number)
            )
            picker.setParent(self.horizontalHeader().viewport())
            picker.show()
            self.pickers.append(picker)
        for picker, role in zip(self.pickers, roles, strict=True):
            picker.set_choices(choices)
            picker.set_value(role)
            picker.view().setMinimumWidth(picker.sizeHint().width())
        self.horizontalHeader().setMinimumHeight(self.pickers[0].sizeHint().height() + 2 * _GAP)
        self.set_columns([line_column(plan, int), *map(self._column, range(len(roles)))])
        self.set_rows(range(len(plan.sheet.rows)))
        if plan.question:
            self.select(plan.question.row)
        self._place_pickers()
        return tr("Columns")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex())  # the question's row, now that the height is known
        self._place_pickers()

    def _column(self, number: int) -> Column[int]:
        plan = self._plan
        first, ignored = plan.layout.first_row, plan.layout.roles[number] == IGNORED
        return Column(
            "",
            partial(cell_text, plan, number),
            _WIDTH,
            colour=lambda index: theme.colours().muted if ignored or index < first - 1 else None,
            bold=lambda index: index == first - 1,
            edit=partial(edit_cell, plan, self._choose, number),
        )

    def _map(self, number: int) -> None:
        """Give a column its chosen role, and take that from any other if only one may have it."""
        layout, chosen = self._plan.layout, self.pickers[number].value()
        moves = chosen not in REPEATABLE or chosen in _USUALLY_ONCE
        roles = [IGNORED if role == chosen and moves else role for role in layout.roles]
        roles[number] = chosen
        self._choose(
            roster=layout.roster, columns=tuple(roles), answers=(), header=bool(layout.header)
        )

    def _place_pickers(self) -> None:
        header = self.horizontalHeader()
        for section, picker in enumerate(self.pickers, 1):
            left, width = header.sectionViewportPosition(section), header.sectionSize(section)
            picker.setFixedWidth(max(width - 2 * _GAP, 0))
            picker.move(left, _GAP - 1)
