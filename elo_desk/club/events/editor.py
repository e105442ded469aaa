"""The small steps of which every action on an event is made."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Fixture, Kind, Stage
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.state import EventState, shared_state
from elo_desk.club.reports.handicaps import handicapped
from elo_desk.competition.match import Match, planned
from elo_desk.competition.pacing import Bye
from elo_desk.competition.teams import new_entrant

Fields = Mapping[str, Any]  # new values, by name


class EventEditor:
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
            ratings = self.action.ratings(contents.events[self._event].ladder)
            self._state = shared_state(ratings, self._event, self._number)
        return self._state

    @property
    def stage(self) -> Stage:
        if not self.state.stage or not self.state.has_competition:
            raise Refusal(tr("Choose a competition for this event first."), "system")
        return self.state.stage

    def change_entries(self, changes: Mapping[int, Fields]) -> None:
        """Change the competitors' entries. Whoever has none yet gets one."""
        state, before, after, new = self.state, [], [], []
        for competitor, fields in changes.items():
            if (
                competitor not in state.ratings.roster.order
                and competitor not in state.teams.records
            ):
                raise Outdated
            before += (entries := state.entries.get(competitor, []))
            after += [entry._replace(**fields) for entry in entries]
            if not entries:
                entry = new_entrant(state.event.id, competitor, state.stage_number)
                first_round = state.pacing.first_round(state, competitor)
                new.append(entry._replace(first_round=first_round, **fields))
        self.action.update_all(before, after)
        self.action.add_all(new)

    def enter_those_with_games(self) -> None:
        self.change_entries({competitor: {} for competitor in sorted(self.state.by_competitor)})

    def change_games(self, changes: Mapping[int, Fields]) -> None:
        games = self.club.games(changes)
        self.action.update_all(games, [game._replace(**changes[game.id]) for game in games])

    def number_rounds(self, is_new: bool = False) -> None:
        """Give a round to the games that lack one, where the competition can tell which."""
        rounds = self.state.pacing.rounds_for_games(self.state, is_new)
        self.change_games({game: {"round": number} for game, number in rounds.items()})

    def change_fixtures(self, fixtures: Sequence[Fixture], **fields: Any) -> None:
        self.action.update_all(fixtures, [fixture._replace(**fields) for fixture in fixtures])

    def take_away(self, matches: Iterable[Match]) -> None:
        """Remove fixtures that are not finished, with the games of any byes."""
        matches = list(matches)
        self.action.delete(*self.club.games(match.game.id for match in matches if match.game.id))
        self.action.delete(*(match.fixture for match in matches if match.fixture))

    def add_fixtures(self, fixtures: Sequence[Fixture], day: date) -> list[Fixture]:
        """Store fixtures, each under the lowest number that is free in its round."""
        state, stage = self.state, self.stage
        taken = {(fixture.round, fixture.number) for fixture in state.fixtures}
        # Where rounds overlap, a board stays taken until its game ends.
        unfinished = () if state.pacing.has_strict_rounds else state.unfinished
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

    def give_byes(self, byes: Sequence[Bye], day: date, by_hand: bool = False) -> None:
        """Store byes with their points. `by_hand` tells them from the pairing's own."""
        if not byes:
            return
        state, day = self.state, min(day, date.today())
        alone = [planned(bye.round, [bye.competitor])._replace(by_hand=by_hand) for bye in byes]
        games = []
        for fixture, bye in zip(self.add_fixtures(alone, day), byes, strict=True):
            draft = state.unplayed(fixture, ((bye.competitor,),)).game
            games.append(draft._replace(day=day, kind=Kind.BYE, result=bye.points))
        self.action.add_all(games)


def act_on(club: Club, event: int, title: str, work: Callable[[EventEditor], object]) -> Outcome:
    """Run `work` as `Club.act` does, on the event's latest stage once the file is locked."""
    return club.act(title, lambda action: work(EventEditor(club, action, event)))


def with_handicap(state: EventState, fixture: Fixture, day: date) -> Fixture:
    """Give the fixture its handicap, if the event uses them. That may change the sides over."""
    fixture = fixture._replace(handicap=None, handicap_to_b=False, komi=None)
    if not state.settings["handicaps"]:
        return fixture
    sides = tuple(map(state.teams.of_slot, fixture.slots))
    if len(sides) != 2 or not all(sides) or sides[0] == sides[1]:
        return fixture
    level = state.unplayed(fixture, sides).game._replace(day=day)
    game = handicapped(state.ratings, level)
    is_turned = state.teams.sides(game.teams) != sides
    return fixture._replace(
        slots=fixture.slots[::-1] if is_turned else fixture.slots,
        handicap=game.handicap,
        handicap_to_b=game.handicap_to_b,
        komi=game.komi,
    )
