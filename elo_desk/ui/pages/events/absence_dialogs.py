"""Absences and byes, for several people and dates at once."""

from collections.abc import Hashable, Sequence
from datetime import date
from typing import Generic, TypeVar

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, list_text, short_list_text, tr
from elo_desk.club.events import absences
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.layouts import column, row
from elo_desk.ui.kit.tick_list import TickList
from elo_desk.ui.kit.widgets import Picker, label
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.player_field import PlayerField

W = TypeVar("W", bound=Hashable)

_MOST_NAMED = 4


class _WhoAndWhen(Dialog, Generic[W]):
    def __init__(self, event: OpenEvent, title: str, who: Sequence[int], kinds: Picker) -> None:
        super().__init__(event.desk.window, title, tr("Save"))
        self._event, self._has_added = event, False
        self.kind = self.form.add(kinds.accessibleName(), kinds)
        kinds.setCurrentIndex(0)
        self.field = PlayerField(event.desk, tr("Who"), taken=lambda: self.who.ticked())
        self.field.accepted.connect(self._add_typed)
        self.who = TickList[int](tr("Players"), tr("Type a name above."))
        self.when = TickList[W](tr("When"))
        self._dates = column(label(tr("When")), (self.when, 1))
        self.lay_out(
            self.form, (row(column(label(tr("Who")), self.field, self.who), self._dates), 1)
        )
        self.resize(self.width(), 440)
        self._show_people(who)
        (self.when if who else self.field).setFocus()

    def _show_people(self, who: Sequence[int]) -> None:
        self.who.show_lines({each: self._event.state.plain_name(each) for each in who}, who)

    def _competitor(self, player: int) -> int:
        return player

    def _add_typed(self) -> None:
        if player := self.field.player:
            self._show_people([*self.who.ticked(), self._competitor(player)])
            self.field.set_player(None)
            self._has_added = True

    def submit(self) -> None:
        """Save, unless the Enter was the one that took a name."""
        if not self.field.hasFocus() or not self._has_added:
            super().submit()
        self._has_added = False

    def _chosen(self) -> tuple[list[int], list[W], str]:
        """Return who and when, and the names for a sentence."""
        if self.field.text().strip():
            self.field.required("a")
            self._add_typed()
        who, when = self.who.ticked(), self.when.ticked()
        if not (who and when):
            raise Refusal(tr("Tick at least one line in each list."))
        return who, when, short_list_text(map(self._event.state.plain_name, who), _MOST_NAMED)


class AbsenceDialog(_WhoAndWhen[date]):
    def __init__(self, event: OpenEvent, who: Sequence[int]) -> None:
        reasons = [(tr(text), reason) for reason, text in absences.REASONS.items()]
        kinds = Picker(tr("Reason"), [*reasons, (tr("Not absent"), None)])
        super().__init__(event, tr("Absences"), who, kinds)
        self.day = DateField(None, placeholder=tr("Another date"))
        self.day.editingFinished.connect(self._add_day)
        self._dates.insertWidget(1, self.day)
        self._show_days(absences.likely_days(event.state, event.day_to_show()), [])
        self.when.select(event.day_to_show())

    def _show_days(self, days: Sequence[date], ticked: Sequence[date]) -> None:
        self.when.show_lines({day: date_text(day) for day in sorted({*days})}, ticked)

    def _add_day(self) -> None:
        if self.day.text().strip() and (day := self.day.day_if_valid()):
            self._show_days([*self.when.keys, day], [*self.when.ticked(), day])
            self.when.select(day)
            self.day.clear()

    def save(self) -> None:
        if self.day.text().strip():
            self.day.day()  # which refuses what is no date
            self._add_day()
        who, days, names = self._chosen()
        reason, dates = self.kind.value(), short_list_text(map(date_text, days), _MOST_NAMED)
        text = tr("Away on {dates}: {names}.") if reason else tr("Not away on {dates}: {names}.")
        said = text.format(names=names, dates=dates)
        self._event.perform(absences.set_presence, who, days, reason, text=said)


class ByeDialog(_WhoAndWhen[int]):
    def __init__(self, event: OpenEvent, who: Sequence[int]) -> None:
        points = [(tr("Half a point"), 0.5), (tr("No points"), 0.0), (tr("No bye after all"), None)]
        super().__init__(event, tr("Byes"), who, Picker(tr("Bye"), points))
        numbers = absences.rounds_to_come(event.state)
        lines = {number: tr("Round {number}", number=number) for number in numbers}
        self.when.show_lines(lines, [])
        self.when.select(numbers.start)

    def _competitor(self, player: int) -> int:
        return self._event.state.teams.of_player(player)

    def save(self) -> None:
        who, numbers, names = self._chosen()
        rounds = list_text(tr("Round {number}", number=number) for number in numbers)
        is_booked = self.kind.value() is not None
        text = (
            tr("{rounds}: a bye for {names}.") if is_booked else tr("{rounds}: no bye for {names}.")
        )
        said = text.format(names=names, rounds=rounds)
        self._event.perform(absences.book_byes, who, numbers, self.kind.value(), text=said)
