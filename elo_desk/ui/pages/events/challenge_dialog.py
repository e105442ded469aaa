"""Making a challenge: who challenges, and whom."""

from functools import partial

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.events import challenges
from elo_desk.competition.match_texts import not_free_text
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, confirm
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.player_field import PlayerField


class ChallengeDialog(Dialog):
    """Lists all who stand above the challenger, the nearest first, with what is against each."""

    def __init__(self, event: OpenEvent) -> None:
        super().__init__(event.desk.window, tr("New challenge"), tr("Challenge"))
        self._event, state = event, event.state
        self._listed_for = 0
        self._obstacles: dict[int, str] = {}  # by defender
        self.challenger = self.form.add(tr("Challenger"), PlayerField(event.desk, tr("Challenger")))

        def colour(defender: int) -> str | None:
            return theme.colours().muted if self._obstacles[defender] else None

        columns: list[Column[int]] = [
            Column(tr("Place"), lambda c: str(state.placings[c].place), 4, "r", colour=colour),
            Column(tr("Defender"), state.plain_name, colour=colour),
            Column("", lambda defender: self._obstacles[defender], 28, colour=colour),
        ]
        self.table = Table(tr("Defender"), columns, int, empty=tr("Type the challenger's name."))
        self.table.opened.connect(self.submit)
        self.challenger.accepted.connect(self._list_defenders)
        self.challenger.editingFinished.connect(self._list_defenders)
        self.challenger.accepted.connect(self.table.setFocus)
        self.lay_out(self.form, (self.table, 1))
        self.resize(self.width(), self.fontMetrics().height() * 24)

    def _list_defenders(self) -> None:
        state, day = self._event.state, self._event.day_to_show()
        own = state.teams.of_player(self.challenger.player or 0)
        place = state.placings[own].place if own in state.placings else 1
        above = list(state.placings)[: place - 1][::-1]
        if own != self._listed_for:
            self._listed_for = own
            self._obstacles = {c: state.competition.bar(state, own, c, day) for c in above}
            for other in set(above) - state.free:
                self._obstacles[other] = not_free_text(state, other)
            if own:
                reason = challenges.why_not_free(state, own)
                self.table.empty_text = reason or tr("Nobody stands higher.")
                above = [] if reason else above
            self.table.set_rows(above)
            self.table.select(*[other for other in above if not self._obstacles[other]][:1])

    def save(self) -> None:
        event = self._event
        own = event.state.teams.of_player(self.challenger.required("a"))
        if not (chosen := self.table.selected()):
            raise Refusal(challenges.why_not_free(event.state, own) or tr("Choose a player."))
        try:
            event.perform(challenges.make, own, chosen[0], dated=True)
        except challenges.Barred as barred:
            allow = partial(event.act, challenges.make, own, chosen[0], dated=True, allowed=True)
            confirm(event.desk.window, str(barred), tr("Allow it"), allow)
