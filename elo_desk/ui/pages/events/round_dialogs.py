"""The dates of a schedule's rounds."""

from datetime import timedelta

from elo_desk.base.language import tr
from elo_desk.club.events import rounds
from elo_desk.club.events.texts import round_heading
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.layouts import STRETCH, holder, row, scrolling
from elo_desk.ui.kit.widgets import button
from elo_desk.ui.pages.events.open_event import OpenEvent


class DatesDialog(Dialog):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__(event.desk.window, tr("Dates of rounds"), tr("Save"))
        self._event, state = event, event.state
        self.days: dict[int, DateField] = {}
        for number, matches in state.rounds.items():
            if own := [match.fixture for match in matches if match.fixture]:
                field = DateField(next((each.day for each in own if each.day), None), str(number))
                self.days[number] = self.form.add(
                    round_heading(state, matches[0]), field, str(number)
                )
        weekly = button(tr("Fill in weekly"), self._fill_weekly)
        self.lay_out((scrolling(holder(self.form)), 1), row(weekly, STRETCH))
        height = self.fontMetrics().height() * (10 + len(self.days) * 5 // 2)
        self.resize(self.width(), min(height, event.desk.window.height() - 60))
        for first in list(self.days.values())[:1]:
            first.setFocus()

    def _fill_weekly(self) -> None:
        """Date each empty round a week after the one before."""
        day = self._event.day_to_show()
        for field in self.days.values():
            day = field.day_if_valid() or day
            field.set_day(day)
            day += timedelta(weeks=1)

    def save(self) -> None:
        days = {n: field.day() if field.text().strip() else None for n, field in self.days.items()}
        self._event.perform(rounds.set_round_days, days)
