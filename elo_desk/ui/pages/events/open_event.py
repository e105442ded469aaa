"""What the parts of the page share: the event on show, and the date for its games."""

from collections.abc import Callable
from datetime import date
from typing import Any

from elo_desk.base.language import tr
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.news import news
from elo_desk.club.events.state import EventState, shared_state
from elo_desk.club.reports.forecast import Forecast, forecast
from elo_desk.competition.match import Match
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.widgets import with_role
from elo_desk.ui.parts.desk import Desk

Edit = Callable[..., Outcome]  # of the club, an event's id, and arguments of its own


def key_of(match: Match) -> int:
    return match.fixture.id if match.fixture else -match.game.id


class OpenEvent:
    state: EventState  # once there is an event

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.id: int | None = None
        self._matches: dict[int, Match] = {}  # by key
        self._forecasts: dict[tuple[int, date, bool], Forecast] = {}
        # Empty for today, so that a laptop that slept for a week wakes on the right date.
        self.date = DateField(None, placeholder=tr("Today"))
        self.date.textChanged.connect(lambda text: with_role(self.date, text and "unusual"))

    def follow(self, event: int | None) -> None:
        is_other, self.id = event != self.id, event
        self._matches, self._forecasts = {}, {}
        if event is not None:
            self.state = shared_state(self.desk.ratings, event)
        if is_other:
            self.date.clear()

    def day(self) -> date:
        return self.date.day() if self.date.text().strip() else date.today()

    def day_to_show(self) -> date:
        """Return the date for lists and forecasts, which must not fail on a half-typed one."""
        return self.date.day_if_valid() or date.today()

    def match(self, key: int) -> Match | None:
        self._matches = self._matches or {key_of(match): match for match in self.state.matches}
        return self._matches.get(key)

    def ahead(self, match: Match, with_stakes: bool = True) -> Forecast | None:
        """Forecast a game. Ask only for those on show, as a schedule can have thousands."""
        # Two spellings may have been paired, and merged since.
        is_odd = len(match.sides) > 2 or len({*match.game.players}) < len(match.game.players)
        if is_odd or not match.is_open:
            return None
        game = match.game._replace(day=self.day_to_show())
        if (key := (key_of(match), game.day, with_stakes)) not in self._forecasts:
            self._forecasts[key] = forecast(self.state.ratings, game, with_stakes)
        return self._forecasts[key]

    def perform(
        self, edit: Edit, *arguments: object, dated: bool = False, text: str = "", **named: object
    ) -> Outcome:
        """Make an edit and raise any refusal, for a form to show. A `dated` one takes `day`."""
        event, before = self.id, self.state
        named |= {"day": self.day()} if dated else {}

        def sentence(outcome: Outcome) -> str:
            return text or (news(before, self.state, outcome) if self.id == event else "")

        outcome = self.desk.perform(lambda club: edit(club, event, *arguments, **named), sentence)
        if not outcome.steps:
            self.desk.notify(text or tr("Nothing has changed."))
        return outcome

    def act(self, edit: Edit, *arguments: object, **named: Any) -> Outcome | None:
        return self.desk.telling(lambda: self.perform(edit, *arguments, **named))
