"""The questions that an event puts to the organizer, above the page."""

from functools import partial

from PySide6.QtWidgets import QFrame

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.club.events import decisions, fixtures
from elo_desk.club.events.challenges import overdue
from elo_desk.club.events.status import deadlock_text, stale_text
from elo_desk.competition.protocol import Deadlock
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import Picker, button, label, relabel, with_role
from elo_desk.ui.pages.events.open_event import OpenEvent


class DecisionBanner(QFrame):
    """Shows one question at a time. A tie comes first, since parting it may settle the rest."""

    def __init__(self, event: OpenEvent) -> None:
        super().__init__()
        self._event, self._text = event, label(wrap=True)
        self._decide = button(tr("Decide…"), self._ask_who_goes_on)
        self._keep = button(tr("Keep as played"), lambda: event.act(decisions.keep_stale))
        self._clear = button(tr("Clear, to play again"), lambda: event.act(decisions.clear_stale))
        self._late = 0  # the overdue fixture that is asked about
        self._about_late = (
            button("", partial(self._forfeit, 1.0)),
            button("", partial(self._forfeit, 0.0)),
            button(tr("Call it off"), lambda: event.act(fixtures.remove, self._late)),
        )
        buttons = (self._decide, self._keep, self._clear, *self._about_late)
        for control in buttons:
            control.setEnabled(not event.desk.read_only)
        with_role(self, "banner").setLayout(row((self._text, 1), *buttons, margin=8))

    def show_state(self) -> None:
        state = self._event.state if self._event.id else None
        if not state or not state.can_be_run:
            self.hide()
            return
        ties = state.competition.deadlocks(state)
        self._late, late_text = next(iter(overdue(state).items()), (0, ""))
        self._text.setText(
            deadlock_text(state, ties[0]) if ties else stale_text(state) or late_text
        )
        self._decide.setVisible(bool(ties))
        for control in (self._keep, self._clear):
            control.setVisible(bool(state.stale) and not ties)
        for control in self._about_late:
            control.setVisible(bool(self._late))
        losers = state.match(self._late).competitors[::-1] if self._late else ()
        for control, loser in zip(self._about_late, losers, strict=False):
            relabel(control, tr("{name} forfeits", name=state.plain_name(loser)))
        self.setVisible(bool(ties or state.stale or self._late))

    def _forfeit(self, result: float) -> None:
        self._event.act(fixtures.set_result, self._late, result, dated=True, forfeit=True)

    def _ask_who_goes_on(self) -> None:
        state = self._event.state
        present(DeadlockDialog(self._event, state.competition.deadlocks(state)[0]))


class DeadlockDialog(Dialog):
    def __init__(self, event: OpenEvent, tie: Deadlock) -> None:
        super().__init__(event.desk.window, tr("Who goes on?"), tr("Save"))
        self._event, self._tie, state = event, tie, event.state
        choices = [("", None), *((state.name(c), c) for c in tie.competitors)]
        self._places = [
            self.form.add(state.competition.source_text(state, source), Picker("", choices))
            for source in tie.sources
        ]
        about = tr(
            "Level in every figure: {names}. Draw lots, or choose the players yourself.",
            names=list_text(map(state.name, tie.competitors)),
        )
        lots = button(tr("Draw lots"), self._draw_lots)
        self.lay_out(label(about, wrap=True), self.form, row(lots, STRETCH))

    def _draw_lots(self) -> None:
        for place, competitor in zip(self._places, decisions.by_lot(self._tie), strict=True):
            place.set_value(competitor)

    def save(self) -> None:
        competitors = [place.value() for place in self._places]
        if None in competitors:
            raise Refusal(tr("Choose a player."))
        names = list_text(map(self._event.state.name, competitors))
        self._event.perform(
            decisions.advance, competitors, text=tr("Going on: {names}.", names=names)
        )
