"""Who is here."""

from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership
from elo_desk.club.night import events
from elo_desk.club.night.state import Pairing
from elo_desk.ui import theme
from elo_desk.ui.events.evening import Evening
from elo_desk.ui.events.player_dialogs import ApartDialog, GuestDialog, NextOpponentDialog
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.player_field import PlayerField
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import STRETCH, button, column, heading, menu_button, row


class _Ticks(QStyledItemDelegate):
    def __init__(self, evening: Evening, table: Table[int]) -> None:
        super().__init__(table)
        self._evening, self._table = evening, table

    def initStyleOption(self, option: Any, index: Any) -> None:
        super().initStyleOption(option, index)
        here = self._table.rows[index.row()] in self._evening.night.here
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        option.checkState = Qt.CheckState.Checked if here else Qt.CheckState.Unchecked


class CheckIn(QWidget):
    def __init__(self, evening: Evening) -> None:
        super().__init__()
        self._evening, desk = evening, evening.desk
        self._doing: dict[int, str] = {}
        self.count = heading()
        self.only_here = QCheckBox(tr("Hide the others"))
        self.only_here.toggled.connect(lambda: self.show_night())
        self.field = PlayerField(
            desk, tr("Check in"), Membership.MEMBER, lambda: evening.night.here
        )
        self.field.setPlaceholderText(tr("Type a name to check in"))
        self.field.accepted.connect(self._typed)
        columns: list[Column[int]] = [
            Column("", lambda player: "", 2),
            Column(tr("Name"), lambda player: desk.ratings.name(player), colour=self._colour),
            Column(tr("Rating"), lambda p: rating_text(self._rating(p)), 4, "r", self._rating),
            Column(tr("Board"), lambda player: self._doing.get(player, ""), 4, "r"),
        ]
        self.table = Table(tr("Who is here"), columns, int, empty=tr("Type a name above."))
        self.table.setItemDelegateForColumn(0, _Ticks(evening, self.table))
        self.table.clicked.connect(self._clicked)
        self.table.opened.connect(self._opened)
        space = QShortcut(QKeySequence("Space"), self.table, self._toggle)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.last_time = button(tr("As last time"), self._as_last_time)
        guest = button(tr("Guest…"), self._add_guest, "add")
        more = menu_button(
            tr("More"),
            [
                (tr("Who should I play next?"), self._next_opponent),
                (tr("Half-point bye next round"), self._request_bye),
                (tr("Keep apart…"), lambda: present(ApartDialog(desk, self._selected()))),
                (tr("Everyone has left"), self._clear),
            ],
        )
        self._next, self._bye, *_ = more.menu().actions()
        self._bye.setCheckable(True)
        more.menu().aboutToShow.connect(self._follow_selection)
        self.table.selection_changed.connect(self._follow_selection)
        self.table.addActions(more.menu().actions())
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        top, tools = row(self.count, STRETCH, self.only_here), row(self.last_time, guest, more)
        self.setLayout(column(top, self.field, (self.table, 1), tools))
        self.setEnabled(not desk.read_only)

    def show_night(self) -> None:
        night = self._evening.night
        roster = night.ratings.roster
        self.count.setText(tr("Here: {count}", count=len(night.here)))
        self._doing = dict.fromkeys(night.free, tr("free")) if night.last_round else {}
        self._doing |= dict.fromkeys(night.resting(night.last_round + 1), tr("bye"))
        for match in night.playing:
            if match.board and match not in night.abandoned:
                self._doing |= dict.fromkeys(match.game.players, str(match.board.number))
        listed = night.here.__contains__ if self.only_here.isChecked() else roster.can_play
        self.table.set_rows([player.id for player in roster.people if listed(player.id)])
        self._follow_selection()

    def _rating(self, player: int) -> float | None:
        return self._evening.night.ratings.standing(player, self._evening.day_to_show()).rating

    def _colour(self, player: int) -> str | None:
        return None if player in self._evening.night.here else theme.colours().muted

    def _selected(self) -> int | None:
        return next(iter(self.table.selected()), None)

    def _follow_selection(self) -> None:
        night, player = self._evening.night, self._selected()
        self._next.setEnabled(player is not None)
        self._bye.setVisible(night.format.pairing is Pairing.SWISS)
        self._bye.setEnabled(player is not None)
        self._bye.setChecked(player in night.resting(night.last_round + 1))

    def _typed(self) -> None:
        player, desk = self.field.player, self._evening.desk
        self.field.set_player(None)
        if player and not desk.ratings.roster.can_play(player):
            message = tr(
                "{name} has retired. Bring them back on the Players page first.",
                name=desk.ratings.name(player),
            )
            desk.notify(warning=message)
        elif player:
            self._set(player, True)
            self.table.select(player)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._toggle()

    def _opened(self) -> None:
        """Enter or a double click, but a click on the box has been counted already."""
        if self.table.currentIndex().column() or not QApplication.mouseButtons():
            self._toggle()

    def _toggle(self) -> None:
        if player := self._selected():
            self._set(player, player not in self._evening.night.here)

    def _set(self, player: int, present: bool) -> None:
        name = self._evening.desk.ratings.name(player)
        text = tr("{name} is here.", name=name) if present else tr("{name} has left.", name=name)
        self._evening.act(events.check_in, [player], present, text=text)

    def _add_guest(self) -> None:
        """Takes over a name that has been typed."""
        present(GuestDialog(self._evening, self.field.text()))
        self.field.set_player(None)

    def _as_last_time(self) -> None:
        self.field.setFocus()
        if came := events.last_time(self._evening.night):
            self._evening.act(events.check_in, came)
        else:
            self._evening.desk.notify(warning=tr("There is no earlier list yet."))

    def _clear(self) -> None:
        self._evening.act(events.check_in, self._evening.night.here, False)

    def _next_opponent(self) -> None:
        if player := self._selected():
            present(NextOpponentDialog(self._evening, player))

    def _request_bye(self) -> None:
        night, player = self._evening.night, self._selected()
        wanted = player not in night.resting(night.last_round + 1)
        self._evening.act(events.request_bye, player, wanted)
