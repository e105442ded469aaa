"""A few letters find a player."""

from collections.abc import Callable, Collection
from typing import Any

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QListWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import tidy
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership, Player
from elo_desk.club.edits import players
from elo_desk.club.reports.describing import MEMBERSHIP_LABELS
from elo_desk.club.reports.finding import likely_players
from elo_desk.club.reports.ranks import held_rank
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.fields import ENTER_KEYS, TextField
from elo_desk.ui.kit.widgets import with_role

_MOST_CANDIDATES = 7
_NEW = 0  # in place of a player's id


class PlayerField(TextField):
    """The candidates are a plain child widget: a pop-up would take keys from an input method."""

    changed = Signal()  # `player` is another, or none
    accepted = Signal()  # the user has settled on a player, and wants to move on
    skipped = Signal()  # Enter, with nothing typed

    def __init__(
        self,
        desk: Desk,
        name: str,
        adds: Membership | None = None,
        taken: Callable[[], Collection[int | None]] = tuple,
    ) -> None:
        """With `adds`, an unknown name can be added as that. The `taken` are offered last."""
        super().__init__(placeholder=tr("Type a few letters"))
        self.setAccessibleName(name)
        self.player: int | None = None
        self.candidates: list[int] = []
        self._desk, self._adds, self._taken = desk, adds, taken
        self.list = with_role(QListWidget(self), "candidates")
        self.list.setAccessibleName(name)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.hide()
        self.list.pressed.connect(lambda index: self._accept(self.candidates[index.row()]))
        self.destroyed.connect(self.list.deleteLater)
        self.textEdited.connect(self._offer)
        self.composed.connect(self._offer)
        desk.changed.connect(self._follow_roster)

    def set_player(self, player: int | None) -> None:
        self.setText(self._desk.ratings.name(player) if player else "")
        self.setCursorPosition(0)
        self._close()
        self._choose(player)

    def required(self, field: str) -> int:
        if self.player:
            return self.player
        if name := tidy(self.text()):
            raise Refusal(tr("Pick “{name}” from the list.", name=name), field)
        raise Refusal(tr("Choose a player."), field)

    def event(self, event: QEvent) -> bool:
        is_tab = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab
        if is_tab and event.type() == QEvent.Type.KeyPress and self._highlighted():
            self.set_player(self._highlighted())
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = event.key(), self.list.currentRow()
        step = {int(Qt.Key.Key_Down): 1, int(Qt.Key.Key_Up): -1}.get(key)
        if self.composing:
            super().keyPressEvent(event)
        elif step and self.candidates:
            self.list.setCurrentRow((row + step) % len(self.candidates))
        elif key == Qt.Key.Key_Escape and self.candidates:
            self._close()
        elif key in ENTER_KEYS and self.candidates:
            if row >= 0:
                self._accept(self.candidates[row])
        elif key in ENTER_KEYS and self.player:
            self.accepted.emit()
            super().keyPressEvent(event)
        elif step or (key in ENTER_KEYS and self.text()):
            self._offer(everyone=True)
        else:
            if key in ENTER_KEYS:
                self.skipped.emit()
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.player:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.list.underMouse():
            return  # the press that took the focus is about to choose from the list
        same_name = self._desk.ratings.roster.named(self.text())
        if not self.player and len(same_name) == 1:
            self.set_player(same_name[0])
        self._close()

    def hideEvent(self, event: QHideEvent) -> None:
        self._close()
        super().hideEvent(event)

    def _highlighted(self) -> int | None:
        row = self.list.currentRow()
        return self.candidates[row] if self.candidates and row >= 0 else None

    def _offer(self, _: str = "", everyone: bool = False) -> None:
        self._choose(None)
        ratings, typed = self._desk.ratings, tidy(self.text() + self.composing)
        if not typed and not everyone:
            self._close()
            return
        found = likely_players(ratings, typed, self._taken(), _MOST_CANDIDATES)
        texts = [self._candidate_text(player) for player in found]
        similar = None if found else ratings.roster.near_duplicate(typed)
        if similar:
            found, texts = [similar], [tr("Did you mean {name}?", name=ratings.name(similar))]
        if self._adds and typed and not self._desk.read_only and not ratings.roster.named(typed):
            found, texts = [*found, _NEW], [*texts, tr("Add “{name}” as a new player", name=typed)]
        self.candidates = found
        self.list.clear()
        self.list.addItems(texts)
        # A near miss may be a typo or somebody new, so Enter alone must not decide.
        self.list.setCurrentRow(-1 if similar else 0)
        self._place_list()

    def _candidate_text(self, player: int) -> str:
        ratings = self._desk.ratings
        record = ratings.roster.players[player]
        details = [
            held_rank(ratings, player),
            rating_text(ratings.standing(player).rating),
            record.number and f"#{record.number}",
        ]
        if record.membership is not Membership.MEMBER:
            details.append(tr(MEMBERSHIP_LABELS[record.membership]))
        return "  ·  ".join(filter(None, [ratings.name(player), *details]))

    def _place_list(self) -> None:
        window = self.window()
        if self.list.parent() is not window:
            self.list.setParent(window)
        corner: Any = self.mapTo(window, QPoint(0, self.height() + 2))
        self.list.ensurePolished()
        wanted = self.list.sizeHintForRow(0) * len(self.candidates) + 10
        width = min(
            max(self.width(), self.list.sizeHintForColumn(0) + 16), window.width() - corner.x()
        )
        self.list.setGeometry(
            corner.x(), corner.y(), width, min(wanted, window.height() - corner.y())
        )
        self.list.raise_()
        self.list.setVisible(bool(self.candidates))

    def _close(self) -> None:
        self.candidates = []
        self.list.hide()

    def _accept(self, player: int) -> None:
        if player == _NEW and self._adds:
            new = Player(0, self.text() + self.composing, membership=self._adds)
            outcome = self._desk.act(lambda club: players.add(club, new))
            if outcome is None:
                return
            player = outcome.added(Player)[0].id
        self.set_player(player)
        self.accepted.emit()

    def _choose(self, player: int | None) -> None:
        if player != self.player:
            self.player = player
            self.changed.emit()

    def _follow_roster(self) -> None:
        """The chosen player may have been renamed, merged or undone."""
        roster = self._desk.ratings.roster
        if self.player:
            self.set_player(roster.survivor(self.player) if self.player in roster.players else None)
