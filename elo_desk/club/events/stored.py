"""What a competition knows of the club: a stage's records, names and ratings."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from datetime import date
from functools import cached_property

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Entrant, Fixture, Game
from elo_desk.base.records.events import Presence
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.duty import playing_elsewhere
from elo_desk.club.events.lookup import (
    kept_apart,
    ladder_of,
    latest_first,
    paired_events,
    records_of,
    tie_break_order,
)
from elo_desk.club.events.strength import EventRatings, seed_order
from elo_desk.club.reports.descriptions import Names
from elo_desk.club.reports.handicaps import by_rule, handicapped
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.competition.field import PLAYED
from elo_desk.competition.protocol import Competition
from elo_desk.competition.stage_view import Contest, Match, Sides
from elo_desk.competition.systems import competition_named

MAX_GAMES = 20_000
_RECENT_GAMES = 2000  # more than any club plays in a few days
_EARLIER_EVENTS = 8  # over which sitting out is shared


class StoredContest(Contest):
    """One stage, by default the latest. Merged spellings appear as whom they were merged into."""

    def __init__(self, ratings: Ratings, event_id: int, stage_number: int | None = None) -> None:
        if event_id not in ratings.contents.events:
            raise Outdated
        self.event = ratings.contents.events[event_id]
        self.ratings = ladder_of(ratings, self.event)
        self.ladder = self.ratings.ladder
        self.records = records_of(ratings.contents, event_id)
        self.stages = self.records.stages
        wanted = (stage for stage in reversed(self.stages) if stage_number in (None, stage.number))
        self.stage = stage = next(wanted, None)
        self.stage_number = stage.number if stage else 1
        self.is_paired = bool(stage and stage.system)
        self.system = competition_named(stage.system) if stage and stage.system else Competition()
        self.settings = self.system.values(stage.settings if stage and stage.system else {})
        self.fixtures = [f for f in self.records.fixtures if stage and f.stage == stage.id]
        self.positions = self._own_positions()
        self.apart, self.tie_breaks = kept_apart(ratings), tie_break_order(ratings)
        self._elsewhere: dict[date, set[int]] = {}

    def _own_positions(self) -> list[int]:
        """A game without a fixture belongs to the stage that was under way on its day."""
        positions = self.ratings.positions_in(self.event.id)
        if len(self.stages) < 2:
            return list(positions.tolist())
        stage_of = {fixture.id: fixture.stage for fixture in self.records.fixtures}
        starts = [(stage.day or date.max).toordinal() for stage in self.stages[1:]]
        rows = self.ratings.games[positions][["fixture", "day"]].tolist()
        return [
            position
            for position, (fixture, day) in zip(positions.tolist(), rows, strict=True)
            if self.stage
            and self.stage.id == stage_of.get(fixture, self.stages[bisect_right(starts, day)].id)
        ]

    @cached_property
    def every_match(self) -> list[Match]:
        if len(self.positions) > MAX_GAMES:
            raise Refusal(tr("An event with over {limit:,} games has no table.", limit=MAX_GAMES))
        return super().every_match

    def unplayed(self, fixture: Fixture, sides: Sides) -> Match:
        survivor = self.ratings.roster.survivor
        sides = tuple(tuple(map(survivor, team)) for team in sides)
        if fixture.key and all(sides):  # after a merge, a player walks over themselves
            sides = tuple(dict.fromkeys(sides))
        match = super().unplayed(fixture, sides)
        follows = self.system.scheduled and self.settings["handicaps"] and not fixture.by_hand
        if not (follows and match.is_open):
            return match
        # Ranks change in the course of a schedule, and a bracket's players are known only late.
        is_late = any(slot.source for slot in fixture.slots)
        draft = match.game._replace(day=max(match.game.day, self.ratings.as_of, date.today()))
        game = (handicapped if is_late else by_rule)(self.ratings, draft) or draft
        return Match(game, game.teams, fixture, turned=game.teams != match.sides)

    @cached_property
    def entries(self) -> dict[int, list[Entrant]]:
        """The stored rows by player, who has several only after a merge."""
        found: dict[int, list[Entrant]] = {}
        for entrant in self.records.entrants:
            if entrant.player and entrant.stage_number == self.stage_number:
                found.setdefault(self.ratings.roster.survivor(entrant.player), []).append(entrant)
        return found

    @cached_property
    def entered(self) -> dict[int, Entrant]:
        """Like `entrants`, but in no order, which needs no ratings."""
        rows = self.ratings.games[self.positions]
        played = {*rows["a"].tolist(), *rows["b"].tolist()} - {0}
        for position in rows["lineup"].nonzero()[0].tolist():
            played.update(self.game_at(self.positions[position]).players)
        paired = {p for fixture in self.fixtures for slot in fixture.slots for p in slot.players}
        found = {
            player: Entrant(0, self.event.id, player, False, stage_number=self.stage_number)
            for player in map(self.ratings.roster.survivor, played | paired)
        }
        for player, own in self.entries.items():
            first = min(own, key=lambda entrant: (not entrant.seed, entrant.seed))
            found[player] = first._replace(present=any(entrant.present for entrant in own))
        return found

    @cached_property
    def entrants(self) -> Mapping[int, Entrant]:
        seeds = {player: entrant.seed for player, entrant in self.entered.items()}
        order = seed_order(self.strength, seeds, self.settings["seeding"])
        return {player: self.entered[player] for player in order}

    @cached_property
    def here(self) -> set[int]:
        can_play = self.ratings.roster.can_play
        return {p for p, e in self.entered.items() if e.present and not e.withdrawn and can_play(p)}

    @cached_property
    def withdrawn(self) -> set[int]:
        return {player for player, entrant in self.entered.items() if entrant.withdrawn}

    @cached_property
    def strength(self) -> EventRatings:
        return EventRatings(self.ratings, self.event, self.positions, self.stage and self.stage.day)

    @cached_property
    def _names(self) -> Names:
        return ranked_names(self.ratings)

    @cached_property
    def _presences(self) -> dict[tuple[int, date], Presence]:
        survivor, rows = self.ratings.roster.survivor, self.ratings.contents.attendance.values()
        return {(survivor(row.player), row.day): row.presence for row in rows}

    def survivor(self, player: int) -> int:
        return self.ratings.roster.survivor(player)

    def game_at(self, position: int) -> Game:
        return self.ratings.game_at(position)

    def name(self, player: int) -> str:
        return self._names(player)

    def member_group(self, player: int) -> str:
        return self.ratings.roster.players[player].group

    def rating(self, player: int, day: date) -> float | None:
        return self.strength.on(day, player)

    def rating_figures(self, player: int) -> tuple[float | None, int | None, float | None]:
        return self.strength.figures(player, self.by_player.get(player, ()))

    def presence(self, player: int, day: date) -> Presence | None:
        return self._presences.get((player, day))

    def absence(self, player: int, day: date) -> Presence | None:
        if (given := self.presence(player, day)) not in (None, Presence.PRESENT):
            return given
        if day not in self._elsewhere:
            self._elsewhere[day] = playing_elsewhere(self.ratings.contents, self.event.id, day)
        return Presence.DUTY if player in self._elsewhere[day] else None

    def recent_games(self, day: date, days: int) -> list[tuple[int, Game]]:
        found: list[tuple[int, Game]] = []
        seen = {day}
        for position in range(self.ratings.positions_on(day).stop)[: -_RECENT_GAMES - 1 : -1]:
            if (game := self.game_at(position)).kind in PLAYED:
                seen.add(game.day)
                if len(seen) > days + 1:
                    break
                found.append((len(seen) - 1, game))
        return found[::-1]

    def sat_out_before(self) -> Mapping[int, int]:
        ratings = self.ratings
        others = (event for event in paired_events(ratings) if event.id != self.event.id)
        return Counter(
            ratings.roster.survivor(player)
            for event in latest_first(ratings, others)[:_EARLIER_EVENTS]
            for fixture in records_of(ratings.contents, event.id).fixtures
            if len(fixture.slots) == 1
            for player in fixture.slots[0].players
        )
