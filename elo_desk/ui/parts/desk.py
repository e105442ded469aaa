"""What pages and dialogs share: the open club, the ladder on show, and the way to change them."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.records import Fixture
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.change_log import alert_text
from elo_desk.club.reports import descriptions
from elo_desk.ui.kit.dialogs import showing_refusals, tell
from elo_desk.ui.kit.tasks import Waiting, wait_for

T = TypeVar("T")
Operation = Callable[[Club], Outcome]
Wording = str | Callable[[Outcome], str]  # a function is called once the pages have caught up

_POLL_MS = 400


class Notice(NamedTuple):
    text: str
    warning: str = ""
    undoable: bool = False


class Desk(QObject):
    changed = Signal()  # the club, the ladder on show or the theme
    acting = Signal()  # an action is about to begin
    noticed = Signal(Notice)
    game_wanted = Signal(int)  # ask the window to show a game, by id
    player_wanted = Signal(int)
    page_wanted = Signal(str)
    theme_chosen = Signal()
    language_chosen = Signal()
    closing = Signal()  # the club is still open

    def __init__(self, window: QWidget, club: Club, ladder: int | None = None) -> None:
        super().__init__(window)
        self.window, self.club = window, club
        self.read_only = club.file.read_only
        # Paint from this, not from `club`, which a worker may be changing.
        self.ratings: Ratings = club.ratings(ladder)
        self._poll = QTimer(self)
        self._poll.timeout.connect(self.pick_up_outside_changes)
        self._poll.start(_POLL_MS)

    @property
    def ladder(self) -> int:
        return self.ratings.ladder.id

    @property
    def busy(self) -> bool:
        return bool(Waiting.count)

    def close(self) -> None:
        self._poll.stop()
        self.closing.emit()
        self.club.close()

    def wait(self, work: Callable[[], T]) -> T:
        """Run anything that may be slow. It may raise `Refusal` or `Cancelled`."""
        return wait_for(self.front, work)

    def attempt(self, work: Callable[[], T]) -> T | None:
        """Run slow work as `wait` does, but show a refusal to the user and return None."""
        return self.telling(lambda: self.wait(work))

    def perform(self, operation: Operation, text: Wording = "", warning: str = "") -> Outcome:
        """Change the club, and confirm it once it is on disk. The caller shows any refusal."""
        self.acting.emit()

        def work() -> tuple[Outcome, str]:
            outcome = operation(self.club)
            return outcome, "" if text and isinstance(text, str) else self._moves_text(outcome)

        try:
            outcome, moves = self.wait(work)
        finally:
            self._catch_up()
        if outcome.steps:
            said = text if isinstance(text, str) else text(outcome)
            confirmation = "  ·  ".join(filter(None, [said or self._log_text(outcome), moves]))
            contents = self.ratings.contents
            alerts = (alert_text(contents, alert) for alert in outcome.alerts[:3])
            warnings = [warning, *outcome.remarks[:2], *alerts]
            undoable = outcome.mode != "undo" and bool(self.club.undoable)
            self.noticed.emit(Notice(confirmation, " ".join(filter(None, warnings)), undoable))
        return outcome

    def act(self, operation: Operation, text: str = "") -> Outcome | None:
        """Change the club as `perform` does, but show a refusal to the user and return None."""
        return self.telling(lambda: self.perform(operation, text))

    def undo(self) -> None:
        if self.club.undoable:
            self.act(Club.undo)

    def redo(self) -> None:
        if self.club.redoable:
            self.act(Club.redo)

    def notify(self, text: str = "", warning: str = "") -> None:
        self.noticed.emit(Notice(text, warning))

    def show_ladder(self, ladder: int) -> None:
        self._catch_up(ladder)

    def pick_up_outside_changes(self) -> None:
        if not self.busy and self.club.changed_outside():
            try:
                self.wait(self.club.refresh)
            except Cancelled:
                return
            except Refusal as refusal:
                tell(self.front, refusal)
            self._catch_up()

    @property
    def front(self) -> QWidget:
        """The window that is in front, to be the parent of a dialog."""
        return QApplication.activeModalWidget() or self.window

    def telling(self, call: Callable[[], T]) -> T | None:
        """Return `call()`, or None if it is cancelled or refused. A refusal is shown."""
        with showing_refusals(lambda refusal: tell(self.front, refusal)):
            return call()
        return None

    def _catch_up(self, ladder: int | None = None) -> None:
        """Show the club as it now is, on that ladder or else on the one that was on show."""
        wanted = self.club.contents.ladders.get(ladder or self.ladder)
        still_on_show = wanted and (ladder or not wanted.archived or self.ratings.ladder.archived)
        ratings = self.club.ratings(wanted.id if wanted and still_on_show else None)
        if ratings is not self.ratings:
            if ratings.is_replayed or self.attempt(lambda: ratings.replay is not None):
                self.ratings = ratings
            self.changed.emit()

    def _log_text(self, outcome: Outcome) -> str:
        about = descriptions.subject(self.club.contents, outcome.steps)
        text = descriptions.action_text(outcome.title, outcome.mode, about)
        return f"✓  {text}" if outcome.mode == "do" else text

    def _moves_text(self, outcome: Outcome) -> str:
        contents, moves = self.club.contents, outcome.moved(self.ladder)
        players_left = len(contents.players) < len(self.ratings.contents.players)
        has_pairings = any(step.table is Fixture and not step.before for step in outcome.steps)
        if moves or (outcome.ladders_with_changed_games and not (players_left or has_pairings)):
            return descriptions.moves_text(contents.roster.name, moves)
        return ""
