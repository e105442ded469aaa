"""The card in which results are entered, one after another."""

import time
from datetime import date

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QFrame

from elo_desk.base.language import trn
from elo_desk.base.records import Game
from elo_desk.club.edits import games, ladders
from elo_desk.ui.kit.dialogs import showing_refusals
from elo_desk.ui.kit.layouts import column
from elo_desk.ui.kit.widgets import with_role
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.form import GameForm

_IDLE_SECONDS = 6 * 3600


class EntryCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._last_used = desk, time.time()
        self.form = GameForm(desk)
        with_role(self, "card").setLayout(column(self.form, margin=12))
        self.setFocusProxy(self.form)
        self.setEnabled(not desk.read_only)
        self.form.result.picked.connect(self._save)
        self.form.submitted.connect(self._save)
        self.form.day.textChanged.connect(self._touch)
        self.form.event_name.textEdited.connect(self._touch)
        self.form.details.doubles.clicked.connect(self._follow_doubles)
        clock = QTimer(self)
        clock.timeout.connect(self.follow_clock)
        clock.start(10_000)

    def follow_clock(self) -> None:
        """Return an idle, empty form to today: a laptop may have slept for a week."""
        if time.time() - self._last_used > _IDLE_SECONDS and self.form.is_blank():
            self.form.day.set_day(date.today())
            self.form.event_name.setText("")
        self.form.mark_date()

    def _touch(self) -> None:
        self._last_used = time.time()

    def _save(self) -> None:
        form = self.form
        if form.is_blank():  # the second half of a double click finds it so
            form.clear()
            return
        with showing_refusals(form.show_refusal):
            game, sure = form.game(), form.sure
            newcomers = form.lineup.newcomers
            event = None if game.event else form.event_name.text()
            earlier = games.repeats(form.ratings, game)
            repeat = trn(
                "The same pairing and result is already there once for that day.",
                "The same pairing and result is already there {n} times for that day.",
                earlier,
            )
            with QSignalBlocker(form):  # or it would forecast the game again before it is cleared
                outcome = self._desk.perform(
                    lambda club: games.enter(club, game, event, sure, newcomers),
                    warning=repeat if earlier else "",
                )
            self._touch()
            form.clear()
            self._go_to(outcome.added(Game)[0].ladder)

    def _follow_doubles(self, doubles: bool) -> None:
        """Switch between a ladder and its doubles ladder, if it has one, as the tick says."""
        contents, here = self._desk.ratings.contents, self._desk.ratings.ladder
        for ladder in contents.open_ladders():
            other = ladders.doubles_ladder(contents, ladder) or ladder
            start, goal = (ladder, other) if doubles else (other, ladder)
            if start == here and goal != here:
                self._go_to(goal.id)
                return

    def _go_to(self, ladder: int) -> None:
        if ladder != self._desk.ladder:
            self._desk.show_ladder(ladder)
