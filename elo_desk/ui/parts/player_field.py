"""A field in which a few letters find a player, or a new name makes one."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key, tidy
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Membership, Player, Team
from elo_desk.club.core.text import checked_name
from elo_desk.club.edits import players
from elo_desk.club.reports.descriptions import MEMBERSHIP_LABELS, players_text
from elo_desk.club.reports.ranks import held_rank
from elo_desk.club.reports.searches import Meanings, meanings
from elo_desk.ui.kit.candidate_list import CandidateList
from elo_desk.ui.kit.fields import ENTER_KEYS, TextField
from elo_desk.ui.kit.widgets import label
from elo_desk.ui.parts.desk import Desk

_NEW = 0  # in place of a player's id; the candidates below it are teams
_ARROWS = {int(Qt.Key.Key_Down): 1, int(Qt.Key.Key_Up): -1}
_COMING_BACK = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class PlayerField(TextField):
    """A name field with a list of candidates.

    Enter, Tab or a click takes one. Leaving in another way takes one only if it is certain.
    """

    changed = Signal()  # `who` is another, or nobody
    accepted = Signal()  # the user has settled on a player, and wants to move on
    answered = Signal()  # after `accepted`, where `required` had to ask who was meant
    skipped = Signal()  # Enter, with nothing typed
    team_taken = Signal(object)  # in place of a player
    team_accepted = Signal()  # after `team_taken`, where the user wants to move on

    def __init__(
        self,
        desk: Desk,
        name: str,
        adds: Membership | None = None,
        taken: Callable[[], Collection[int | None]] = tuple,
        holds_newcomer: bool = False,
        teams: Callable[[str], list[Team]] = lambda typed: [],
    ) -> None:
        """Make an empty field. Players who are `taken` are offered last.

        A field that `adds` feeds a list: taking an unknown name adds that player at once. One that
        `holds_newcomer` only keeps the name, for its form to add along with whatever it saves.
        `teams` finds the teams that a text may mean, which are offered after the players.
        """
        super().__init__(placeholder=tr("Type a few letters"))
        self.setAccessibleName(name)
        self.who: int | str | None = None  # a player's id, or a newcomer's name
        self._desk, self._adds, self._taken = desk, adds, taken
        self._takes_new = bool(adds or holds_newcomer) and not desk.read_only
        self._find_teams, self._teams = teams, dict[int, Team]()
        self._was_asked = False
        self.tag = label(role="muted")
        tag_row = QHBoxLayout(self)  # a row that wraps would set the field's height
        tag_row.addWidget(self.tag, alignment=Qt.AlignmentFlag.AlignRight)
        tag_row.setContentsMargins(0, 0, 8, 0)
        self.list = CandidateList(self)
        self.list.setAccessibleName(name)
        self.list.picked.connect(self._accept)
        self.destroyed.connect(self.list.deleteLater)
        self.textEdited.connect(self._edited)
        self.composed.connect(self._edited)
        desk.changed.connect(self._follow_roster)

    @property
    def player(self) -> int | None:
        return self.who if isinstance(self.who, int) else None

    @property
    def candidates(self) -> list[int]:
        return self.list.candidates

    def set_player(self, who: int | str | None) -> None:
        self.setText(self._desk.ratings.name(who) if who and isinstance(who, int) else who or "")
        self.setCursorPosition(0)
        self.list.dismiss()
        self._set_who(who)

    def settle(self) -> None:
        """Take the typed text for a member or a newcomer, if it can mean nobody else."""
        if self.who or not self._typed:
            return
        same_name = self._desk.ratings.roster.named(self._typed)
        members, may_be_new, is_unclear = self._meanings()
        if len(same_name) == 1:
            self.set_player(same_name[0])
        elif not (is_unclear or members) and may_be_new:
            self._take(_NEW)
        elif len(members) <= 1 and (highlighted := self.list.highlighted) is not None:
            self._take(highlighted)

    def require(self, field: str) -> int | str:
        """Return `who`. If the text could mean several people, open the list and refuse."""
        self.settle()
        if isinstance(self.who, str):
            checked_name(self.who, field)
        if self.who:
            return self.who
        if not self._typed:
            raise Refusal(tr("Choose a player."), field)
        if not (self._takes_new or self._meanings().members):
            raise Refusal(tr("The club has no player “{name}”.", name=self._typed), field)
        if self.hasFocus():  # otherwise it opens when the refusal brings the focus here
            self._offer()
        self._was_asked = True
        raise Refusal(tr("Pick “{name}” from the list.", name=self._typed), field)

    def required(self, field: str) -> int:
        """Return the player's id as `require` does, in a field that holds no newcomers."""
        player = self.require(field)
        assert isinstance(player, int)
        return player

    def event(self, event: QEvent) -> bool:
        is_tab = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab
        is_tab = is_tab and event.type() == QEvent.Type.KeyPress and not self.composing
        if is_tab and (highlighted := self.list.highlighted) is not None:
            if self._adds:  # the next name goes here too
                self._accept(highlighted)
                return True
            self._take(highlighted)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, step = event.key(), _ARROWS.get(event.key())
        if self.composing:
            super().keyPressEvent(event)
        elif step and self.candidates:
            self.list.step(step)
        elif key == Qt.Key.Key_Escape and self.candidates:
            self.list.dismiss()
        elif key in ENTER_KEYS and self.candidates:
            if (highlighted := self.list.highlighted) is not None:
                self._accept(highlighted)
            else:
                self.selectAll()  # so that whoever types on does not run two names together
        elif key in ENTER_KEYS and self.who:
            self.accepted.emit()
            super().keyPressEvent(event)
        elif step or (key in ENTER_KEYS and self.text()):
            self._offer()
            if not (step or self.candidates):
                super().keyPressEvent(event)  # so that the form says what is wrong
        else:
            if key in ENTER_KEYS:
                self.skipped.emit()
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.who:
            self.selectAll()
        elif self._typed and not self.candidates:
            self._offer()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() in _COMING_BACK:
            return
        if not self._adds:
            self.settle()
            self._show_tag(is_left=True)
        self.list.dismiss()

    def hideEvent(self, event: QHideEvent) -> None:
        self.list.dismiss()
        super().hideEvent(event)

    @property
    def _typed(self) -> str:
        return tidy(self.text() + self.composing)

    def _meanings(self) -> Meanings:
        ratings, typed = self._desk.ratings, self._typed
        self._teams = {-n: team for n, team in enumerate(self._find_teams(typed), 1)}
        exact = [n for n, team in self._teams.items() if name_key(team.name) == name_key(typed)]
        if exact and not ratings.roster.named(typed):
            return Meanings(exact[:1], may_be_new=False, is_unclear=False)
        found = meanings(ratings, typed, self._taken(), self._takes_new)
        return found._replace(members=[*found.members, *self._teams])

    def _edited(self) -> None:
        self._set_who(None)
        if self._typed:
            self._offer()
        else:
            self.list.dismiss()

    def _offer(self) -> None:
        if self.who:
            self._set_who(None)
        members, may_be_new, is_unclear = self._meanings()
        texts = {player: self._candidate_text(player) for player in members}
        if is_unclear and len(members) == 1 and not self._teams:
            texts[members[0]] = tr("Did you mean {name}?", name=self._desk.ratings.name(members[0]))
        if may_be_new:
            texts[_NEW] = tr("Add “{name}” as a new player", name=self._typed)
        self.list.offer(texts, tr("Click one, or choose with ↑ or ↓.") if is_unclear else "")

    def _candidate_text(self, player: int) -> str:
        if team := self._teams.get(player):
            size = players_text(len(team.members)) if team.members else tr("Enter together")
            return f"{team.name}  ·  {size}"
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

    def _accept(self, candidate: int) -> None:
        was_asked = self._was_asked
        self._take(candidate)
        if candidate < _NEW:
            self.team_accepted.emit()
        elif self.who:
            self.accepted.emit()
            if was_asked:
                self.answered.emit()

    def _take(self, candidate: int) -> None:
        if team := self._teams.get(candidate):
            self.set_player(None)
            self.team_taken.emit(team)
        elif candidate != _NEW:
            self.set_player(candidate)
        elif not self._adds:
            self.set_player(self._typed)
        else:
            new = Player(0, self._typed, membership=self._adds)
            if outcome := self._desk.act(lambda club: players.add(club, new)):
                self.set_player(outcome.added(Player)[0].id)

    def _set_who(self, who: int | str | None) -> None:
        is_other, self.who, self._was_asked = who != self.who, who, False
        self._show_tag()
        if is_other:
            self.changed.emit()

    def _show_tag(self, is_left: bool = False) -> None:
        """Mark a newcomer, or a name that was left without saying whom it means."""
        is_open = is_left and self._typed and not self.who
        text = tr("New") if isinstance(self.who, str) else tr("Who?") if is_open else ""
        if text != self.tag.text():
            self.tag.setText(text)
            self.setAccessibleDescription(text)
            self.setTextMargins(0, 0, self.tag.sizeHint().width() if text else 0, 0)

    def _follow_roster(self) -> None:
        """Keep up if the player is renamed, merged or undone, or the newcomer is added."""
        roster = self._desk.ratings.roster
        if self.player:
            self.set_player(roster.survivor(self.player) if self.player in roster.players else None)
        elif isinstance(self.who, str) and roster.named(self.who):
            self._set_who(None)
            self.settle()
