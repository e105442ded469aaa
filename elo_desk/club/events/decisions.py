"""What only the organizer can decide in a bracket. Each decision is stored in its slots."""

from collections.abc import Sequence
from random import SystemRandom

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.records.events import Slot
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.events.editor import Editing, act_on
from elo_desk.competition import bracket
from elo_desk.competition.protocol import Deadlock
from elo_desk.competition.stage_view import Match


def keep_stale(club: Club, event: int) -> Outcome:
    """Lets the games stand that were played after a result that has since been corrected."""
    return act_on(club, event, tr_later("Keep games as played"), keep_as_played)


def keep_as_played(editing: Editing) -> None:
    for match in _stale(editing):
        assert match.fixture
        editing.change_fixtures([match.fixture], slots=bracket.kept_slots(match))


def clear_stale(club: Club, event: int) -> Outcome:
    """Deletes those games, so that the right players can play."""
    return act_on(club, event, tr_later("Delete games"), clear_played)


def clear_played(editing: Editing) -> None:
    editing.action.delete(*editing.club.games(match.game.id for match in _stale(editing)))


def _stale(editing: Editing) -> list[Match]:
    if not editing.state.stale:
        raise Refusal(tr("No game of this event rests on a corrected result."))
    return editing.state.stale


def forget_kept(editing: Editing) -> None:
    """Returns a fixture to its sources once the game that was kept is gone."""
    for match in editing.state.every_match:
        fixture = match.fixture
        if fixture and not match.game.id and any(map(bracket.is_kept, fixture.slots)):
            slots = tuple(bracket.as_drawn(s) if bracket.is_kept(s) else s for s in fixture.slots)
            editing.change_fixtures([fixture], slots=slots)


def by_lot(tie: Deadlock) -> list[int]:
    return SystemRandom().sample(tie.players, len(tie.sources))


def advance(club: Club, event: int, players: Sequence[int]) -> Outcome:
    """Puts these players through, the best place first, of those who are level in every figure."""
    return act_on(club, event, tr_later("Decide who goes on"), lambda e: put_through(e, players))


def put_through(editing: Editing, players: Sequence[int]) -> None:
    state = editing.state
    ties, choices = state.system.deadlocks(state), dict[str, Slot]()
    for player in players:
        if not any(player in tie.players for tie in ties):
            message = tr("{name} is not in a tie for a place in the bracket.")
            raise Refusal(message.format(name=state.name(player)))
    for tie in ties:
        if not (own := [player for player in players if player in tie.players]):
            continue
        if not len(own) == len(set(own)) == len(tie.sources):
            message = tr("Choose {count} of these players, each once: {names}.")
            names = list_text(map(state.name, tie.players))
            raise Refusal(message.format(count=len(tie.sources), names=names))
        choices |= {source: Slot((p,), source) for source, p in zip(tie.sources, own, strict=True)}
    for fixture in state.fixtures:
        if not choices.keys().isdisjoint(slot.source for slot in fixture.slots):
            slots = tuple(choices.get(slot.source, slot) for slot in fixture.slots)
            editing.change_fixtures([fixture], slots=slots)
