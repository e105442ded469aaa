"""The three usual ways to pace an event: round by round, rolling, or by a schedule."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from operator import attrgetter

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.competition import queue
from elo_desk.competition.groups import fit_in
from elo_desk.competition.match import Match, is_same_day
from elo_desk.competition.pacing import Bye, Call, Pacing, Turn, check_enough, seats_taken
from elo_desk.competition.stage_view import StageView


class RoundByRound(Pacing):
    """Everyone plays at once, and a round is paired when the last one is complete."""

    bye_points = 1.0

    def next_step(self, state: StageView) -> str:
        return "" if state.is_over else super().next_step(state)

    def next_turn(self, state: StageView, absent: set[int]) -> Turn:
        for match in state.unfinished:
            text = tr_later(
                "Game {number} of round {round} needs a result first, or to be postponed."
            )
            place = match.fixture and match.fixture.number
            raise Refusal(state.competition.say(text, number=place, round=match.round))
        number = state.last_round + 1
        resting = state.resting(number)
        check_enough(competitors := state.here - resting.keys() - absent)
        owed = (c for c in sorted(resting) if resting[c] and (number, c) not in state.seats)
        return Turn(competitors, byes=[Bye(number, each, resting[each]) for each in owed])

    def displaced(self, state: StageView, arrived: Sequence[Match]) -> list[Match]:
        seats = {(m.round, each) for m in arrived if m.is_finished for each in m.competitors}
        unplayed = (match for match in state.matches if match.fixture and not match.is_finished)
        return [m for m in unplayed if any((m.round, each) in seats for each in m.competitors)]


class Rolling(Pacing):
    """Whoever is free is paired while the others play on, for one evening."""

    has_strict_rounds = False

    def next_step(self, state: StageView) -> str:
        if state.unfinished:
            return tr("Pair the free players ({count})", count=len(state.free))
        return super().next_step(state)

    def next_turn(self, state: StageView, absent: set[int]) -> Turn:
        return Turn(state.free - absent, taken_back=state.abandoned)

    def is_due_for_pairing(self, state: StageView, has_free_table: bool) -> bool:
        return not state.unfinished or (has_free_table and len(state.free) > 1)

    def is_over(self, state: StageView) -> bool:
        return not is_same_day(state.last_active, date.today())

    def day_gone_by(self, state: StageView) -> date | None:
        return state.last_active if state.is_over else None

    def movable(self, state: StageView, number: int) -> dict[int, Match | None]:
        matches = (*state.rounds.get(number, ()), *state.unfinished)
        unplayed = (match for match in matches if match.fixture and not match.is_finished)
        return dict.fromkeys(state.here) | {c: m for m in unplayed for c in m.competitors}

    def leaves_fixture(self, state: StageView, match: Match) -> bool:
        return False

    def rival_pairings(
        self, mine: Sequence[Fixture], theirs: Sequence[Fixture], played: Collection[int]
    ) -> tuple[list[Fixture], list[Fixture]]:
        mine, theirs = ([f for f in own if f.id not in played] for own in (mine, theirs))
        return super().rival_pairings(mine, theirs, played)

    def goes_by_points(self, state: StageView) -> bool:
        return False

    def bye_text(self, match: Match) -> str:
        return super().bye_text(match) if match.game.id else tr("Sits out")

    def idle_text(self, has_bye: bool) -> str:
        return tr("You sit out this round") if has_bye else super().idle_text(has_bye)


@dataclass
class Schedule(Pacing):
    """Every game is paired at the start, and may be played in any order."""

    first_step: str = tr_later("Pair all rounds")

    def next_step(self, state: StageView) -> str:
        if not state.fixtures:
            return state.competition.say(self.first_step)
        return tr("Add missing games") if _lacks_games(state) else ""

    def can_fill_round(self, state: StageView) -> bool:
        return False

    def round_by_hand(self, state: StageView, competitors: Sequence[int], day: date) -> int:
        return fit_in([competitors], state.seats)[0]

    def first_round(self, state: StageView, competitor: int) -> int:
        return 0

    def latest_pairing(self, state: StageView) -> list[Match]:
        return [match for match in state.every_match if match.fixture]

    def is_drawn(self, state: StageView) -> bool:
        return bool(state.fixtures)

    def awaits_draw(self, state: StageView) -> bool:
        return not state.fixtures and bool(state.finished)

    def is_over(self, state: StageView) -> bool:
        undecided = any(m.is_open or m.is_pending or m.stale for m in state.matches)
        return bool(state.fixtures) and not undecided

    def in_play(self, state: StageView) -> list[Match]:
        return queue.in_play(state, queue.is_due, numbers_are_tables=True)

    def holds_the_room(self, state: StageView) -> bool:
        return bool(state.queue_tables)

    def abandoned(self, state: StageView) -> list[Match]:
        return []  # they can wait for another day

    def away(self, state: StageView, day: date) -> set[int]:
        return set()

    def current(self, state: StageView) -> list[Match]:
        postponed = [match for match in state.matches if match.is_postponed]
        latest = state.unfinished or postponed or state.finished[-1:] or state.matches
        return state.rounds[latest[0].round] if latest else []

    def free(self, state: StageView) -> set[int]:
        return state.here.difference(*(match.competitors for match in state.playing))

    def may_close(self, state: StageView, played: Match, paired: Match) -> bool:
        return not played.is_bye or super().may_close(state, played, paired)

    def rival_pairings(
        self, mine: Sequence[Fixture], theirs: Sequence[Fixture], played: Collection[int]
    ) -> tuple[list[Fixture], list[Fixture]]:
        # Its rounds are one draw, and one copy's may be the longer.
        return ([*mine], [*theirs]) if seats_taken(mine) & seats_taken(theirs) else ([], [])

    def in_reading_order(self, matches: Sequence[Match]) -> list[Match]:
        return sorted(matches, key=attrgetter("round"))

    def goes_by_points(self, state: StageView) -> bool:
        return False

    def idle_text(self, has_bye: bool) -> str:
        return ""


def _lacks_games(state: StageView) -> bool:
    """Tell whether pairing a schedule again would add to it."""
    if not state.competition.has_groups:
        return False
    if any(not state.entered[competitor].group for competitor in state.here):
        return True
    here = [competitor for competitor in state.entrants if competitor in state.here]
    with suppress(Refusal):
        return bool(state.competition.pair(state, Call(here, state.last_round + 1, date.today())))
    return False
