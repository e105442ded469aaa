"""An event as it stood after one of its rounds."""

from functools import cached_property

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Entrant
from elo_desk.club.events.state import EventState
from elo_desk.competition.stage_view import RatingFigures


class StateAfterRound(EventState):
    """It lacks the later rounds' games, and those who came for them."""

    def __init__(self, now: EventState, number: int) -> None:
        _check_round(now, number)
        super().__init__(now.ratings, now.event.id, now.stage_number)
        self._now, self._number = now, number
        kept = {match.position for match in now.every_match if match.round <= number}
        self.positions = [position for position in now.positions if position in kept]
        if not now.pacing.is_drawn(now):
            self.fixtures = [fixture for fixture in now.fixtures if fixture.round <= number]

    @cached_property
    def entered(self) -> dict[int, Entrant]:
        """A withdrawal has no date, so it is taken to follow the competitor's last game."""
        later = (match for match in self._now.finished if match.round > self._number)
        stayed = {competitor for match in later for competitor in match.competitors}
        with_matches = self._with_matches()
        return {
            each: entrant._replace(withdrawn=False) if each in stayed else entrant
            for each, entrant in super().entered.items()
            if entrant.first_round <= self._number or each in with_matches
        }

    def rating_figures(self, competitor: int) -> RatingFigures:
        # Whoever had yet to play would otherwise get the rating that the later rounds led to.
        before = self._now.rating_figures(competitor).before
        return super().rating_figures(competitor)._replace(before=before)


def _check_round(state: EventState, number: int) -> None:
    rounds, event = {match.round for match in state.finished}, state.event.name
    if not rounds:
        raise Refusal(tr("“{event}” has no results yet.", event=event))
    if 0 in rounds:
        message = tr("“{event}” has games outside any round, so it has no table after one.")
        raise Refusal(message.format(event=event))
    if not min(rounds) <= number <= max(rounds):
        message = tr("“{event}” has results from round {first} to round {last}.")
        raise Refusal(message.format(event=event, first=min(rounds), last=max(rounds)))
