"""What cannot be right in an event, as after two copies have each paired the same round."""

from collections import Counter

from elo_desk.base.errors import Refusal
from elo_desk.base.language import labelled, list_text, tr
from elo_desk.base.records.events import Slot
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.lookup import records_of
from elo_desk.club.events.state import EventState
from elo_desk.competition.bracket import source_of
from elo_desk.competition.teams import is_team, stored_party


def contradictions(ratings: Ratings, event_id: int) -> list[str]:
    """Describe the event's contradictions. The organizer's own actions never make one."""
    name = ratings.contents.events[event_id].name
    stages = records_of(ratings.contents, event_id).stages
    found = []
    if len({stage.number for stage in stages}) < len(stages):
        found.append(tr("It has two stages of the same number."))
    for stage in stages:
        try:
            found += _in_stage(EventState(ratings, event_id, stage.number)) if stage.system else []
        except Refusal as refusal:
            found.append(str(refusal))
    return [labelled(name, text) for text in found]


def _in_stage(state: EventState) -> list[str]:
    found = [tr("It has two different draws.")] if _has_two_draws(state) else []
    if shared := state.teams.shared_players():
        found.append(tr("In two teams: {names}", names=list_text(sorted(map(state.name, shared)))))
    if state.teams.records and not (state.in_teams and all(map(is_team, state.by_competitor))):
        found.append(tr("It has both teams and single players."))
    twice = _seated_twice(state) if state.pacing.has_strict_rounds else []
    for number in sorted({number for number, _ in twice}):
        names = sorted(state.name(each) for n, each in twice if n == number)
        found.append(
            tr("Paired twice in round {round}: {names}", round=number, names=list_text(names))
        )
    return found


def _has_two_draws(state: EventState) -> bool:
    """Tell whether a line of the bracket has fixtures that are not replays of each other."""

    def drawn(slot: Slot) -> object:
        return source_of(slot) or state.teams.of_slot(slot)

    lines = {(f.key, f.round, frozenset(map(drawn, f.slots))) for f in state.fixtures if f.key}
    return len({key for key, _, _ in lines}) < len(lines)


def _seated_twice(state: EventState) -> list[tuple[int, int]]:
    """Return each (round, competitor) that two fixtures have. Merged players count as two."""
    games = state.games_at(state.positions)
    played_by = {g.fixture: sum(state.teams.sides(g.teams), ()) for g in games if g.fixture}
    seats = Counter(
        (fixture.round, stored)
        for fixture in state.fixtures
        for slot in (() if fixture.key else fixture.slots)
        for stored, each in zip(stored_party(slot), state.teams.of_slot(slot), strict=True)
        # Someone whom a correction took out of the game is free in that round.
        if fixture.id not in played_by or each in played_by[fixture.id]
    )
    return [seat for seat, count in seats.items() if count > 1]
