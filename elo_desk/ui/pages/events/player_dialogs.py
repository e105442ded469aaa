"""A guest, a latecomer, people to keep apart, and whom to play next."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, points_text, rating_text
from elo_desk.base.records import Game
from elo_desk.club.events import entries, fixtures, setup
from elo_desk.club.events.lookup import kept_apart
from elo_desk.club.reports.forecast import forecast
from elo_desk.competition.pacing import missed_rounds
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import NumberField, TextField
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Picker, button, label
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.player_field import PlayerField

_SUGGESTIONS = 6


class GuestDialog(Dialog):
    def __init__(self, event: OpenEvent, name: str) -> None:
        super().__init__(event.desk.window, tr("Add guest"), tr("Check in"))
        self._event = event
        self.name = self.form.add(tr("Name"), TextField(name), "name")
        hint = tr("A rough guess gives them closer games. It may be left empty.")
        self.rating = self.form.add(tr("Rating"), NumberField("rating"), "rating", hint)
        self.lay_out(self.form)

    def save(self) -> None:
        event, name = self._event, self.name.text()
        if event.desk.ratings.roster.named(name):
            raise Refusal(tr("The club has someone of this name. Tick them in the list."), "name")
        event.perform(entries.add_guest, name, self.rating.number(), dated=True)


class ApartDialog(Dialog):
    def __init__(self, desk: Desk, player: int | None) -> None:
        super().__init__(desk.window, tr("Keep apart"))
        self._desk = desk
        self.one = self.form.add(tr("Player"), PlayerField(desk, tr("Player")), "a")
        self.other = self.form.add(tr("Never meets"), PlayerField(desk, tr("Never meets")), "b")
        self.one.set_player(player)
        self.one.accepted.connect(self.other.setFocus)
        self.other.accepted.connect(self._add)
        both: Column[tuple[int, int]] = Column(
            tr("Kept apart"), lambda two: " – ".join(map(desk.ratings.name, two))
        )
        self.table = Table(tr("Kept apart"), [both], tuple, empty=tr("Nobody is kept apart."))
        self._allow = button(tr("Allow to meet"), self._remove)
        self.table.selection_changed.connect(self._follow_selection)
        about = tr("It holds in every event that is paired round by round, and is never printed.")
        tools = row(button(tr("Keep apart"), self._add), STRETCH, self._allow)
        self.lay_out(self.form, tools, self.table, label(about, "muted", wrap=True))
        self._list()
        (self.other if player else self.one).setFocus()

    def _list(self) -> None:
        self.table.set_rows(sorted(kept_apart(self._desk.ratings)))
        self._follow_selection()

    def _follow_selection(self) -> None:
        self._allow.setEnabled(bool(self.table.selected()))

    def _add(self) -> None:
        try:
            one, other = self.one.required("a"), self.other.required("b")
        except Refusal as refusal:
            self.show_refusal(refusal)
            return
        self.form.show_refusal(None)
        text = tr("{one} and {other} will not be paired.", **self._names(one, other))
        if self._desk.act(lambda club: setup.keep_apart(club, one, other), text):
            self.other.set_player(None)
            self._list()

    def _remove(self) -> None:
        ((one, other),) = self.table.selected()
        text = tr("{one} and {other} may meet again.", **self._names(one, other))
        self._desk.act(lambda club: setup.keep_apart(club, one, other, apart=False), text)
        self._list()

    def _names(self, one: int, other: int) -> dict[str, str]:
        return {"one": self._desk.ratings.name(one), "other": self._desk.ratings.name(other)}


class NextOpponentDialog(Dialog):
    def __init__(self, event: OpenEvent, own: int) -> None:
        super().__init__(event.desk.window, tr("Who should I play next?"), tr("Pair"))
        self._event, self._own = event, own
        state, day = event.state, event.day_to_show()

        def chance(other: int) -> str:
            sides = [state.teams.members(each) for each in (own, other)]
            game = Game(0, state.event.ladder, day, 0, None, 0).with_teams(sides)
            return percent(forecast(state.ratings, game, with_stakes=False).chances[0])

        columns: list[Column[int]] = [
            Column(tr("Opponent"), state.plain_name),
            Column("", lambda other: "" if other in state.free else tr("Playing"), 8),
            Column(tr("Rating"), lambda other: rating_text(state.own_rating(other, day)), 6, "r"),
            Column(tr("Chance"), chance, 6, "r"),
        ]
        self.table = Table(tr("Opponent"), columns, int, empty=tr("Nobody else is here."))
        self.table.set_rows(state.competition.opponents_for(state, own, day)[:_SUGGESTIONS])
        self.table.select(*self.table.rows[:1])
        self.table.opened.connect(self.submit)
        self.action.setEnabled(bool(self.table.rows))
        about = tr("For {name}, the closest fresh game comes first.", name=state.plain_name(own))
        self.lay_out(label(about, wrap=True), self.table)

    def save(self) -> None:
        event, state = self._event, self._event.state
        for other in self.table.selected():
            for busy in {self._own, other} - state.free:
                raise Refusal(tr("{name} is not free.", name=state.plain_name(busy)))
            event.perform(fixtures.pair_by_hand, [[self._own], [other]], dated=True)


class LatePointsDialog(Dialog):
    def __init__(self, event: OpenEvent, player: int) -> None:
        super().__init__(event.desk.window, tr("Points for a latecomer"), tr("Save"))
        self._event, self._player = event, player
        missed = len(missed_rounds(event.state, player))
        choices = [(points_text(halves / 2), halves / 2) for halves in range(1, 2 * missed + 1)]
        self.points = self.form.add(tr("Points"), Picker("", choices), "points")
        self.points.set_value(missed / 2)
        about = tr("{name} gets them as byes in the rounds missed.", name=event.state.name(player))
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        self._event.perform(entries.give_late_points, self._player, self.points.value(), dated=True)
