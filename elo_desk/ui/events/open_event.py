"""What the parts of the page share: the event on show, and the date for its games."""

from collections.abc import Callable
from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.state import EventState
from elo_desk.ui.desk import Desk, Operation
from elo_desk.ui.kit.dialogs import tell
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.widgets import with_role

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
        """For lists and forecasts, which must not fail on a half-typed date."""
        return self.date.day_if_valid() or date.today()

    def operation(
        self, step: Step, *arguments: object, dated: bool = False, **named: object
    ) -> Operation:
        """A `dated` step also takes `day`."""
        event, named = self.id, named | ({"day": self.day()} if dated else {})

        def operation(club: Club) -> Outcome:
            return step(club, event, *arguments, **named)

        return operation

    def perform(
        self, step: Step, *arguments: object, dated: bool = False, text: str = "", **named: object
    ) -> Outcome:
        """For forms, which show a refusal themselves."""
        return self.desk.perform(self.operation(step, *arguments, dated=dated, **named), text)

    def act(
        self, step: Step, *arguments: object, dated: bool = False, text: str = "", **named: object
    ) -> Outcome | None:
        try:
            operation = self.operation(step, *arguments, dated=dated, **named)
        except Refusal as refusal:
            tell(self.desk.front, str(refusal))
            return None
        return self.desk.act(operation, text)
