"""All that a competition may know of the stage that it runs."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from elo_desk.base.numbers import points_text
from elo_desk.base.records import Entrant, Event, Fixture, Game, Kind, Ladder, Side
from elo_desk.base.records.events import Presence
from elo_desk.base.sports import sport_of
from elo_desk.competition.field import Couple
from elo_desk.competition.match import Match, day_of
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.teams import Entrants, Party, Sides, Teams
from elo_desk.competition.tiebreaks import Placing, TieBreak

if TYPE_CHECKING:
    from elo_desk.competition.pacing import Pacing
    from elo_desk.competition.protocol import Competition


class RatingFigures(NamedTuple):
    before: float | None  # their first game of the event
    performance: int | None = None
    change: float | None = None


class StageView(ABC):
    """One stage of an event at one moment. The club supplies what is abstract here."""

    ladder: Ladder
    event: Event
    competition: "Competition"
    settings: Mapping[str, Any]
    teams: Teams
    fixtures: Sequence[Fixture]
    positions: Sequence[int]  # of its games among the ladder's
    apart: Collection[Couple]  # competitors who are not to be paired
    club_tie_breaks: Sequence[TieBreak]

    @property
    @abstractmethod
    def entered(self) -> Mapping[int, Entrant]:
        """The entry of each competitor. Whoever has a match has one, if only a made-up one."""

    @property
    @abstractmethod
    def entrants(self) -> Mapping[int, Entrant]:
        """The same as `entered`, in order of seed."""

    @property
    @abstractmethod
    def here(self) -> set[int]:
        """The competitors who are checked in and can play."""

    @property
    @abstractmethod
    def last_active(self) -> date:
        """The day of the event's latest game or pairing."""

    @abstractmethod
    def games_at(self, positions: Sequence[int]) -> list[Game]: ...

    @abstractmethod
    def plain_name(self, competitor: int) -> str: ...

    @abstractmethod
    def name(self, competitor: int) -> str: ...

    @abstractmethod
    def can_play(self, competitor: int) -> bool:
        """Tell whether the player has not retired, or the team has two who have not."""

    @abstractmethod
    def member_group(self, competitor: int) -> str:
        """Return the group of members, such as juniors, that the competitor belongs to."""

    @abstractmethod
    def sex(self, competitor: int) -> str:
        """Return "f" or "m", or "" where it is not known."""

    @abstractmethod
    def rating(self, competitor: int, day: date) -> float | None: ...

    @abstractmethod
    def rating_figures(self, competitor: int) -> RatingFigures: ...

    @abstractmethod
    def presence(self, competitor: int, day: date) -> Presence | None:
        """Return what the record of attendance says for that day."""

    @abstractmethod
    def absence(self, competitor: int, day: date) -> Presence | None:
        """Return why they are away that day: the reason given, or duty in another event."""

    @abstractmethod
    def line_up(self, party: Party, day: date) -> tuple[int, ...]:
        """Return the players whom a side fields that day, unless its game says otherwise."""

    @abstractmethod
    def recent_matches(self, day: date, days: int) -> list[tuple[int, Match]]:
        """Return the ladder's latest games, oldest first, each with how many playing days ago."""

    @abstractmethod
    def sat_out_before(self) -> Mapping[int, int]:
        """Return how often each player sat out in the latest other events."""

    @property
    @abstractmethod
    def queue(self) -> list[Match]:
        """The games that wait for a table, the next first."""

    @property
    def pacing(self) -> "Pacing":
        return self.competition.pacing

    @property
    def queue_tables(self) -> int:
        return self.pacing.queue_tables(self)

    @property
    def in_teams(self) -> bool:
        """Whether its competitors are pairs or teams."""
        return self.settings.get("entrants") in (Entrants.PAIRS, Entrants.TEAMS)

    def mark(self, result: float) -> str:
        """Return a win, draw or loss as the sport writes it in a table."""
        marks = sport_of(self.ladder).marks
        return marks[2 - round(2 * result)] if marks else points_text(result)

    @cached_property
    def every_match(self) -> list[Match]:
        """The fixtures by round and number, then the games that have none, in order of play."""
        ordered = sorted(self.fixtures, key=lambda f: (f.round, not f.number, f.number, f.id))
        by_id = {fixture.id: fixture for fixture in ordered}
        done, loose = {}, []
        drawn = cache(lambda slots: tuple(map(self.teams.of_slot, slots)))
        for position, game in zip(self.positions, self.games_at(self.positions), strict=True):
            sides = self.teams.sides(game.teams)
            if fixture := by_id.get(game.fixture or 0):
                done[fixture.id] = Match(game, sides, fixture, position, drawn(fixture.slots))
            elif game.kind is not Kind.ADJUSTMENT:
                loose.append(Match(game, sides, None, position))
        own = [done.get(f.id) or self.unplayed(f, drawn(f.slots)) for f in ordered]
        return self.competition.resolved(self, own + loose)

    def unplayed(self, fixture: Fixture, sides: Sides) -> Match:
        """Return the match of a fixture that has no game yet, with a draft of that game."""
        if fixture.key and all(sides):  # after a merge, a player walks over themselves
            sides = tuple(dict.fromkeys(sides))
        game = Game(
            0,
            self.ladder.id,
            fixture.day or date.today(),
            0,
            None,
            0.0,
            event=self.event.id,
            round=fixture.round or None,
            fixture=fixture.id,
            handicap=fixture.handicap,
            handicap_to_b=fixture.handicap_to_b,
            komi=fixture.komi,
        )
        teams = [self.line_up(side, game.day) for side in sides] if self.teams.records else sides
        if len(sides) > 2:
            game = game.with_sides([Side(team) for team in teams])
        elif len(sides) == 2 and all(sides):
            game = game.with_teams(teams)
        elif sides and all(sides):  # a bye is stored under one player, also for a team
            game = game._replace(a=teams[0][0])
        return Match(game, sides, fixture)

    @cached_property
    def matches(self) -> list[Match]:
        """Every match but those of a bracket through which someone only passes."""
        return [
            match
            for match in self.every_match
            if not (match.is_bye and match.fixture and len(match.fixture.slots) > 1)
        ]

    @cached_property
    def finished(self) -> list[Match]:
        """The matches that have a result, in order of play."""
        return sorted((m for m in self.matches if m.is_finished), key=lambda m: m.position or 0)

    @cached_property
    def unfinished(self) -> list[Match]:
        """The open matches that are not postponed."""
        return [match for match in self.matches if match.is_open and not match.is_postponed]

    @cached_property
    def playing(self) -> list[Match]:
        return self.pacing.in_play(self)

    @cached_property
    def playable(self) -> list[Match]:
        return self.pacing.playable(self)

    def table_number(self, match: Match) -> int:
        return self.pacing.table_number(self, match)

    @cached_property
    def abandoned(self) -> list[Match]:
        return self.pacing.abandoned(self)

    @cached_property
    def free(self) -> set[int]:
        return self.pacing.free(self)

    @cached_property
    def is_over(self) -> bool:
        return self.pacing.is_over(self)

    @cached_property
    def withdrawn(self) -> set[int]:
        return {competitor for competitor, entrant in self.entered.items() if entrant.withdrawn}

    @cached_property
    def ties(self) -> dict[str, list[Match]]:
        """The ties of a bracket by key, each with its match and any replays."""
        found: dict[str, list[Match]] = {}
        for match in self.every_match:
            if match.key:
                found.setdefault(match.key, []).append(match)
        return found

    @cached_property
    def rounds(self) -> dict[int, list[Match]]:
        """The matches by round, in order. Round 0 holds the games that have none."""
        found = defaultdict(list)
        for match in self.matches:
            found[match.round].append(match)
        return dict(sorted(found.items()))

    @cached_property
    def by_competitor(self) -> dict[int, list[Match]]:
        found: dict[int, list[Match]] = {}
        for matches in self.rounds.values():
            for match in matches:
                for competitor in dict.fromkeys(match.competitors):
                    found.setdefault(competitor, []).append(match)
        return found

    @cached_property
    def last_round(self) -> int:
        """The latest round that has begun. A bye that a file gives in advance begins none."""
        return max((m.round for m in self.matches if m.fixture or not m.is_bye), default=0)

    @cached_property
    def seats(self) -> set[tuple[int, int]]:
        """(round, competitor) for everyone in every match."""
        return {(match.round, each) for match in self.matches for each in match.competitors}

    @cached_property
    def has_rounds(self) -> bool:
        """Whether every match has a round, and nobody is in one round twice."""
        numbers = self.rounds.keys()
        # Far-off numbers are labels of some other kind, such as years.
        counted = 0 not in numbers and max(numbers, default=0) <= 2 * len(numbers) + 10
        return counted and len(self.seats) == sum(len(m.competitors) for m in self.matches)

    def round_day(self, number: int) -> date | None:
        return day_of(self.rounds.get(number, []))

    def resting(self, number: int) -> dict[int, float]:
        """Return who has asked for a bye in that round, each with its points."""
        asked = {competitor: dict(entrant.byes) for competitor, entrant in self.entered.items()}
        found = {competitor: own[number] for competitor, own in asked.items() if number in own}
        given = (m for m in self.rounds.get(number, ()) if m.is_bye and not m.fixture)
        return found | {match.competitors[0]: match.game.result for match in given}

    @cached_property
    def groups(self) -> dict[str, list[int]]:
        """The competitors by group, and the groups in order of their first seeds."""
        found: dict[str, list[int]] = {}
        for competitor, entrant in self.entrants.items():
            if entrant.group:
                found.setdefault(entrant.group, []).append(competitor)
        return found

    @cached_property
    def listed(self) -> list[int]:
        """Whom the table shows, in order of seed. Before the start, a tick is enough."""
        return [
            each
            for each, entrant in self.entrants.items()
            if each in self.by_competitor or entrant.seed or (entrant.present and not self.matches)
        ]

    @cached_property
    def listed_groups(self) -> dict[str, list[int]]:
        """`listed` by group. Whoever has played without a group comes first, under no name."""
        found: dict[str, list[int]] = {"": []}
        for competitor in self.listed:
            found.setdefault(self.entrants[competitor].group, []).append(competitor)
        return {name: group for name, group in found.items() if group}

    @cached_property
    def ranking(self) -> Ranking:
        return self.competition.ranking(self)

    @cached_property
    def placings(self) -> dict[int, Placing]:
        return {row.competitor: row for rows in self.ranking.groups.values() for row in rows}
