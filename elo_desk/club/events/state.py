"""An event as it stands in the club's file, for its competition and for every front end."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.names import name_key
from elo_desk.base.numbers import points_text
from elo_desk.base.records import Entrant, Event, Fixture, Game, Stage
from elo_desk.base.records.events import Presence
from elo_desk.base.sports import sport_of
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.strength import EventRatings, seed_order
from elo_desk.club.reports.describing import Names, result_text, side_text
from elo_desk.club.reports.handicaps import by_rule, handicapped
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.competition import bracket, queue
from elo_desk.competition.contest import Contest, Match, Sides, is_same_day
from elo_desk.competition.field import PLAYED, Couple, couple
from elo_desk.competition.protocol import Competition
from elo_desk.competition.systems import competition_named
from elo_desk.competition.tiebreaks import TieBreak

TIE_BREAKS = "tie_breaks"  # the key of a club-wide option
MAX_GAMES = 20_000
_RECENT_GAMES = 2000  # more than any club plays in a few days
_EARLIER_EVENTS = 8  # over which sitting out is shared


class EventRecords(NamedTuple):
    stages: list[Stage]  # in order
    entrants: list[Entrant]
    fixtures: list[Fixture]


class EventState(Contest):
    """One stage, by default the latest. Merged spellings appear as whom they were merged into."""

    def __init__(self, ratings: Ratings, event_id: int, stage_number: int | None = None) -> None:
        if event_id not in ratings.contents.events:
            raise Outdated
        self.event = ratings.contents.events[event_id]
        self.ratings, self.ladder = (
            ladder_of(ratings, self.event),
            ratings.contents.ladders[self.event.ladder],
        )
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
        match = super().unplayed(fixture, tuple(tuple(map(survivor, team)) for team in sides))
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
            if entrant.stage_number == self.stage_number:
                found.setdefault(self.ratings.roster.survivor(entrant.player), []).append(entrant)
        return found

    @cached_property
    def _entered(self) -> dict[int, Entrant]:
        rows = self.ratings.games[self.positions]
        played = {*rows["a"].tolist(), *rows["b"].tolist()} - {0}
        for position in rows["lineup"].nonzero()[0].tolist():
            played.update(self.game_at(self.positions[position]).players)
        paired = {p for fixture in self.fixtures for slot in fixture.slots for p in slot.players}
        present = self.is_paired and not self.system.rolling
        found = {
            player: Entrant(0, self.event.id, player, present, stage_number=self.stage_number)
            for player in map(self.ratings.roster.survivor, played | paired)
        }
        for player, own in self.entries.items():
            first = min(own, key=lambda entrant: (not entrant.seed, entrant.seed))
            found[player] = first._replace(present=any(entrant.present for entrant in own))
        return found

    @cached_property
    def entrants(self) -> Mapping[int, Entrant]:
        seeds = {player: entrant.seed for player, entrant in self._entered.items()}
        order = seed_order(self.strength, seeds, self.settings["seeding"])
        return {player: self._entered[player] for player in order}

    @cached_property
    def here(self) -> set[int]:
        can_play = self.ratings.roster.can_play
        return {
            p for p, e in self._entered.items() if e.present and not e.withdrawn and can_play(p)
        }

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

    def match(self, fixture_id: int) -> Match:
        for match in self.every_match:
            if match.fixture and match.fixture.id == fixture_id:
                return match
        raise Outdated

    @cached_property
    def playing(self) -> list[Match]:
        return queue.in_play(self)

    @cached_property
    def neighbours(self) -> list["EventState"]:
        """The other events of the same day that hold players or tables."""
        others = running_events(
            self.ratings, last_active(self.ratings, self.event), every_ladder=True
        )
        states = (EventState(self.ratings, e.id) for e in others if e.id != self.event.id)
        return [state for state in states if state.settings["tables"] or not state.system.scheduled]

    @cached_property
    def queue(self) -> list[Match]:
        """The games that wait for a table, the next first."""
        if not self.settings["tables"]:
            return []
        finished = sorted((m.position or 0, m.players) for m in self.matches if m.is_finished)
        return queue.waiting(self, self.at_tables, [players for _, players in finished])

    @cached_property
    def at_tables(self) -> set[int]:
        """Who is in the middle of a game, here or in another event."""
        return {p for state in (self, *self.neighbours) for m in state.playing for p in m.players}

    @cached_property
    def free_tables(self) -> list[int]:
        playing = (match for state in (self, *self.neighbours) for match in state.playing)
        taken = {match.fixture.table for match in playing if match.fixture}
        return [table for table in range(1, self.settings["tables"] + 1) if table not in taken]

    @cached_property
    def unfinished(self) -> list[Match]:
        """Open games that are not put off."""
        return [match for match in self.matches if match.is_open and not match.is_postponed]

    @cached_property
    def abandoned(self) -> list[Match]:
        """Open games from which someone has left. Those of a schedule can wait for another day."""
        if self.system.scheduled:
            return []
        return [
            m for m in self.unfinished if len(self.here.intersection(m.players)) < len(m.players)
        ]

    @cached_property
    def free(self) -> set[int]:
        """Who is here, and has no game to play now."""
        own = self.playing if self.system.scheduled else self.unfinished
        return self.here - {
            p for match in own if match not in self.abandoned for p in match.players
        }

    @cached_property
    def waiting(self) -> set[int]:
        """Who is free, and could still get a game in the latest round."""
        latest = self.rounds.get(self.last_round, ())
        done = {p for m in latest if m.is_finished or m.is_postponed for p in m.players}
        return self.free - done - self.resting(self.last_round).keys() if self.last_round else set()

    def resting(self, number: int) -> dict[int, float]:
        """Who has asked for a bye in that round, with its points."""
        asked = {p: dict(entrant.byes) for p, entrant in self._entered.items()}
        given = (
            match for match in self.rounds.get(number, ()) if match.is_bye and not match.fixture
        )
        return {p: byes[number] for p, byes in asked.items() if number in byes} | {
            match.game.a: match.game.result for match in given
        }

    @cached_property
    def is_over(self) -> bool:
        if self.system.rolling:
            return not is_same_day(last_active(self.ratings, self.event), date.today())
        return self.system.is_over(self)

    @cached_property
    def pair_label(self) -> str:
        """What pairing would do now. Empty where there is nothing for it to do."""
        if not self.is_paired or (self.system.is_over(self) and not self.system.scheduled):
            return ""
        if self.system.scheduled and self.fixtures:
            return tr("Add missing games") if self.system.grouped else ""
        if self.system.scheduled:
            return tr("Pair all rounds") if self.system.grouped else tr("Make the draw")
        if self.system.rolling and self.unfinished:
            return tr("Pair the free players ({count})", count=len(self.free))
        return tr("Pair round {number}", number=self.last_round + 1)

    @cached_property
    def can_fill_round(self) -> bool:
        """Where the odd one out gets a bye, one latecomer is enough."""
        latest = self.rounds.get(self.last_round, ())
        if self.system.scheduled or not any(match.is_open for match in latest):
            return False
        if self.system.bye_points is not None:
            return bool(self.waiting - {match.players[0] for match in latest if match.is_bye})
        return len(self.waiting) >= max(len(match.players) for match in latest)

    @cached_property
    def warnings(self) -> dict[int, str]:
        """By fixture."""
        earlier: dict[object, list[Match]] = defaultdict(list)
        found = {}
        for match in sorted(self.matches, key=lambda match: not match.game.id):
            if match.fixture and (text := self._warning(match, earlier[match.line_up])):
                found[match.fixture.id] = text
            earlier[match.line_up].append(match)
        return found

    def _warning(self, match: Match, earlier: list[Match]) -> str:
        if not match.is_open:
            return tr("Rests on a corrected result") if match.stale else ""
        if len(set(match.players)) < len(match.players):
            return tr("Same player")
        if match in self.abandoned or any(self._entered[p].withdrawn for p in match.players):
            return tr("One has left")
        if any(two in self.apart for two in match.facing):
            return tr("Kept apart")
        return tr("Rematch") if earlier and self.system.is_rematch(self, match, earlier) else ""

    def resting_on(self, fixture_id: int) -> list[Match]:
        """The later matches whose players that fixture's result has decided."""
        match = self.match(fixture_id)
        return [
            later
            for later in self.matches
            if later.fixture
            and any(slot.source for slot in later.fixture.slots)
            and (later.round > match.round if match.key else True)
            and not set(later.players).isdisjoint(
                self.groups.get(self._entered[match.game.a].group, ())
                if match.game.a and not match.key
                else match.players
            )
        ]

    def round_title(self, match: Match) -> str:
        return self.system.round_title(self, match)

    def table_number(self, match: Match) -> int:
        """Where it is played; 0 while that is not known."""
        if not match.fixture:
            return 0
        return match.fixture.table if self.settings["tables"] else match.fixture.number

    def table_text(self, match: Match) -> str:
        at_boards, number = sport_of(self.ladder).at_boards, self.table_number(match)
        return (
            tr("Board {number}", number=number)
            if at_boards
            else tr("Table {number}", number=number)
        )

    def side_names(self, match: Match, names: Names | None = None) -> list[str]:
        """At least two texts. A handicap stands beside whoever takes it."""
        texts = [side_text(names or self.name, *team) for team in match.sides]
        if match.is_pending:
            sources = zip(texts, bracket.side_sources(self, match), strict=False)
            texts = [text or self.system.source_text(self, source) for text, source in sources]
        if handicap := self.ratings.contents.handicaps.get(match.game.handicap or 0):
            texts[match.game.handicap_to_b] += f" ({handicap.label})"
        return texts + [""] * (2 - len(texts))

    def outcome_text(self, match: Match) -> str:
        if not match.is_bye:
            return result_text(match.game, self.ladder) if match.game.id else ""
        if match.game.id and not self.system.takes_absences:
            return tr("Bye ({points})", points=points_text(match.game.result))
        return tr("Sits out") if self.system.rolling else tr("Bye")

    def state_text(self, match: Match) -> str:
        """Its result, or else how it stands."""
        if outcome := self.outcome_text(match):
            return outcome
        if match.is_postponed:
            return tr("Postponed")
        if match in self.playing:
            return tr("Playing")
        if match in self.queue:
            place = self.queue.index(match)
            return tr("No. {place} in the queue", place=place + 1) if place else tr("Next")
        return date_text(match.fixture.day) if match.fixture and match.fixture.day else ""

    def note(self, match: Match) -> str:
        if match.game.id:
            return tr("Rests on a corrected result") if match.stale else ""
        if match in self.playing:
            return self.table_text(match) if self.settings["tables"] else ""
        return self.state_text(match)


