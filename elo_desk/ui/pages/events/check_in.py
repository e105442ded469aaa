"""Who is here."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from elo_desk.base.language import tr
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership
from elo_desk.base.records.events import Presence
from elo_desk.club.events import entries
from elo_desk.club.events.documents import board_word
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Callback, button, heading, menu_button
from elo_desk.ui.pages.events.board_table import digits_for
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.pages.events.player_dialogs import (
    ABSENCES,
    AbsenceDialog,
    ApartDialog,
    GuestDialog,
    LatePointsDialog,
    NextOpponentDialog,
)
from elo_desk.ui.parts.player_field import PlayerField
from elo_desk.ui.parts.report_columns import name_order


class _Ticks(QStyledItemDelegate):
    def __init__(self, event: OpenEvent, table: Table[int]) -> None:
        super().__init__(table)
        self._event, self._table = event, table

    def initStyleOption(self, option: Any, index: Any) -> None:
        super().initStyleOption(option, index)
        here = self._table.rows[index.row()] in self._event.state.here
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasCheckIndicator
        option.checkState = Qt.CheckState.Checked if here else Qt.CheckState.Unchecked


class CheckIn(QWidget):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event, desk = event, event.desk
        self.count = heading()
        self.only_here = QCheckBox(tr("Hide the others"))
        self.only_here.toggled.connect(lambda: self.show_state())
        self.field = PlayerField(desk, tr("Check in"), Membership.MEMBER, lambda: event.state.here)
        self.field.setPlaceholderText(tr("Type a name to check in"))
        self.field.accepted.connect(self._typed)
        self.table = Table[int](tr("Who is here"), key=int, empty=tr("Type a name above."))
        self.table.name_digits = 14
        self.table.setItemDelegateForColumn(0, _Ticks(event, self.table))
        self.table.clicked.connect(self._clicked)
        self.table.opened.connect(self._opened)
        space = QShortcut(QKeySequence("Space"), self.table, self._toggle)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.last_time = button(tr("As last time"), self._as_last_time)
        guest = button(tr("Guest…"), self._add_guest, "add")
        more = menu_button(tr("More"), [])
        self._commands: dict[QAction, Callable[[EventState], object]] = {}
        self._add_commands(more.menu())
        self.table.selection_changed.connect(self._follow_selection)
        self.table.addActions(more.menu().actions())
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        top, tools = row(self.count, STRETCH, self.only_here), row(self.last_time, guest, more)
        if theme.is_enlarged():  # the list needs the room
            more.menu().addAction(guest.text(), self._add_guest)
            more.menu().addAction(self.only_here.text(), self.only_here.toggle).setCheckable(True)
            for control in (guest, self.only_here):
                control.hide()
        self.setLayout(column(top, self.field, (self.table, 1), tools))
        self.setEnabled(not desk.read_only)

    def show_state(self) -> None:
        state, day = self._event.state, self._event.day_to_show()
        roster = state.ratings.roster
        self.count.setText(tr("Here: {count}", count=len(state.here)))
        doing = dict.fromkeys(state.free, tr("free")) if state.playing else {}
        away = state.entered.keys() - state.here if state.system.takes_absences else set()
        for player in roster.order:
            presence = state.absence(player, day) if player in away else state.presence(player, day)
            if reason := ABSENCES.get(presence or Presence.PRESENT):
                doing[player] = tr(reason)
        doing |= {p: tr("Withdrawn") for p, each in state.entrants.items() if each.withdrawn}
        doing |= dict.fromkeys(state.resting(state.last_round + 1), tr("bye"))
        for match in state.playing:
            if match not in state.abandoned:
                doing |= dict.fromkeys(match.players, str(state.table_number(match)))
        self.table.set_columns(
            [
                Column("", lambda player: "", 2),
                Column(tr("Name"), ranked_names(state.ratings), colour=self._colour),
                Column(
                    tr("Rating"),
                    lambda p: rating_text(self._rating(p)),
                    4,
                    "r",
                    self._rating,
                    gives_way=1,
                ),
                Column(
                    board_word(state),
                    lambda player: doing.get(player, ""),
                    digits_for(self, doing.values()) or 1,
                    "r",
                    gives_way=2 * theme.is_enlarged(),
                ),
            ]
        )
        listed = state.here.__contains__ if self.only_here.isChecked() else roster.can_play
        place = self.table.verticalScrollBar().value()
        self.table.set_rows(
            sorted(filter(listed, roster.order), key=name_order(roster).__getitem__)
        )
        self.table.verticalScrollBar().setValue(place)
        self._follow_selection()

    def _add_commands(self, menu: QMenu) -> None:
        event, desk = self._event, self._event.desk

        def add(
            text: str, run: Callback, offered: Callable[[EventState], object] = bool
        ) -> QAction:
            self._commands[action := menu.addAction(text, run)] = offered
            return action

        def ask(dialog: Callable[[OpenEvent, Any], Dialog]) -> Callback:
            return lambda: present(dialog(event, self._selected()))

        self._next = add(
            tr("Who should I play next?"), ask(NextOpponentDialog), lambda s: s.system.rolling
        )
        self._bye = add(
            tr("Half-point bye next round"), self._request_bye, lambda s: s.system.takes_byes
        )
        self._bye.setCheckable(True)
        self._late = add(
            tr("Points for a latecomer…"),
            ask(LatePointsDialog),
            lambda s: s.system.takes_late_points,
        )
        self._withdraw = add(
            tr("Withdraw"),
            lambda: event.act(entries.withdraw, self._selected()),
            lambda s: not s.system.rolling,
        )
        add(tr("Absence…"), ask(AbsenceDialog))
        add(tr("Keep apart…"), lambda: present(ApartDialog(desk, self._selected())))
        menu.addSeparator()
        add(tr("Everyone is here"), self._tick_members)
        add(tr("Everyone has left"), lambda: event.act(entries.check_in, event.state.here, False))

    def _rating(self, player: int) -> float | None:
        return self._event.state.ratings.standing(player, self._event.day_to_show()).rating

    def _colour(self, player: int) -> str | None:
        return None if player in self._event.state.here else theme.colours().muted

    def _selected(self) -> int | None:
        return next(iter(self.table.selected()), None)

    def _follow_selection(self) -> None:
        state, player = self._event.state, self._selected()
        for action, offered in self._commands.items():
            action.setVisible(bool(offered(state)))
        for action in (self._next, self._bye):
            action.setEnabled(player is not None)
        self._bye.setChecked(player in state.resting(state.last_round + 1))
        self._late.setEnabled(bool(player and entries.missed_rounds(state, player)))
        self._withdraw.setEnabled(player in state.entrants)

    def _typed(self) -> None:
        player, desk = self.field.player, self._event.desk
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
            self._set(player, player not in self._event.state.here)

    def _set(self, player: int, present: bool) -> None:
        name = self._event.desk.ratings.name(player)
        text = tr("{name} is here.", name=name) if present else tr("{name} has left.", name=name)
        self._event.act(entries.check_in, [player], present, dated=True, text=text)

    def _add_guest(self) -> None:
        """Takes over a name that has been typed."""
        present(GuestDialog(self._event, self.field.text()))
        self.field.set_player(None)

    def _as_last_time(self) -> None:
        self.field.setFocus()
        if came := entries.last_time(self._event.state):
            self._event.act(entries.check_in, came, dated=True)
        else:
            self._event.desk.notify(warning=tr("There is no earlier list yet."))

    def _tick_members(self) -> None:
        people = self._event.state.ratings.roster.people
        members = [each.id for each in people if each.membership is Membership.MEMBER]
        self._event.act(entries.check_in, members, dated=True)

    def _request_bye(self) -> None:
        state, player = self._event.state, self._selected()
        wanted = player not in state.resting(state.last_round + 1)
        self._event.act(entries.request_bye, player, wanted)
