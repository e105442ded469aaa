"""An event as every front end shows it: who is playing, who is next, and what can be done."""

from collections import defaultdict
from contextlib import suppress
from datetime import date
from functools import cached_property

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.numbers import points_text
from elo_desk.base.sports import sport_of
from elo_desk.club.core.club import Club
from elo_desk.club.events.lookup import find_event, last_active, running_events
from elo_desk.club.events.stored import StoredContest
from elo_desk.club.reports.descriptions import Names, result_text, side_text
from elo_desk.competition import bracket, queue
from elo_desk.competition.protocol import Call
from elo_desk.competition.stage_view import Match, is_same_day


class EventState(StoredContest):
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
        return list(queue.waiting(self, self.at_tables))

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
    def playable(self) -> list[Match]:
        """The games that want a result next: those in play, or else any that players arrange."""
        return self.unfinished if self.is_self_arranged and not self.playing else self.playing

    @property
    def is_self_arranged(self) -> bool:
        return self.system.self_arranged and not self.settings["tables"]

    @cached_property
    def stale(self) -> list[Match]:
        """The games that were played by others than a corrected result sends there."""
        return [match for match in self.matches if match.stale]

    @cached_property
    def abandoned(self) -> list[Match]:
        """Open games from which someone has left. Those of a schedule can wait for another day."""
        if self.system.scheduled:
            return []
        return [m for m in self.unfinished if len(self.here & {*m.players}) < len(m.players)]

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
        asked = {p: dict(entrant.byes) for p, entrant in self.entered.items()}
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
            return tr("Add missing games") if self.system.grouped and self._lacks_games() else ""
        if self.system.fixed_groups:
            return tr("Pair the boards")
        if self.system.scheduled:
            return tr("Pair all rounds") if self.system.grouped else tr("Make the draw")
        if self.system.rolling and self.unfinished:
            return tr("Pair the free players ({count})", count=len(self.free))
        return tr("Pair round {number}", number=self.last_round + 1)

    def _lacks_games(self) -> bool:
        if any(not self.entered[player].group for player in self.here):
            return True
        players = [player for player in self.entrants if player in self.here]
        with suppress(Refusal):
            return bool(self.system.pair(self, Call(players, self.last_round + 1, date.today())))
        return False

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
            return self.note(match) if match.stale else ""
        if not match.is_free_of(()):
            return tr("Same player")
        if match in self.abandoned or any(self.entered[p].withdrawn for p in match.players):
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
                self.groups.get(self.entered[match.game.a].group, ())
                if match.game.a and not match.key
                else match.players
            )
        ]

    def round_title(self, match: Match) -> str:
        title = self.system.round_title(self, match)
        if self.stages and self.stage != self.stages[-1]:
            return list_text([tr("Cycle {number}", number=self.stage_number), title])
        return title

    def table_number(self, match: Match) -> int:
        """Where it is played; 0 while that is not known."""
        if not match.fixture or (self.is_self_arranged and match not in self.playing):
            return 0
        return match.fixture.table if self.settings["tables"] else match.fixture.number

    def table_text(self, match: Match) -> str:
        text = tr("Board {number}") if sport_of(self.ladder).at_boards else tr("Table {number}")
        return text.format(number=self.table_number(match))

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
        if match.is_walkover:
            return tr("Not played") if match.is_struck else tr("Walkover")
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
        if match.is_walkover:
            names = list_text(self.name(p) for p in match.players if p in self.withdrawn)
            return tr("Withdrawn: {names}", names=names)
        if match in self.playing:
            return self.table_text(match) if self.settings["tables"] else ""
        return self.state_text(match)


def event_named(club: Club, name: str, ladder: int | None = None) -> EventState:
    if event := find_event(club, name, ladder):
        return EventState(club.ratings(event.ladder), event.id)
    latest = [e.name for e in club.contents.events.values() if ladder in (None, e.ladder)][-10:]
    message = tr("There is no event “{name}”.", name=name)
    hint = tr("The latest are: {names}.", names=list_text(latest)) if latest else ""
    raise Refusal(f"{message} {hint}".strip(), "event")
