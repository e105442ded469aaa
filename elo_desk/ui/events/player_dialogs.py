"""A guest, people to keep apart, and whom to play next."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, rating_text
from elo_desk.base.records import Game
from elo_desk.club.night import boards, events
from elo_desk.club.night.contenders import suggested_opponents
from elo_desk.club.night.state import kept_apart
from elo_desk.club.reports.forecast import forecast
from elo_desk.ui.desk import Desk
from elo_desk.ui.events.evening import Evening
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import NumberField, TextField
from elo_desk.ui.kit.player_field import PlayerField
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import STRETCH, button, label, row

_SUGGESTIONS = 6


class GuestDialog(Dialog):
    def __init__(self, evening: Evening, name: str) -> None:
        super().__init__(evening.desk.window, tr("Add guest"), tr("Check in"))
        self._evening = evening
        self.name = self.form.add(tr("Name"), TextField(name), "name")
        hint = tr("A rough guess gives them closer games. It may be left empty.")
        self.rating = self.form.add(tr("Rating"), NumberField("rating"), "rating", hint)
        self.lay_out(self.form)

    def save(self) -> None:
        evening, name = self._evening, self.name.text()
        if evening.desk.ratings.roster.named(name):
            raise Refusal(tr("The club has someone of this name. Tick them in the list."), "name")
        evening.desk.perform(evening.operation(events.add_guest, name, self.rating.number()))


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
        about = tr("It holds for close games and Swiss rounds in all events, and is never printed.")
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
        if self._desk.act(lambda club: events.keep_apart(club, one, other)):
            self.other.set_player(None)
            self._list()

    def _remove(self) -> None:
        ((one, other),) = self.table.selected()
        self._desk.act(lambda club: events.keep_apart(club, one, other, apart=False))
        self._list()


class NextOpponentDialog(Dialog):
    def __init__(self, evening: Evening, player: int) -> None:
        super().__init__(evening.desk.window, tr("Who should I play next?"), tr("Pair"))
        self._evening, self._player = evening, player
        night, day = evening.night, evening.day_to_show()
        ratings = night.ratings

        def chance(other: int) -> str:
            game = Game(0, night.event.ladder, day, player, other, 0)
            return percent(forecast(ratings, game).chances[0])

        def rating(other: int) -> str:
            return rating_text(ratings.standing(other, day).rating)

        columns: list[Column[int]] = [
            Column(tr("Opponent"), ratings.name),
            Column("", lambda other: "" if other in night.free else tr("Playing"), 8),
            Column(tr("Rating"), rating, 6, "r"),
            Column(tr("Chance"), chance, 6, "r"),
        ]
        self.table = Table(tr("Opponent"), columns, int, empty=tr("Nobody else is here."))
        self.table.set_rows(suggested_opponents(night, player, day)[:_SUGGESTIONS])
        self.table.select(*self.table.rows[:1])
        self.table.opened.connect(self.submit)
        self.action.setEnabled(bool(self.table.rows))
        about = tr("For {name}, the closest fresh game comes first.", name=ratings.name(player))
        self.lay_out(label(about, wrap=True), self.table)

    def save(self) -> None:
        evening, night = self._evening, self._evening.night
        for other in self.table.selected():
            for player in {self._player, other} - night.free:
                raise Refusal(tr("{name} is not free.", name=night.ratings.name(player)))
            step = evening.operation(boards.pair_by_hand, self._player, other, dated=True)
            evening.desk.perform(step)
