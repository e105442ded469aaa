"""Lists side by side, to arrange by hand: groups, boxes, seeds or two line-ups."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership
from elo_desk.competition.teams import is_team
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import column, holder, row, scrolling
from elo_desk.ui.kit.widgets import button, label, letter_width, named
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.pages.events.visitor_rating import VisitorRatingDialog, is_unrated_visitor
from elo_desk.ui.parts.player_field import PlayerField

Groups = Mapping[str, Sequence[int]]

_PLAYER = Qt.ItemDataRole.UserRole
_MOVES = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}


class _Numbers(QStyledItemDelegate):
    """Numbers the rows, whose order is that of seeds or boards."""

    def initStyleOption(self, option: Any, index: Any) -> None:
        super().initStyleOption(option, index)
        option.text = f"{index.row() + 1}.  {option.text}"


class _Group(QWidget):
    def __init__(self, name: str, field: PlayerField) -> None:
        super().__init__()
        self.name, self.field = named(TextField(name), tr("Name")), field
        self.list = named(QListWidget(), name or tr("Players"))
        self.list.setItemDelegate(_Numbers(self))
        self.list.setDragDropMode(QListWidget.DragDropMode.DragDrop)
        self.list.setDefaultDropAction(Qt.DropAction.MoveAction)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(letter_width(self) * 24)
        self.setLayout(column(self.name, field, (self.list, 1), spacing=4))

    @property
    def players(self) -> list[int]:
        return [self.list.item(n).data(_PLAYER) for n in range(self.list.count())]


class GroupsDialog(Dialog):
    def __init__(
        self,
        event: OpenEvent,
        title: str,
        groups: Groups,
        keep: Callable[[Groups], object],
        may_add: bool = True,
        notes: Mapping[int, str] = {},
        remark: str = "",
    ) -> None:
        """`notes` stand before names, such as who goes up, and `remark` above the lists."""
        desk = event.desk
        super().__init__(desk.window, title, tr("Save"))
        self._say = event.state.competition.say
        self._event, self._desk, self._keep, self._notes = event, desk, keep, notes
        self.groups: list[_Group] = []
        self._row = row()
        for name, players in groups.items():
            self._add_group(name, players)
        more = button(
            self._say(tr_later("Add a group")),
            lambda: self._add_group("", ()).name.setFocus(),
            "add",
        )
        hint = tr("Drag a name, or move it with Ctrl and the arrow keys. Del takes it out.")
        tools = row((label(hint, "muted", wrap=True), 1), *([more] if may_add else []))
        above = [label(remark, "warning", wrap=True)] if remark else []
        self.lay_out(*above, (scrolling(holder(self._row)), 1), tools)
        if not may_add and len(groups) == 1:
            self.groups[0].name.hide()
        width = letter_width(self) * (30 * max(len(groups), 2) + 10)
        self.resize(min(width, desk.window.width() - 40), desk.window.height() * 3 // 4)
        for first in self.groups[:1]:
            (first.list if first.players else first.field).setFocus()

    def save(self) -> None:
        for group in (group for group in self.groups if group.field.text().strip()):
            player = group.field.required("")
            self._typed(group)
            if is_unrated_visitor(self._desk, player):
                raise Cancelled  # their rating is being asked for
        filled = [group for group in self.groups if group.players]
        groups = {group.name.text().strip(): group.players for group in filled}
        if len(groups) < len(filled):
            raise Refusal(self._say(tr_later("Give each group a name of its own.")))
        self._keep(groups)

    def _add_group(self, name: str, players: Sequence[int]) -> _Group:
        field = PlayerField(self._desk, tr("Add a player"), Membership.GUEST, self._everyone)
        field.setPlaceholderText(tr("Type a name to add"))
        group = _Group(name, field)
        for player in players:
            self._put(group, player)
        field.accepted.connect(partial(self._typed, group))
        commands = {f"Ctrl+{key}": partial(self._move, group, *by) for key, by in _MOVES.items()}
        commands["Del"] = partial(self._move, group, None, 0)
        for keys, command in commands.items():
            shortcut = QShortcut(QKeySequence(keys), group.list, command)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.groups.append(group)
        self._row.addWidget(group)
        return group

    def _everyone(self) -> list[int]:
        return [*self._event.state.teams.players(c for group in self.groups for c in group.players)]

    def _text(self, player: int) -> str:
        state = self._event.state
        name = f"{self._notes.get(player, '')} {state.name(player)}".lstrip()
        return f"{name}  ·  {rating_text(state.own_rating(player))}"

    def _put(self, group: _Group, player: int) -> None:
        item = QListWidgetItem(self._text(player))
        item.setData(_PLAYER, player)
        group.list.addItem(item)

    def _typed(self, group: _Group) -> None:
        """Add whoever was typed, or their team. Someone who is in another list comes over."""
        if group.field.player:
            player = self._event.state.teams.of_player(group.field.player)
            for each in self.groups:
                if player in each.players:
                    each.list.takeItem(each.players.index(player))
            self._put(group, player)
            if not is_team(player) and is_unrated_visitor(self._desk, player):
                self._ask_for_rating(group, player)
        group.field.set_player(None)

    def _ask_for_rating(self, group: _Group, player: int) -> None:
        """Ask for a visitor's rating. Of two line-ups, their opponent's is suggested."""
        board = group.players.index(player)
        others = [each.players for each in self.groups if each is not group]
        peer = others[0][board] if len(others) == 1 and board < len(others[0]) else None
        dialog = present(VisitorRatingDialog(self, self._desk, player, peer))
        dialog.accepted.connect(lambda: group.list.item(board).setText(self._text(player)))

    def _move(self, group: _Group, across: int | None, down: int) -> None:
        place, number = group.list.currentRow(), self.groups.index(group) + (across or 0)
        if place < 0 or not 0 <= number < len(self.groups):
            return
        item, target = group.list.takeItem(place), self.groups[number].list
        if across is not None:
            target.insertItem(max(place + down, 0), item)
            target.setCurrentItem(item)
            target.setFocus()
