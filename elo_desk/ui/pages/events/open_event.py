"""What the parts of the page share: the event on show, and the date for its games."""

from collections.abc import Callable
from datetime import date
from typing import Any

from elo_desk.base.language import tr
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.state import EventState
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.widgets import with_role
from elo_desk.ui.parts.desk import Desk

Step = Callable[..., Outcome]  # of the club, an event's id, and arguments of its own


class OpenEvent:
    state: EventState  # once there is an event

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.id: int | None = None
        # Empty for today, so that a laptop that slept for a week wakes on the right date.
        self.date = DateField(None, placeholder=tr("Today"))
        self.date.textChanged.connect(lambda text: with_role(self.date, text and "unusual"))

    def follow(self, event: int | None) -> None:
        if event != self.id:
            self.date.clear()
        self.id = event
        if event is not None:
            self.state = EventState(self.desk.ratings, event)

    def day(self) -> date:
        return self.date.day() if self.date.text().strip() else date.today()

    def day_to_show(self) -> date:
        """Return the date for lists and forecasts, which must not fail on a half-typed one."""
        return self.date.day_if_valid() or date.today()

    def perform(
        self, step: Step, *arguments: object, dated: bool = False, text: str = "", **named: object
    ) -> Outcome:
        """Run a step and raise any refusal, for a form to show. A `dated` step also takes `day`."""
        event, named = self.id, named | ({"day": self.day()} if dated else {})
        return self.desk.perform(lambda club: step(club, event, *arguments, **named), text)

    def act(self, step: Step, *arguments: object, **named: Any) -> Outcome | None:
        return self.desk.telling(lambda: self.perform(step, *arguments, **named))
