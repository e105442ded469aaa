"""A stage of an event as it stands: its entrants, and its fixtures together with their games."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import combinations, product
from typing import TYPE_CHECKING, Any, NamedTuple

from elo_desk.base.numbers import points_text
from elo_desk.base.records import Entrant, Event, Fixture, Game, Kind, Ladder, Side
from elo_desk.base.records.events import Presence, Slot
from elo_desk.base.sports import sport_of
from elo_desk.competition.field import Couple, couple
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.tiebreaks import How, Outing, Placing, TieBreak

if TYPE_CHECKING:
    from elo_desk.competition.protocol import Competition

Team = tuple[int, ...]
Sides = tuple[Team, ...]
FORFEITS = (Kind.FORFEIT, Kind.DOUBLE_FORFEIT)


class Match(NamedTuple):
    """A fixture, a game, or both. Once there is a game, it has the last word on who played."""

    game: Game  # a draft with id 0 until there is a result
    sides: Sides  # a side is empty while it is not known
    fixture: Fixture | None = None
    position: int | None = None  # among the ladder's games
    due: Sides = ()  # once there is a game: whom its fixture calls for
    stale: bool = False  # played, but by others than the corrected results send here
    is_walkover: bool = False  # a side has withdrawn, so the draft game is a forfeit
    is_struck: bool = False  # it counts in no table, because a player withdrew early
    turned: bool = False  # a handicap has put its sides the other way round from its slots

    @property
    def round(self) -> int:
        return self.fixture.round if self.fixture else self.game.round or 0

    @property
    def key(self) -> str:
        return self.fixture.key if self.fixture else ""

    @property
    def players(self) -> Team:
        return sum(self.sides, ())

    @property
    def is_bye(self) -> bool:
        return len(self.sides) < 2

    @property
    def is_pending(self) -> bool:
        """It waits for another result, to say who plays."""
        return not all(self.sides)

    @property
    def is_open(self) -> bool:
        return not (self.game.id or self.is_walkover) and len(self.sides) > 1 and all(self.sides)

    @property
    def is_finished(self) -> bool:
        """Sides have a result, which pairing must never take away."""
        return bool(self.game.id and self.game.b)

    @property
    def is_decided(self) -> bool:
        return self.is_finished or self.is_walkover

    @property
    def is_postponed(self) -> bool:
        return bool(self.fixture and self.fixture.postponed and not self.is_decided)

    @property
    def facing(self) -> list[Couple]:
        return facing(self.sides)

    @property
    def line_up(self) -> frozenset[frozenset[int]]:
        return line_up(self.sides)

    @property
    def results(self) -> tuple[float, ...]:
        """Each side's, from 0 to 1: of several, the share of the others that it beat."""
        game = self.game
        if game.kind is Kind.DOUBLE_FORFEIT:
            return (0.0,) * len(self.sides)
        if not game.finish:
            return game.result, 1 - game.result
        places = [place for place, _ in game.finish]
        beaten = (sum((own < p) + (own == p) / 2 for p in places) - 0.5 for own in places)
        return tuple(count / (len(places) - 1) for count in beaten)

    @property
    def outings(self) -> dict[int, Outing]:
        """What it came to for each of its players; nothing until it is decided."""
        if self.is_bye:
            how = How.BYE if self.game.result == 1 else How.AWAY
            return dict.fromkeys(self.players, Outing(how, self.game.result))
        if not self.is_decided:
            return {}
        how, players = How.FORFEIT if self.game.kind in FORFEITS else How.PLAYED, self.players
        return {
            player: Outing(how, result, tuple(p for p in players if p not in team))
            for team, result in zip(self.sides, self.results, strict=True)
            for player in team
        }

    def is_free_of(self, busy: Collection[int]) -> bool:
        """Never where a merge has put one player on two sides."""
        return len(set(self.players).difference(busy)) == len(self.players)

    def side_of(self, player: int) -> int:
        return next(side for side, team in enumerate(self.sides) if player in team)


