"""An event as the club has it: one stage, with its records, names, ratings and neighbours."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property, lru_cache, partial

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import current, list_text, tr
from elo_desk.base.names import search_key
from elo_desk.base.records import Entrant, Fixture, Game, KeptRating
from elo_desk.base.records.events import Presence
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import lookup
from elo_desk.club.events.duty import playing_elsewhere
from elo_desk.club.events.strength import EventRatings, mean_rating, seed_order
from elo_desk.club.reports.descriptions import Names, team_text
from elo_desk.club.reports.handicaps import by_rule, handicapped
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.ranks import NamesInGames, ranked_names
from elo_desk.competition import queue
from elo_desk.competition.field import couple
from elo_desk.competition.match import PLAYED, Match
from elo_desk.competition.protocol import Competition
from elo_desk.competition.stage_view import RatingFigures, StageView
from elo_desk.competition.systems import competition_named
from elo_desk.competition.teams import Party, Sides, Teams, is_team, new_entrant

MAX_GAMES = 20_000
_SEEDED_BY = {"official": "official_rating", "national": "national_rating"}
_RECENT_GAMES = 2000  # more than any club plays in a few days
_EARLIER_EVENTS = 8  # over which sitting out is shared


class EventState(StageView):
    """One stage of an event, by default the latest. It never changes."""

    def __init__(self, ratings: Ratings, event_id: int, stage_number: int | None = None) -> None:
        if event_id not in ratings.contents.events:
            raise Outdated
        self.event = ratings.contents.events[event_id]
        self.ratings = lookup.ladder_of(ratings, self.event)
        self.ladder = self.ratings.ladder
        self.records = lookup.records_of(ratings.contents, event_id)
        self.stages = self.records.stages
        wanted = (stage for stage in reversed(self.stages) if stage_number in (None, stage.number))
        self.stage = stage = next(wanted, None)
        self.stage_number = stage.number if stage else 1
        system, texts = (stage.system, stage.settings) if stage and stage.system else ("", {})
        self.has_competition = bool(system)
        rules = competition_named(system) if system else Competition()
        self.competition = rules.on(self.ladder, texts)
        self.settings = self.competition.values(texts)
        self.teams = Teams(self.records.teams, ratings.roster.survivor)
        self.fixtures = [f for f in self.records.fixtures if stage and f.stage == stage.id]
        self.positions = self._own_positions()
        apart = (map(self.teams.of_player, two) for two in lookup.kept_apart(ratings))
        self.apart = {couple(one, other) for one, other in apart if one != other}
        self.club_tie_breaks = lookup.tie_break_order(ratings)
        self._elsewhere: dict[date, set[int]] = {}

    def _own_positions(self) -> list[int]:
        """Return the stage's games. One without a fixture goes by the stage of its day."""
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

    # Matches

    @property
    def is_too_large(self) -> bool:
        return len(self.positions) > MAX_GAMES

    @property
    def has_begun(self) -> bool:
        return bool(self.positions or self.fixtures)

    @property
    def can_be_run(self) -> bool:
        """Whether it can be paired and played, and is more than a table of games."""
        return self.has_competition and not self.is_too_large

    @cached_property
    def every_match(self) -> list[Match]:
        if self.is_too_large:
            raise Refusal(tr("An event with over {limit:,} games has no table.", limit=MAX_GAMES))
        return super().every_match

    def unplayed(self, fixture: Fixture, sides: Sides) -> Match:
        """A schedule's handicaps are worked out anew, since ranks change in the course of it."""
        match = super().unplayed(fixture, sides)
        follows = self.settings["handicaps"] and not fixture.by_hand and self.pacing.is_drawn(self)
        if not (follows and match.is_open):
            return match
        is_late = any(slot.source for slot in fixture.slots)  # so it has no stored handicap
        draft = match.game._replace(day=max(match.game.day, self.ratings.as_of, date.today()))
        game = (handicapped if is_late else by_rule)(self.ratings, draft) or draft
        turned = game.teams != draft.teams
        return Match(game, match.sides[::-1] if turned else match.sides, fixture, turned=turned)

    def match(self, fixture_id: int) -> Match:
        for match in self.every_match:
            if match.fixture and match.fixture.id == fixture_id:
                return match
        raise Outdated

    @cached_property
    def stale(self) -> list[Match]:
        """The games that were played by others than a corrected result sends there."""
        return [match for match in self.matches if match.stale]

    def resting_on(self, fixture_id: int) -> list[Match]:
        """Return the later matches whose sides that fixture's result has decided."""
        match = self.match(fixture_id)
        fed = {fixture.id for fixture in self.fixtures for slot in fixture.slots if slot.source}
        later = [m for m in self.matches if m.fixture and m.fixture.id in fed]
        concerned = set(match.competitors)
        if match.key:
            later = [each for each in later if each.round > match.round]
        elif concerned:  # a group's game may change who goes on from the whole group
            concerned = set(self.groups.get(self.entered[match.competitors[0]].group, ()))
        return [each for each in later if not concerned.isdisjoint(each.competitors)]

    def game_at(self, position: int) -> Game:
        return self.ratings.game_at(position)

    def games_at(self, positions: Sequence[int]) -> list[Game]:
        return self.ratings.games_at(positions)

    def recent_matches(self, day: date, days: int) -> list[tuple[int, Match]]:
        found: list[tuple[int, Match]] = []
        seen = {day}
        for position in range(self.ratings.positions_on(day).stop)[: -_RECENT_GAMES - 1 : -1]:
            if (game := self.game_at(position)).kind in PLAYED:
                seen.add(game.day)
                if len(seen) > days + 1:
                    break
                found.append((len(seen) - 1, Match(game, self.teams.sides(game.teams))))
        return found[::-1]

    # Entrants

    @cached_property
    def entries(self) -> dict[int, list[Entrant]]:
        """The stored rows by competitor, who has several only after a merge."""
        found: dict[int, list[Entrant]] = {}
        for entrant in self.records.entrants:
            if entrant.stage_number == self.stage_number:
                found.setdefault(self.teams.of_entrant(entrant), []).append(entrant)
        return found

    @cached_property
    def entered(self) -> dict[int, Entrant]:
        found = {
            each: new_entrant(self.event.id, each, self.stage_number)._replace(present=False)
            for each in self._with_matches()
        }
        for competitor, own in self.entries.items():
            if is_team(competitor) or competitor in found or not self.in_teams:
                first = min(own, key=lambda row: (row.withdrawn, not row.seed, row.seed))
                found[competitor] = first._replace(present=any(row.present for row in own))
        return found

    def _with_matches(self) -> set[int]:
        """Return who has a game or a fixture, without making the matches."""
        rows = self.ratings.games[self.positions]
        plain = rows[rows["lineup"] == 0]
        sides: list[tuple[int, ...]] = [
            (player,) for player in {*plain["a"].tolist(), *plain["b"].tolist()} - {0}
        ]
        for number in rows["lineup"].nonzero()[0].tolist():
            sides += self.game_at(self.positions[number]).teams
        slots = {slot for fixture in self.fixtures for slot in fixture.slots}
        return set().union(*self.teams.sides(sides), *map(self.teams.of_slot, slots))

    @cached_property
    def entrants(self) -> Mapping[int, Entrant]:
        seeds = {competitor: entrant.seed for competitor, entrant in self.entered.items()}
        seeding = self.settings["seeding"]
        official = self.official_ratings if seeding in _SEEDED_BY else {}
        order = seed_order(self._strength, self.teams, seeds, seeding, official)
        return {competitor: self.entered[competitor] for competitor in order}

    @cached_property
    def here(self) -> set[int]:
        present = (c for c, entry in self.entered.items() if entry.present and not entry.withdrawn)
        return set(filter(self.can_play, present))

    def can_play(self, competitor: int) -> bool:
        able = sum(map(self.ratings.roster.can_play, self.teams.members(competitor)))
        return able >= (2 if is_team(competitor) else 1)

    @cached_property
    def without_team(self) -> list[int]:
        """The players who are checked in for an event of pairs or teams, but are in none."""
        ticked = (c for c, own in self.entries.items() if any(entry.present for entry in own))
        alone = (c for c in ticked if c not in self.entered and self.teams.of_player(c) == c)
        return list(filter(self.can_play, alone))

    @cached_property
    def players(self) -> set[int]:
        """Everyone who is entered: alone, in a team, or still without one."""
        return {*self.teams.players(self.entered), *self.without_team}

    def entrant_of(self, player: int) -> Entrant | None:
        """Return the entry under which the player competes, alone or in a team."""
        return self.entered.get(self.teams.of_player(player))

    def admitted(self, only: Filter) -> set[int] | None:
        """Return the players who pass, by their age and rating on entering; None for all."""
        has_begun = self.positions and not self.pacing.is_open_ended
        day = self.game_at(self.positions[0]).day if has_begun else date.today()
        return only.players(self.ratings, day, self.entry_rating)

    def among(self, players: Collection[int] | None) -> set[int] | None:
        """Return the competitors all of whose members are among the players; None for all."""
        if players is None:
            return None
        return {c for c in self.entered if all(p in players for p in self.teams.members(c))}

    def name(self, competitor: int) -> str:
        """Return the name as tables show it, with any dan or kyu rank."""
        return self._name(competitor, self._names)

    def plain_name(self, competitor: int) -> str:
        return self._name(competitor, self.ratings.name)

    def _name(self, competitor: int, names: Names) -> str:
        team = self.teams.records.get(competitor)
        return team_text(names, team) if team else names(competitor)

    def in_name_order(self, competitors: Iterable[int]) -> list[int]:
        """Sort teams by name, and then players as the club's list has them."""
        order = self.ratings.roster.order
        return sorted(competitors, key=lambda c: (order.get(c, -1), search_key(self.plain_name(c))))

    @cached_property
    def _names(self) -> Names:
        """An event that has ended keeps the ranks of its last game."""
        if self.ratings.ranks and self.positions and (not self.has_competition or self.is_over):
            return NamesInGames(self.ratings)(self.positions[-1])
        return ranked_names(self.ratings)

    def names_in(self, match: Match) -> Names:
        """Return the names as `name` does, but for a finished match with the ranks then held."""
        if match.position is None:
            return self.name
        return partial(self._name, names=NamesInGames(self.ratings)(match.position))

    def member_group(self, competitor: int) -> str:
        return self.ratings.roster.players[self.teams.members(competitor)[0]].group

    def sex(self, competitor: int) -> str:
        return self.ratings.roster.players[self.teams.members(competitor)[0]].sex

    # Ratings

    @cached_property
    def _strength(self) -> EventRatings:
        return EventRatings(self.ratings, self.event, self.positions, self.stage and self.stage.day)

    @cached_property
    def official_ratings(self) -> dict[int, KeptRating]:
        """By player: those with which they began, or today's while the stage has not begun."""
        players = self.teams.players(self.entered)
        return lookup.official_ratings(
            self.ratings.contents, self.event.id, self.stage_number, players
        )

    def rating(self, competitor: int, day: date) -> float | None:
        return mean_rating(self._strength.on(day, p) for p in self.teams.members(competitor))

    def own_rating(self, competitor: int, day: date | None = None) -> float | None:
        """Return the rating on the event's own ladder, whichever ladder seeds it."""
        members = self.teams.members(competitor)
        return mean_rating(self.ratings.standing(player, day).rating for player in members)

    def entry_rating(self, competitor: int) -> float | None:
        """Return the rating that seeded them, or today's in an event that never ends."""
        if self.pacing.is_open_ended:
            return self.rating(competitor, date.today())
        if field := _SEEDED_BY.get(self.settings["seeding"]):
            kept = (self.official_ratings.get(p) for p in self.teams.members(competitor))
            if rating := mean_rating(getattr(each, field) for each in kept if each):
                return rating
        return self.rating_figures(competitor).before

    def rating_figures(self, competitor: int) -> RatingFigures:
        """A team's are the means of its members', with no performance."""
        matches = self.by_competitor.get(competitor, ())
        if not is_team(competitor):
            return self._strength.figures(competitor, matches)
        own = [self._strength.figures(player, ()) for player in self.teams.members(competitor)]
        before = mean_rating(each.before for each in own)
        return RatingFigures(before, None, mean_rating(each.change for each in own))

    # Attendance

    def presence(self, competitor: int, day: date) -> Presence | None:
        """A team is away for the reason of any player whom it would have to field."""
        noted = lookup.presences(self.ratings.contents)
        own = [noted.get((player, day)) for player in self.line_up((competitor,), day)]
        return next((each for each in own if each not in (None, Presence.PRESENT)), own[0])

    def line_up(self, party: Party, day: date) -> tuple[int, ...]:
        """A squad does without those who have retired or are away, as long as two are left."""
        everyone = self.teams.players(party)
        if not any(map(self.teams.is_squad, party)):
            return everyone
        noted = lookup.presences(self.ratings.contents)
        able = filter(self.ratings.roster.can_play, everyone)
        here = tuple(p for p in able if noted.get((p, day)) in (None, Presence.PRESENT))
        return here if len(here) > 1 else everyone

    def absence(self, competitor: int, day: date) -> Presence | None:
        if (given := self.presence(competitor, day)) not in (None, Presence.PRESENT):
            return given
        if day not in self._elsewhere:
            self._elsewhere[day] = playing_elsewhere(self.ratings.contents, self.event.id, day)
        is_on_duty = not self._elsewhere[day].isdisjoint(self.teams.members(competitor))
        return Presence.DUTY if is_on_duty else None

    def sat_out_before(self) -> Mapping[int, int]:
        return Counter(
            self.teams.of_player(player)
            for event in self.other_events()[:_EARLIER_EVENTS]
            for fixture in lookup.records_of(self.ratings.contents, event).fixtures
            if len(fixture.slots) == 1
            for player in fixture.slots[0].players
        )

    # Other events

    @cached_property
    def last_active(self) -> date:
        return lookup.last_active(self.ratings, self.event)

    def other_events(self) -> list[int]:
        """Return the ladder's other events that have a competition, the latest first."""
        others = (e for e in lookup.paired_events(self.ratings) if e.id != self.event.id)
        return [event.id for event in lookup.latest_first(self.ratings, others)]

    @cached_property
    def neighbours(self) -> list["EventState"]:
        """The other events of the same day that hold players or tables."""
        others = lookup.running_events(self.ratings, self.last_active, every_ladder=True)
        states = (EventState(self.ratings, e.id) for e in others if e.id != self.event.id)
        return [state for state in states if state.pacing.holds_the_room(state)]

    @cached_property
    def players_at_tables(self) -> set[int]:
        """The players who are in the middle of a game, here or in another event."""
        playing = (match for state in (self, *self.neighbours) for match in state.playing)
        return {player for match in playing for player in match.game.players}

    @cached_property
    def queue(self) -> list[Match]:
        if not self.queue_tables:
            return []
        return list(queue.waiting(self, self.busy))

    @cached_property
    def busy(self) -> set[int]:
        """The competitors who have a player at a table, here or in another event."""
        return set(map(self.teams.of_player, self.players_at_tables))

    @cached_property
    def free_tables(self) -> list[int]:
        taken = {
            state.table_number(match)
            for state in (self, *self.neighbours)
            if state.queue_tables or state.pacing.numbers_are_tables
            for match in state.playing
        }
        return [table for table in range(1, self.queue_tables + 1) if table not in taken]


def shared_state(ratings: Ratings, event_id: int, stage_number: int | None = None) -> EventState:
    """Return the same state to an action and to the window, so that it is worked out once."""
    stages = lookup.records_of(ratings.contents, event_id).stages
    is_latest = stages and stage_number == stages[-1].number
    return _state(ratings, event_id, None if is_latest else stage_number, date.today(), current())


@lru_cache(3)
def _state(ratings: Ratings, event_id: int, stage_number: int | None, *_: object) -> EventState:
    """Make a state. The other arguments are what its drafts and texts also depend on."""
    return EventState(ratings, event_id, stage_number)


def event_named(club: Club, name: str, ladder: int | None = None) -> EventState:
    if event := lookup.find_event(club, name, ladder):
        return EventState(club.ratings(event.ladder), event.id)
    latest = [e.name for e in club.contents.events.values() if ladder in (None, e.ladder)][-10:]
    message = tr("There is no event “{name}”.", name=name)
    hint = tr("The latest are: {names}.", names=list_text(latest)) if latest else ""
    raise Refusal(f"{message} {hint}".strip(), "event")