@lru_cache(1)  # the site asks for every event in turn
def _by_event(contents: Contents) -> dict[int, EventRecords]:
    found = defaultdict[int, EventRecords](lambda: EventRecords([], [], []))
    for stage in sorted(contents.stages.values(), key=lambda stage: stage.number):
        found[stage.event].stages.append(stage)
    for entrant in contents.entrants.values():
        found[entrant.event].entrants.append(entrant)
    for fixture in contents.fixtures.values():
        found[contents.stages[fixture.stage].event].fixtures.append(fixture)
    return found


def records_of(contents: Contents, event_id: int) -> EventRecords:
    return _by_event(contents)[event_id]


def ladder_of(ratings: Ratings, event: Event) -> Ratings:
    """The same moment of the event's own ladder."""
    return ratings if ratings.ladder.id == event.ladder else Ratings(ratings.contents, event.ladder)


def kept_apart(ratings: Ratings) -> set[Couple]:
    survivor = ratings.roster.survivor
    return {couple(survivor(a.one), survivor(a.other)) for a in ratings.contents.apart.values()}


def tie_break_order(ratings: Ratings) -> list[TieBreak]:
    return [TieBreak(value) for value in ratings.contents.option(TIE_BREAKS, list(TieBreak))]


def last_active(ratings: Ratings, event: Event) -> date:
    """The day of its latest game or pairing."""
    stages, _, fixtures = records_of(ratings.contents, event.id)
    days = [*(stage.day for stage in stages), *(fixture.paired for fixture in fixtures)]
    for position in ratings.positions_in(event.id)[-1:]:
        days.append(date.fromordinal(int(ratings.games["day"][position])))
    return max(filter(None, days), default=date.min)


