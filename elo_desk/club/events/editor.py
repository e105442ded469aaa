"""What the actions on an event have in common."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Entrant, Fixture, Kind, Stage
from elo_desk.base.records.events import Slot
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.handicaps import handicapped
from elo_desk.competition.latecomers import round_of_entry
from elo_desk.competition.stage_view import Match, planned


class Editing:
    """An action on one stage of an event. Its `state` follows each step."""

    def __init__(
        self, club: Club, action: Action, event: int, stage_number: int | None = None
    ) -> None:
        if event not in action.contents.events:
            raise Outdated
        self.club, self.action, self._event, self._number = club, action, event, stage_number
        self._state: EventState | None = None

    @property
    def state(self) -> EventState:
        contents = self.action.contents
        if not self._state or self._state.ratings.contents is not contents:
            ladder = contents.events[self._event].ladder
            ratings = self.club.ratings(ladder) if ladder in self.club.contents.ladders else None
            if not ratings or ratings.contents is not contents:
                ratings = Ratings(contents, ladder, self._state.ratings if self._state else ratings)
            self._state = EventState(ratings, self._event, self._number)
        return self._state

    @property
    def stage(self) -> Stage:
        if not self.state.stage or not self.state.is_paired:
            raise Refusal(tr("Choose a competition for this event first."), "system")
        return self.state.stage

    def change_entries(self, changes: Mapping[int, Mapping[str, Any]]) -> None:
        """Fields by player. Whoever is not yet an entrant becomes one."""
        state, before, after, new = self.state, [], [], []
        for player, fields in changes.items():
            if player not in state.ratings.roster.order:
                raise Outdated
            before += (entries := state.entries.get(player, []))
            after += [entry._replace(**fields) for entry in entries]
            if not entries:
                entry = Entrant(0, state.event.id, player, stage_number=state.stage_number)
                new.append(entry._replace(first_round=round_of_entry(state, player), **fields))
        self.action.update_all(before, after)
        self.action.add_all(new)

    def change_games(self, changes: Mapping[int, Mapping[str, Any]]) -> None:
        """Fields by game."""
        games = self.club.games(changes)
        self.action.update_all(games, [game._replace(**changes[game.id]) for game in games])

    def change_fixtures(self, fixtures: Sequence[Fixture], **fields: Any) -> None:
        self.action.update_all(fixtures, [fixture._replace(**fields) for fixture in fixtures])

    def take_away(self, matches: Iterable[Match]) -> None:
        """Remove fixtures that are not finished, with the games of any byes."""
        matches = list(matches)
        self.action.delete(*self.club.games(match.game.id for match in matches if match.game.id))
        self.action.delete(*(match.fixture for match in matches if match.fixture))

    def add_fixtures(self, fixtures: Sequence[Fixture], day: date) -> list[Fixture]:
        """Each gets the lowest number that no fixture of its round, and no game in play, has."""
        state, stage = self.state, self.stage
        taken = {(fixture.round, fixture.number) for fixture in state.fixtures}
        unfinished = state.unfinished if state.system.rolling else ()
        in_play = {match.fixture.number for match in unfinished if match.fixture}
        days = {fixture.round: fixture.day for fixture in state.fixtures if not fixture.postponed}
        numbered, last = [], dict[int, int]()
        for fixture in fixtures:
            number = 0
            if len(fixture.slots) > 1:
                number = last.get(fixture.round, 0) + 1
                while (fixture.round, number) in taken or number in in_play:
                    number += 1
                last[fixture.round] = number
            fixture = fixture._replace(stage=stage.id, number=number, paired=min(day, date.today()))
            numbered.append(
                with_handicap(state, fixture._replace(day=days.get(fixture.round)), day)
            )
        return self.action.add_all(numbered)

    def give_byes(
        self, byes: Iterable[tuple[int, int, float]], day: date, by_hand: bool = False
    ) -> None:
        """Each is a round, a player and points. `by_hand` tells them from the pairing's bye."""
        byes, state, day = list(byes), self.state, min(day, date.today())
        alone = [planned(number, [player])._replace(by_hand=by_hand) for number, player, _ in byes]
        fixtures = self.add_fixtures(alone, day)
        self.action.add_all(
            [
                state.unplayed(fixture, ((player,),)).game._replace(
                    day=day, kind=Kind.BYE, result=points
                )
                for fixture, (_, player, points) in zip(fixtures, byes, strict=True)
            ]
        )


def act_on(club: Club, event: int, title: str, work: Callable[[Editing], object]) -> Outcome:
    """Like `Club.act`, on the event's latest stage as it stands once the file is locked."""
    return club.act(title, lambda action: work(Editing(club, action, event)))


def with_handicap(state: EventState, fixture: Fixture, day: date) -> Fixture:
    """Where the event uses handicaps, which may change the sides over."""
    fixture = fixture._replace(handicap=None, handicap_to_b=False, komi=None)
    sides = tuple(slot.players for slot in fixture.slots)
    if not state.settings["handicaps"] or len(sides) != 2 or not all(sides):
        return fixture
    game = handicapped(state.ratings, state.unplayed(fixture, sides).game._replace(day=day))
    return fixture._replace(
        slots=tuple(map(Slot, game.teams)),
        handicap=game.handicap,
        handicap_to_b=game.handicap_to_b,
        komi=game.komi,
    )
