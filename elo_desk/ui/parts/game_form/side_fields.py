"""The fields of one side: its players and, among many sides, its place and score."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from elo_desk.base.language import tr, trc
from elo_desk.ui.kit.fields import NumberField
from elo_desk.ui.kit.layouts import STRETCH, column, flexible
from elo_desk.ui.kit.widgets import OneLine, label, letter_width, named
from elo_desk.ui.parts.player_field import PlayerField


class Cells(QWidget):
    """Widgets in as many equal columns as there is room for."""

    def __init__(self, digits: int, spacing: int) -> None:
        super().__init__()
        self.digits = digits  # the least room for one; 0 for just the least columns
        self.least_columns = 1
        self._widgets: Sequence[QWidget] = ()
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(spacing)
        self._grid.setVerticalSpacing(3)
        self._room = 1200  # wide until it is shown: a dialog grows, but never shrinks
        flexible(self)

    def set_widgets(self, widgets: Sequence[QWidget]) -> None:
        fitting = self.digits and self._room // (letter_width(self) * self.digits)
        columns = max(fitting, self.least_columns)
        if (widgets, columns) == (self._widgets, self._columns):
            return
        for old in self._widgets:
            self._grid.removeWidget(old)
            if old not in widgets:
                old.hide()
        for number in range(max(columns, self._columns)):
            self._grid.setColumnStretch(number, 1 if number < columns else 0)
        for number, widget in enumerate(widgets):
            self._grid.addWidget(flexible(widget), *divmod(number, columns))
            widget.show()
        self._widgets, self._columns = list(widgets), columns

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._room = self.width()
        self.set_widgets(self._widgets)


class SideFields(QWidget):
    def __init__(self, new_field: Callable[["SideFields"], PlayerField], by_place: bool) -> None:
        super().__init__()
        self._new_field = new_field
        self._fields: list[PlayerField] = []
        self.seats: list[PlayerField] = []  # the fields on show
        self.cells = Cells(0, 6)
        self.hint = flexible(label(role="muted", wrap=True))
        if not by_place:
            self.caption = flexible(OneLine(role="muted"))
            self.setLayout(column(self.caption, self.cells, self.hint, STRETCH, spacing=3))
            return
        self.place = named(NumberField("score"), trc("in one game", "Place"))
        self.place.setFixedWidth(letter_width(self) * 3 + 14)
        self.score = NumberField("score", placeholder=tr("Score"))
        self.score.setFixedWidth(letter_width(self) * 8 + 14)
        grid = QGridLayout()
        grid.setSpacing(3)
        grid.addLayout(column(self.place, STRETCH), 0, 0)
        grid.addWidget(self.cells, 0, 1, 1, 2)
        grid.addLayout(column(self.score, STRETCH), 1, 1)
        grid.addWidget(self.hint, 1, 2)
        grid.setColumnStretch(2, 1)
        self.setLayout(column(grid, STRETCH, spacing=0))

    @property
    def typed(self) -> list[PlayerField]:
        return [field for field in self.seats if field.text().strip()]

    @property
    def players(self) -> list[int | str]:
        """The side's members by id, and its newcomers by name."""
        return [field.who for field in self.seats if field.who]

    def set_seats(self, count: int) -> None:
        self._fields += [self._new_field(self) for _ in range(count - len(self._fields))]
        self.seats = self._fields[:count]
        for field in self._fields[count:]:
            field.set_player(None)
        self.cells.set_widgets(self.seats)

    def set_players(self, players: Sequence[int], seats: int = 1) -> None:
        self.set_seats(max(len(players), seats))
        for number, field in enumerate(self.seats):
            field.set_player(players[number] if number < len(players) else None)