def latest_first(ratings: Ratings, events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: (last_active(ratings, event), event.id), reverse=True)


def paired_events(ratings: Ratings) -> list[Event]:
    """Those of the ladder that have a competition."""
    paired = {stage.event for stage in ratings.contents.stages.values() if stage.system}
    return [event for event in ratings.events if event.id in paired]


def current_event(ratings: Ratings) -> Event | None:
    """Of the events that are paired here, the one that was last played or paired."""
    return next(iter(latest_first(ratings, paired_events(ratings))), None)


def running_events(ratings: Ratings, day: date, every_ladder: bool = False) -> list[Event]:
    """Those that were paired or played on the day, or have games planned for it; latest first."""
    contents, found = ratings.contents, []
    staged = {contents.events[stage.event].ladder for stage in contents.stages.values()}
    for ladder in sorted(staged) if every_ladder else [ratings.ladder.id]:
        own = ratings if ladder == ratings.ladder.id else Ratings(contents, ladder)
        found += [
            event
            for event in latest_first(own, paired_events(own))
            if is_same_day(last_active(own, event), day)
            or any(fixture.day == day for fixture in records_of(contents, event.id).fixtures)
        ]
    return found


def find_event(club: Club, name: str, ladder: int | None = None) -> Event | None:
    """Without a ladder, on the first one that has it."""
    events = club.contents.events.values()
    named = [e for e in events if name_key(e.name) == name_key(name) and ladder in (None, e.ladder)]
    return min(named, key=lambda event: (event.ladder, -event.id), default=None)


def event_named(club: Club, name: str, ladder: int | None = None) -> EventState:
    if event := find_event(club, name, ladder):
        return EventState(club.ratings(event.ladder), event.id)
    latest = [e.name for e in club.contents.events.values() if ladder in (None, e.ladder)][-10:]
    message = tr("There is no event “{name}”.", name=name)
    hint = tr("The latest are: {names}.", names=list_text(latest)) if latest else ""
    raise Refusal(f"{message} {hint}".strip(), "event")
