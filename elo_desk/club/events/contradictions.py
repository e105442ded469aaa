"""What cannot be right in an event, as after two copies have each paired the same round."""

from collections import Counter

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.records.events import Slot
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.lookup import records_of
from elo_desk.club.events.state import EventState
from elo_desk.competition.bracket import as_drawn


def contradictions(ratings: Ratings, event_id: int) -> list[str]:
    """Nothing that the organizer's own actions can bring about."""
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
    return [f"{name}: {text}" for text in found]


def _in_stage(state: EventState) -> list[str]:
    """Rounds of close games are only batches, and a replay shares its round."""
    games = (state.game_at(position) for position in state.positions)
    played_by = {game.fixture: game.players for game in games if game.fixture}
    seats = Counter(
        (fixture.round, player)
        for fixture in state.fixtures
        if not state.system.rolling and not fixture.key
        for slot in fixture.slots
        for player in slot.players
        # A player whom a correction took out of the game is free in that round.
        if fixture.id not in played_by or state.survivor(player) in played_by[fixture.id]
    )

    def drawn(slot: Slot) -> Slot:
        return as_drawn(slot._replace(players=tuple(map(state.survivor, slot.players))))

    lines = {(f.key, f.round, frozenset(map(drawn, f.slots))) for f in state.fixtures if f.key}
    found = [tr("It has two different draws.")] * (len({line[0] for line in lines}) < len(lines))
    twice = [seat for seat, count in seats.items() if count > 1]
    for number in sorted({number for number, _ in twice}):
        names = sorted(state.ratings.name(player) for n, player in twice if n == number)
        found.append(
            tr("Paired twice in round {round}: {names}", round=number, names=list_text(names))
        )
    return found