def line_up(sides: Iterable[Iterable[int]]) -> frozenset[frozenset[int]]:
    """Equal for the same sides, whichever way round."""
    return frozenset(map(frozenset, sides))


def facing(sides: Sides) -> list[Couple]:
    return [couple(*two) for teams in combinations(sides, 2) for two in product(*teams)]


def planned(number: int, *sides: Iterable[int] | str, key: str = "") -> Fixture:
    """A fixture of that round, yet to be stored. A side is its players, or their source."""
    slots = (Slot(source=side) if isinstance(side, str) else Slot(tuple(side)) for side in sides)
    return Fixture(0, 0, number, 0, tuple(slots), key)


def day_of(matches: Sequence[Match]) -> date | None:
    """When most of them were played, or else when they are to be."""
    days = sorted(m.game.day for m in matches if m.is_finished)
    planned_days = (m.fixture.day or m.fixture.paired for m in matches if m.fixture)
    return max(days, key=days.count) if days else min(filter(None, planned_days), default=None)


def is_same_day(one: date, other: date) -> bool:
    """Neighbouring days count, because play can run past midnight."""
    return abs((one - other).days) <= 1


class Contest(ABC):
    """Never changes. What is abstract here comes from the rest of the club."""

    ladder: Ladder
    event: Event
    system: "Competition"
    settings: Mapping[str, Any]
    fixtures: Sequence[Fixture]
    positions: Sequence[int]  # of its games among the ladder's
    apart: Collection[Couple]
    tie_breaks: Sequence[TieBreak]

    @property
    @abstractmethod
    def entrants(self) -> Mapping[int, Entrant]:
        """By player, in order of seed. Whoever has a match is one."""

    @property
    @abstractmethod
    def here(self) -> set[int]: ...

    @property
    @abstractmethod
    def withdrawn(self) -> set[int]: ...

    @abstractmethod
    def survivor(self, player: int) -> int:
        """The player, or whom they have been merged into."""

    @abstractmethod
    def game_at(self, position: int) -> Game: ...

    @abstractmethod
    def name(self, player: int) -> str: ...

    @abstractmethod
    def member_group(self, player: int) -> str: ...

    @abstractmethod
    def rating(self, player: int, day: date) -> float | None: ...

    @abstractmethod
    def rating_figures(self, player: int) -> tuple[float | None, int | None, float | None]:
        """The rating before their first game here, their performance, and their change."""

    @abstractmethod
    def presence(self, player: int, day: date) -> Presence | None: ...

    @abstractmethod
    def absence(self, player: int, day: date) -> Presence | None:
        """Return why the player is away that day: the reason given, or duty in another event."""

    @abstractmethod
    def recent_games(self, day: date, days: int) -> list[tuple[int, Game]]:
        """The ladder's, oldest first, each with how many playing days ago it was."""

    @abstractmethod
    def sat_out_before(self) -> Mapping[int, int]:
        """How often, in the latest other events."""

    @abstractmethod
    def note(self, match: Match) -> str:
        """Where or when an open match is played, or what is wrong with a finished one."""

    def mark(self, result: float) -> str:
        """A win, draw or loss as the sport writes it in a table."""
        marks = sport_of(self.ladder).marks
        return marks[2 - round(2 * result)] if marks else points_text(result)

    @cached_property
    def every_match(self) -> list[Match]:
        """Fixtures by round and number, then games that have none, in order of play."""
        ordered = sorted(self.fixtures, key=lambda f: (f.round, not f.number, f.number, f.id))
        by_id = {fixture.id: fixture for fixture in ordered}
        done, loose = {}, []
        for position in self.positions:
            game = self.game_at(position)
            if game.fixture and game.fixture in by_id:
                fixture = by_id[game.fixture]
                due = tuple(self.players_of(slot) for slot in fixture.slots)
                done[game.fixture] = Match(game, game.teams, fixture, position, due)
            elif game.kind is not Kind.ADJUSTMENT:
                loose.append(Match(game, game.teams, None, position))
        own = [
            done.get(f.id) or self.unplayed(f, tuple(s.players for s in f.slots)) for f in ordered
        ]
        return self.system.resolved(self, own + loose)

    @cached_property
    def matches(self) -> list[Match]:
        """Less those of a bracket through which someone only passes."""
        return [
            match
            for match in self.every_match
            if not (match.is_bye and match.fixture and len(match.fixture.slots) > 1)
        ]

    @cached_property
    def finished(self) -> list[Match]:
        """In order of play."""
        return sorted((m for m in self.matches if m.is_finished), key=lambda m: m.position or 0)

    @cached_property
    def ties(self) -> dict[str, list[Match]]:
        """Of a bracket, by key: the match, and any replays."""
        found: dict[str, list[Match]] = {}
        for match in self.every_match:
            if match.key:
                found.setdefault(match.key, []).append(match)
        return found

    def players_of(self, slot: Slot) -> Team:
        return tuple(map(self.survivor, slot.players))

    def unplayed(self, fixture: Fixture, sides: Sides) -> Match:
        """With the game that the fixture would become."""
        game = Game(
            0,
            self.ladder.id,
            fixture.day or date.today(),
            0,
            None,
            0.0,
            event=self.event.id,
            round=fixture.round,
            fixture=fixture.id,
            handicap=fixture.handicap,
            handicap_to_b=fixture.handicap_to_b,
            komi=fixture.komi,
        )
        if len(sides) > 2:
            game = game.with_sides([Side(team) for team in sides])
        elif sides and all(sides):
            game = game.with_teams(sides)
        return Match(game, sides, fixture)

    @cached_property
    def rounds(self) -> dict[int, list[Match]]:
        """In order. Round 0 holds the games that have none."""
        found = defaultdict(list)
        for match in self.matches:
            found[match.round].append(match)
        return dict(sorted(found.items()))

    @cached_property
    def by_player(self) -> dict[int, list[Match]]:
        found: dict[int, list[Match]] = {}
        for matches in self.rounds.values():
            for match in matches:
                for player in dict.fromkeys(match.players):
                    found.setdefault(player, []).append(match)
        return found

    @cached_property
    def last_round(self) -> int:
        """A bye that a file gives for a round to come does not begin it."""
        return max((m.round for m in self.matches if m.fixture or not m.is_bye), default=0)

    @cached_property
    def seats(self) -> set[tuple[int, int]]:
        """(round, player) for everyone in every match."""
        return {(match.round, player) for match in self.matches for player in match.players}

    @cached_property
    def has_rounds(self) -> bool:
        """Whether every match has a round, and nobody is in one round twice."""
        numbers = self.rounds.keys()
        # Far-off numbers are labels of some other kind, such as years.
        counted = 0 not in numbers and max(numbers, default=0) <= 2 * len(numbers) + 10
        return counted and len(self.seats) == sum(len(match.players) for match in self.matches)

    def round_day(self, number: int) -> date | None:
        return day_of(self.rounds.get(number, []))

    @cached_property
    def groups(self) -> dict[str, list[int]]:
        """By name, in order of their first seeds."""
        found: dict[str, list[int]] = {}
        for player, entrant in self.entrants.items():
            if entrant.group:
                found.setdefault(entrant.group, []).append(player)
        return found

    @cached_property
    def listed(self) -> list[int]:
        """Whom the table shows, in order of seed. Being checked in is enough before the start."""
        return [
            player
            for player, entrant in self.entrants.items()
            if player in self.by_player or entrant.seed or (entrant.present and not self.matches)
        ]

    @cached_property
    def ranking(self) -> Ranking:
        return self.system.ranking(self)

    @cached_property
    def placings(self) -> dict[int, Placing]:
        return {row.player: row for rows in self.ranking.groups.values() for row in rows}
