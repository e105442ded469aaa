"""What an event asks of its pacing. The usual ones are in `pacings`.

A pacing says what comes next, who is free, which fixture a result closes, and when the event is
over. It changes nothing: the club carries out what it returns.
"""

from collections.abc import Collection, Sequence
from datetime import date
from operator import attrgetter
from typing import Any, NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.numbers import points_text
from elo_desk.base.records import Fixture
from elo_desk.base.records.events import Presence
from elo_desk.competition import queue
from elo_desk.competition.match import Match, meeting
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.teams import stored_party


class Call(NamedTuple):
    """A request to pair."""

    competitors: Sequence[int]  # who can play, in order of seed
    round: int
    day: date
    nearest: bool = False  # a rule may be broken, where no round keeps them all


class Bye(NamedTuple):
    round: int
    competitor: int
    points: float


class Turn(NamedTuple):
    """What the next pairing involves."""

    competitors: set[int]
    taken_back: Sequence[Match] = ()  # beforehand
    byes: Sequence[Bye] = ()  # given afterwards, to those who asked


def check_enough(competitors: Collection[int], needed: int = 2) -> None:
    if len(competitors) < needed:
        raise Refusal(tr("Too few players are here and free to make a game."))


class Pacing:
    """What all pacings have in common. As it stands, it serves an imported event."""

    bye_points: float | None = None  # for the odd one out; None where they only sit out
    has_strict_rounds = True  # one place each in a round; otherwise a round is only a batch
    is_open_ended = False  # it has no evenings and no end, and its table follows the calendar
    numbers_are_tables = False  # a game's number is its table in the room, though none queue
    rounds_are_evenings = False  # so people check in anew for each

    # What comes next

    def next_step(self, state: StageView) -> str:
        """Say what pairing would do now; "" where there is nothing for it to do."""
        return tr("Pair round {number}", number=state.last_round + 1)

    def next_turn(self, state: StageView, absent: set[int]) -> Turn:
        """Return who is to be paired next, or refuse while that cannot be done."""
        return Turn(state.here - absent)

    def is_due_for_pairing(self, state: StageView, has_free_table: bool) -> bool:
        """Tell whether to pair more now, where games queue for tables."""
        return not state.unfinished

    def byes_owed(self, state: StageView, entering: Collection[int], number: int) -> list[Bye]:
        """Return the byes that latecomers get before they are paired in round `number`."""
        return []

    def can_fill_round(self, state: StageView) -> bool:
        """Tell whether enough are waiting for one more game in the latest round."""
        latest = state.rounds.get(state.last_round, ())
        if not any(match.is_open for match in latest):
            return False
        waiting = self.waiting(state)
        if self.bye_points is None:
            return len(waiting) >= max(len(match.competitors) for match in latest)
        # One latecomer is enough, as an opponent for whoever has the bye.
        return bool(waiting - {match.competitors[0] for match in latest if match.is_bye})

    def round_by_hand(self, state: StageView, competitors: Sequence[int], day: date) -> int:
        """Return the round for a game that the organizer pairs by hand."""
        latest = max(state.last_round, 1)
        if state.unfinished or {*competitors} <= self.movable(state, latest).keys():
            return latest
        return latest + 1

    def first_round(self, state: StageView, competitor: int) -> int:
        """Return the first round of someone who enters now, or 0 if they missed no pairing."""
        own = state.by_competitor.get(competitor)
        first = own[0].round if own else state.last_round + 1
        return first if any(fixture.round < first for fixture in state.fixtures) else 0

    def latest_pairing(self, state: StageView) -> list[Match]:
        """Return the matches that "Take back round" is about."""
        return [m for m in state.every_match if m.fixture and m.round == state.last_round]

    def is_drawn(self, state: StageView) -> bool:
        """Tell whether all its games have been paired ahead, which closes the field."""
        return False

    def awaits_draw(self, state: StageView) -> bool:
        """Tell whether it has results, but not yet the fixtures that its table needs."""
        return False

    def is_over(self, state: StageView) -> bool:
        return False

    def day_gone_by(self, state: StageView) -> date | None:
        """Return the day of an event that has ended only because that day has passed."""
        return None

    def deadline(self, state: StageView, match: Match) -> date | None:
        """Return the last day for an open match, after which the organizer is asked about it."""
        return None

    def entry_changes(self, state: StageView) -> dict[int, dict[str, Any]]:
        """Return, by competitor, what their entry has to note after an action."""
        return {}

    # Who is free

    def queue_tables(self, state: StageView) -> int:
        """Return the number of tables that games queue for; 0 where they do not queue."""
        return int(state.settings["tables"])

    def in_play(self, state: StageView) -> list[Match]:
        return queue.in_play(state, queue.is_due)

    def playable(self, state: StageView) -> list[Match]:
        """Return the games that want a result next."""
        return state.playing

    def table_number(self, state: StageView, match: Match) -> int:
        """Return where the match is played; 0 while that is not known."""
        if not match.fixture:
            return 0
        return match.fixture.table if state.queue_tables else match.fixture.number

    def holds_the_room(self, state: StageView) -> bool:
        """Tell whether its games are played here and now, rather than whenever it suits."""
        return True

    def abandoned(self, state: StageView) -> list[Match]:
        """Return the open games from which someone has left."""
        return [
            match
            for match in state.unfinished
            if len(state.here.intersection(match.competitors)) < len(match.competitors)
        ]

    def away(self, state: StageView, day: date) -> set[int]:
        """Return who is ticked, but is not to be paired because of an absence noted for the day."""
        return {c for c in state.here if state.presence(c, day) not in (None, Presence.PRESENT)}

    def free(self, state: StageView) -> set[int]:
        """Return who is here, and has no game to play now."""
        busy = (match for match in state.unfinished if match not in state.abandoned)
        return state.here.difference(*(match.competitors for match in busy))

    def waiting(self, state: StageView) -> set[int]:
        """Return who is free, and could still get a game in the latest round."""
        if not (number := state.last_round):
            return set()
        done = (m.competitors for m in state.rounds[number] if m.is_finished or m.is_postponed)
        return state.free.difference(state.resting(number), *done)

    def movable(self, state: StageView, number: int) -> dict[int, Match | None]:
        """Return who can be moved within a round, each with the match that they would leave."""
        found: dict[int, Match | None] = dict.fromkeys(state.here)
        for match in state.rounds.get(number, ()):
            for competitor in match.competitors:
                if match.fixture and not match.is_finished:
                    found[competitor] = match
                else:
                    found.pop(competitor, None)
        return found

    def takes_newcomers(self, state: StageView, is_today: bool) -> bool:
        """Tell whether members may enter themselves, by phone."""
        return is_today and not self.is_drawn(state)

    def regulars(self, state: StageView) -> set[int]:
        """Return who came last time, where the event itself can tell."""
        return set()

    def day_of_old_ticks(self, state: StageView, day: date) -> date | None:
        """Return an earlier day whose ticks would be taken for those of `day`."""
        return None

    def presence(self, state: StageView, competitor: int, day: date) -> Presence | None:
        """Return how the list of who is here shows someone."""
        return state.presence(competitor, day)

    # Where a result belongs

    def may_close(self, state: StageView, played: Match, paired: Match) -> bool:
        """Tell whether a game without a fixture may close this one, which has the same sides."""
        if played.is_bye and not played.round:
            return paired.round == state.last_round
        return played.round in (0, paired.round)

    def is_owed(self, match: Match) -> bool:
        """Tell whether its sides have to meet, so that no other game can stand in for theirs."""
        return False

    def leaves_fixture(self, state: StageView, match: Match) -> bool:
        """Tell whether a game whose players were corrected now belongs to another fixture."""
        others = state.matches if self.is_drawn(state) else state.rounds[match.round]
        has_own = any(other.is_open and other.meeting == match.meeting for other in others)
        return match.meeting != meeting(match.due) and (has_own or self.is_owed(match))

    def displaced(self, state: StageView, arrived: Sequence[Match]) -> list[Match]:
        """Return the boards and byes that these games without a fixture have made needless."""
        return []

    def rounds_for_games(self, state: StageView, is_new: bool) -> dict[int, int]:
        """Return, by game id, a round for those that lack one.

        `is_new` says that the event has just been given its competition.
        """
        return {}

    def rival_pairings(
        self, mine: Sequence[Fixture], theirs: Sequence[Fixture], played: Collection[int]
    ) -> tuple[list[Fixture], list[Fixture]]:
        """Return those of two copies' new fixtures that cannot both stand after a join."""
        rounds = {number for number, _ in seats_taken(mine) & seats_taken(theirs)}
        return [f for f in mine if f.round in rounds], [f for f in theirs if f.round in rounds]

    # How it reads

    def current(self, state: StageView) -> list[Match]:
        """Return the matches that the organizer is busy with: those of the current round."""
        earlier = (match for match in state.unfinished if match.round != state.last_round)
        return [*state.rounds.get(state.last_round, ()), *earlier]

    def in_reading_order(self, matches: Sequence[Match]) -> list[Match]:
        return sorted(matches, key=attrgetter("round"), reverse=True)

    def goes_by_points(self, state: StageView) -> bool:
        """Tell whether points have decided the latest pairing, which then shows them."""
        return state.last_round > 1

    def bye_text(self, match: Match) -> str:
        if not match.game.id:
            return tr("Bye")
        return tr("Bye ({points})", points=points_text(match.game.result))

    def idle_text(self, has_bye: bool) -> str:
        """Tell someone who is here and has no game what to expect; "" for nothing."""
        return tr("You have the bye") if has_bye else tr("Waiting for the next round")


def missed_rounds(state: StageView, competitor: int) -> range:
    """Return the rounds before the competitor's first."""
    own = (match.round for match in state.by_competitor.get(competitor, ()))
    return range(1, min(own, default=state.last_round + 1))


def rounds_by_day(state: StageView) -> dict[int, int]:
    """Give each game without a round that of its day, or a new one if a side has had its game."""
    if 0 not in state.rounds:
        return {}
    of_day = {state.round_day(number): number for number in state.rounds if number}
    seats, last, found = set(state.seats), max(state.rounds), {}
    for match in state.rounds[0]:
        number = of_day.get(match.game.day)
        if not number or any((number, each) in seats for each in match.competitors):
            of_day[match.game.day] = number = last = last + 1
        seats |= {(number, each) for each in match.competitors}
        found[match.game.id] = number
    return found


def seats_taken(fixtures: Sequence[Fixture]) -> set[tuple[int, object]]:
    """Return each competitor in each round, and each line of a bracket whatever its round."""
    found: set[tuple[int, object]] = set()
    for fixture in fixtures:
        found.update((fixture.round, each) for slot in fixture.slots for each in stored_party(slot))
        found.update([(0, fixture.key)] if fixture.key else [])
    return found
